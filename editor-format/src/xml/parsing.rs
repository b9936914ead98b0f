//! Builds a document from quick-xml's events, and carries on past a mistake wherever it can.

use std::borrow::Cow;

use ager_engine::source::{Diagnostic, FileId, Span};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::document::{Document, Node, Stretch, Token};

const MAX_DEPTH: usize = 100;
/// Past this many, the file is not XML at all.
const MAX_MISTAKES: usize = 100;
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
    let tokens = Vec::with_capacity(text.len() / BYTES_PER_TOKEN);
    let document = Document { file, text, tokens };
    let mut parser =
        Parser { document, open: Vec::new(), run_start: 0, second_root: None, diagnostics };
    let mut resume_at = Some(0);
    while let Some(offset) = resume_at {
        resume_at = parser.read_from(offset, known_mistakes + MAX_MISTAKES).ok()?;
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

/// The file cannot be read any further.
struct Abandoned;

impl<'a> Parser<'a, '_> {
    /// Returns where to go on from, after a mistake that the reader cannot get past.
    fn read_from(
        &mut self,
        base: usize,
        max_diagnostics: usize,
    ) -> Result<Option<usize>, Abandoned> {
        let text = self.document.text;
        let mut reader = Reader::from_str(&text[base..]);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        loop {
            let start = base + reader.buffer_position() as usize;
            if self.diagnostics.len() > max_diagnostics {
                self.error(
                    self.span(start, 0),
                    "too many mistakes; the rest of the file was not read",
                );
                return Err(Abandoned);
            }
            let event = reader.read_event();
            let raw = text.get(start..base + reader.buffer_position() as usize).unwrap_or_default();
            let opens_tag = text[start..].strip_prefix('<').is_none_or(|rest| {
                rest.starts_with(|first: char| first.is_alphabetic() || "_/!?".contains(first))
            });
            if !opens_tag
                || matches!(event, Ok(Event::Start(_) | Event::Empty(_))) && self.is_in_script()
            {
                let mistake =
                    Diagnostic::error(self.span(start, 1), "`<` cannot stand for itself in XML");
                self.diagnostics.push(mistake.help(ESCAPE_HELP));
                self.add_text(Token::Text(stretch(start, 1)));
                return Ok(Some(start + 1));
            }
            match event {
                Ok(Event::Start(tag)) => {
                    self.open_element(start + 1, tag.name().0.len(), tag.len())?
                }
                Ok(Event::Empty(tag)) => {
                    self.open_element(start + 1, tag.name().0.len(), tag.len())?;
                    self.close_innermost();
                }
                Ok(Event::End(tag)) => self.close_element(tag.name().0, start + 2),
                Ok(Event::Text(_)) => self.add_text(Token::Text(stretch(start, raw.len()))),
                Ok(Event::CData(data)) => {
                    self.add_text(Token::Text(stretch(start + "<![CDATA[".len(), data.len())))
                }
                Ok(Event::GeneralRef(_)) => self.add_escape(raw, start),
                Ok(Event::Eof) => return Ok(None),
                Ok(_) => {}
                Err(error) => {
                    self.error(
                        self.span(start, 1),
                        format!("this is not well-formed XML: {error}"),
                    );
                    return Err(Abandoned);
                }
            }
        }
    }

    fn is_in_script(&self) -> bool {
        let parent = self.open.last().map_or("", |parent| self.document.name(*parent));
        ["script", "Code", "Condition"].iter().any(|name| parent.eq_ignore_ascii_case(name))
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
        for attribute in Attributes::new(&text[start..start + length], name_length) {
            match attribute {
                Ok(attribute) => {
                    let Cow::Borrowed(raw) = attribute.value else { continue };
                    self.document.tokens.push(Token::Attribute {
                        name_start: offset_of(attribute.key.0) as u32,
                        value: stretch(offset_of(raw), raw.len()),
                    });
                }
                Err(error) => {
                    let (offset, message) = explain(&error);
                    self.error(self.span(start + offset, 1), message);
                }
            }
        }
    }

    fn close_element(&mut self, name: &str, start: usize) {
        let is_named =
            |node: &Node| self.document.name(*node) == name || self.document.is(*node, name);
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
        if run.iter().all(|token| self.document.text_of(*token).trim_start().is_empty()) {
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
