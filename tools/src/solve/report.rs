//! The verdicts, each with what it rests on.

use indicatif::HumanCount;

use super::Options;
use super::bounds::{Reach, Spent};
use super::dead_ends::DeadEnd;
use super::doubts::Doubt;
use super::explorer::Explorer;
use super::guides::Lead;
use super::slips::Survey;

pub struct Report<'a> {
    options: &'a Options,
    text: String,
    /// Whether it says that something does not exist.
    has_denied: bool,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, text: String::new(), has_denied: false }
    }

    fn aim(&self) -> &'static str {
        if self.options.goal.is_some() { "way to the goal" } else { "win" }
    }

    pub fn win(&self, commands: &[String]) -> String {
        if commands.is_empty() {
            return format!("Found a {} in no commands: the opening has it.\n", self.aim());
        }
        let heading = format!(
            "Found a {} in {}, with seed {}",
            self.aim(),
            count(commands.len(), "command"),
            self.options.seed
        );
        let list: String = commands.iter().flat_map(|command| [command, "\n"]).collect();
        format!("{heading}:\n\n{list}\n")
    }

    pub fn no_win(&mut self, reach: Reach) {
        self.text += &format!("There is no {}{}.\n", self.aim(), within(reach));
        self.has_denied = true;
    }

    pub fn unknown(&mut self, spent: Spent, furthest: &[String]) {
        if !furthest.is_empty() {
            self.text += "It achieved most with these commands:\n\n";
            self.list(furthest);
        }
        self.text +=
            &format!("Unknown: no {} was found, and {}\n", self.aim(), self.shortage(spent));
    }

    pub fn guided(&mut self, lead: &Lead) {
        let outcome = match (lead.line.is_won, lead.is_verbatim) {
            (true, true) => "which wins",
            (true, false) => "which wins once its fights are fought anew",
            (false, _) => "which does not win as it stands",
        };
        self.text += &format!("The search set out from {}, {outcome}.\n", lead.name);
    }

    pub fn dead_end(&self, end: &DeadEnd) -> String {
        let fatal = fatal_move(&end.commands, end.fatal, end.room.as_deref());
        format!("{fatal} leaves no {}{}.", self.aim(), within(end.reach))
    }

    pub fn dead_ends(&mut self, ends: &[DeadEnd]) {
        for (index, end) in ends.iter().enumerate() {
            self.text += &format!("Dead end {}: {}\n\n", index + 1, self.dead_end(end));
            self.list(&end.commands);
        }
        self.has_denied |= !ends.is_empty();
    }

    pub fn doubt(&self, doubt: &Doubt) -> String {
        let fatal = fatal_move(&doubt.commands, doubt.fatal, doubt.room.as_deref());
        let spoilt = doubt.spoils.as_ref().map(|command| format!(" Then `{command}` fails."));
        let search = match doubt.searched {
            _ if doubt.is_proved => String::new(),
            0 => " There was no time to look for another way.".into(),
            commands => {
                format!(" A search of {} found no other way.", count(commands as usize, "command"))
            }
        };
        format!("{fatal}, after {}.{}{search}", points(&doubt.points), spoilt.unwrap_or_default())
    }

    /// What came of trying each command along a line, which `name` stands for.
    pub fn survey(&mut self, survey: &Survey, doubts: &[Doubt], (name, length): (&str, usize)) {
        self.text += &format!("Along {name}, of {}:\n\n", count(length, "command"));
        for doubt in doubts {
            let verdict = if doubt.is_proved { "Dead end" } else { "Probable dead end" };
            self.text += &format!("  {verdict}: {}\n", self.doubt(doubt));
        }
        let open: usize = doubts.iter().map(|doubt| doubt.points.len()).sum();
        self.text += if doubts.is_empty() { "" } else { "\n" };
        self.text += &format!(
            "Tried {} that change what matters. After {} a {} was played; {} lose outright, and {} are listed above.\n",
            count(survey.tried, "move"),
            HumanCount((survey.tried - survey.losing - open) as u64),
            self.aim(),
            HumanCount(survey.losing as u64),
            HumanCount(open as u64),
        );
        if doubts.iter().any(|doubt| !doubt.is_proved) {
            self.text += "A probable dead end is not proved: the search after it could not try every state.\n";
        }
        if let Some(spent) = survey.spent {
            let left = if survey.is_whole {
                "Some searches were cut short"
            } else {
                "Not every command was tried"
            };
            self.text += &format!("{left}: {}\n", self.shortage(spent));
        }
        self.text += "This leaves out mistakes that take two moves, and those within a fight.\n";
        self.has_denied = true;
    }

    /// What came of looking for dead ends everywhere.
    pub fn audit(&mut self, found: usize, covered: Result<Reach, Spent>) {
        let ends = count(found, "dead end");
        let covered = covered.map(|reach| within(Reach { lost_a_fight: false, ..reach }));
        self.has_denied |= covered.is_ok();
        self.text += &match (covered, found) {
            (Ok(reach), 0) => format!("There is no dead end{reach}.\n"),
            (Ok(reach), _) => format!("Found {ends}, and there is no other{reach}.\n"),
            (Err(spent), 0) => {
                format!("Unknown: no dead end was proved, and {}\n", self.shortage(spent))
            }
            (Err(spent), _) => {
                format!("Found {ends}. There may be more: {}\n", self.shortage(spent))
            }
        };
    }

    pub fn can_be_lost(&mut self) {
        self.text += "The game can also be lost outright, which is not counted.\n";
    }

    fn list(&mut self, commands: &[String]) {
        self.text.extend(commands.iter().flat_map(|command| ["  ", command, "\n"]).chain(["\n"]));
    }

    fn shortage(&self, spent: Spent) -> String {
        match spent {
            Spent::Time => {
                format!("the search stopped at {} s (`--seconds`).", self.options.seconds)
            }
            Spent::Memory => {
                format!("the search stopped at {} MiB (`--memory`).", self.options.memory)
            }
        }
    }

    pub fn finish(mut self, explorer: &Explorer) -> String {
        if self.has_denied {
            self.text += &format!(
                "This holds for one player, the dice of seed {}, and the commands that the grammar, \
                 the things in view and the words in scripts suggest.\n",
                self.options.seed
            );
        }
        let budget = &explorer.table.budget;
        let states = count(explorer.graph.by_key.len(), "state");
        format!(
            "{}Searched {states} with {} in {:.1} s.\n",
            self.text,
            count(budget.commands as usize, "command"),
            budget.elapsed().as_secs_f64()
        )
    }
}

/// The move that is the last so many of the commands.
fn fatal_move(commands: &[String], length: usize, room: Option<&str>) -> String {
    let fatal = commands.get(commands.len() - length).map_or("", |command| command);
    let more = if length > 1 { " and what follows" } else { "" };
    let place = room.map(|room| format!(" in `{room}`")).unwrap_or_default();
    format!("`{fatal}`{more}{place}")
}

fn points(numbers: &[usize]) -> String {
    match numbers {
        [first, .., last] => {
            format!("command {first} (and at {} more, up to {last})", numbers.len() - 1)
        }
        _ => format!("command {}", numbers.first().unwrap_or(&0)),
    }
}

fn within(reach: Reach) -> String {
    let detours = reach
        .detours
        .map(|most| format!(" within {} (`--detours`)", count(most as usize, "detour")));
    let fights = reach.lost_a_fight.then_some(", unless a fight that the search lost can be won");
    detours.unwrap_or_default() + fights.unwrap_or_default()
}

fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number as u64), if number == 1 { "" } else { "s" })
}
