//! The syntax tree. A `site` is a byte offset in the script.

/// A class by its simple name, or a primitive, with `[]` for each dimension.
pub type Type = String;

#[derive(Debug, Default)]
pub struct Unit {
    pub functions: Vec<Function>,
    pub statements: Vec<Statement>,
    /// The site of the first of those.
    pub first_statement: Option<usize>,
    pub last_comments: Vec<Comment>,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub site: usize,
    pub parameters: Vec<Variable>,
    pub body: Vec<Statement>,
    pub result: Option<Type>,
    /// Those ahead of it.
    pub comments: Vec<Comment>,
}

#[derive(Debug)]
pub struct Comment {
    /// With its marks. Empty for a blank line.
    pub text: String,
    /// Whether it is on the line of what it follows.
    pub is_trailing: bool,
}

impl Unit {
    /// The variables that its top level declares.
    pub fn declared(&self) -> Vec<Variable> {
        let declarations = self.statements.iter().filter_map(|statement| {
            if let Statement::Declaration(variables) = statement { Some(variables) } else { None }
        });
        declarations.flatten().map(|entry| entry.0.clone()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// BeanShell lets it be left out.
    pub declared: Option<Type>,
}

#[derive(Debug)]
pub enum Statement {
    Expression(Expression),
    Declaration(Vec<(Variable, Option<Expression>)>),
    Block(Vec<Statement>),
    If {
        arms: Vec<(Expression, Statement)>,
        otherwise: Option<Box<Statement>>,
    },
    /// `for`, `while` and `do`.
    Loop {
        start: Vec<Statement>,
        condition: Option<Expression>,
        step: Vec<Statement>,
        body: Box<Statement>,
        tests_first: bool,
    },
    ForEach {
        variable: Variable,
        collection: Expression,
        body: Box<Statement>,
    },
    /// The label of `default` is `None`.
    Switch {
        subject: Expression,
        cases: Vec<(Option<Expression>, Vec<Statement>)>,
    },
    Break(usize),
    Continue(usize),
    Return(Option<Expression>),
    Throw(Expression),
    Try {
        body: Vec<Statement>,
        catches: Vec<(Variable, Vec<Statement>)>,
        finally: Option<Vec<Statement>>,
    },
    /// Only if comments were asked for.
    Comment(Comment),
    /// It could not be read, and fails if it is reached.
    Broken(usize),
}

#[derive(Debug)]
pub struct Expression {
    pub site: usize,
    pub kind: Box<ExpressionKind>,
}

#[derive(Debug)]
pub enum ExpressionKind {
    Literal(Literal),
    Name(String),
    Field(Expression, String),
    Element(Expression, Expression),
    Call {
        receiver: Option<Expression>,
        name: String,
        arguments: Vec<Expression>,
    },
    New(Type, Vec<Expression>),
    /// With the type of its innermost elements, and the sizes that are given.
    BlankArray(Type, Vec<Expression>),
    Array(Vec<Expression>),
    Unary(&'static str, Expression),
    Binary(&'static str, Expression, Expression),
    /// `=`, or with an operator, `+=` and the like.
    Assignment {
        target: Expression,
        operator: Option<&'static str>,
        value: Expression,
    },
    /// `++` and `--`, with the operator that each applies.
    Step {
        target: Expression,
        operator: &'static str,
        yields_old: bool,
    },
    Conditional(Expression, Expression, Expression),
    Cast(Type, Expression),
    InstanceOf(Expression, Type),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    /// What an undefined name equals.
    Void,
    Bool(bool),
    Int(i32),
    Long(i64),
    Double(f64),
    Char(char),
    Text(String),
}

pub fn is_primitive(name: &str) -> bool {
    matches!(name, "boolean" | "byte" | "char" | "double" | "float" | "int" | "long" | "short")
}
