//! The syntax of the subset, before names and types are known.

use crate::script::error::Position;

pub(in crate::script) type Block = Vec<Statement>;

#[derive(Debug)]
pub(in crate::script) struct Name {
    pub text: String,
    pub at: Position,
}

#[derive(Debug)]
pub(in crate::script) struct Statement {
    pub kind: StatementKind,
    pub at: Position,
}

#[derive(Debug)]
pub(in crate::script) enum StatementKind {
    /// The targets are names, fields and elements. There is a value for each.
    Assign(Vec<(Expression, Expression)>),
    Local(Vec<Local>),
    Call(Name, Vec<Expression>),
    Do(Block),
    /// The arms with their conditions come first, and then the `else`.
    If(Vec<(Expression, Block)>, Block),
    While(Expression, Block),
    Repeat(Block, Expression),
    For(Box<For>),
    Break,
    Return(Option<Expression>),
    Function(Function),
}

#[derive(Debug)]
pub(in crate::script) struct Local {
    pub name: Name,
    pub is_const: bool,
    pub value: Expression,
}

#[derive(Debug)]
pub(in crate::script) struct For {
    pub name: Name,
    pub start: Expression,
    pub limit: Expression,
    pub step: Option<Expression>,
    pub body: Block,
}

#[derive(Debug)]
pub(in crate::script) struct Function {
    pub name: Name,
    pub is_local: bool,
    pub parameters: Vec<Name>,
    pub body: Block,
}

#[derive(Debug)]
pub(in crate::script) struct Expression {
    pub kind: ExpressionKind,
    pub at: Position,
}

#[derive(Debug)]
pub(in crate::script) enum ExpressionKind {
    Integer(i64),
    Fraction(f64),
    Boolean(bool),
    Text(String),
    Name(Name),
    Field(Name, Name),
    Element(Name, Box<Expression>),
    Call(Name, Vec<Expression>),
    Array(Vec<Expression>),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Unary {
    Negate,
    Complement,
    Not,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Binary {
    Arithmetic(Arithmetic),
    /// This is `/`, which only constants may use.
    Ratio,
    Join,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
}

/// An operator that takes two whole numbers and gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::script) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}
