//! `ager import`.

use std::path::{Path, PathBuf};

use ager_tools::diku::{self, Converted, Rule, Source};

use super::diku_files;
use crate::{Failed, PLATFORM, disk, fail, to_stderr, to_stdout, worlds};

#[derive(clap::Args)]
pub struct Options {
    /// One of AGE's XML or zip files, a `lib/world` or `area` folder, or one area
    world: PathBuf,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// For areas: change the rule that turns levels into ager's numbers, as in hp-per-level=12
    #[arg(long = "set", value_name = "NAME=NUMBER")]
    settings: Vec<String>,
}

pub fn run(Options { world, folder, settings }: &Options) -> Result<(), Failed> {
    if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(fail(format_args!(
            "{} is in the way; name a new or empty folder",
            folder.display()
        )));
    }
    let is_world = world.join("world.xml").exists();
    let areas = if is_world { Vec::new() } else { diku_files::read(world).map_err(fail)? };
    match (areas.is_empty(), settings.is_empty()) {
        (false, _) => from_areas(&areas, folder, settings)?,
        (true, true) => from_age(world, folder)?,
        (true, false) => return Err(fail("--set is for the areas of CircleMUD, tbaMUD or ROM")),
    }
    worlds::accept(worlds::read(folder)?.into_playable())
        .map(|_| ())
        .inspect_err(|_| to_stderr("The copy needs those mended.\n"))
}

fn from_areas(areas: &[Source], folder: &Path, settings: &[String]) -> Result<(), Failed> {
    let mut rule = Rule::default();
    settings.iter().try_for_each(|setting| rule.set(setting)).map_err(fail)?;
    let whole = std::path::absolute(folder).unwrap_or(folder.into());
    let title = whole.file_name().unwrap_or_default().to_string_lossy();
    let Converted { files, summary } =
        diku::convert(areas, &title, &rule, PLATFORM).map_err(fail)?;
    disk::fill(folder, &files)?;
    to_stdout(format_args!("Wrote {} files to {}.\n{summary}\n", files.len(), folder.display()))
}

#[cfg(not(feature = "classic"))]
fn from_age(_world: &Path, _folder: &Path) -> Result<(), Failed> {
    Err(fail(ager_scripting::NO_CLASSIC_SUPPORT))
}

#[cfg(feature = "classic")]
fn from_age(world: &Path, folder: &Path) -> Result<(), Failed> {
    use ager_tools::REVIEW;
    use ager_tools::import::{self, Imported};

    let subject = worlds::playable(world)?;
    if !subject.definition.about.protocol.is_beanshell() {
        return Err(fail(format_args!("{} is a native world already", world.display())));
    }
    let (original, _) = worlds::locate(world).map_err(fail)?;
    let Imported { files, review } = import::convert(&subject, &*original).map_err(fail)?;
    disk::fill(folder, &files)?;
    let summary = match review.lines().count() {
        0 => "Nothing needs a look.".into(),
        count => format!("To look at: {count}, listed above and in {REVIEW}."),
    };
    to_stdout(format_args!(
        "{review}Wrote {} files to {}. {summary}\n",
        files.len(),
        folder.display()
    ))
}
