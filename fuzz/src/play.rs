//! What `ager test` takes from `ager play`, whose own module would bring in disks and signals.

/// The names of saves that a transcript keeps in memory.
pub mod files {
    use std::path::{Path, PathBuf};

    use ager_engine::Definition;
    use ager_engine::narration::Message;

    pub fn about(key: &'static str, path: &Path) -> Message {
        Message::new(key).with("file", path.display().to_string())
    }

    pub fn path(definition: &Definition, file: Option<String>, extension: &str) -> PathBuf {
        file.unwrap_or_else(|| format!("{}.{extension}", definition.about.id)).into()
    }
}
