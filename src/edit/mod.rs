//! `ager edit`: the editor's server, on the author's own files.

mod calls;
mod history;
mod home;
mod trials;
mod workspace;

use std::path::PathBuf;

use ager_server::Address;
use ager_server::editor::Server;
use ager_tools::platform::STACK_BYTES;

use self::calls::Editor;
pub use self::home::Home;
use self::workspace::Workspace;
use crate::{Failed, fail, to_stderr, to_stdout};

#[derive(clap::Args)]
pub struct Options {
    /// A world's folder or XML file, one of AGE's worlds to import, or a folder for a new world
    world: PathBuf,
    /// A port, or HOST:PORT on loopback [default: any free port]
    #[arg(long, value_name = "ADDR", default_value = "0", hide_default_value = true)]
    web: Address,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options) -> Result<(), Failed> {
    let server = Server::bind(options.web.0).map_err(fail)?;
    let workspace = Home::find(&options.world).and_then(Workspace::open).map_err(fail)?;
    let url = server.url();
    to_stdout(format_args!("{url}\n"))?;
    to_stderr("The editor is at that address. Each change is saved at once; Ctrl-C stops it.\n");
    if !options.no_open && open::that_detached(&url).is_err() {
        to_stderr("note: no browser could be started, so open the address yourself\n");
    }
    server.run(Editor::new(workspace), STACK_BYTES).map_err(fail)
}
