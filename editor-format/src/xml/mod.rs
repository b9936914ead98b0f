//! An XML tree that knows where each of its parts was written.

mod comments;
mod document;
mod escapes;
mod events;
mod layout;
mod lookout;
mod parsing;
mod unclosed;

use std::borrow::Cow;

use ager_engine::source::{Excerpt, Span};

pub use comments::with_blank_comments;
pub use document::Document;
#[cfg(feature = "classic")]
pub use document::Node;
pub use escapes::pieces;
pub use layout::{Content, Layout};
pub use parsing::{MAX_PARTS, parse, too_many_parts};

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: &'a str,
    /// Of its name in the opening tag.
    pub span: Span,
    pub attributes: Vec<Attribute<'a>>,
    pub children: Vec<Element<'a>>,
    chunks: Vec<Chunk<'a>>,
}

#[derive(Debug)]
pub struct Attribute<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
    /// As written, with its escapes.
    raw: &'a str,
    pub name_span: Span,
    /// Of its value.
    pub span: Span,
}

/// A stretch of text, a CDATA section or one escape.
#[derive(Debug)]
struct Chunk<'a> {
    text: Cow<'a, str>,
    offset: u32,
    /// How many child elements come before it.
    run: u32,
}

impl<'a> Element<'a> {
    /// Names are compared in any case.
    pub fn is(&self, name: &str) -> bool {
        is_same_name(self.name, name)
    }

    /// The offset of its first `<`.
    pub fn start(&self) -> usize {
        (self.span.start as usize).saturating_sub("<".len())
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'a>> {
        self.attributes.iter().find(|attribute| is_same_name(attribute.name, name))
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.attribute(name).map(|attribute| &*attribute.value)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    pub fn all<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    /// The first with this name, at any depth.
    pub fn descendant(&self, name: &str) -> Option<&Self> {
        self.children
            .iter()
            .find_map(|child| if child.is(name) { Some(child) } else { child.descendant(name) })
    }

    /// The text ahead of each child element, and after the last.
    pub fn runs(&self) -> Vec<String> {
        let mut runs = vec![String::new(); self.children.len() + 1];
        for chunk in &self.chunks {
            runs[chunk.run as usize].push_str(&chunk.text);
        }
        runs
    }

    /// The first of its `runs` that is not blank.
    pub fn first_run(&self) -> Cow<'_, str> {
        let run = self.chunks.iter().find(|chunk| !chunk.text.trim().is_empty()).map(|one| one.run);
        let texts = self.chunks.iter().filter(|chunk| Some(chunk.run) == run);
        texts.fold(Cow::default(), |joined, chunk| joined + &*chunk.text)
    }

    /// Where its text begins, unless it has none.
    pub fn text_span(&self) -> Option<Span> {
        let chunk = self.chunks.iter().find(|chunk| !chunk.text.trim().is_empty())?;
        let start = chunk.offset + (chunk.text.len() - chunk.text.trim_start().len()) as u32;
        Some(Span { start, end: start, ..self.span })
    }

    pub fn excerpt(&self) -> Excerpt {
        let mut excerpt = Excerpt::new(self.span.file);
        excerpt.push("", self.span.start);
        for chunk in &self.chunks {
            excerpt.push(&chunk.text, chunk.offset);
        }
        excerpt
    }
}

impl Attribute<'_> {
    pub fn excerpt(&self) -> Excerpt {
        let mut excerpt = Excerpt::new(self.span.file);
        for (offset, text, _) in escapes::pieces(self.raw) {
            excerpt.push(&text, self.span.start + offset as u32);
        }
        excerpt
    }
}

/// Whether it is an element within a sentence, so that white space beside its tags counts.
#[inline]
pub fn is_inline(name: &str) -> bool {
    ["b", "i", "if", "or", "else", "vary", "value", "colour"]
        .iter()
        .any(|known| is_same_name(name, known))
}

#[inline]
fn is_same_name(one: &str, other: &str) -> bool {
    one.len() == other.len() && (one == other || one.eq_ignore_ascii_case(other))
}
