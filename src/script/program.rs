//! A checked program: names are resolved, types are known, and there is one kind of loop.

use super::error::Position;
pub(super) use super::syntax::tree::Arithmetic;
use super::{Call, ChunkKind, Error, Field, Location, Type, Variable};

pub(super) struct Program {
    pub calls: Vec<Call>,
    pub fields: Vec<Field>,
    /// The variables that the host keeps.
    pub top_level: Vec<Variable>,
    pub variables: Vec<Storage>,
    /// There is one for each Lua function, and one for each entry.
    pub functions: Vec<Function>,
    /// The functions that can run, each after all that it calls.
    pub order: Vec<usize>,
    pub chunks: usize,
    pub warnings: Vec<Error>,
}

/// An index into [`Program::variables`].
pub(super) type VariableId = usize;

#[derive(Clone, Copy)]
pub(super) struct Storage {
    /// For an array, this is the type of its elements.
    pub kind: Type,
    pub shape: Shape,
    /// Its index in [`Program::top_level`], unless it belongs to a function.
    pub top_level: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Single,
    Array(usize),
    /// A parameter that holds an array's address and then its length.
    Reference,
}

pub(super) struct Function {
    /// An entry has no name.
    pub name: Option<String>,
    pub origin: ChunkKind,
    pub is_local: bool,
    pub at: Position,
    pub parameters: Vec<VariableId>,
    pub result: Type,
    pub body: Vec<Statement>,
    pub callees: Vec<(usize, Position)>,
}

#[derive(Clone)]
pub(super) enum Statement {
    /// Makes a variable that lasts to the end of the block. It has a value for each element.
    Declare(VariableId, Vec<Expression>),
    /// The target is a variable, an element or a field.
    Assign(Expression, Expression),
    Call(Expression),
    Block(Vec<Statement>),
    If(Vec<(Expression, Vec<Statement>)>, Vec<Statement>),
    /// It repeats until a `Break`.
    Loop(Vec<Statement>, Location),
    Break,
    Return(Option<Expression>),
    /// Stops the script for this cause if the condition holds.
    FaultIf(Expression, Location, &'static str),
}

#[derive(Clone)]
pub(super) enum Expression {
    Number(i16),
    Boolean(bool),
    Variable(VariableId),
    Element(VariableId, Box<Expression>, Location),
    /// The length of a [`Shape::Reference`].
    Length(VariableId),
    Field(usize),
    Call(usize, Vec<Expression>),
    HostCall(usize, Vec<HostArgument>, Position),
    Arithmetic(Arithmetic, Box<Expression>, Box<Expression>, Location),
    Compare(Comparison, Box<Expression>, Box<Expression>),
    Not(Box<Expression>),
    And(Box<Expression>, Box<Expression>),
    /// If the right side is a number, the left is made of `condition and number`, joined by `or`.
    Or(Box<Expression>, Box<Expression>),
    /// Turns a whole number into 8.8 fixed point.
    Speed(Box<Expression>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Less,
    Greater,
    /// This is `Less` for unsigned numbers.
    Below,
}

#[derive(Clone)]
pub(super) enum HostArgument {
    Value(Expression),
    Name(String),
    Text(Vec<Piece>),
}

#[derive(Clone)]
pub(super) enum Piece {
    Words(String),
    Number(Expression),
}

impl Expression {
    pub fn compare(self, comparison: Comparison, right: Self) -> Self {
        Self::Compare(comparison, self.into(), right.into())
    }

    pub fn apply(self, operator: Arithmetic, right: Self, at: Location) -> Self {
        Self::Arithmetic(operator, self.into(), right.into(), at)
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Boolean(value) => Self::Boolean(!value),
            other => Self::Not(other.into()),
        }
    }

    pub fn constant(&self) -> Option<i16> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Boolean(value) => Some(value.into()),
            _ => None,
        }
    }

    /// Whether working it out can change anything, or wait.
    pub fn has_call(&self) -> bool {
        match self {
            Self::Call(..) | Self::HostCall(..) => true,
            Self::Element(_, inner, _) | Self::Not(inner) | Self::Speed(inner) => inner.has_call(),
            Self::Arithmetic(_, left, right, _)
            | Self::Compare(_, left, right)
            | Self::And(left, right)
            | Self::Or(left, right) => left.has_call() || right.has_call(),
            Self::Number(_)
            | Self::Boolean(_)
            | Self::Variable(_)
            | Self::Length(_)
            | Self::Field(_) => false,
        }
    }
}

impl Program {
    pub fn type_of(&self, expression: &Expression) -> Type {
        use Expression::*;
        match *expression {
            Number(_) | Length(_) | Arithmetic(..) | Speed(_) => Type::Number,
            Boolean(_) | Compare(..) | Not(_) | And(..) => Type::Boolean,
            Variable(id) | Element(id, ..) => self.variables[id].kind,
            Field(index) => self.fields[index].kind,
            Call(index, _) => self.functions[index].result,
            HostCall(index, ..) => self.calls[index].result.unwrap_or(Type::Number),
            Or(_, ref right) => self.type_of(right),
        }
    }
}
