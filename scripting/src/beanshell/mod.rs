//! BeanShell, the dialect of Java in which AGE's worlds are scripted: its syntax, and its
//! translation to Rhai. What the translated code calls is in `classic`.

mod expressions;
mod lexer;
mod parser;
mod statements;
pub mod syntax;
mod translate_expressions;
mod translate_statements;
mod translator;

pub use lexer::{Token, TokenKind, tokens};
pub use parser::parse;
pub use translator::translate;

/// A mistake, at a byte offset in the script.
#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub site: usize,
    pub message: String,
}
