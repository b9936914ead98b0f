//! The files that a world was read from, kept so that a diagnostic can quote them.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use ager_engine::source::{Code, Diagnostic, FileId, Severity, Span};
use codespan_reporting::diagnostic::{self as report, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term;
use typed_arena::Arena;

use crate::files::{self, MAX_FILE_BYTES};
use crate::positions::{Position, Positions};
use crate::xml::{self, Document, Element};
use crate::{Files, decoding};

/// Bytes of a long line to quote on each side of a mistake.
const CONTEXT: usize = 80;
const LONGEST_TOKEN: usize = 1_000;
const MAX_DIAGNOSTICS: usize = 100_000;
/// Of all the files of one world.
const MAX_WORLD_BYTES: u64 = MAX_FILE_BYTES;

#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<File>,
}

#[derive(Debug)]
struct File {
    name: String,
    text: Arc<String>,
    /// Found at the first diagnostic, so that the rest need not each count the lines again.
    positions: OnceLock<Positions>,
}

/// A span by lines and columns, which count characters from 1. The end is just past it.
pub struct Place<'a> {
    pub file: &'a str,
    pub start: (usize, usize),
    pub end: (usize, usize),
}

impl Sources {
    /// A span that only points is taken to cover the name, string or mark that it points at.
    pub fn locate(&self, span: Span) -> Option<Place<'_>> {
        let file = self.files.get(span.file.0 as usize)?;
        let text = &file.text;
        let start = text.floor_char_boundary(span.start as usize);
        let end = match text.floor_char_boundary(span.end as usize) {
            end if end > start => end,
            _ => start + token_length(&text[start..]),
        };
        let [start, end] = [start, end].map(|offset| file.line_and_column(offset));
        Some(Place { file: &file.name, start, end })
    }

    /// The message, with its file, line, column and an excerpt.
    pub fn render(&self, diagnostic: &Diagnostic) -> String {
        let report = match diagnostic.severity {
            Severity::Error => report::Diagnostic::error(),
            Severity::Warning => report::Diagnostic::warning(),
        };
        let notes = diagnostic.help.iter().map(|help| format!("help: {help}")).collect();
        let mut report = report.with_message(&diagnostic.message).with_notes(notes);
        let quotation = diagnostic.span.and_then(|span| self.quote(span));
        if let Some(quotation) = &quotation {
            report.labels.push(Label::primary((), quotation.marked.clone()));
        }
        let rendered = term::emit_into_string(
            &term::Config::default(),
            &quotation.unwrap_or_default(),
            &report,
        );
        let text = rendered.unwrap_or_else(|_| format!("{}\n", diagnostic.message));
        // A world's text must not steer the terminal that shows it.
        text.replace(|letter: char| letter.is_control() && letter != '\n', "\u{FFFD}")
    }

    fn quote(&self, span: Span) -> Option<Quotation> {
        let file @ File { name, text, .. } = self.files.get(span.file.0 as usize)?;
        let start = text.floor_char_boundary(span.start as usize);
        let earliest = text.floor_char_boundary(start.saturating_sub(CONTEXT));
        let from = earliest + text[earliest..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = start + rest_of_line(&text[start..], 2 * CONTEXT).len();
        let end = text
            .floor_char_boundary((span.end as usize).clamp(start, line_end).min(start + CONTEXT));
        let to = text.floor_char_boundary((end + CONTEXT).min(line_end));
        let (line, column) = file.line_and_column(start);
        Some(Quotation {
            excerpt: SimpleFile::new(name.clone(), text[from..to].to_owned()),
            marked: start - from..end - from,
            line,
            column,
        })
    }
}

impl File {
    fn line_and_column(&self, offset: usize) -> Position {
        self.positions.get_or_init(|| Positions::of(&self.text)).at(&self.text, offset)
    }
}

fn rest_of_line(text: &str, most_bytes: usize) -> &str {
    text[..text.floor_char_boundary(most_bytes)].lines().next().unwrap_or_default()
}

fn token_length(text: &str) -> usize {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let line = rest_of_line(text, LONGEST_TOKEN);
    match line.chars().next() {
        Some(quote @ ('"' | '`')) => line[1..].find(quote).map_or(1, |length| length + 2),
        Some(first) if !is_letter(first) => first.len_utf8(),
        _ => line.find(|letter| !is_letter(letter)).unwrap_or(line.len()),
    }
}

/// A stretch of one line that knows its place. A whole world may be written on a single line.
struct Quotation {
    excerpt: SimpleFile<String, String>,
    marked: std::ops::Range<usize>,
    line: usize,
    column: usize,
}

impl Default for Quotation {
    fn default() -> Self {
        Self {
            excerpt: SimpleFile::new(String::new(), String::new()),
            marked: 0..0,
            line: 0,
            column: 0,
        }
    }
}

type Found<T> = Result<T, codespan_reporting::files::Error>;

