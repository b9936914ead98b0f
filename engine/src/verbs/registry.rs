//! The built-in verbs, and looking up any verb of a world.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::authored;
use super::phases::Bound;
use crate::action::{Class, Declaration, Intent, Slot, Trait};
use crate::language::SlotKind;
use crate::sorting::Arrange;
use crate::{Definition, EntityId, Value, World};

/// Each file's verbs.
const BUILT_IN: &[&[Verb]] = &[
    super::attack::VERBS,
    super::back::VERBS,
    super::block::VERBS,
    super::buy::VERBS,
    super::cast::VERBS,
    super::choose::VERBS,
    super::close::VERBS,
    super::consume::VERBS,
    super::dodge::VERBS,
    super::drop::VERBS,
    super::enquiries::VERBS,
    super::entering::VERBS,
    super::examine::VERBS,
    super::flee::VERBS,
    super::follow::VERBS,
    super::frame::VERBS,
    super::gestures::VERBS,
    super::get_off::VERBS,
    super::give::VERBS,
    super::go::VERBS,
    super::inventory::VERBS,
    super::lock::VERBS,
    super::look::VERBS,
    super::look_behind::VERBS,
    super::manoeuvres::VERBS,
    super::open::VERBS,
    super::pay::VERBS,
    super::peer::VERBS,
    super::put::VERBS,
    super::put_under::VERBS,
    super::read::VERBS,
    super::reflexes::VERBS,
    super::reload::VERBS,
    super::remove::VERBS,
    super::respond::VERBS,
    super::say::VERBS,
    super::search::VERBS,
    super::sell::VERBS,
    super::spells::VERBS,
    super::status::VERBS,
    super::suicide::VERBS,
    super::switch::VERBS,
    super::take::VERBS,
    super::take_cover::VERBS,
    super::talk::VERBS,
    super::trade::VERBS,
    super::travel::VERBS,
    super::unlock::VERBS,
    super::unwield::VERBS,
    super::use_thing::VERBS,
    super::wait::VERBS,
    super::wear::VERBS,
    super::wield::VERBS,
];

static BY_ID: LazyLock<FxHashMap<&str, &Verb>> = LazyLock::new(|| {
    BUILT_IN.iter().copied().flatten().map(|verb| (verb.declaration.id, verb)).collect()
});

type Bind = fn(&World, &Intent) -> Bound;

pub(super) struct Verb {
    declaration: Declaration,
    bind: Bind,
}

impl Verb {
    pub const fn core(id: &'static str, takes: &'static [&'static [SlotKind]], bind: Bind) -> Self {
        Self::new(id, Class::Core(takes), bind)
    }

    pub const fn everyday(id: &'static str, bind: Bind) -> Self {
        Self::new(id, Class::Everyday, bind)
    }

    pub const fn gesture(id: &'static str, bind: Bind) -> Self {
        Self::new(id, Class::Gesture, bind)
    }

    pub const fn second(mut self, slot: Slot) -> Self {
        self.declaration.second = slot;
        self
    }

    pub const fn traits(mut self, traits: &'static [Trait]) -> Self {
        self.declaration.traits = traits;
        self
    }

    const fn new(id: &'static str, class: Class, bind: Bind) -> Self {
        Self { declaration: Declaration { id, class, ..Declaration::AUTHORED }, bind }
    }
}

/// A world's own verb shadows a built-in one of its id, unless that is a core verb.
pub(super) fn bind(world: &World, intent: &Intent) -> Bound {
    bind_unless_taken_over(world, intent, || false)
}

/// The same, but an everyday verb gives way to a script that has taken it over.
pub(super) fn bind_unless_taken_over(
    world: &World,
    intent: &Intent,
    is_taken_over: impl FnOnce() -> bool,
) -> Bound {
    match BY_ID.get(&*intent.verb) {
        Some(verb) if verb.declaration.is_core() => (verb.bind)(world, intent),
        verb => authored::bind(world, intent).or_else(|| {
            let stock = verb?.bind;
            if is_taken_over() { authored::taken_over(intent) } else { stock(world, intent) }
        }),
    }
}

pub fn declaration(id: &str) -> &'static Declaration {
    BY_ID.get(id).map_or(&Declaration::AUTHORED, |verb| &verb.declaration)
}

