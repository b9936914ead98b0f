//! The libraries that come with ager, which a world includes as `ager:NAME`.

use std::io;

use include_dir::{Dir, include_dir};

const SCHEME: &str = "ager:";
static LIBRARIES: [(&str, Dir); 2] = [
    ("mud", include_dir!("$CARGO_MANIFEST_DIR/../worlds/mud")),
    ("tournament", include_dir!("$CARGO_MANIFEST_DIR/../worlds/arena/tournament")),
];

pub fn names() -> impl Iterator<Item = String> {
    LIBRARIES.iter().map(|(name, _)| format!("{SCHEME}{name}"))
}

/// The path of the file, if `src` is meant as the name of a library, or as one of its parts.
pub fn entry(src: &str) -> Option<String> {
    let ending = if src.contains('/') { ".xml" } else { "/library.xml" };
    src.starts_with(SCHEME).then(|| format!("{}{ending}", src.trim_end_matches(".xml")))
}

/// Whether the path is in a library.
pub fn has(path: &str) -> bool {
    path.starts_with(SCHEME)
}

/// `None` if the path is not in a library.
pub fn read(path: &str) -> Option<io::Result<Vec<u8>>> {
    let (name, file) = path.strip_prefix(SCHEME)?.split_once('/')?;
    let library = LIBRARIES.iter().find(|library| library.0 == name).map(|library| &library.1);
    let file = library.and_then(|library| library.get_file(file));
    let unknown = || {
        io::Error::other(match library {
            Some(library) => {
                let paths = library.files().filter_map(|file| file.path().to_str());
                let parts = paths.filter_map(|path| path.strip_suffix(".xml"));
                let parts: Vec<_> = parts.filter(|part| *part != "library").collect();
                format!("the parts of `{SCHEME}{name}` are: {}", parts.join(", "))
            }
            None => format!("the libraries are: {}", names().collect::<Vec<_>>().join(", ")),
        })
    };
    Some(file.map(|file| file.contents().to_vec()).ok_or_else(unknown))
}
