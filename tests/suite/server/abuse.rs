//! One client misbehaves, and another plays on.

use std::io::Write;

use super::support::{Client, Server, TOWN, assert_lacks, eventually};
use crate::support::assert_has;

#[test]
fn a_reader_that_stalls_is_dropped() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    eventually("the stalled reader to be dropped", || {
        bo.stream.write_all(b"recite\r\n").ok();
        assert_has(&ana.reply("x lamp"), &["the lamp"]);
        server.log().contains("dropped a client that does not read").then_some(())
    });
    assert_has(&ana.reply("who"), &["Playing (1): Ana."]);
}

#[test]
fn a_flood_waits_its_turn_and_loses_no_line() {
    let server = Server::new(TOWN, "lines-per-second = 5");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    bo.send(&"ring bell\r\n".repeat(2_000));
    assert_has(&bo.expect("Peal 22."), &["Peal 1.", "Peal 21."]);
    let peal = ana.ask("ring bell", "Peal ");
    let count: u32 = ana.expect(".").trim_end_matches('.').parse().unwrap();
    assert!(count < 1_000, "{peal}{count}");
}

#[test]
fn talk_to_everyone_is_rationed() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    assert_has(&bo.reply(&"shout spam\r\n".repeat(150)), &["You are talking too fast"]);
    assert!((5..30).contains(&ana.reply("look").matches("spam").count()));
}

#[test]
fn long_shouts_count_for_more_and_logging_in_again_is_no_way_round() {
    let server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    let flood = format!("shout {}\r\n", "flood ".repeat(150)).repeat(9);
    for _ in 0..2 {
        assert_has(&server.guest("Bo").reply(&flood), &["You are talking too fast"]);
    }
    assert!(ana.reply("look").matches("Bo shouts").count() <= 2);
}

#[test]
fn an_endless_line_or_subnegotiation_runs_nothing() {
    let server = Server::new(TOWN, "");
    let mut bo = server.guest("Bo");
    bo.send(&format!("take lamp{}", " ".repeat(1 << 20)));
    bo.expect("That line is too long");
    bo.send_bytes(&[b"\xFF\xFA\xC9", "take lamp\r\n".repeat(100_000).as_bytes()].concat());
    assert_has(&server.guest("Ana").reply("look"), &["a lamp"]);
    bo.send_bytes(b"\xFF\xF0");
    assert_lacks(&bo.reply("i"), "lamp");
}

#[test]
fn noise_from_a_socket_harms_nobody() {
    let server = Server::new(TOWN, "lines-per-second = 10000");
    let mut ana = server.guest("Ana");
    let mut state = 1_u32;
    let pieces: [&[u8]; 12] = [
        b"\xFF",
        b"\xFF\xFA",
        b"\xFF\xF0",
        b"\xFF\xFD",
        b"\xFF\xFB",
        b"\x2A\x01",
        b"\x18\0",
        b"\x1F",
        b"\xC9",
        b"\r\n",
        b"say ",
        b"\x1b",
    ];
    for round in 0..20 {
        let mut bytes = format!("Noise{round}\r\n").into_bytes();
        for _ in 0..2_000 {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let [_, _, byte, choice] = state.to_le_bytes();
            bytes.extend(pieces.get(usize::from(choice) / 12).copied().unwrap_or(&[byte]));
        }
        let mut client = server.connect();
        client.send_bytes(&bytes);
        client.stream.shutdown(std::net::Shutdown::Write).unwrap();
        client.last_words();
    }
    assert_lacks(&ana.reply("look"), "\x1b");
    assert_lacks(&server.log(), "panicked");
}

#[test]
fn silent_links_are_closed() {
    let server = Server::new(TOWN, "login-seconds = 1");
    assert_has(&server.connect().last_words(), &["silent for too long"]);
    let server = Server::new(TOWN, "idle-seconds = 1");
    assert_has(&server.guest("Ana").last_words(), &["silent for too long"]);
}

#[test]
fn connections_from_one_address_are_capped() {
    let server = Server::new(TOWN, "max-per-address = 2");
    let (mut ana, idle) = (server.guest("Ana"), server.connect());
    assert_has(&Client::new(server.socket("telnet")).last_words(), &["too many connections"]);
    assert_has(&ana.reply("look"), &["Square"]);
    drop(idle);
    eventually("a place", || Client::new(server.socket("telnet")).read_until(b"Name: ").ok());
}

#[test]
fn a_script_that_faults_or_loops_is_taken_back_and_logged() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    assert_has(&bo.reply("trip\r\nspin\r\nstatus"), &["went wrong", "went wrong", "30 of 30"]);
    assert_lacks(&ana.reply("look"), "went wrong");
    server.logged("world.xml:8");
    server.logged("world.xml:9");
}
