//! Places in an author's files, and what is wrong there. The readers and the script host share these.

mod code;

pub use code::Code;

/// Finding "did you mean" visits every name, so only this many mistakes of a sort get one.
pub const SUGGESTIONS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// A range of bytes in a decoded file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub span: Option<Span>,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub code: Code,
    /// The name that was probably meant, which the help also gives.
    pub suggestion: Option<Box<str>>,
}

impl Diagnostic {
    pub fn error(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self {
            span: span.into(),
            severity: Severity::Error,
            message: message.into(),
            help: None,
            code: Code::Invalid,
            suggestion: None,
        }
    }

    pub fn warning(span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Suggests the known name nearest to `wrong`, if any is near. Otherwise the help stays.
    pub fn suggest<'a>(self, wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        self.instead(nearest(wrong, known))
    }

    pub fn instead(self, meant: Option<&str>) -> Self {
        let Some(name) = meant else { return self };
        Self { suggestion: Some(name.into()), ..self.help(format!("did you mean `{name}`?")) }
    }

    pub fn code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    closest(wrong, &mut known.into_iter())
}

fn closest<'a>(wrong: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    /// Distance is quadratic in length, and nobody mistypes a name this long.
    const LONGEST: usize = 100;
    let wrong = wrong.to_lowercase();
    let tolerance = (wrong.chars().count() / 3).clamp(1, 3);
    // Each of these takes an edit, and counting them is far quicker than finding the distance.
    let is_foreign =
        |byte: &u8| byte.is_ascii() && !wrong.as_bytes().contains(&byte.to_ascii_lowercase());
    known
        .filter(|name| name.len() <= LONGEST && name.len().abs_diff(wrong.len()) <= 2 * tolerance)
        .filter(|name| name.bytes().filter(is_foreign).count() <= tolerance)
        .map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= tolerance)
        .min()
        .map(|(_, name)| name)
}

/// Text taken out of a file. XML escapes make the two drift apart, so it records where they meet.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub text: String,
    pub file: FileId,
    /// Ascending pairs of an offset in `text` and the same place in the file.
    anchors: Vec<(u32, u32)>,
}

impl Excerpt {
    pub fn new(file: FileId) -> Self {
        Self { file, ..Self::default() }
    }

    pub fn push(&mut self, text: &str, offset_in_file: u32) {
        self.anchors.push((self.text.len() as u32, offset_in_file));
        self.text.push_str(text);
    }

    /// Two expressions of one file, with marks before, between and after them.
    pub fn joined(self, before: &str, between: &str, other: Self, after: &str) -> Self {
        let mut joined = Self::new(self.file);
        for (mark, part) in [(before, self), (between, other)] {
            joined.push(mark, part.span(0).start);
            let shift = joined.text.len() as u32;
            let kept = part.text.trim_end().trim_end_matches(';');
            let anchors = part.anchors.iter().filter(|anchor| anchor.0 as usize <= kept.len());
            joined.anchors.extend(anchors.map(|(in_text, in_file)| (in_text + shift, *in_file)));
            joined.text.push_str(kept);
        }
        joined.text.push_str(after);
        joined
    }

    /// The place in the file of a byte offset in the text.
    pub fn span(&self, offset: usize) -> Span {
        let offset = offset.min(self.text.len()) as u32;
        let after = self.anchors.partition_point(|(in_text, _)| *in_text <= offset);
        let (in_text, in_file) = after.checked_sub(1).map_or((0, 0), |index| self.anchors[index]);
        let start = in_file + (offset - in_text);
        Span { file: self.file, start, end: start }
    }
}
