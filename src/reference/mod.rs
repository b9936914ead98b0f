//! `ager reference`.

use std::path::PathBuf;

use crate::{Failed, disk, fail, to_stdout};

#[derive(clap::Args)]
pub struct Options {
    /// Where to write ager.xsd, ager-xml.xsd and ager.d.rhai, replacing any that are there
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

/// What an editor needs in order to complete and check a world: each file's name and text.
pub fn files() -> Vec<(String, String)> {
    let definitions = ("ager.d.rhai".into(), ager_scripting::RHAI_DEFINITIONS.into());
    ager_editor_format::xml_schema().into_iter().chain([definitions]).collect()
}

pub fn run(Options { folder }: &Options) -> Result<(), Failed> {
    std::fs::create_dir_all(folder)
        .map_err(|error| fail(format_args!("cannot make {}: {error}", folder.display())))?;
    for (name, text) in files() {
        let path = folder.join(name);
        disk::write(&path, text)?;
        to_stdout(format_args!("{}\n", path.display()))?;
    }
    Ok(())
}
