//! The calls that try a world out with the authors' tools: tests, the solver, duels and curves.

use std::sync::Mutex;
use std::time::Duration;

use ager_tools::curves::Curves;
use ager_tools::editor::{Locator, Path, Snapshot};
use ager_tools::solve::{self, Extent, Guide, Observer, Solver};
use ager_tools::test::Tester;
use ager_tools::{Progress, duel};
use serde::Deserialize;
use serde_json::{Value, json};

const LONGEST_SEARCH_SECONDS: u32 = 600;
/// Enough to give each side's chance within about three points, without a long wait.
const FIGHTS: u64 = 1_000;
/// How far above a weapon's minimum skill its curves go.
const CURVES_REACH: i64 = 500;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    #[serde(default)]
    dead_ends: bool,
    seconds: u32,
    language: Option<String>,
}

#[derive(Deserialize)]
pub struct Duel {
    id: String,
    /// The player, if it is left out.
    against: Option<String>,
}

/// The page shows no progress, only the faults of scripts.
#[derive(Default)]
struct Unwatched {
    faults: Mutex<String>,
}

pub fn test(snapshot: &Snapshot) -> Result<Vec<Value>, String> {
    let mut tester = Tester::new(snapshot.playable()?, false, false);
    let results = snapshot.tests.iter().map(|file| {
        let outcome = snapshot.text(file).and_then(|text| tester.test(file, text.as_bytes()));
        let passed = outcome.is_ok();
        let report = console::strip_ansi_codes(&outcome.err().unwrap_or_default()).into_owned();
        json!({ "file": file, "passed": passed, "report": report })
    });
    Ok(results.collect())
}

pub fn solve(snapshot: &Snapshot, search: &Search) -> Result<Value, String> {
    let subject = snapshot.playable()?;
    let guide = |file: &String| Guide::read(file, snapshot.text(file).ok()?.as_bytes()).ok();
    let options = solve::Options {
        goal: None,
        seed: 1,
        lang: search.language.as_deref().map(ager_tools::language).transpose()?,
        guides: snapshot.tests.iter().filter_map(guide).collect(),
        detours: 1,
        seconds: search.seconds.clamp(1, LONGEST_SEARCH_SECONDS),
        memory: 1_024,
    };
    let mut solver = Solver::new(subject, &options, Box::new(Unwatched::default()))?;
    let win = solver.find_win();
    if let Some(win) = win.as_ref().filter(|_| search.dead_ends) {
        solver.find_dead_ends(win, Extent::Everywhere);
    }
    let dead_ends = solver.findings().iter().map(|end| {
        let mut shown = json!({ "text": end.text, "commands": end.commands });
        end.room.iter().for_each(|room| shown["room"] = room.as_str().into());
        shown
    });
    let dead_ends: Vec<_> = dead_ends.collect();
    let faults = solver
        .faults()
        .iter()
        .map(|(fault, command)| format!("After `{command}`:\n{}", subject.sources.render(fault)));
    let faults: String = faults.collect();
    let (verdict, commands) = win.map(|win| (win.text, win.commands)).unwrap_or_default();
    let report = [verdict, faults, solver.into_report()].concat();
    Ok(json!({ "report": report, "commands": commands, "deadEnds": dead_ends }))
}

pub fn duel(snapshot: &Snapshot, Duel { id, against }: Duel) -> Result<Value, String> {
    let subject = snapshot.playable()?;
    let player =
        subject.definition.model().map(|model| subject.definition.entity(model).id.to_string());
    let options = duel::Options {
        sides: [id, against.or(player).unwrap_or_default()],
        fights: FIGHTS,
        seed: 1,
        cap: 20_000,
        threads: None,
        sweep: None,
        policies: Vec::new(),
        json: false,
        wants_picture: false,
        transcript: false,
        lang: None,
    };
    let progress = Unwatched::default();
    let text = duel::run(subject, &options, &progress)?.text;
    Ok(json!({ "report": progress.faults.into_inner().unwrap_or_default() + text.as_str() }))
}

/// The path is of a weapon, or of any element within one.
pub fn curves(snapshot: &Snapshot, path: &Path) -> Result<Value, String> {
    let weapon = snapshot.definition().zip(Locator::new(snapshot).entities_along(path).pop());
    let (definition, weapon) = weapon.ok_or("that is not a weapon")?;
    let curves = Curves::of_weapon(definition, &definition.entity(weapon).id)?;
    let svg =
        curves.picture(CURVES_REACH).map_err(|error| format!("cannot draw the chart: {error}"))?;
    Ok(json!({ "svg": svg }))
}

impl Observer for Unwatched {
    fn begin_stage(&self, _name: &'static str) {}

    fn update(&self, _states: usize, _elapsed: Duration) {}
}

impl Progress for Unwatched {
    fn expect(&self, _count: u64) {}

    fn complete(&self, _count: u64) {}

    fn warn(&self, fault: &str) {
        self.faults.lock().iter_mut().for_each(|faults| faults.push_str(fault));
    }
}
