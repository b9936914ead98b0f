//! First inputs, read from the project's own worlds and tests so that no corpus is committed.

use std::path::{Path, PathBuf};

/// The text of each file, at any depth in a folder of the project, whose name has this ending.
pub fn files(folder: &str, ending: &str) -> Vec<String> {
    let mut paths = paths_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { paths_in(&path) } else { vec![path] }).collect()
}

/// The raw strings of the test suite, which are its worlds, scripts and transcripts.
pub fn test_literals() -> Vec<String> {
    let mut literals = Vec::new();
    for file in files("tests/suite", ".rs") {
        let raw = file.split("r#\"").skip(1).filter_map(|rest| rest.split_once("\"#"));
        literals.extend(raw.map(|(text, _)| text.replace("{{", "{").replace("}}", "}")));
    }
    literals
}

/// Each run of commands in the tests and the walkthroughs, one command a line.
pub fn walks() -> Vec<String> {
    let mut walks = Vec::new();
    for file in [files("tests/suite", ".rs"), files("worlds", ".txt")].concat() {
        let commands = file.lines().filter_map(|line| line.trim_start().strip_prefix("> "));
        walks.extend(commands.collect::<Vec<_>>().chunks(8).map(|walk| walk.join("\n")));
    }
    walks
}

pub fn as_bytes(texts: impl IntoIterator<Item = String>) -> Vec<Vec<u8>> {
    texts.into_iter().map(String::into_bytes).collect()
}
