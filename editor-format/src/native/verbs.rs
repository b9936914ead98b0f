//! The verbs that a world adds, and the words that it adds to built-in ones.

use ager_engine::definition::WorldVerb;
use ager_engine::language::{GrammarLine, LanguageId};
use ager_engine::meta::Request;
use ager_engine::source::{Code, Diagnostic, Span};
use ager_engine::verbs;

use super::values::Source;
use super::{Reader, texts};
use crate::dialect::attributes as attr;
use crate::xml::Element;

impl Reader<'_, '_> {
    pub(super) fn read_verbs(&mut self, root: &Element) {
        for element in root.all("verb") {
            let Some(attribute) = self.written(element, &attr::VERB_ID) else { continue };
            let id = attribute.value.trim();
            if !id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
                let mistake =
                    Diagnostic::error(attribute.span, format!("`{id}` cannot be a verb's id"))
                        .code(Code::BadValue);
                self.report(mistake.help("it is part of the names of its hooks, so use letters from a to z, digits and `_`"));
            } else if self.builder.definition.verbs.iter().any(|verb| verb.id == id)
                || Request::IDS.contains(&id)
            {
                self.report(
                    Diagnostic::error(attribute.span, format!("there is already a verb `{id}`"))
                        .code(Code::DuplicateId),
                );
            }
            let mut grammar = Vec::new();
            if let Some(lines) = element.get(&attr::GRAMMAR) {
                self.read_grammar(id, &lines.value, self.language, lines.span, &mut grammar);
            }
            for lines in element.all("grammar") {
                let language = self.language_of(lines);
                self.read_grammar(
                    id,
                    &texts::prose(lines),
                    language,
                    lines.text_span().unwrap_or(lines.span),
                    &mut grammar,
                );
            }
            if !element.has(&attr::GRAMMAR) && element.child("grammar").is_none() {
                self.report(
                    Diagnostic::error(element.span, "`<verb>` needs a `grammar`")
                        .code(Code::MissingAttribute),
                );
            }
            let time = self.read_or_default(element, &attr::VERB_TIME);
            let is_listed = self.read_or_default(element, &attr::LISTED);
            let fallback = self.read_text(element.all("fallback"));
            self.builder.definition.verbs.push(WorldVerb {
                id: id.into(),
                grammar,
                time,
                is_listed,
                fallback,
                calls: element.get(&attr::CALLS).map(|name| name.value.trim().into()),
                span: attribute.span,
            });
        }
    }

    fn read_grammar(
        &mut self,
        id: &str,
        lines: &str,
        language: LanguageId,
        span: Span,
        into: &mut Vec<(LanguageId, GrammarLine)>,
    ) {
        for text in lines.split(';').map(str::trim).filter(|text| !text.is_empty()) {
            match GrammarLine::parse(text, language.get()) {
                Ok(line)
                    if verbs::signatures(id).is_some_and(|accepted| {
                        !accepted.contains(&line.signature().as_slice())
                    }) =>
                {
                    let message = format!(
                        "`{text}` does not have the slots that the built-in verb `{id}` takes"
                    );
                    self.report(
                        Diagnostic::error(span, message)
                            .help("to make a different verb, give it another id"),
                    );
                }
                Ok(line) => into.push((language, line)),
                Err(reason) => self.report(
                    Diagnostic::error(span, format!("in `{text}`: {reason}")).code(Code::BadValue),
                ),
            }
        }
    }
}
