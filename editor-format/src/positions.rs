//! Lines and columns for offsets, at a cost that depends on neither the file's size nor its lines'.

/// Bytes from one known position to the next.
const STRIDE: usize = 4_096;

/// A line and a column, which count characters from 1.
pub type Position = (usize, usize);

#[derive(Debug)]
pub struct Positions(Vec<Position>);

impl Positions {
    pub fn of(text: &str) -> Self {
        let later = text.as_bytes().chunks(STRIDE).scan((1, 1), |position, bytes| {
            *position = after(*position, bytes);
            Some(*position)
        });
        Self([(1, 1)].into_iter().chain(later).collect())
    }

    pub fn at(&self, text: &str, offset: usize) -> Position {
        after(self.0[offset / STRIDE], &text.as_bytes()[offset - offset % STRIDE..offset])
    }
}

fn after(start: Position, bytes: &[u8]) -> Position {
    bytes.iter().fold(start, |(line, column), byte| match byte {
        b'\n' => (line + 1, 1),
        // The later bytes of a character.
        0x80..0xC0 => (line, column),
        _ => (line, column + 1),
    })
}
