//! A world's scripts as the solver reads them, and a guide after a line of `=`.

use std::time::Duration;

use ager_engine::keys::Ending;
use ager_engine::source::Diagnostic;
use ager_tools::Subject;
use ager_tools::solve::{Extent, Guide, Observer, Options, Solver};

use crate::seeds;
use crate::worlds::{self, PLATFORM, Read};

struct Unwatched;

impl Observer for Unwatched {
    fn begin_stage(&self, _name: &'static str) {}

    fn update(&self, _states: usize, _elapsed: Duration) {}
}

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let (script, guide) = text.split_once("\n=\n").unwrap_or((&text, ""));
    let xml = format!(
        r#"<world id="w"><room id="hall" name="Hall"><item id="bell" name="bell"><var name="n" value="0"/></item></room>
        <script><![CDATA[fn prize(actor) {{ actor.win(); }} {script}]]></script></world>"#
    );
    let Read { definition: Some(definition), sources } = worlds::read(xml.as_bytes()) else {
        return;
    };
    if ager_scripting::check(&definition, PLATFORM).iter().any(Diagnostic::is_error) {
        return;
    }
    let subject = Subject { definition, sources, platform: PLATFORM };
    let guides = Guide::read("guide", guide.as_bytes()).into_iter().collect();
    let options =
        Options { goal: None, seed: 1, lang: None, guides, detours: 0, seconds: 1, memory: 2_000 };
    let Ok(mut solver) = Solver::new(&subject, &options, Box::new(Unwatched)) else { return };
    let Some(win) = solver.find_win() else { return };
    // A script that runs out of fuel here may do so sooner or later in the replay.
    if solver.faults().is_empty() {
        worlds::refuel();
        assert_wins(&subject, &win.commands);
    }
    solver.find_dead_ends(&win, Extent::Along);
}

fn assert_wins(subject: &Subject, commands: &[String]) {
    let mut game = subject.new_game(1);
    game.start();
    let player = game.join(subject.definition.about.language).expect("it had a player");
    game.wait_for(player);
    for command in commands {
        game.submit(player, command);
        game.wait_for(player);
    }
    assert_eq!(game.world.ending(player), Some(Ending::Won), "{commands:?}");
}

pub fn seeds() -> Vec<Vec<u8>> {
    let scripts = [
        r#"fn do_pray(actor) { let bell = item("bell"); bell.n += 1; if bell.n > 2 { prize(actor); } else { actor.tell(`${bell.n}`); } }"#,
        "fn do_sing(actor) { if actor.ask(\"Who?\") == \"wren\" { prize(actor); } }\n=\n@seed 1\n> sing\n> wren\n",
        "fn after_drop(actor, thing) { switch thing.get(\"n\") { 0 => prize(actor), _ => () } }\n=\ntake bell\nlook\n",
    ];
    let hooks =
        seeds::test_literals().into_iter().filter(|text| text.starts_with("fn ")).step_by(3);
    seeds::as_bytes(
        hooks
            .map(|hook| hook + " fn do_jump(actor) { prize(actor); }")
            .chain(scripts.map(String::from)),
    )
}