/// The verb whose hooks this one gets in place of its own, unless the world has taken its id.
pub fn stands_for(definition: &Definition, id: &str) -> Option<&'static str> {
    declaration(id).stands_for().filter(|_| !definition.has_own_verb(id))
}

/// A world's own verb of the same id has its own time, and where mistakes take time, so does all else.
pub(crate) fn takes_no_time(world: &World, id: &str) -> bool {
    declaration(id).has(Trait::TakesNoTime)
        && !world.definition().has_own_verb(id)
        && !world.rules().mistakes_take_time
}

/// The core verbs, then the everyday ones and then the gestures, each in order of id.
pub fn built_in() -> &'static [&'static Declaration] {
    static SORTED: LazyLock<Vec<&Declaration>> = LazyLock::new(|| {
        let mut all: Vec<_> = BY_ID.values().map(|verb| &verb.declaration).collect();
        all.arrange_by(|verb| (!verb.is_core(), verb.class == Class::Gesture, verb.id));
        all
    });
    &SORTED
}

/// The intent that has these values in the order of its verb's grammar, as scripts give them.
pub fn intent(
    verb: impl Into<Cow<'static, str>>,
    actor: EntityId,
    first: Value,
    second: Value,
) -> Intent {
    let intent = Intent::new(verb, actor, first);
    let slot = declaration(&intent.verb).second;
    intent.with(slot, second)
}

/// Every verb that can be performed in a world.
pub fn ids(definition: &Definition) -> Vec<&str> {
    let own = definition.verbs.iter().map(|verb| verb.id.as_str());
    let own = own.filter(|id| !BY_ID.contains_key(id));
    own.chain(built_in().iter().map(|verb| verb.id)).collect()
}

/// The slots that a grammar line may give a core verb; `None` for any other verb.
pub fn signatures(id: &str) -> Option<&'static [&'static [SlotKind]]> {
    if let Class::Core(takes) = declaration(id).class { Some(takes) } else { None }
}

/// The id of the verb that players type as this word, for an author who wrote the word instead.
pub fn id_for_word<'a>(definition: &'a Definition, word: &str) -> Option<&'a str> {
    let (ids, own_language) = (ids(definition), definition.about.language);
    [own_language].into_iter().chain(definition.languages()).find_map(|language| {
        let own = definition.verbs.iter().flat_map(|verb| {
            verb.lines(language, own_language).map(|line| (verb.id.as_str(), line))
        });
        let language = language.get();
        let lines = own.chain(language.grammar.iter().map(|(id, line)| (*id, line)));
        let word = language.plain_word(word);
        let uses = lines.filter(|(id, _)| ids.contains(id)).filter_map(|(id, line)| {
            Some((id, line.verbs.iter().position(|verb| language.is_form_of(verb, &word))?))
        });
        // Several verbs may have the word, and it is most of all that of one which lists it first.
        uses.min_by_key(|(_, place)| *place).map(|(id, _)| id)
    })
}

/// Each list of objects that a verb can have in a world, in the intent's order.
pub fn slots(definition: &Definition, id: &str) -> Vec<Vec<SlotKind>> {
    if let Some(core) = signatures(id) {
        return core.iter().map(|slots| slots.to_vec()).collect();
    }
    let own = definition.verbs.iter().filter(|verb| verb.id == id);
    let own = own.flat_map(|verb| verb.grammar.iter().map(|(_, line)| line.signature()));
    let stock = definition.about.language.get().grammar.iter().filter(|(verb, _)| *verb == id);
    own.chain(stock.map(|(_, line)| line.signature())).collect()
}
