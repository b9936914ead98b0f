//! From spans to the places that the page knows, and from its paths to elements.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use ager_editor_format::editing::{Element, ElementPath, text_of};
use ager_engine::source::{Diagnostic, Span};
use ager_engine::{Definition, EntityId, Kind};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Snapshot;
use super::snapshot::File;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Path {
    pub file: String,
    pub indices: Vec<usize>,
}

/// Its offsets count UTF-16 code units, and its line counts from 1.
#[derive(Clone, Serialize)]
pub struct Place {
    pub file: String,
    pub start: usize,
    pub end: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) path: Option<Path>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entity: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<String>,
}

#[derive(Serialize)]
pub struct Problem {
    severity: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

/// An element as a form shows it.
#[derive(Serialize)]
pub struct Shown {
    tag: String,
    path: Path,
    attributes: IndexMap<String, String>,
    text: String,
    place: Place,
    children: Vec<Shown>,
}

/// It parses a file when it is first asked about it.
pub struct Locator<'a> {
    snapshot: &'a Snapshot,
    trees: BTreeMap<&'a str, OnceCell<Option<Element<'a>>>>,
    /// By the file and the offset of an element's name: its entity, and the copies made by `like`.
    declared: HashMap<(&'a str, u32), Vec<EntityId>>,
    /// Where elements end, by where they start. Finding that means reading all of one.
    ends: RefCell<HashMap<(&'a str, usize), usize>>,
}

impl<'a> Locator<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        let mut declared: HashMap<_, Vec<_>> = HashMap::new();
        for (id, entity) in snapshot.definition().iter().flat_map(|one| one.entities()) {
            if let Some(span) = entity.span.filter(|_| id != EntityId::WORLD)
                && let Some(file) = snapshot.sources().path(span.file)
            {
                declared.entry((file, span.start)).or_default().push(id);
            }
        }
        let trees = snapshot.paths().map(|path| (path, OnceCell::new())).collect();
        Self { snapshot, trees, declared, ends: RefCell::default() }
    }

    /// `None` if it is in something that is built into ager.
    pub fn place(&self, span: Span) -> Option<Place> {
        let file = self.snapshot.sources().path(span.file)?;
        self.place_in(file, span.start as usize..span.end as usize)
    }

    /// The range is of the bytes of the file's text.
    pub fn place_in(&self, file: &str, range: Range<usize>) -> Option<Place> {
        let source = self.snapshot.file(file)?;
        let path = self.path_at(source, range.start);
        let around = path.as_ref().map(|path| self.entities_along(path)).unwrap_or_default();
        let definition = self.snapshot.definition();
        let innermost = |is_wanted: fn(Kind) -> bool| {
            let mut entities = around.iter().rev().filter_map(|id| Some(definition?.entity(*id)));
            entities.find(|entity| is_wanted(entity.kind)).map(|entity| entity.id.to_string())
        };
        Some(Place {
            entity: innermost(|kind| kind != Kind::Exit),
            room: innermost(|kind| kind == Kind::Room),
            path,
            ..Place::of(source, range)
        })
    }

    pub fn problem(&self, diagnostic: &Diagnostic) -> Problem {
        Problem {
            severity: if diagnostic.is_error() { "error" } else { "warning" },
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            place: diagnostic.span.and_then(|span| self.place(span)),
        }
    }

    /// With its children, to so many levels.
    pub fn element(&self, path: &Path, depth: usize) -> Result<Shown, String> {
        self.snapshot.text(&path.file)?;
        let found = self.snapshot.file(&path.file).zip(self.root(&path.file));
        let shown = found.and_then(|(source, root)| {
            Some(show(source, path.element_of(root)?, path.clone(), depth))
        });
        shown.ok_or_else(|| format!("{} has no such element", path.file))
    }

