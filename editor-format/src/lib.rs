//! A world's XML: reading it, in ager's own dialect or AGE's, into the engine's definition, and
//! turning edits into patches of its bytes.
//!
//! A reader never stops at the first mistake: it reports each one and carries on. Every file comes
//! through the caller's [`Files`].

#[cfg(feature = "classic")]
mod classic;
mod decoding;
pub mod dialect;
#[cfg(feature = "disk")]
mod disk;
pub mod editing;
pub mod escape;
mod files;
mod libraries;
mod lines;
mod loader;
pub mod markup;
mod media;
mod native;
mod numbers;
mod sources;
#[cfg(feature = "classic")]
mod writing;
mod xml;

use ager_engine::Definition;
use ager_engine::source::{Code, Diagnostic, SUGGESTIONS};

pub use decoding::{decode, decode_own, decode_unnormalised, normalise};
pub use dialect::xml_schema;
#[cfg(feature = "disk")]
pub use disk::{Archive, Folder};
pub use files::{Embedded, Files, main_file, resolve as resolve_path};
pub use libraries::has as is_library;
pub use lines::Lines;
pub use loader::Reference;
pub use media::media;
pub use sources::{Place, Sources};
#[cfg(feature = "classic")]
pub use writing::{Written, write_native};
pub use xml::with_blank_comments;

use crate::loader::Loader;

/// Variables, relations and skills of one thing. Adding one takes time for each that it has.
const MAX_VALUES: usize = 10_000;

pub struct Loaded {
    /// As much as could be read. It is fit to play only if no diagnostic is an error.
    pub definition: Option<Definition>,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

/// Reads the world whose main file is `entry`.
pub fn load(files: &dyn Files, entry: &str) -> Loaded {
    read(files, entry, None).0
}

/// The same, with each id that an attribute of a native world refers to. One that is inherited is
/// listed for each heir, since it may mean the heir's own copy.
pub fn load_with_references(files: &dyn Files, entry: &str) -> (Loaded, Vec<Reference>) {
    read(files, entry, Some(Vec::new()))
}

fn read(
    files: &dyn Files,
    entry: &str,
    references: Option<Vec<Reference>>,
) -> (Loaded, Vec<Reference>) {
    let texts = typed_arena::Arena::new();
    let mut loader = Loader::new(files, &texts);
    loader.references = references;
    let definition = read_definition(&mut loader, entry);
    let Loader { sources, diagnostics, references, .. } = loader;
    (Loaded { definition, sources, diagnostics }, references.unwrap_or_default())
}

fn read_definition(loader: &mut Loader, entry: &str) -> Option<Definition> {
    let document = loader.open_document(entry, None)?;
    let root = document.pruned_tree(document.root(), |_| false);
    let is_classic = root.name == "World"
        && root.attribute("format").is_none()
        && root.attribute("id").is_none();
    let mistake = if is_classic {
        #[cfg(feature = "classic")]
        return classic::read(&document, loader);
        #[cfg(not(feature = "classic"))]
        Diagnostic::error(root.span, "this world is in AGE's format, which this ager cannot read")
            .code(Code::Unreadable)
            .help("use an ager that was built with the feature `classic`")
    } else if root.is("world") {
        let tree = document.tree(document.root());
        drop(document);
        return native::read(tree, entry, loader);
    } else {
        let message = format!("this is not a world: its root element is `<{}>`", root.name);
        Diagnostic::error(root.span, message)
            .code(Code::UnknownElement)
            .help("a world begins with `<world>`")
    };
    loader.diagnostics.push(mistake);
    None
}
