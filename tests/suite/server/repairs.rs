use std::fs;

use super::support::{Client, PASSWORD, Server, TOWN, assert_lacks, eventually};
use crate::support::assert_has;

const EXCHANGE: &str = include_str!("../../fixtures/exchange.xml");

fn backups(server: &Server) -> Vec<String> {
    let entries = fs::read_dir(server.path("ager-data/backups")).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(".sqlite")).collect()
}

#[test]
fn an_operator_loads_changes_moves_and_purges_and_each_is_logged() {
    let server = Server::new(TOWN, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.guest("Bo"));
    assert_has(&bo.reply("/purge bell"), &["does not allow"]);
    assert_has(
        &op.reply("/load bell Bo\r\n/change Bo hp 7\r\n/change Bo skill.swords 90"),
        &["with Bo", "now 7", "now 90"],
    );
    assert_has(&bo.reply("i\r\nstatus"), &["bell", "7 of 30", "swords 90"]);
    let refusals = op.reply("/change Bo hq 7\r\n/change Bo hp \"); die(\r\n/purge Bo");
    assert_has(&refusals, &["did you mean `hp`", "must be a whole number", "neither an item"]);
    assert_has(&op.reply("/move goose here\r\n/purge goose"), &["Placed goose", "Purged goose"]);
    assert_lacks(&op.reply("look"), "goose");
    server.logged("purge goose");
}