    /// Those that the element and the elements around it declare, from the outermost.
    pub fn entities_along(&self, path: &Path) -> Vec<EntityId> {
        let (mut element, mut entities) = (self.root(&path.file), Vec::new());
        for index in &path.indices {
            element = element.and_then(|parent| parent.children.get(*index));
            let owner = entities.last().copied();
            entities.extend(element.and_then(|one| self.original(&path.file, one, owner)));
        }
        entities
    }

    /// `None` if the file is not XML.
    pub(crate) fn root(&self, file: &str) -> Option<&Element<'a>> {
        let parse = || {
            let document = &self.snapshot.file(file)?.document;
            document.text().trim_start().starts_with('<').then(|| document.parse().0)?
        };
        self.trees.get(file)?.get_or_init(parse).as_ref()
    }

    pub(super) fn declared_by<'s>(&'s self, file: &'s str, element: &Element) -> &'s [EntityId] {
        let declared: &HashMap<(&str, u32), _> = &self.declared;
        declared.get(&(file, element.span.start)).map_or(&[], |entities| entities)
    }

    /// The entity that the author wrote there, within `owner`, and not a copy of it.
    pub(super) fn original(
        &self,
        file: &str,
        element: &Element,
        owner: Option<EntityId>,
    ) -> Option<EntityId> {
        let (definition, all) = (self.snapshot.definition()?, self.declared_by(file, element));
        all.iter().find(|one| is_original(definition, **one, owner)).or(all.first()).copied()
    }

    fn path_at(&self, source: &'a File, offset: usize) -> Option<Path> {
        let file = source.document.path();
        let (mut parent, mut indices) = (self.root(file)?, Vec::new());
        let mut ends = self.ends.borrow_mut();
        while let Some(index) =
            parent.children.partition_point(|one| one.start() <= offset).checked_sub(1)
        {
            parent = &parent.children[index];
            let end = || source.document.layout(parent).whole.end;
            if offset >= *ends.entry((file, parent.start())).or_insert_with(end) {
                break;
            }
            indices.push(index);
        }
        Some(Path { file: file.into(), indices })
    }
}

fn is_original(definition: &Definition, entity: EntityId, owner: Option<EntityId>) -> bool {
    let id = &definition.entity(entity).id;
    let owner = owner.map(|owner| &*definition.entity(owner).id);
    id.rsplit_once('/').is_none_or(|(named_within, _)| Some(named_within) == owner)
}

fn show(source: &File, element: &Element, path: Path, depth: usize) -> Shown {
    let children = element.children.iter().enumerate().filter(|_| depth > 0);
    let attributes = element.attributes.iter();
    Shown {
        tag: element.name.to_lowercase(),
        attributes: attributes
            .map(|one| (one.name.to_lowercase(), one.value.to_string()))
            .collect(),
        text: text_of(element),
        place: Place {
            path: Some(path.clone()),
            ..Place::of(source, source.document.layout(element).whole)
        },
        children: children.map(|(at, one)| show(source, one, path.child(at), depth - 1)).collect(),
        path,
    }
}

impl Path {
    pub(crate) fn child(&self, index: usize) -> Self {
        Self { file: self.file.clone(), indices: [&self.indices[..], &[index]].concat() }
    }

    pub(crate) fn element_of<'t, 'a>(&self, root: &'t Element<'a>) -> Option<&'t Element<'a>> {
        self.indices.iter().try_fold(root, |parent, index| parent.children.get(*index))
    }
}

impl From<Path> for ElementPath {
    fn from(Path { file, indices }: Path) -> Self {
        Self { file, indices }
    }
}

impl Place {
    fn of(source: &File, range: Range<usize>) -> Self {
        let rope = source.rope();
        let [start, end] = [range.start, range.end].map(|at| at.min(rope.len_bytes()));
        let in_utf16 = |offset| rope.char_to_utf16_cu(rope.byte_to_char(offset));
        Self {
            file: source.document.path().into(),
            start: in_utf16(start),
            end: in_utf16(end),
            line: rope.byte_to_line(start) + 1,
            path: None,
            entity: None,
            room: None,
        }
    }
}
