//! `ager admin`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use ager_editor_format::Lines;
use ager_server::admin::{self, Made};
use ager_server::{Config, Role};
use clap::{Args, Subcommand};
use console::Term;

use crate::{Failed, fail, signals, to_stdout};

#[derive(Args)]
pub struct Options {
    /// The server's data folder [default: ager-data]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// List the accounts and their roles
    Accounts,
    /// Give an account a role
    Grant {
        /// The account
        name: String,
        /// operator, moderator, builder, or player to take a role away
        role: Role,
    },
    /// Set a password, read from standard input, and make the account if there is none
    Password {
        /// The account
        name: String,
    },
    /// Lift the ban on an account or an address
    Unban {
        /// An account, an IP address, or a range such as 192.0.2.0/24
        name_or_address: String,
    },
    /// Copy the data, or the private games, to a new file
    Backup {
        /// It must not exist yet
        file: PathBuf,
    },
}

pub fn run(options: Options) -> Result<(), Failed> {
    let is_named = options.data.is_some();
    let folder = &options.data.unwrap_or(Config::default().data);
    let report = match options.task {
        Task::Accounts => admin::accounts(folder).map(|accounts| {
            accounts.iter().map(|(name, standing)| format!("{name}: {standing}\n")).collect()
        }),
        Task::Grant { name, role } => {
            admin::grant(folder, &name, role).map(|()| format!("{name}: {}\n", role.name()))
        }
        Task::Password { name } => read_password()
            .and_then(|password| admin::set_password(folder, is_named, &name, &password))
            .map(|made| password_report(&name, &admin::in_full(folder), made)),
        Task::Unban { name_or_address } => admin::unban(folder, &name_or_address)
            .map(|()| format!("{name_or_address}: may connect\n")),
        Task::Backup { file } => {
            signals::held_during(|| admin::back_up(folder, &file)).map(|copies| {
                let line = |(original, copy): &(PathBuf, PathBuf)| {
                    format!("wrote {}, a copy of {}\n", copy.display(), original.display())
                };
                copies.iter().map(line).collect()
            })
        }
    };
    to_stdout(report.map_err(fail)?)
}

fn password_report(name: &str, folder: &Path, made: Made) -> String {
    let folder = folder.display();
    match made {
        Made::Nothing => format!("{name}: password set, in {folder}\n"),
        Made::Account => format!("{name}: new account made and password set, in {folder}\n"),
        Made::Data => format!(
            "{name}: first account of a new data folder, {folder}\n\
             If you meant the data of a server that has already run, it is not there.\n"
        ),
    }
}

fn read_password() -> Result<String, String> {
    let unreadable = |error: io::Error| format!("cannot read the password: {error}");
    if !io::stdin().is_terminal() {
        return Ok(Lines::new(io::stdin()).read().map_err(unreadable)?.unwrap_or_default());
    }
    let term = Term::stderr();
    let ask =
        |prompt| term.write_str(prompt).and_then(|()| term.read_secure_line()).map_err(unreadable);
    let password = ask("Password: ")?;
    if ask("Again: ")? == password { Ok(password) } else { Err("the two differ".into()) }
}
