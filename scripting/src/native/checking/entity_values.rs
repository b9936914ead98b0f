//! Comparing an entity with a string, as in `actor.room == "hall"`. They are never equal.

use ager_engine::definition::ScriptUse;
use ager_engine::language::SlotKind;
use ager_engine::source::{Code, Diagnostic};
use ager_engine::verbs;
use rhai::{ASTFlags, ASTNode, Expr, Position, Stmt};
use rustc_hash::FxHashMap;

use super::linting::Linter;
use super::tree::{as_call, literal};
use super::uses::{LINKS, compared};
use crate::native::{entities, hooks};

/// Properties that hold an array of entities.
const LISTS: [&str; 9] =
    ["areas", "items", "mobiles", "parts", "exits", "worn", "wielded", "enemies", "players"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Entity,
    Entities,
    Blow,
    Unknown,
}

/// What each name holds wherever it is bound in a function, which is known by where its body starts.
type Locals = FxHashMap<(Option<Position>, String), Holds>;

impl Linter<'_> {
    pub fn entities_compared_with_strings(&self) -> Vec<Diagnostic> {
        let (locals, mut warnings) = (self.locals(), Vec::new());
        self.tree.ast.walk(&mut |path: &[ASTNode]| {
            let Some((call, _)) = path.last().and_then(as_call) else { return true };
            let mut pairs: Vec<_> =
                compared(call).into_iter().map(|pair| (pair, Holds::Entity)).collect();
            match (call.name.as_str(), &call.args[..], path) {
                ("contains", [list, wanted], _) => pairs.push(([list, wanted], Holds::Entities)),
                ("contains", [wanted], [.., ASTNode::Expr(Expr::Dot(link, ..)), _]) => {
                    pairs.push(([&link.lhs, wanted], Holds::Entities))
                }
                _ => {}
            }
            let mistaken = pairs.into_iter().find_map(|([one, other], holds)| {
                literal(other).filter(|_| self.holds(one, &locals) == holds)
            });
            warnings.extend(mistaken.map(|(text, position)| {
                let message = format!("an entity is never equal to the string `{text}`");
                let help = format!("compare its `id`, or compare it with `entity({text:?})`");
                self.warning(Code::BadValue, position, message).help(help)
            }));
            true
        });
        warnings
    }

    fn local(&self, name: &str, at: Position) -> (Option<Position>, String) {
        (self.tree.function_at(at).map(|function| function.body.start_position()), name.into())
    }

    fn locals(&self) -> Locals {
        let (none, mut locals) = (Locals::default(), Locals::default());
        let mut bind = |name: &str, at, holds| {
            let known = locals.entry(self.local(name, at)).or_insert(holds);
            if *known != holds {
                *known = Holds::Unknown;
            }
        };
        for function in self.tree.ast.iter_fn_def() {
            let given = self.hook_parameters(&function.name);
            for (index, name) in function.params.iter().enumerate() {
                let holds = given.get(index).copied().unwrap_or(Holds::Unknown);
                bind(name, function.body.start_position(), holds);
            }
        }
        self.tree.ast.walk(&mut |path: &[ASTNode]| {
            match path.last() {
                Some(ASTNode::Stmt(Stmt::Var(bound, ..))) => {
                    bind(&bound.0.name, bound.0.pos, self.holds(&bound.1, &none))
                }
                Some(ASTNode::Stmt(Stmt::For(looped, _))) => {
                    let is_list = self.holds(&looped.2.expr, &none) == Holds::Entities;
                    let element = if is_list { Holds::Entity } else { Holds::Unknown };
                    bind(&looped.0.name, looped.0.pos, element);
                }
                Some(ASTNode::Stmt(Stmt::Assignment(assignment))) => {
                    if let Expr::Variable(variable, _, at) = &assignment.1.lhs {
                        bind(&variable.1, *at, self.holds(&assignment.1.rhs, &none));
                    }
                }
                _ => {}
            }
            true
        });
        locals
    }

    fn hook_parameters(&self, name: &str) -> Vec<Holds> {
        use Holds::{Blow, Entity, Unknown};
        if !self.hooks.contains(name) {
            return Vec::new();
        }
        if let Some((_, verb)) = hooks::phase_and_verb(name, self.verbs) {
            let lines = verbs::slots(self.world.definition(), verb);
            let object = |index: usize| {
                let mut slots = lines.iter().filter_map(|line| line.get(index)).peekable();
                let is_words = |slot: &SlotKind| {
                    matches!(
                        slot,
                        SlotKind::Text | SlotKind::Topic | SlotKind::Number | SlotKind::Money
                    )
                };
                if slots.peek().is_none() || slots.any(is_words) { Unknown } else { Entity }
            };
            return vec![Entity, object(0), object(1)];
        }
        match name {
            "on_simulate" => Vec::new(),
            "on_timer" => vec![Unknown, Entity],
            "before_any" | "after_any" => vec![Entity],
            "on_enter" | "on_leave" => vec![Entity; 3],
            "on_command" | "on_hear" => vec![Entity, Unknown, Entity],
            "before_blow" | "report_blow" | "after_blow" => vec![Blow],
            _ => vec![Entity, Entity],
        }
    }

    fn holds(&self, expression: &Expr, locals: &Locals) -> Holds {
        let is_condition = self.tree.script.usage == ScriptUse::Condition;
        match expression {
            Expr::Variable(variable, _, at) => match variable.1.as_str() {
                "self" | "world" => Holds::Entity,
                "viewer" | "key" if is_condition => Holds::Entity,
                name => locals.get(&self.local(name, *at)).copied().unwrap_or(Holds::Unknown),
            },
            Expr::FnCall(call, _)
                if entities::takes_an_id(&call.name)
                    && !self.survey.written.contains_key(call.name.as_str()) =>
            {
                Holds::Entity
            }
            Expr::Dot(link, ..) => self.member(self.holds(&link.lhs, locals), &link.rhs),
            Expr::Property(..) => self.member(Holds::Unknown, expression),
            _ => Holds::Unknown,
        }
    }

    /// What the rest of a chain gives.
    fn member(&self, owner: Holds, rest: &Expr) -> Holds {
        match rest {
            Expr::Dot(link, ..) => self.member(self.member(owner, &link.lhs), &link.rhs),
            Expr::Index(link, flags, _) if self.member(owner, &link.lhs) == Holds::Entities => {
                match &link.rhs {
                    _ if flags.contains(ASTFlags::BREAK) => Holds::Entity,
                    Expr::Dot(next, ..) => self.member(Holds::Entity, &next.rhs),
                    _ => Holds::Unknown,
                }
            }
            Expr::Property(names, _) => {
                let (name, survey) = (names.2.as_str(), self.survey);
                let may_be_the_authors = survey.declared.contains(name)
                    || survey.made.known.contains(name)
                    || owner == Holds::Unknown && survey.fields.contains(name);
                match name {
                    "attacker" | "victim" | "weapon" if owner == Holds::Blow => Holds::Entity,
                    _ if may_be_the_authors => Holds::Unknown,
                    _ if LINKS.contains(&name) => Holds::Entity,
                    _ if LISTS.contains(&name) => Holds::Entities,
                    _ => Holds::Unknown,
                }
            }
            _ => Holds::Unknown,
        }
    }
}
