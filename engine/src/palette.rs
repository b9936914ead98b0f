//! What each style looks like on a terminal.

use crate::output::Style;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The colours that a world has chosen, by style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette(pub [Option<Colour>; Style::NAMED.len()]);

/// By ANSI's numbering: a bit each for red, green and blue. Black and white are left to the terminal.
const HUES: [Option<&str>; 8] =
    [None, Some("31"), Some("32"), Some("33"), Some("34"), Some("35"), Some("36"), None];
/// Channels that differ by less than this make a grey.
const LEAST_CHROMA: u8 = 40;

impl Palette {
    /// `#rrggbb`, with any mark or none around the digits.
    pub fn parse_colour(text: &str) -> Option<Colour> {
        let digits = text.trim().trim_matches(['#', '%']);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, red, green, blue] =
            u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
        Some([red, green, blue])
    }

    /// ANSI attributes. The terminal's own colour of the nearest hue is readable on its
    /// background, which the author's exact one may not be.
    pub(crate) fn look(&self, style: Style) -> Option<&'static str> {
        self.0[style as usize].map_or_else(|| usual_look(style), nearest_hue)
    }
}

fn nearest_hue(colour: Colour) -> Option<&'static str> {
    let (least, most) = (*colour.iter().min()?, *colour.iter().max()?);
    let bits = colour
        .iter()
        .rev()
        .fold(0, |bits, channel| bits << 1 | usize::from(*channel > least.midpoint(most)));
    HUES[bits].filter(|_| most - least >= LEAST_CHROMA)
}

fn usual_look(style: Style) -> Option<&'static str> {
    match style {
        Style::Plain | Style::Description | Style::Action => None,
        Style::Title => Some("1;36"),
        Style::Story => Some("3"),
        Style::Information => Some("32"),
        Style::Important => Some("1"),
        Style::Denial => Some("33"),
        Style::Error => Some("31"),
    }
}
