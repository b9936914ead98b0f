//! From the bytes of a file, as people really save them, to composed text with `\n` line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = decode_unnormalised(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

/// Leaves line ends and accents as they are.
pub fn decode_unnormalised(bytes: Vec<u8>) -> String {
    let unmarked_utf16 = match bytes[..] {
        [first, 0, ..] if first != 0 => Some((UTF_16LE, 0)),
        [0, second, ..] if second != 0 => Some((UTF_16BE, 0)),
        _ => None,
    };
    match Encoding::for_bom(&bytes).or(unmarked_utf16) {
        Some((encoding, mark)) if encoding == UTF_8 => from_bytes(bytes[mark..].to_vec()),
        Some((encoding, mark)) => {
            encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned()
        }
        None => from_bytes(bytes),
    }
}

/// Valid UTF-8 is hardly ever anything else, whatever the declaration says. What is not valid is
/// in the declared encoding or, if that is UTF-8 or absent, in Windows-1252.
fn from_bytes(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        match declared(bytes).filter(|encoding| encoding.output_encoding() != UTF_8) {
            Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            // Only the stray bytes, since a file edited in two programs has both.
            None => bytes.utf8_chunks().fold(String::new(), |text, chunk| {
                text + chunk.valid() + &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0
            }),
        }
    })
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declaration = opening.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes())
}
