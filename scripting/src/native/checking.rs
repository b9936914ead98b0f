//! Finding mistakes in Rhai scripts without running them.

mod listing;

use std::sync::Arc;

use ager_engine::definition::Script;
use ager_engine::source::Diagnostic;
use ager_engine::{Definition, verbs};
use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};
use rustc_hash::FxHashSet;

use super::compiling::offset_of;
use super::{Native, entities, hooks};

/// Rhai provides these without registering them. It makes a call of `curry` from each closure.
const INTRINSIC: [&str; 10] = [
    "print",
    "debug",
    "type_of",
    "Fn",
    "call",
    "curry",
    "is_def_var",
    "is_def_fn",
    "is_shared",
    "contains",
];

pub fn check(definition: &Arc<Definition>) -> Vec<Diagnostic> {
    if definition.scripts().next().is_none() {
        return Vec::new();
    }
    let native = Native::new(Arc::clone(definition), || 0);
    let host = native.host();
    let scripts: Vec<_> =
        definition.scripts().map(|(id, script)| (script, host.compiled(id))).collect();
    let mut diagnostics: Vec<_> =
        scripts.iter().flat_map(|(_, compiled)| compiled.errors.clone()).collect();

    // Which entity a method is called on is known only in play, so any script's function will do.
    let mut known = rhai_functions(host.engine);
    known.extend(scripts.iter().flat_map(|(script, _)| declared_names(&script.source.text)));
    let mut used = FxHashSet::default();
    let trees = scripts.iter().flat_map(|(script, compiled)| {
        let fragments = compiled.fragments.iter().map(|(start, ast)| (*start, ast));
        fragments.chain([(0, &compiled.ast)]).map(|(start, ast)| (*script, start, ast))
    });
    for (script, start, ast) in trees {
        ast.walk(&mut |path: &[ASTNode]| {
            if let Some((call, position)) = path.last().and_then(as_call) {
                used.insert(call.name.to_string());
                used.extend(call.args.iter().filter_map(literal).map(|(text, _)| text.to_owned()));
                diagnostics.extend(check_call(definition, (script, start), call, position, &known));
            }
            true
        });
    }

    let hooks = hooks::names(&verbs::ids(definition));
    for (script, compiled) in &scripts {
        for (name, declared) in &compiled.functions {
            if hooks::looks_like_one(name) && !hooks.contains(name) && !used.contains(name) {
                let mistake = Diagnostic::warning(
                    script.source.span(declared.offset),
                    format!("`{name}` is not a hook, and nothing calls it"),
                );
                diagnostics.push(mistake.suggest(name, hooks.iter().map(String::as_str)));
            }
        }
    }
    diagnostics
}

pub fn rhai_functions(engine: &rhai::Engine) -> FxHashSet<String> {
    let registered =
        engine.collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true);
    registered.into_iter().chain(INTRINSIC.map(String::from)).collect()
}

/// Read from the text, so that a script with a syntax error does not cause errors in others.
fn declared_names(text: &str) -> impl Iterator<Item = String> {
    let headings = text.split("fn ").skip(1).filter_map(|rest| rest.split_once('('));
    headings.map(|(name, _)| name.trim().to_owned())
}

pub fn as_call<'a>(node: &ASTNode<'a>) -> Option<(&'a FnCallExpr, Position)> {
    match *node {
        ASTNode::Expr(Expr::FnCall(call, position) | Expr::MethodCall(call, position))
        | ASTNode::Stmt(Stmt::FnCall(call, position)) => Some((call, *position)),
        _ => None,
    }
}

fn literal(expression: &Expr) -> Option<(&str, Position)> {
    if let Expr::StringConstant(text, position) = expression {
        Some((text, *position))
    } else {
        None
    }
}

fn check_call(
    definition: &Definition,
    (script, start): (&Script, usize),
    call: &FnCallExpr,
    position: Position,
    known: &FxHashSet<String>,
) -> Option<Diagnostic> {
    let span = |position| {
        script.source.span(start + offset_of(&script.source.text[start..], position).unwrap_or(0))
    };
    let unknown_function = |name: &str, position| {
        let mistake = || {
            Diagnostic::error(span(position), format!("there is no function `{name}`"))
                .suggest(name, known.iter().map(String::as_str))
        };
        (!known.contains(name)).then(mistake)
    };
    let name = call.name.as_str();
    match (name, &call.args[..]) {
        _ if call.is_operator_call()
            || !name.starts_with(|first: char| first.is_alphabetic() || first == '_') =>
        {
            None
        }
        ("after" | "every", [_, function, ..]) => {
            literal(function).and_then(|(name, position)| unknown_function(name, position))
        }
        (_, [id])
            if entities::LOOKUPS.iter().any(|(lookup, _)| *lookup == name) || name == "create" =>
        {
            let (id, position) = literal(id).filter(|(id, _)| !id.contains('#'))?;
            let kind = entities::LOOKUPS
                .iter()
                .find(|(lookup, _)| *lookup == name)
                .and_then(|entry| entry.1);
            let fits = |other| kind.is_none_or(|kind| kind == other);
            let ids = definition
                .entities()
                .filter(|(_, entity)| fits(entity.kind))
                .map(|(_, entity)| &*entity.id);
            let what = kind.map_or("entity", |kind| kind.name());
            (!definition.find(id).is_some_and(|found| fits(definition.entity(found).kind))).then(
                || {
                    Diagnostic::error(
                        span(position),
                        format!("there is no {what} with the id `{id}`"),
                    )
                    .suggest(id, ids)
                },
            )
        }
        _ => unknown_function(name, position),
    }
}
