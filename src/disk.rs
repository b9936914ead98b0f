//! Writing files so that a full disk or Ctrl-C leaves what was there before.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Failed, fail, signals};

/// Without the error's number, or the name of any temporary file.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

/// `replace`, for a tool that stops if it cannot.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failed> {
    replace(path, bytes.as_ref()).map_err(|error| unwritable(path, &error))
}

/// Either the whole new file is there afterwards, or the whole old one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A pipe or a device has nothing to lose, and must stay what it is.
        Some(old) if !old.is_file() => return fs::write(path, bytes),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Through a link, so that the link stays one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    signals::held_during(|| {
        // Made as any other file is, since a temporary one would be private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        // Not every system can sync a folder, and the file is in place either way.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    })
}

/// Makes all of these files or none, so that the same command can be given again.
/// The folder must be new or empty.
pub fn fill(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Failed> {
    signals::held_during(|| {
        let mut made = Vec::new();
        let outcome = claim(folder, &mut made).and_then(|()| {
            files.iter().try_for_each(|(name, bytes)| {
                let path = folder.join(name);
                create(&path, bytes.as_ref(), &mut made).map_err(|error| unwritable(&path, &error))
            })
        });
        for path in made.iter().rev().filter(|_| outcome.is_err()) {
            fs::remove_file(path).or_else(|_| fs::remove_dir(path)).ok();
        }
        outcome
    })
}

/// Where a path such as `new/../old` leads is known only once its folders are made.
fn claim(folder: &Path, made: &mut Vec<PathBuf>) -> Result<(), Failed> {
    let in_the_way =
        |what| fail(format_args!("{} {what}; name a new or empty folder", folder.display()));
    if folder.is_file() {
        return Err(in_the_way("is a file"));
    }
    let entries = create_folders(folder, made).and_then(|()| folder.read_dir());
    match entries.map_err(|error| unwritable(folder, &error))?.next() {
        Some(_) => Err(in_the_way("is not empty")),
        None => Ok(()),
    }
}

fn create(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    create_folders(path.parent().unwrap_or(path), made)?;
    let mut file = File::create_new(path)?;
    made.push(path.into());
    file.write_all(bytes)
}

fn create_folders(innermost: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut folder = PathBuf::new();
    for part in innermost.components() {
        folder.push(part);
        if !folder.is_dir() {
            fs::create_dir(&folder)?;
            made.push(folder.clone());
        }
    }
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error) -> Failed {
    fail(format_args!("cannot write {}: {}", path.display(), cause(error)))
}
