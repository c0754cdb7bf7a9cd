//! Lists for `LoadGraphics`.

use std::fmt::Display;

use super::{Program, Purpose, Source};
use crate::engine::abi::{BY_CONSOLE, Transfer};
use crate::engine::{Byte, Field, Word};
use crate::project::Consoles;

/// Something as a Game Boy needs it, and then as a Color does.
pub(in crate::pack) type ByConsole<T = Vec<u8>> = [T; 2];

/// A target is an address or a label. The transfers are made in order.
#[derive(Clone, Default)]
pub(in crate::pack) struct Transfers(Source);

impl Transfers {
    pub fn add(&mut self, target: impl Display, bytes: &[u8], program: &mut Program) {
        if !bytes.is_empty() {
            self.push(
                target,
                program.blob(Purpose::Graphics, bytes),
                bytes.len() as u16,
            );
        }
    }

    pub fn add_by_console(&mut self, target: u16, bytes: &ByConsole, program: &mut Program) {
        match program.consoles {
            Consoles::Both if bytes[0] != bytes[1] => {
                let label = program.blob(Purpose::Graphics, &bytes.concat());
                self.push(target, label, bytes[0].len() as u16 | BY_CONSOLE);
            }
            Consoles::Cgb => self.add(target, &bytes[1], program),
            _ => self.add(target, &bytes[0], program),
        }
    }

    /// Adds blocks for a Color's second bank of video memory. A Game Boy puts them in its only one,
    /// so what it needs there must come later.
    pub fn add_to_second_bank(
        &mut self,
        blocks: &[(impl Display, Vec<u8>)],
        program: &mut Program,
    ) {
        if !blocks.is_empty() {
            self.add("rVBK", &[1], program);
            (blocks.iter()).for_each(|(target, bytes)| self.add(target, bytes, program));
            self.add("rVBK", &[0], program);
        }
    }

    pub fn add_records<F: Field>(&mut self, target: &str, records: &[F], program: &mut Program) {
        if !records.is_empty() {
            let mut table = Source::default();
            records.iter().for_each(|record| table.record(record));
            self.push(
                target,
                program.table(Purpose::Graphics, 1, table),
                (records.len() * F::BYTES) as u16,
            );
        }
    }

    fn push(&mut self, target: impl Display, label: String, length: u16) {
        self.0.record(&Transfer {
            bank: Byte::bank_of(&label),
            target: Word(target.to_string()),
            length,
            source: Word(label),
        });
    }

    pub fn finish(mut self) -> Source {
        self.0.bytes([0]);
        self.0
    }
}
