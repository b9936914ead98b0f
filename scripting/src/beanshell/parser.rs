//! A recursive-descent parser that goes on after a mistake, at the next statement.

use super::syntax::{Comment, Function, Statement, Type, Unit, Variable};
use super::{SyntaxError, Token, TokenKind, tokens};
use crate::sandbox::MAX_ELEMENTS;

/// Bounds the depth of the tree, and so of every recursion over it.
const MAX_DEPTH: usize = 600;
/// These two are as in Java.
const MAX_DIMENSIONS: usize = 255;
const MAX_PARAMETERS: usize = 255;
/// The arguments of a method travel in one array with its receiver.
const MAX_LISTED: usize = MAX_ELEMENTS - 1;
const MAX_ERRORS: usize = 50;
const MODIFIERS: [&str; 8] =
    ["final", "static", "public", "private", "protected", "synchronized", "volatile", "transient"];
const KEYWORDS: [&str; 19] = [
    "break",
    "case",
    "catch",
    "class",
    "continue",
    "default",
    "do",
    "else",
    "finally",
    "for",
    "if",
    "import",
    "instanceof",
    "new",
    "return",
    "switch",
    "throw",
    "try",
    "while",
];

pub(super) type Parsed<T> = Result<T, SyntaxError>;

pub(super) struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    pub at: usize,
    pub depth: usize,
    errors: Vec<SyntaxError>,
    /// The first token ahead of which comments have yet to be taken; `None` if none are wanted.
    next_gap: Option<usize>,
}

pub fn parse(text: &str) -> (Unit, Vec<SyntaxError>) {
    read(text, None)
}

pub fn parse_with_comments(text: &str) -> (Unit, Vec<SyntaxError>) {
    read(text, Some(0))
}

fn read(text: &str, next_gap: Option<usize>) -> (Unit, Vec<SyntaxError>) {
    let mut errors = Vec::new();
    let mut parser =
        Parser { text, tokens: tokens(text, &mut errors), at: 0, depth: 0, errors, next_gap };
    let mut unit = Unit::default();
    while !parser.is_at_end() {
        let (start, comments) = (parser.at, parser.comments());
        if parser.eat("}") {
            parser.errors.push(SyntaxError {
                site: parser.tokens[start].site,
                message: "this `}` closes nothing".into(),
            });
        } else if !parser.is_at_function() {
            unit.first_statement.get_or_insert(parser.site());
            unit.statements.extend(comments.into_iter().map(Statement::Comment));
            // Code at the top level runs as the script loads, so what cannot be read is left out.
            let statement = parser.statement_or_skip();
            unit.statements.extend(
                (!matches!(statement, Statement::Broken(_)) || next_gap.is_some())
                    .then_some(statement),
            );
        } else {
            match parser.function() {
                Ok(function) => unit.functions.push(Function { comments, ..function }),
                Err(error) => parser.skip_statement(start, error),
            }
        }
    }
    unit.last_comments = parser.comments();
    parser.errors.sort_by_key(|error| error.site);
    parser.errors.dedup_by_key(|error| error.site);
    parser.errors.truncate(MAX_ERRORS);
    (unit, parser.errors)
}

