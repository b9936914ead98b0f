//! Joining a world's files into one tree.

use std::path::PathBuf;

use ager_engine::source::{Code, Diagnostic, FileId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::structure;
use super::values::Source;
use crate::dialect::{AttributeSpec, attributes as attr};
use crate::files;
use crate::loader::Loader;
use crate::xml::{Attribute, Element};

const MAX_FILES: usize = 10_000;
const LABELS: [AttributeSpec; 4] =
    [attr::FORMAT.spec, attr::WORLD_ID.spec, attr::TITLE.spec, attr::AUTHOR.spec];

/// The root with each `<include>` replaced by what it names, and the path of each file.
/// A file is read once, however often it is included, so a cycle does no harm.
pub fn gather<'a>(
    mut root: Element<'a>,
    entry: &str,
    loader: &mut Loader<'a>,
) -> (Element<'a>, FxHashMap<FileId, String>) {
    let mut paths = FxHashMap::from_iter([(root.span.file, entry.to_owned())]);
    let mut tried = FxHashSet::from_iter([loader.files.identity(entry)]);
    structure::check(&mut root, loader);
    let mut pending = vec![std::mem::take(&mut root.children).into_iter()];
    while let Some(siblings) = pending.last_mut() {
        match siblings.next() {
            Some(include) if include.is("include") => {
                if let Some(included) = open(&include, &mut paths, &mut tried, loader) {
                    report_ignored_settings(&included, &root, loader);
                    pending.push(included.children.into_iter());
                }
            }
            Some(element) => root.children.push(element),
            None => _ = pending.pop(),
        }
    }
    put_libraries_beneath(&mut root, &paths);
    (root, paths)
}

/// Wherever a library is included, the world's own scripts and messages override its, and a thing
/// or a verb of the world's replaces one of the same id.
fn put_libraries_beneath(root: &mut Element, paths: &FxHashMap<FileId, String>) {
    let libraries = paths.iter().filter(|(_, path)| crate::libraries::has(path));
    let libraries: FxHashSet<_> = libraries.map(|(file, _)| *file).collect();
    if libraries.is_empty() {
        return;
    }
    let is_stock = |element: &Element| libraries.contains(&element.span.file);
    let name =
        |element: &Element| Some((element.is("verb"), element.value("id")?.trim().to_owned()));
    let own: FxHashSet<_> =
        root.children.iter().filter(|one| !is_stock(one)).filter_map(name).collect();
    root.children.retain(|one| !is_stock(one) || name(one).is_none_or(|name| !own.contains(&name)));
    let is_overridden =
        |one: &Element| is_stock(one) && ["script", "message", "var"].iter().any(|tag| one.is(tag));
    let (first, rest): (Vec<_>, Vec<_>) =
        std::mem::take(&mut root.children).into_iter().partition(is_overridden);
    root.children = first;
    root.children.extend(rest);
}

/// Only the main file's root sets anything. Another's may say what the file is.
fn report_ignored_settings(included: &Element, root: &Element, loader: &mut Loader) {
    for Attribute { name, value, name_span, .. } in &included.attributes {
        let is_label = LABELS.iter().any(|label| label.name.eq_ignore_ascii_case(name));
        let is_xmls_own = name.starts_with("xmlns") || name.starts_with("xsi:");
        if !is_label && !is_xmls_own && root.value(name) != Some(&**value) {
            let message = format!("`{name}` has no effect in an included file");
            let warning = Diagnostic::warning(*name_span, message).code(Code::UnknownAttribute);
            loader.report(warning.help("put it on the `<world>` of the main file"));
        }
    }
}

fn open<'a>(
    include: &Element,
    paths: &mut FxHashMap<FileId, String>,
    tried: &mut FxHashSet<PathBuf>,
    loader: &mut Loader<'a>,
) -> Option<Element<'a>> {
    let Some(src) = include.get(&attr::SRC) else {
        loader.report(
            Diagnostic::error(include.span, "`<include>` needs `src`").code(Code::MissingAttribute),
        );
        return None;
    };
    let path = crate::libraries::entry(src.value.trim())
        .or_else(|| path_of(src, paths, loader))
        .filter(|path| tried.insert(loader.files.identity(path)))?;
    if tried.len() > MAX_FILES {
        loader.report(Diagnostic::error(
            src.span,
            format!("a world has at most {MAX_FILES} XML files"),
        ));
        return None;
    }
    let mut included = loader.open_xml(&path, Some(src.span))?;
    paths.insert(included.span.file, path);
    if !included.is("world") {
        loader.report(Diagnostic::error(
            included.span,
            "the root of an included file must be `<world>` too",
        ));
        return None;
    }
    structure::check(&mut included, loader);
    Some(included)
}

pub fn path_of(
    src: &Attribute,
    paths: &FxHashMap<FileId, String>,
    loader: &mut Loader,
) -> Option<String> {
    let path = files::resolve(paths.get(&src.span.file)?, src.value.trim());
    if path.is_none() {
        loader.report(
            Diagnostic::error(src.span, format!("`{}` is outside the world's folder", src.value))
                .code(Code::Unreadable),
        );
    }
    path
}
