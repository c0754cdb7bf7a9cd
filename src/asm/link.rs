//! Places sections where rgblink would, fills in what was left open, and lays out the ROM.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::error::Report;
use super::names::Meaning;
use super::object::{Object, Patch, Position, Purpose, Section, Term, Value};
use super::{Error, ErrorKind, Linked, PlacedSection, Region, Step, Symbol, Symbols};

const BANK_SIZE: usize = 0x4000;

/// A program whose sections all have their place, and whose holes are still open.
pub(crate) struct Placed {
    object: Object,
    report: Report,
    starts: Vec<Symbol>,
}

/// The free addresses of each bank that has been looked at, in order.
#[derive(Default)]
struct FreeSpace(BTreeMap<(Region, u16), Vec<Range<usize>>>);

impl FreeSpace {
    /// Takes the first room for `section`, or says how large the best room was.
    fn take(&mut self, section: &Section) -> Result<Symbol, usize> {
        let whole = section.region.addresses();
        let mut best = 0;
        for bank in banks_for(section) {
            if section.size == 0 {
                let address = section.address.unwrap_or(whole.start) as u16;
                return Ok(Symbol { bank, address });
            }
            let gaps = self.0.entry((section.region, bank));
            let gaps = gaps.or_insert_with(|| vec![whole.clone()]);
            for (index, gap) in gaps.iter().enumerate() {
                let start = section.address.unwrap_or(section.alignment.next(gap.start));
                let room = if gap.contains(&start) {
                    gap.end - start
                } else {
                    0
                };
                if room >= section.size {
                    let left_over = [gap.start..start, start + section.size..gap.end];
                    let left_over = left_over.into_iter().filter(|gap| !gap.is_empty());
                    gaps.splice(index..=index, left_over);
                    let address = start as u16;
                    return Ok(Symbol { bank, address });
                }
                best = best.max(room);
            }
        }
        Err(best)
    }
}

fn banks_for(section: &Section) -> RangeInclusive<u16> {
    section
        .bank
        .map_or(section.region.banks(), |bank| bank..=bank)
}

/// Where each section starts. The most constrained go first, then the largest, then the latest.
fn place_all(sections: &[Section], report: &mut Report) -> Vec<Symbol> {
    let mut order: Vec<_> = sections.iter().enumerate().collect();
    order.sort_by_key(|&(index, section)| {
        let (in_bank, at_address) = (section.bank.is_some(), section.address.is_some());
        let is_aligned = !at_address && section.alignment.step > 1;
        Reverse((in_bank, at_address, is_aligned, section.size, index))
    });
    let mut free = FreeSpace::default();
    let mut starts = vec![None; sections.len()];
    for (index, section) in order {
        match free.take(section) {
            Ok(start) => starts[index] = Some(start),
            Err(_) if report.is_full() => break,
            Err(room) => {
                let (message, kind) = misfit(section, room, sections, &starts);
                report.error_of_kind(section.place, message, kind);
            }
        }
    }
    starts.into_iter().flatten().collect()
}

/// Explains why `section` was not placed, when the best room for it had `room` bytes.
fn misfit(
    section: &Section,
    room: usize,
    sections: &[Section],
    starts: &[Option<Symbol>],
) -> (String, ErrorKind) {
    let Section { name, region, .. } = section;
    let banks = banks_for(section);
    let rivals = sections.iter().zip(starts).filter(|(other, _)| {
        let theirs = banks_for(other);
        other.region == *region && banks.contains(theirs.start()) && banks.contains(theirs.end())
    });
    let over = match section.address {
        Some(address) if address + section.size > region.addresses().end => {
            address + section.size - region.addresses().end
        }
        Some(address) => {
            let overlapped = rivals.clone().find(|(other, start)| {
                start.is_some_and(|start| {
                    let start = usize::from(start.address);
                    start.max(address) < (start + other.size).min(address + section.size)
                })
            });
            if let Some((other, _)) = overlapped {
                let message = format!("section \"{name}\" overlaps \"{}\"", other.name);
                return (message, ErrorKind::Source);
            }
            section.size - room
        }
        // Smaller sections are still to be placed, so the total may be further over than this one.
        None => {
            let wanted: usize = rivals.map(|(other, _)| other.size).sum();
            let capacity = banks.len() * region.addresses().len();
            (section.size - room).max(wanted.saturating_sub(capacity))
        }
    };
    let unit = if over == 1 { "byte" } else { "bytes" };
    let message = format!("section \"{name}\" does not fit in {region}: {over} {unit} over");
    let kind = ErrorKind::DoesNotFit {
        section: name.clone(),
        region: *region,
        over,
    };
    (message, kind)
}

impl Placed {
    pub(super) fn new(object: Object, mut report: Report) -> Result<Self, Vec<Error>> {
        let starts = place_all(&object.sections, &mut report);
        report.check()?;
        Ok(Self {
            object,
            report,
            starts,
        })
    }

