//! The CPU's fast path: a handler for each opcode, which ends by calling the next opcode's.
//!
//! Each handler tries its instruction on a bus that reaches only direct memory, so it calls nothing
//! else and its arguments stay in registers. If the instruction needs more, the attempt is dropped
//! and the whole board runs it.

use std::cell::Cell;
use std::sync::atomic::{Ordering, compiler_fence};

use super::board::Board;
use super::cpu::{Bus, Cpu, Flow, WriteOrder};
use super::interrupts::Interrupts;
use super::memory::{DirectMemory, PAGE, Page};
use super::successors::likely_after;
use super::{MARK, polling};

/// The most M-cycles in one chain of handlers. An optimised build turns their calls into jumps, and
/// in any other build, and in WebAssembly, this bounds the stack.
const LONGEST_RUN: u64 = if cfg!(any(debug_assertions, target_family = "wasm")) {
    512
} else {
    4096
};

const PREFIX: u8 = 0xCB;

/// A handler takes the M-cycles left less one, and the instruction's page and place in it. armv7 makes a
/// call into a jump only if all arguments are in registers, and it has four for that.
type Handler = for<'a> fn(&mut Run<'a>, i32, &'a Page, usize);

/// Makes a table of handlers, indexed by an opcode's two hexadecimal digits.
macro_rules! handlers {
    ($prefixed:literal) => {
        handlers!($prefixed
            [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($prefixed:literal $lows:tt $($high:literal)+) => {
        [$(handlers!($prefixed, $high, $lows)),+]
    };
    ($prefixed:literal, $high:literal, [$($low:literal)+]) => {
        [$(attempt::<$prefixed, $high, $low>),+]
    };
}

static UNPREFIXED: [[Handler; 16]; 16] = handlers!(false);
static PREFIXED: [[Handler; 16]; 16] = handlers!(true);

/// What instructions on direct memory work with.
struct Run<'a> {
    /// Until the run stops, this CPU's `pc` is the address of the page of code.
    cpu: Cpu,
    memory: DirectMemory<'a>,
    /// The M-cycles that were left when the run stopped, less one.
    left: i32,
    pauses_at_marks: bool,
}

/// Runs instructions until the board's deadline.
pub(super) fn run(board: &mut Board, cpu: &mut Cpu) {
    while board.now < board.deadline {
        let memory = board.memory.direct_view(&mut board.high_ram);
        let left = (board.deadline - board.now).min(LONGEST_RUN) as i32 - 1;
        if memory.page(cpu.pc).is_some() {
            let mut run = Run {
                cpu: Cpu::default(),
                memory,
                left,
                pauses_at_marks: board.pauses_at_marks,
            };
            run.cpu.copy_all_but_pc(cpu);
            turn_page(&mut run, left, cpu.pc, &[]);
            cpu.copy_all_but_pc(&run.cpu);
            cpu.pc = run.cpu.pc;
            let cycles = (left - run.left) as u64;
            board.now += cycles;
            #[cfg(test)]
            {
                board.fast_path_cycles += cycles;
            }
            if run.left < 0 {
                continue;
            }
        }
        let opcode = board.read(cpu.pc);
        cpu.pc = cpu.pc.wrapping_add(1);
        board.execute(cpu, opcode);
    }
}

/// Goes on at `pc`, in whichever page that is.
#[inline(always)]
fn turn_page(run: &mut Run, left: i32, pc: u16, likely: &[u8]) {
    let at = usize::from(pc) % PAGE;
    run.cpu.pc = pc - at as u16;
    match run.memory.page(pc) {
        Some(page) => next(run, left, page, at, likely),
        None => stop(run, left, at),
    }
}

/// Goes on at `at` in the same page, unless the time is up or `at` lies outside it.
#[inline(always)]
fn next<'a>(run: &mut Run<'a>, left: i32, page: &'a Page, at: usize, likely: &[u8]) {
    match page.get(at) {
        Some(opcode) if left >= 0 => {
            dispatch(&UNPREFIXED, opcode.get(), likely, (run, left, page, at))
        }
        _ => stop(run, left, at),
    }
}

/// Jumps to an opcode's handler, directly if it is among the `likely` ones. A host's CPU can learn
/// the outcomes of far more tests than it can the targets of a jump through a table.
#[inline(always)]
fn dispatch<'a>(
    handlers: &[[Handler; 16]; 16],
    opcode: u8,
    likely: &[u8],
    (run, left, page, at): (&mut Run<'a>, i32, &'a Page, usize),
) {
    // Given a loop, or tests with no fence between them, the compiler makes one jump of them again.
    macro_rules! guess {
        ($($rank:literal)+) => {$(
            if likely.get($rank) == Some(&opcode) {
                return handlers.as_flattened()[usize::from(likely[$rank])](run, left, page, at);
            }
            compiler_fence(Ordering::SeqCst);
        )+};
    }
    guess!(0 1 2 3);
    handlers.as_flattened()[usize::from(opcode)](run, left, page, at)
}

