//! Taking the terminal over, and giving it back as it was.

use std::io::{self, Write};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};

use super::screen::ERASE_FROM_THIS_ROW;

const BRACKETED_PASTE_ON: &str = "\x1b[?2004h";
const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

/// Gives the terminal back when dropped, and before a panic is reported.
pub struct RawMode(());

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Such a panic is reported as the script's fault, and play goes on.
            if !ager_scripting::is_running_script() {
                release();
                report(panic);
            }
        }));
        let mode = Self(());
        mode.resume().map(|()| mode)
    }

    pub fn suspend(&self) {
        release();
    }

    pub fn resume(&self) -> io::Result<()> {
        // A shell may have changed the mode while the process was stopped.
        disable_raw_mode()?;
        enable_raw_mode()?;
        #[cfg(unix)]
        keep_newline_translation()?;
        // On Windows, crossterm cannot read the brackets.
        if cfg!(unix) { send(BRACKETED_PASTE_ON) } else { Ok(()) }
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        release();
    }
}

/// Diagnostics and logs end their lines with a bare newline.
#[cfg(unix)]
fn keep_newline_translation() -> io::Result<()> {
    use rustix::termios::{OptionalActions, OutputModes, tcgetattr, tcsetattr};
    let mut modes = tcgetattr(io::stdin())?;
    modes.output_modes |= OutputModes::OPOST | OutputModes::ONLCR;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// The terminal may be gone, so failures are ignored.
fn release() {
    if is_raw_mode_enabled().unwrap_or(true) {
        send(&format!("\x1b[0m{ERASE_FROM_THIS_ROW}{BRACKETED_PASTE_OFF}")).ok();
        disable_raw_mode().ok();
    }
}

pub fn send(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}
