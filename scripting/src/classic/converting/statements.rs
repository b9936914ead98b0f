//! Statements, in Rhai's nearest form.

use super::Printer;
use super::types::blank;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind, Literal, Statement, Variable};

#[derive(Clone, Copy)]
pub enum Enclosure<'a> {
    /// With the step that must run ahead of a `continue`.
    Loop(&'a [Statement]),
    /// A switch that is written as a loop of one pass.
    Switch,
    Finally(&'a [Statement]),
}

impl<'a> Printer<'a> {
    pub(super) fn statements(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        self.scopes.push(Default::default());
        statements.into_iter().for_each(|statement| self.statement(statement));
        self.scopes.pop();
    }

    /// The lines between two braces.
    pub(super) fn inside(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        self.depth += 1;
        self.statements(statements);
        self.depth -= 1;
    }

    pub(super) fn within(
        &mut self,
        enclosure: Enclosure<'a>,
        statements: impl IntoIterator<Item = &'a Statement>,
    ) {
        self.enclosures.push(enclosure);
        self.inside(statements);
        self.enclosures.pop();
    }

    pub(super) fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Comment(comment) => self.comment(comment),
            Statement::Expression(expression) => {
                let code = self.effect(expression);
                self.line(&format!("{code};"));
            }
            Statement::Declaration(variables) => variables
                .iter()
                .for_each(|(variable, value)| self.declaration(variable, value.as_ref())),
            Statement::Block(statements) => self.statements(statements),
            Statement::If { arms, otherwise } => {
                for (index, (condition, body)) in arms.iter().enumerate() {
                    let condition = self.code(condition);
                    self.line(&format!(
                        "{}if {condition} {{",
                        if index > 0 { "} else " } else { "" }
                    ));
                    self.inside([body]);
                }
                if let Some(body) = otherwise {
                    self.line("} else {");
                    self.inside([&**body]);
                }
                self.line("}");
            }
            Statement::Loop { start, condition, step, body, tests_first } => {
                self.scopes.push(Default::default());
                self.general_loop(start, condition.as_ref(), step, body, *tests_first);
                self.scopes.pop();
            }
            Statement::ForEach { variable, collection, body } => {
                let collection = self.code(collection);
                self.for_each(variable, &collection, body);
            }
            Statement::Switch { subject, cases } => self.switch(subject, cases),
            Statement::Break(_) => self.leave("break", |one| !matches!(one, Enclosure::Finally(_))),
            Statement::Continue(_) => {
                self.leave("continue", |one| matches!(one, Enclosure::Loop(_)))
            }
            Statement::Return(value) => self.give_back(value.as_ref()),
            Statement::Throw(value) => {
                let value = self.code(value);
                self.line(&format!("throw {value};"));
            }
            Statement::Try { body, catches, finally: None } => self.try_catch(body, catches),
            Statement::Try { body, catches, finally: Some(last) } => {
                self.try_finally(body, catches, last)
            }
            Statement::Broken(site) => self.broken(*site),
        }
    }

    fn broken(&mut self, site: usize) {
        let error = self
            .errors
            .iter()
            .position(|error| error.site == site)
            .map(|index| self.errors.remove(index));
        self.remark(format!(
            "the lines above could not be converted: {}",
            error.as_ref().map_or("", |error| &error.message)
        ));
        let is_passed_over = self.at_top_level || error.is_some_and(|error| error.is_escape());
        self.line(if is_passed_over { "" } else { "throw \"this could not be converted\";" });
    }

    fn declaration(&mut self, variable: &Variable, value: Option<&Expression>) {
        let declared = variable.declared.as_deref();
        let value = value.map_or(blank(declared).into(), |value| self.converted(declared, value));
        let name = Self::variable_name(&variable.name);
        match self.scopes.last_mut() {
            Some(scope) => {
                scope.insert(variable.name.clone(), variable.declared.clone());
                self.line(&format!("let {name} = {value};"));
            }
            None => self.line(&format!("self.{name} = {value};")),
        }
    }

    fn for_each(&mut self, variable: &Variable, collection: &str, body: &'a Statement) {
        self.line(&format!("for {} in {collection} {{", Self::variable_name(&variable.name)));
        self.scopes
            .push([(variable.name.clone(), variable.declared.clone())].into_iter().collect());
        self.within(Enclosure::Loop(&[]), [body]);
        self.scopes.pop();
        self.line("}");
    }

    fn general_loop(
        &mut self,
        start: &'a [Statement],
        condition: Option<&Expression>,
        step: &'a [Statement],
        body: &'a Statement,
        tests_first: bool,
    ) {
        if let Some((counter, range)) = self.as_range(start, condition, step, body) {
            return self.for_each(counter, &range, body);
        }
        start.iter().for_each(|statement| self.statement(statement));
        let condition = condition.map(|condition| self.code(condition));
        self.line(&match (&condition, tests_first) {
            (None, _) => "loop {".into(),
            (Some(condition), true) => format!("while {condition} {{"),
            (Some(_), false) => "do {".into(),
        });
        self.within(Enclosure::Loop(step), [body].into_iter().chain(step));
        self.line(
            &condition
                .filter(|_| !tests_first)
                .map_or("}".into(), |condition| format!("}} while {condition};")),
        );
    }

    /// `for (int i = a; i < b; i++)`, if the body can change neither `i` nor `b`.
    fn as_range(
        &mut self,
        start: &'a [Statement],
        condition: Option<&Expression>,
        step: &[Statement],
        body: &Statement,
    ) -> Option<(&'a Variable, String)> {
        let ([Statement::Declaration(declared)], [Statement::Expression(step)]) = (start, step)
        else {
            return None;
        };
        let ([(counter, Some(first))], Kind::Binary(test @ ("<" | "<="), tested, limit)) =
            (&declared[..], &*condition?.kind)
        else {
            return None;
        };
        let is_counter =
            |one: &Expression| matches!(&*one.kind, Kind::Name(name) if *name == counter.name);
        let is_steady = |one: &Expression| matches!(&*one.kind, Kind::Name(name) if self.local(name).is_some() && !body.assigns(name));
        let is_fixed = match &*limit.kind {
            Kind::Literal(Literal::Int(_)) => true,
            Kind::Field(array, field) => field == "length" && is_steady(array),
            _ => is_steady(limit) && self.type_of(limit) == Some("int"),
        };
        let counts_up =
            matches!(&*step.kind, Kind::Step { target, operator: "+", .. } if is_counter(target));
        (is_fixed
            && counts_up
            && is_counter(tested)
            && counter.declared.as_deref() == Some("int")
            && !body.assigns(&counter.name))
        .then(|| {
            (
                counter,
                format!(
                    "{}..{}{}",
                    self.operand(first),
                    if *test == "<=" { "=" } else { "" },
                    self.operand(limit)
                ),
            )
        })
    }

    fn leave(&mut self, keyword: &str, is_left: fn(&Enclosure) -> bool) {
        let Some(index) = self.enclosures.iter().rposition(is_left) else {
            self.remark(format!("this `{keyword}` was not inside a loop"));
            return self.line("");
        };
        let switch = self
            .enclosures
            .iter()
            .rposition(|one| matches!(one, Enclosure::Switch))
            .filter(|inner| *inner > index);
        self.finish_up_to(switch.unwrap_or(index) + 1);
        match self.enclosures[index] {
            _ if switch.is_some() => return self.line("is_continuing = true;\nbreak;"),
            Enclosure::Loop(step) if keyword == "continue" => self.statements(step),
            _ => {}
        }
        self.line(&format!("{keyword};"));
    }

    /// Writes each `finally` that lies within the first `kept` enclosures.
    fn finish_up_to(&mut self, kept: usize) {
        let all = self.enclosures.clone();
        while self.enclosures.len() > kept {
            if let Some(Enclosure::Finally(last)) = self.enclosures.pop() {
                self.statements(last);
            }
        }
        self.enclosures = all;
    }

    fn give_back(&mut self, value: Option<&Expression>) {
        let mut value = value.map(|value| self.converted(self.result.clone().as_deref(), value));
        if self.enclosures.iter().any(|one| matches!(one, Enclosure::Finally(_))) {
            if let Some(value) = &mut value {
                self.line(&format!(
                    "let returned = {};",
                    std::mem::replace(value, "returned".into())
                ));
            }
            self.finish_up_to(0);
        }
        self.line(&value.map_or("return;".into(), |value| format!("return {value};")));
    }
}
