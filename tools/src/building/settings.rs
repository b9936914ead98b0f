//! `/set`: an attribute of a thing or of one of its parts, a variable, a skill, or a translated name.

use ager_editor_format::dialect::{self, ValueType};
use ager_engine::Kind;
use ager_engine::language::LanguageId;
use ager_engine::message::Message;
use ager_session::commission::Rights;

use super::{Outcome, Site, element, report};
use crate::editor::{Path, WireEdit, WireElement};

/// They would move a thing out of its area, cut it off from what was stored, or give a score.
const RESERVED: [&str; 7] = ["id", "was", "script-name", "area", "in", "points", "global"];
/// The children whose attributes can be set, each with the elements that lead to it.
const PARTS: [&[&str]; 4] =
    [&["weapon"], &["weapon", "attack"], &["weapon", "block"], &["wearable"]];

impl Site<'_, '_> {
    pub(super) fn set(&mut self, id: &str, setting: &str, value: &str) -> Outcome<Message> {
        let ((_, path), lowered) = (self.own(id)?, setting.to_lowercase());
        let own_language = self.definition.about.language;
        match lowered.split_once('.') {
            Some((tag @ ("var" | "skill"), _)) => {
                self.set_named(&path, tag, &setting[tag.len() + 1..], value)?
            }
            Some(("name", code))
                if let Some(language) = LanguageId::all().find(|one| one.code() == code) =>
            {
                self.put_text(&path, "name", language, value)?
            }
            None if lowered == "name" && self.text_in(&path, "name", own_language).is_some() => {
                self.put_text(&path, "name", own_language, value)?
            }
            _ => self.set_attributes(id, &path, &lowered, value)?,
        }
        Ok(report("builder.changed", id, &path))
    }

    fn set_named(&mut self, owner: &Path, tag: &str, name: &str, value: &str) -> Outcome<()> {
        match self.child(owner, tag, |one| one.value("name").map(str::trim) == Some(name)) {
            Some(path) if value.is_empty() => self.edit(WireEdit::Remove { path }),
            Some(path)
                if self.element(&path).is_some_and(|one| one.value("type") == Some("entity")) =>
            {
                self.check_ownership(self.find(value)?)?;
                self.edit(WireEdit::Set { path, name: "value".into(), value: value.into() })
            }
            Some(path) => {
                self.edit(WireEdit::Set { path, name: "value".into(), value: value.into() })
            }
            None if value.is_empty() => Ok(()),
            None => self.add(owner, None, element(tag, &[("name", name), ("value", value)], "")),
        }
    }

    fn set_attributes(
        &mut self,
        id: &str,
        owner: &Path,
        setting: &str,
        value: &str,
    ) -> Outcome<()> {
        let own_tag = self.element(owner).map(|one| one.name.to_lowercase()).unwrap_or_default();
        let (tag, name) = setting.split_once('.').unwrap_or((&own_tag, setting));
        let steps = PARTS.into_iter().find(|steps| steps.last() == Some(&tag) && own_tag == "item");
        let shape = dialect::shape(tag).filter(|_| steps.is_some() || tag == own_tag);
        let spec = shape.and_then(|shape| shape.attributes.iter().find(|spec| spec.name == name));
        let spec =
            spec.ok_or_else(|| unknown(id, setting, if shape.is_some() { tag } else { &own_tag }))?;
        self.check_value(name, spec.value_type, value)?;
        let (mut path, mut steps) = (owner.clone(), steps.unwrap_or_default());
        while let Some(inner) = steps.first().and_then(|step| self.child(&path, step, |_| true)) {
            (path, steps) = (inner, &steps[1..]);
        }
        match steps.split_last() {
            None if value.is_empty() => self.edit(WireEdit::Unset { path, name: name.into() }),
            None => self.edit(WireEdit::Set { path, name: name.into(), value: value.into() }),
            Some(_) if value.is_empty() => Ok(()),
            Some((last, outer)) => {
                let mut made = element(last, &[(name, value)], "");
                if !outer.is_empty() {
                    made = WireElement {
                        children: vec![made],
                        ..element("weapon", &[("limbs", "hand")], "")
                    };
                }
                self.add(&path, None, made)
            }
        }
    }

    fn check_value(&self, name: &str, value_type: ValueType, value: &str) -> Outcome<()> {
        if matches!(self.commission.rights, Rights::Everything) {
            return Ok(());
        }
        match value_type {
            _ if RESERVED.contains(&name) => {
                Err(Message::new("builder.reserved").with("setting", name))
            }
            ValueType::Path => Err(Message::new("builder.reserved").with("setting", name)),
            ValueType::Condition => self.check_scripting(),
            ValueType::Id(_) | ValueType::Ids(_) => {
                // A word that is no id, such as `players`, is for the reader to judge.
                let named =
                    value.split([' ', ',']).filter_map(|id| self.definition.find_stored(id));
                let mut named =
                    named.filter(|one| self.definition.entity(*one).kind != Kind::Spell);
                named.try_for_each(|one| self.check_ownership(one))
            }
            _ => Ok(()),
        }
    }
}

fn unknown(id: &str, setting: &str, tag: &str) -> Message {
    let attributes = dialect::shape(tag).into_iter().flat_map(|shape| &shape.attributes);
    let mut settings: Vec<_> =
        attributes.map(|spec| spec.name).filter(|name| !RESERVED.contains(name)).collect();
    settings.extend(match tag {
        "item" => &[
            "var.NAME",
            "name.LANGUAGE",
            "weapon.NAME",
            "attack.NAME",
            "block.NAME",
            "wearable.NAME",
        ][..],
        "mobile" => &["var.NAME", "name.LANGUAGE", "skill.NAME"],
        "room" => &["var.NAME", "name.LANGUAGE"],
        _ => &[],
    });
    let refusal = Message::new("builder.no-setting").with("id", id).with("setting", setting);
    refusal.with("settings", settings.join(", "))
}
