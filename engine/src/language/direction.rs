//! The ways that an exit can lead.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    South,
    West,
    East,
    Northwest,
    Northeast,
    Southwest,
    Southeast,
    Up,
    Down,
    In,
    Out,
}

impl Direction {
    pub const NAMED: [(&str, Self); 12] = [
        ("north", Self::North),
        ("south", Self::South),
        ("west", Self::West),
        ("east", Self::East),
        ("northwest", Self::Northwest),
        ("northeast", Self::Northeast),
        ("southwest", Self::Southwest),
        ("southeast", Self::Southeast),
        ("up", Self::Up),
        ("down", Self::Down),
        ("in", Self::In),
        ("out", Self::Out),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|entry| entry.1)
    }

    pub(crate) fn is_of_the_compass(self) -> bool {
        !matches!(self, Self::Up | Self::Down | Self::In | Self::Out)
    }

    /// Down for up, and up for down.
    pub(crate) fn opposite_in_height(self) -> Option<Self> {
        match self {
            Self::Up => Some(Self::Down),
            Self::Down => Some(Self::Up),
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::East => Self::West,
            Self::Northwest => Self::Southeast,
            Self::Southeast => Self::Northwest,
            Self::Northeast => Self::Southwest,
            Self::Southwest => Self::Northeast,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::In => Self::Out,
            Self::Out => Self::In,
        }
    }

    pub fn id(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
