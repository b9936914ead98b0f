//! Lints on what scripts say: messages, their blanks, and translations.

use ager_engine::definition::messages::{VIEWPOINTS, blanks, event_of};
use ager_engine::language::LanguageId;
use ager_engine::source::{Code, Diagnostic};
use rhai::{Expr, Position};

use super::linting::Linter;
use super::tree::literal;
use super::uses::Call;

impl Linter<'_> {
    pub fn wording(&self, call: &Call) -> Option<Diagnostic> {
        if !call.is_method && self.survey.written.contains_key(call.name) {
            return None;
        }
        match (call.name, call.rest.first()?) {
            ("report" | "message" | "speak", _) => self.message(call),
            ("tell" | "say" | "ask", text) if has_words(text) => {
                let own = self.world.definition().about.language;
                let warning = self.untranslated(text.position(), |language| language == own)?;
                let others = self.world.definition().languages().filter(|one| *one != own);
                let entries =
                    [own].into_iter().chain(others).map(|one| format!("{}: \"...\"", one.code()));
                let entries = entries.collect::<Vec<_>>().join(", ");
                Some(warning.help(format!("give one for each: `#{{ {entries} }}`")))
            }
            _ => None,
        }
    }

    /// A map is a text if it holds words under the code of one of the world's languages.
    pub fn translations(&self, value: &Expr) -> Option<Diagnostic> {
        let Expr::Map(map, position) = value else { return None };
        let has = |language: LanguageId| map.0.iter().any(|(key, _)| key.name == language.code());
        let is_text = self.world.definition().languages().any(has)
            && map.0.iter().all(|(key, _)| key.name.len() <= 3)
            && map.0.iter().any(|(_, text)| has_words(text));
        is_text.then(|| self.untranslated(*position, has)).flatten()
    }

    fn untranslated(&self, at: Position, has: impl Fn(LanguageId) -> bool) -> Option<Diagnostic> {
        let missing = self.world.definition().missing_languages(has)?;
        Some(self.warning(Code::MissingTranslation, at, format!("this text is not in {missing}")))
    }

    fn message(&self, call: &Call) -> Option<Diagnostic> {
        let (definition, (key, position)) = (self.world.definition(), call.text(0)?);
        let own = definition.about.language;
        let keys = VIEWPOINTS.map(|viewpoint| format!("{key}.{viewpoint}"));
        let keys = || keys.iter().map(String::as_str).chain([key]);
        if keys().all(|key| definition.message(own, key).is_none()) {
            let written = definition.messages.values().flat_map(|messages| messages.keys());
            let stock = own.get().message_keys().map(|key| -> &str { key });
            let known = written.map(String::as_str).chain(stock).map(event_of);
            let message = format!("there is no message `{key}`");
            let warning = self
                .warning(Code::UnknownMessage, position, message)
                .help(format!("add a `<message key=\"{key}\">` in `{}`", own.code()));
            return Some(warning.instead(self.nearest(key, known.filter(|known| *known != key))));
        }
        let given: Vec<_> = match call.rest.get(1) {
            Some(Expr::Map(map, _)) => map.0.iter().map(|(key, _)| key.name.as_str()).collect(),
            Some(_) => return None,
            None => Vec::new(),
        };
        let templates = definition
            .languages()
            .flat_map(|language| keys().filter_map(move |key| definition.message(language, key)));
        let unfilled =
            templates.flat_map(blanks).find(|blank| *blank != "actor" && !given.contains(blank))?;
        let message = format!("the message `{key}` has a blank `{unfilled}` that nothing fills");
        let near = self.nearest(unfilled, given.iter().copied().chain(["actor"]));
        Some(self.warning(Code::UnknownBlank, position, message).help(match near {
            Some(near) => format!("did you mean `{near}`, or `{unfilled}`? The two must agree"),
            None => format!("give it a value: `#{{ {unfilled}: ... }}`"),
        }))
    }
}

/// Marks and numbers read the same in every language.
fn has_words(text: &Expr) -> bool {
    match text {
        Expr::InterpolatedString(parts, _) => parts.iter().any(has_words),
        _ => literal(text).is_some_and(|(text, _)| text.contains(char::is_alphabetic)),
    }
}
