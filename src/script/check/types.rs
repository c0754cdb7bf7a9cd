//! Infers types by unification. A variable, a parameter or a result has one type for good.

use crate::script::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TypeId(usize);

pub(super) const NUMBER: TypeId = TypeId(0);
pub(super) const BOOLEAN: TypeId = TypeId(1);

impl From<Type> for TypeId {
    fn from(kind: Type) -> Self {
        match kind {
            Type::Number => NUMBER,
            Type::Boolean => BOOLEAN,
        }
    }
}

/// What is known of a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    /// It is a number or a boolean.
    NoArray,
    Is(Type),
    /// The elements' type is never an array.
    ArrayOf(TypeId),
}

/// A union-find forest, in which only the roots' knowledge counts.
pub(super) struct Types {
    parents: Vec<usize>,
    known: Vec<Known>,
}

impl Types {
    pub fn new() -> Self {
        Self {
            parents: vec![NUMBER.0, BOOLEAN.0],
            known: vec![Known::Is(Type::Number), Known::Is(Type::Boolean)],
        }
    }

    pub fn add(&mut self, known: Known) -> TypeId {
        self.parents.push(self.known.len());
        self.known.push(known);
        TypeId(self.known.len() - 1)
    }

    fn root(&mut self, TypeId(mut id): TypeId) -> usize {
        while self.parents[id] != id {
            self.parents[id] = self.parents[self.parents[id]];
            id = self.parents[id];
        }
        id
    }

    pub fn known(&mut self, id: TypeId) -> Known {
        let root = self.root(id);
        self.known[root]
    }

    /// Makes two types the same, and returns whether they can be.
    pub fn unify(&mut self, first: TypeId, second: TypeId) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        let (from, to) = match (self.known[first], self.known[second]) {
            (Known::Nothing, _) | (Known::NoArray, Known::NoArray | Known::Is(_)) => {
                (first, second)
            }
            (_, Known::Nothing) | (Known::Is(_), Known::NoArray) => (second, first),
            (Known::ArrayOf(first), Known::ArrayOf(second)) => return self.unify(first, second),
            _ => return first == second,
        };
        self.parents[from] = to;
        true
    }

    /// The type of a value, or of an array's elements. What nothing decides is a number.
    pub fn kind(&mut self, id: TypeId) -> Type {
        match self.known(id) {
            Known::Is(kind) => kind,
            Known::ArrayOf(element) => self.kind(element),
            Known::Nothing | Known::NoArray => Type::Number,
        }
    }

    pub fn describe(&mut self, id: TypeId) -> &'static str {
        match self.known(id) {
            Known::Nothing => "a number, a boolean or an array",
            Known::NoArray => "a number or a boolean",
            Known::Is(Type::Number) => "a number",
            Known::Is(Type::Boolean) => "a boolean",
            Known::ArrayOf(element) => match self.known(element) {
                Known::Is(Type::Number) => "an array of numbers",
                Known::Is(Type::Boolean) => "an array of booleans",
                _ => "an array",
            },
        }
    }
}
