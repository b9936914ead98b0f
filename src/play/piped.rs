//! Play from a pipe or a file: turn-based, plain, and with each line echoed.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use ager_engine::language::plain_text;
use ager_engine::limits;
use ager_engine::page::Page;

use super::session::Session;
use crate::to_stderr;

/// Enough that what is cut off is too long a line in any case.
const MAX_LINE_BYTES: u64 = 8 * limits::LINE_LENGTH as u64;

pub fn play(session: &mut Session) -> io::Result<()> {
    let mut input = BufReader::new(io::stdin().lock());
    let mut output = BufWriter::new(io::stdout().lock());
    loop {
        session.wait_for_player();
        output.write_all(Page::plain().set(&session.take_output()).as_bytes())?;
        let faults = session.take_faults();
        // A program that converses through the pipe must get each reply before it sends more.
        if !input.buffer().contains(&b'\n') || !faults.is_empty() || session.has_quit {
            output.flush()?;
            to_stderr(faults);
        }
        if session.has_quit {
            return Ok(());
        }
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        if session.take_up_edits(false) {
            write!(output, "\n{}", Page::plain().set(&session.take_output()))?;
            output.flush()?;
            to_stderr(session.take_faults());
        }
        writeln!(output, "\n> {}", plain_text(&line))?;
        session.submit(&line);
    }
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() as u64 == MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    bytes.retain(|byte| !matches!(byte, b'\r' | 0));
    Ok(Some(ager_editor_format::decode(bytes)))
}
