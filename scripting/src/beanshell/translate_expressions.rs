//! Translating expressions.

use super::syntax::{Expression, ExpressionKind as Kind, Literal};
use super::translator::{Storage, Translator, quoted};

impl Translator {
    pub(super) fn condition(&mut self, expression: &Expression) -> String {
        match &*expression.kind {
            Kind::Unary("!", _)
            | Kind::Binary("&&" | "||" | "==" | "!=" | "<" | ">" | "<=" | ">=", ..)
            | Kind::InstanceOf(..) => self.expression(expression),
            _ => format!("truth({}, {})", expression.site, self.expression(expression)),
        }
    }

    pub(super) fn expression(&mut self, expression: &Expression) -> String {
        let site = expression.site;
        match &*expression.kind {
            Kind::Literal(literal) => translate_literal(literal),
            Kind::Name(name) => Self::read(site, &self.lookup(name).0),
            Kind::Field(owner, name) if Self::names_script(&owner.kind) => {
                Self::read(site, &Storage::Global(name.clone()))
            }
            Kind::Field(owner, name) => {
                format!("field({site}, {}, {})", self.expression(owner), quoted(name))
            }
            Kind::Element(array, index) => {
                format!("element({site}, {}, {})", self.expression(array), self.expression(index))
            }
            Kind::Call { receiver, name, arguments } => {
                self.output.uses.push((site, name.clone()));
                match receiver {
                    Some(receiver) => format!(
                        "method({site}, {}, {})",
                        quoted(name),
                        self.list([receiver].into_iter().chain(arguments))
                    ),
                    None => format!("function({site}, {}, {})", quoted(name), self.list(arguments)),
                }
            }
            Kind::New(class, arguments) => {
                let constructor = format!("new {class}");
                self.output.uses.push((site, constructor.clone()));
                format!("function({site}, {}, {})", quoted(&constructor), self.list(arguments))
            }
            Kind::BlankArray(element, sizes) => {
                format!("blank_array({site}, {}, {})", quoted(element), self.list(sizes))
            }
            Kind::Array(elements) => format!("array({})", self.list(elements)),
            Kind::Unary("!", operand) => format!("(!{})", self.condition(operand)),
            Kind::Unary(operator, operand) => {
                format!("unary({site}, \"{operator}\", {})", self.expression(operand))
            }
            Kind::Binary(operator @ ("&&" | "||"), left, right) => {
                format!("({} {operator} {})", self.condition(left), self.condition(right))
            }
            Kind::Binary(operator, left, right) => {
                format!(
                    "binary({site}, \"{operator}\", [{}, {}])",
                    self.operand(left, right),
                    self.operand(right, left)
                )
            }
            Kind::Assignment { target, operator, value } => {
                let value = self.expression(value);
                self.update(target, *operator, &value, false)
            }
            Kind::Step { target, operator, yields_old } => {
                self.update(target, Some(operator), "1", *yields_old)
            }
            Kind::Conditional(condition, then, otherwise) => {
                format!(
                    "(if {} {{ {} }} else {{ {} }})",
                    self.condition(condition),
                    self.expression(then),
                    self.expression(otherwise)
                )
            }
            Kind::Cast(to, value) => Self::converted(site, Some(to), self.expression(value)),
            Kind::InstanceOf(value, class) => {
                format!("instance({}, {})", self.expression(value), quoted(class))
            }
        }
    }

    fn list<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) -> String {
        format!(
            "[{}]",
            expressions
                .into_iter()
                .map(|expression| self.expression(expression))
                .collect::<Vec<_>>()
                .join(", ")
        )
    }

    /// Beside `void`, an undefined name is no error.
    fn operand(&mut self, operand: &Expression, beside: &Expression) -> String {
        let storage = match (&*operand.kind, &*beside.kind) {
            (Kind::Name(name), Kind::Literal(Literal::Void)) => Some(self.lookup(name).0),
            (Kind::Field(owner, name), Kind::Literal(Literal::Void))
                if Self::names_script(&owner.kind) =>
            {
                Some(Storage::Global(name.clone()))
            }
            _ => None,
        };
        match storage {
            Some(Storage::Global(name)) => format!("peek({})", quoted(&name)),
            _ => self.expression(operand),
        }
    }

    /// An assignment of any kind, as an expression. Each part of the target is evaluated once.
    fn update(
        &mut self,
        target: &Expression,
        operator: Option<&str>,
        value: &str,
        yields_old: bool,
    ) -> String {
        let site = target.site;
        let [old, new] = [(); 2].map(|()| self.temporary());
        let variable = match &*target.kind {
            Kind::Name(name) if operator.is_none() => Some(self.lookup_to_assign(name)),
            Kind::Name(name) => Some(self.lookup(name)),
            Kind::Field(owner, name) if Self::names_script(&owner.kind) => {
                Some(self.global_to_assign(name))
            }
            _ => None,
        };
        let (prepare, read, write, declared) = match (variable, &*target.kind) {
            (Some((storage, declared)), _) => {
                (String::new(), Self::read(site, &storage), Self::write(&storage, &new), declared)
            }
            (None, Kind::Element(of, at)) => {
                let [array, index] = [(); 2].map(|()| self.temporary());
                let prepare = format!(
                    "{array} = {}; {index} = {}; ",
                    self.expression(of),
                    self.expression(at)
                );
                (
                    prepare,
                    format!("element({site}, {array}, {index})"),
                    format!("set_element({site}, {array}, {index}, {new})"),
                    None,
                )
            }
            (None, _) => {
                self.output.errors.push(super::SyntaxError {
                    site,
                    message: "ager does not support assigning to a field".into(),
                });
                return "()".into();
            }
        };
        let (fetch, result) = match operator {
            Some(operator) => (
                format!("{old} = {read}; "),
                format!("binary({site}, \"{operator}\", [{old}, {value}])"),
            ),
            None => (String::new(), value.to_owned()),
        };
        let result = Self::converted(site, declared.as_ref(), result);
        format!(
            "({{ {prepare}{fetch}{new} = {result}; {write}; {} }})",
            if yields_old { &old } else { &new }
        )
    }
}

fn translate_literal(literal: &Literal) -> String {
    match literal {
        Literal::Null => "()".into(),
        Literal::Void => "undefined()".into(),
        Literal::Bool(flag) => flag.to_string(),
        Literal::Int(number) => format!("({number})"),
        Literal::Long(number) => format!("long(0x{number:x})"),
        Literal::Double(number) => format!("double(0x{:x})", number.to_bits()),
        Literal::Char(letter) => format!("'\\U{:08x}'", u32::from(*letter)),
        Literal::Text(text) => quoted(text),
    }
}
