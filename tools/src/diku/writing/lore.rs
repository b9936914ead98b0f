//! Socials and help, as rows of `ager:mud`'s tables.

use std::collections::HashSet;

use ager_editor_format::Embedded;
use ager_editor_format::markup::{Node, escape};
use ager_engine::language::LanguageId;
use ager_session::{Platform, Reading};

use super::{Writer, text};
use crate::diku::areas::Social;

/// After the verb's id, in the order of a social's lines.
const KEYS: [&str; 5] = [".actor", ".others", "_at.actor", "_at.others", "_at.target"];
const LIBRARY: &str = r#"<world id="library"><include src="ager:mud"/><room id="room"/></world>"#;

impl Writer<'_> {
    pub(super) fn socials(&mut self, platform: Platform) -> Vec<Node> {
        if self.areas.socials.is_empty() {
            return Vec::new();
        }
        let library = Reading::of(&Embedded(&[("world.xml", LIBRARY)]), "world.xml", platform);
        let language = LanguageId::default();
        let library = library.into_edit(&[]).ok();
        let lexicon =
            library.map(|world| ager_session::new_game(&world.0, 0, platform).lexicon(language));
        let is_command = |word: &str| {
            lexicon.as_ref().is_some_and(|lexicon| lexicon.verb(word).is_some())
                || language.get().server_command(word).is_some()
                || language.get().direction_words().any(|direction| direction == word)
        };
        let (mut nodes, mut seen) = (Vec::new(), HashSet::new());
        for social @ Social { word, lines } in &self.areas.socials {
            let refusal = match word {
                _ if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                    "its name is no word"
                }
                _ if is_command(word) || !seen.insert(word) => "the world has that command already",
                _ if lines[0].trim().is_empty() && lines[2].trim().is_empty() => "it says nothing",
                _ => {
                    nodes.extend(self.social(social));
                    continue;
                }
            };
            self.review.push(format!("social {word}: all of it, since {refusal}"));
            nodes.push(Node::comment(&format!("{word}\n{}", lines.join("\n"))));
        }
        nodes
    }

    fn social(&self, Social { word, lines }: &Social) -> Vec<Node> {
        let lines = lines.each_ref().map(|line| self.plain(line));
        let forms = [(0, word.clone()), (2, format!("{word} [at] {{mobile}}"))];
        let forms: Vec<_> =
            forms.into_iter().filter(|form| !lines[form.0].is_empty()).map(|form| form.1).collect();
        let verb = Node::new("verb")
            .with("id", format!("social_{word}"))
            .with("grammar", forms.join("; "));
        let messages =
            KEYS.iter().zip(&lines).filter(|(_, line)| !line.is_empty()).map(|(key, line)| {
                let node = Node::new("message").with("key", format!("social_{word}{key}"));
                Node { text: escape(&with_blanks(line, key.starts_with("_at"))), ..node }
            });
        [verb.with("calls", "mud_social")].into_iter().chain(messages).collect()
    }

    pub(super) fn help(&mut self) -> Vec<Node> {
        let credited = self.areas.zones.iter().filter(|zone| !zone.builders.is_empty());
        let credit = |zone: &crate::diku::areas::Zone| {
            let builders = zone.builders.replace(['{', '}'], "");
            escape(&format!("{}: {}", self.plain(&zone.name), self.plain(&builders)))
        };
        let text = credited.map(credit).collect::<Vec<_>>().join("<br/> ");
        let credits = (!text.is_empty()).then(|| Node { text, ..Node::new("description") });
        let mut nodes =
            Vec::from_iter(credits.map(|text| self.topic("builders areas zones", 0, text)));
        for (entry, number) in self.areas.help.iter().zip(1..) {
            let words = text::keywords(&entry.keywords, self.areas.family);
            let text = self.prose("description", &entry.text);
            let refusal = match text {
                _ if entry.is_for_staff => "it is for staff, and topics are for everyone",
                Some(text) if !words.is_empty() => {
                    nodes.push(self.topic(&words, number, text));
                    continue;
                }
                _ => "it has no word or no text",
            };
            self.review.push(format!("help {}: all of it, since {refusal}", entry.keywords));
            nodes.push(Node::comment(&format!("{}\n{}", entry.keywords, entry.text)));
        }
        nodes
    }

    fn topic(&mut self, words: &str, number: usize, description: Node) -> Node {
        let (name, others) = words.split_once(' ').unwrap_or((words, ""));
        let id =
            self.ids.claim(&format!("help-{}", text::slug(name)), "topic", &number.to_string());
        let node = Node::new("item").with("id", id).with("like", "mud-topic").with("name", name);
        Node { children: vec![description], ..node.unless_empty("words", others) }
    }
}

/// `$n` is the actor and `$N` the target; `e`, `m` and `s` are their pronouns.
fn with_blanks(line: &str, has_target: bool) -> String {
    let (mut text, mut letters) = (String::new(), line.chars());
    while let Some(letter) = letters.next() {
        let code = if letter == '$' { letters.next() } else { None };
        let who =
            if has_target && code.is_some_and(char::is_uppercase) { "target" } else { "actor" };
        match (code.map(|code| code.to_ascii_lowercase()), letter) {
            (Some('n'), _) => text += &format!("{{the {who}}}"),
            (Some('e'), _) => text += &format!("{{{who}: he|she|they|they}}"),
            (Some('m'), _) => text += &format!("{{{who}: him|her|them|them}}"),
            (Some('s'), _) => text += &format!("{{{who}: his|her|their|their}}"),
            (Some('$') | None, '{') => text.push('('),
            (Some('$') | None, '}') => text.push(')'),
            (Some('$') | None, _) => text.push(letter),
            (Some(_), _) => text += "something",
        }
    }
    text
}