    /// Fills the holes, and lays out the ROM.
    pub(crate) fn link(mut self) -> Result<Linked, Vec<Error>> {
        let mut rom = self.rom();
        let mut stack = Vec::new();
        for patch in &self.object.patches {
            if let Err(message) = self.apply(patch, &mut rom, &mut stack) {
                self.report.error(patch.place, message);
            }
        }
        self.report.check()?;
        Ok(Linked {
            rom,
            symbols: self.symbols(),
            sections: self.sections(),
        })
    }

    /// Where a label is, unless there is none or its section was dropped.
    pub(crate) fn label(&self, name: &str) -> Option<Symbol> {
        self.locate_label(self.object.names.lookup(name)?)
    }

    /// How far into the ROM its last section reaches.
    pub(crate) fn rom_end(&self) -> usize {
        let sections = self.object.sections.iter().zip(&self.starts);
        sections
            .filter(|(section, _)| section.region.is_rom() && section.size > 0)
            .map(|(section, &start)| rom_offset(start) + section.size)
            .fold(0, usize::max)
    }

    fn locate_label(&self, meaning: &Meaning) -> Option<Symbol> {
        let &Meaning::Label(position) = meaning else {
            return None;
        };
        let section = &self.object.sections[position.section as usize];
        (!section.is_dropped).then(|| self.locate(position))
    }

    fn locate(&self, position: Position) -> Symbol {
        let start = self.starts[position.section as usize];
        Symbol {
            bank: start.bank,
            address: start.address + position.offset as u16,
        }
    }

    fn rom(&self) -> Vec<u8> {
        let sections = self.object.sections.iter().zip(&self.starts);
        let sections = sections.filter(|(section, _)| section.region.is_rom());
        let last_bank = sections
            .clone()
            .map(|(_, start)| start.bank)
            .fold(1, u16::max);
        let mut rom = vec![0xFF; (usize::from(last_bank) + 1).next_power_of_two() * BANK_SIZE];
        for (section, &start) in sections {
            rom[rom_offset(start)..][..section.size].copy_from_slice(&section.data);
        }
        rom
    }

    fn apply(&self, patch: &Patch, rom: &mut [u8], stack: &mut Vec<i32>) -> Step {
        let value = self.evaluate(patch.value, stack)?;
        match patch.purpose {
            Purpose::Assert(ref message) if value == 0 => return Err(message.clone()),
            Purpose::Assert(_) => {}
            Purpose::Store(field, position) => {
                let (at, size) = (rom_offset(self.locate(position)), field.size());
                rom[at..at + size].copy_from_slice(&field.encode(value)?[..size]);
            }
        }
        Ok(())
    }

    fn evaluate(&self, value: Value, stack: &mut Vec<i32>) -> Step<i32> {
        let terms = match value {
            Value::Known(number) => return Ok(number),
            Value::Later { start, end } => &self.object.terms[start as usize..end as usize],
        };
        let names = &self.object.names;
        let pop = |stack: &mut Vec<i32>| stack.pop().expect("operands precede their operator");
        for &term in terms {
            let result = match term {
                Term::Number(number) => number,
                Term::Address(position) => self.locate(position).address.into(),
                Term::BankOfSection(section) => self.starts[section as usize].bank.into(),
                Term::Name(id) => match *names.meaning(id) {
                    Meaning::Label(position) => self.locate(position).address.into(),
                    Meaning::Constant(number) | Meaning::Variable(number) => number,
                    _ => return Err(names.not_a_number(id)),
                },
                Term::BankOfName(id) => match *names.meaning(id) {
                    Meaning::Label(position) => self.locate(position).bank.into(),
                    _ => return Err(format!("there is no label `{}`", names.name(id))),
                },
                Term::Unary(operator) => operator.apply(pop(stack)),
                Term::Binary(operator) => {
                    let right = pop(stack);
                    operator.apply(pop(stack), right)?
                }
            };
            stack.push(result);
        }
        Ok(pop(stack))
    }

    fn symbols(&self) -> Symbols {
        let names = &self.object.names;
        let labels = (names.iter())
            .filter_map(|(name, meaning)| Some((name.to_owned(), self.locate_label(meaning)?)));
        #[cfg(test)]
        let constants = names.iter().filter_map(|(name, meaning)| match *meaning {
            Meaning::Constant(number) | Meaning::Variable(number) => {
                Some((name.to_owned(), number))
            }
            _ => None,
        });
        Symbols {
            labels: labels.collect(),
            #[cfg(test)]
            constants: constants.collect(),
        }
    }

    fn sections(&self) -> Vec<PlacedSection> {
        let sections = self.object.sections.iter().zip(&self.starts);
        sections
            .filter(|(section, _)| !section.is_dropped)
            .map(|(section, start)| PlacedSection {
                name: section.name.clone(),
                region: section.region,
                bank: start.bank,
                address: start.address,
                size: section.size,
            })
            .collect()
    }
}

fn rom_offset(at: Symbol) -> usize {
    usize::from(at.bank) * BANK_SIZE + usize::from(at.address) % BANK_SIZE
}
