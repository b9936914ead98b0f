//! BeanShell to Rhai: the shape of the output, and where each variable lives.
//!
//! Rhai runs the statements and holds the local variables. Its operators and methods differ from
//! Java's in many small ways, so those become `java(n, [locals])`, for which the host works out term n.
//! Function `i` becomes `fi`, and the top level becomes `main`.

use rustc_hash::FxHashMap;

use super::SyntaxError;
use super::syntax::{ExpressionKind, Function, Statement, Type, Unit, Variable, is_primitive};
use super::terms::Term;
use super::translate_expressions::{Code, term};

/// Rhai looks through all of them at each use of one, so compiling takes their number squared.
const MAX_LOCALS: usize = 10_000;

#[derive(Debug, Default)]
pub struct Translation {
    pub rhai: String,
    pub terms: Vec<Term>,
    /// By name, the functions that are one term of their parameters, and so are not in `rhai`.
    /// Most conditions and many hooks are.
    pub straight: FxHashMap<String, Term>,
    /// Each function, method and class that is used, with its site.
    pub uses: Vec<(usize, String)>,
    pub errors: Vec<SyntaxError>,
}

#[derive(Clone)]
pub(super) enum Storage {
    /// A Rhai variable.
    Local(String),
    /// Kept by the host, so that it lasts and every function sees it.
    Global(String),
}

/// What `break` and `continue` would leave.
pub(super) enum Enclosure {
    Loop,
    /// With the variable that says a `continue` is on its way out.
    Switch(String),
    /// A `try` with a `finally`, which can be left only by throwing.
    Finally,
}

#[derive(Default)]
pub(super) struct Translator {
    pub output: Translation,
    globals: FxHashMap<String, Option<Type>>,
    /// Java's block scopes. Every local is a Rhai variable of the whole function, under a new name.
    pub scopes: Vec<FxHashMap<String, (String, Option<Type>)>>,
    locals: Vec<String>,
    pub enclosures: Vec<Enclosure>,
    at_top_level: bool,
}

/// `main` yields the value of a final expression, which is how a condition answers.
/// `inherited` are the variables that other files may have declared for the same script.
pub fn translate(unit: &Unit, inherited: &[Variable]) -> Translation {
    let globals = inherited.iter().map(|variable| (variable.name.clone(), None)).collect();
    let mut translator = Translator { at_top_level: true, globals, ..Translator::default() };
    let (last, leading) = match unit.statements.split_last() {
        Some((Statement::Expression(last), leading)) => (Some(last), leading),
        _ => (None, &unit.statements[..]),
    };
    let mut body: String =
        leading.iter().map(|statement| translator.statement(statement)).collect();
    match last.map(|last| translator.code(last)) {
        Some(tree @ Code::Tree(..)) if leading.is_empty() && translator.locals.is_empty() => {
            translator.output.straight.insert("main".into(), term(tree, &mut Vec::new()));
        }
        Some(last) => body += &format!("return {};\n", translator.rhai(last)),
        None => {}
    }
    translator.emit(0, "main", &[], &body);
    translator.at_top_level = false;
    for (index, function) in unit.functions.iter().enumerate() {
        translator.function(index, function);
    }
    translator.output
}

impl Translator {
    fn function(&mut self, index: usize, function: &Function) {
        self.scopes = vec![FxHashMap::default()];
        let mut parameters: Vec<_> =
            (0..function.parameters.len()).map(|position| format!("p{position}")).collect();
        let mut body = String::new();
        for (variable, parameter) in function.parameters.iter().zip(&parameters) {
            let storage = Storage::Local(parameter.clone());
            self.scopes[0]
                .insert(variable.name.clone(), (parameter.clone(), variable.declared.clone()));
            // The host has matched classes already, but an int may arrive for a double.
            let widened = variable.declared.as_ref().filter(|declared| is_primitive(declared));
            if widened.is_some() {
                let value = self.converted(function.site, widened, Code::Value(parameter.clone()));
                body += &self.write(function.site, &storage, value);
                body += ";\n";
            }
        }
        let name = format!("f{index}");
        if body.is_empty() && function.body.iter().all(Statement::is_straight) {
            let whole = term(self.straight(&function.body), &mut parameters);
            self.output.straight.insert(name, whole);
        } else {
            body += &self.block(&function.body);
            self.emit(function.site, &name, &parameters, &body);
        }
    }

    fn emit(&mut self, site: usize, name: &str, parameters: &[String], mut body: &str) {
        if self.locals.len() > MAX_LOCALS {
            let message = format!(
                "this needs more than {MAX_LOCALS} variables and intermediate values; split it up"
            );
            self.output.errors.push(SyntaxError { site, message });
            self.locals.clear();
            body = "";
        }
        let locals: String = self.locals.drain(..).map(|local| format!("let {local};\n")).collect();
        self.output.rhai +=
            &format!("fn {name}({}) {{\n{locals}{body}\n()\n}}\n", parameters.join(", "));
    }

    pub fn temporary(&mut self) -> String {
        self.locals.push(format!("v{}", self.locals.len()));
        self.locals[self.locals.len() - 1].clone()
    }

    pub fn declare(&mut self, variable: &Variable) -> Storage {
        if self.scopes.is_empty() {
            self.globals.insert(variable.name.clone(), variable.declared.clone());
            return Storage::Global(variable.name.clone());
        }
        self.declare_in(self.scopes.len() - 1, variable)
    }

    fn declare_in(&mut self, scope: usize, variable: &Variable) -> Storage {
        let local = self.temporary();
        self.scopes[scope]
            .insert(variable.name.clone(), (local.clone(), variable.declared.clone()));
        Storage::Local(local)
    }

    pub fn lookup(&self, name: &str) -> (Storage, Option<Type>) {
        match self.scopes.iter().rev().find_map(|scope| scope.get(name)) {
            Some((local, declared)) => (Storage::Local(local.clone()), declared.clone()),
            None => (Storage::Global(name.to_owned()), self.globals.get(name).cloned().flatten()),
        }
    }

    /// Assigning to an unknown name declares it, for the whole function or the whole script.
    pub fn lookup_to_assign(&mut self, name: &str) -> (Storage, Option<Type>) {
        let found = self.lookup(name);
        if matches!(found.0, Storage::Local(_)) || self.globals.contains_key(name) {
            return found;
        }
        if self.at_top_level {
            return self.global_to_assign(name);
        }
        (self.declare_in(0, &Variable { name: name.to_owned(), declared: None }), None)
    }

    pub fn global_to_assign(&mut self, name: &str) -> (Storage, Option<Type>) {
        (Storage::Global(name.to_owned()), self.globals.entry(name.to_owned()).or_default().clone())
    }

    /// Whether this is `super` or `global`, through which a function reaches the script's variables.
    pub fn names_script(kind: &ExpressionKind) -> bool {
        matches!(kind, ExpressionKind::Name(name) if name == "super" || name == "global")
    }
}

/// A Rhai string literal.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".into(),
        '\t' => "\\t".into(),
        '\r' => "\\r".into(),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
