//! The languages that a published page carries.

use ager_engine::Definition;
use ager_engine::definition::Protocol;
use ager_engine::language::LanguageId;
use serde_json::{Value, json};

/// The families of messages that only a server has a use for.
const FOR_SERVERS: &str = "login. chat. moderator. operator. builder. setting. server. \
    help.server help.habits help.builder help.moderator help.operator";

/// As `web/player/src/languages.rs` takes them: the world's, and English, which stands in for any
/// other. AGE's scripts can switch to any.
pub fn packed(definition: &Definition) -> Value {
    let is_wanted = |language: &LanguageId| {
        *language == LanguageId::default()
            || definition.about.protocol != Protocol::Native
            || definition.languages().any(|own| own == *language)
    };
    let entry = |language: LanguageId| {
        let files = language.files();
        (language.code(), json!([files.language, files.phrasebook].map(for_a_page)))
    };
    LanguageId::all().filter(is_wanted).map(entry).collect()
}

fn for_a_page(file: &str) -> String {
    let is_needed = |line: &&str| {
        !line.starts_with('#') && !FOR_SERVERS.split(' ').any(|family| line.starts_with(family))
    };
    file.split_inclusive('\n').filter(is_needed).collect()
}
