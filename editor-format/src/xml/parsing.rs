//! Builds a document from quick-xml's events, and carries on past a mistake wherever it can.

use std::borrow::Cow;

use ager_engine::source::{Diagnostic, FileId, Span};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};
use quick_xml::parser::{ElementParser, Parser as _};

use super::document::{Document, Node, Stretch, Token};
use super::is_same_name;

const MAX_DEPTH: usize = 100;
/// Past this many, the file is not XML at all.
const MAX_MISTAKES: usize = 100;
/// Elements, attributes and texts. A 200 MB world has about half as many.
pub const MAX_PARTS: usize = 20_000_000;
const ESCAPE_HELP: &str = "write `<` as `&lt;`, or put the text inside `<![CDATA[` and `]]>`";

struct Parser<'a, 'd> {
    document: Document<'a>,
    /// The elements still open, outermost first.
    open: Vec<Node>,
    /// The first token since the latest tag.
    run_start: usize,
    second_root: Option<Node>,
    diagnostics: &'d mut Vec<Diagnostic>,
}

pub fn parse<'a>(
    file: FileId,
    text: &'a str,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Document<'a>> {
    /// Fewer than real worlds have. Room that is never used costs no memory, and growing does.
    const BYTES_PER_TOKEN: usize = 12;
    let known_mistakes = diagnostics.len();
    let tokens = Vec::with_capacity((text.len() / BYTES_PER_TOKEN).min(MAX_PARTS));
    let document = Document { file, text, tokens };
    let mut parser =
        Parser { document, open: Vec::new(), run_start: 0, second_root: None, diagnostics };
    let mut offset = 0;
    while offset < text.len() {
        if parser.diagnostics.len() > known_mistakes + MAX_MISTAKES {
            let message = "too many mistakes; the rest of the file was not read";
            parser.error(parser.span(offset, 0), message);
            return None;
        }
        if parser.document.len() > MAX_PARTS {
            parser.error(parser.span(offset, 0), too_many_parts());
            return None;
        }
        offset += parser.read_at(offset).ok()?;
    }
    parser.close_down_to(0);
    if let Some(extra) = parser.second_root {
        let name = parser.document.name(extra);
        parser.error(
            parser.document.span(extra),
            format!("`<{name}>` comes after the end of the root element"),
        );
    }
    if parser.document.tokens.is_empty() {
        parser.error(parser.span(0, 0), "this file holds no XML element");
        return None;
    }
    Some(parser.document)
}

pub fn too_many_parts() -> String {
    format!("a world has at most {MAX_PARTS} elements, attributes and texts")
}

/// The file cannot be read any further.
struct Abandoned;

