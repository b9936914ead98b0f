//! The MUD that `ager new --mud` starts from: the built-in one, in one language.

use super::Language;
use crate::worlds;

const MODEL: &str = "fenwick";

/// Each path, and its text. `root` is the attributes that name the new world.
pub fn files(language: Language, root: &str) -> Vec<(String, String)> {
    let (own, other) = match language {
        Language::En => ("en", "es"),
        Language::Es => ("es", "en"),
    };
    let is_wanted = |path: &str| !path.ends_with(&format!("-{other}.txt"));
    let texts = worlds::built_in_files(MODEL).filter(|(path, _)| is_wanted(path));
    let in_one_language = |(path, bytes): (&str, &[u8])| {
        let (foreign, remark) = (format!("xml:lang=\"{other}\""), format!("<!-- {other}: "));
        let text = String::from_utf8_lossy(bytes);
        let lines = text
            .split_inclusive('\n')
            .filter(|line| !line.contains(&foreign) && !line.contains(&remark));
        let text = lines.collect::<String>().replace(&format!(" xml:lang=\"{own}\""), "");
        let text = text.replace(&format!("<!-- {own}: "), "<!-- ");
        let named = format!("{root} language=\"{own}\"");
        (path.to_owned(), text.replace(r#"id="fenwick" title="Fenwick" language="en""#, &named))
    };
    // The data holds passwords' hashes, and is no part of the world.
    texts.map(in_one_language).chain([(".gitignore".into(), "ager-data/\n".into())]).collect()
}
