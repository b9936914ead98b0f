//! Java's `try`. Rhai's has one untyped `catch`, and no `finally`.

use super::Printer;
use super::statements::Enclosure;
use crate::beanshell::quoted;
use crate::beanshell::syntax::{Statement, Variable};

/// Each way out of a `finally` repeats it, so their nesting must be bounded.
const MAX_FINALLIES: usize = 3;

impl<'a> Printer<'a> {
    pub(super) fn try_catch(
        &mut self,
        body: &'a [Statement],
        catches: &'a [(Variable, Vec<Statement>)],
    ) {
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

    pub(super) fn try_finally(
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
