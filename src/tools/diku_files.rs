//! Finding the files of Diku-family areas, from whichever of their folders or files was named.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use ager_tools::diku::{Format, Source};

use crate::disk;

/// Of all the files together.
const MOST_BYTES: u64 = 256 << 20;

type Found = Vec<(Format, PathBuf)>;

/// Empty if the path is not that of areas.
pub fn read(path: &Path) -> Result<Vec<Source>, String> {
    let mut budget = MOST_BYTES;
    let base = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let source = |(format, file): (Format, PathBuf)| {
        let text = text_of(&file, &mut budget)?;
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let shown = file.strip_prefix(base).unwrap_or(&file);
        Ok(Source { format, path: shown.display().to_string(), stem, text })
    };
    find(path)?.into_iter().map(source).collect()
}

fn text_of(file: &Path, budget: &mut u64) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = fs::File::open(file).and_then(|open| open.take(*budget + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {}", file.display(), disk::cause(&error)))?;
    let left = budget.checked_sub(bytes.len() as u64);
    *budget = left.ok_or(format!("areas can be at most {} MiB in all", MOST_BYTES >> 20))?;
    // Builders pasted in the terminal's own colour codes, which would be left as `[32m`.
    Ok(console::strip_ansi_codes(&ager_editor_format::decode(bytes)).into_owned())
}

fn find(path: &Path) -> Result<Found, String> {
    if !path.is_dir() {
        return match format_of(path) {
            _ if is_named(path, "area.lst") => rom_areas(path),
            Some(format) if format == Format::RomArea || !path.exists() => {
                Ok(vec![(format, path.into())])
            }
            Some(_) => Ok(one_zone(path)),
            None => Ok(Vec::new()),
        };
    }
    if let Some(list) = within(path, "area.lst").or(within(path, "area/area.lst")) {
        return rom_areas(&list);
    }
    let rooms =
        ["wld", "world/wld", "lib/world/wld"].iter().find_map(|folder| within(path, folder));
    match rooms.as_deref().and_then(Path::parent) {
        Some(world) => circle_world(world),
        None => Ok(loose(path)),
    }
}

fn rom_areas(list: &Path) -> Result<Found, String> {
    let found = listed(list, Format::RomArea)?;
    if found.is_empty() { Err(format!("{} names no area", list.display())) } else { Ok(found) }
}

fn circle_world(world: &Path) -> Result<Found, String> {
    let mut found = Vec::new();
    for (name, format) in Format::CIRCLE {
        let Some(folder) = within(world, name) else { continue };
        found.extend(match within(&folder, "index") {
            Some(index) => listed(&index, format)?,
            None => loose(&folder),
        });
    }
    let library = world.join("..");
    let socials = within(&library, "misc/socials.new").or(within(&library, "misc/socials"));
    found.extend(socials.map(|file| (Format::Socials, file)));
    if let Some(index) = within(&library, "text/help/index") {
        found.extend(listed(&index, Format::Help)?);
    }
    Ok(found)
}

/// The files of the same name, beside this one or in the folders beside its own.
fn one_zone(file: &Path) -> Found {
    let folder = file.parent().unwrap_or(file);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let sibling = |(extension, format)| {
        let name = format!("{stem}.{extension}");
        let apart = || within(&folder.join(".."), &format!("{extension}/{name}"));
        Some((format, within(folder, &name).or_else(apart)?))
    };
    Format::CIRCLE.into_iter().filter_map(sibling).collect()
}

/// Those that an index names, up to its `$`.
fn listed(index: &Path, format: Format) -> Result<Found, String> {
    let (text, folder) = (text_of(index, &mut { MOST_BYTES })?, index.parent().unwrap_or(index));
    let names = text.lines().map(str::trim).zip(1..).take_while(|(name, _)| !name.starts_with('$'));
    let file = |(name, line): (&str, usize)| {
        // An index from a stranger must not draw in files from elsewhere.
        let file = within(folder, name).filter(|_| !name.contains('/'));
        let missing = || {
            format!(
                "{}:{line}: there is no `{}` in this folder",
                index.display(),
                name.escape_debug()
            )
        };
        Ok((format, file.ok_or_else(missing)?))
    };
    names.filter(|(name, _)| !name.is_empty()).map(file).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn loose(folder: &Path) -> Found {
    let mut found: Found =
        entries(folder).filter_map(|file| Some((format_of(&file)?, file))).collect();
    // By length first, so that zone 9 comes before zone 10.
    found.sort_by_key(|(_, file)| (file.as_os_str().len(), file.clone()));
    found
}

fn format_of(file: &Path) -> Option<Format> {
    let mut formats = Format::CIRCLE.into_iter().chain([("are", Format::RomArea)]);
    let extension = file.extension()?;
    formats.find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|pair| pair.1)
}

fn is_named(file: &Path, name: &str) -> bool {
    file.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// In whatever case: many of these files have been through DOS.
fn within(folder: &Path, path: &str) -> Option<PathBuf> {
    path.split('/').try_fold(folder.to_owned(), |folder, name| {
        let exact = Some(folder.join(name)).filter(|file| file.exists() && is_named(file, name));
        exact.or_else(|| entries(&folder).find(|file| is_named(file, name)))
    })
}
