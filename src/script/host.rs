//! What the compiler knows of the engine: a table of calls and fields, and the assembly for each.
//!
//! The host's assembly may destroy every register, and leaves the script's bank mapped. It gives a
//! number in `de`, and a boolean as the carry flag.

/// The type of a value at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Number,
    Boolean,
}

/// What a call takes in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    Number,
    /// It is passed as 0 or 1.
    Boolean,
    /// A number or a constant fraction. It is passed as signed 8.8 fixed point, and a number that is
    /// too large for that as the nearest that is not.
    Speed,
    /// Constant text that names something, such as a level.
    Name,
    /// Text to show, which may have numbers joined to it.
    Text,
}

/// What a call does beside giving its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// A condition may make such a call.
    None,
    Acts,
    /// The script is suspended after the host's assembly has run. Such a call has no result.
    Waits,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Parameter)],
    /// The parameters after this many may be left out.
    pub required: usize,
    pub result: Option<Type>,
    pub effect: Effect,
    /// A sentence or two for the definitions file.
    pub help: &'static str,
}

/// A field such as `hero.x`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub owner: &'static str,
    pub name: &'static str,
    pub kind: Type,
    /// The assembly that reads it. A `call` with the comment `; keeps bc` lets the compiler rely on that.
    pub read: &'static str,
    /// The assembly that sets it to `de`, in which a boolean is 0 or 1.
    pub write: Option<&'static str>,
    pub help: &'static str,
}

/// An argument as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A number, boolean or speed. The first three such arguments are in `de`, `bc` and `hl` when
    /// the host's assembly runs. This has the value too if it is constant.
    Value(Option<i16>),
    Name(String),
    Text(Vec<TextPart>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TextPart {
    Words(String),
    /// The word with this index in `wTextNumbers`, which counts through all of a call's texts.
    Number(usize),
}

/// A line of one of the chunks that are compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    pub chunk: usize,
    /// It counts from 1.
    pub line: usize,
}

/// Why the host refuses a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub message: String,
    pub help: String,
}

pub(crate) trait Host {
    fn calls(&self) -> Vec<Call>;

    fn fields(&self) -> Vec<Field>;

    /// The assembly for a call whose arguments have been checked and worked out. It is asked for
    /// once for each place in code that can run.
    fn emit(
        &mut self,
        call: &Call,
        arguments: &[Argument],
        at: Location,
    ) -> Result<String, Refusal>;
}
