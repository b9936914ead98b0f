//! Every element of the native dialect, with its line of help and what it can hold.

const DATA: &str = "name plural description answer var relation script";
const TOP_LEVEL: &str = "include title headline blurb about credits cover stylesheet intro rules combat message var script verb room item door mobile player entity spell area backdrop scene liquid topic style library messages hint";
const IN_ITEM: &[&str] =
    &[DATA, "initial", "detail item part wearable weapon outcome under behind mobile player"];
const IN_CREATURE: &[&str] =
    &[DATA, "initial", "detail item part skill reply topic dialogue schedule message"];

/// What any text can hold, unless its element is one of the `UNMARKED`.
pub const MARKUP: &[&str] = &["if value vary b i colour"];
/// Code, and the names and titles that are also shown outside the story.
pub const UNMARKED: &[&str] = &["script grammar name plural title headline blurb cover"];

pub struct ElementRow {
    pub name: &'static str,
    pub help: &'static str,
    /// Lists of names, with spaces between them.
    pub children: &'static [&'static str],
    pub has_text: bool,
    /// The attributes that it lists ahead of the rest, which are in the table's order.
    pub first: &'static str,
}

const fn element(name: &'static str, help: &'static str) -> ElementRow {
    ElementRow { name, help: super::help_text(help), children: &[], has_text: false, first: "" }
}

const fn prose(name: &'static str, help: &'static str) -> ElementRow {
    element(name, help).holding(&["br"]).with_text()
}

impl ElementRow {
    const fn holding(self, children: &'static [&'static str]) -> Self {
        Self { children, ..self }
    }

    const fn with_text(self) -> Self {
        Self { has_text: true, ..self }
    }

    const fn first(self, first: &'static str) -> Self {
        Self { first, ..self }
    }
}

