//! What a world declares in order to be scripted with AGE's hooks and API, as an imported one is.

use ager_engine::Definition;
use ager_engine::definition::{Protocol, ScriptUse};
use ager_engine::source::Diagnostic;

use super::Reader;
use crate::numbers;
use crate::xml::Element;

/// Whether the hooks are AGE's.
pub(super) const PROTOCOLS: [(&str, bool); 2] = [("ager", false), ("age", true)];

impl Reader<'_, '_> {
    pub(super) fn read_protocol(&mut self, root: &Element) {
        if self.choice(root.attribute("hooks"), &PROTOCOLS) == Some(true) {
            let version = numbers::version(root.value("age-version").unwrap_or_default());
            self.builder.definition.about.protocol = Protocol::Classic { version, is_rhai: true };
        }
        for (tag, usage) in [("library", ScriptUse::Library), ("messages", ScriptUse::Messages)] {
            for element in root.all(tag) {
                if !self.has_classic_hooks() {
                    self.report(Diagnostic::error(
                        element.span,
                        format!("`<{tag}>` is only for a world with `hooks=\"age\"`"),
                    ));
                } else if let Some((src, source)) =
                    self.required(element, "src").zip(self.script_source(element))
                {
                    let script = self.builder.script(source, usage);
                    self.builder.definition.files.insert(Definition::file_key(&src.value), script);
                }
            }
        }
    }

    pub(super) fn has_classic_hooks(&self) -> bool {
        self.builder.definition.about.protocol != Protocol::Native
    }
}
