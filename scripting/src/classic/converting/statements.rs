//! Statements, in Rhai's nearest form.

use super::Printer;
use super::expressions::blank;
use crate::beanshell::quoted;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind, Literal, Statement, Variable};

/// Each way out of a `finally` repeats it, so their nesting must be bounded.
const MAX_FINALLIES: usize = 3;

type Case = (Option<Expression>, Vec<Statement>);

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
    fn inside(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        self.depth += 1;
        self.statements(statements);
        self.depth -= 1;
    }

    fn within(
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

    /// A chain of tests if each case stands alone; otherwise a loop of one pass, which can fall through.
    fn switch(&mut self, subject: &Expression, cases: &'a [Case]) {
        let mut subject_name = self.code(subject);
        if !matches!(*subject.kind, Kind::Name(_)) {
            self.line(&format!(
                "let subject = {};",
                std::mem::replace(&mut subject_name, "subject".into())
            ));
        }
        let tests: Vec<_> = cases
            .iter()
            .map(|(label, _)| {
                label.as_ref().map(|label| format!("{subject_name} == {}", self.operand(label)))
            })
            .collect();
        let groups: Vec<_> = cases.split_inclusive(|(_, body)| !body.is_empty()).collect();
        let bodies = groups.iter().enumerate().map(|(index, group)| {
            let is_last = index + 1 == groups.len();
            standalone(&group.last()?.1, is_last)
                .filter(|_| is_last || group.iter().all(|case| case.0.is_some()))
        });
        let Some(bodies) = bodies.collect::<Option<Vec<_>>>().filter(|bodies| !bodies.is_empty())
        else {
            return self.falling_switch(&tests, cases);
        };
        let mut tests = tests.into_iter();
        for (index, (group, body)) in groups.iter().zip(bodies).enumerate() {
            let any: Vec<_> = tests.by_ref().take(group.len()).collect();
            let test = any
                .into_iter()
                .collect::<Option<Vec<_>>>()
                .map(|any| format!("if {} ", any.join(" || ")));
            self.line(&format!(
                "{}{}{{",
                if index > 0 { "} else " } else { "" },
                test.unwrap_or_default()
            ));
            self.inside(body);
        }
        self.line("}");
    }

    fn falling_switch(&mut self, tests: &[Option<String>], cases: &'a [Case]) {
        let entries: String = tests
            .iter()
            .enumerate()
            .filter_map(|(index, test)| Some(format!("if {} {{ {index} }} else ", test.as_ref()?)))
            .collect();
        let continues = cases
            .iter()
            .flat_map(|case| &case.1)
            .any(|statement| statement.jumps(|jump| matches!(jump, Statement::Continue(_))));
        // In a block of its own, so that a switch within it keeps its variables apart.
        self.line("{");
        self.depth += 1;
        self.line(&format!(
            "let first_case = {entries}{{ {} }};",
            tests.iter().position(Option::is_none).unwrap_or(tests.len())
        ));
        self.line(if continues { "let is_continuing = false;\nloop {" } else { "loop {" });
        self.depth += 1;
        for (index, (_, body)) in cases.iter().enumerate().filter(|(_, case)| !case.1.is_empty()) {
            self.line(&format!("if first_case <= {index} {{"));
            self.within(Enclosure::Switch, body);
            self.line("}");
        }
        self.line("break;");
        self.depth -= 1;
        self.line("}");
        if continues {
            if self
                .enclosures
                .iter()
                .rev()
                .take_while(|one| !matches!(one, Enclosure::Loop(_)))
                .any(|one| matches!(one, Enclosure::Switch))
            {
                self.remark(
                    "a `continue` out of two switches leaves only the inner one's loop".into(),
                );
            }
            self.line("if is_continuing {");
            self.inside([&Statement::Continue(0)]);
            self.line("}");
        }
        self.depth -= 1;
        self.line("}");
    }

    fn try_catch(&mut self, body: &'a [Statement], catches: &'a [(Variable, Vec<Statement>)]) {
        let Some((first, _)) = catches.first() else { return self.statements(body) };
        let name = Self::variable_name(&first.name);
        self.line("try {");
        self.inside(body);
        self.line(&format!("}} catch ({name}) {{"));
        self.depth += 1;
        for (index, (variable, handler)) in catches.iter().enumerate() {
            let class = quoted(variable.declared.as_deref().unwrap_or("Throwable"));
            self.line(&format!(
                "{}if is_a({name}, {class}) {{",
                if index > 0 { "} else " } else { "" }
            ));
            if variable.name != first.name {
                self.line(&format!("    let {} = {name};", Self::variable_name(&variable.name)));
            }
            self.scopes.push([(variable.name.clone(), None)].into_iter().collect());
            self.inside(handler);
            self.scopes.pop();
        }
        self.line("} else {\n    throw;\n}");
        self.depth -= 1;
        self.line("}");
    }

    fn try_finally(
        &mut self,
        body: &'a [Statement],
        catches: &'a [(Variable, Vec<Statement>)],
        last: &'a [Statement],
    ) {
        let is_nested = last.iter().any(|statement| {
            statement.any(&|inner| matches!(inner, Statement::Try { finally: Some(_), .. }))
        });
        if is_nested
            || self.enclosures.iter().filter(|one| matches!(one, Enclosure::Finally(_))).count()
                >= MAX_FINALLIES
        {
            self.remark("this had a `finally`, which now runs only if nothing leaves early".into());
            self.try_catch(body, catches);
            return self.statements(last);
        }
        self.line("try {");
        self.enclosures.push(Enclosure::Finally(last));
        self.depth += 1;
        self.try_catch(body, catches);
        self.depth -= 1;
        self.enclosures.pop();
        self.line("} catch {");
        self.inside(last);
        self.line("    throw;\n}");
        self.statements(last);
    }
}

/// A case's statements without the `break` that ends them. `None` if it falls through, or breaks midway.
fn standalone(body: &[Statement], is_last: bool) -> Option<Vec<&Statement>> {
    let mut flat: Vec<_> = match body {
        [Statement::Block(inner), rest @ ..] => inner.iter().chain(rest).collect(),
        _ => body.iter().collect(),
    };
    let end = flat.iter().rposition(|statement| !matches!(statement, Statement::Comment(_)));
    match end.map(|end| (end, flat[end])) {
        Some((end, Statement::Break(_))) => _ = flat.remove(end),
        Some((_, Statement::Return(_) | Statement::Continue(_) | Statement::Throw(_))) => {}
        _ if is_last => {}
        _ => return None,
    }
    (!flat.iter().any(|statement| statement.jumps(|jump| matches!(jump, Statement::Break(_)))))
        .then_some(flat)
}
