//! A script made ready to run, and what can be said about it without running it.

use std::rc::Rc;
use std::sync::Arc;

use ager_engine::Definition;
use ager_engine::definition::ScriptId;
use ager_engine::source::Diagnostic;
use rhai::{AST, Engine};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Classic, Host, api, interest};
use crate::beanshell::{self, SyntaxError, syntax::Type};
use crate::sandbox::with_deep_stack;

pub struct Program {
    pub ast: AST,
    /// Every overload of each name, in the order written.
    pub functions: FxHashMap<String, Vec<Signature>>,
    pub has_top_level: bool,
    /// Those that its command hooks can act on; `None` for any.
    pub verbs: Option<Vec<String>>,
    uses: Vec<(usize, String)>,
    errors: Vec<SyntaxError>,
}

pub struct Signature {
    pub rhai_name: String,
    pub site: usize,
    pub parameters: Vec<Option<Type>>,
}

impl Program {
    fn new(engine: &Engine, text: &str) -> Self {
        let (unit, mut errors) = beanshell::parse(text);
        let translation = beanshell::translate(&unit);
        errors.extend(translation.errors);
        let mut functions: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, function) in unit.functions.iter().enumerate() {
            let parameters =
                function.parameters.iter().map(|parameter| parameter.declared.clone()).collect();
            let signature =
                Signature { rhai_name: format!("f{index}"), site: function.site, parameters };
            functions.entry(function.name.clone()).or_default().push(signature);
        }
        let mut program = Self {
            ast: AST::empty(),
            functions,
            has_top_level: !unit.statements.is_empty(),
            verbs: interest::verbs_of_interest(&unit),
            uses: translation.uses,
            errors,
        };
        match engine.compile(&translation.rhai) {
            Ok(ast) => program.ast = ast,
            Err(error) => {
                program.errors.push(SyntaxError {
                    site: 0,
                    message: format!("this script could not be translated: {}", error.0),
                });
                (program.functions, program.has_top_level) = (FxHashMap::default(), false);
            }
        }
        program
    }

    pub fn diagnostics<'a>(
        &'a self,
        definition: &'a Definition,
        script: ScriptId,
    ) -> impl Iterator<Item = Diagnostic> + 'a {
        self.errors.iter().map(move |error| {
            Diagnostic::error(definition.script(script).source.span(error.site), &error.message)
        })
    }
}

impl Host<'_> {
    /// The program, and whether this is the first time that this script has been asked for.
    pub(super) fn compile(self, script: ScriptId) -> (Rc<Program>, bool) {
        if let Some(known) = self.context.by_script.borrow().get(&script) {
            return (Rc::clone(known), false);
        }
        let text = &self.context.definition.script(script).source.text;
        let mut programs = self.context.programs.borrow_mut();
        let program = programs
            .entry(text.clone())
            .or_insert_with(|| Rc::new(with_deep_stack(|| Program::new(self.engine, text))));
        self.context.by_script.borrow_mut().insert(script, Rc::clone(program));
        (Rc::clone(program), true)
    }
}

/// An unknown name is only a warning: AGE finds it when the line runs, and real games have some.
pub fn check(definition: &Arc<Definition>) -> Vec<Diagnostic> {
    let classic = Classic::new(Arc::clone(definition), || 0);
    let programs: Vec<_> = definition
        .scripts()
        .map(|(script, _)| (script, classic.host().compile(script).0))
        .collect();
    let written =
        programs.iter().flat_map(|(_, program)| program.functions.keys().map(String::as_str));
    let known: FxHashSet<&str> = written.chain(api::names().map(|name| -> &str { name })).collect();
    let mut diagnostics = Vec::new();
    for (script, program) in &programs {
        diagnostics.extend(program.diagnostics(definition, *script));
        for (site, name) in program.uses.iter().filter(|(_, name)| !known.contains(name.as_str())) {
            let span = definition.script(*script).source.span(*site);
            let warning = Diagnostic::warning(
                span,
                format!("no script defines `{name}`, and ager does not provide it"),
            );
            diagnostics.push(
                warning
                    .help("this line will fail if it is reached")
                    .suggest(name, known.iter().copied()),
            );
        }
    }
    diagnostics
}
