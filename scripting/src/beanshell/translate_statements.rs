//! Translating statements.

use std::slice;

use super::SyntaxError;
use super::syntax::{Expression, Statement, Variable};
use super::terms::Operation;
use super::translate_expressions::Code;
use super::translator::{Enclosure, Translator, quoted};

const RETURNING: i64 = 0;
const BREAKING: i64 = 1;
const CONTINUING: i64 = 2;

impl Translator {
    pub(super) fn block(&mut self, statements: &[Statement]) -> String {
        self.scoped(|translator| {
            statements.iter().map(|statement| translator.statement(statement)).collect()
        })
    }

    fn scoped(&mut self, translate: impl FnOnce(&mut Self) -> String) -> String {
        self.scopes.push(Default::default());
        let code = translate(self);
        self.scopes.pop();
        code
    }

    fn within(
        &mut self,
        enclosure: Enclosure,
        translate: impl FnOnce(&mut Self) -> String,
    ) -> String {
        self.enclosures.push(enclosure);
        let code = self.scoped(translate);
        self.enclosures.pop();
        code
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> String {
        match statement {
            Statement::Expression(expression) => format!("{};\n", self.expression(expression)),
            Statement::Declaration(variables) => variables
                .iter()
                .map(|(variable, value)| self.declaration(variable, value.as_ref()))
                .collect(),
            Statement::Block(statements) => self.block(statements),
            Statement::If { arms, otherwise } => {
                let arms = arms.iter().map(|(condition, body)| {
                    format!("if {} {{\n{}}}", self.condition(condition), self.body(body))
                });
                let arms = arms.collect::<Vec<_>>().join(" else ");
                let otherwise =
                    otherwise.as_ref().map(|body| format!(" else {{\n{}}}", self.body(body)));
                format!("{arms}{};\n", otherwise.unwrap_or_default())
            }
            Statement::Loop { start, condition, step, body, tests_first } => {
                self.scoped(|translator| {
                    let start: String =
                        start.iter().map(|statement| translator.statement(statement)).collect();
                    start
                        + translator
                            .general_loop(condition.as_ref(), step, body, *tests_first)
                            .as_str()
                })
            }
            Statement::ForEach { variable, collection, body } => {
                let elements =
                    format!("elements({}, {})", collection.site, self.expression(collection));
                let body = self.within(Enclosure::Loop, |translator| {
                    let storing = translator.initialise(
                        collection.site,
                        variable,
                        Code::Value("each".into()),
                    );
                    storing + translator.statement(body).as_str()
                });
                format!("for each in {elements} {{\n{body}}};\n")
            }
            Statement::Switch { subject, cases } => self.switch(subject, cases),
            Statement::Break(site) => self.way_out().unwrap_or_else(|| self.stray(*site, "break")),
            Statement::Continue(site) => {
                self.next_pass().unwrap_or_else(|| self.stray(*site, "continue"))
            }
            Statement::Return(value) => {
                let value = value.as_ref().map_or("()".into(), |value| self.expression(value));
                self.returning(&value)
            }
            Statement::Throw(value) => {
                format!("raise({}, {});\n", value.site, self.expression(value))
            }
            Statement::Try { body, catches, finally: None } => self.try_catch(body, catches),
            Statement::Try { body, catches, finally: Some(last) } => {
                self.try_finally(body, catches, last)
            }
            Statement::Comment(_) => String::new(),
            Statement::Broken(site) => format!("broken({site});\n"),
        }
    }

    /// Statements that are `is_straight`, as one tree.
    pub(super) fn straight(&mut self, statements: &[Statement]) -> Code {
        let each = statements.iter().map(|statement| match statement {
            Statement::Expression(expression) => self.code(expression),
            Statement::If { arms, otherwise } => {
                let mut operands = Vec::new();
                for (condition, body) in arms {
                    operands.extend([self.test(condition), self.straight(slice::from_ref(body))]);
                }
                operands.push(self.straight(otherwise.as_deref().map_or(&[], slice::from_ref)));
                Code::Tree(0, Operation::Choice, operands)
            }
            Statement::Block(inner) => self.straight(inner),
            _ => self.straight(&[]),
        });
        Code::Tree(0, Operation::Sequence, each.collect())
    }

    fn body(&mut self, statement: &Statement) -> String {
        self.block(slice::from_ref(statement))
    }

    fn declaration(&mut self, variable: &Variable, initial: Option<&Expression>) -> String {
        let Some(initial) = initial else {
            let blank = format!("blank({})", quoted(variable.declared.as_deref().unwrap_or("")));
            let storage = self.declare(variable);
            return self.write(0, &storage, Code::Value(blank)) + ";\n";
        };
        let code = self.code(initial);
        self.initialise(initial.site, variable, code)
    }

    fn initialise(&mut self, site: usize, variable: &Variable, value: Code) -> String {
        let value = self.converted(site, variable.declared.as_ref(), value);
        let storage = self.declare(variable);
        self.write(site, &storage, value) + ";\n"
    }

    /// The step and the test come at the top of each pass, so that `continue` runs them.
    fn general_loop(
        &mut self,
        condition: Option<&Expression>,
        step: &[Statement],
        body: &Statement,
        tests_first: bool,
    ) -> String {
        let again = self.temporary();
        let test = condition
            .map(|condition| format!("if !{} {{ break; }};\n", self.condition(condition)))
            .unwrap_or_default();
        let step = self.block(step);
        let body = self.within(Enclosure::Loop, |translator| translator.statement(body));
        let head = if tests_first {
            format!("if {again} {{\n{step}}};\n{test}")
        } else {
            format!("if {again} {{\n{test}}};\n")
        };
        format!("{again} = false;\nloop {{\n{head}{again} = true;\n{body}}};\n")
    }

    /// A loop of one pass, in which each case runs if control enters at it or before it.
    fn switch(
        &mut self,
        subject: &Expression,
        cases: &[(Option<Expression>, Vec<Statement>)],
    ) -> String {
        let [value, entry, continuing] = [(); 3].map(|()| self.temporary());
        let mut code =
            format!("{value} = {};\n{continuing} = false;\n{entry} = ", self.expression(subject));
        for (index, label) in cases
            .iter()
            .enumerate()
            .filter_map(|(index, (label, _))| Some((index, label.as_ref()?)))
        {
            let operands = vec![Code::Value(value.clone()), self.code(label)];
            let test = self.applied(label.site, Operation::Binary("=="), operands);
            code += &format!("if {} {{ {index} }} else ", self.rhai(test));
        }
        let default = cases.iter().position(|(label, _)| label.is_none()).unwrap_or(cases.len());
        let arms = self.within(Enclosure::Switch(continuing.clone()), |translator| {
            let arms = cases.iter().enumerate().map(|(index, (_, body))| {
                let body: String =
                    body.iter().map(|statement| translator.statement(statement)).collect();
                format!("if {entry} <= {index} {{\n{body}}};\n")
            });
            arms.collect()
        });
        code += &format!("{{ {default} }};\nloop {{\n{arms}break;\n}};\n");
        code.extend(self.next_pass().map(|onward| format!("if {continuing} {{ {onward} }};\n")));
        code
    }

    /// The code for `continue`; `None` outside any loop.
    fn next_pass(&self) -> Option<String> {
        self.enclosures.iter().find(|enclosure| matches!(enclosure, Enclosure::Loop))?;
        Some(match self.enclosures.last()? {
            Enclosure::Loop => "continue;\n".into(),
            Enclosure::Switch(continuing) => format!("{continuing} = true; break;\n"),
            Enclosure::Finally => format!("throw leaving({CONTINUING}, ());\n"),
        })
    }

    /// The code for `break`; `None` outside any loop or switch.
    fn way_out(&self) -> Option<String> {
        self.enclosures.iter().find(|enclosure| !matches!(enclosure, Enclosure::Finally))?;
        let is_guarded = matches!(self.enclosures.last()?, Enclosure::Finally);
        Some(if is_guarded {
            format!("throw leaving({BREAKING}, ());\n")
        } else {
            "break;\n".into()
        })
    }

    fn returning(&self, value: &str) -> String {
        let is_guarded =
            self.enclosures.iter().any(|enclosure| matches!(enclosure, Enclosure::Finally));
        if is_guarded {
            format!("throw leaving({RETURNING}, {value});\n")
        } else {
            format!("return {value};\n")
        }
    }

    /// Whatever leaves the body is caught and held while the last block runs, and then goes on its way.
    fn try_finally(
        &mut self,
        body: &[Statement],
        catches: &[(Variable, Vec<Statement>)],
        last: &[Statement],
    ) -> String {
        let [held, is_held] = [(); 2].map(|()| self.temporary());
        let guarded =
            self.within(Enclosure::Finally, |translator| translator.try_catch(body, catches));
        let ways = [
            (BREAKING, self.way_out()),
            (CONTINUING, self.next_pass()),
            (RETURNING, Some(self.returning(&format!("carried({held})")))),
        ];
        let onward: String = ways
            .into_iter()
            .filter_map(|(how, code)| {
                Some(format!("if is_leaving({held}, {how}) {{ {} }};\n", code?))
            })
            .collect();
        format!(
            "{is_held} = false;\ntry {{\n{guarded}}} catch (thrown) {{ {held} = thrown; {is_held} = true; }};\n{}if {is_held} {{\n{onward}throw {held};\n}};\n",
            self.block(last)
        )
    }

    fn try_catch(&mut self, body: &[Statement], catches: &[(Variable, Vec<Statement>)]) -> String {
        let mut code = format!("try {{\n{}}} catch (thrown) {{\n", self.block(body));
        for (variable, handler) in catches {
            let class = quoted(variable.declared.as_deref().unwrap_or("Throwable"));
            let handler = self.scoped(|translator| {
                let storage = translator.declare(variable);
                let storing = translator.write(0, &storage, Code::Value("caught(thrown)".into()));
                format!("{storing};\n{}", translator.block(handler))
            });
            code += &format!("if catches(thrown, {class}) {{\n{handler}}} else ");
        }
        code + "{ throw thrown; }\n};\n"
    }

    fn stray(&mut self, site: usize, keyword: &str) -> String {
        self.output
            .errors
            .push(SyntaxError { site, message: format!("this `{keyword}` is not inside a loop") });
        self.statement(&Statement::Broken(site))
    }
}
