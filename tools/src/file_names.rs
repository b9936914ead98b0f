//! How files are named and spoken of, which `ager test` must do just as `ager play` does.

use std::io;
use std::path::{Path, PathBuf};

use ager_engine::Definition;
use ager_engine::message::Message;
use ager_session::file_stem;

/// A message that names a file.
pub fn about(key: &'static str, path: &Path) -> Message {
    Message::new(key).with("file", path.display().to_string())
}

/// The file that the player named, or one in the current folder named after the world.
pub fn path(definition: &Definition, file: Option<String>, extension: &str) -> PathBuf {
    let usual = || format!("{}.{extension}", file_stem(definition)).into();
    file.map_or_else(usual, |file| expand_home(&file))
}

fn expand_home(file: &str) -> PathBuf {
    file.strip_prefix('~')
        .and_then(|rest| rest.strip_prefix(std::path::is_separator))
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| file.into())
}

/// Why a file could not be used, without the error's number, or the name of any temporary file.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
