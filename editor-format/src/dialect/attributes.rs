//! Every attribute of the native dialect, a row each. A row's doc comment is its line of help.
//!
//! An element lists its attributes in the order of these rows. The switches of `<rules>` are
//! declared by the engine.

use ager_engine::Kind::{Abstract, Detail, Item, Mobile, Room, Spell};
use ager_engine::definition::insets::Order;
use ager_engine::definition::{Fastening, FightingStyle, MoveKind};
use ager_engine::emphasis::Colour;
use ager_engine::language::{Article, Direction, Gender, LanguageId, Person, Tense};
use ager_engine::output::Style;
use ager_engine::{EntityId, keys};

use super::choices::{Choices, Hooks, SPACES, VariableType};
use super::row::{Row, choice, choices, count, flag, id, ids, integer, number, positive, text};
use super::{AttributeSpec, ValueType};

const ITEMS: &str = "item door part";
const CREATURES: &str = "mobile player";
const NAMED: &str =
    "room item door part mobile player area backdrop liquid exit detail topic spell";
const PROSE: &str = "first-visit initial name reply answer hint description plural intro about opening closing blocked fallback outcome";
const LINES: &str = "topic dialogue node choice";
const SKILLED: &str = "attack block spell";

macro_rules! attributes {
    ($(#[doc = $help:literal] $constant:ident: $value:ty = $row:expr;)*) => {
        $(pub const $constant: Row<$value> = $row.help($help);)*
        pub const ALL: &[AttributeSpec] = &[$($constant.spec),*];
    };
}

attributes! {
    // Texts.

    /// The language of this text. The default is the world's.
    LANG: LanguageId = Row::new("xml:lang", ValueType::Language)
        .on(&[PROSE, "title headline blurb cover grammar message"]);
    /// `preserve` keeps the text exactly as written.
    SPACE: String = Row::new("xml:space", ValueType::Choice(SPACES)).on(&[PROSE])
        .or_word("default").rare();
    /// A Rhai condition, which sees `self`, `viewer` and `world`.
    IF: String = Row::new("if", ValueType::Condition).on(&[PROSE]);
    /// A Rhai condition, which sees `self`, `viewer` and `world`.
    TEST: String = Row::new("test", ValueType::Condition).on(&["if"]).required();
    /// A further condition, for when those before it fail.
    ELSE_TEST: String = Row::new("test", ValueType::Condition).on(&["else"]);
    /// A Rhai expression, which sees `self`, `viewer` and `world`.
    VALUE_OF: String = Row::new("of", ValueType::Condition).on(&["value"]).required();
    /// Which colour.
    COLOUR_OF: Colour = choice("of").on(&["colour"]).required();
    /// How the wordings take turns. The default is `cycle`.
    ORDER: Order = choice("order").on(&["vary"]).or_word("cycle");

    // The world.

    /// The version of this dialect: 1.
    FORMAT: i64 = positive("format").on(&["world"]).or(1).rare();
    /// Ties saves to this world. The main file must have one.
    WORLD_ID: String = text("id").on(&["world"]);
    /// Shown at the start.
    TITLE: String = text("title").on(&["world"]);
    /// Shown at the start.
    AUTHOR: String = text("author").on(&["world"]);
    /// A few words under the title of the game's page, such as "An interactive ghost story".
    HEADLINE: String = text("headline").on(&["world"]);
    /// Which release of the game this is.
    VERSION: String = text("version").on(&["world"]);
    /// What catalogues and a browser's storage know the game by: a UUID that never changes.
    IFID: String = text("ifid").on(&["world"]).rare();
    /// The language of every text without `xml:lang`. The default is `en`.
    LANGUAGE: LanguageId = Row::new("language", ValueType::Language).on(&["world"]).or_word("en");
    /// How the stock messages speak of the player. The default is `second`.
    PERSON: Person = choice("person").on(&["world"]).or_word("second");
    /// The tense of the stock messages. The default is `present`.
    TENSE: Tense = choice("tense").on(&["world"]).or_word("present");
    /// The id of the room where players begin. The default is the first.
    START: EntityId = id("start", &[Room]).on(&["world"]);
    /// The id of the room that the dead go to.
    LIMBO: EntityId = id("limbo", &[Room]).on(&["world"]).rare();
    /// The id of the mobile that each newcomer to a server is a copy of.
    TEMPLATE: EntityId = id("template", &[Mobile]).on(&["world"]).rare();
    /// Whether time runs while the player thinks.
    REAL_TIME: bool = flag("real-time").on(&["world"])
        .or(false).rare().state(keys::REAL_TIME).property("real_time");
    /// How many milliseconds a unit lasts in real time.
    UNIT_MS: i64 = positive("unit-ms").on(&["world"])
        .or(100).rare().state(keys::UNIT_MS).property("unit_ms");
    /// Whether players can harm one another.
    PLAYER_FIGHTS: bool = flag("player-fights").on(&["world"])
        .or(false).rare().key(keys::PLAYER_FIGHTS);
    /// The highest score. Giving it turns on scoring.
    MAX_SCORE: i64 = count("max-score").on(&["world"]).state(keys::MAX_SCORE);
    /// `age` in an imported world, whose scripts use AGE's hooks and API.
    HOOKS: Hooks = choice("hooks").on(&["world"]).or_word("native").rare();
    /// The version of AGE whose matching an imported world's scripts expect.
    AGE_VERSION: String = text("age-version").on(&["world"]).rare();

    // Files, styles, verbs, messages and hints.

    /// A path from this file, within the world's folder.
    SRC: String = Row::new("src", ValueType::Path).on(&["include library messages cover stylesheet"]).required();
    /// A Rhai file, as a path from this one.
    SCRIPT_SRC: String = Row::new("src", ValueType::Path).on(&["script"]);
    /// `native` gives this script native hooks and functions, in a world with `hooks="age"`.
    SCRIPT_HOOKS: Hooks = choice("hooks").on(&["script"]).rare();
    /// The style to colour.
    STYLE_NAME: Style = choice("name").on(&["style"]).required();
    /// As `#rrggbb`.
    COLOUR: String = text("colour").on(&["style"]).required();
    /// Part of the names of its hooks, as in `do_ring`.
    VERB_ID: String = text("id").on(&["verb"]).required();
    /// Lines such as `ring|shake {item}`, between semicolons.
    GRAMMAR: String = text("grammar").on(&["verb"]);
    /// The units that it takes. The default is 1.
    VERB_TIME: i64 = count("time").on(&["verb"]).or(1).rare();
    /// Whether `help` and completion tell players of it. Otherwise it is a secret.
    LISTED: bool = flag("listed").on(&["verb"]).or(false);
    /// A function of the world's that gets the actor, the verb's id and its objects, if no `do_` hook does.
    CALLS: String = text("calls").on(&["verb"]).rare();
    /// Such as `take.done.actor`.
    MESSAGE_KEY: String = text("key").on(&["message"]).required();
    /// The puzzle that this hint is a step for.
    HINT_FOR: String = text("for").on(&["hint"]).required();

    // What a thing is called by other things, and what it is like.

    /// Unique: letters, digits, `-`, `_` and `.`. Saves hold ids, so if you change one, put the old one in `was`.
    ID: String = text("id").on(&["room item door mobile player area backdrop liquid scene entity spell"])
        .required().own();
    /// Local to its owner, as in `guard/head`.
    PART_ID: String = text("id").on(&["part"]).own();
    /// Local to its room, as in `shed/north`.
    EXIT_ID: String = text("id").on(&["exit"]).own().rare();
    /// Local to its owner.
    DETAIL_ID: String = text("id").on(&["detail"]).own().rare();
    /// Local to its creature, unless it is shared.
    TOPIC_ID: String = text("id").on(&["topic"]).own().rare();
    /// The ids that it used to have, so that saves and servers keep what play did with it.
    WAS: String = text("was").on(&[ITEMS, CREATURES, "room area backdrop liquid scene entity spell exit detail", LINES])
        .own().rare();
    /// What the scripts of an imported world call it.
    SCRIPT_NAME: String = text("script-name").on(&[ITEMS, CREATURES, "room entity spell"])
        .own().rare().key(keys::SCRIPT_NAME);
    /// The id of a prototype of the same kind. `human` and `brawler` are built in.
    LIKE: String = Row::new("like", ValueType::Prototype)
        .on(&[ITEMS, CREATURES, "room area backdrop entity spell"]).own();

    // Rooms, areas and abstract entities.

    /// The id of the area that it is in.
    AREA: EntityId = id("area", &[Abstract]).on(&["room area"]).rare().state(keys::AREA);
    /// The id of the area that it is in.
    AREA_IN: EntityId = id("in", &[Abstract]).on(&["area"]).own().rare().key(keys::AREA);
    /// The ids of the rooms and areas where it is present.
    BACKDROP_IN: Vec<EntityId> = ids("in", &[Room, Abstract]).on(&["backdrop"]).own().required();
    /// Without a light, one sees only the exits.
    DARK: bool = flag("dark").on(&["room"]).state(keys::DARK).property("dark");
    /// Its cell on the editor's map, east and south, as in `2,-1`. Play ignores it.
    POSITION: String = text("at").on(&["room"]).own().rare();
    /// Its scripts hear all that the world's does, as a library's must.
    GLOBAL: bool = flag("global").on(&["entity"]).or(false).rare();
    /// Resets leave it as play has made it, with all that it holds.
    LASTING: bool = flag("lasting").on(&[ITEMS, "room"]).rare().state(keys::LASTING).property("lasting");
    /// The units between resets.
    RESET: i64 = positive("reset").on(&["area"]).key(keys::RESET);
    /// Makes it an `Effect` to AGE's API.
    EFFECT: bool = flag("effect").on(&["entity"]).rare();

    // Scenes.

    /// A Rhai condition, tried on joining and after each turn. Without it, only a script begins it.
    BEGINS: String = Row::new("begins", ValueType::Condition).on(&["scene"]);
    /// A Rhai condition, tried after each turn. Without it, only a script ends it.
    ENDS: String = Row::new("ends", ValueType::Condition).on(&["scene"]);
    /// Whether its condition can begin it again once it has ended.
    RECURS: bool = flag("recurs").on(&["scene"]).or(false);

    // Exits.

    /// Its direction. An exit may have a name instead, or as well.
    DIR: Direction = Row::new("dir", ValueType::Direction).on(&["exit"]);
    /// The id of the room that it leads to.
    EXIT_TO: EntityId = id("to", &[Room]).on(&["exit"]).required();
    /// Also makes the exit that leads back, in this direction.
    BACK: Direction = Row::new("back", ValueType::Direction).on(&["exit"]);
    /// The id of its door.
    DOOR: EntityId = id("door", &[Item]).on(&["exit"]);
    /// The units to walk it at speed 12. The default is 1.
    EXIT_TIME: i64 = count("time").on(&["exit"]).or(1).rare();
    /// For an exit with no door, which scripts open.
    EXIT_CLOSED: bool = flag("closed").on(&["exit"]).rare().state(keys::CLOSED);

    // Spells.

    /// It can be aimed at another player where players may not fight.
    FRIENDLY: bool = flag("friendly").on(&["spell"]).or(false).rare().state(keys::FRIENDLY);
    /// The ids of its effects. By default a spell is its own.
    EFFECTS: Vec<EntityId> = ids("effects", &[Abstract, Spell]).on(&["spell"]).rare();
    /// The mana that it takes, at the minimum skill.
    COST: f64 = number("cost").on(&["spell"]).or(0.0);
    /// How fast the cost falls with skill.
    COST_SLOPE: f64 = number("cost-slope").on(&["spell"]).or(0.0).rare();
    /// The units that it lasts, at great skill.
    DURATION: f64 = number("duration").on(&["spell"]).or(0.0);
    /// How fast the duration rises with skill.
    DURATION_SLOPE: f64 = number("duration-slope").on(&["spell"]).or(0.0).rare();
    /// Its intensity, at great skill.
    INTENSITY: f64 = number("intensity").on(&["spell"]).or(0.0);
    /// How fast the intensity rises with skill.
    INTENSITY_SLOPE: f64 = number("intensity-slope").on(&["spell"]).or(0.0).rare();
    /// The id of an entity or a spell.
    EFFECT_OF: EntityId = id("of", &[Abstract, Spell]).on(&["effect"]).required();
    /// Overrides the spell's.
    EFFECT_INTENSITY: i64 = integer("intensity").on(&["effect"]);

    // Where a thing is, and what it holds.

    /// The id of its holder, if it is not written inside one.
    ITEM_IN: Vec<EntityId> = ids("in", &[Room, Item, Mobile]).on(&[ITEMS]).own().rare();
    /// The id of its holder, if it is not written inside one.
    CREATURE_IN: Vec<EntityId> = ids("in", &[Room, Item]).on(&[CREATURES]).own().rare();
    /// Left out of lists. An item is then also fixed.
    SCENERY: bool = flag("scenery").on(&[ITEMS, CREATURES, "exit topic"]);
    /// The ids of what it holds, for things written elsewhere.
    HOLDS: Vec<EntityId> = ids("holds", &[Item]).on(&[ITEMS, CREATURES]).own().rare();
    /// The ids of what it holds, for things written elsewhere.
    ROOM_HOLDS: Vec<EntityId> = ids("holds", &[Item, Mobile]).on(&["room"]).own().rare();
    /// The ids of its limbs, for parts written elsewhere.
    PARTS: Vec<EntityId> = ids("parts", &[Item]).on(&[ITEMS, CREATURES]).own().rare();

    // Names.

    /// Without an article. Players can type any of its words.
    NAME: String = text("name").on(&[NAMED]);
    /// More words for it, between spaces, or between commas if they are phrases.
    WORDS: String = text("words").on(&[NAMED, "name"]);
    /// The name of several, under which lists count them.
    PLURAL: String = text("plural").on(&[NAMED, "name"]).rare();
    /// More words for several.
    PLURAL_WORDS: String = text("plural-words").on(&[NAMED, "name"]).rare();
    /// Its grammatical gender.
    GENDER: Gender = choice("gender").on(&[NAMED, "name"]);
    /// Which articles its name takes: `proper` has none, and `mass` and `plural` take "some".
    ARTICLE: Article = choice("article").on(&[NAMED, "name"]);

    // Sizes and limits.

    /// The default is 1. A container weighs its contents too.
    WEIGHT: i64 = count("weight").on(&[ITEMS]).or(1).key(keys::WEIGHT).property("weight");
    /// The default is 1. Blows strike limbs in proportion to it.
    VOLUME: i64 = count("volume").on(&[ITEMS]).or(1).rare().key(keys::VOLUME).property("volume");
    /// It cannot be taken.
    FIXED: bool = flag("fixed").on(&[ITEMS]).key(keys::FIXED).property("fixed");
    /// Things can be put in it.
    CONTAINER: bool = flag("container").on(&[ITEMS]);
    /// Hit points. The default is 10.
    HP: i64 = positive("hp").on(&[CREATURES]).or(10).key(keys::HP).property("hp");
    /// The most hit points.
    MAX_HP: i64 = positive("max-hp").on(&[CREATURES]).rare().key(keys::MAX_HP).property("max_hp");
    /// Mana. The default is 0.
    MP: i64 = count("mp").on(&[CREATURES]).or(0).key(keys::MP).property("mp");
    /// The most mana.
    MAX_MP: i64 = count("max-mp").on(&[CREATURES]).rare().key(keys::MAX_MP).property("max_mp");
    /// The most that it can hold.
    MAX_WEIGHT: i64 = count("max-weight").on(&[ITEMS, CREATURES, "room"])
        .rare().key(keys::MAX_WEIGHT);
    /// The most that it can hold.
    MAX_VOLUME: i64 = count("max-volume").on(&[ITEMS, CREATURES, "room"])
        .rare().key(keys::MAX_VOLUME);

    // Opening and locking.

    /// Whether it can be opened and closed.
    OPENABLE: bool = flag("openable").on(&[ITEMS]).rare();
    /// Its state. Giving either value makes it openable.
    CLOSED: bool = flag("closed").on(&[ITEMS]).key(keys::CLOSED).property("closed");
    /// Its state. Giving either value makes it lockable and closed.
    LOCKED: bool = flag("locked").on(&[ITEMS]).key(keys::LOCKED).property("locked");
    /// The ids of its keys.
    KEY: Vec<EntityId> = ids("key", &[Item]).on(&[ITEMS]);
    /// Exactly which of `open`, `close`, `lock` and `unlock` it allows.
    CAN: Vec<Fastening> = choices("can").on(&[ITEMS]).rare();
    /// The action that this is the text for.
    OUTCOME_OF: Fastening = choice("of").on(&["outcome"]).required();
    /// Whether the action succeeds while the condition holds. The default is true.
    SUCCEEDS: bool = flag("succeeds").on(&["outcome"]).or(true);

    // Things to be in and on.

    /// A creature can get in or on it.
    ENTERABLE: bool = flag("enterable").on(&[ITEMS]).state(keys::ENTERABLE).property("enterable");
    /// It is enterable, and moves with whoever steers it.
    VEHICLE: bool = flag("vehicle").on(&[ITEMS]).state(keys::VEHICLE).property("vehicle");
    /// Sight and light pass through it while it is closed, and hands do not.
    TRANSPARENT: bool = flag("transparent").on(&[ITEMS])
        .state(keys::TRANSPARENT).property("transparent");
    /// The most creatures that can get in or on it.
    SEATS: i64 = positive("seats").on(&[ITEMS]).rare().state(keys::SEATS);
    /// The only ways to take it: the ids of vehicles, and `foot`.
    BY: Vec<EntityId> = ids("by", &[Item]).on(&["exit"]).rare();

    // Light, food and score.

    /// It lights its room, unless it is off or shut in.
    LIGHT: bool = flag("light").on(&[ITEMS]).state(keys::LIGHT).property("light");
    /// Its state. Giving either value lets it be switched.
    ON: bool = flag("on").on(&[ITEMS]).state(keys::ON).property("on");
    /// Things go on it.
    SUPPORTER: bool = flag("supporter").on(&[ITEMS]);
    /// It is not there until its holder is searched.
    HIDDEN: bool = flag("hidden").on(&[ITEMS]).state(keys::HIDDEN).property("hidden");
    /// It can be eaten.
    EDIBLE: bool = flag("edible").on(&[ITEMS]);
    /// It can be drunk.
    DRINKABLE: bool = flag("drinkable").on(&[ITEMS, "liquid"]);
    /// The HP that eating or drinking it restores.
    HEALS: i64 = count("heals").on(&[ITEMS, "liquid"]).rare().state(keys::HEALS);
    /// The mana that eating or drinking it restores.
    RESTORES: i64 = count("restores").on(&[ITEMS, "liquid"]).rare().state(keys::RESTORES);
    /// Scored by each player on first entering, taking or asking.
    POINTS: i64 = count("points").on(&[ITEMS, "room topic choice"]).state(keys::POINTS);

    // Gear, trade and talk.

    /// The ids of items that it wears.
    WEARS: Vec<EntityId> = ids("wears", &[Item]).on(&[CREATURES]);
    /// The ids of items that it wields.
    WIELDS: Vec<EntityId> = ids("wields", &[Item]).on(&[CREATURES]);
    /// Otherwise `give` is refused.
    ACCEPTS_GIFTS: bool = flag("accepts-gifts").on(&[CREATURES])
        .key(keys::ACCEPTS_GIFTS).property("accepts_gifts");
    /// A creature's purse, or what taking an item adds to one's own.
    MONEY: i64 = count("money").on(&[ITEMS, CREATURES]).state(keys::MONEY).property("money");
    /// What it costs.
    PRICE: i64 = count("price").on(&[ITEMS]).state(keys::PRICE).property("price");
    /// The ids of its wares: items that are out of play and have a price.
    SELLS: Vec<EntityId> = ids("sells", &[Item]).on(&[CREATURES]).state(keys::WARES);
    /// It pays half the price of anything that has one.
    BUYS: bool = flag("buys").on(&[CREATURES]).rare().key(keys::BUYS);
    /// It carries out orders.
    OBEYS: bool = flag("obeys").on(&[CREATURES]).rare().key(keys::OBEYS).property("obeys");
    /// Words, between commas. With none, it answers all else.
    REPLY_TO: String = text("to").on(&["reply"]);
    /// The ids of verbs.
    ANSWER_TO: String = text("to").on(&["answer"]).required();

    // Topics and dialogues.

    /// The ids of shared topics that it answers too.
    TOPICS: Vec<EntityId> = ids("topics", &[Detail]).on(&[CREATURES]).rare().state(keys::TOPICS);
    /// A player cannot raise it until something `teaches` it.
    LEARNED: bool = flag("learned").on(&["topic"]).state(keys::LEARNED);
    /// The ids of topics that a player learns on hearing it, or on examining or reading it.
    TEACHES: Vec<EntityId> = ids("teaches", &[Detail]).on(&[ITEMS, LINES, "detail"])
        .rare().state(keys::TEACHES);
    /// The ids of items that each player is given on first hearing it.
    GIVES: Vec<EntityId> = ids("gives", &[Item]).on(&[LINES]).state(keys::GIVES);
    /// Variables to set, between commas: `paid`, `mood=2` or `gate.watched=false`.
    SETS: String = text("sets").on(&[LINES]);
    /// Local to what it is written in.
    LINE_ID: String = text("id").on(&["dialogue choice"]).own().rare();
    /// What a choice's `to` calls it.
    NODE_ID: String = text("id").on(&["node"]).own().required();
    /// What the player picks, as they read it.
    CHOICE_NAME: String = text("name").on(&["choice"]).required();
    /// A Rhai condition, in which `self` is the creature.
    LINE_IF: String = Row::new("if", ValueType::Condition).on(&["dialogue choice schedule"]);
    /// Each player gets it only once.
    ONCE: bool = flag("once").on(&["dialogue choice"]).or(false);
    /// The id of the node, or of the dialogue, that comes next.
    CHOICE_TO: String = text("to").on(&["choice"]);
    /// It ends the dialogue.
    CHOICE_END: bool = flag("end").on(&["choice"]).or(false);

    // Following and schedules.

    /// The id of the creature that it goes everywhere with. `player` is whoever plays.
    FOLLOWS: EntityId = id("follows", &[Mobile]).on(&[CREATURES]).rare().key(keys::FOLLOWS);
    /// What `on_schedule` is told.
    SCHEDULE_ID: String = text("id").on(&["schedule"]).rare();
    /// The turn at whose end it falls due.
    SCHEDULE_TURN: i64 = positive("turn").on(&["schedule"]);
    /// The unit of the clock at which it falls due.
    SCHEDULE_TIME: i64 = positive("time").on(&["schedule"]);
    /// The turns or units after which it comes round again.
    SCHEDULE_EVERY: i64 = positive("every").on(&["schedule"]);
    /// The id of the room that the creature walks to first.
    SCHEDULE_TO: EntityId = id("to", &[Room]).on(&["schedule"]);
    /// What the creature does, as a command in the world's language.
    SCHEDULE_COMMAND: String = text("command").on(&["schedule"]);

    // Liquids and rope.

    /// Makes it a vessel for this many measures of liquid.
    CAPACITY: i64 = positive("capacity").on(&[ITEMS]).rare().state(keys::CAPACITY).property("capacity");
    /// The id of the liquid that it starts with.
    LIQUID: EntityId = id("liquid", &[Item]).on(&[ITEMS]).rare().key(keys::LIQUID);
    /// The measures that it starts with. By default it is full.
    AMOUNT: i64 = count("amount").on(&[ITEMS]).rare().key(keys::AMOUNT).property("amount");
    /// The id of a liquid of which it never runs dry.
    SOURCE: EntityId = id("source", &[Item]).on(&[ITEMS, "detail backdrop"]).rare().key(keys::SOURCE);
    /// It can be tied to two things.
    ROPE: bool = flag("rope").on(&[ITEMS]).rare().key(keys::ROPE);
    /// The ids of the one or two things that a rope starts tied to.
    TIED: Vec<EntityId> = ids("tied", &[Item, Detail]).on(&[ITEMS]).own().rare();

    // How a creature fights and moves.

    /// The ids of those that it attacks on sight. `players` is everyone who plays.
    ENEMIES: Vec<EntityId> = ids("enemies", &[Mobile]).on(&[CREATURES]);
    /// The ids of the spells that it knows.
    SPELLS: Vec<EntityId> = ids("spells", &[Spell]).on(&[CREATURES]).rare().key(keys::SPELLS);
    /// The ids of more items for its corpse.
    LOOT: Vec<EntityId> = ids("loot", &[Item]).on(&[CREATURES]).rare().key(keys::LOOT);
    /// If false, its things fall to the floor when it dies.
    CORPSE: bool = flag("corpse").on(&[CREATURES]).rare().key(keys::LEAVES_NO_CORPSE);
    /// The units for each hit point regained.
    REGENERATE_HP: i64 = positive("regenerate-hp").on(&[CREATURES])
        .rare().key(keys::HP_REGENERATION);
    /// The units for each point of mana regained.
    REGENERATE_MP: i64 = positive("regenerate-mp").on(&[CREATURES])
        .rare().key(keys::MP_REGENERATION);
    /// The units from its death to its return.
    RESPAWN: i64 = positive("respawn").on(&[CREATURES]).rare().key(keys::RESPAWN);
    /// Below this percentage of its HP, it runs away.
    FLEE: i64 = positive("flee").on(&[CREATURES]).rare().key(keys::FLEES_BELOW);
    /// It follows an enemy who leaves, for up to 10 rooms, and then goes home.
    PURSUE: bool = flag("pursue").on(&[CREATURES]).rare().key(keys::PURSUES);
    /// The ids of rooms to visit in turn.
    PATROL: Vec<EntityId> = ids("patrol", &[Room]).on(&[CREATURES]).rare().key(keys::PATROL);
    /// The units spent at each stop. The default is 10.
    PATROL_PAUSE: i64 = positive("patrol-pause").on(&[CREATURES])
        .or(10).rare().key(keys::PATROL_PAUSE);
    /// It takes random exits, or as often pauses for this many units.
    WANDER: i64 = positive("wander").on(&[CREATURES]).rare().key(keys::WANDERS);
    /// The ids of rooms to keep out of.
    AVOID: Vec<EntityId> = ids("avoid", &[Room]).on(&[CREATURES]).rare().key(keys::AVOIDS);
    /// It does not wander out of the area that it is in.
    KEEPS_TO_AREA: bool = flag("keeps-to-area").on(&[CREATURES]).rare().state(keys::KEEPS_TO_AREA);
    /// No creature wanders into it.
    NO_WANDERING: bool = flag("no-wandering").on(&["room"]).rare().state(keys::NO_WANDERING);
    /// It looks ahead to choose each move in a fight.
    TACTICIAN: bool = flag("tactician").on(&[CREATURES]).rare().key(keys::TACTICIAN);
    /// How it picks its guards and its moves.
    TACTICS: String = Row::new("style", ValueType::Choice(Choices::of::<FightingStyle>()))
        .on(&[CREATURES]).or_word("plain").rare().state(keys::FIGHTING_STYLE);
    /// What it does in turn: moves, ids of weapons or spells, or both as in `tail:heavy`.
    ROUTINE: String = text("routine").on(&[CREATURES]).rare();
    /// It draws from its routine at random.
    SHUFFLED: bool = flag("shuffled").on(&[CREATURES]).or(false).rare();
    /// Any word. Creatures with the same one come to one another's aid.
    BAND: String = text("band").on(&[CREATURES]).rare().state(keys::BAND);
    /// Below this percentage of its HP, it gives in.
    SURRENDER: i64 = positive("surrender").on(&[CREATURES]).rare().state(keys::SURRENDERS_BELOW);
    /// A blow that deals less than this does not stun it.
    POISE: i64 = count("poise").on(&[CREATURES]).rare().state(keys::POISE);
    /// What it has to spend on moves. With none, it never tires.
    BREATH: i64 = positive("breath").on(&[CREATURES]).rare().key(keys::BREATH);
    /// The units for each point of breath regained.
    REGENERATE_BREATH: i64 = positive("regenerate-breath").on(&[CREATURES]).or(40).rare().key(keys::BREATH_REGENERATION);
    /// Nothing can attack it or hurt it.
    INVULNERABLE: bool = flag("invulnerable").on(&[CREATURES]).rare().state(keys::INVULNERABLE).property("invulnerable");
    /// Nobody can fight here.
    SAFE: bool = flag("safe").on(&["room"]).rare().state(keys::SAFE);

    // Additions to the rules of a fight.

    /// A blow can be aimed at a limb.
    AIMED_BLOWS: bool = flag("aimed-blows").on(&["combat"]).or(false);
    /// The percentage of a creature's HP that disables a limb with which it fights or walks.
    USUAL_LIMB_HP: i64 = positive("limb-hp").on(&["combat"]);
    /// The units from a limb's last wound until it is whole.
    LIMB_RECOVERY: i64 = positive("limb-recovery").on(&["combat"]).or(600);
    /// The skill on which, with the load, a dodge depends.
    DODGE_SKILL: String = text("dodge-skill").on(&["combat"]);
    /// What a dodge costs.
    DODGE_BREATH: i64 = count("dodge-breath").on(&["combat"]).or(0);
    /// In real time, the milliseconds for which a blow waits for a player to answer.
    REACTION_MS: i64 = count("reaction-ms").on(&["combat"]).or(3000);
    /// The damage that disables this limb.
    LIMB_HP: i64 = positive("hp").on(&["part"]).rare().state(keys::LIMB_HP);
    /// The percentage of a blow that this limb takes, where blows are aimed or limbs disabled.
    HARM: i64 = count("harm").on(&["part"]).or(100).rare().state(keys::HARM);
    /// While this limb is disabled, its owner is slow to walk and to dodge.
    WALKS: bool = flag("walks").on(&["part"]).rare().state(keys::WALKS);
    /// Any word. It is what weapons with that `fires` shoot.
    AMMUNITION: String = text("ammunition").on(&["item"]).rare().state(keys::AMMUNITION);
    /// How many pieces of ammunition it is.
    ROUNDS: i64 = count("rounds").on(&["item"]).or(1).rare().state(keys::ROUNDS).property("rounds");
    /// The percentage of missiles that miss whoever takes cover behind it.
    COVER: i64 = positive("cover").on(&["item"]).rare().state(keys::COVER);

    // Variables, relations and skills.

    /// Scripts use it as `self.name`.
    VAR_NAME: String = text("name").on(&["var"]).required();
    /// Scripts use it as `a.relation(name, b)`.
    RELATION_NAME: String = text("name").on(&["relation"]).required();
    /// The id of the other thing.
    RELATION_TO: EntityId = id("to", &[]).on(&["relation"]).required();
    /// `true`, `false` and numbers are read as such.
    VALUE: String = text("value").on(&["var relation"]);
    /// How to read the value. A list has commas between its elements, and a map starts empty.
    TYPE: VariableType = choice("type").on(&["var relation"]);
    /// `on_timer` runs after this many units.
    TIMER: i64 = count("timer").on(&["var relation"]).rare();
    /// Any word, or a stat such as `strength`.
    SKILL_NAME: String = text("name").on(&["skill"]).required();
    /// Unset, a skill is 0 and a stat 12.
    SKILL_VALUE: i64 = integer("value").on(&["skill"]).required();

    // Weapons and armour, and the skill that they and spells take.

    /// `hand, hand` takes two limbs, and `hand|tail` one of either.
    LIMBS: String = text("limbs").on(&["wearable weapon"]);
    /// What it absorbs, as in `slash: 1D4; bite: 2`.
    ARMOUR: String = text("armour").on(&["wearable"]);
    /// What it deals, as in `2D6+1` or `slash: 2D6; fire: 3`.
    ATTACK_DAMAGE: String = text("damage").on(&["attack"]).required();
    /// What it absorbs, as in `slash: 2D6`.
    BLOCK_DAMAGE: String = text("damage").on(&["block"]);
    /// The units to recover, at the minimum skill.
    ATTACK_RECOVER: f64 = number("recover").on(&["attack"]).or(20.0);
    /// The units to recover, at the minimum skill.
    BLOCK_RECOVER: f64 = number("recover").on(&["block"]).or(10.0);
    /// How fast recovery improves with skill.
    RECOVER_SLOPE: f64 = number("recover-slope").on(&["attack block"]).or(0.0).rare();
    /// The skills that count, with their weights, as in `swords 2, blades`.
    SKILLS: String = text("skills").on(&[SKILLED]);
    /// Below this skill it cannot be used. At it, the chance is 0.
    MINIMUM: i64 = integer("minimum").on(&[SKILLED]).or(0);
    /// How fast the chance improves with skill: -1 is hard, and 1 easy.
    CHANCE_SLOPE: f64 = number("chance-slope").on(&[SKILLED]).or(0.0).rare();
    /// The units to get ready, at the minimum skill.
    ATTACK_TIME: f64 = number("time").on(&["attack"]).or(30.0);
    /// The units to get ready, at the minimum skill.
    BLOCK_TIME: f64 = number("time").on(&["block"]).or(15.0);
    /// The units to get ready, at the minimum skill.
    CAST_TIME: f64 = number("time").on(&["spell"]).or(10.0);
    /// How fast the time falls with skill.
    TIME_SLOPE: f64 = number("time-slope").on(&[SKILLED]).or(0.0).rare();

    // Moves and missiles.

    /// Which move it is. Each has its own usual numbers.
    MOVE_KIND: MoveKind = choice("kind").on(&["move"]).required();
    /// Multiplies the attack's damage.
    POWER: f64 = number("power").on(&["move"]);
    /// Multiplies the attack's time.
    MOVE_TIME: f64 = number("time").on(&["move"]);
    /// Multiplies the attack's recovery.
    MOVE_RECOVER: f64 = number("recover").on(&["move"]);
    /// Multiplies the chance that a block works against it.
    BLOCKED: f64 = number("blocked").on(&["attack move"]).rare();
    /// Multiplies the chance that a dodge works against it.
    DODGED: f64 = number("dodged").on(&["attack move"]).rare();
    /// The units for which it stuns, on average.
    STUN: i64 = count("stun").on(&["attack move"]).rare();
    /// What it costs.
    MOVE_BREATH: i64 = count("breath").on(&["attack move"]).rare();
    /// It reaches into the next room.
    RANGE: bool = flag("range").on(&["attack move"]).rare();
    /// The `ammunition` of which each attack uses one.
    FIRES: String = text("fires").on(&["attack"]).rare();
    /// The rounds that it holds, and starts with. With none, it needs no reloading.
    SHOTS: i64 = positive("shots").on(&["attack"]).rare();
    /// The units to reload it.
    RELOAD: i64 = positive("reload").on(&["attack"]).or(30).rare();
}
