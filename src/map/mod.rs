//! `ager map`.

use crate::{Failed, fail};

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<(), Failed> {
    Err(fail("`ager map` is not built yet"))
}