impl<'a> Parser<'a> {
    pub fn peek(&self) -> &TokenKind<'a> {
        &self.tokens[self.at].kind
    }

    pub fn site(&self) -> usize {
        self.tokens[self.at].site
    }

    pub fn is_at_end(&self) -> bool {
        *self.peek() == TokenKind::End
    }

    pub fn advance(&mut self) {
        self.at += usize::from(!self.is_at_end());
    }

    /// Whether the next token is this symbol or word.
    pub fn sees(&self, text: &str) -> bool {
        matches!(self.peek(), TokenKind::Symbol(next) | TokenKind::Word(next) if *next == text)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) {
            return Ok(());
        }
        // What is missing belongs right after the last token, which may be lines above the next.
        let site = self.tokens[self.at.saturating_sub(1)].end;
        Err(SyntaxError { site, ..self.expected(&format!("`{text}`")) })
    }

    pub fn expected(&self, what: &str) -> SyntaxError {
        let Token { site, end, .. } = self.tokens[self.at];
        let found: String = self.text[site..end].chars().take(30).collect();
        let found =
            if self.is_at_end() { "the end of the script".into() } else { format!("`{found}`") };
        self.error(format!("expected {what}, but found {found}"))
    }

    pub fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError { site: self.site(), message: message.into() }
    }

    pub fn name(&mut self) -> Parsed<String> {
        match *self.peek() {
            TokenKind::Word(word) if !KEYWORDS.contains(&word) => {
                self.advance();
                Ok(word.to_owned())
            }
            _ => Err(self.expected("a name")),
        }
    }

    /// Counts one more level of the tree, until the enclosing `nested` returns.
    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            Err(self.error(format!("this is nested more than {MAX_DEPTH} deep")))
        } else {
            Ok(())
        }
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        let result = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        result
    }

    /// Leaves the position as it was unless `parse` gives something.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let result = parse(self);
        if result.is_none() {
            self.at = start;
        }
        result
    }

    pub fn looks_like(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.at;
        let answer = test(self);
        self.at = start;
        answer
    }

    /// Items between commas, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if items.len() == MAX_LISTED {
                return Err(self.error(format!("this list has more than {MAX_LISTED} entries")));
            }
            items.push(item(self)?);
            if !self.eat(",") {
                self.expect(close)?;
                break;
            }
        }
        Ok(items)
    }

    pub fn skip_modifiers(&mut self) {
        while MODIFIERS.iter().any(|modifier| self.eat(modifier)) {}
    }

    /// A class by its simple name, without its package.
    pub fn class_name(&mut self) -> Parsed<String> {
        let mut name = self.name()?;
        while self.eat(".") {
            name = self.name()?;
        }
        Ok(name)
    }

    pub fn type_name(&mut self) -> Parsed<Type> {
        Ok(self.class_name()? + self.dimensions().as_str())
    }

    pub fn dimensions(&mut self) -> String {
        let site = self.site();
        let pair = |parser: &mut Self| (parser.eat("[") && parser.eat("]")).then_some(());
        let count = std::iter::from_fn(|| self.attempt(pair)).count();
        if count > MAX_DIMENSIONS {
            let message = format!("this array has more than {MAX_DIMENSIONS} dimensions");
            self.errors.push(SyntaxError { site, message });
        }
        "[]".repeat(count.min(MAX_DIMENSIONS))
    }

    /// A name, with its type ahead of it if it has one.
    pub fn variable(&mut self) -> Parsed<Variable> {
        self.skip_modifiers();
        let declared = self.attempt(|parser| {
            parser.type_name().ok().filter(|_| matches!(parser.peek(), TokenKind::Word(_)))
        });
        let name = self.name()?;
        let dimensions = self.dimensions();
        Ok(Variable { name, declared: declared.map(|declared| declared + dimensions.as_str()) })
    }

    pub fn is_at_function(&mut self) -> bool {
        self.looks_like(|parser| {
            let Ok(heading) = parser.variable() else { return false };
            // With no result type, only the brace tells it from a call.
            parser.eat("(")
                && (heading.declared.is_some()
                    || parser.list(")", Self::variable).is_ok() && parser.sees("{"))
        })
    }

    fn function(&mut self) -> Parsed<Function> {
        let site = self.site();
        let Variable { name, declared: result } = self.variable()?;
        self.expect("(")?;
        let parameters = self.list(")", Self::variable)?;
        if parameters.len() > MAX_PARAMETERS {
            let message = format!("this function has more than {MAX_PARAMETERS} parameters");
            return Err(SyntaxError { site, message });
        }
        if self.eat("throws") {
            while self.class_name().is_ok() && self.eat(",") {}
        }
        Ok(Function { name, site, parameters, body: self.block()?, result, comments: Vec::new() })
    }

    /// Those that have been passed since the last call.
    pub fn comments(&mut self) -> Vec<Comment> {
        let Some(first) = self.next_gap.filter(|first| *first <= self.at) else {
            return Vec::new();
        };
        self.next_gap = Some(self.at + 1);
        let gaps = (first..=self.at).map(|index| {
            let start = index.checked_sub(1).map_or(0, |before| self.tokens[before].end);
            let end = if self.tokens[index].kind == TokenKind::End {
                self.text.len()
            } else {
                self.tokens[index].site
            };
            comments_in(&self.text[start..end], index == self.at, index > 0)
        });
        gaps.flatten().collect()
    }

    pub fn block(&mut self) -> Parsed<Vec<Statement>> {
        let opening = self.site();
        self.expect("{")?;
        let mut statements = Vec::new();
        loop {
            statements.extend(self.comments().into_iter().map(Statement::Comment));
            if self.eat("}") {
                break;
            }
            if self.is_at_end() {
                self.errors.push(SyntaxError {
                    site: opening,
                    message: "this `{` is never closed".into(),
                });
                break;
            }
            statements.push(self.statement_or_skip());
        }
        Ok(statements)
    }

    pub fn statement_or_skip(&mut self) -> Statement {
        let start = self.at;
        self.statement().unwrap_or_else(|error| {
            let (site, is_escape) = (error.site, error.is_escape());
            self.skip_statement(start, error);
            if let Some(next_gap) = &mut self.next_gap {
                *next_gap = self.at;
                let text = format!(
                    "/* {} */",
                    &self.text
                        [self.tokens[start].site..self.tokens[self.at.max(start + 1) - 1].end]
                );
                return Statement::Block(vec![
                    Statement::Comment(Comment { text, is_trailing: false }),
                    Statement::Broken(site),
                ]);
            }
            if is_escape { Statement::Block(Vec::new()) } else { Statement::Broken(site) }
        })
    }

    /// Moves past the statement that began at `start`, and at least as far as its error.
    fn skip_statement(&mut self, start: usize, error: SyntaxError) {
        self.errors.push(error);
        let failed_at = std::mem::replace(&mut self.at, start);
        let (mut braces, mut in_for_heading) = (0_usize, false);
        while !(self.is_at_end() || braces == 0 && self.sees("}") && self.at > start) {
            in_for_heading = (in_for_heading || self.sees("for")) && !self.sees("{");
            braces =
                (braces + usize::from(self.sees("{"))).saturating_sub(usize::from(self.sees("}")));
            let ends = braces == 0 && (self.sees("}") || self.sees(";") && !in_for_heading);
            self.advance();
            if ends
                && self.at >= failed_at
                && !["else", "catch", "finally"].iter().any(|word| self.sees(word))
            {
                break;
            }
        }
    }
}

/// Blank lines count only between statements.
fn comments_in(mut gap: &str, keeps_blanks: bool, mut may_trail: bool) -> Vec<Comment> {
    let mut comments = Vec::new();
    loop {
        let (space, rest) = gap.split_at(gap.find('/').unwrap_or(gap.len()));
        if keeps_blanks && space.matches('\n').count() > 1 {
            comments.push(Comment { text: String::new(), is_trailing: false });
        }
        let length = match rest.strip_prefix("/*") {
            _ if rest.is_empty() => return comments,
            Some(inside) => inside.find("*/").map_or(rest.len(), |end| end + 4),
            None => rest.find('\n').unwrap_or(rest.len()),
        };
        comments.push(Comment {
            text: rest[..length].into(),
            is_trailing: std::mem::take(&mut may_trail) && !space.contains('\n'),
        });
        gap = &rest[length..];
    }
}
