//! The CPU's fast path: a function for each opcode, which ends by calling the next opcode's.
//!
//! Each tries its instruction on a bus that reaches only plain memory, so it calls nothing else and
//! its arguments stay in registers. If the instruction needs more, the attempt is dropped and the
//! whole board runs it.

use std::cell::Cell;

use super::board::Board;
use super::cpu::{Bus, Cpu, Order};
use super::interrupts::Interrupts;
use super::memory::{PAGE, Page, Plain};
use super::polling;

/// An optimised build turns the calls into jumps. This many M-cycles bound the stack in any other.
pub(super) const LONGEST_RUN: u64 = if cfg!(debug_assertions) { 512 } else { 4096 };

const PREFIX: u8 = 0xCB;

/// Takes the M-cycles left, and the instruction's page and place in it. armv7 has registers for no
/// more than four arguments, and needs them all there to make the call a jump.
type Handler = for<'a> fn(&mut Run<'a>, i32, &'a Page, usize);

/// The handlers, by an opcode's two digits.
macro_rules! handlers {
    ($prefixed:literal) => {
        handlers!($prefixed [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($prefixed:literal $lows:tt $($high:literal)+) => {
        [$(handlers!($prefixed, $high, $lows)),+]
    };
    ($prefixed:literal, $high:literal, [$($low:literal)+]) => {
        [$(attempt::<$prefixed, $high, $low>),+]
    };
}

static PLAIN: [[Handler; 16]; 16] = handlers!(false);
static PREFIXED: [[Handler; 16]; 16] = handlers!(true);

/// What instructions on plain memory work with.
struct Run<'a> {
    /// Its `pc` is the address of the page, until the run stops.
    cpu: Cpu,
    memory: Plain<'a>,
    /// The M-cycles that were left when the run stopped.
    left: i32,
}

/// Runs instructions until the board's deadline.
pub(super) fn run(board: &mut Board, cpu: &mut Cpu) {
    while board.now < board.deadline {
        let memory = board.memory.plain(&mut board.high_ram);
        let left = (board.deadline - board.now) as i32;
        if memory.page(cpu.pc).is_some() {
            let mut run = Run {
                cpu: Cpu::default(),
                memory,
                left,
            };
            run.cpu.copy_but_pc(cpu);
            turn_page(&mut run, left, cpu.pc);
            cpu.copy_but_pc(&run.cpu);
            cpu.pc = run.cpu.pc;
            board.now += (left - run.left) as u64;
            if run.left <= 0 {
                return;
            }
        }
        let opcode = board.read(cpu.pc);
        cpu.pc = cpu.pc.wrapping_add(1);
        cpu.run_opcode(board, opcode);
    }
}

/// Goes on at `pc`, in whichever page that is.
#[inline(always)]
fn turn_page(run: &mut Run, left: i32, pc: u16) {
    let at = usize::from(pc) % PAGE;
    run.cpu.pc = pc - at as u16;
    match run.memory.page(pc) {
        Some(page) => next(run, left, page, at),
        None => stop(run, left, at),
    }
}

#[inline(always)]
fn next<'a>(run: &mut Run<'a>, left: i32, page: &'a Page, at: usize) {
    match page.get(at) {
        Some(opcode) if left > 0 => {
            PLAIN.as_flattened()[usize::from(opcode.get())](run, left, page, at)
        }
        _ => stop(run, left, at),
    }
}

#[cold]
#[inline(never)]
fn stop(run: &mut Run, left: i32, at: usize) {
    (run.left, run.cpu.pc) = (left, run.cpu.pc.wrapping_add(at as u16));
}

fn attempt<'a, const IS_PREFIXED: bool, const HIGH: u8, const LOW: u8>(
    run: &mut Run<'a>,
    left: i32,
    page: &'a Page,
    at: usize,
) {
    let (opcode, length) = (HIGH << 4 | LOW, 1 + u8::from(IS_PREFIXED));
    // One check covers the longest instruction and the next one's opcode.
    if at > PAGE - 4 {
        return stop(run, left, at);
    }
    if !IS_PREFIXED && opcode == PREFIX {
        return PREFIXED.as_flattened()[usize::from(page[at + 1].get())](run, left, page, at);
    }
    let mut after = Cpu::default();
    after.copy_but_pc(&run.cpu);
    after.pc = run.cpu.pc.wrapping_add((at + usize::from(length)) as u16);
    let mut bus = Attempt {
        run,
        cycles: length.into(),
        page,
        at: at + usize::from(length),
        failed: false,
        has_left: false,
    };
    match IS_PREFIXED {
        true => after.execute_prefixed(&mut bus, opcode),
        false => after.execute(&mut bus, opcode),
    }
    if bus.failed {
        return stop(run, left, at);
    }
    let (left, at, has_left) = (left - bus.cycles, bus.at, bus.has_left);
    run.cpu.copy_but_pc(&after);
    match has_left {
        true => turn_page(run, left, after.pc),
        false => next(run, left, page, at),
    }
}

