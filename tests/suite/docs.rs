use crate::support::{assert_has, play};

#[test]
fn the_manuals_example_world_can_be_won() {
    let manual = include_str!("../../docs/worlds.md");
    let example = manual.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let run = play(example, "shake bell\ntake key\nunlock gate with key\nopen gate\nn\n");
    assert_has(&run.out, &["A key falls out.", "You have won"]);
    assert_eq!(run.err, "");
}
