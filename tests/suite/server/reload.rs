use super::support::{Server, TOWN};
use crate::support::assert_has;

#[test]
fn what_play_changed_stays_and_the_rest_follows_the_edit() {
    let server = Server::new(TOWN, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.guest("Bo"));
    bo.reply("take lamp. ring bell");
    server.edit("Cobbles slope", "Flagstones slope");
    server.edit("Peal ", "Chime ");
    server.edit(
        r#"<item id="lamp" name="lamp">"#,
        r#"<item id="urn" name="urn"/><item id="lamp" name="brass lamp">"#,
    );
    op.ask("/reload", "The world is reloaded.");
    let after = bo.reply("look. ring bell. i");
    assert_has(&after, &["Flagstones", "an urn", "Op is here.", "Chime 2.", "a brass lamp"]);
    assert_eq!(after.matches("lamp").count(), 1);
}

#[test]
fn a_broken_edit_is_refused_and_the_old_world_runs_on() {
    let server = Server::new(TOWN, "");
    let mut op = server.staff("Op", "operator");
    let breakages = [
        ("self.peals += 1;", "self.peals += ;", "world.xml:"),
        (r#"to="cellar""#, r#"to="celar""#, "celar"),
        (r#"id="town""#, r#"id="city""#, "another world"),
        ("citizen", "burgher", "copies of `citizen`"),
    ];
    for (count, (old, new, cause)) in (1..).zip(breakages) {
        server.edit(old, new);
        op.ask("/reload", "The edit is refused");
        assert_has(&op.reply("ring bell"), &[cause, &format!("Peal {count}.")]);
        server.edit(new, old);
    }
}

#[test]
fn players_in_a_room_that_is_deleted_go_to_the_start() {
    let mut server = Server::new(TOWN, "");
    let mut bo = server.guest("Bo");
    bo.reply("take lamp. down. take cheese. drop knife");
    server.edit(r#"<room id="cellar""#, r#"<room id="crypt""#);
    server.edit(r#"to="cellar""#, r#"to="crypt""#);
    server.edit(r#"<item id="cheese" name="cheese">"#, r#"<item id="ham" name="ham">"#);
    server.signal("HUP");
    assert_has(&server.logged("no longer has a place for"), &["cellar", "cheese"]);
    let after = bo.reply("look. i");
    assert_has(&after, &["somewhere else", "Square", "a knife", "carrying a lamp."]);
    assert!(server.path(&server.logged("the data from before the change is in ")).exists());

    server.restart();
    assert_has(&server.guest("Bo").reply("i. down"), &["lamp", "a ham"]);
}

#[test]
fn a_fight_goes_on_through_a_reload() {
    let server = Server::new(TOWN, "");
    let mut bo = server.guest("Bo");
    bo.ask("north", "The goose");
    server.edit(r#"damage="1" "#, r#"damage="100" "#);
    server.signal("HUP");
    server.logged("reloaded the world");
    bo.expect("You die.");
}
