//! `ager:mud`, and what it needs of scripts. The starter MUD's own transcripts play each of its parts.

use crate::support::{Table, ager, assert_has, assert_lacks, folder, room};

fn hunt(parts: &str, beside: &str, players: usize) -> Table {
    let deer = r#"<mobile id="deer" name="deer" hp="100"><var name="level" value="1"/>
        <var name="experience" value="40"/></mobile>"#;
    let verb = r#"<verb id="wound" grammar="wound {number}"/><player id="me" like="mud-adventurer"/>
        <script>fn do_wound(actor, damage) { mud_strike(actor, mobile("deer"), damage); }</script>"#;
    let includes: String =
        parts.split(' ').map(|part| format!(r#"<include src="ager:mud/{part}"/>"#)).collect();
    let mut table =
        Table::new(&room(deer, &format!("{verb}{beside}{includes}")), &vec!["en"; players], 1);
    for (player, name) in table.players.clone().into_iter().zip(["Ana", "Bo", "Cy"]) {
        table.game.rename(player, name);
    }
    table.read();
    table
}

fn play(table: &mut Table, lines: &[(usize, &str)]) -> Vec<String> {
    lines.iter().for_each(|(player, line)| table.game.command(table.players[*player], line));
    assert_eq!(table.faults(), "");
    table.read()
}

#[test]
fn a_victory_is_shared_by_harm_so_the_last_blow_steals_nothing() {
    let pages = play(&mut hunt("levels", "", 2), &[(0, "wound 90"), (1, "wound 500. wait")]);
    assert_has(&pages[0], &["You gain 36 experience."]);
    assert_has(&pages[1], &["You gain 4 experience."]);
}

#[test]
fn a_group_shares_with_those_who_struck_no_blow_and_with_nobody_else() {
    let lines = [(0, "group Bo"), (1, "follow Ana"), (2, "follow Ana"), (0, "wound 100. wait")];
    let pages = play(&mut hunt("levels groups", "", 3), &lines);
    pages[..2].iter().for_each(|page| assert_has(page, &["You gain 20 experience."]));
    assert_lacks(&pages[2], "You gain");
}

#[test]
fn a_world_overrides_a_rule_a_message_and_a_verb_wherever_it_includes_the_library() {
    let own = r#"<script>fn mud_step(level) { 30 } fn after_die(creature, corpse, killer) { killer.tell("Mine."); }
        fn do_mud_rest(actor) { actor.tell("Never."); }</script>
        <message key="mud.gained" xml:lang="en">+{experience}</message><verb id="mud_recall" grammar="home"/>"#;
    let page =
        play(&mut hunt("levels resting", own, 1), &[(0, "wound 100. wait. rest. home")]).remove(0);
    assert_has(&page, &["Mine.", "+15", "Never.", "think of home"]);
}

#[test]
fn loot_drops_about_as_often_as_it_says() {
    let farm = r#"<include src="ager:mud/loot"/><item id="egg" name="egg"/><verb id="cull" grammar="cull"/>
        <mobile id="hen" name="hen"><relation name="drops" to="egg" value="25"/></mobile>
        <script>fn do_cull(actor) {
            for n in 0..400 { let hen = create("hen"); hen.move_to(actor.room); hen.die(); }
            actor.tell(`Eggs ${actor.room.items.filter(|corpse| !corpse.items.is_empty()).len()}`);
        }</script>"#;
    let reply = Table::solo(&room("", farm)).reply("cull");
    let eggs: u32 = reply.rsplit_once("Eggs ").unwrap().1.parse().unwrap();
    assert!((70..130).contains(&eggs), "{eggs}");
}

#[test]
fn the_odds_follow_the_real_numbers_and_change_nothing() {
    let foes = r#"<mobile id="mouse" like="brawler" name="mouse" hp="2"/><mobile id="bear" like="brawler" name="bear" hp="200"><skill name="brawling" value="900"/></mobile>"#;
    let xml =
        room(foes, r#"<include src="ager:mud/consider"/><player id="me" like="mud-adventurer"/>"#);
    let mut table = Table::solo(&xml);
    let before = table.reply("status");
    assert_has(
        &table.reply("consider mouse. consider bear"),
        &["about 10 fights", "about 0 fights"],
    );
    assert_eq!(table.reply("wait 50. status"), format!("Time passes.\n{before}"));
}

#[test]
fn a_reset_leaves_what_lasts() {
    let boxes = ["", r#"lasting="true""#].map(|lasting| {
        let id = if lasting.is_empty() { "crate" } else { "chest" };
        format!(r#"<item id="{id}" name="{id}" closed="true" {lasting}><item id="in-{id}" name="coin"/></item>"#)
    });
    let xml = room(
        r#"<exit dir="up" to="loft" back="down"/>"#,
        &format!(r#"<room id="loft" name="Loft">{}</room>"#, boxes.concat()),
    );
    let mut table = Table::solo(&xml);
    table.reply("up. open crate. open chest. take all from crate. take all from chest. down");
    table.game.reset(ager_engine::EntityId::WORLD);
    assert_has(
        &table.reply("up. examine crate. examine chest"),
        &["The crate is closed.", "The chest is empty."],
    );
}

#[test]
fn each_part_stands_alone_and_an_unknown_one_is_met_with_their_names() {
    let library =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/worlds/mud/library.xml"))
            .unwrap();
    let parts = library
        .split('"')
        .filter_map(|text| text.strip_suffix(".xml"))
        .chain(["classes", "levles"]);
    for part in parts {
        let xml = room("", &format!(r#"<include src="ager:mud/{part}"/>"#));
        let run = ager(folder(&[("world.xml", xml.as_bytes())]).path(), &["check", "."], "");
        let expected = if part == "levles" {
            "the parts of `ager:mud` are: bank,"
        } else {
            "0 errors, 0 warnings"
        };
        assert_has(&(run.err + &*run.out), &[expected]);
    }
}

#[test]
fn a_new_mud_is_in_one_language_and_passes_its_own_checks_and_tests() {
    for (code, foreign) in [("en", "alcaldesa"), ("es", "Market Square")] {
        let home = folder(&[]);
        assert_eq!(ager(home.path(), &["new", "My Marsh", "--mud", "--lang", code], "").err, "");
        let town = std::fs::read_to_string(home.path().join("My Marsh/areas/town.xml")).unwrap();
        assert_lacks(&town, foreign);
        let check = ager(home.path(), &["check", "My Marsh"], "");
        assert_has(&(check.err + &*check.out), &["0 errors, 0 warnings"]);
        let tests = ager(home.path(), &["test", "My Marsh"], "");
        assert_eq!(tests.code, Some(0), "{}", tests.out);
    }
}
