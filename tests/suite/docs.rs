use crate::support::{ager, assert_has, folder, play};

#[test]
fn the_manuals_example_world_can_be_won() {
    let manual = include_str!("../../docs/worlds.md");
    let example = manual.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let run = play(example, "shake bell\ntake key\nunlock gate with key\nopen gate\nn\n");
    assert_has(&run.out, &["A key falls out.", "You have won"]);
    assert_eq!(run.err, "");
}

#[test]
fn the_combat_pages_examples_load_and_fight() {
    let mut examples = include_str!("../../docs/combat.md")
        .split("```xml\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let (world, spell) = (examples.next().unwrap(), examples.next().unwrap());
    let files =
        folder(&[("world.xml", world.replace("</world>", &format!("{spell}</world>")).as_bytes())]);
    let run = ager(files.path(), &["duel", ".", "hero", "wolf", "--transcript"], "");
    assert_has(&run.out, &["wolf", " dies.", " wins after "]);
    assert_eq!(run.err, "");
}

#[test]
fn the_adventure_pages_example_plays() {
    let page = include_str!("../../docs/adventures.md");
    let world = page.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let run = crate::support::play(world, "hint\nbuy lamp\nlight it\ndown\n");
    assert_has(&run.out, &["The landlord sells things.", "Cellar", "[Score +5]"]);
    assert_eq!(run.err, "");
}
