//! Writing files so that a full disk or Ctrl-C leaves what was there before.

mod destination;
mod draft;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};

pub use ager_tools::file_names::cause;

pub use self::destination::Destination;

use self::draft::Draft;
use crate::{Failed, fail, signals};

/// Linux follows as many.
const MAX_LINKS: usize = 40;

/// Either the whole new file is there afterwards, and synced, or the whole old one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = writable(path)?;
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // Through a link, so that the link stays one.
    let path = target(path)?;
    let folder = path.parent().unwrap_or(&path);
    draft::clear_abandoned(folder);
    signals::held_during(|| {
        Draft::write(folder, bytes, old.map(|old| old.permissions()))?.rename(&path)?;
        sync_folder(folder)
    })
}

/// The file that writing to `path` reaches through any links, whether or not it exists yet.
pub fn target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(&path).join(link);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether the file that `path` leads to has one of these extensions. A link's own name says
/// nothing of what it leads to.
pub fn is_named_as(path: &Path, extensions: &[&str]) -> bool {
    let target = target(path).unwrap_or_default();
    let own = target.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Makes the folder and those above it, so that they outlast a power cut.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let mut made = Vec::new();
    create_folders(&std::path::absolute(folder)?, &mut made)?;
    made.iter().filter_map(|folder| folder.parent()).try_for_each(sync_folder)
}

/// What is at `path` now: nothing, a file, or a stream that has nothing to lose, such as a pipe.
fn writable(path: &Path) -> io::Result<Option<fs::Metadata>> {
    refuse_device_name(path)?;
    let old = match fs::metadata(path) {
        Ok(old) => old,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_block_device(&old.file_type()) {
        return Err(io::Error::other("it is a disk"));
    }
    if old.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if old.is_file() && old.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(Some(old))
}

/// Windows takes `con` or `nul.xml`, in any folder, for a device, and what is written there is lost.
fn refuse_device_name(path: &Path) -> io::Result<()> {
    match std::path::absolute(path).unwrap_or_default().components().next() {
        Some(Component::Prefix(start)) if matches!(start.kind(), Prefix::DeviceNS(_)) => {
            Err(io::Error::other("Windows keeps that name for a device"))
        }
        _ => Ok(()),
    }
}

fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On a Mac that also empties the disk's own cache, which shared and FUSE folders refuse.
        #[cfg(target_os = "macos")]
        Err(error) => {
            use rustix::io::Errno;
            match Errno::from_io_error(&error) {
                Some(Errno::NOTSUP | Errno::INVAL | Errno::NOTTY) => Ok(rustix::fs::fsync(file)?),
                _ => Err(error),
            }
        }
        outcome => outcome,
    }
}

/// Windows cannot open a folder as a file, and some file systems cannot sync one.
fn sync_folder(folder: &Path) -> io::Result<()> {
    let Ok(folder) = File::open(folder) else { return Ok(()) };
    match sync(&folder) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) =>
        {
            Ok(())
        }
        outcome => outcome,
    }
}

/// Makes all of these files or none, so that the same command can be given again.
/// The folder must be new or empty.
pub fn fill(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Failed> {
    create_all(folder, files, claim).map_err(fail)
}

/// The same, in a folder that may hold other files. None is replaced.
pub fn add(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), String> {
    create_all(folder, files, |_, _| Ok(()))
}

fn create_all(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    prepare: fn(&Path, &mut Vec<PathBuf>) -> Result<(), String>,
) -> Result<(), String> {
    signals::held_during(|| {
        let mut made = Vec::new();
        let outcome = prepare(folder, &mut made).and_then(|()| {
            files.iter().try_for_each(|(name, bytes)| {
                let path = folder.join(name);
                create(&path, bytes.as_ref(), &mut made)
                    .map_err(|error| cannot_write(&path, &error))
            })
        });
        for path in made.iter().rev().filter(|_| outcome.is_err()) {
            fs::remove_file(path).or_else(|_| fs::remove_dir(path)).ok();
        }
        outcome
    })
}

/// Where a path such as `new/../old` leads is known only once its folders are made.
fn claim(folder: &Path, made: &mut Vec<PathBuf>) -> Result<(), String> {
    let in_the_way = |what| format!("{} {what}; name a new or empty folder", folder.display());
    if folder.is_file() {
        return Err(in_the_way("is a file"));
    }
    let entries = create_folders(folder, made).and_then(|()| folder.read_dir());
    match entries.map_err(|error| cannot_write(folder, &error))?.next() {
        Some(_) => Err(in_the_way("is not empty")),
        None => Ok(()),
    }
}

fn create(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    refuse_device_name(path)?;
    create_folders(path.parent().unwrap_or(path), made)?;
    let mut file = File::create_new(path)?;
    made.push(path.into());
    file.write_all(bytes)
}

fn create_folders(innermost: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut folder = PathBuf::new();
    for part in innermost.components() {
        folder.push(part);
        // On Windows, the drive at the start of a full path is no folder until its root follows.
        if matches!(part, Component::Prefix(_)) || folder.is_dir() {
            continue;
        }
        match fs::create_dir(&folder) {
            Ok(()) => made.push(folder.clone()),
            // Another process has just made it.
            Err(_) if folder.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error) -> Failed {
    fail(cannot_write(path, error))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {}", path.display(), cause(error))
}
