//! Prose, names and conditions.

use ager_engine::definition::{CONTENTS, Passage, Phrase, ScriptId, Text};
use ager_engine::language::{Article, Gender};
use ager_engine::{EntityId, Kind};

use super::Writer;
use crate::markup::{Node, escape};

impl Writer<'_> {
    pub(super) fn passages(&mut self, tag: &'static str, text: &Text) -> Vec<Node> {
        let nodes =
            text.0.iter().enumerate().map(|(index, Passage { condition, text: words, .. })| {
                self.prose(Node::new(tag), words, *condition, &text.0[index + 1..])
            });
        nodes.collect()
    }

    /// Ordinary prose gains a space at its end, which matters only if more text follows at once.
    pub(super) fn prose(
        &mut self,
        node: Node,
        text: &str,
        condition: Option<ScriptId>,
        following: &[Passage],
    ) -> Node {
        let node = node.maybe("if", condition.map(|script| (self.convert)(script, &self.file)));
        let text = text.replace(CONTENTS, "{contents}");
        let joins_well =
            text.ends_with([' ', '\n']) || following.iter().all(|next| next.text.starts_with('\n'));
        let is_tidy =
            |line: &str| !line.starts_with(' ') && !line.contains("  ") && !line.contains('\t');
        if joins_well && !text.trim().is_empty() && text.lines().all(is_tidy) {
            Node { text: escape(text.trim_end_matches(' ')).replace('\n', "<br/>"), ..node }
        } else {
            Node { text: escape(&text), is_exact: true, ..node.with("xml:space", "preserve") }
        }
    }

    pub(super) fn named(&mut self, mut node: Node, entity: EntityId) -> Node {
        let defined = self.definition.entity(entity);
        let Some(naming) = defined.namings.first() else { return node };
        let proper = |article| (article == Article::Proper).then_some("proper");
        match &naming.name[..] {
            [only] if only.condition.is_none() => {
                node = node
                    .unless_empty("name", only.text.trim())
                    .maybe("article", proper(only.article))
            }
            parts => {
                for part in parts {
                    let is_last = parts.last().is_some_and(|last| std::ptr::eq(last, part));
                    let name = Node::new("name").maybe("article", proper(part.article));
                    let more =
                        [Passage { language: naming.language, condition: None, text: "".into() }];
                    node.children.push(self.prose(
                        name,
                        &part.text,
                        part.condition,
                        &more[usize::from(is_last)..],
                    ));
                }
            }
        }
        match &naming.plural.0[..] {
            [only] if only.condition.is_none() => {
                node = node.unless_empty("plural", only.text.trim())
            }
            _ => node.children.extend(self.passages("plural", &naming.plural)),
        }
        let gender = if naming.gender == Gender::Feminine { "f" } else { "m" };
        node.maybe("gender", matches!(defined.kind, Kind::Item | Kind::Mobile).then_some(gender))
            .unless_empty("words", word_list(&naming.words))
            .unless_empty("plural-words", word_list(&naming.plural_words))
    }
}

fn word_list(phrases: &[Phrase]) -> String {
    let list = phrases
        .iter()
        .map(|phrase| phrase.written.replace(',', " "))
        .collect::<Vec<_>>()
        .join(", ");
    // Without a comma, a phrase would be read as several words.
    if phrases.len() == 1 && list.contains(char::is_whitespace) { list + "," } else { list }
}
