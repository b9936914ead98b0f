//! Making `other.f()` run `other`'s function, even where the caller's script has an `f` too.
//!
//! Rhai looks in the caller's script first. But it prefers a method that is declared for the
//! receiver's type, so each such `f` gets one that passes the call on.

use std::rc::Rc;

use rhai::{AST, ASTNode, Array, Dynamic, Engine, Expr, NativeCallContext};
use rustc_hash::FxHashSet;

use crate::native::values::Thing;
use crate::native::{Context, Host};
use crate::sandbox::with_game;

pub fn register(engine: &mut Engine, context: &Rc<Context>) {
    let shared = Rc::clone(context);
    let has_own = move |call: NativeCallContext, thing: Thing, name: &str, arity: i64| {
        let host = Host { engine: call.engine(), context: &shared };
        let is_self = shared.owners.borrow().last() == Some(&thing.0);
        !is_self
            && with_game(|game| host.find(&game.world, thing.0, name))
                .is_some_and(|function| function.compiled.functions[name].arity as i64 == arity)
    };
    let shared = Rc::clone(context);
    let pass_on = move |call: NativeCallContext, name: &str, arguments: Array| {
        let host = Host { engine: call.engine(), context: &shared };
        with_game(|game| host.call_elsewhere(game, name, arguments, true))
            .map(|result| result.unwrap_or(Dynamic::UNIT))
    };
    engine.register_fn("__has_own", has_own).register_fn("__pass_on", pass_on);
}

pub fn add_forwarders(engine: &Engine, ast: &mut AST) {
    let declared: FxHashSet<_> = ast.iter_functions().map(|function| function.name).collect();
    let (mut shadowed, mut has_this) = (FxHashSet::default(), false);
    ast.walk(&mut |path: &[ASTNode]| {
        match path.last() {
            Some(ASTNode::Expr(Expr::ThisPtr(_))) => has_this = true,
            Some(ASTNode::Expr(Expr::MethodCall(call, _))) => shadowed
                .extend(declared.get(call.name.as_str()).map(|name| (*name, call.args.len()))),
            _ => {}
        }
        true
    });
    let signatures = ast.iter_functions().map(|function| (function.name, function.params.len()));
    let text: String = signatures
        .filter(|found| shadowed.contains(found) && !(has_this && uses_this(ast, found.0)))
        .map(|(name, arity)| forwarder(name, arity))
        .collect();
    if !text.is_empty()
        && let Ok(forwarders) = engine.compile(text)
    {
        ast.combine(forwarders);
    }
}

/// Such a function is written to be a method of whatever it is called on.
fn uses_this(ast: &AST, name: &str) -> bool {
    let mut alone = ast.clone();
    alone.retain_functions(|_, _, other, _| other == name);
    !alone.walk(&mut |path: &[ASTNode]| !matches!(path, [.., ASTNode::Expr(Expr::ThisPtr(_))]))
}

/// Rhai finds a hook by its name alone, and so may run this with no `this`.
fn forwarder(name: &str, arity: usize) -> String {
    let parameters = (0..arity).map(|index| format!("p{index}")).collect::<Vec<_>>().join(", ");
    format!(
        r#"fn entity.{name}({parameters}) {{
            let receiver = ();
            try {{ receiver = this; }} catch {{ }}
            if type_of(receiver) == "entity" && __has_own(receiver, "{name}", {arity}) {{
                __pass_on("{name}", [receiver, {parameters}])
            }} else {{
                {name}({parameters})
            }}
        }}
        "#
    )
}
