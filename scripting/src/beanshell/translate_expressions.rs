//! Translating expressions. Assignments become Rhai, and all that lies between them becomes terms.

use super::syntax::{Expression, ExpressionKind as Kind, Literal, Type};
use super::terms::{Operation, Term};
use super::translator::{Storage, Translator};

/// A translated expression.
pub(super) enum Code {
    /// A local variable, or something else that can be read at any time.
    Value(String),
    /// Rhai that has effects, so that it must run at its place in the order.
    Effect(String),
    /// No operand is an `Effect`.
    Tree(usize, Operation, Vec<Code>),
}

impl Translator {
    pub(super) fn expression(&mut self, expression: &Expression) -> String {
        let code = self.code(expression);
        self.rhai(code)
    }

    pub(super) fn condition(&mut self, expression: &Expression) -> String {
        let code = self.test(expression);
        self.rhai(code)
    }

    pub(super) fn rhai(&mut self, code: Code) -> String {
        match code {
            Code::Value(rhai) | Code::Effect(rhai) => rhai,
            Code::Tree(_, Operation::Literal(Literal::Null), _) => "()".into(),
            Code::Tree(_, Operation::Literal(Literal::Bool(flag)), _) => flag.to_string(),
            Code::Tree(_, Operation::Literal(Literal::Int(number)), _) => format!("({number})"),
            tree => {
                let mut given = Vec::new();
                self.output.terms.push(term(tree, &mut given));
                format!("java({}, [{}])", self.output.terms.len() - 1, given.join(", "))
            }
        }
    }

    /// If an operand has effects, Rhai works out each operand in its turn.
    pub(super) fn applied(
        &mut self,
        site: usize,
        operation: Operation,
        operands: Vec<Code>,
    ) -> Code {
        if !operands.iter().any(|operand| matches!(operand, Code::Effect(_))) {
            return Code::Tree(site, operation, operands);
        }
        let operands: Vec<_> = operands.into_iter().map(|operand| self.rhai(operand)).collect();
        Code::Effect(match (operation, &operands[..]) {
            (Operation::And, [left, right]) => format!("({left} && {right})"),
            (Operation::Or, [left, right]) => format!("({left} || {right})"),
            (Operation::Choice, [test, then, otherwise]) => {
                format!("(if {test} {{ {then} }} else {{ {otherwise} }})")
            }
            (operation, _) => self.rhai(Code::Tree(
                site,
                operation,
                operands.into_iter().map(Code::Value).collect(),
            )),
        })
    }

    pub(super) fn converted(&mut self, site: usize, to: Option<&Type>, value: Code) -> Code {
        match to {
            Some(to) => self.applied(site, Operation::Convert(to.clone()), vec![value]),
            None => value,
        }
    }

    pub(super) fn write(&mut self, site: usize, storage: &Storage, value: Code) -> String {
        match storage {
            Storage::Local(local) => format!("{local} = {}", self.rhai(value)),
            Storage::Global(name) => {
                let store = self.applied(site, Operation::Store(name.clone()), vec![value]);
                self.rhai(store)
            }
        }
    }

    pub(super) fn test(&mut self, expression: &Expression) -> Code {
        let code = self.code(expression);
        match &*expression.kind {
            Kind::Unary("!", _)
            | Kind::Binary("&&" | "||" | "==" | "!=" | "<" | ">" | "<=" | ">=", ..)
            | Kind::InstanceOf(..) => code,
            _ => self.applied(expression.site, Operation::Truth, vec![code]),
        }
    }

