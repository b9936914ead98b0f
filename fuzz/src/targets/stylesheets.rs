//! A world's style sheet.

use std::sync::Arc;

use ager_editor_format::load;
use ager_engine::Definition;
use ager_tools::stylesheet;

use crate::seeds;
use crate::worlds::OneFile;

thread_local! {
    static WORLD: Arc<Definition> = {
        let xml = br#"<world id="w"><stylesheet src="a.css"/><room id="r" name="R"/></world>"#;
        Arc::new(load(&OneFile("world.xml", xml), "world.xml").definition.expect("it has no errors"))
    };
}

/// With no other file to name, a sheet that is let through asks for none.
pub fn check(input: &[u8]) {
    let read = |bytes: &[u8]| WORLD.with(|world| stylesheet::read(&OneFile("a.css", bytes), world));
    let (sheet, mistakes) = read(input);
    assert!(sheet.is_empty() || mistakes.is_empty());
    assert!(read(sheet.as_bytes()).1.is_empty(), "{sheet}");
}

pub fn seeds() -> Vec<Vec<u8>> {
    let sheets = [
        "body { background: url(data:image/png;base64,AA==); }",
        "@import 'b.css'; a { b: image-set('x.png' 1x); c: u\\72l(\"#frag\"); } /* </style> */",
        "@font-face { font-family: A; src: url('a.woff2') format('woff2'); }",
    ];
    seeds::as_bytes(sheets.map(String::from))
}
