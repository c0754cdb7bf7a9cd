//! Compiles a subset of Lua 5.4 to SM83 assembly. It knows the engine only as a [`Host`].
//!
//! `syntax` parses each chunk and refuses what is outside the subset. `check` resolves names and
//! infers types, which gives a `program`. `generate` writes the assembly for what can run.
//!
//! # What the host provides
//!
//! - The macro `switch_bank`, which keeps the flags, and `hBank`, which holds the mapped bank.
//! - RAM for each [`Variable`] with its first value, and for `wTextNumbers`.
//! - `ScriptFault` in bank 0. A script jumps there with an index into [`Compiled::faults`] in `de`.
//!   It must restore `sp` and abandon the script.
//!
//! # Running an entry
//!
//! The host maps the bank of [`Entry::label`], calls it, and then maps its own bank again. Entries
//! never run inside each other. A condition gives its value as the carry flag. Statements set carry
//! if they are suspended, and `call ScriptResume` then goes on with them and answers alike. Before
//! it starts or resumes an entry that waits, the host stores the address of that task's frame in
//! `wScriptFrame`.

mod check;
mod definitions;
mod error;
mod generate;
mod host;
mod program;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub(crate) use definitions::definitions;
pub(crate) use error::Error;
pub(crate) use host::{
    Argument, Call, Effect, Field, Host, Location, Parameter, Refusal, TextPart, Type,
};

/// A piece of Lua source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chunk<'a> {
    pub text: &'a str,
    pub kind: ChunkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ChunkKind {
    /// A maker's file of variables and functions.
    File,
    /// The engine's own functions. Only these may use the host's names that start with `_`, and
    /// they see none of the maker's names.
    Prelude,
    /// A property such as `on_touch`.
    Statements,
    /// One boolean expression that has no effects.
    Condition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Compiled {
    pub assembly: String,
    pub variables: Vec<Variable>,
    /// There is one for each chunk, which is `None` for a file or the prelude.
    pub entries: Vec<Option<Entry>>,
    /// The Lua name and the label of each function that has code, which ends at `<label>.end`.
    pub functions: Vec<(String, String)>,
    /// The place and cause of each thing that can go wrong at run time.
    pub faults: Vec<(Location, String)>,
    /// The number of words that `wTextNumbers` needs.
    pub text_numbers: usize,
    /// The most stack that any entry takes, with the host's call to it. What the host's assembly
    /// and interrupts push comes on top.
    pub stack_bytes: usize,
    pub warnings: Vec<Error>,
}

/// A variable of a file's top level. A number takes two bytes, low first, and a boolean one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub name: String,
    pub label: String,
    pub kind: Type,
    /// Only an array has a length.
    pub length: Option<usize>,
    pub initial: Vec<i16>,
    /// It is false for a `local`, and for all of the prelude's variables.
    pub is_global: bool,
    pub at: Location,
}

/// The code of a chunk of statements or of a condition, which ends at `<label>.end`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub label: String,
    /// The RAM that a suspended task needs. It is 0 if the entry never waits.
    pub frame_bytes: usize,
    pub waits: bool,
    /// What the entry can reach: the host's calls, also as `call name` if their first argument is a
    /// name; its fields as `owner.name`; and what it sets, as `owner.name =` or a variable's `label =`.
    pub uses: BTreeSet<String>,
}

/// Compiles all of a game's scripts. On failure there is at least one error.
pub(crate) fn compile(chunks: &[Chunk], host: &mut impl Host) -> Result<Compiled, Vec<Error>> {
    let compiled = syntax::parse_all(chunks)
        .and_then(|blocks| check::check(chunks, &blocks, host))
        .and_then(|program| generate::generate(&program, host));
    compiled.map_err(error::in_order)
}