#[test]
fn a_death_is_logged_and_its_loss_made_good() {
    let server = Server::new(EXCHANGE, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.guest("Bo"));
    bo.ask("perish", "Exits");
    assert_has(&server.logged(r#"died player="Bo""#), &["money=100", "ruby opal bag"]);
    assert_has(
        &op.reply("/refund Bo\r\n/refund Bo\r\n/refund Bo 5"),
        &["100 in money", "No corpse", "5 in money"],
    );
    assert_has(&bo.reply("i"), &["made good", "a ruby, an opal and a bag", "105 coins"]);
}

#[test]
fn one_character_comes_back_from_a_backup_even_after_deletion() {
    let mut server = Server::new(EXCHANGE, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.register("Bo"));
    bo.reply("deposit 30\r\nput opal in bag\r\nsend ruby to Bo");
    op.ask("/backup", "The backup is");
    let backup = backups(&server).remove(0);
    bo.reply("collect\r\nwithdraw all\r\ngive all my coins to Op\r\ndrop all");
    for deletes in [false, true] {
        if deletes {
            assert_has(
                &op.reply("/delete Bo\r\n/delete Bo Bo"),
                &["type the name twice", "Bo is deleted"],
            );
            assert_lacks(&server.ager(&["admin", "accounts"], "").out, "Bo");
        }
        op.ask(&format!("/recover Bo {backup}"), "is as they were");
        server.restart();
        op = server.log_in("Op");
        let story = server.log_in("Bo").reply("balance\r\ncollect\r\ni");
        assert_has(
            &story,
            &["30 coins in the bank, and 70 coins", "You collect a ruby", "The bag holds an opal"],
        );
        assert_has(&op.reply("i"), &["200 coins"]);
    }
    assert_has(&op.reply("/recover Bo ../ager.sqlite"), &["one of these backups", &backup]);
}

#[test]
fn a_renamed_player_keeps_everything_and_stays_ignored() {
    let mut server = Server::new(EXCHANGE, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.register("Bo"));
    bo.reply("drop 9 coins");
    assert_has(
        &op.reply("ignore Bo\r\n/rename Bo Op\r\n/rename Bo Íñigo"),
        &["taken", "now called Íñigo"],
    );
    server.restart();
    let (mut op, mut inigo) = (server.log_in("Op"), server.log_in("inigo"));
    assert_has(&inigo.reply("i\r\nsay psst"), &["91 coins"]);
    assert_lacks(&op.reply("look"), "psst");
}

#[test]
fn penalties_end_by_themselves_cover_ranges_and_show_the_address() {
    let mut server = Server::new(TOWN, "");
    let (mut mo, mut bo) = (server.staff("Mo", "moderator"), server.guest("Bo"));
    assert_has(&mo.reply("/mute Bo 1s spam"), &["Bo is now muted.", "That lasts until"]);
    bo.expect("You may speak again.");
    let bans =
        mo.reply("/ban Bo 2h\r\n/ban 127.0.0.0/8\r\n/ban 192.0.2.77/24 7d\r\n/mute 2001:db8::/32");
    assert_has(
        &bans,
        &["last played from 127.0.0.1", "not below yours", "192.0.2.0/24 is now banned", "muted"],
    );
    server.restart();
    let mut mo = server.log_in("Mo");
    assert_has(&mo.reply("/bans"), &["192.0.2.0/24", "until", "2001:db8::/32", "Bo (127.0.0.1)"]);
    assert_eq!(server.ager(&["admin", "unban", "192.0.2.0/24"], "").err, "");
    assert_lacks(&mo.reply("/bans"), "192.0.2.0");
}

#[test]
fn registration_closes_to_new_names_only_and_stays_closed() {
    let mut server = Server::new(TOWN, "");
    let _bo = server.guest("Bo");
    server.staff("Op", "operator").ask("/registration off", "is closed");
    server.restart();
    server.connect().ask(&format!("Cy\r\n{PASSWORD}"), "taking no new players");
    server.guest("Bo");
    server.log_in("Op").ask("/registration on", "is open");
    server.guest("Cy");
}

#[test]
fn a_report_is_kept_with_what_was_said_but_not_with_tells_to_others() {
    let mut server = Server::new(TOWN, "");
    server.staff("Mo", "moderator");
    let [mut ana, mut bo, _cy] = ["Ana", "Bo", "Cy"].map(|name| server.guest(name));
    bo.reply("say oaf\r\ntell Ana fool\r\ntell Cy private\r\nshout dolt");
    assert_has(
        &ana.reply("report Bo\r\nreport Bo insults"),
        &["Add what they did", "will get your report"],
    );
    server.restart();
    let mut mo = server.log_in("Mo");
    let report = mo.reply("/reports");
    assert_has(&report, &["by Ana of Bo: insults", "oaf", "fool", "dolt"]);
    assert_lacks(&report, "private");
    assert_has(&mo.reply("/reports 1"), &["No report is open."]);
}

#[test]
fn a_preview_says_what_a_reload_would_remove_and_changes_nothing() {
    let server = Server::new(EXCHANGE, "");
    let mut op = server.staff("Op", "operator");
    server.edit(r#"<item id="ruby" like="good" name="ruby"/>"#, "");
    assert_has(&op.reply("/preview\r\ni"), &["A reload would remove: ruby.", "a ruby"]);
}

#[test]
fn scheduled_backups_are_pruned_and_no_other_is() {
    let server = Server::new(TOWN, "backup-hours = 0.00005\nbackups-kept = 2");
    server.staff("Op", "operator").ask("/backup", "The backup is");
    eventually("four backups", || {
        (server.log().matches("scheduled backup").count() >= 4).then_some(())
    });
    let (scheduled, others): (Vec<_>, Vec<_>) =
        backups(&server).into_iter().partition(|name| name.contains("scheduled"));
    assert!((2..=3).contains(&scheduled.len()) && others.len() == 1, "{scheduled:?} {others:?}");
}

#[test]
fn data_in_format_3_opens_whole() {
    let files = Server::prepare(EXCHANGE, "");
    let database = rusqlite::Connection::open(files.path().join("ager-data/ager.sqlite")).unwrap();
    database.execute_batch(include_str!("../../fixtures/exchange-format-3.sql")).unwrap();
    drop(database);
    let server = Server::start(files);
    let mut op: Client = server.log_in("Op");
    assert_has(
        &op.reply("/bans\r\n/reports\r\n/registration"),
        &["192.0.2.0/24", "by Bo of Op", "is closed"],
    );
    assert_has(
        &server.log_in("Bo").reply("b\r\ncollect\r\n/area\r\nlook"),
        &["30 coins in the bank", "a ruby", "builds: attic", "4 coins"],
    );
}

#[test]
fn data_in_format_4_opens_whole() {
    let files = Server::prepare(EXCHANGE, "");
    let database = rusqlite::Connection::open(files.path().join("ager-data/ager.sqlite")).unwrap();
    database.execute_batch(include_str!("../../fixtures/exchange-format-4.sql")).unwrap();
    drop(database);
    let seen = Server::start(files).log_in("Bo").reply("b\r\nlook");
    assert_has(&seen, &["20 coins in the bank", "a ruby"]);
}
