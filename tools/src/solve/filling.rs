//! One verb's grammar, filled from what is in scope with whatever could come to something.

use std::rc::Rc;

use ager_engine::action::{Declaration, Intent, Trait};
use ager_engine::definition::{Protocol, RESPONSES};
use ager_engine::parser::Phrasing;
use ager_engine::world::Role;
use ager_engine::{EntityId, Few, Kind, Value, World, keys, verbs};

use super::candidates::{Candidate, Dependence};
use super::graph::Effort;
use super::reads::Reads;
use super::scene::{Filling, Scene};

pub struct Filler<'a> {
    scene: &'a Scene<'a>,
    world: &'a World,
    phrasing: &'a Phrasing,
    verb: &'a str,
    declared: &'static Declaration,
    effort: Effort,
    focus: Option<&'a [EntityId]>,
    /// Those with a hook or an answer for the verb.
    hearers: &'a [EntityId],
    /// What the scripts read that hear it whatever its objects.
    overhearing: Vec<Rc<Reads>>,
    /// It is one of the world's verbs.
    is_own: bool,
    is_for_seats: bool,
}

impl<'a> Filler<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        (phrasing, hearers): (&'a Phrasing, &'a [EntityId]),
        effort: Effort,
        focus: Option<&'a [EntityId]>,
    ) -> Self {
        let (world, verb, analysis) = (scene.world, phrasing.verb.as_str(), &scene.table.analysis);
        let (definition, declared) = (world.definition(), verbs::declaration(verb));
        let mut overhearing = Vec::new();
        // A topic's answer to these shows in no object of the command.
        let is_told = verb == "tell" || RESPONSES.contains(&verb);
        let ears = (verb == "say").then(|| scene.owners().filter(|owner| listens(scene, *owner)));
        let near = hearers.iter().copied().filter(|owner| is_told || scene.around.contains(owner));
        for owner in near.chain(ears.into_iter().flatten()) {
            let is_wide = owner == EntityId::WORLD || definition.globals.contains(&owner);
            overhearing.push(analysis.reads(world, owner, is_wide.then_some(verb)));
        }
        let own =
            definition.verbs.iter().find(|own| own.id == verb).filter(|_| !declared.is_core());
        if own.is_some_and(|own| own.calls.is_some()) {
            overhearing.push(analysis.reads(world, EntityId::WORLD, None));
        }
        // The other ways in differ only in the posture that they give.
        let is_for_seats = declared.has(Trait::ChangesSeat)
            && definition.has_places
            && (matches!(verb, "enter" | "get_off") || analysis.mentions("posture"));
        let is_own = own.is_some();
        Self {
            scene,
            world,
            phrasing,
            verb,
            declared,
            effort,
            focus,
            hearers,
            overhearing,
            is_own,
            is_for_seats,
        }
    }

    pub fn fill(&self, all: &mut Vec<Candidate>) {
        let has_work = self.declared.keys_worked_on().next().is_some()
            && self.scene.things.iter().any(|thing| self.is_worked_on(thing.0));
        let is_heard = !self.overhearing.is_empty() || !self.hearers.is_empty();
        if !self.works_alone() && !has_work && !is_heard && !self.is_own {
            return;
        }
        let slots = self.phrasing.slots.iter();
        let choices: Vec<_> = slots.map(|slot| self.scene.fillings(*slot, self.verb)).collect();
        match &choices[..] {
            [firsts] => all.extend(firsts.iter().filter_map(|first| self.candidate(&[first]))),
            [firsts, seconds] => {
                for first in firsts {
                    all.extend(
                        seconds.iter().filter_map(|second| self.candidate(&[first, second])),
                    );
                }
            }
            _ => all.extend(self.candidate(&[])),
        }
    }

    fn works_alone(&self) -> bool {
        self.declared.has(Trait::WorksAlone) || self.is_for_seats
    }

    fn is_worked_on(&self, thing: EntityId) -> bool {
        self.declared.keys_worked_on().any(|key| self.world.is_set(thing, key))
    }

    /// Pouring onto anything but a vessel is only a longer way to empty one.
    fn has_work(&self, objects: &[EntityId]) -> bool {
        let keys = [keys::untyped::CAPACITY, keys::untyped::SOURCE, keys::untyped::IS_LIQUID];
        let is_wet = |thing: &EntityId| keys.iter().any(|key| self.world.is_set(*thing, *key));
        let pours = self.declared.keys_worked_on().any(|key| keys.contains(&key));
        objects.iter().any(|thing| self.is_worked_on(*thing))
            && (!pours || objects.iter().all(is_wet))
    }

    /// Tying two things together is tying a rope to each in turn.
    fn is_two_knots(&self, objects: &[EntityId]) -> bool {
        let is_rope = |thing: EntityId| self.world.flag(thing, keys::ROPE);
        matches!(*objects, [one, other] if !is_rope(one) && !is_rope(other))
            && self.scene.things.iter().any(|thing| is_rope(thing.0))
    }

    fn candidate(&self, fillings: &[&Filling]) -> Option<Candidate> {
        let (scene, world, verb) = (self.scene, self.world, self.verb);
        let objects: Few<_> = fillings.iter().filter_map(|one| one.0.entity()).collect();
        let is_in_focus = |focus: &[EntityId]| {
            fillings.is_empty() || objects.iter().any(|thing| focus.contains(thing))
        };
        if matches!(objects[..], [one, other] if !scene.is_pair(one, other))
            || !self.focus.is_none_or(is_in_focus)
        {
            return None;
        }
        let is_expected = verb == "go" || objects.iter().any(|thing| self.hearers.contains(thing));
        let is_overheard = !self.overhearing.is_empty();
        let is_aimless = (self.declared.has(Trait::Aimless)
            || self.is_for_seats
            || matches!(verb, "tie" | "untie"))
            && !self.is_hinted(&objects);
        let is_detour =
            is_aimless || verb == "take" && objects.iter().all(|one| self.is_junk(*one));
        let is_suggested = is_expected || is_overheard && self.is_suggested(&objects);
        let is_surely_detour = is_detour && !is_expected && !is_overheard && !is_classic(world);
        if self.verb == "tie" && self.is_two_knots(&objects) {
            return None;
        }
        let is_stock = self.works_alone() || self.has_work(&objects);
        let least_effort = match () {
            () if is_suggested
                || is_stock && (!is_detour || is_classic(world) && objects.len() < 2) =>
            {
                Effort::Likely
            }
            () if self.is_own && objects.len() < 2 => Effort::Likely,
            () if is_surely_detour => Effort::Rash,
            () => Effort::Thorough,
        };
        if self.effort.max(Effort::Likely) < least_effort {
            return None;
        }
        let [first, second] =
            [0, 1].map(|at| fillings.get(at).map_or(Value::None, |one| one.0.clone()));
        let intent = verbs::intent(self.phrasing.verb.clone(), scene.player, first, second);
        let works = is_stock && self.works(&intent, &objects);
        if !(works || is_expected || is_overheard || self.is_own && objects.len() < 2) {
            return None;
        }
        let depends_on = match () {
            () if verb == "go" || verb == "talk" => Dependence::Anything,
            () if least_effort == Effort::Thorough && !works => Dependence::Nothing,
            () => {
                let own = objects.iter().map(|one| scene.table.analysis.reads(world, *one, None));
                Dependence::Scripts(own.chain(self.overhearing.iter().cloned()).collect(), works)
            }
        };
        let words: Vec<_> = fillings.iter().map(|one| one.1.as_str()).collect();
        Some(Candidate {
            text: self.bare_direction(&intent).unwrap_or_else(|| self.phrasing.with(&words)),
            objects,
            verb: verb.into(),
            is_stock: self.works_alone(),
            is_aimless,
            is_surely_detour,
            is_expected,
            depends_on,
        })
    }

    /// Whether the verb would do something with no script.
    fn works(&self, intent: &Intent, objects: &[EntityId]) -> bool {
        let is_longhand = objects.len() == 2 && self.declared.has(Trait::SecondAddsNothing);
        let works_alone = self.works_alone()
            && !is_longhand
            && (!self.is_for_seats
                || objects.len() == 1 && verbs::changes_seat(self.world, intent))
            && !self.only_shows(objects);
        (works_alone || self.has_work(objects)) && verbs::is_possible(self.world, intent)
    }

    /// Whether a script that hears the verb of anything may care about these things.
    fn is_suggested(&self, objects: &[EntityId]) -> bool {
        let &[one, other] = objects else { return true };
        let names_both =
            |reads: &Rc<Reads>| reads.names(self.world, one) && reads.names(self.world, other);
        self.scene.table.analysis.go_together(self.world, one, other)
            || self.scene.table.pairs.contains(&[one, other])
            || self.overhearing.iter().any(names_both)
    }

    /// Whether all that can come of it is text, which matters only if the goal is some.
    fn only_shows(&self, objects: &[EntityId]) -> bool {
        let (scene, world) = (self.scene, self.world);
        let is_scripted = |thing: &EntityId| !world.entity(*thing).scripts.is_empty();
        let is_hidden =
            |thing: &EntityId| world.flag(*thing, keys::HIDDEN) || world.cover_of(*thing).is_some();
        let hides_something = || {
            scene.around[1..]
                .iter()
                .any(|holder| world.nested(*holder, Role::Item).iter().any(is_hidden))
        };
        !scene.table.seeks_text()
            && !is_classic(world)
            && !objects.iter().any(|one| is_scripted(one) || world.is_set(*one, keys::TEACHES))
            && match self.verb {
                "examine" | "read" | "inventory" => true,
                "look" => !scene.table.room().iter().any(is_scripted),
                "search" => !hides_something(),
                _ => false,
            }
    }

    fn bare_direction(&self, intent: &Intent) -> Option<String> {
        let is_exit = |exit: &EntityId| self.verb == "go" && self.world.kind(*exit) == Kind::Exit;
        self.scene.direction(intent.object.entity().filter(is_exit)?)
    }

    fn is_junk(&self, thing: EntityId) -> bool {
        let mut all = self.world.nested(thing, Role::Item).into_iter().chain([thing]);
        all.all(|one| self.scene.table.analysis.is_inert(self.world, one))
    }

    /// Whether the world gives a reason for a verb that is otherwise aimless.
    fn is_hinted(&self, objects: &[EntityId]) -> bool {
        let (table, world) = (self.scene.table, self.world);
        let analysis = &table.analysis;
        match (self.verb, objects) {
            ("put" | "give", &[item, holder]) => analysis.go_together(world, item, holder),
            ("tie" | "untie", things) => things.iter().all(|one| analysis.may_be_tied(world, *one)),
            // A rope holds back whoever carries it.
            ("drop", &[item]) if world.flag(item, keys::ROPE) && !world.ties(item).is_empty() => {
                world.ties(item).iter().all(|one| analysis.may_be_tied(world, *one))
            }
            ("drop", &[item]) => {
                table.room().is_some_and(|room| analysis.go_together(world, item, room))
            }
            ("get_off", &[seat]) => world.get(self.scene.player, keys::SEAT) == Some(seat),
            ("enter" | "sit" | "lie" | "stand", &[seat]) => {
                world.flag(seat, keys::VEHICLE) || analysis.is_singled_out(world, seat)
            }
            ("close", &[thing]) => analysis.is_asked_about(world, thing, "closed"),
            ("lock", &[thing, ..]) => analysis.is_asked_about(world, thing, "locked"),
            ("switch_off", &[thing]) => analysis.is_asked_about(world, thing, "on"),
            ("wear", &[item]) => !analysis.is_inert(world, item),
            // What was bought is a copy.
            ("sell", &[item, ..]) => {
                world.original(item) == item && !analysis.is_inert(world, item)
            }
            _ => false,
        }
    }
}

/// In AGE's worlds the conditions of descriptions are often where things happen.
fn is_classic(world: &World) -> bool {
    world.definition().about.protocol != Protocol::Native
}

fn listens(scene: &Scene, owner: EntityId) -> bool {
    let is_ear =
        |name: &String| name == "on_hear" || name.starts_with("onSay") || name == "onEvent";
    !scene.world.entity(owner).replies.is_empty()
        || scene.cues(owner).any(|cues| cues.names.iter().any(is_ear))
}
