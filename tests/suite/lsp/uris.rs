//! `file:` URIs by the rules of each system, whichever this one is.

#[expect(dead_code)]
#[path = "../../../src/lsp/uris.rs"]
mod code;

use self::code::{decoded, encoded};

#[test]
fn a_path_goes_to_its_uri_and_back() {
    for (is_windows, path, uri) in [
        (false, r"/mi año/a\b.xml", "file:///mi%20a%C3%B1o/a%5Cb.xml"),
        (true, r"C:\mi año\world.xml", "file:///C:/mi%20a%C3%B1o/world.xml"),
        (true, r"\\school\games\world.xml", "file://school/games/world.xml"),
        (true, r"\\wsl$\Debian\world.xml", "file://wsl%24/Debian/world.xml"),
    ] {
        assert_eq!(encoded(path, is_windows), uri);
        assert_eq!(decoded(uri, is_windows).unwrap(), path);
    }
}

#[test]
fn editors_spell_a_uri_in_several_ways() {
    for (is_windows, uri, path) in [
        (true, "file:///c%3A/a.xml", Some(r"c:\a.xml")),
        (true, "file:/c:/a.xml", Some(r"c:\a.xml")),
        (true, "file://localhost/c:/a.xml", Some(r"c:\a.xml")),
        (true, "untitled:Untitled-1", None),
        (false, "file:/a.xml", Some("/a.xml")),
        (false, "file://localhost/a.xml", Some("/a.xml")),
        (false, "file://school/a.xml", None),
    ] {
        assert_eq!(decoded(uri, is_windows).as_deref(), path, "{uri}");
    }
}
