//! Calling a script's functions as AGE does: by name, number of parameters and their types.

use std::rc::Rc;

use ager_engine::definition::ScriptId;
use ager_engine::hooks::{Circumstances, Reply};
use ager_engine::keys::Space;
use ager_engine::source::Diagnostic;
use ager_engine::{EntityId, Game, World};
use rhai::{CallFnOptions, Dynamic, EvalAltResult, Scope};

use super::java::Java;
use super::program::{Program, Signature};
use super::runtime::Raised;
use super::{Frame, Host};
use crate::sandbox::Outcome;

/// The variable that says a script's top level has run. No Java name can collide with it.
const LOADED: &str = "(loaded)";

impl Host<'_> {
    /// Calls a hook, if the owner has it. An error is reported, and counts as a plain return.
    pub fn hook(self, game: &mut Game, owner: EntityId, name: &str, arguments: &[Java]) -> Reply {
        match self.invoke(game, owner, name, arguments) {
            Some(Ok(Java::Text(text))) => Reply::Text(text.into()),
            Some(Err(error)) => self.settle(game, &error),
            _ => Reply::Continue,
        }
    }

    pub fn ends(self, game: &mut Game, owner: EntityId, name: &str, arguments: &[Java]) -> bool {
        self.hook(game, owner, name, arguments) == Reply::Ended
    }

    /// `None` if the owner's script has no function that fits.
    pub fn invoke(
        self,
        game: &mut Game,
        owner: EntityId,
        name: &str,
        arguments: &[Java],
    ) -> Option<Outcome<Java>> {
        let (script, program) = self.loaded(game, owner)?;
        let signature = best_overload(program.functions.get(name)?, arguments, &game.world)?;
        let frame = Frame { owner, script, circumstances: None };
        let result = self.run(game, frame, &program, &signature.rhai_name, arguments);
        Some(
            result.inspect_err(|error| {
                self.stop_if_breached(game, frame, (name, signature.site), error)
            }),
        )
    }

    pub fn defines(self, game: &mut Game, owner: EntityId, name: &str) -> bool {
        let script = game.world.entity(owner).scripts.first().copied();
        script.is_some_and(|script| self.program(game, script).functions.contains_key(name))
    }

    /// Only `false` hides a text: any other value, or an error, counts as true.
    pub fn test(self, game: &mut Game, script: ScriptId, circumstances: Circumstances) -> bool {
        let frame =
            Frame { owner: circumstances.owner, script, circumstances: Some(circumstances) };
        !matches!(self.run_top_level(game, frame), Java::Bool(false))
    }

    /// The owner's script, whose top level runs the first time that anything is asked of it.
    fn loaded(self, game: &mut Game, owner: EntityId) -> Option<(ScriptId, Rc<Program>)> {
        let script = *game.world.entity(owner).scripts.first().filter(|_| !game.is_halted())?;
        let program = self.program(game, script);
        if program.has_top_level {
            let loaded = game.world.key(Space::Variable, LOADED);
            if !game.world.flag(owner, loaded) {
                game.world.set(owner, loaded, true);
                self.run_top_level(game, Frame { owner, script, circumstances: None });
            }
        }
        Some((script, program))
    }

    pub(super) fn program(self, game: &mut Game, script: ScriptId) -> Rc<Program> {
        let (program, is_new) = self.compile(script);
        if is_new {
            program
                .diagnostics(&self.context.definition, script)
                .for_each(|mistake| game.report(mistake));
        }
        program
    }

    fn run_top_level(self, game: &mut Game, frame: Frame) -> Java {
        let program = self.program(game, frame.script);
        if !program.has_top_level {
            return Java::Null;
        }
        self.run(game, frame, &program, "main", &[]).unwrap_or_else(|error| {
            self.stop_if_breached(game, frame, ("the script", 0), &error);
            self.settle(game, &error);
            Java::Null
        })
    }

    fn run(
        self,
        game: &mut Game,
        frame: Frame,
        program: &Program,
        function: &str,
        arguments: &[Java],
    ) -> Outcome<Java> {
        let Host { engine, context } = self;
        let arguments: Vec<_> = arguments.iter().cloned().map(Java::into_dynamic).collect();
        context.frames.borrow_mut().push(frame);
        let result = context.guard.run(game, || {
            engine.call_fn_with_options::<Dynamic>(
                CallFnOptions::new().eval_ast(false),
                &mut Scope::new(),
                &program.ast,
                function,
                arguments,
            )
        });
        context.frames.borrow_mut().pop();
        if context.guard.is_outermost() {
            context.close_lists(&mut game.world);
        }
        result.map(Java::from_dynamic)
    }

    /// Unlike an ordinary error, running into a limit takes the step back.
    fn stop_if_breached(
        self,
        game: &mut Game,
        frame: Frame,
        (name, site): (&str, usize),
        error: &EvalAltResult,
    ) {
        if let Some(breach) = self.context.guard.breach(error) {
            let span = self.context.definition.script(frame.script).source.span(site);
            game.fail(Diagnostic::error(
                span,
                format!("`{name}` of `{}` was stopped: {breach}", game.world.id(frame.owner)),
            ));
            _ = self.context.guard.halt();
        }
    }

    /// What an error that has reached the engine means for the hook.
    pub fn settle(self, game: &mut Game, error: &EvalAltResult) -> Reply {
        if self.context.guard.take_ended() || game.is_halted() {
            return Reply::Ended;
        }
        let raised = match error.unwrap_inner() {
            EvalAltResult::ErrorRuntime(thrown, _) => thrown.clone().try_cast::<Raised>(),
            _ => None,
        };
        game.report(raised.map_or_else(
            || Diagnostic::error(None, error.to_string()),
            |raised| Diagnostic::error(raised.span, raised.message),
        ));
        Reply::Continue
    }
}

/// Of those that fit, the one that names the most arguments' own classes; of those, the last.
fn best_overload<'a>(
    overloads: &'a [Signature],
    arguments: &[Java],
    world: &World,
) -> Option<&'a Signature> {
    let typed = |signature: &'a Signature| {
        signature
            .parameters
            .iter()
            .zip(arguments)
            .filter_map(|(declared, argument)| Some((declared.as_deref()?, argument)))
    };
    overloads
        .iter()
        .filter(|signature| signature.parameters.len() == arguments.len())
        .filter(|signature| {
            typed(signature).all(|(declared, argument)| argument.fits(declared, world))
        })
        .max_by_key(|signature| {
            typed(signature)
                .filter(|(declared, argument)| *declared == argument.class(world))
                .count()
        })
}