    pub(super) fn code(&mut self, expression: &Expression) -> Code {
        let site = expression.site;
        let (operation, operands) = match &*expression.kind {
            Kind::Literal(Literal::Text(text)) => (Operation::Text(text.into()), Vec::new()),
            Kind::Literal(literal) => (Operation::Literal(literal.clone()), Vec::new()),
            Kind::Name(name) => return read(site, &self.lookup(name).0),
            Kind::Field(owner, name) if Self::names_script(&owner.kind) => {
                (Operation::Load(name.clone()), Vec::new())
            }
            Kind::Field(owner, name) => (Operation::Field(name.clone()), self.each([owner])),
            Kind::Element(array, index) => (Operation::Element, self.each([array, index])),
            Kind::Call { receiver, name, arguments } => {
                self.output.uses.push((site, name.clone()));
                let call = if receiver.is_some() { Operation::Method } else { Operation::Function };
                (call(name.clone()), self.each(receiver.iter().chain(arguments)))
            }
            Kind::New(class, arguments) => {
                let constructor = format!("new {class}");
                self.output.uses.push((site, constructor.clone()));
                (Operation::Function(constructor), self.each(arguments))
            }
            Kind::BlankArray(element, sizes) => {
                (Operation::BlankArray(element.clone()), self.each(sizes))
            }
            Kind::Array(elements) => (Operation::Array, self.each(elements)),
            Kind::Unary("!", operand) => (Operation::Not, vec![self.test(operand)]),
            Kind::Unary(operator, operand) => (Operation::Unary(operator), self.each([operand])),
            Kind::Binary(operator @ ("&&" | "||"), left, right) => {
                let operation = if *operator == "&&" { Operation::And } else { Operation::Or };
                (operation, vec![self.test(left), self.test(right)])
            }
            Kind::Binary(operator, left, right) => (
                Operation::Binary(operator),
                vec![self.operand(left, right), self.operand(right, left)],
            ),
            Kind::Assignment { target, operator, value } => {
                let value = self.code(value);
                return self.update(target, *operator, value, false);
            }
            Kind::Step { target, operator, yields_old } => {
                let one = Code::Tree(site, Operation::Literal(Literal::Int(1)), Vec::new());
                return self.update(target, Some(operator), one, *yields_old);
            }
            Kind::Conditional(condition, then, otherwise) => (
                Operation::Choice,
                vec![self.test(condition), self.code(then), self.code(otherwise)],
            ),
            Kind::Cast(to, value) => (Operation::Convert(to.clone()), self.each([value])),
            Kind::InstanceOf(value, class) => {
                (Operation::InstanceOf(class.clone()), self.each([value]))
            }
        };
        self.applied(site, operation, operands)
    }

    fn each<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) -> Vec<Code> {
        expressions.into_iter().map(|expression| self.code(expression)).collect()
    }

    /// Beside `void`, an undefined name is no error.
    fn operand(&mut self, operand: &Expression, beside: &Expression) -> Code {
        match (self.code(operand), &*beside.kind) {
            (Code::Tree(site, Operation::Load(name), none), Kind::Literal(Literal::Void)) => {
                Code::Tree(site, Operation::Peek(name), none)
            }
            (code, _) => code,
        }
    }

    /// An assignment of any kind, as an expression. Each part of the target is evaluated once.
    fn update(
        &mut self,
        target: &Expression,
        operator: Option<&'static str>,
        value: Code,
        yields_old: bool,
    ) -> Code {
        let site = target.site;
        let [old, new] = [(); 2].map(|()| self.temporary());
        let held = |name: &String| Code::Value(name.clone());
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
                let write = self.write(site, &storage, held(&new));
                (String::new(), read(site, &storage), write, declared)
            }
            (None, Kind::Element(of, at)) => {
                let [array, index] = [(); 2].map(|()| self.temporary());
                let [of, at] = [of, at].map(|part| self.expression(part));
                let read = Code::Tree(site, Operation::Element, [&array, &index].map(held).into());
                let operands = [&array, &index, &new].map(held).into();
                let write = self.rhai(Code::Tree(site, Operation::SetElement, operands));
                (format!("{array} = {of}; {index} = {at}; "), read, write, None)
            }
            (None, _) => {
                self.output.errors.push(super::SyntaxError {
                    site,
                    message: "ager does not support assigning to a field".into(),
                });
                return Code::Value("()".into());
            }
        };
        let (fetch, result) = match operator {
            Some(operator) => (
                format!("{old} = {}; ", self.rhai(read)),
                self.applied(site, Operation::Binary(operator), vec![held(&old), value]),
            ),
            None => (String::new(), value),
        };
        let result = self.converted(site, declared.as_ref(), result);
        let (result, yielded) = (self.rhai(result), if yields_old { &old } else { &new });
        Code::Effect(format!("({{ {prepare}{fetch}{new} = {result}; {write}; {yielded} }})"))
    }
}

fn read(site: usize, storage: &Storage) -> Code {
    match storage {
        Storage::Local(local) => Code::Value(local.clone()),
        Storage::Global(name) => Code::Tree(site, Operation::Load(name.clone()), Vec::new()),
    }
}

/// Adds to `given` the Rhai for each value that the term needs.
pub(super) fn term(code: Code, given: &mut Vec<String>) -> Term {
    match code {
        Code::Tree(site, operation, operands) => {
            let operands = operands.into_iter().map(|operand| term(operand, given)).collect();
            Term { site, operation, operands }
        }
        Code::Value(rhai) | Code::Effect(rhai) => {
            let is_variable = rhai.bytes().all(|byte| byte.is_ascii_alphanumeric());
            let known = given.iter().position(|other| is_variable && *other == rhai);
            let index = known.unwrap_or_else(|| {
                given.push(rhai);
                given.len() - 1
            });
            Term { site: 0, operation: Operation::Given(index), operands: Vec::new() }
        }
    }
}
