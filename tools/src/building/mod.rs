//! A builder's command as the editor's own edits to a world's files. Nothing here writes a file.

mod rights;
mod rooms;
mod settings;
mod things;

use ager_editor_format::editing::{EditError, Element};
use ager_engine::language::fold_phrase;
use ager_engine::message::Message;
use ager_engine::{Definition, EntityId};
use ager_session::commission::{Commission, Work};

pub use self::rights::check_reach;

use crate::editor::{Draft, Locator, Path, Snapshot, WireEdit, WireElement};

type Outcome<T> = Result<T, Message>;

pub struct Done {
    pub report: Message,
    /// The id of a room that the builder is to be taken to.
    pub destination: Option<String>,
}

struct Site<'a, 'd> {
    commission: &'a Commission,
    snapshot: &'a Snapshot,
    definition: &'a Definition,
    locator: Locator<'a>,
    draft: &'a mut Draft<'d>,
}

/// Adds the commission's edits to the draft. Whoever reads the result must then `check_reach`.
pub fn plan(commission: &Commission, snapshot: &Snapshot, draft: &mut Draft) -> Outcome<Done> {
    let definition = snapshot.definition().filter(|_| !snapshot.is_classic());
    let definition = definition.ok_or_else(|| refused("only a native world can be built in"))?;
    let mut site =
        Site { commission, snapshot, definition, locator: Locator::new(snapshot), draft };
    let report = match &commission.work {
        Work::Area { id, name } => return site.add_area(id, name),
        Work::Dig { direction, name } => site.dig(*direction, name),
        Work::Link { direction, room } => site.link(*direction, room),
        Work::Describe { thing, text } => site.describe(thing, text),
        Work::Create { model, name } => site.create(model, name),
        Work::Set { thing, setting, value } => site.set(thing, setting, value),
        Work::Script { thing, code } => site.script(thing, code),
        Work::Remove { thing } => site.remove(thing),
        Work::Undo => Err(Message::new("builder.nothing-to-undo")),
    };
    Ok(Done { report: report?, destination: None })
}

pub fn refused(cause: impl ToString) -> Message {
    Message::new("operator.reload-refused").with("cause", cause.to_string().trim_end())
}

impl<'a> Site<'a, '_> {
    fn find(&self, id: &str) -> Outcome<EntityId> {
        self.definition.find_stored(id).ok_or(Message::new("operator.unknown").with("id", id))
    }

    fn id(&self, entity: EntityId) -> &'a str {
        &self.definition.entity(entity).id
    }

    /// A thing that the builder may change, and its own element.
    fn own(&self, id: &str) -> Outcome<(EntityId, Path)> {
        let entity = self.find(id)?;
        self.check_ownership(entity)?;
        let path = self
            .path_of(entity)
            .filter(|path| self.locator.entities_along(path).last() == Some(&entity));
        Ok((entity, path.ok_or(Message::new("builder.unwritten").with("id", id))?))
    }

    /// The element that gave rise to it, which may be another's.
    fn path_of(&self, entity: EntityId) -> Option<Path> {
        self.locator.place(self.definition.entity(entity).span?)?.path
    }

    fn element(&self, path: &Path) -> Option<&Element<'a>> {
        path.element_of(self.locator.root(&path.file)?)
    }

    /// The first child that has this name and is wanted.
    fn child(
        &self,
        parent: &Path,
        name: &str,
        is_wanted: impl Fn(&Element) -> bool,
    ) -> Option<Path> {
        let children = &self.element(parent)?.children;
        children
            .iter()
            .position(|one| one.is(name) && is_wanted(one))
            .map(|index| parent.child(index))
    }

    /// Made from the name, and unlike any that the world has or had.
    fn fresh_id(&self, room: EntityId, name: &str) -> String {
        let area =
            self.definition.initial_value(room, ager_engine::keys::AREA).map(|area| self.id(area));
        let folded = fold_phrase(name);
        let words =
            area.into_iter().chain(folded.split(' ').filter(|word| !word.is_empty()).take(4));
        let stem = words.collect::<Vec<_>>().join("-");
        let stem = if stem.is_empty() { "thing".into() } else { stem };
        let mut ids =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        ids.find(|id| self.definition.find_stored(id).is_none()).unwrap_or(stem.clone())
    }

    fn edit(&mut self, edit: WireEdit) -> Outcome<()> {
        self.draft.edit(edit).map_err(|error: EditError| refused(error))
    }

    fn add(&mut self, parent: &Path, index: Option<usize>, element: WireElement) -> Outcome<()> {
        self.edit(WireEdit::Add { parent: parent.clone(), index, element })
    }
}

fn element(tag: &str, attributes: &[(&str, &str)], text: &str) -> WireElement {
    let attributes =
        attributes.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
    WireElement { tag: tag.into(), attributes, text: text.into(), children: Vec::new() }
}

fn report(key: &'static str, id: &str, path: &Path) -> Message {
    Message::new(key).with("id", id).with("file", path.file.as_str())
}
