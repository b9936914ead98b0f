//! Making, describing, scripting and removing one thing.

use ager_editor_format::editing::Element;
use ager_engine::Kind;
use ager_engine::language::LanguageId;
use ager_engine::message::Message;

use super::{Outcome, Site, element, report};
use crate::editor::{Path, WireEdit};

impl Site<'_, '_> {
    pub(super) fn create(&mut self, model: &str, name: &str) -> Outcome<Message> {
        let (here, path) = self.own(&self.commission.room)?;
        let id = self.fresh_id(here, name);
        let (tag, like) = match model {
            "item" | "detail" => (model, None),
            // One with no limbs could not fight.
            "mobile" => (model, Some("brawler")),
            _ => match self.definition.entity(self.find(model)?).kind {
                Kind::Mobile => ("mobile", Some(model)),
                _ => ("item", Some(model)),
            },
        };
        let mut attributes = vec![("id", id.as_str())];
        attributes.extend(like.map(|like| ("like", like)));
        attributes.push(("name", name));
        // A detail with nothing to show is not there, and so could not be described.
        self.add(&path, None, element(tag, &attributes, if tag == "detail" { "..." } else { "" }))?;
        Ok(report("builder.made", &id, &path))
    }

    /// In the builder's language, if the world is written in that.
    pub(super) fn describe(&mut self, id: &str, text: &str) -> Outcome<Message> {
        let (_, path) = self.own(id)?;
        let is_bare_detail = self
            .element(&path)
            .is_some_and(|one| one.is("detail") && one.child("description").is_none());
        let language = self.definition.languages().find(|one| *one == self.commission.language);
        let language = language.unwrap_or(self.definition.about.language);
        if is_bare_detail && language == self.definition.about.language {
            self.edit(WireEdit::Text { path: path.clone(), text: text.into() })?;
        } else {
            self.put_text(&path, "description", language, text)?;
        }
        Ok(report("builder.changed", id, &path))
    }

    /// Replaces the child that always applies in this language, or adds one.
    pub(super) fn put_text(
        &mut self,
        owner: &Path,
        tag: &str,
        language: LanguageId,
        text: &str,
    ) -> Outcome<()> {
        let is_the_worlds = language == self.definition.about.language;
        if let Some(path) = self.text_in(owner, tag, language) {
            return self.edit(WireEdit::Text { path, text: text.into() });
        }
        let attributes = Vec::from_iter((!is_the_worlds).then(|| ("xml:lang", language.code())));
        let children = self.element(owner).map_or(&[][..], |one| &one.children);
        let leading = children.iter().take_while(|one| one.is("name") || one.is(tag)).count();
        self.add(owner, Some(leading), element(tag, &attributes, text))
    }

    pub(super) fn text_in(&self, owner: &Path, tag: &str, language: LanguageId) -> Option<Path> {
        let own = self.definition.about.language.code();
        self.child(owner, tag, |one: &Element| {
            one.value("if").is_none()
                && one.value("xml:lang").unwrap_or(own).trim().eq_ignore_ascii_case(language.code())
        })
    }

    /// Replaces the thing's inline script. No code removes it.
    pub(super) fn script(&mut self, id: &str, code: &str) -> Outcome<Message> {
        self.check_scripting()?;
        let (_, owner) = self.own(id)?;
        match self.child(&owner, "script", |one| one.value("src").is_none()) {
            Some(path) if code.is_empty() => self.edit(WireEdit::Remove { path })?,
            Some(path) => self.edit(WireEdit::Text { path, text: code.into() })?,
            None if code.is_empty() => {}
            None => self.add(&owner, None, element("script", &[], code))?,
        }
        Ok(report("builder.changed", id, &owner))
    }

    /// A room takes the exits that lead to it along.
    pub(super) fn remove(&mut self, id: &str) -> Outcome<Message> {
        let thing = self.find(id)?;
        let (path, mut edits) = if self.definition.entity(thing).kind == Kind::Exit {
            self.check_ownership(thing)?;
            let removal = self
                .removal_of_exit(thing)
                .ok_or(Message::new("builder.unwritten").with("id", id))?;
            (removal.0.clone(), vec![removal])
        } else {
            let (_, path) = self.own(id)?;
            let is_inside =
                |other: &Path| other.file == path.file && other.indices.starts_with(&path.indices);
            let mut edits = self.close_ways_to(thing);
            edits.retain(|(other, _)| !is_inside(other));
            edits.push((path.clone(), WireEdit::Remove { path: path.clone() }));
            (path, edits)
        };
        // From the end of each file, so that no removal moves a later one's element.
        edits.sort_by(|one, other| other.0.indices.cmp(&one.0.indices));
        edits.into_iter().try_for_each(|(_, edit)| self.edit(edit))?;
        Ok(report("builder.removed", id, &path))
    }
}