impl<'a> Parser<'a, '_> {
    /// Returns how much it has read. Tags and text are nearly all of a file, and quick-xml's
    /// reader would take three times as long over them as its scanners do.
    fn read_at(&mut self, start: usize) -> Result<usize, Abandoned> {
        let rest = &self.document.text[start..];
        let Some(tag) = rest.strip_prefix('<') else {
            let length = memchr::memchr2(b'<', b'&', rest.as_bytes()).unwrap_or(rest.len());
            if length == 0 {
                return self.read_other(start);
            }
            self.add_text(Token::Text(stretch(start, length)));
            return Ok(length);
        };
        let opens = tag.starts_with(|first: char| first.is_alphabetic() || first == '_');
        if if opens { self.is_in_script() } else { !tag.starts_with(['/', '!', '?']) } {
            let mistake =
                Diagnostic::error(self.span(start, 1), "`<` cannot stand for itself in XML");
            self.diagnostics.push(mistake.help(ESCAPE_HELP));
            self.add_text(Token::Text(stretch(start, 1)));
            return Ok(1);
        }
        let end =
            (!tag.starts_with(['!', '?'])).then(|| ElementParser::Outside.feed(tag.as_bytes()));
        let Some(tag) = end.flatten().map(|end| &tag[..end]) else { return self.read_other(start) };
        if opens {
            let content = tag.strip_suffix('/').unwrap_or(tag);
            let name_length = quick_xml::utils::name_len(content.as_bytes());
            self.open_element(start + 1, name_length, content.len())?;
            if content.len() < tag.len() {
                self.close_innermost();
            }
        } else {
            self.close_element(tag[1..].trim_ascii_end(), start + 2);
        }
        Ok(tag.len() + "<>".len())
    }

    /// An escape, a CDATA section, a comment, a declaration, or a tag that never ends.
    fn read_other(&mut self, start: usize) -> Result<usize, Abandoned> {
        let rest = &self.document.text[start..];
        let mut reader = Reader::from_str(rest);
        reader.config_mut().allow_dangling_amp = true;
        let event = reader.read_event();
        let raw = rest.get(..reader.buffer_position() as usize).unwrap_or(rest);
        match event {
            Ok(Event::Text(_)) => self.add_text(Token::Text(stretch(start, raw.len()))),
            Ok(Event::CData(data)) => {
                self.add_text(Token::Text(stretch(start + "<![CDATA[".len(), data.len())))
            }
            Ok(Event::GeneralRef(_)) => self.add_escape(raw, start),
            Ok(_) => {}
            Err(error) => {
                self.error(self.span(start, 1), format!("this is not well-formed XML: {error}"));
                return Err(Abandoned);
            }
        }
        Ok(raw.len().max(1))
    }

    fn is_in_script(&self) -> bool {
        let parent = self.open.last().map_or("", |parent| self.document.name(*parent));
        ["script", "Code", "Condition"].iter().any(|name| is_same_name(parent, name))
    }

    fn open_element(
        &mut self,
        start: usize,
        name_length: usize,
        length: usize,
    ) -> Result<(), Abandoned> {
        let span = self.span(start, name_length);
        if self.open.len() >= MAX_DEPTH {
            self.error(span, format!("elements are nested more than {MAX_DEPTH} deep"));
            return Err(Abandoned);
        }
        self.drop_indentation();
        let node = Node(self.document.tokens.len() as u32);
        if self.open.is_empty() && node != self.document.root() {
            self.second_root.get_or_insert(node);
        }
        self.open.push(node);
        self.document.tokens.push(Token::Element { name: stretch(start, name_length), end: 0 });
        if length > name_length {
            self.add_attributes(start, name_length, length);
        }
        self.run_start = self.document.tokens.len();
        Ok(())
    }

    fn add_attributes(&mut self, start: usize, name_length: usize, length: usize) {
        let text = self.document.text;
        let offset_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let most_diagnostics = self.diagnostics.len() + MAX_MISTAKES;
        for attribute in Attributes::new(&text[start..start + length], name_length) {
            match attribute {
                Ok(attribute) => {
                    let Cow::Borrowed(raw) = attribute.value else { continue };
                    self.document.tokens.push(Token::Attribute {
                        // A word processor may have left a no-break space ahead of it.
                        name_start: offset_of(attribute.key.0.trim_start()) as u32,
                        value: stretch(offset_of(raw), raw.len()),
                    });
                }
                Err(_) if self.diagnostics.len() > most_diagnostics => return,
                Err(error) => {
                    let (offset, message) = explain(&error);
                    self.error(self.span(start + offset, 1), message);
                }
            }
        }
    }

    fn close_element(&mut self, name: &str, start: usize) {
        let is_named = |node: &Node| self.document.is(*node, name);
        match self.open.iter().rposition(is_named) {
            Some(depth) => {
                self.close_down_to(depth + 1);
                self.close_innermost();
            }
            None => {
                let innermost = self.open.last().map_or("", |node| self.document.name(*node));
                let mistake = Diagnostic::error(
                    self.span(start, name.len()),
                    format!("`</{name}>` closes nothing that is open"),
                );
                let mistake = mistake.suggest(name, [innermost]);
                // A misspelt closing tag closes its element, so that one mistake gives one message.
                if mistake.help.is_some() {
                    self.close_innermost();
                }
                self.diagnostics.push(mistake);
            }
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while let Some(&node) = self.open.last().filter(|_| self.open.len() > depth) {
            let name = self.document.name(node);
            let mistake =
                Diagnostic::error(self.document.span(node), format!("`<{name}>` is never closed"));
            self.diagnostics
                .push(mistake.help(format!("add `</{name}>`, or end the tag with `/>`")));
            self.close_innermost();
        }
    }

    fn close_innermost(&mut self) {
        self.drop_indentation();
        self.run_start = self.document.tokens.len();
        if let Some(node) = self.open.pop()
            && let Token::Element { end, .. } = &mut self.document.tokens[node.0 as usize]
        {
            *end = self.run_start as u32;
        }
    }

    /// Blank text between tags is most of a large file's nodes, and means nothing.
    fn drop_indentation(&mut self) {
        let run = &self.document.tokens[self.run_start..];
        if !run.is_empty()
            && run.iter().all(|token| self.document.text_of(*token).trim_start().is_empty())
        {
            self.document.tokens.truncate(self.run_start);
        }
    }

    fn add_escape(&mut self, raw: &'a str, start: usize) {
        let is_name = raw
            .trim_matches(['&', ';'])
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '#');
        // In `a && b;` the ampersand can only mean itself.
        if unescape(raw).is_err() && is_name && !self.document.text[..start].ends_with('&') {
            let mistake = Diagnostic::error(
                self.span(start, raw.len()),
                format!("`{raw}` is not an XML escape"),
            );
            self.diagnostics
                .push(mistake.help("type the character itself, or write `&` as `&amp;`"));
        }
        self.add_text(Token::Escape(stretch(start, raw.len())));
    }

    fn add_text(&mut self, text: Token) {
        if !self.open.is_empty() {
            self.document.tokens.push(text);
        }
    }

    fn span(&self, start: usize, length: usize) -> Span {
        Span { file: self.document.file, start: start as u32, end: (start + length) as u32 }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }
}

fn stretch(start: usize, length: usize) -> Stretch {
    Stretch { start: start as u32, length: length as u32 }
}

fn explain(error: &AttrError) -> (usize, &'static str) {
    match *error {
        AttrError::ExpectedEq(at) | AttrError::ExpectedValue(at) => {
            (at, "an attribute needs a value, as in `name=\"value\"`")
        }
        AttrError::ExpectedName(at) => (at, "an attribute needs a name"),
        AttrError::UnquotedValue(at) => (at, "an attribute's value must be in quotes"),
        AttrError::ExpectedQuote(at, _) => (at, "this attribute's quotes are never closed"),
        AttrError::Duplicated(at, _) => (at, "this attribute is given twice"),
    }
}
