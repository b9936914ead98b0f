//! Expressions. Rhai's own operators serve, with a conversion wherever Java's types would make one.

use ager_engine::Definition;

use super::Printer;
use super::types::blank;
use crate::beanshell::quoted;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind, Literal, Type, is_primitive};

/// Rhai's levels, loosest first. An `if` is looser than all, and a call tighter.
const LEVELS: [&[&str]; 7] = [
    &["||", "|", "^"],
    &["&&", "&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["+", "-"],
    &["*", "/", "%"],
    &["<<", ">>"],
];
const LOOSEST: usize = 0;
const UNARY: usize = LEVELS.len() + 1;
const TIGHTEST: usize = UNARY + 1;
const WIDTH: usize = 90;

/// Java's methods of a string that Rhai has too, with their number of arguments.
const STRING_METHODS: [(&str, usize, &str); 7] = [
    ("length", 0, "len"),
    ("isEmpty", 0, "is_empty"),
    ("toLowerCase", 0, "to_lower"),
    ("toUpperCase", 0, "to_upper"),
    ("startsWith", 1, "starts_with"),
    ("endsWith", 1, "ends_with"),
    ("indexOf", 1, "index_of"),
];

/// Rhai, and how tightly it binds.
pub(super) struct Code(pub String, usize);

impl Code {
    fn at(self, level: usize) -> String {
        if self.1 < level { format!("({})", self.0) } else { self.0 }
    }
}

impl Printer<'_> {
    pub(super) fn code(&mut self, expression: &Expression) -> String {
        self.expression(expression).0
    }

    /// Safe beside a range's dots or a comparison.
    pub(super) fn operand(&mut self, expression: &Expression) -> String {
        self.expression(expression).at(5)
    }

    pub(super) fn local(&self, name: &str) -> Option<&Option<Type>> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    fn expression(&mut self, expression: &Expression) -> Code {
        let text = match &*expression.kind {
            Kind::Literal(literal) => return written(literal),
            Kind::Name(name) => self.name(name, false),
            Kind::Field(owner, name) if names_script(owner) => {
                format!("self.{}", Self::variable_name(name))
            }
            Kind::Field(owner, name) if self.is_package(owner) => name.clone(),
            Kind::Field(owner, name) => {
                format!("{}.{}", self.receiver(owner), Self::variable_name(name))
            }
            Kind::Element(array, index) => format!(
                "{}[{}]",
                self.expression(array).at(TIGHTEST),
                self.converted(Some("int"), index)
            ),
            Kind::Call { receiver, name, arguments } => {
                return self.call(receiver.as_ref(), name, arguments);
            }
            Kind::New(class, arguments) => {
                self.check_known(&format!("new {class}"));
                format!(
                    "new_{}({})",
                    crate::classic::plain::ascii_name(class),
                    self.arguments(arguments)
                )
            }
            Kind::BlankArray(element, sizes) => {
                format!("filled({}, {})", blank(Some(element)), self.arguments(sizes))
            }
            Kind::Array(elements) => format!("list([{}])", self.arguments(elements)),
            Kind::Unary("~", operand) => {
                return Code(format!("-1 - {}", self.expression(operand).at(UNARY)), 5);
            }
            Kind::Unary("+", operand) => return self.expression(operand),
            Kind::Unary(operator, operand) => {
                return Code(format!("{operator}{}", self.expression(operand).at(TIGHTEST)), UNARY);
            }
            Kind::Binary(operator, left, right) => return self.binary(operator, left, right),
            Kind::Step { .. } | Kind::Assignment { .. } => self.update(expression, true),
            Kind::Conditional(condition, then, otherwise) => {
                return Code(
                    format!(
                        "if {} {{ {} }} else {{ {} }}",
                        self.code(condition),
                        self.code(then),
                        self.code(otherwise)
                    ),
                    LOOSEST,
                );
            }
            Kind::Cast(to, value)
                if is_primitive(to) && to != "boolean" && self.type_of(value) != Some(to) =>
            {
                format!("{to}({})", self.code(value))
            }
            Kind::Cast(_, value) => return self.expression(value),
            Kind::InstanceOf(value, class) => {
                format!("is_a({}, {})", self.code(value), quoted(class))
            }
        };
        Code(text, TIGHTEST)
    }

    fn name(&mut self, name: &str, is_receiver: bool) -> String {
        let is_given = ["self", "obj", "world"].contains(&name)
            || self.usage == super::ScriptUse::Condition
                && ["viewer", "actor", "key"].contains(&name);
        let is_class =
            is_receiver && name.starts_with(char::is_uppercase) && !self.globals.contains_key(name);
        if name == "this" {
            self.remark("`this` is not the script's owner in AGE, so this line never worked; `self` may be meant".into());
        }
        let prefix = if self.local(name).is_some() || is_given || is_class { "" } else { "self." };
        format!("{prefix}{}", Self::variable_name(name))
    }

    fn receiver(&mut self, receiver: &Expression) -> String {
        if let Kind::Name(name) = &*receiver.kind {
            self.name(name, true)
        } else {
            self.expression(receiver).at(TIGHTEST)
        }
    }

    fn is_package(&self, expression: &Expression) -> bool {
        match &*expression.kind {
            Kind::Name(name) => {
                ["java", "javax", "eu"].contains(&name.as_str()) && self.local(name).is_none()
            }
            Kind::Field(owner, name) => {
                name.starts_with(char::is_lowercase) && self.is_package(owner)
            }
            _ => false,
        }
    }

    /// An array that is only passed on needs no identity of its own.
    fn arguments(&mut self, arguments: &[Expression]) -> String {
        let each = arguments.iter().map(|argument| match &*argument.kind {
            Kind::Array(elements) => format!("[{}]", self.arguments(elements)),
            _ => self.code(argument),
        });
        each.collect::<Vec<_>>().join(", ")
    }

    fn check_known(&mut self, name: &str) {
        if !self.converter.known.contains(name) {
            self.remark(format!("no script defines `{name}`, and ager does not provide it"));
        }
    }

    fn call(
        &mut self,
        receiver: Option<&Expression>,
        name: &str,
        arguments: &[Expression],
    ) -> Code {
        self.check_known(name);
        let is_string = receiver.is_some_and(|receiver| self.type_of(receiver) == Some("String"));
        if let (Some(receiver), [other], "equals", true) = (receiver, arguments, name, is_string) {
            let is_literal = matches!(*receiver.kind, Kind::Literal(_));
            return if is_literal {
                self.binary("==", other, receiver)
            } else {
                self.binary("==", receiver, other)
            };
        }
        let (this, list) =
            (receiver.map(|receiver| self.receiver(receiver)), self.arguments(arguments));
        let rhais = STRING_METHODS
            .iter()
            .find(|method| is_string && (method.0, method.1) == (name, arguments.len()));
        let text = match (this.as_deref(), name) {
            (Some("System.out" | "System.err" | "Debug") | None, "println" | "print") => {
                format!("print({})", if list.is_empty() { "\"\"" } else { &list })
            }
            (Some("Math"), "abs" | "min" | "max") if !self.converter.shadowed.contains(name) => {
                format!("{name}({list})")
            }
            (None, "source" | "include") => format!(
                "include({})",
                self.library(arguments).unwrap_or(list.replace(".bsh\"", ".rhai\""))
            ),
            (Some(this), _) => format!(
                "{this}.{}({list})",
                rhais.map_or_else(|| self.function_name(name), |method| method.2.into())
            ),
            (None, _) => format!("{}({list})", self.function_name(name)),
        };
        Code(text, TIGHTEST)
    }

    /// The converted file that `source` names, however it spells the world's folder.
    fn library(&mut self, arguments: &[Expression]) -> Option<String> {
        match &*arguments.first()?.kind {
            Kind::Call { name, arguments, .. } if name == "getResource" => self.library(arguments),
            Kind::Binary("+", folder, file) if matches!(&*folder.kind, Kind::Call { name, .. } if name == "getWorldPath") => {
                self.library(std::slice::from_ref(file))
            }
            Kind::Literal(Literal::Text(path)) => {
                let key = Definition::file_key(path);
                if !self.converter.host.context.definition.files.contains_key(&key) {
                    self.remark(format!("there is no library `{path}`"));
                }
                Some(quoted(&format!("{}.rhai", key.strip_suffix(".bsh")?)))
            }
            _ => None,
        }
    }

    pub(super) fn binary(&mut self, operator: &str, left: &Expression, right: &Expression) -> Code {
        let types = [left, right].map(|side| self.type_of(side).map(String::from));
        let is_char = |side: usize| types[side].as_deref() == Some("char");
        let is_comparison = LEVELS[2..4].iter().any(|level| level.contains(&operator));
        let is_arithmetic = types.iter().all(|side| side.as_deref().is_some_and(is_primitive))
            && !(is_comparison && is_char(0) && is_char(1));
        let [left, right] =
            [(0, left), (1, right)].map(|(side, operand)| match self.expression(operand) {
                code if is_char(side) && is_arithmetic => {
                    Code(format!("int({})", code.0), TIGHTEST)
                }
                code => code,
            });
        let Some(level) =
            LEVELS.iter().position(|level| level.contains(&operator)).map(|index| index + 1)
        else {
            return Code(format!("unsigned_shift({}, {})", left.0, right.0), TIGHTEST);
        };
        let (left, right) = (left.at(level), right.at(level + 1));
        let is_long = left.lines().last().unwrap_or_default().len() + right.len() > WIDTH
            && ["&&", "||", "+"].contains(&operator);
        let text = format!("{left}{}{operator} {right}", if is_long { "\n    " } else { " " });
        if operator == "<<" && types[0].as_deref() != Some("long") {
            Code(format!("int({text})"), TIGHTEST)
        } else {
            Code(text, level)
        }
    }
}

pub fn names_script(owner: &Expression) -> bool {
    matches!(&*owner.kind, Kind::Name(name) if name == "super" || name == "global")
}

fn written(literal: &Literal) -> Code {
    let text = match literal {
        Literal::Null | Literal::Void => "()".into(),
        Literal::Bool(flag) => flag.to_string(),
        Literal::Int(number) => number.to_string(),
        Literal::Long(number) => number.to_string(),
        Literal::Double(number) => format!("{number:?}"),
        Literal::Char('\'') => "'\\''".into(),
        Literal::Char('"') => "'\"'".into(),
        Literal::Char(letter) => format!("'{}'", quoted(&letter.to_string()).trim_matches('"')),
        Literal::Text(text) => quoted(text),
    };
    let level = if text.starts_with('-') { UNARY } else { TIGHTEST };
    Code(text, level)
}
