//! A script's functions. Rhai's have no types, so where AGE chose by type, a test does.

use super::Printer;
use crate::beanshell::syntax::{Function, Statement, Unit, Variable};
use crate::classic::plain;

/// The beginnings of the names of hooks that are offered entities of any kind.
const CHOOSY_HOOKS: [&str; 14] = [
    "parseCommand",
    "preprocess",
    "update",
    "cast",
    "fail",
    "fade",
    "prepare",
    "before",
    "after",
    "on",
    "info",
    "getDescription",
    "message",
    "showInventory",
];
/// Those whose result is used. Rhai would return the value of their last statement.
const ANSWERING_HOOKS: [&str; 4] =
    ["parseCommand", "preprocessCommand", "getDescription", "getMessage"];

impl<'a> Printer<'a> {
    pub(super) fn script(&mut self, unit: &'a Unit) {
        // First, since it declares what the functions use; but it is written where it stood.
        self.top_level(unit);
        let mut top_level = Some(std::mem::take(&mut self.lines));
        self.at_top_level = false;
        for function in &unit.functions {
            if let Some(lines) = top_level.take_if(|_| unit.first_statement < Some(function.site)) {
                self.lines.extend(lines);
            }
            let is_alike = |other: &&Function| {
                other.name == function.name && other.parameters.len() == function.parameters.len()
            };
            let overloads: Vec<_> = unit.functions.iter().filter(is_alike).collect();
            let place = overloads.iter().position(|other| other.site == function.site).unwrap_or(0);
            function.comments.iter().for_each(|comment| self.comment(comment));
            match overloads.len() {
                1 => self.function(function, &self.function_name(&function.name), true),
                _ => self.function(function, &self.variant(function, place), false),
            }
            if overloads.len() > 1 && place + 1 == overloads.len() {
                self.chooser(&overloads);
            }
        }
        self.lines.extend(top_level.into_iter().flatten());
        unit.last_comments.iter().for_each(|comment| self.comment(comment));
    }

    fn top_level(&mut self, unit: &'a Unit) {
        let heading = unit
            .statements
            .iter()
            .take_while(|statement| matches!(statement, Statement::Comment(_)))
            .count();
        unit.statements[..heading].iter().for_each(|comment| self.statement(comment));
        if heading < unit.statements.len() {
            self.line(&format!("fn {}() {{", plain::TOP_LEVEL));
            self.depth += 1;
            unit.statements[heading..].iter().for_each(|statement| self.statement(statement));
            self.depth -= 1;
            self.line("}");
            self.line("");
        }
    }

    fn variant(&self, function: &Function, place: usize) -> String {
        format!("{}_{}", plain::meant(&self.function_name(&function.name)), place + 1)
    }

    fn function(&mut self, function: &'a Function, name: &str, is_guarded: bool) {
        self.line(&format!("fn {name}({}) {{", parameter_list(function)));
        self.depth += 1;
        self.scopes = vec![
            function
                .parameters
                .iter()
                .map(|one| (one.name.clone(), one.declared.clone()))
                .collect(),
        ];
        self.result = function.result.clone();
        for (index, parameter @ Variable { declared, .. }) in function.parameters.iter().enumerate()
        {
            let name = Self::variable_name(&parameter.name);
            match declared.as_deref() {
                Some("double" | "float") => self.line(&format!("{name} = double({name});")),
                Some(class) if is_guarded && self.narrows(function, index, class) => {
                    self.line(&format!("if !fits({name}, \"{class}\") {{ return; }}"))
                }
                _ => {}
            }
        }
        let start = self.lines.len();
        self.statements(&function.body);
        let is_answering = ANSWERING_HOOKS.iter().any(|hook| function.name.ends_with(hook))
            && (function.name != "parseCommand"
                || self.is_the_worlds
                || self.usage != super::ScriptUse::Hooks
                || function.parameters.len() == 2);
        if is_answering && !self.lines.last().is_some_and(|last| last.starts_with("    return")) {
            self.line("return;");
        }
        let hoisted = self.undeclared.drain(..).map(|name| format!("    let {name};"));
        self.lines.splice(start..start, hoisted);
        self.depth -= 1;
        self.line("}");
        self.line("");
    }

    /// Whether a hook is offered more at this place than its author's type let in.
    fn narrows(&self, function: &Function, index: usize, class: &str) -> bool {
        let name = function.name.as_str();
        let takes_anything = name.starts_with("parseCommand") && index > 2
            || ["cast", "fail", "prepare", "beforeCast", "afterCast", "beforeFail", "afterFail"]
                .contains(&name)
                && index == 1
            || name == "fade"
            || name == "getDescription"
            || name == "update" && self.is_the_worlds;
        CHOOSY_HOOKS.iter().any(|start| name.starts_with(start))
            && (["Player", "Weapon", "Wearable"].contains(&class)
                || takes_anything && ["Item", "Mobile", "Room", "World"].contains(&class))
    }

    /// The most particular goes first and, of two alike, the later.
    fn chooser(&mut self, overloads: &[&Function]) {
        let arguments = parameter_list(overloads[0]);
        let mut order: Vec<_> = overloads.iter().enumerate().collect();
        order.sort_by_key(|(place, function)| {
            std::cmp::Reverse((
                function.parameters.iter().map(particularity).sum::<usize>(),
                *place,
            ))
        });
        self.line(&format!("fn {}({arguments}) {{", self.function_name(&overloads[0].name)));
        for (place, function) in order {
            let tests = overloads[0].parameters.iter().zip(&function.parameters).filter_map(
                |(argument, parameter)| {
                    Some(format!(
                        "fits({}, \"{}\")",
                        Self::variable_name(&argument.name),
                        parameter.declared.as_ref()?
                    ))
                },
            );
            let tests =
                tests.reduce(|all, test| format!("{all} && {test}")).unwrap_or("true".into());
            self.line(&format!(
                "    if {tests} {{\n        return {}({arguments});\n    }}",
                self.variant(function, place)
            ));
        }
        self.line("}");
        self.line("");
    }
}

fn parameter_list(function: &Function) -> String {
    function
        .parameters
        .iter()
        .map(|parameter| Printer::variable_name(&parameter.name))
        .collect::<Vec<_>>()
        .join(", ")
}

fn particularity(parameter: &Variable) -> usize {
    match parameter.declared.as_deref() {
        None | Some("Object") => 0,
        Some("Entity" | "double" | "float") => 1,
        Some("Mobile" | "Item" | "long") => 2,
        Some(_) => 3,
    }
}
