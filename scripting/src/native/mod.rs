//! The host for native worlds, whose scripts are Rhai. `docs/scripting.md` is its reference.

mod acting;
mod checking;
mod combat_hooks;
mod company;
mod compiling;
mod entities;
mod evaluating;
mod fighting;
mod globals;
mod hooks;
mod properties;
mod shadowing;
mod staging;
mod telling;
mod timers;
mod turns;
mod values;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use ager_engine::definition::{Protocol, Script, ScriptId, ScriptUse};
use ager_engine::game::HookSite;
use ager_engine::source::Diagnostic;
use ager_engine::{Definition, EntityId, Game, World};
use rhai::{CallFnOptions, Dynamic, Engine, EvalAltResult, Scope};
use rustc_hash::{FxHashMap, FxHashSet};

use self::compiling::Compiled;
use self::compiling::methods::Renamer;
use self::shadowing::Shadowed;
use self::values::{Thing, to_value};
use crate::sandbox::{self, Guard, Outcome, Platform, abridged, switches, with_game};

pub use checking::{as_call, check, rhai_functions};
pub use compiling::offset_of;
pub use hooks::names as hook_names;

pub struct Native {
    /// Built on first use, so that a world without scripts starts sooner.
    engine: OnceCell<Engine>,
    context: Rc<Context>,
}

/// What the host and the functions that it registers share.
struct Context {
    definition: Arc<Definition>,
    guard: Rc<Guard>,
    compiled: RefCell<FxHashMap<ScriptId, Rc<Compiled>>>,
    /// What `self` is, for each script that is running.
    owners: RefCell<Vec<EntityId>>,
    /// The names of the hooks, and of the functions that timers call.
    hook_names: OnceCell<FxHashSet<String>>,
    /// Whether any script may have `before_any` or `after_any`.
    hears_any: OnceCell<bool>,
    /// The global entities that have a function of each name.
    globals: OnceCell<FxHashMap<String, Vec<EntityId>>>,
    renamer: Renamer,
}

#[derive(Clone, Copy)]
struct Host<'a> {
    engine: &'a Engine,
    context: &'a Context,
}

/// A function in one of an entity's scripts.
struct Function<'a> {
    script: ScriptId,
    compiled: Rc<Compiled>,
    name: &'a str,
}

impl Native {
    pub fn new(definition: Arc<Definition>, platform: Platform) -> Self {
        Self::with_guard(definition, Guard::new(platform))
    }

    pub fn with_guard(definition: Arc<Definition>, guard: Rc<Guard>) -> Self {
        let context = Context {
            definition,
            guard,
            renamer: Renamer::default(),
            compiled: RefCell::default(),
            owners: RefCell::default(),
            hook_names: OnceCell::new(),
            hears_any: OnceCell::new(),
            globals: OnceCell::new(),
        };
        Self { engine: OnceCell::new(), context: Rc::new(context) }
    }

    fn host(&self) -> Host<'_> {
        Host {
            engine: self.engine.get_or_init(|| new_engine(&self.context)),
            context: &self.context,
        }
    }
}

/// Those that this host runs.
pub fn scripts(definition: &Definition) -> impl Iterator<Item = (ScriptId, &Script)> {
    definition.scripts().filter(|(id, _)| is_native(definition, *id))
}

fn is_native(definition: &Definition, script: ScriptId) -> bool {
    definition.about.protocol == Protocol::Native
        || definition.script(script).usage == ScriptUse::NativeHooks
}

fn new_engine(context: &Rc<Context>) -> Engine {
    let mut engine = engine_with_built_ins(context);
    let shadowed = Shadowed::take_from(&mut engine, &context.definition, || {
        let mut originals = engine_with_built_ins(context);
        look_in_other_scripts(&mut originals, context, None);
        originals
    });
    look_in_other_scripts(&mut engine, context, shadowed);
    engine
}

#[expect(deprecated, reason = "Rhai marks its unstable hooks as deprecated")]
fn engine_with_built_ins(context: &Rc<Context>) -> Engine {
    let mut engine = sandbox::bare_engine(&context.guard);
    sandbox::add_standard_library(&mut engine);
    let shared = Rc::clone(context);
    engine.on_parse_token(move |token, at, _| shared.renamer.apply(switches::restore(token), at));
    engine
        .set_max_expr_depths(compiling::MAX_NESTING, compiling::MAX_NESTING)
        .set_strict_variables(true);
    properties::register(&mut engine);
    fighting::register(&mut engine);
    entities::register(&mut engine);
    telling::register(&mut engine, &context.guard);
    acting::register(&mut engine, &context.guard);
    timers::register(&mut engine, context);
    turns::register(&mut engine);
    company::register(&mut engine);
    staging::register(&mut engine, context);

    let shared = Rc::clone(context);
    engine.on_var(move |name, _, _| {
        Ok(match name {
            "self" => shared.owners.borrow().last().map(|owner| Dynamic::from(Thing(*owner))),
            "world" => Some(Dynamic::from(Thing(EntityId::WORLD))),
            _ => None,
        })
    });
    engine
}

#[expect(deprecated, reason = "Rhai marks its unstable hooks as deprecated")]
fn look_in_other_scripts(engine: &mut Engine, context: &Rc<Context>, shadowed: Option<Shadowed>) {
    let shared = Rc::clone(context);
    engine.on_missing_function(move |name, arguments, is_method, mut evaluation| {
        let built_in =
            shadowed.as_ref().and_then(|shadowed| Some((shadowed, shadowed.take_call()?)));
        let host = Host { engine: evaluation.engine(), context: &shared };
        let copies = arguments.iter().map(|argument| argument.flatten_clone()).collect();
        match (with_game(|game| host.call_elsewhere(game, name, copies, is_method))?, built_in) {
            (None, Some((shadowed, position))) => {
                shadowed.call_original((name, position), arguments, &mut evaluation).map(Some)
            }
            (result, _) => Ok(result),
        }
    });
}

