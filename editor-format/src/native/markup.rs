//! Prose with conditions, values, variation and emphasis in it.

use ager_engine::definition::ScriptId;
use ager_engine::definition::insets::{self, END, Rule};
use ager_engine::emphasis::{BOLD, ITALIC, emphasised};
use ager_engine::language::LanguageId;
use ager_engine::source::{Diagnostic, Span};
use ager_engine::symbol::digest;
use rustc_hash::FxHashMap;

use super::Reader;
use super::texts::{flowed, is_exact, prose};
use super::values::Source;
use crate::dialect::{AttributeSpec, attributes as attr};
use crate::xml::{Element, is_inline};

/// Stands for `<br/>` until the white space around it has been flowed. XML cannot hold it.
const BREAK: char = '\0';

pub(super) fn has_markup(element: &Element) -> bool {
    element.children.iter().any(|child| is_inline(child.name))
}

impl Reader<'_, '_> {
    /// Like `prose`, with the engine's marks for the elements within it.
    pub(super) fn marked_prose(&mut self, element: &Element) -> String {
        if !has_markup(element) {
            let text = prose(element);
            return if text.is_ascii() { text } else { text.replace(insets::is_mark, "") };
        }
        let (mut text, is_exact) = (String::new(), is_exact(element));
        self.add_content(&mut text, element, is_exact);
        let lines = text.split(BREAK).map(|line| if is_exact { line.into() } else { flowed(line) });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// A `<message>`, in the world's person and tense.
    pub(super) fn read_template(&mut self, element: &Element, language: LanguageId) -> String {
        let template = self.marked_prose(element);
        if !template.split("||").all(insets::is_whole) {
            let mistake = Diagnostic::error(element.span, "`||` cannot be in `<if>` or `<vary>`");
            self.report(mistake.help("write the wordings in a `<vary order=\"random\">`"));
        }
        match template.contains(['@', '+', '~']) {
            true => language.get().voiced(&template, self.builder.definition.about.voice),
            false => template,
        }
    }

    fn add_content(&mut self, text: &mut String, element: &Element, is_exact: bool) {
        let mut has_ended = false;
        for (index, run) in element.runs().iter().enumerate() {
            text.extend(run.chars().filter(|letter| !insets::is_mark(*letter)));
            let Some(child) = element.children.get(index) else { break };
            if child.is("else") {
                if has_ended {
                    let mistake = Diagnostic::error(
                        child.span,
                        "an earlier `<else>` leaves nothing for this",
                    );
                    self.report(mistake.help("give the earlier one a `test`"));
                }
                has_ended = !child.has(&attr::ELSE_TEST);
            }
            // Each wording may be written inside an `<or>` of its own.
            let is_wrapper = child.is("or")
                && index == 0
                && run.trim().is_empty()
                && (child.text_span().is_some() || !child.children.is_empty());
            match is_wrapper {
                true => self.add_content(text, child, is_exact),
                false => self.add_child(text, child, is_exact),
            }
        }
    }

    fn add_child(&mut self, text: &mut String, child: &Element, is_exact: bool) {
        if !is_inline(child.name) {
            return text.push(BREAK);
        }
        let mut content = String::new();
        self.add_content(&mut content, child, is_exact);
        let (rule, is_first) = match &*child.name.to_ascii_lowercase() {
            "b" => return text.push_str(&emphasised(&content, BOLD)),
            "i" => return text.push_str(&emphasised(&content, ITALIC)),
            "colour" => {
                let colour = self.read(child, &attr::COLOUR_OF);
                let coloured = colour.map(|colour| emphasised(&content, colour.marks()));
                return text.push_str(&coloured.unwrap_or(content));
            }
            "if" => (self.expression(child, &attr::TEST).map(Rule::If), true),
            "else" => (self.expression(child, &attr::ELSE_TEST).map(Rule::If), false),
            "value" => (self.expression(child, &attr::VALUE_OF).map(Rule::Value), true),
            "vary" => (Some(self.variation(child)), true),
            _ => (None, false),
        };
        self.builder.definition.has_insets = true;
        text.extend([rule.unwrap_or(Rule::Otherwise).heading(is_first, is_exact), content]);
        text.extend(is_first.then_some(END));
    }

    fn expression(&mut self, element: &Element, spec: &AttributeSpec) -> Option<ScriptId> {
        let written = self.written(element, spec)?;
        self.read_expression(written)
    }

    /// A variation is named by its first words, so that saves keep their place in it when the text
    /// around it, or its later wordings, are edited.
    fn variation(&mut self, element: &Element) -> Rule {
        let order = self.read(element, &attr::ORDER).unwrap_or_default();
        let Variations { names, twins } = &mut self.variations;
        let name = names.entry(element.span).or_insert_with(|| {
            let words = digest(first_words(element).unwrap_or_default().bytes().map(u64::from));
            let earlier = twins.entry(words).or_default();
            *earlier += 1;
            digest([words, *earlier]) as u32
        });
        Rule::Vary(order, *name)
    }
}

/// The names that the world's variations have been given.
#[derive(Default)]
pub(super) struct Variations {
    /// One for each place in the source, however many things inherit it.
    names: FxHashMap<Span, u32>,
    /// How many begin with the same words.
    twins: FxHashMap<u64, u64>,
}

fn first_words(element: &Element) -> Option<String> {
    let own = element.runs().iter().map(|run| flowed(run)).find(|words| !words.is_empty());
    own.or_else(|| element.children.iter().find_map(first_words))
}
