//! Compiling one script, and finding all of its syntax errors.

use ager_engine::definition::{Script, ScriptUse};
use ager_engine::source::Diagnostic;
use rhai::{AST, Engine, ParseError, ParseErrorType, Position, Scope};
use rustc_hash::FxHashMap;

/// Rhai counts no further.
const MAX_LINES: usize = u16::MAX as usize;
const MAX_ERRORS: usize = 50;

#[derive(Default)]
pub struct Compiled {
    /// Empty if there are errors.
    pub ast: AST,
    pub functions: FxHashMap<String, Declared>,
    pub errors: Vec<Diagnostic>,
}

pub struct Declared {
    pub arity: usize,
    pub offset: usize,
}

impl Compiled {
    pub fn new(engine: &Engine, script: &Script) -> Self {
        let text = &script.source.text;
        let mut scope = Scope::new();
        scope.push("self", ()).push("world", ());
        let result = match script.usage {
            ScriptUse::Hooks => engine.compile_with_scope(&scope, text),
            ScriptUse::Condition => {
                engine.compile_expression_with_scope(scope.push("viewer", ()).push("key", ()), text)
            }
        };
        let mut compiled = Self::default();
        match result {
            _ if text.lines().count() > MAX_LINES => {
                compiled.errors.push(Diagnostic::error(
                    script.source.span(0),
                    format!("a script has at most {MAX_LINES} lines"),
                ));
            }
            Ok(ast) => compiled.adopt(ast, script),
            Err(error) => {
                compiled.errors.push(diagnose(script, 0, &error));
                // Rhai stops at its first error, so each function is also tried alone.
                let pieces = function_starts(text)
                    .filter(|_| script.usage == ScriptUse::Hooks)
                    .collect::<Vec<_>>();
                let ends = pieces.iter().skip(1).copied().chain([text.len()]);
                let errors = pieces.iter().zip(ends).filter_map(|(&start, end)| {
                    Some(diagnose(
                        script,
                        start,
                        &engine.compile_with_scope(&scope, &text[start..end]).err()?,
                    ))
                });
                let first = compiled.errors[0].span;
                compiled.errors.extend(errors.filter(|error| error.span > first).take(MAX_ERRORS));
            }
        }
        compiled
    }

    fn adopt(&mut self, ast: AST, script: &Script) {
        let source = &script.source;
        let offset = |position| offset_of(&source.text, position).unwrap_or(0);
        if let Some(statement) =
            ast.statements().first().filter(|_| script.usage == ScriptUse::Hooks)
        {
            let mistake = Diagnostic::error(
                source.span(offset(statement.position())),
                "a script holds only functions",
            );
            self.errors.push(
                mistake.help("keep values in a `<var>`, and set things up in `fn on_start()`"),
            );
        }
        for function in ast.iter_functions() {
            let heading = source.text.find(&format!("fn {}(", function.name)).unwrap_or(0);
            let declared = Declared { arity: function.params.len(), offset: heading };
            self.functions.insert(function.name.to_owned(), declared);
        }
        self.ast = ast;
    }
}

/// The offsets of the lines that begin with `fn`.
fn function_starts(text: &str) -> impl Iterator<Item = usize> {
    let lines = text
        .split_inclusive('\n')
        .scan(0, |offset, line| Some((std::mem::replace(offset, *offset + line.len()), line)));
    lines.filter(|(_, line)| line.trim_start().starts_with("fn ")).map(|(offset, _)| offset)
}

/// `start` is where the text that was compiled begins.
fn diagnose(script: &Script, start: usize, error: &ParseError) -> Diagnostic {
    let text = &script.source.text[start..];
    let span = script
        .source
        .span(start + offset_of(text, error.1).unwrap_or(text.len()).min(text.trim_end().len()));
    match &*error.0 {
        ParseErrorType::VariableUndefined(name) => Diagnostic::error(
            span,
            format!("there is no variable `{name}` here"),
        )
        .help(format!(
            "a `<var>` of this entity is `self.{name}`, and another entity is `entity(\"{name}\")`"
        )),
        other => Diagnostic::error(span, other.to_string()),
    }
}

pub fn offset_of(text: &str, position: Position) -> Option<usize> {
    let line_start: usize =
        text.split_inclusive('\n').take(position.line()? - 1).map(str::len).sum();
    let column = position.position().unwrap_or(1) - 1;
    Some(line_start + text[line_start..].chars().take(column).map(char::len_utf8).sum::<usize>())
}
