//! `ager import`: the areas of CircleMUD, tbaMUD or ROM 2.4, as a native world on `ager:mud`.

mod areas;
mod population;
mod reading;
mod rule;
mod writing;

use ager_session::Platform;

pub use reading::{Format, Source};
pub use rule::Rule;

pub struct Converted {
    /// Each with its path.
    pub files: Vec<(String, String)>,
    /// How much there is of each sort.
    pub summary: String,
}

/// Sources are taken in order, as the server would. The error has a file and a line.
pub fn convert(
    sources: &[Source],
    title: &str,
    rule: &Rule,
    platform: Platform,
) -> Result<Converted, String> {
    let areas = reading::read(sources)?;
    if areas.rooms.is_empty() {
        return Err("these files have no room, and a world needs one".into());
    }
    let population = population::after_first_reset(&areas)?;
    Ok(writing::write(&areas, &population, title, rule, platform))
}
