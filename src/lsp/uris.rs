//! Paths as `file:` URIs, and back.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~').remove(b':');

/// `None` for a document that is no file of this machine's, such as one that was never saved.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    decoded(uri, cfg!(windows)).map(PathBuf::from)
}

pub fn uri_of(path: &Path) -> String {
    encoded(&path.components().collect::<PathBuf>().to_string_lossy(), cfg!(windows))
}

/// The system is a parameter so that the rules of each can be tested on any.
pub fn decoded(uri: &str, is_windows: bool) -> Option<String> {
    let rest = percent_decode_str(uri.strip_prefix("file:")?).decode_utf8().ok()?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_once('/')?,
        None => ("", rest.strip_prefix('/')?),
    };
    match (matches!(host, "" | "localhost"), is_windows) {
        (true, false) => Some(format!("/{path}")),
        (false, false) => None,
        // The drive comes first.
        (true, true) => Some(path.replace('/', r"\")),
        // A shared folder, or one of WSL's.
        (false, true) => Some(format!(r"\\{host}\{}", path.replace('/', r"\"))),
    }
}

pub fn encoded(path: &str, is_windows: bool) -> String {
    let path = if is_windows { path.replace('\\', "/") } else { path.into() };
    match path.strip_prefix("//").filter(|_| is_windows) {
        Some(shared) => format!("file://{}", utf8_percent_encode(shared, ESCAPED)),
        None => format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED)),
    }
}
