//! Builds the tree from quick-xml's events, and carries on past a mistake wherever it can.

use std::borrow::Cow;

use ager_engine::source::{Diagnostic, FileId, Span};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::{Attribute, Chunk, Element};

const MAX_DEPTH: usize = 100;
/// Past this many, the file is not XML at all.
const MAX_MISTAKES: usize = 100;
const ESCAPE_HELP: &str = "write `<` as `&lt;`, or put the text inside `<![CDATA[` and `]]>`";

struct Parser<'a, 'd> {
    file: FileId,
    text: &'a str,
    /// The elements still open, under one that stands for the document.
    open: Vec<Element<'a>>,
    diagnostics: &'d mut Vec<Diagnostic>,
}

pub fn parse<'a>(
    file: FileId,
    text: &'a str,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Element<'a>> {
    let known_mistakes = diagnostics.len();
    let mut parser = Parser { file, text, open: vec![Element::default()], diagnostics };
    let mut resume_at = Some(0);
    while let Some(offset) = resume_at {
        resume_at = parser.read_from(offset, known_mistakes + MAX_MISTAKES).ok()?;
    }
    parser.close_down_to(1);
    let mut roots = parser.open.pop()?.children.into_iter();
    let root = roots.next();
    if let Some(extra) = roots.next() {
        parser.error(
            extra.span,
            format!("`<{}>` comes after the end of the root element", extra.name),
        );
    }
    if root.is_none() {
        parser.error(parser.span(0, 0), "this file holds no XML element");
    }
    root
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
        let mut reader = Reader::from_str(&self.text[base..]);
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
            let raw =
                self.text.get(start..base + reader.buffer_position() as usize).unwrap_or_default();
            let opens_tag = self.text[start..].strip_prefix('<').is_none_or(|rest| {
                rest.starts_with(|first: char| first.is_alphabetic() || "_/!?".contains(first))
            });
            let in_script = self.open.last().is_some_and(|parent| {
                ["script", "Code", "Condition"].iter().any(|name| parent.is(name))
            });
            if !opens_tag || in_script && matches!(event, Ok(Event::Start(_) | Event::Empty(_))) {
                let mistake =
                    Diagnostic::error(self.span(start, 1), "`<` cannot stand for itself in XML");
                self.diagnostics.push(mistake.help(ESCAPE_HELP));
                self.add_text("<".into(), start);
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
                Ok(Event::Text(_)) => self.add_text(raw.into(), start),
                Ok(Event::CData(data)) => {
                    self.add_text(data.into_inner(), start + "<![CDATA[".len())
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

    fn open_element(
        &mut self,
        start: usize,
        name_length: usize,
        length: usize,
    ) -> Result<(), Abandoned> {
        let span = self.span(start, name_length);
        if self.open.len() > MAX_DEPTH {
            self.error(span, format!("elements are nested more than {MAX_DEPTH} deep"));
            return Err(Abandoned);
        }
        let tag = &self.text[start..start + length];
        let mut element = Element { name: &tag[..name_length], span, ..Element::default() };
        for attribute in Attributes::new(tag, name_length) {
            match attribute {
                Ok(attribute) => {
                    let Cow::Borrowed(raw) = attribute.value else { continue };
                    let (name, value) = (attribute.key.0, unescaped(raw));
                    element.attributes.push(Attribute {
                        name,
                        value,
                        raw,
                        name_span: self.span_of(name),
                        span: self.span_of(raw),
                    });
                }
                Err(error) => {
                    let (offset, message) = explain(&error);
                    self.error(self.span(start + offset, 1), message);
                }
            }
        }
        element.attributes.shrink_to_fit();
        self.drop_indentation();
        self.open.push(element);
        Ok(())
    }

    fn close_element(&mut self, name: &str, start: usize) {
        match self.open.iter().rposition(|element| element.is(name)).filter(|depth| *depth > 0) {
            Some(depth) => {
                self.close_down_to(depth + 1);
                self.close_innermost();
            }
            None => {
                let innermost = self.open.last().map_or("", |element| element.name);
                let mistake = Diagnostic::error(
                    self.span(start, name.len()),
                    format!("`</{name}>` closes nothing that is open"),
                );
                let mistake = mistake.suggest(name, [innermost]);
                // A misspelt closing tag closes its element, so that one mistake gives one message.
                if mistake.help.is_some() && self.open.len() > 1 {
                    self.close_innermost();
                }
                self.diagnostics.push(mistake);
            }
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while let Some(element) = self.open.last().filter(|_| self.open.len() > depth) {
            let mistake =
                Diagnostic::error(element.span, format!("`<{}>` is never closed", element.name));
            self.diagnostics
                .push(mistake.help(format!("add `</{}>`, or end the tag with `/>`", element.name)));
            self.close_innermost();
        }
    }

    fn close_innermost(&mut self) {
        self.drop_indentation();
        if let Some(mut element) = self.open.pop()
            && let Some(parent) = self.open.last_mut()
        {
            element.children.shrink_to_fit();
            element.chunks.shrink_to_fit();
            parent.children.push(element);
        }
    }

    /// Blank text between tags is most of a large file's nodes, and means nothing.
    fn drop_indentation(&mut self) {
        let Some(Element { chunks, children, .. }) = self.open.last_mut() else { return };
        let run_start = chunks.partition_point(|chunk| (chunk.run as usize) < children.len());
        if chunks[run_start..].iter().all(|chunk| chunk.text.trim().is_empty()) {
            chunks.truncate(run_start);
        }
    }

    fn add_escape(&mut self, raw: &'a str, start: usize) {
        let is_name = raw
            .trim_matches(['&', ';'])
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '#');
        let text = unescape(raw).unwrap_or_else(|_| {
            // In `a && b;` the ampersand can only mean itself.
            if is_name && !self.text[..start].ends_with('&') {
                let mistake = Diagnostic::error(
                    self.span(start, raw.len()),
                    format!("`{raw}` is not an XML escape"),
                );
                self.diagnostics
                    .push(mistake.help("type the character itself, or write `&` as `&amp;`"));
            }
            raw.into()
        });
        self.add_text(text, start);
    }

    fn add_text(&mut self, text: Cow<'a, str>, offset: usize) {
        if let Some(parent) = self.open.last_mut() {
            parent.chunks.push(Chunk {
                text,
                offset: offset as u32,
                run: parent.children.len() as u32,
            });
        }
    }

    fn span(&self, start: usize, length: usize) -> Span {
        Span { file: self.file, start: start as u32, end: (start + length) as u32 }
    }

    /// `part` is a slice of the file's text.
    fn span_of(&self, part: &str) -> Span {
        self.span(part.as_ptr().addr() - self.text.as_ptr().addr(), part.len())
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }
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

fn unescaped(raw: &str) -> Cow<'_, str> {
    if raw.contains('&') {
        unescaped_pieces(raw).map(|(_, piece)| piece).collect::<String>().into()
    } else {
        raw.into()
    }
}

/// Each stretch of an attribute's value, with its offset. An `&` that begins no escape is itself.
pub(super) fn unescaped_pieces(raw: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    /// `&#x10FFFF;`
    const LONGEST_ESCAPE: usize = 10;
    let mut offset = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (offset, &raw[offset..]);
        let length = match rest.find('&') {
            Some(0) => rest
                .bytes()
                .take(LONGEST_ESCAPE)
                .position(|byte| byte == b';')
                .map_or(1, |end| end + 1),
            next => next.unwrap_or(rest.len()),
        };
        let (length, piece) =
            unescape(&rest[..length]).map_or((1, "&".into()), |piece| (length, piece));
        offset += length;
        (length > 0).then_some((start, piece))
    })
}
