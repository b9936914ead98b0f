//! `ager test`.

use crate::{Failed, fail};

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<(), Failed> {
    Err(fail("`ager test` is not built yet"))
}
