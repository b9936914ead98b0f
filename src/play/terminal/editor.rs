//! The line being typed, and the lines typed before it. Draws nothing.

use std::collections::VecDeque;

use ager_engine::limits;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

const HISTORY: usize = 1_000;

#[derive(Default)]
pub struct Editor {
    line: Input,
    /// The latest first.
    history: VecDeque<String>,
    /// How many lines back the player has gone.
    depth: usize,
    /// What was being typed before that.
    draft: String,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.line.value().is_empty()
    }

    pub fn before_cursor(&self) -> String {
        self.line.value().chars().take(self.line.cursor()).collect()
    }

    pub fn press(&mut self, key: KeyEvent) {
        use InputRequest::*;
        use KeyCode::*;
        const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
        const ALT: KeyModifiers = KeyModifiers::ALT;
        let request = match (key.code, key.modifiers) {
            (Up, _) | (Char('p'), CONTROL) => return self.recall(self.depth + 1),
            (Down, _) | (Char('n'), CONTROL) => return self.recall(self.depth.saturating_sub(1)),
            (Left, CONTROL | ALT) | (Char('b'), ALT) => GoToPrevWord,
            (Right, CONTROL | ALT) | (Char('f'), ALT) => GoToNextWord,
            (Left, _) | (Char('b'), CONTROL) => GoToPrevChar,
            (Right, _) | (Char('f'), CONTROL) => GoToNextChar,
            (Home, _) | (Char('a'), CONTROL) => GoToStart,
            (End, _) | (Char('e'), CONTROL) => GoToEnd,
            (Backspace, ALT) | (Char('w'), CONTROL) => DeletePrevWord,
            (Char('d'), ALT) => DeleteNextWord,
            (Backspace, _) | (Char('h'), CONTROL) => DeletePrevChar,
            (Delete, _) | (Char('d'), CONTROL) => DeleteNextChar,
            (Char('u'), CONTROL) => DeleteFromStart,
            (Char('k'), CONTROL) => DeleteTillEnd,
            (Char('y'), CONTROL) => Yank,
            (Esc, _) => DeleteLine,
            // Windows reports AltGr as both.
            (Char(letter), held) if held.contains(CONTROL) == held.contains(ALT) => {
                return self.insert(&letter.to_string());
            }
            _ => return,
        };
        self.line.handle(request);
    }

    /// A line can grow just past the limit, so that the game refuses it instead of obeying a part.
    pub fn insert(&mut self, text: &str) {
        let room = (limits::LINE_LENGTH + 1).saturating_sub(self.line.value().chars().count());
        let letters = text.chars().map(|letter| if letter == '\t' { ' ' } else { letter });
        for letter in letters.filter(|letter| !letter.is_control()).take(room) {
            self.line.handle(InputRequest::InsertChar(letter));
        }
    }

    pub fn replace_before_cursor(&mut self, count: usize, text: &str) {
        let start = self.line.cursor().saturating_sub(count);
        let letters = || self.line.value().chars();
        let rest = letters().take(start).chain(letters().skip(self.line.cursor())).collect();
        self.line = Input::new(rest).with_cursor(start);
        self.insert(text);
    }

    pub fn discard(&mut self) -> String {
        self.depth = 0;
        self.line.value_and_reset()
    }

    pub fn enter(&mut self) -> String {
        let line = self.discard();
        if !line.trim().is_empty() && self.history.front() != Some(&line) {
            self.history.push_front(line.clone());
            self.history.truncate(HISTORY);
        }
        line
    }

    /// The part of the line that fits in `width` with the cursor in it, and the cursor's column.
    pub fn view(&self, width: usize) -> (String, usize) {
        let scroll = self.line.visual_scroll(width);
        let mut column = 0;
        let visible = self.line.value().chars().filter(|letter| {
            column += letter.width().unwrap_or(0);
            scroll < column && column <= scroll + width
        });
        (visible.collect(), self.line.visual_cursor().saturating_sub(scroll))
    }

    fn recall(&mut self, depth: usize) {
        if self.depth == 0 {
            self.draft = self.line.value().into();
        }
        let line = depth.checked_sub(1).map_or(Some(&self.draft), |index| self.history.get(index));
        if let Some(line) = line {
            self.line = Input::new(line.clone());
            self.depth = depth;
        }
    }
}
