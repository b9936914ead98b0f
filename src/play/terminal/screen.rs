//! Drawing the story, and under it a footer: the prompt, and the status line on the last row.
//!
//! The footer is erased before the story grows. A scroll region would do without that, but many
//! terminals keep no scrollback for one, and a resize leaves copies of whatever is outside it.

use std::io;

use super::modes::send;

/// The erasing starts one column in, since tmux takes it for a clear-screen at the top left corner
/// and copies the footer to its scrollback.
pub const ERASE_FROM_THIS_ROW: &str = "\r\x1b[K\x1b[C\x1b[J\r";
/// Longer lines are hard to read, however wide the window.
const MAX_TEXT_WIDTH: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub fn of_window() -> Self {
        let (rows, columns) = console::Term::stdout().size();
        Self { columns: usize::from(columns).max(2), rows: rows.into() }
    }

    pub fn text_width(self) -> usize {
        (self.columns - 1).min(MAX_TEXT_WIDTH)
    }

    /// The rows above the footer, if the window is tall enough for a status line.
    pub fn story_rows(self) -> Option<usize> {
        self.rows.checked_sub(2).filter(|rows| *rows > 0)
    }
}

#[derive(PartialEq)]
pub struct Footer {
    pub size: Size,
    /// Narrower than the window.
    pub prompt: String,
    pub cursor: usize,
    pub status: String,
}

/// Collects a whole update and sends it at once, against flicker.
#[derive(Default)]
pub struct Screen {
    unsent: String,
    footer: Option<Footer>,
}

impl Screen {
    pub fn print(&mut self, row: &str) {
        self.erase_footer();
        self.unsent.extend([row, "\r\n"]);
    }

    /// Scrolls the story out of sight, so that the scrollback keeps it.
    pub fn clear(&mut self) {
        self.erase_footer();
        self.unsent += &"\n".repeat(Size::of_window().rows.saturating_sub(1));
        self.unsent += "\x1b[H";
    }

    pub fn draw(&mut self, footer: Footer) -> io::Result<()> {
        if self.footer.as_ref() != Some(&footer) {
            self.erase_footer();
            // Without wrapping, a resize that is not yet known cannot push the footer up.
            self.unsent += "\x1b[?7l";
            if footer.size.story_rows().is_some() {
                // The newline frees the last row, if the prompt was on it.
                let (rows, status) = (footer.size.rows, &footer.status);
                self.unsent += &format!("\n\x1b[A\x1b7\x1b[{rows}H\x1b[7m{status}\x1b[0m\x1b8");
            }
            self.unsent += &format!("{}\x1b[{}G\x1b[?7h", footer.prompt, footer.cursor + 1);
            self.footer = Some(footer);
        }
        self.flush()
    }

    pub fn erase_footer(&mut self) {
        let Some(footer) = self.footer.take() else { return };
        // A window made narrower than the prompt has folded it over several rows.
        let folds = footer.cursor.saturating_sub(1) / Size::of_window().columns;
        if folds > 0 {
            self.unsent += &format!("\x1b[{folds}A");
        }
        self.unsent += ERASE_FROM_THIS_ROW;
    }

    pub fn flush(&mut self) -> io::Result<()> {
        send(&std::mem::take(&mut self.unsent))
    }
}
