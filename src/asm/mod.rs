//! An assembler and linker for a subset of RGBDS syntax; `docs/assembler.md` lists the subset.
//!
//! One pass runs the source line by line (`assembler`) and leaves sections with holes (`object`).
//! `link` then places the sections and fills the holes. `unlinked` stops between the two.

mod assembler;
mod directives;
mod error;
mod expand;
mod expression;
mod instructions;
mod lexer;
mod link;
mod names;
mod object;
mod operators;
#[cfg(test)]
pub(crate) mod rgbds;
mod source;
mod symbols;
#[cfg(test)]
mod tests;
mod unlinked;

use std::borrow::Cow;
use std::collections::BTreeMap;

use assembler::{Assembler, Bounds};
pub(crate) use error::{Error, ErrorKind};
pub(crate) use link::Placed;
pub(crate) use object::Region;
pub(crate) use symbols::{Symbol, Symbols};
pub(crate) use unlinked::Unlinked;

/// Every file that a program may name in `INCLUDE` or `INCBIN`, by that exact name.
pub(crate) type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// The outcome of a step within one line. The message gets its file and line from the caller.
type Step<T = ()> = Result<T, String>;

/// A built program.
#[derive(Debug)]
pub(crate) struct Linked {
    /// Padded with `$FF` to a power of two, at least 32 KiB. The header is the source's business.
    pub(crate) rom: Vec<u8>,
    pub(crate) symbols: Symbols,
    /// In the order of their declaration.
    pub(crate) sections: Vec<PlacedSection>,
}

/// Where a section ended up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlacedSection {
    pub(crate) name: String,
    pub(crate) region: Region,
    pub(crate) bank: u16,
    pub(crate) address: u16,
    pub(crate) size: usize,
}

/// Assembles and links the file `entry`. On failure there is at least one error.
pub(crate) fn assemble(entry: &str, files: &Files) -> Result<Linked, Vec<Error>> {
    let (object, report) = Assembler::new(files, Bounds::WRITTEN).assemble(entry)?;
    Placed::new(object, report)?.link()
}
