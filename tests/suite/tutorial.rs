//! Follows each tutorial as a reader would, with the real binary.
//!
//! A `console` block is typed in: `$ ` marks a command, and `> ` a line for the program that is
//! running, which may have been started by an earlier block. The rest must be what it prints,
//! blank lines apart; a line of `...` stands for any lines, and `…` for any part of one. A block
//! whose fence names a file is that file's text or, if it is a `diff`, a change to it.

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::support::AGER;

/// Only a page that is wrong waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const PROMPTS: [&str; 3] = ["> ", "Name: ", "Nombre / Name: "];

#[test]
fn the_english_tutorial_can_be_followed() {
    follow("tutorial.md");
}

#[test]
fn the_spanish_tutorial_can_be_followed() {
    follow("tutorial.es.md");
}

fn follow(name: &str) {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let page = fs::read_to_string(docs.join(name)).unwrap().replace('\r', "");
    let home = TempDir::new().unwrap();
    let mut reader = Reader { folder: home.path().into(), programs: Vec::new(), home };
    for block in page.split("\n```").skip(1).step_by(2) {
        let (fence, text) = block.split_once('\n').unwrap();
        match fence.split_once(' ') {
            None if fence == "console" => reader.type_in(text),
            Some(("diff", file)) => reader.edit(file, text),
            Some((_, file)) => reader.save(file, &format!("{text}\n")),
            None => panic!("nothing tests this block:\n{text}"),
        }
    }
    let picture = page.split("](images/").nth(1).unwrap().split(')').next().unwrap();
    let drawn = page.split("--svg ").nth(1).unwrap().lines().next().unwrap();
    let [shown, drawn] = [docs.join("images").join(picture), reader.folder.join(drawn)]
        .map(|path| fs::read_to_string(path).unwrap_or_default().replace('\r', ""));
    assert!(!drawn.is_empty() && shown == drawn, "docs/images/{picture} should be:\n{drawn}");
}

struct Reader {
    /// The last is the one being typed to. A server stays under its client.
    programs: Vec<Program>,
    folder: PathBuf,
    home: TempDir,
}

struct Program {
    child: Option<Child>,
    input: Option<Box<dyn Write>>,
    /// Holds both of its outputs, in the order of a terminal.
    screen: PathBuf,
    shown: Vec<String>,
    /// Whether it runs on after its block.
    stays: bool,
}

