//! No order of giving, trading, banking, mailing, dying, quitting and crashing makes or destroys anything.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use ager_editor_format::Embedded;
use ager_engine::language::LanguageId;
use ager_engine::output::Piece;
use ager_engine::save::{self, Records};
use ager_engine::world::Hosting;
use ager_engine::{EntityId, Game};

use super::storage::Dice;
use super::support::Server;
use crate::support::{PLATFORM, assert_has};

const EXCHANGE: &str = include_str!("../../fixtures/exchange.xml");
const NAMES: [&str; 3] = ["Ana", "Bo", "Cy"];
const WHOLE: &str = "Audit: 300 coins, 9 things.";
/// `W` is a thing or a sum, and `N` a player.
const COMMANDS: &str = "give W to N|drop W|take all|put ruby in bag|take all from bag|swap W with N|swap W|\
    accept|accept|accept|decline|deposit 7|deposit all|withdraw 9|withdraw all|send W to N|collect|\
    get all corpse|group N|follow N|split 11|drop all.coin|perish";

fn pick<'a>(dice: &mut Dice, choices: &[&'a str]) -> &'a str {
    choices[dice.below(choices.len())]
}

fn command(dice: &mut Dice) -> String {
    let pattern = pick(dice, &COMMANDS.split('|').collect::<Vec<_>>());
    let what = pick(dice, &["ruby", "1.opal", "bag", "5 coins", "60 coins", "all my coins"]);
    pattern.replace('N', pick(dice, &NAMES)).replace('W', what)
}

/// A hosted game, and what a store that is sent only its changes would hold.
struct Hosted {
    game: Game,
    header: String,
    records: BTreeMap<String, save::Record>,
}

impl Hosted {
    fn body(&self, name: &str) -> EntityId {
        self.game.world.named_bodies().find(|entry| entry.1 == name).unwrap().0
    }

    fn reply(&mut self, name: &str, line: &str) -> String {
        let body = self.body(name);
        self.game.enter(body, LanguageId::default());
        self.game.wait_for(body);
        self.game.command(body, line);
        assert_eq!(self.game.take_faults(), [], "after `{line}`");
        let lines = self.game.take_output().into_iter().filter_map(|output| match output.piece {
            Piece::Line(_, text) if output.to == body => Some(text),
            _ => None,
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn commit(&mut self) {
        let mut changed = Default::default();
        self.game.world.drain_changes(&mut changed);
        let Records { header, entities } = save::records(&self.game.world, changed);
        self.header = header;
        self.records.extend(entities.into_iter().map(|record| (record.id.clone(), record)));
    }

    /// Whatever came after the last commit is lost.
    fn crash(&mut self) {
        let (header, entities) = (self.header.clone(), self.records.values().cloned().collect());
        let mut game = self.game.sibling(7);
        game.restore_records(&Records { header, entities }, Some(&save::preface(&self.game.world)))
            .unwrap();
        game.host(Hosting::default(), true);
        game.world.players().into_iter().for_each(|body| game.leave(body));
        self.game = game;
    }
}

#[test]
fn every_step_of_any_order_keeps_all_money_and_things() {
    let loaded = ager_editor_format::load(&Embedded(&[("world.xml", EXCHANGE)]), "world.xml");
    let first = ager_session::new_game(&Arc::new(loaded.definition.unwrap()), 0, PLATFORM);
    let mut heard = String::new();
    for seed in 0..8 {
        let (mut dice, mut game) = (Dice(seed), first.sibling(seed));
        game.host(Hosting::default(), false);
        NAMES.iter().for_each(|name| _ = game.enrol(name));
        let mut hosted = Hosted { game, header: String::new(), records: BTreeMap::new() };
        NAMES.iter().for_each(|name| _ = hosted.reply(name, "look"));
        hosted.commit();
        for step in 0..300 {
            let (name, line) = (pick(&mut dice, &NAMES), command(&mut dice));
            heard += &hosted.reply(name, &line);
            match dice.below(30) {
                0 => hosted.game.leave(hosted.body(name)),
                1 => hosted.crash(),
                2 => _ = hosted.game.world.sweep(),
                _ => {}
            }
            hosted.commit();
            let audit = hosted.reply("Ana", "audit");
            assert!(audit.contains(WHOLE), "seed {seed}, step {step}, {name}> {line}\n{audit}");
        }
    }
    for sign in [
        "is done",
        "trade is off",
        "You collect",
        "You die",
        "You pocket",
        "shares out",
        "You give",
    ] {
        assert_has(&heard, &[sign]);
    }
}

#[test]
fn a_kill_at_any_moment_keeps_all_money_and_things() {
    let mut server = Server::new(EXCHANGE, "unit-ms = 1\nlines-per-second = 10000");
    let mut dice = Dice(3);
    for _ in 0..12 {
        let mut clients = NAMES.map(|name| server.guest(name));
        // Someone who was dead at the kill returns first.
        let audit = super::support::eventually("an audit", || {
            Some(clients[0].reply("audit")).filter(|reply| reply.contains("Audit"))
        });
        assert_has(&audit, &[WHOLE]);
        for client in &mut clients {
            let lines: String = (0..60).map(|_| command(&mut dice) + "\r\n").collect();
            client.stream.write_all((lines + "quit\r\n").as_bytes()).unwrap();
        }
        std::thread::sleep(Duration::from_millis(dice.below(250) as u64));
        server.restart();
    }
}
