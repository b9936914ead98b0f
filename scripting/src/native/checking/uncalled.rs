//! Functions that never run: helpers that nothing calls, and hooks on things that never get them.

use ager_engine::definition::Protocol;
use ager_engine::language::SlotKind;
use ager_engine::source::{Code, Diagnostic, Span};
use ager_engine::{EntityId, Kind, verbs};

use super::linting::Linter;
use crate::is_classic_hook;
use crate::native::{hooks, scripts};

pub fn classic_hook(span: Span, name: &str) -> Diagnostic {
    let message = format!("`{name}` is one of AGE's hooks, and never runs in a native script");
    Diagnostic::warning(span, message)
        .code(Code::MisplacedHook)
        .help("rewrite it as a native hook, or keep it in a script that has AGE's hooks")
}

impl Linter<'_> {
    pub fn uncalled_functions(&self) -> Vec<Diagnostic> {
        if !self.are_all_sound() {
            return Vec::new();
        }
        let mut names: Vec<_> = self.tree.functions.iter().map(|one| one.name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let verbs = &self.world.definition().verbs;
        let is_a_verbs = |name| verbs.iter().any(|verb| verb.calls.as_deref() == Some(name));
        names.retain(|name| !self.survey.referred.known.contains(*name) && !is_a_verbs(*name));
        let warnings = names.into_iter().filter_map(|name| {
            let span = self.tree.script.source.span(self.tree.compiled.functions[name].offset);
            match self.hooks.contains(name) {
                true => self.misplaced_hook(span, name),
                false => self.unused_helper(span, name),
            }
        });
        warnings.collect()
    }

    /// One that is only named like a hook is reported at every load.
    fn unused_helper(&self, span: Span, name: &str) -> Option<Diagnostic> {
        if hooks::looks_like_one(name) || name.starts_with('_') {
            return None;
        }
        // Some of AGE's are ordinary words, such as `update`.
        let is_imported = self.world.definition().about.protocol != Protocol::Native;
        if is_classic_hook(name) && (is_imported || name.contains(char::is_uppercase)) {
            return Some(classic_hook(span, name));
        }
        (!self.survey.referred.is_open).then(|| {
            Diagnostic::warning(span, format!("`{name}` is not a hook, and nothing calls it"))
                .code(Code::UnusedFunction)
                .help("call it or remove it; a name that begins with `_` is not reported")
                .instead(self.nearest(name, self.hooks.iter().map(String::as_str)))
        })
    }

    fn misplaced_hook(&self, span: Span, name: &str) -> Option<Diagnostic> {
        let warning = |message| Diagnostic::warning(span, message).code(Code::MisplacedHook);
        if let Some((phase, verb)) = hooks::phase_and_verb(name, self.verbs)
            && let Some(other) = verbs::stands_for(self.world.definition(), verb)
            && !self.is_taken_over(verb)
        {
            let message = format!("`{name}` does not run, since `{verb}` is done as `{other}`");
            return Some(warning(message).help(format!("use `{phase}_{other}`")));
        }
        let owners = self.survey.owners.get(&self.tree.id)?;
        let globals = &self.world.definition().globals;
        let as_heard = |one: &EntityId| if globals.contains(one) { EntityId::WORLD } else { *one };
        let owners = &owners.iter().map(as_heard).collect::<Vec<_>>();
        let has_setting = owners.iter().any(|owner| self.world.entity(*owner).abilities.setting);
        let hearers = match hooks::phase_and_verb(name, self.verbs) {
            Some(("do", verb)) if verbs::signatures(verb).is_some() => {
                let message = format!("`{name}` never runs, since `{verb}` is a core verb");
                let help = format!("to replace what it does, call `end()` in `before_{verb}`");
                return Some(warning(message).help(help));
            }
            Some(("before" | "report" | "after", _)) if has_setting => return None,
            None if has_setting && matches!(name, "on_enter" | "on_leave") => return None,
            None if matches!(name, "on_begin" | "on_end") => {
                let is_scene = |owner: &EntityId| self.world.definition().scene(*owner).is_some();
                (!owners.iter().any(is_scene)).then_some("scenes")?
            }
            None if matches!(name, "each_turn" | "before_any" | "after_any") => {
                let is_nowhere = |owner: &EntityId| self.world.kind(*owner) == Kind::Abstract;
                (!has_setting && owners.iter().all(is_nowhere))
                    .then_some("the world, scenes, areas, rooms and the things in them")?
            }
            Some((_, verb)) => self.unless_verb_reaches(owners, verb)?,
            None => self.unless_event_reaches(owners, name)?,
        };
        let message = format!("`{name}` never runs on {}", self.called(owners[0]));
        Some(warning(message).help(format!("it runs on {hearers}")))
    }

    fn is_taken_over(&self, verb: &str) -> bool {
        let hook = format!("do_{verb}");
        scripts(self.world.definition()).any(|(_, script)| script.source.text.contains(&hook))
    }

    /// Who gets the verb's hooks, if none of these does.
    fn unless_verb_reaches(&self, owners: &[EntityId], verb: &str) -> Option<&'static str> {
        let lines = verbs::slots(self.world.definition(), verb);
        let fits = |kind, slot: &SlotKind| match slot {
            SlotKind::Exit => kind == Kind::Exit,
            SlotKind::Spell => kind == Kind::Spell,
            SlotKind::Number if verb == "choose" => kind == Kind::Detail,
            SlotKind::Place | SlotKind::Number | SlotKind::Money | SlotKind::Text => false,
            _ => kind != Kind::Abstract,
        };
        let is_reached = owners.iter().map(|owner| self.world.kind(*owner)).any(|kind| {
            matches!(kind, Kind::World | Kind::Room | Kind::Mobile)
                || lines.iter().flatten().any(|slot| fits(kind, slot))
        });
        // With `act`, a script can give a verb any object.
        let is_in_doubt = lines.is_empty() || self.survey.literals.contains(verb);
        (!is_reached && !is_in_doubt).then_some(match lines.iter().flatten().next() {
            None => "the world, the room and the actor, since the verb has no object",
            Some(SlotKind::Exit) => "the world, the room, the actor and the exit",
            Some(_) => "the world, the room, the actor and the verb's objects",
        })
    }

    /// Who gets the hook, if none of these does.
    fn unless_event_reaches(&self, owners: &[EntityId], name: &str) -> Option<&'static str> {
        use Kind::{Abstract, Item, Mobile, Room, Spell, World};
        let (kinds, hearers): (&[Kind], _) = match name {
            "on_join" | "on_return" => (&[World, Mobile], "the world and the player"),
            "on_command" | "on_enter" | "on_leave" => {
                (&[World, Room, Mobile], "the world, rooms and creatures")
            }
            "on_hear" | "on_schedule" | "choose_move" => (&[Mobile], "creatures"),
            "on_reset" => (&[World, Abstract, Room], "the world, areas and rooms"),
            "before_die" | "after_die" => (&[World, Mobile], "the world and creatures"),
            "before_blow" | "report_blow" | "after_blow" => {
                (&[World, Room, Mobile, Item], "the world, rooms, creatures and weapons")
            }
            "on_prepare" | "before_effects" | "after_effects" => (&[Spell], "spells"),
            "on_cast" | "on_fail" | "on_fade" => (&[Spell, Abstract], "spells and their effects"),
            _ => return None,
        };
        let definition = self.world.definition();
        let is_reached = |owner: &EntityId| match self.world.kind(*owner) {
            kind if !kinds.contains(&kind) => false,
            Item => self.world.entity(*owner).weapon.is_some(),
            // AGE's scripts can give a player any body.
            Mobile if name == "on_join" && definition.about.protocol == Protocol::Native => {
                definition.players.contains(owner) || definition.template == Some(*owner)
            }
            _ => true,
        };
        (!owners.iter().any(is_reached)).then_some(hearers)
    }
}
