//! Assignments and steps. In Rhai they have no value, so a target may have to be written twice.

use super::Printer;
use super::expressions::names_script;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind};

impl Printer<'_> {
    /// An expression whose value is not used.
    pub(super) fn effect(&mut self, expression: &Expression) -> String {
        self.update(expression, false)
    }

    pub(super) fn update(&mut self, update: &Expression, yields: bool) -> String {
        let (Kind::Step { target, .. } | Kind::Assignment { target, .. }) = &*update.kind else {
            return self.code(update);
        };
        let (is_spelt_out, mut steps) = (self.is_spelt_out(update), Vec::new());
        self.scopes.push(Default::default());
        let pinned = (yields || is_spelt_out).then(|| self.pinned(target, &mut steps));
        let target = pinned.as_ref().unwrap_or(target);
        steps.push(self.change(update, target, is_spelt_out));
        steps.extend(yields.then(|| match *update.kind {
            Kind::Step { operator, yields_old: true, .. } => {
                format!("{} {} 1", self.code(target), if operator == "+" { "-" } else { "+" })
            }
            _ => self.code(target),
        }));
        self.scopes.pop();
        if steps.len() == 1 { steps.remove(0) } else { format!("({{ {} }})", steps.join("; ")) }
    }

    /// Whether `a += b` has to become `a = int(a + b)`, or the like.
    fn is_spelt_out(&self, update: &Expression) -> bool {
        match &*update.kind {
            Kind::Step { target, .. } => self.type_of(target) == Some("char"),
            Kind::Assignment { target, operator: Some(operator), value } => {
                let declared = self.type_of(target);
                let changes_type = matches!(self.type_of(value), Some("double" | "char"))
                    && matches!(declared, Some("int" | "long"));
                changes_type || declared == Some("char") || ["<<", ">>>"].contains(operator)
            }
            _ => false,
        }
    }

    /// The same place, with all that has to be worked out to find it put into variables first.
    fn pinned(&mut self, target: &Expression, steps: &mut Vec<String>) -> Expression {
        let kind = match &*target.kind {
            Kind::Name(name) => Kind::Name(name.clone()),
            Kind::Literal(literal) => Kind::Literal(literal.clone()),
            Kind::Field(owner, name) => Kind::Field(self.pinned(owner, steps), name.clone()),
            Kind::Element(array, index) => {
                Kind::Element(self.pinned(array, steps), self.pinned(index, steps))
            }
            _ => Kind::Name(self.pin(target, steps)),
        };
        Expression { site: target.site, kind: Box::new(kind) }
    }

    fn pin(&mut self, value: &Expression, steps: &mut Vec<String>) -> String {
        let is_free = |name: &String| self.local(name).or(self.globals.get(name)).is_none();
        let name = (1..).map(|number| format!("part{number}")).find(is_free).unwrap_or_default();
        let declared = self.type_of(value).map(String::from);
        steps.push(format!("let {name} = {}", self.code(value)));
        if let Some(scope) = self.scopes.last_mut() {
            scope.insert(name.clone(), declared);
        }
        name
    }

    fn change(&mut self, update: &Expression, target: &Expression, is_spelt_out: bool) -> String {
        match &*update.kind {
            Kind::Step { operator, .. } if is_spelt_out => {
                let name = self.code(target);
                format!("{name} = char(int({name}) {operator} 1)")
            }
            Kind::Step { operator, .. } => format!("{} {operator}= 1", self.code(target)),
            Kind::Assignment { operator, value, .. } => {
                self.assignment(target, *operator, value, is_spelt_out)
            }
            _ => self.code(update),
        }
    }

    fn assignment(
        &mut self,
        target: &Expression,
        operator: Option<&str>,
        value: &Expression,
        is_spelt_out: bool,
    ) -> String {
        if let (Kind::Name(name), None) = (&*target.kind, operator) {
            self.declare_loosely(name);
        }
        if matches!(&*target.kind, Kind::Field(owner, _) if !names_script(owner)) {
            self.remark("ager's objects have no fields to assign to".into());
        }
        let (declared, name) = (self.type_of(target).map(String::from), self.code(target));
        match operator {
            None => format!("{name} = {}", self.converted(declared.as_deref(), value)),
            Some(operator) if is_spelt_out => {
                let result = self.binary(operator, target, value).0;
                format!("{name} = {}({result})", declared.as_deref().unwrap_or("int"))
            }
            Some(operator) => format!("{name} {operator}= {}", self.code(value)),
        }
    }

    /// Assigning to an unknown name declares it, for the whole function or the whole script.
    fn declare_loosely(&mut self, name: &str) {
        if self.local(name).is_some() || self.globals.contains_key(name) {
            return;
        }
        match self.scopes.first_mut().filter(|_| !self.at_top_level) {
            Some(scope) => {
                scope.insert(name.into(), None);
                self.undeclared.push(Self::variable_name(name));
            }
            None => _ = self.globals.insert(name.into(), None),
        }
    }
}