/// Ends the run before the instruction at `at`.
#[cold]
#[inline(never)]
fn stop(run: &mut Run, left: i32, at: usize) {
    (run.left, run.cpu.pc) = (left, run.cpu.pc.wrapping_add(at as u16));
}

/// Runs one opcode and goes on to the next, or stops before it if it needs the board.
#[inline(never)]
fn attempt<'a, const IS_PREFIXED: bool, const HIGH: u8, const LOW: u8>(
    run: &mut Run<'a>,
    left: i32,
    page: &'a Page,
    at: usize,
) {
    let likely = const { likely_after(IS_PREFIXED, HIGH << 4 | LOW) };
    let (opcode, length) = (HIGH << 4 | LOW, 1 + u8::from(IS_PREFIXED));
    // One check covers the longest instruction and the next one's opcode.
    if at > PAGE - 4 || !IS_PREFIXED && opcode == MARK && run.pauses_at_marks {
        return stop(run, left, at);
    }
    if !IS_PREFIXED && opcode == PREFIX {
        return dispatch(&PREFIXED, page[at + 1].get(), likely, (run, left, page, at));
    }
    let mut after = Cpu::default();
    after.copy_all_but_pc(&run.cpu);
    after.pc = run.cpu.pc.wrapping_add((at + usize::from(length)) as u16);
    let mut bus = Attempt {
        run,
        cycles: length.into(),
        page,
        at: at + usize::from(length),
        failed: false,
    };
    let flow = if IS_PREFIXED {
        after.execute_prefixed(&mut bus, opcode);
        Flow::Next
    } else {
        after.execute(&mut bus, opcode)
    };
    let needs_board = match flow {
        Flow::Next | Flow::Absolute => false,
        Flow::Relative(offset) => {
            bus.at = bus.at.wrapping_add_signed(offset.into());
            polling::could_start(offset, || page.get(bus.at).map(Cell::get))
        }
        Flow::Control => true,
    };
    if bus.failed || needs_board {
        return stop(run, left, at);
    }
    let (left, at) = (left - bus.cycles, bus.at);
    run.cpu.copy_all_but_pc(&after);
    match flow {
        Flow::Absolute => turn_page(run, left, after.pc, likely),
        _ => next(run, left, page, at, likely),
    }
}

/// A bus that changes nothing if it fails, as a write is always an instruction's last access.
struct Attempt<'r, 'a> {
    run: &'r mut Run<'a>,
    cycles: i32,
    page: &'a Page,
    /// Where in the page the next byte is fetched from.
    at: usize,
    failed: bool,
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
    fn write_word(&mut self, address: u16, value: u16, _: WriteOrder) {
        self.store(self.run.memory.writable(address), value.to_le_bytes());
    }

    #[inline(always)]
    fn idle(&mut self) {
        self.cycles += 1;
    }

    #[cfg(test)]
    fn idle_with_idu(&mut self, pointer: u16) {
        self.failed |= pointer >> 8 == 0xFE;
        self.idle();
    }

    #[inline(always)]
    fn pending_interrupts(&mut self) -> Interrupts {
        self.failed = true;
        Interrupts::empty()
    }

    fn ack_interrupt(&mut self, _: Interrupts) {
        self.failed = true;
    }
}
