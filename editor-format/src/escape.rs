//! Escaping text for XML, no more than it needs, since people read and edit the result.

pub use quick_xml::escape::{minimal_escape, partial_escape};

/// For the value of an attribute between these quotes. A bare tab or line end would read as a space.
pub fn attribute(value: &str, quote: char) -> String {
    let escaped_quote = if quote == '"' { "&quot;" } else { "&apos;" };
    minimal_escape(value).replace(quote, escaped_quote).replace('\n', "&#10;").replace('\t', "&#9;")
}

/// The value with its quotes, which are single ones if it has a double one.
pub(crate) fn quoted(value: &str) -> String {
    let quote = if value.contains('"') { '\'' } else { '"' };
    format!("{quote}{}{quote}", attribute(value, quote))
}
