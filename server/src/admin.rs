//! What an operator does to a data folder from the command line, whether or not it is being served.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ager_engine::language::{fold, plain_text};

use crate::accounts::{Account, NAME_LENGTH, Order, Role, is_valid_name};
use crate::policy::{Penalty, Policy, Range};
use crate::store::{self, Database, Write};
use crate::{passwords, solo};

const SERVER_PATIENCE: Duration = Duration::from_secs(10);

/// Each account's name, and its role or other standing.
pub fn accounts(folder: &Path) -> Result<Vec<(String, String)>, String> {
    let accounts = existing(folder)?.accounts()?;
    Ok(accounts.iter().map(|account| (account.name.clone(), account.standing())).collect())
}

/// Only to an account with a password: otherwise whoever typed the name would have the role.
pub fn grant(folder: &Path, name: &str, role: Role) -> Result<(), String> {
    match find(&existing(folder)?, name)? {
        Some(Account { password: Some(_), .. }) => order(folder, name, Order::Role(role)),
        _ => {
            Err(format!("`{name}` has no password; give it one with `ager admin password {name}`"))
        }
    }
}

/// What had to be made before a password could be set.
pub enum Made {
    Nothing,
    Account,
    /// The folder had no accounts and no world, if it was there at all.
    Data,
}

/// Makes the account if need be. It makes the folder only if that `is_named`, since the usual one
/// is missing whenever the command is given in the wrong place.
pub fn set_password(
    folder: &Path,
    is_named: bool,
    name: &str,
    password: &str,
) -> Result<Made, String> {
    if !is_valid_name(name) {
        let (least, most) = NAME_LENGTH.into_inner();
        return Err(format!(
            "`{name}` cannot be a name: use {least} to {most} letters and digits, and no word of the game's"
        ));
    }
    // As it will be when it is typed at the login.
    let password = plain_text(password);
    if password.chars().count() < passwords::MIN_LENGTH {
        return Err(format!("a password needs at least {} characters", passwords::MIN_LENGTH));
    }
    let made = if folder.join(store::FILE).exists() {
        find(&existing(folder)?, name)?.map_or(Made::Account, |_| Made::Nothing)
    } else if is_named || folder.is_dir() {
        Made::Data
    } else {
        return Err(format!(
            "there is no data folder {}; name the server's with `--data DIR`, or make a new one here with `--data {}`",
            in_full(folder).display(),
            folder.display()
        ));
    };
    order(folder, name, Order::Password(passwords::hash(&password)?)).map(|()| made)
}

pub fn unban(folder: &Path, name_or_address: &str) -> Result<(), String> {
    let is_known = find(&existing(folder)?, name_or_address)?.is_some();
    if !is_known && Range::parse(name_or_address).is_none() {
        return Err(format!("`{name_or_address}` is neither an account nor an address"));
    }
    order(folder, name_or_address, Order::Unban)
}

/// Returns each file with its copy. If the folder has both, `a.sqlite` gets the shared world and
/// `a.solo.sqlite` the private games.
pub fn back_up(folder: &Path, to: &Path) -> Result<Vec<(PathBuf, PathBuf)>, String> {
    let files = [store::FILE, solo::FILE].map(|name| folder.join(name));
    let copies = [to.into(), to.with_extension(solo::FILE)];
    let pairs: Vec<_> = files.into_iter().filter(|file| file.exists()).zip(copies).collect();
    if pairs.is_empty() {
        let folder = folder.display();
        return Err(format!("there is no {} or {} in {folder}", store::FILE, solo::FILE));
    }
    store::back_up(&pairs).map(|()| pairs)
}

/// A relative path would read the same in the wrong folder as in the right one.
pub fn in_full(folder: &Path) -> PathBuf {
    std::path::absolute(folder).unwrap_or_else(|_| folder.into())
}

fn existing(folder: &Path) -> Result<Database, String> {
    if !folder.join(store::FILE).exists() {
        return Err(format!("there is no {} in {}", store::FILE, folder.display()));
    }
    Database::open(folder)
}

fn find(database: &Database, name: &str) -> Result<Option<Account>, String> {
    let key = fold(name);
    Ok(database.accounts()?.into_iter().find(|account| account.key() == key))
}

/// Returns once the change is stored.
fn order(folder: &Path, subject: &str, order: Order) -> Result<(), String> {
    let lock = store::lock(folder)?;
    let mut database = Database::open(folder)?;
    let number = database.add_order(subject, &order)?;
    if lock.is_some() {
        carry_out_orders(&mut database)?;
    }
    let deadline = Instant::now() + SERVER_PATIENCE;
    while database.orders()?.iter().any(|waiting| waiting.0 == number) {
        if Instant::now() > deadline {
            return Err("the server has not stored the change yet; it is queued for it".into());
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}

/// For whoever holds the folder's lock.
pub(crate) fn carry_out_orders(database: &mut Database) -> Result<(), String> {
    for (number, subject, order) in database.orders()? {
        let write = obey(&subject, find(database, &subject)?, &database.policy()?, order);
        database.commit(&[write, Write::OrderDone(number)])?;
    }
    Ok(())
}

/// What an order comes to, given the account that it names.
pub(crate) fn obey(
    subject: &str,
    account: Option<Account>,
    policy: &Policy,
    order: Order,
) -> Write {
    if let Some(range) = Range::parse(subject) {
        let mut policy = policy.clone();
        policy.lift(Penalty::Ban, range);
        return Write::Policy(policy);
    }
    let mut account = account.unwrap_or_else(|| Account::new(subject));
    account.obey(order);
    Write::Account(Box::new(account))
}