pub const ALL: &[ElementRow] = &[
    element("world", "The root of a world, and of each file that it includes.")
        .holding(&[TOP_LEVEL]),
    element("include", "Another file whose root is <world>, or a library such as ager:tournament."),
    element("library", "A file of functions that the scripts of an imported world can include."),
    element("messages", "A file of AGE's messages that the scripts of an imported world can load."),
    element("stylesheet", "A CSS file for the game's page."),
    element("style", "The colour of a style of text."),
    element("effect", "One of the spell's effects, with a fixed intensity."),
    element("rules", "Switches that choose AGE's behaviour over ager's."),
    element("verb", "A verb of the world's own, or more grammar for a built-in one.")
        .holding(&["grammar fallback"]),
    element("room", "A place. It holds exits, details, items and mobiles.")
        .holding(&[DATA, "first-visit", "exit detail item door mobile player"])
        .first("id was script-name like area dark points holds max-weight max-volume"),
    element("item", "A thing. One that is in nothing is out of play until a script moves it.")
        .holding(IN_ITEM),
    element("door", "An item that is scenery and starts closed. Exits name it with `door`.")
        .holding(IN_ITEM),
    element("part", "A limb of a creature, or a piece of an item that cannot be taken.")
        .holding(IN_ITEM),
    element("under", "The items that lie under a thing, until someone looks there or moves it.")
        .holding(&["item"]),
    element("behind", "The items that lie behind a thing, until someone looks there or moves it.")
        .holding(&["item"]),
    element("mobile", "A creature.").holding(IN_CREATURE),
    element("player", "A creature that someone plays. It is like `human` unless it has parts.")
        .holding(IN_CREATURE),
    element("area", "Rooms that share scripts and backdrops, and are reset together on a server.")
        .holding(&["name var relation script area room"]),
    element("backdrop", "One piece of scenery that is present in several rooms or areas.")
        .holding(&[DATA, "detail"]),
    element("scene", "A stretch of the story, which begins and ends on conditions or by script.")
        .holding(&["opening closing var relation script"]),
    prose("opening", "What every player reads as the scene begins."),
    prose("closing", "What every player reads as the scene ends."),
    element("entity", "A thing that is nowhere, and has only variables, relations and scripts.")
        .holding(&["var relation script"]),
    element("exit", "A way to another room. Its description is shown on taking it.")
        .holding(&[DATA, "blocked"]),
    element("detail", "Something to look at that is no item.")
        .holding(&[DATA, "under behind"])
        .with_text(),
    element("topic", "Something to ask a creature about. Its text is the reply.")
        .holding(&[DATA])
        .with_text()
        .first("id was scenery points"),
    element(
        "dialogue",
        "A tree of choices that talking to the creature starts. Its text opens it.",
    )
    .holding(&["description script choice node"])
    .with_text(),
    element(
        "node",
        "A place in a dialogue that choices can lead to. Its text is told on arriving.",
    )
    .holding(&["description choice"])
    .with_text(),
    element("choice", "Something that the player can pick in a dialogue. Its text is the reply.")
        .holding(&["name description script choice"])
        .with_text(),
    element("schedule", "What a creature does at a turn or a time. Those present read its text.")
        .holding(&["description"])
        .with_text(),
    element("liquid", "Something that vessels and sources hold.").holding(&[DATA]),
    element("var", "A variable, which scripts read and write as `self.name`."),
    element("relation", "A value on the link to another thing."),
    element("skill", "A creature's skill or stat."),
    element("wearable", "Lets the item be worn."),
    element("weapon", "Lets the item be wielded. On a part, it makes a natural weapon.")
        .holding(&["attack block move message"]),
    element("attack", "How the weapon attacks.").holding(&["message"]),
    element("block", "How the weapon blocks."),
    element("move", "Another way to attack with the weapon, as a change to its plain attack.")
        .holding(&["message"]),
    element("combat", "What the world adds to the plain rules of a fight."),
    element("spell", "A spell. What it does is in its scripts and those of its effects.")
        .holding(&["name plural var relation script effect"]),
    element("br", "Starts a line."),
    element("if", "Words that are read only while a condition holds.")
        .holding(&["br else"])
        .with_text(),
    prose("else", "Starts the words of an <if> that are read otherwise."),
    element("value", "The value of an expression, within a text."),
    element("vary", "Wordings that take turns.").holding(&["br or"]).with_text(),
    prose("or", "Starts the next wording of a <vary>."),
    prose("b", "Bold."),
    prose("i", "Italic."),
    prose("colour", "Words in a colour."),
    prose("first-visit", "What a player reads in place of the room's description, the first time."),
    prose("initial", "The thing's own line in its room, until it is first moved."),
    element(
        "script",
        "Rhai functions, inline or from `src`. Wrap them in CDATA if they have a less-than sign.",
    )
    .with_text(),
    prose(
        "name",
        "A name in another language, or one that replaces the usual name while its condition holds.",
    ),
    prose("reply", "What the creature says when a player's speech has any of these words."),
    prose(
        "answer",
        "The thing's own reply to some verbs. A core verb such as `take` is then not carried out.",
    ),
    prose("hint", "One step of the hints for a puzzle, gentlest first."),
    prose("description", "What one sees. Every description that applies is shown, in order."),
    prose("plural", "A plural name that replaces the usual one while its condition holds."),
    prose("intro", "Text shown on joining."),
    prose("blocked", "What a traveller reads on finding the exit closed."),
    prose("fallback", "What the player reads when no script carries out the verb."),
    prose("title", "The world's title in another language."),
    prose("headline", "The world's headline in another language."),
    prose("about", "What the command `about` adds to the title."),
    prose("credits", "What the command `credits` adds to the title, in place of `<about>`."),
    prose("blurb", "What the game is about, for its title page and for catalogues."),
    prose("cover", "The picture on the title page. Its text is for those who cannot see it."),
    prose("grammar", "The verb's grammar lines in another language."),
    prose(
        "message",
        "A new message, or a replacement for a stock one. In a creature or a weapon, it is that one's own.",
    ),
    prose("outcome", "The item's own text for opening, closing, locking or unlocking."),
];
