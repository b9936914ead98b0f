//! Java's `switch`, whose cases fall through where Rhai's do not.

use super::Printer;
use super::statements::Enclosure;
use crate::beanshell::syntax::{Expression, ExpressionKind as Kind, Statement};

type Case = (Option<Expression>, Vec<Statement>);

impl<'a> Printer<'a> {
    /// A chain of tests if each case stands alone; otherwise a loop of one pass, which can fall through.
    pub(super) fn switch(&mut self, subject: &Expression, cases: &'a [Case]) {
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
