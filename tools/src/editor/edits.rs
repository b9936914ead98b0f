//! The page's edits, made one after another in memory, so that all can be written or none.

use std::io;
use std::path::PathBuf;

use ager_editor_format::Files;
use ager_editor_format::editing::{self, Document, Edit, EditError, NewElement, Patch};
use indexmap::IndexMap;
use ropey::Rope;
use serde::Deserialize;

use super::{Path, Snapshot};
use crate::analysis::rename_id;

/// An edit as the page sends it. With no `index`, an element goes last.
#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum WireEdit {
    Set { path: Path, name: String, value: String },
    Unset { path: Path, name: String },
    Text { path: Path, text: String },
    Add { parent: Path, index: Option<usize>, element: WireElement },
    Remove { path: Path },
    Move { path: Path, parent: Path, index: Option<usize> },
    Rename { id: String, to: String },
    Replace { file: String, start: usize, end: usize, text: String },
}

#[derive(Deserialize)]
pub struct WireElement {
    pub(crate) tag: String,
    #[serde(default)]
    pub(crate) attributes: IndexMap<String, String>,
    #[serde(default)]
    pub(crate) text: String,
    #[serde(default)]
    pub(crate) children: Vec<WireElement>,
}

/// A world's files with changes that are yet to be written.
pub struct Draft<'a> {
    files: &'a dyn Files,
    snapshot: &'a Snapshot,
    /// By each file's identity, in the order in which they are to be written.
    changes: IndexMap<PathBuf, Change>,
    patches: Vec<Patch>,
    /// Where the last `Add` put its element.
    pub created: Option<Path>,
}

pub struct Change {
    pub path: String,
    /// `None` if there was no such file.
    pub before: Option<Vec<u8>>,
    pub after: Vec<u8>,
}

impl WireEdit {
    /// Those whose elements or offsets it counts.
    pub fn files(&self) -> Vec<&str> {
        match self {
            Self::Set { path, .. }
            | Self::Unset { path, .. }
            | Self::Text { path, .. }
            | Self::Remove { path }
            | Self::Add { parent: path, .. } => vec![&path.file],
            Self::Move { path, parent, .. } => vec![&path.file, &parent.file],
            Self::Replace { file, .. } => vec![file],
            Self::Rename { .. } => Vec::new(),
        }
    }
}

impl<'a> Draft<'a> {
    pub fn new(files: &'a dyn Files, snapshot: &'a Snapshot) -> Self {
        Self { files, snapshot, changes: IndexMap::new(), patches: Vec::new(), created: None }
    }

    pub fn edit(&mut self, edit: WireEdit) -> Result<(), EditError> {
        if let Some(file) = edit.files().into_iter().find(|file| !self.snapshot.has(file)) {
            let cause = "it is not one of the world's files".into();
            return Err(EditError::Unreadable { file: file.into(), cause });
        }
        let edit = match edit {
            WireEdit::Set { path, name, value } => {
                Edit::SetAttribute { element: path.into(), name, value }
            }
            WireEdit::Unset { path, name } => Edit::RemoveAttribute { element: path.into(), name },
            WireEdit::Text { path, text } => Edit::SetText { element: path.into(), text },
            WireEdit::Add { parent, index, element } => {
                let index = index.map_or_else(|| self.count_children(&parent), Ok)?;
                self.created = Some(parent.child(index));
                Edit::AddElement { parent: parent.into(), index, element: element.into() }
            }
            WireEdit::Remove { path } => Edit::RemoveElement { element: path.into() },
            WireEdit::Move { path, parent, index } => {
                let index = index.map_or_else(|| self.count_children(&parent), Ok)?;
                Edit::MoveElement { element: path.into(), parent: parent.into(), index }
            }
            WireEdit::Rename { id, to } => {
                let Snapshot { entry, tests, .. } = self.snapshot;
                return self.apply(rename_id(self, entry, tests, &id, &to)?);
            }
            WireEdit::Replace { file, start, end, text } => {
                let rope = Rope::from_str(Document::open(self, &file)?.text());
                let range = byte_offset(&rope, start).zip(byte_offset(&rope, end));
                let (start, end) = range.ok_or(EditError::NoSuchPlace { file: file.clone() })?;
                Edit::Replace { file, range: start..end, text }
            }
        };
        self.apply(editing::patch(self, &self.snapshot.entry, &edit)?)
    }

    pub fn apply(&mut self, patch: Patch) -> Result<(), EditError> {
        for (path, after) in patch.apply(self)? {
            let untouched = || Change {
                before: match self.snapshot.has(&path) {
                    true => self.snapshot.bytes(&path).map(Vec::from),
                    // An undo can reach a file that the world has stopped naming.
                    false => self.files.read(&path).ok(),
                },
                path: path.clone(),
                after: Vec::new(),
            };
            self.changes.entry(self.files.identity(&path)).or_insert_with(untouched).after = after;
        }
        self.patches.push(patch);
        Ok(())
    }

    /// Adds a file. No patch says so, and it is written ahead of any that names it.
    pub fn create(&mut self, path: &str, text: String) -> Result<(), String> {
        if self.files.read(path).is_ok() {
            return Err(format!("there is already a {path}"));
        }
        let change = Change { path: path.into(), before: None, after: text.into_bytes() };
        self.changes.insert(self.files.identity(path), change);
        Ok(())
    }

    /// The files that differ, and the patches that made them so.
    pub fn finish(self) -> (Vec<Change>, Vec<Patch>) {
        let differs = |one: &Change| one.before.as_deref().unwrap_or_default() != one.after;
        (self.changes.into_values().filter(differs).collect(), self.patches)
    }

    /// If there is no such parent, the edit itself says why.
    fn count_children(&self, parent: &Path) -> Result<usize, EditError> {
        let document = Document::open(self, &parent.file)?;
        let root = document.parse().0;
        Ok(root.and_then(|root| Some(parent.element_of(&root)?.children.len())).unwrap_or(0))
    }
}

impl Files for Draft<'_> {
    /// What the snapshot has, so that a patch is never made to text that the page has not seen.
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match (self.changes.get(&self.identity(path)), self.snapshot.bytes(path)) {
            (Some(change), _) => Ok(change.after.clone()),
            (_, Some(bytes)) => Ok(bytes.to_vec()),
            _ if self.snapshot.lacks(path) => Ok(Vec::new()),
            _ => self.files.read(path),
        }
    }

    fn identity(&self, path: &str) -> PathBuf {
        self.files.identity(path)
    }
}

impl From<WireElement> for NewElement {
    fn from(WireElement { tag, attributes, text, children }: WireElement) -> Self {
        let children = children.into_iter().map(Self::from).collect();
        Self { name: tag, attributes: attributes.into_iter().collect(), text, children }
    }
}

/// `None` if the UTF-16 offset is past the end, or in the middle of a letter.
pub fn byte_offset(text: &Rope, utf16: usize) -> Option<usize> {
    let letter = text.utf16_cu_to_char(utf16.min(text.len_utf16_cu()));
    (text.char_to_utf16_cu(letter) == utf16).then(|| text.char_to_byte(letter))
}
