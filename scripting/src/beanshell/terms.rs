//! Java's operators and calls, none of which Rhai's own can stand for. A call into the host costs
//! more than most of them do, so translated code hands over a whole tree of them at once.

use rhai::ImmutableString;

use super::syntax::{Literal, Type};

#[derive(Debug)]
pub struct Term {
    pub site: usize,
    pub operation: Operation,
    pub operands: Vec<Term>,
}

#[derive(Debug)]
pub enum Operation {
    /// One of the values that Rhai passes, such as a local variable's.
    Given(usize),
    Literal(Literal),
    Text(ImmutableString),
    /// A variable that the host keeps.
    Load(String),
    /// The same, where it is no error for it to be undefined.
    Peek(String),
    Store(String),
    Field(String),
    Element,
    SetElement,
    /// The receiver is the first operand.
    Method(String),
    Function(String),
    BlankArray(Type),
    Array,
    Unary(&'static str),
    Binary(&'static str),
    /// Fails unless its operand is a boolean.
    Truth,
    Not,
    /// These three evaluate an operand only if it is needed.
    And,
    Or,
    /// Pairs of a test and its result, and then the result if none holds.
    Choice,
    /// Each operand in turn, for its effects.
    Sequence,
    Convert(Type),
    InstanceOf(Type),
}
