//! The fixed sets of words that some attributes choose from.

use ager_engine::definition::insets::Order;
use ager_engine::definition::{Fastening, FightingStyle, MoveKind};
use ager_engine::emphasis::Colour;
use ager_engine::language::{Article, Direction, Gender, LanguageId, Person, Tense};
use ager_engine::output::Style;

#[derive(Clone, Copy, Debug)]
pub struct Choices {
    /// Of its type in the XML Schema.
    pub name: &'static str,
    words: fn() -> Vec<&'static str>,
}

impl Choices {
    pub fn words(self) -> Vec<&'static str> {
        (self.words)()
    }

    pub(super) const fn of<T: Named>() -> Self {
        Self { name: T::TYPE_NAME, words: || T::WORDS.iter().map(|choice| choice.0).collect() }
    }
}

/// A type whose values are written as words.
pub trait Named: Copy + 'static {
    const TYPE_NAME: &'static str;
    const WORDS: &'static [(&'static str, Self)];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hooks {
    Native,
    Classic,
}

#[derive(Clone, Copy)]
pub enum VariableType {
    Text,
    Entity,
    List,
    Map,
}

macro_rules! named {
    ($($value:ty = $name:literal $words:expr;)*) => {
        $(impl Named for $value {
            const TYPE_NAME: &'static str = $name;
            const WORDS: &'static [(&'static str, Self)] = &$words;
        })*
        /// Those that the XML Schema declares after `FLAGS` and `LANGUAGES`.
        pub(super) const OTHERS: &[Choices] = &[$(Choices::of::<$value>()),*];
    };
}

named! {
    Hooks = "hooks" [("native", Self::Native), ("ager", Self::Native), ("age", Self::Classic)];
    Style = "style" Self::NAMED;
    Colour = "hue" Self::NAMED;
    Order = "order" Self::NAMED;
    Person = "person" [("first", Self::First), ("second", Self::Second), ("third", Self::Third)];
    Tense = "tense" [("present", Self::Present), ("past", Self::Past)];
    Gender = "gender" Self::NAMED;
    Article = "article"
        [("common", Self::Common), ("proper", Self::Proper), ("mass", Self::Mass), ("plural", Self::Plural)];
    Direction = "compass" Self::NAMED;
    Fastening = "fastening" Self::NAMED;
    MoveKind = "move" Self::NAMED;
    FightingStyle = "tactics" Self::NAMED;
    VariableType = "type"
        [("text", Self::Text), ("entity", Self::Entity), ("list", Self::List), ("map", Self::Map)];
}

impl Named for bool {
    const TYPE_NAME: &'static str = "flag";
    const WORDS: &'static [(&'static str, Self)] = &[
        ("true", true),
        ("false", false),
        ("yes", true),
        ("no", false),
        ("1", true),
        ("0", false),
    ];
}

pub(super) const FLAGS: Choices = Choices::of::<bool>();
pub(super) const COMPASS: Choices = Choices::of::<Direction>();
pub(super) const LANGUAGES: Choices =
    Choices { name: "language", words: || LanguageId::all().map(LanguageId::code).collect() };
pub(super) const SPACES: Choices = Choices { name: "space", words: || vec!["default", "preserve"] };
