//! Recording builders' edits in git, each under its builder's name.

use std::path::Path;
use std::process::{Command, Stdio};

/// Only a world whose own folder is a repository, so that no larger one gets commits unasked.
pub struct Repository<'a>(&'a Path);

impl<'a> Repository<'a> {
    pub fn at(folder: &'a Path) -> Option<Self> {
        folder.join(".git").exists().then_some(Self(folder))
    }

    /// So that what an owner has changed by hand is not put down to the next builder.
    pub fn commit_others_changes(&self, paths: &[&str]) -> Result<(), String> {
        let there: Vec<_> =
            paths.iter().copied().filter(|path| self.0.join(path).exists()).collect();
        if there.is_empty() || self.git(&["status", "--porcelain"], &there)?.is_empty() {
            return Ok(());
        }
        self.commit(&there, "ager", "Keep changes that were made outside the game")
    }

    pub fn commit(&self, paths: &[&str], author: &str, message: &str) -> Result<(), String> {
        self.git(&["add", "--all"], paths)?;
        let author = format!("--author={author} <>");
        self.git(&["commit", "--quiet", "--no-gpg-sign", &author, "--message", message], paths)
            .map(drop)
    }

    fn git(&self, arguments: &[&str], paths: &[&str]) -> Result<String, String> {
        let mut command = Command::new("git");
        command.args(["--literal-pathspecs", "-c", "user.name=ager", "-c", "user.email="]);
        command.args(arguments).arg("--").args(paths).current_dir(self.0).stdin(Stdio::null());
        let output = command.output().map_err(|error| format!("cannot run git: {error}"))?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }
}