impl Reader {
    fn save(&self, file: &str, text: &str) {
        // In one step, so that a program which watches it never reads half.
        let draft = self.home.path().join("draft");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, self.folder.join(file)).unwrap();
    }

    fn edit(&self, file: &str, diff: &str) {
        let mut text = format!("\n{}", fs::read_to_string(self.folder.join(file)).unwrap());
        for change in diff.split("\n...\n") {
            let without = |sign: char| -> String {
                let kept = change.lines().filter(|line| !line.starts_with(sign));
                kept.map(|line| format!("\n{}", line.get(1..).unwrap_or_default())).collect()
            };
            let (old, new) = (without('+') + "\n", without('-') + "\n");
            assert_eq!(text.matches(&old).count(), 1, "{file} should have, once:{old}in:{text}");
            text = text.replace(&old, &new);
        }
        self.save(file, &text[1..]);
    }

    fn type_in(&mut self, block: &str) {
        for line in block.lines() {
            if let Some(command) = line.strip_prefix("$ ") {
                self.settle_unless(Program::is_server);
                self.start(command);
                continue;
            }
            let program = self.programs.last_mut().unwrap();
            if let Some((prompt, typed)) =
                PROMPTS.iter().find_map(|prompt| Some((prompt, line.strip_prefix(prompt)?)))
            {
                program.answer(prompt, typed);
            }
            program.shown.push(line.into());
        }
        self.settle_unless(|program| program.stays);
    }

    /// Lets the last program finish, and checks all that it printed; or else checks it so far.
    fn settle_unless(&mut self, stays: impl Fn(&Program) -> bool) {
        if let Some(mut program) = self.programs.pop_if(|program| !stays(program)) {
            program.input = None;
            program.child.as_mut().unwrap().wait().unwrap();
            program.compare(&[]);
        } else if let Some(program) = self.programs.last() {
            program.compare(&["..."]);
        }
    }

    fn start(&mut self, command: &str) {
        let words = command.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let screen = self.home.path().join(format!("screen-{}", self.programs.len()));
        fs::write(&screen, "").unwrap();
        let mut file = File::options().append(true).open(&screen).unwrap();
        let (child, input, stays): (_, Box<dyn Write>, _) = match &words.collect::<Vec<_>>()[..] {
            ["cd", folder] => return self.folder.push(folder),
            ["telnet", "localhost", "4000"] => {
                let log = self.programs.last().unwrap().printed();
                let port = log.split("telnet on 127.0.0.1:").nth(1).unwrap().lines().next();
                let port: u16 = port.unwrap().parse().unwrap();
                let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
                let mut incoming = socket.try_clone().unwrap();
                std::thread::spawn(move || std::io::copy(&mut incoming, &mut file));
                (None, Box::new(socket), true)
            }
            ["ager", arguments @ ..] => {
                let is_server = arguments[0] == "serve";
                let mut child = Command::new(AGER)
                    .args(arguments)
                    .args(is_server.then_some("--telnet=127.0.0.1:0"))
                    .env_remove("AGER_LOG")
                    .current_dir(&self.folder)
                    .stdin(Stdio::piped())
                    .stdout(file.try_clone().unwrap())
                    .stderr(file)
                    .spawn()
                    .unwrap();
                let input = Box::new(child.stdin.take().unwrap());
                (Some(child), input, is_server || arguments.contains(&"--watch"))
            }
            _ => panic!("nothing tests `{command}`"),
        };
        self.programs.push(Program { child, input: Some(input), screen, shown: Vec::new(), stays });
    }
}

impl Program {
    fn is_server(&self) -> bool {
        self.printed().contains("listening for telnet")
    }

    fn answer(&mut self, prompt: &str, typed: &str) {
        // On a pipe, ager echoes the prompt and the line. On a socket, the client echoes the line.
        if self.child.is_none() {
            self.compare(&[prompt]);
            writeln!(File::options().append(true).open(&self.screen).unwrap(), "{typed}").unwrap();
        }
        writeln!(self.input.as_mut().unwrap(), "{typed}").unwrap();
    }

    /// Without telnet's commands: IAC and one byte, or two if it negotiates an option.
    fn printed(&self) -> String {
        let (mut bytes, mut text) = (fs::read(&self.screen).unwrap().into_iter(), Vec::new());
        while let Some(byte) = bytes.next() {
            match byte {
                255 if bytes.next() > Some(250) => _ = bytes.next(),
                255 => {}
                _ => text.push(byte),
            }
        }
        String::from_utf8_lossy(&text).into()
    }

    /// Waits for it to have printed what the page has shown, and then `rest`.
    fn compare(&self, rest: &[&str]) {
        let shown = self.shown.iter().map(String::as_str).chain(rest.iter().copied());
        let shown: Vec<_> = shown.map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let began = Instant::now();
        loop {
            let printed = self.printed();
            let lines = printed.lines().map(str::trim_end).filter(|line| !line.is_empty());
            if matches(&shown, &lines.collect::<Vec<_>>()) {
                return;
            }
            assert!(
                self.input.is_some() && began.elapsed() < PATIENCE,
                "the page shows:\n{}\n\nbut ager printed:\n{printed}",
                self.shown.join("\n")
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        ([line, rest @ ..], [first, more @ ..]) => line_matches(line, first) && matches(rest, more),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn line_matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    printed.strip_prefix(start).is_some_and(|tail| {
        (0..=tail.len()).filter_map(|skip| tail.get(skip..)).any(|end| line_matches(rest, end))
    })
}
