//! The CPU against SingleStepTests/sm83: state before, state after, and each cycle's bus activity.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use serde::Deserialize;

use crate::machine::Registers;
use crate::machine::cpu::{Bus, Cpu};
use crate::machine::interrupts::Interrupts;

#[derive(Deserialize)]
struct Case {
    name: String,
    initial: State,
    r#final: State,
    cycles: Vec<(Option<u16>, Option<u8>, String)>,
}

#[derive(Deserialize)]
struct State {
    ime: u8,
    #[serde(default)]
    ei: u8,
    ram: Vec<(u16, u8)>,
    #[serde(flatten)]
    registers: BTreeMap<String, u16>,
}

impl State {
    fn registers(&self) -> Registers {
        let [a, f, b, c, d, e, h, l] =
            ["a", "f", "b", "c", "d", "e", "h", "l"].map(|name| self.registers[name] as u8);
        let (sp, pc) = (self.registers["sp"], self.registers["pc"]);
        Registers {
            a,
            f,
            b,
            c,
            d,
            e,
            h,
            l,
            sp,
            pc,
        }
    }
}

#[derive(Debug, PartialEq)]
enum Cycle {
    Read(u16, u8),
    Write(u16, u8),
    Idle,
}

/// Flat RAM that notes each cycle, and lets one instruction run.
struct Recorder {
    ram: BTreeMap<u16, u8>,
    cycles: Vec<Cycle>,
}

impl Bus for Recorder {
    fn read(&mut self, address: u16) -> u8 {
        let value = self.ram[&address];
        self.cycles.push(Cycle::Read(address, value));
        value
    }

    fn write(&mut self, address: u16, value: u8) {
        self.ram.insert(address, value);
        self.cycles.push(Cycle::Write(address, value));
    }

    fn idle(&mut self) {
        self.cycles.push(Cycle::Idle);
    }

    fn pending_interrupts(&mut self) -> Interrupts {
        Interrupts::empty()
    }

    fn ack_interrupt(&mut self, _: Interrupts) {
        unreachable!("nothing is pending");
    }
}

fn check(case: &Case) {
    let (name, end) = (&case.name, &case.r#final);
    let mut bus = Recorder {
        ram: case.initial.ram.iter().copied().collect(),
        cycles: Vec::new(),
    };
    let mut cpu = Cpu::default();
    cpu.set_registers(case.initial.registers());
    cpu.ime = case.initial.ime != 0;
    let opcode = cpu.dispatch_or_fetch(&mut bus).unwrap();
    cpu.execute(&mut bus, opcode);

    assert_eq!(cpu.registers(), end.registers(), "{name}");
    assert_eq!(
        (cpu.ime, cpu.ime_scheduled),
        (end.ime != 0, end.ei != 0),
        "{name}"
    );
    assert_eq!(bus.ram, end.ram.iter().copied().collect(), "{name}");
    // The cases follow HALT and STOP with some of their sleep, which is not the CPU's work.
    if !name.starts_with("76 ") && !name.starts_with("10 ") {
        let expected = case
            .cycles
            .iter()
            .map(|cycle| match (cycle, cycle.2.as_str()) {
                (&(Some(address), Some(value), _), "r-m") => Cycle::Read(address, value),
                (&(Some(address), Some(value), _), "-wm") => Cycle::Write(address, value),
                _ => Cycle::Idle,
            });
        assert_eq!(bus.cycles, expected.collect::<Vec<_>>(), "{name}");
    }
}

#[test]
#[ignore = "needs the shared folder"]
fn the_first_hundred_cases_of_each_opcode_pass() {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let shared = std::env::var_os("TOEHOLD_SHARED").map_or_else(beside, PathBuf::from);
    let file = std::fs::File::open(shared.join("sm83/single-step.jsonl.gz")).unwrap();
    let mut count = 0;
    for line in BufReader::new(flate2::read::GzDecoder::new(file)).lines() {
        check(&serde_json::from_str(&line.unwrap()).unwrap());
        count += 1;
    }
    assert_eq!(count, 50_000);
}

#[test]
#[ignore = "needs TOEHOLD_SM83_CASES, the v1 folder of SingleStepTests/sm83"]
fn by_hand_every_case_passes() {
    let folder = std::env::var_os("TOEHOLD_SM83_CASES").expect("TOEHOLD_SM83_CASES names a folder");
    let mut count = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read(entry.unwrap().path()).unwrap();
        let cases: Vec<Case> = serde_json::from_slice(&text).unwrap();
        cases.iter().for_each(check);
        count += cases.len();
    }
    assert_eq!(count, 500_000);
}
