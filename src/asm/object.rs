//! What the assembler hands to the linker: sections, and the values still to be written into them.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::Step;
use super::error::Place;
use super::names::{NameId, Names};
use super::operators::{Binary, Unary};

/// A part of the Game Boy's address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Region {
    Rom0,
    Romx,
    Vram,
    Sram,
    Wram0,
    Hram,
}

impl Region {
    /// The addresses of one bank.
    pub(crate) fn addresses(self) -> Range<usize> {
        match self {
            Region::Rom0 => 0x0000..0x4000,
            Region::Romx => 0x4000..0x8000,
            Region::Vram => 0x8000..0xA000,
            Region::Sram => 0xA000..0xC000,
            Region::Wram0 => 0xC000..0xE000,
            Region::Hram => 0xFF80..0xFFFF,
        }
    }

    pub(super) fn banks(self) -> RangeInclusive<u16> {
        match self {
            Region::Romx => 1..=511,
            Region::Sram => 0..=15,
            _ => 0..=0,
        }
    }

    pub(super) fn is_rom(self) -> bool {
        matches!(self, Region::Rom0 | Region::Romx)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase())
    }
}

/// Asks for an address that leaves `offset` when divided by `step`, a power of two.
#[derive(Clone, Copy)]
pub(super) struct Alignment {
    pub(super) step: usize,
    pub(super) offset: usize,
}

impl Alignment {
    pub(super) const NONE: Self = Alignment { step: 1, offset: 0 };

    /// The first such address from `address` on.
    pub(super) fn next(self, address: usize) -> usize {
        address + (self.offset.wrapping_sub(address) & (self.step - 1))
    }
}

pub(super) struct Section {
    pub(super) name: String,
    pub(super) region: Region,
    pub(super) bank: Option<u16>,
    pub(super) address: Option<usize>,
    pub(super) alignment: Alignment,
    pub(super) size: usize,
    /// A dropped section takes no room, and its labels are not among the symbols.
    pub(super) is_dropped: bool,
    /// Empty outside ROM.
    pub(super) data: Vec<u8>,
    pub(super) place: Place,
}

/// A byte of a section.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) section: u32,
    pub(super) offset: u32,
}

/// One step of an expression in postfix order.
#[derive(Clone, Copy)]
pub(super) enum Term {
    Number(i32),
    Address(Position),
    /// A name that was not yet defined when the expression was read.
    Name(NameId),
    BankOfName(NameId),
    BankOfSection(u32),
    Unary(Unary),
    Binary(Binary),
}

/// The value of an expression, or the range of `Object::terms` that the linker works it out from.
#[derive(Clone, Copy)]
pub(super) enum Value {
    Known(i32),
    Later { start: u32, end: u32 },
}

/// How a value is checked and stored.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Byte,
    Word,
    SignedByte,
    /// The address in `ldh`.
    HighPage,
    /// The distance of a `jr`.
    Jump,
    /// The vector within the opcode of `rst`.
    Vector,
    /// The bit number within this opcode.
    Bit(u8),
}

impl Field {
    pub(super) fn size(self) -> usize {
        if matches!(self, Field::Word) { 2 } else { 1 }
    }

    /// The bytes for `value`; the first `size` of them count.
    pub(super) fn encode(self, value: i32) -> Step<[u8; 2]> {
        let stored = match (self, value) {
            (Field::Byte, -0x80..=0xFF)
            | (Field::Word, -0x8000..=0xFFFF)
            | (Field::SignedByte | Field::Jump, -0x80..=0x7F)
            | (Field::HighPage, 0xFF00..=0xFFFF) => value,
            (Field::Vector, _) if value & !0x38 == 0 => 0xC7 | value,
            (Field::Bit(opcode), 0..=7) => i32::from(opcode) | value << 3,
            _ => return Err(self.refusal(value)),
        };
        Ok((stored as u16).to_le_bytes())
    }

    fn refusal(self, value: i32) -> String {
        match self {
            Field::Byte => format!("{value} does not fit in 8 bits"),
            Field::Word => format!("{value} does not fit in 16 bits"),
            Field::SignedByte => format!("the offset {value} is not within -128 to 127"),
            Field::HighPage => format!("`ldh` reaches $FF00 to $FFFF, not ${value:04X}"),
            Field::Jump => format!("`jr` reaches -128 to 127 bytes, not {value}; use `jp`"),
            Field::Vector => format!("`rst` takes a multiple of 8 up to $38, not ${value:02X}"),
            Field::Bit(_) => format!("a bit number is 0 to 7, not {value}"),
        }
    }
}

/// Work left for the linker.
pub(super) struct Patch {
    pub(super) value: Value,
    pub(super) purpose: Purpose,
    pub(super) place: Place,
}

pub(super) enum Purpose {
    Store(Field, Position),
    /// Fails with this message if the value is zero.
    Assert(String),
}

#[derive(Default)]
pub(super) struct Object {
    pub(super) sections: Vec<Section>,
    pub(super) names: Names,
    pub(super) terms: Vec<Term>,
    pub(super) patches: Vec<Patch>,
}

impl Object {
    /// Roughly the bytes that it takes besides the sections' data.
    pub(super) fn footprint(&self) -> usize {
        self.names.footprint + size_of_val(&*self.terms) + size_of_val(&*self.patches)
    }
}
