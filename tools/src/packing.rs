//! The files that a world is read from, for a published page to read it again.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use ager_editor_format::Files;
use serde_json::{Value, json};

/// Only what reading asks for is packed, so an author's notes and tests stay at home.
pub struct Packer<'a> {
    files: &'a dyn Files,
    texts: RefCell<BTreeMap<String, String>>,
    /// The first path that led to each file.
    first_paths: RefCell<BTreeMap<PathBuf, String>>,
    aliases: RefCell<BTreeMap<String, String>>,
}

impl<'a> Packer<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        let (texts, first_paths, aliases) = Default::default();
        Self { files, texts, first_paths, aliases }
    }

    /// As `web/player/src/files.rs` takes it.
    pub fn into_packed(self, entry: &str) -> Value {
        json!({ "entry": entry, "texts": self.texts, "aliases": self.aliases })
    }

    fn pack(&self, path: &str, contents: io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
        contents.inspect(|bytes| {
            let (text, is_xml) =
                (self.text_of(bytes.clone()), path.to_lowercase().ends_with(".xml"));
            let text = if is_xml { ager_editor_format::with_blank_comments(&text) } else { text };
            self.texts.borrow_mut().insert(path.into(), text);
        })
    }
}

impl Files for Packer<'_> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.pack(path, self.files.read(path))
    }

    fn read_library(&self, path: &str) -> Option<io::Result<Vec<u8>>> {
        Some(self.pack(path, self.files.read_library(path)?))
    }

    fn identity(&self, path: &str) -> PathBuf {
        let (identity, mut first_paths) =
            (self.files.identity(path), self.first_paths.borrow_mut());
        let first = first_paths.entry(identity.clone()).or_insert_with(|| path.into());
        if first != path {
            self.aliases.borrow_mut().insert(path.into(), first.clone());
        }
        identity
    }

    fn display(&self, path: &str) -> String {
        self.files.display(path)
    }
}
