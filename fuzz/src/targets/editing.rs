//! A world's file as the editors read it: at any place, however broken, and to change it.

use ager_editor_format::editing::{self, Edit, ElementPath, NewElement};
use ager_tools::analysis::Analysis;
use ager_tools::editor::{Snapshot, Survey};

use crate::worlds::{OneFile, PLATFORM};

const FILE: &str = "world.xml";
const PLACES: usize = 6;

pub fn check(input: &[u8]) {
    let (files, luck) = (OneFile(FILE, input), crc32fast::hash(input) as usize);
    let snapshot = Snapshot::take(&files, FILE, Vec::new(), PLATFORM);
    Survey::of(&snapshot);
    let analysis = Analysis::of(&files, FILE, PLATFORM);
    analysis
        .problems(&files)
        .iter()
        .take(3)
        .for_each(|problem| _ = analysis.fixes(&files, problem));
    let Ok(text) = snapshot.text(FILE) else { return };
    for place in 1..=PLACES {
        let offset = text.floor_char_boundary(luck.wrapping_mul(place) % (text.len() + 1));
        analysis.complete(FILE, text, offset);
        analysis.hover(FILE, offset);
        analysis.definition(FILE, offset);
        analysis.references(&files, &[], (FILE, offset), true);
        analysis.rename(&files, &[], (FILE, offset), "renamed").ok();
    }
    for edit in edits(luck) {
        let Ok(patch) = editing::patch(&files, FILE, &edit) else { continue };
        for (_, edited) in patch.apply(&files).expect("a patch fits the files that it was made for")
        {
            let undone = patch.inverse().apply(&OneFile(FILE, &edited)).expect("and can be undone");
            assert_eq!(undone[0].1, input, "{edit:?}");
        }
    }
}

fn edits(luck: usize) -> [Edit; 6] {
    let path = |indices: &[usize]| ElementPath { file: FILE.into(), indices: indices.into() };
    let element = || path(&[luck % 3, luck / 3 % 3][..1 + luck / 9 % 2]);
    let item = NewElement { name: "item".into(), text: "<&>".into(), ..NewElement::default() };
    [
        Edit::SetAttribute { element: element(), name: "name".into(), value: "\"ñ' €\n".into() },
        Edit::RemoveAttribute { element: element(), name: "id".into() },
        Edit::SetText { element: element(), text: "One.\n\nTwo ]]> €".into() },
        Edit::AddElement { parent: element(), index: luck % 2, element: item },
        Edit::MoveElement { element: element(), parent: path(&[]), index: 0 },
        Edit::RemoveElement { element: element() },
    ]
}