impl<'a> codespan_reporting::files::Files<'a> for Quotation {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Found<&'a str> {
        Ok(self.excerpt.name())
    }

    fn source(&'a self, (): ()) -> Found<&'a str> {
        Ok(self.excerpt.source())
    }

    fn line_index(&'a self, (): (), _offset: usize) -> Found<usize> {
        Ok(0)
    }

    fn line_range(&'a self, (): (), line: usize) -> Found<std::ops::Range<usize>> {
        self.excerpt.line_range((), line)
    }

    fn line_number(&'a self, (): (), _line: usize) -> Found<usize> {
        Ok(self.line)
    }

    fn column_number(&'a self, (): (), _line: usize, _offset: usize) -> Found<usize> {
        Ok(self.column)
    }
}

/// Opens a world's files, and gathers what is wrong with them.
pub(crate) struct Loader<'a> {
    files: &'a dyn Files,
    /// Lets trees borrow from one file while more are opened.
    texts: &'a Arena<Arc<String>>,
    bytes_read: u64,
    parts_read: usize,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a dyn Files, texts: &'a Arena<Arc<String>>) -> Self {
        Self {
            files,
            texts,
            bytes_read: 0,
            parts_read: 0,
            sources: Sources::default(),
            diagnostics: Vec::new(),
        }
    }

    /// Whether there are so many diagnostics that no more are kept.
    pub fn is_flooded(&self) -> bool {
        self.diagnostics.len() > MAX_DIAGNOSTICS
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        keep(&mut self.diagnostics, diagnostic);
    }

    /// The same for every path that leads to one file.
    pub fn identity(&self, path: &str) -> PathBuf {
        let on_disk = self.files.on_disk(path).and_then(|path| path.canonicalize().ok());
        on_disk.unwrap_or_else(|| files::key(path).into())
    }

    /// `named_at` is where another file asks for this one.
    pub fn open(&mut self, path: &str, named_at: Option<Span>) -> Option<(FileId, &'a str)> {
        let (name, contents) = match crate::libraries::read(path) {
            Some(contents) => (path.to_owned(), contents),
            None => (self.files.display(path), self.read(path)),
        };
        let cause = match contents.and_then(decoding::decode_plain) {
            Ok(text) => return Some(self.add(name, text)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => "there is no such file".into(),
            Err(error) => error.to_string(),
        };
        self.diagnostics.push(
            Diagnostic::error(named_at, format!("cannot read {name}: {cause}"))
                .code(Code::Unreadable),
        );
        None
    }

    /// Only a file that is there and cannot be read is worth a word.
    pub fn open_if_there(&mut self, path: &str, named_at: Span) -> Option<(FileId, &'a str)> {
        let name = self.files.display(path);
        match self.read(path) {
            Ok(bytes) => return Some(self.add(name, decoding::decode(bytes))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => self.diagnostics.push(
                Diagnostic::warning(named_at, format!("cannot read {name}: {error}"))
                    .code(Code::Unreadable),
            ),
        }
        None
    }

    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.bytes_read <= MAX_WORLD_BYTES {
            bytes = self.files.read(path)?;
            self.bytes_read += bytes.len() as u64;
        }
        if self.bytes_read > MAX_WORLD_BYTES {
            let limit = MAX_WORLD_BYTES >> 20;
            return Err(io::Error::other(format!(
                "the world's files come to more than {limit} MiB"
            )));
        }
        Ok(bytes)
    }

    pub fn open_xml(&mut self, path: &str, named_at: Option<Span>) -> Option<Element<'a>> {
        self.open_document(path, named_at).map(|document| document.tree(document.root()))
    }

    pub fn open_document(&mut self, path: &str, named_at: Option<Span>) -> Option<Document<'a>> {
        let (file, text) = self.open(path, named_at)?;
        let mut mistakes = Vec::new();
        let document = xml::parse(file, text, &mut mistakes);
        mistakes.into_iter().for_each(|one| self.report(one.code(Code::MalformedXml)));
        self.parts_read += document.as_ref()?.len();
        if self.parts_read > xml::MAX_PARTS {
            self.report(Diagnostic::error(named_at, xml::too_many_parts()));
            return None;
        }
        document
    }

    pub fn add(&mut self, name: String, text: String) -> (FileId, &'a str) {
        let text = Arc::new(text);
        self.sources.files.push(File { name, text: Arc::clone(&text), positions: OnceLock::new() });
        (FileId(self.sources.files.len() as u32 - 1), self.texts.alloc(text).as_str())
    }
}

/// The last place is for an error, so that warnings cannot make a world seem sound.
pub(crate) fn keep(diagnostics: &mut Vec<Diagnostic>, diagnostic: Diagnostic) {
    if diagnostics.len() < MAX_DIAGNOSTICS + usize::from(diagnostic.is_error()) {
        diagnostics.push(diagnostic);
    }
}
