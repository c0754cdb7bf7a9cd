//! Resolves names, infers types and folds constants, which turns syntax into a [`Program`].

mod assignment;
mod call;
mod expression;
mod graph;
mod loops;
mod names;
mod operators;
mod statement;
mod top_level;
mod types;
mod value;

use super::error::{MAX_ERRORS, Position};
use super::program::{self, Program, Shape, Storage, VariableId};
use super::syntax::tree::{Block, Name};
use super::{Call, Chunk, ChunkKind, Error, Field, Host, Variable};
use names::Names;
use types::{Known, TypeId, Types};

/// This stands for an error that is in the list already.
struct Reported;

type Checked<T> = Result<T, Reported>;

struct Checker<'a> {
    chunks: &'a [Chunk<'a>],
    calls: Vec<Call>,
    fields: Vec<Field>,
    names: Names<'a>,
    types: Types,
    top_level: Vec<Variable>,
    variables: Vec<Declared>,
    functions: Vec<Function<'a>>,
    /// The function whose body is being checked. There is none at a file's top level.
    current: Option<usize>,
    /// The number of loops around the statement that is being checked.
    loops: usize,
    errors: Vec<Error>,
}

/// A variable, whose type may not be known yet.
struct Declared {
    type_id: TypeId,
    length: Option<usize>,
    top_level: Option<usize>,
    is_assigned: bool,
}

/// A Lua function or an entry.
struct Function<'a> {
    name: Option<&'a str>,
    is_local: bool,
    at: Position,
    parameters: Vec<(&'a Name, VariableId)>,
    result: TypeId,
    /// Whether every way through it ends in a `return` with a value.
    always_returns: bool,
    source: &'a Block,
    /// How many of the top-level locals were declared before its body.
    sees: usize,
    body: Vec<program::Statement>,
    callees: Vec<(usize, Position)>,
    /// The first thing that it does which a condition may not, such as "sets `n`".
    effect: Option<(String, Position)>,
}

pub(super) fn check<'a>(
    chunks: &'a [Chunk<'a>],
    blocks: &'a [Block],
    host: &impl Host,
) -> Result<Program, Vec<Error>> {
    let (calls, fields) = (host.calls(), host.fields());
    let mut checker = Checker {
        chunks,
        names: Names::new(&calls, &fields),
        calls,
        fields,
        types: Types::new(),
        top_level: Vec::new(),
        variables: Vec::new(),
        functions: Vec::new(),
        current: None,
        loops: 0,
        errors: Vec::new(),
    };
    // Libraries come before their users, so that a wrong argument is reported at the call.
    let kinds = [ChunkKind::Prelude, ChunkKind::File];
    for kind in kinds {
        for index in (0..chunks.len()).filter(|&index| chunks[index].kind == kind) {
            checker.declare_file(&blocks[index]);
        }
    }
    for index in (0..chunks.len()).filter(|&index| !kinds.contains(&chunks[index].kind)) {
        checker.declare_entry(index, &blocks[index]);
    }
    for index in 0..checker.functions.len() {
        checker.function_body(index);
    }
    let order = checker.order_functions();
    match checker.errors.is_empty() {
        true => Ok(checker.finish(order)),
        false => Err(checker.errors),
    }
}

impl Checker<'_> {
    /// Whether checking should stop. An error can take long to explain, so their number is bounded.
    fn has_enough_errors(&self) -> bool {
        self.errors.len() >= MAX_ERRORS
    }

    fn report(&mut self, error: Error) -> Reported {
        if !self.has_enough_errors() {
            self.errors.push(error);
        }
        Reported
    }

    fn fail<T>(
        &mut self,
        at: Position,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Checked<T> {
        Err(self.report(at.error(message, help)))
    }

    fn origin(&self, at: Position) -> ChunkKind {
        self.chunks[at.location.chunk].kind
    }

    fn add_variable(&mut self, type_id: TypeId, length: Option<usize>) -> VariableId {
        self.variables.push(Declared {
            type_id,
            length,
            top_level: None,
            is_assigned: false,
        });
        self.variables.len() - 1
    }

    /// Notes something that a condition may not do.
    fn note_effect(&mut self, verb: &str, name: &str, at: Position) {
        if let Some(current) = self.current {
            let effect = &mut self.functions[current].effect;
            effect.get_or_insert_with(|| (format!("{verb} `{name}`"), at));
        }
    }

    fn finish(mut self, order: Vec<usize>) -> Program {
        let warnings = self.unused_functions(&order);
        let types = &mut self.types;
        let variables = self.variables.iter().map(|variable| Storage {
            kind: types.kind(variable.type_id),
            shape: match (variable.length, types.known(variable.type_id)) {
                (Some(length), _) => Shape::Array(length),
                (None, Known::ArrayOf(_)) => Shape::Reference,
                (None, _) => Shape::Single,
            },
            top_level: variable.top_level,
        });
        let variables = variables.collect();
        let functions = self.functions.into_iter();
        let functions = functions.map(|function| program::Function {
            name: function.name.map(str::to_owned),
            origin: self.chunks[function.at.location.chunk].kind,
            is_local: function.is_local,
            at: function.at,
            parameters: function.parameters.iter().map(|&(_, id)| id).collect(),
            result: types.kind(function.result),
            body: function.body,
            callees: function.callees,
        });
        Program {
            calls: self.calls,
            fields: self.fields,
            top_level: self.top_level,
            variables,
            functions: functions.collect(),
            order,
            chunks: self.chunks.len(),
            warnings,
        }
    }
}
