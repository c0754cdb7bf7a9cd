//! Builds a ROM around compiled scripts, and runs their entries as a host would.

use std::fmt::Write;

use super::host::Mock;
use super::{file, statements};
use crate::asm::{self, Files, Linked, Symbol};
use crate::machine::{Machine, Registers};
use crate::script::{Chunk, Compiled, Error, Location, Type, Variable, compile};

const STACK_TOP: u16 = 0xE000;
const CARRY: u8 = 0x10;
/// These are the M-cycles of `Start` around its call, and of the `ret` that ends an entry.
const DRIVER_CYCLES: u64 = 18;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Finished,
    /// For a condition, this means that it holds.
    Suspended,
    Fault(Location, String),
}

pub(super) struct Bench {
    pub compiled: Compiled,
    pub host: Mock,
    pub linked: Linked,
    machine: Machine,
    /// The M-cycles of the last run, without the call and the `ret`.
    pub cycles: u64,
}

fn size(variable: &Variable) -> u16 {
    match variable.kind {
        Type::Number => 2,
        Type::Boolean => 1,
    }
}

pub(super) fn link(compiled: &Compiled) -> Linked {
    let mut source = include_str!("host.asm").to_owned() + &compiled.assembly;
    source += "SECTION \"Variables\", WRAM0\n";
    writeln!(source, "wTextNumbers: ds {}", 2 * compiled.text_numbers).unwrap();
    for variable in &compiled.variables {
        let bytes = usize::from(size(variable)) * variable.initial.len();
        writeln!(source, "{}: ds {bytes}", variable.label).unwrap();
    }
    let files = Files::from([("main.asm".to_owned(), source.into_bytes().into())]);
    asm::assemble("main.asm", &files).unwrap_or_else(|errors| panic!("{errors:#?}"))
}

impl Bench {
    pub fn new(chunks: &[Chunk]) -> Self {
        Self::try_new(chunks).unwrap()
    }

    pub fn try_new(chunks: &[Chunk]) -> Result<Self, Vec<Error>> {
        let mut host = Mock::default();
        let compiled = compile(chunks, &mut host)?;
        let linked = link(&compiled);
        let mut rom = linked.rom.clone();
        rom[0x148] = (rom.len() >> 15).ilog2() as u8;
        let mut machine = Machine::new(rom).unwrap();
        // The mock's own RAM comes first, and the rest starts as garbage.
        for address in 0xC000..STACK_TOP {
            machine.poke(address, if address < 0xC00D { 0 } else { 0xFD });
        }
        let mut bench = Self {
            compiled,
            host,
            linked,
            machine,
            cycles: 0,
        };
        for variable in bench.compiled.variables.clone() {
            bench.write(&variable, &variable.initial);
        }
        Ok(bench)
    }

    /// Builds a file and one chunk of statements, and runs that to its end.
    pub fn ran(library: &str, code: &str) -> Self {
        let mut bench = Self::new(&[file(library), statements(code)]);
        assert_eq!(bench.start(1, 0), Outcome::Finished);
        bench
    }

    pub fn symbol(&self, label: &str) -> Symbol {
        let symbol = self.linked.symbols.get(label);
        symbol.unwrap_or_else(|| panic!("there is no label {label}"))
    }

    fn variable(&self, name: &str) -> &Variable {
        let mut variables = self.compiled.variables.iter();
        variables.find(|variable| variable.name == name).unwrap()
    }

    fn write(&mut self, variable: &Variable, values: &[i16]) {
        let bytes = values.iter().map(|value| value.to_le_bytes());
        let bytes = bytes.flat_map(|bytes| bytes.into_iter().take(size(variable).into()));
        for (address, byte) in (self.symbol(&variable.label).address..).zip(bytes) {
            self.machine.poke(address, byte);
        }
    }

    pub fn set(&mut self, name: &str, value: i16) {
        self.write(&self.variable(name).clone(), &[value]);
    }

    pub fn get(&self, name: &str) -> i16 {
        self.elements(name)[0]
    }

    pub fn elements(&self, name: &str) -> Vec<i16> {
        let variable = self.variable(name);
        let start = self.symbol(&variable.label).address;
        let element = |index| match variable.kind {
            Type::Number => self.word(&variable.label, index),
            Type::Boolean => self.machine.peek(start + index).into(),
        };
        (0..variable.initial.len() as u16).map(element).collect()
    }

    pub fn word(&self, label: &str, index: u16) -> i16 {
        let address = self.symbol(label).address + 2 * index;
        i16::from_le_bytes([address, address + 1].map(|at| self.machine.peek(at)))
    }

    /// Runs a chunk's entry, with its frame this many bytes into the room for frames.
    pub fn start(&mut self, chunk: usize, frame: usize) -> Outcome {
        let entry = self.compiled.entries[chunk].as_ref().unwrap();
        let (label, waits) = (self.symbol(&entry.label), entry.waits);
        self.run(label, waits.then_some(frame))
    }

    pub fn resume(&mut self, frame: usize) -> Outcome {
        self.run(self.symbol("ScriptResume"), Some(frame))
    }

    /// Calls a routine, and checks that it takes no more stack than the compiler said.
    fn run(&mut self, routine: Symbol, frame: Option<usize>) -> Outcome {
        let frame = frame.map_or(0, |frame| self.symbol("wFrames").address + frame as u16);
        let pointer = self.symbol("wScriptFrame").address;
        for (address, byte) in (pointer..).zip(frame.to_le_bytes()) {
            self.machine.poke(address, byte);
        }
        self.spoil_locals();
        let [h, l] = routine.address.to_be_bytes();
        self.machine.set_registers(Registers {
            a: routine.bank as u8,
            f: 0xF0,
            h,
            l,
            sp: STACK_TOP,
            pc: self.symbol("Start").address,
            ..self.machine.registers()
        });
        let [done, fault] = ["Done", "ScriptFault"].map(|label| self.symbol(label).address);
        let mock = self.symbol("Hash").address..self.symbol("See.end").address;
        let lowest = STACK_TOP - self.compiled.stack_bytes as u16;
        let start = self.machine.cycles();
        loop {
            let Registers {
                pc, sp, f, d, e, ..
            } = self.machine.registers();
            self.cycles = (self.machine.cycles() - start).saturating_sub(DRIVER_CYCLES);
            assert!(self.cycles < 20 << 20, "the script hangs");
            assert!(sp >= lowest || mock.contains(&pc), "the stack is too deep");
            if pc == fault {
                let index = usize::from(u16::from_be_bytes([d, e]));
                let (at, cause) = self.compiled.faults[index].clone();
                return Outcome::Fault(at, cause);
            } else if pc == done {
                assert_eq!(sp, STACK_TOP);
                return match f & CARRY {
                    0 => Outcome::Finished,
                    _ => Outcome::Suspended,
                };
            }
            self.machine.step();
        }
    }

    /// Overwrites the locals, as any other task may.
    fn spoil_locals(&mut self) {
        let mut sections = self.linked.sections.iter();
        let locals = sections.find(|each| each.name == "Script locals").unwrap();
        for address in (locals.address..).take(locals.size) {
            self.machine.poke(address, 0xEB);
        }
    }
}