/// A bus that changes nothing if it fails, as a write is always an instruction's last access.
struct Attempt<'r, 'a> {
    run: &'r mut Run<'a>,
    cycles: i32,
    page: &'a Page,
    /// Where in the page the next byte is fetched from. A relative jump may take it outside.
    at: usize,
    failed: bool,
    /// Whether a jump has given `pc` a whole new address.
    has_left: bool,
}

impl Attempt<'_, '_> {
    #[inline(always)]
    fn load<const N: usize>(&mut self, cells: Option<&[Cell<u8>; N]>) -> [u8; N] {
        self.cycles += N as i32;
        self.failed |= cells.is_none();
        cells.map_or([0; N], |cells| cells.each_ref().map(Cell::get))
    }

    #[inline(always)]
    fn store<const N: usize>(&mut self, cells: Option<&[Cell<u8>; N]>, bytes: [u8; N]) {
        self.cycles += N as i32;
        match cells {
            Some(cells) if !self.failed => (0..N).for_each(|at| cells[at].set(bytes[at])),
            _ => self.failed = true,
        }
    }
}

impl Bus for Attempt<'_, '_> {
    #[inline(always)]
    fn fetch(&mut self, _: u16) -> u8 {
        self.cycles += 1;
        self.at += 1;
        self.page[self.at - 1].get()
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.load(self.run.memory.readable::<1>(address))[0]
    }

    #[inline(always)]
    fn read_high(&mut self, offset: u8) -> u8 {
        self.load(self.run.memory.high::<1>(0xFF00 | u16::from(offset)))[0]
    }

    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        u16::from_le_bytes(self.load(self.run.memory.readable(address)))
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.store(self.run.memory.writable(address), [value]);
    }

    #[inline(always)]
    fn write_high(&mut self, offset: u8, value: u8) {
        self.store(self.run.memory.high(0xFF00 | u16::from(offset)), [value]);
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16, _: Order) {
        self.store(self.run.memory.writable(address), value.to_le_bytes());
    }

    #[inline(always)]
    fn jumped_away(&mut self) {
        self.has_left = true;
    }

    #[inline(always)]
    fn idle(&mut self) {
        self.cycles += 1;
    }

    #[cfg(test)]
    fn step_pointer(&mut self, pointer: u16) {
        self.failed |= pointer >> 8 == 0xFE;
        self.idle();
    }

    #[inline(always)]
    fn jumped_by(&mut self, offset: i8, _: u16) {
        self.at = self.at.wrapping_add_signed(offset.into());
        self.failed |= polling::could_start(offset, || self.page.get(self.at).map(Cell::get));
    }

    #[inline(always)]
    fn pending(&mut self) -> Interrupts {
        self.failed = true;
        Interrupts::empty()
    }

    fn acknowledge(&mut self, _: Interrupts) {
        self.failed = true;
    }

    #[inline(always)]
    fn make_due(&mut self) {
        self.failed = true;
    }
}
