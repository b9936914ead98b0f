//! Commands about the game rather than in it.

use rustc_hash::FxHashMap;

use crate::language::{GrammarLine, Language, SlotKind, fold, lowered};

/// What a player asks of the front end. The text is a file name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Help,
    Quit,
    Restart,
    Restore(Option<String>),
    Save(Option<String>),
    Transcript(Option<String>),
    Undo,
}

impl Request {
    pub const IDS: [&str; 7] = ["help", "quit", "restart", "restore", "save", "transcript", "undo"];

    /// Whether making the request with this id by mistake could cost a player their progress.
    pub(crate) fn can_lose_play(id: &str) -> bool {
        Self::IDS.contains(&id) && !matches!(id, "help" | "transcript")
    }

    pub fn new(id: &str, file: &str) -> Option<Self> {
        Self::IDS.contains(&id).then_some(())?;
        let file = file.trim().trim_matches('"');
        let file = (!file.is_empty()).then(|| file.to_owned());
        match (id, file) {
            ("help", None) => Some(Self::Help),
            ("quit", None) => Some(Self::Quit),
            ("restart", None) => Some(Self::Restart),
            ("undo", None) => Some(Self::Undo),
            ("restore", file) => Some(Self::Restore(file)),
            ("save", file) => Some(Self::Save(file)),
            ("transcript", file) => Some(Self::Transcript(file)),
            _ => None,
        }
    }

    /// The request in a line that no script may see: an English one other than `help`, or any
    /// that follows a `/`.
    pub fn reserved(line: &str, language: &Language) -> Option<Self> {
        let slashed = line.strip_prefix('/').map(str::trim_start);
        let line = slashed.unwrap_or(line);
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let english = if word.is_ascii() {
            Self::new(&lowered(word), rest)
        } else {
            Self::new(&fold(word), rest)
        };
        if slashed.is_none() {
            return english.filter(|request| *request != Self::Help);
        }
        let translated = || Self::new(requests_named(language, word).next()?.0, rest);
        Self::spelt_out(line, language).or_else(translated).or(english)
    }

    /// The request to save or to restore whose grammar has this verb and the name of a file.
    pub(crate) fn with_name(verb: &str, name: &str, language: &Language) -> Option<Self> {
        let mut lines = requests_named(language, verb);
        Self::new(lines.find(|(_, line)| line.slot_kinds() == [SlotKind::File])?.0, name)
    }

    /// As a player would type it.
    pub fn spelt(&self, language: &Language) -> String {
        let (id, name) = match self {
            Self::Help => ("help", &None),
            Self::Quit => ("quit", &None),
            Self::Restart => ("restart", &None),
            Self::Undo => ("undo", &None),
            Self::Restore(name) => ("restore", name),
            Self::Save(name) => ("save", name),
            Self::Transcript(name) => ("transcript", name),
        };
        let line = language.grammar.iter().find(|(verb, _)| *verb == id);
        let verb = line.map_or(id.to_owned(), |(_, line)| line.spelt(&[]));
        name.iter().fold(verb, |verb, name| format!("{verb} {name}"))
    }

    /// A request of several words, such as "guardar partida", which answers no question by chance.
    pub(crate) fn spelt_out(line: &str, language: &Language) -> Option<Self> {
        let (word, rest) = line.split_once(' ')?;
        let mut lines = requests_named(language, word);
        lines.find_map(|(id, line)| Self::new(id, line.after_its_words(rest, language)?))
    }
}

/// The grammar lines of the requests whose verb is `typed`, in any of its forms.
fn requests_named<'a>(
    language: &'a Language,
    typed: &str,
) -> impl Iterator<Item = &'a (&'static str, GrammarLine)> {
    let requests = language.requests.get_or_init(|| {
        let mut requests = FxHashMap::<_, Vec<_>>::default();
        let lines =
            language.grammar.iter().enumerate().filter(|line| Request::IDS.contains(&line.1.0));
        for (place, (_, line)) in lines {
            for (form, _) in
                line.verbs.iter().flat_map(|verb| language.forms(&language.plain_word(verb)))
            {
                requests.entry(form).or_default().push(place);
            }
        }
        requests
    });
    requests
        .get(&*language.plain_form(typed))
        .into_iter()
        .flatten()
        .map(|place| &language.grammar[*place])
}