impl<'a> Host<'a> {
    fn compiled(self, script: ScriptId) -> Rc<Compiled> {
        let known = self.context.compiled.borrow().get(&script).cloned();
        known.unwrap_or_else(|| {
            let Context { definition, renamer, .. } = self.context;
            let compile = || Compiled::new(self.engine, renamer, definition.script(script));
            let compiled = Rc::new(self.context.guard.compiling(compile));
            self.context.compiled.borrow_mut().insert(script, Rc::clone(&compiled));
            compiled
        })
    }

    /// An entity's own script overrides its prototype's.
    fn find<'n>(self, world: &World, owner: EntityId, name: &'n str) -> Option<Function<'n>> {
        let scripts = world.entity(owner).scripts.iter().rev();
        let scripts = scripts.filter(|script| is_native(&self.context.definition, **script));
        let mut functions =
            scripts.map(|&script| Function { script, compiled: self.compiled(script), name });
        functions.find(|function| function.compiled.functions.contains_key(name))
    }

    /// For a function that is to be called later.
    fn require(self, world: &World, owner: EntityId, name: &str) -> Outcome<()> {
        match self.find(world, owner, name) {
            Some(_) => Ok(()),
            None => Err(format!("`{}` has no function `{name}`", world.id(owner)).into()),
        }
    }

    /// The `self` of the script that is running.
    fn caller(self) -> EntityId {
        self.context.owners.borrow().last().copied().unwrap_or(EntityId::WORLD)
    }

    /// `thing.f()` runs that thing's function. Plain `f()` runs one from another script of the
    /// caller's, or from the world's, with the same `self`.
    fn call_elsewhere(
        self,
        game: &mut Game,
        name: &str,
        mut arguments: Vec<Dynamic>,
        is_method: bool,
    ) -> Outcome<Option<Dynamic>> {
        let caller = self.caller();
        let (owner, function) = if is_method {
            let Some(Thing(owner)) = arguments.remove(0).try_cast() else { return Ok(None) };
            (owner, self.find(&game.world, owner, name))
        } else {
            (
                caller,
                self.find(&game.world, caller, name)
                    .or_else(|| self.find(&game.world, EntityId::WORLD, name)),
            )
        };
        let function =
            function.filter(|function| function.compiled.functions[name].takes(arguments.len()));
        function.map(|function| self.run(game, owner, &function, arguments)).transpose()
    }

    /// A function may take fewer arguments than are offered. If it takes more, the rest are `()`.
    fn run(
        self,
        game: &mut Game,
        owner: EntityId,
        function: &Function,
        mut arguments: Vec<Dynamic>,
    ) -> Outcome<Dynamic> {
        let Function { script, compiled, name } = function;
        let declared = &compiled.functions[*name];
        arguments.resize(declared.arity_for(arguments.len()), Dynamic::UNIT);
        if game.is_observed() {
            let values = arguments.iter().map(|one| to_value(one).unwrap_or_default());
            let spelled: Vec<_> =
                values.map(|value| ager_engine::game::spelled(&game.world, &value)).collect();
            let site = HookSite { name: (*name).into(), offset: declared.offset };
            game.observe_call(owner, *script, site, &spelled);
        }
        let (ast, entry) = compiled.entry(name);
        let result = self.guarded(game, owner, |scope| {
            self.engine.call_fn_with_options(
                CallFnOptions::new().eval_ast(false),
                scope,
                ast,
                entry,
                arguments,
            )
        });
        result.inspect_err(|error| self.blame(game, owner, *script, (name, declared.offset), error))
    }

    fn guarded(
        self,
        game: &mut Game,
        owner: EntityId,
        body: impl FnOnce(&mut Scope) -> Outcome<Dynamic>,
    ) -> Outcome<Dynamic> {
        // `on_var` supplies these, but a closure can capture only what is in scope.
        let mut scope = Scope::new();
        scope.push("self", Thing(owner)).push("world", Thing(EntityId::WORLD));
        self.context.owners.borrow_mut().push(owner);
        let result = self.context.guard.run(game, || body(&mut scope));
        self.context.owners.borrow_mut().pop();
        result
    }

    /// Fails the step, unless the error only carries `end()` or a halt that is already known.
    fn blame(
        self,
        game: &mut Game,
        owner: EntityId,
        script: ScriptId,
        (name, offset): (&str, usize),
        error: &EvalAltResult,
    ) {
        let guard = &self.context.guard;
        if game.is_halted() {
            _ = guard.halt();
            return;
        }
        let inner = error.unwrap_inner();
        let breach = guard.breach(error);
        if breach.is_none() && matches!(inner, EvalAltResult::ErrorTerminated(..)) {
            return;
        }
        let source = &self.context.definition.script(script).source;
        let offset = compiling::offset_of(&source.text, inner.position()).unwrap_or(offset);
        let culprit = format!("`{name}` of `{}`", game.world.id(owner));
        let message = match breach {
            Some(breach) => format!("{culprit} was stopped: {breach}"),
            None => format!("{culprit} failed: {}", explain(inner)),
        };
        game.fail(Diagnostic::error(source.span(offset), message));
        _ = guard.halt();
    }
}

/// Rhai's message, without its position in the script.
pub fn explain(error: &EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorRuntime(thrown, _) => abridged(thrown),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            let readable = signature
                .replace("&str | ImmutableString | String", "string")
                .replace("i64", "integer")
                .replace("f64", "decimal");
            format!("there is no function {readable}")
        }
        _ => {
            let message = abridged(error);
            message.rsplit_once(" (line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
        }
    }
}
