//! The Java type of an expression, and the conversions that Java would make unasked.

use super::Printer;
use super::expressions::names_script;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind, Literal, is_primitive};

/// The type that each of these methods returns.
const RESULTS: [(&str, &str); 4] = [
    (
        "double",
        "nextDouble nextFloat random sqrt pow floor ceil doubleValue floatValue parseDouble parseFloat",
    ),
    ("String", "toLowerCase toUpperCase trim substring toString"),
    ("char", "charAt"),
    ("int", "size length indexOf nextInt intValue parseInt getPropertyValueAsInteger"),
];

pub fn blank(declared: Option<&str>) -> &'static str {
    match declared {
        Some("boolean") => "false",
        Some("double" | "float") => "0.0",
        Some("char") => "'\\x00'",
        Some(other) if is_primitive(other) => "0",
        _ => "()",
    }
}

impl Printer<'_> {
    /// As far as it can be told. `float` counts as `double`.
    pub(super) fn type_of(&self, expression: &Expression) -> Option<&str> {
        let found = match &*expression.kind {
            Kind::Literal(Literal::Int(_)) => "int",
            Kind::Literal(Literal::Long(_)) => "long",
            Kind::Literal(Literal::Double(_)) => "double",
            Kind::Literal(Literal::Char(_)) => "char",
            Kind::Literal(Literal::Text(_)) => "String",
            Kind::Name(name) => self.local(name).or(self.globals.get(name))?.as_deref()?,
            Kind::Field(owner, name) if names_script(owner) => {
                self.globals.get(name)?.as_deref()?
            }
            Kind::Element(array, _) => self.type_of(array)?.strip_suffix("[]")?,
            Kind::Cast(to, _) => {
                ["boolean", "byte", "char", "double", "float", "int", "long", "short", "String"]
                    .into_iter()
                    .find(|known| known == to)?
            }
            Kind::Call { receiver: None, name, .. } => self.results.get(name)?.as_deref()?,
            Kind::Call { name, arguments, .. }
                if ["abs", "min", "max"].contains(&name.as_str()) =>
            {
                self.type_of(arguments.first()?)?
            }
            Kind::Call { name, .. } => {
                RESULTS.iter().find(|(_, names)| names.split(' ').any(|known| known == name))?.0
            }
            Kind::Unary("-" | "+", inner)
            | Kind::Conditional(_, inner, _)
            | Kind::Step { target: inner, .. } => self.type_of(inner)?,
            Kind::Binary("+" | "-" | "*" | "/" | "%", left, right) => {
                let types = [left, right].map(|side| self.type_of(side));
                let widest = ["String", "double", "long"]
                    .into_iter()
                    .find(|wide| types.contains(&Some(wide)));
                widest.or(types.iter().all(Option::is_some).then_some("int"))?
            }
            _ => return None,
        };
        Some(if found == "float" { "double" } else { found })
    }

    /// For a place of the declared type.
    pub(super) fn converted(&mut self, declared: Option<&str>, value: &Expression) -> String {
        let needs_it = match (declared, self.type_of(value)) {
            (Some("double" | "float"), found) => found != Some("double"),
            (Some("int" | "long" | "short" | "byte"), found) => {
                matches!(found, Some("double" | "char"))
            }
            (Some("char"), found) => found == Some("int"),
            _ => false,
        };
        match (&*value.kind, declared) {
            (Kind::Literal(Literal::Int(number)), Some("double" | "float")) => {
                format!("{number}.0")
            }
            (_, Some(declared)) if needs_it => format!("{declared}({})", self.code(value)),
            _ => self.code(value),
        }
    }
}
