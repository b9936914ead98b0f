//! A file's new contents, written beside it before they take its place.
//!
//! A draft is locked for as long as its writer lives. So one that can be locked was left by a
//! process that was killed, and the next write in that folder clears it away.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".ager-draft-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".tmp";

/// It is removed when it is dropped.
pub struct Draft(NamedTempFile);

impl Draft {
    /// Returns once the bytes are synced.
    pub fn write(
        folder: &Path,
        bytes: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        let fill = |mut file: &File| {
            permissions.clone().map_or(Ok(()), |old| file.set_permissions(old))?;
            file.write_all(bytes)?;
            super::sync(file)
        };
        #[cfg(target_os = "linux")]
        if let Ok(file) = nameless::create(folder) {
            fill(&file)?;
            file.lock().ok();
            let link = |path: &Path| nameless::link(&file, path).and_then(|()| file.try_clone());
            if let Ok(named) = names().make_in(folder, link) {
                return Ok(Self(named));
            }
        }
        let draft = Self::create(folder)?;
        fill(draft.0.as_file())?;
        Ok(draft)
    }

    pub fn create(folder: &Path) -> io::Result<Self> {
        loop {
            // Made as any other file is, since a temporary one would be private.
            let named = names().make_in(folder, create_locked)?;
            // Until it was locked, another process could take it for abandoned.
            if named.path().try_exists()? {
                return Ok(Self(named));
            }
        }
    }

    pub fn rename(mut self, path: &Path) -> io::Result<()> {
        // On Windows, `persist` fails on a long path, and while anything is reading the old file.
        fs::rename(self.0.path(), path)?;
        self.0.disable_cleanup(true);
        Ok(())
    }
}

#[cfg(not(windows))]
fn create_locked(path: &Path) -> io::Result<File> {
    // Where locks do not work, `clear_abandoned` cannot get one either.
    File::create_new(path).inspect(|file| _ = file.lock())
}

/// Windows's lock would also keep out whoever reads the file just after it is renamed. This keeps
/// out only writers, which `clear_abandoned` is one of.
#[cfg(windows)]
fn create_locked(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    let sharing = FILE_SHARE_READ | FILE_SHARE_DELETE;
    File::options().read(true).write(true).create_new(true).share_mode(sharing).open(path)
}

pub fn clear_abandoned(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn names() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    builder
}

fn is_draft(name: &str) -> bool {
    let random = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    random.is_some_and(|letters| {
        letters.len() == RANDOM_LETTERS && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// A file that gets its name only once it is whole, so that a kill hardly ever leaves one behind.
#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        Ok(open(folder, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(linkat(CWD, handle, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}
