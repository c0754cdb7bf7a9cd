//! The CPU's fast path: a function for each opcode, which ends by calling the next opcode's.
//!
//! Each tries its instruction on a bus that reaches only plain memory, so it calls nothing else and
//! the clock and `pc` stay in registers. If the instruction needs more, the attempt is dropped and
//! the whole board runs it.

use super::board::Board;
use super::cpu::{Bus, Cpu};
use super::interrupts::Interrupts;
use super::polling;

/// An optimised build turns the calls into jumps. This many M-cycles bound the stack in any other.
pub(super) const LONGEST_RUN: u64 = if cfg!(debug_assertions) { 512 } else { 4096 };

const PREFIX: u8 = 0xCB;

/// Takes the time, the instruction's address, and its bytes from the lowest up.
type Handler = fn(&mut Board, &mut Cpu, u64, u16, u32);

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

/// Runs instructions until the board's deadline.
pub(super) fn run(board: &mut Board, cpu: &mut Cpu) {
    next(board, cpu, board.now, cpu.pc, None);
}

/// An `opcode` that is already known gets the jump under way before the loads are done.
#[inline(always)]
fn next(board: &mut Board, cpu: &mut Cpu, now: u64, pc: u16, opcode: Option<u8>) {
    if now < board.deadline
        && let Some(code) = board.memory.code(pc)
    {
        let handler = PLAIN.as_flattened()[usize::from(opcode.unwrap_or(code as u8))];
        return handler(board, cpu, now, pc, code);
    }
    slowly(board, cpu, now, pc);
}

/// Runs an instruction on the whole board, unless it is time to stop.
#[cold]
#[inline(never)]
fn slowly(board: &mut Board, cpu: &mut Cpu, now: u64, pc: u16) {
    (board.now, cpu.pc) = (now, pc);
    if now < board.deadline {
        let opcode = board.read(pc);
        cpu.pc = pc.wrapping_add(1);
        cpu.run_opcode(board, opcode);
        run(board, cpu);
    }
}

fn attempt<const IS_PREFIXED: bool, const HIGH: u8, const LOW: u8>(
    board: &mut Board,
    cpu: &mut Cpu,
    now: u64,
    pc: u16,
    code: u32,
) {
    let (opcode, length) = (HIGH << 4 | LOW, 1 + u16::from(IS_PREFIXED));
    if !IS_PREFIXED && opcode == PREFIX {
        let handler = PREFIXED.as_flattened()[usize::from((code >> 8) as u8)];
        return handler(board, cpu, now, pc, code);
    }
    let mut bus = Attempt {
        board,
        now: now + u64::from(length),
        code: code >> (8 * length),
        pc: pc.wrapping_add(length),
        has_written: false,
        failed: false,
    };
    let mut after = Cpu::default();
    after.copy_but_pc(cpu);
    after.pc = bus.pc;
    match IS_PREFIXED {
        true => after.execute_prefixed(&mut bus, opcode),
        false => after.execute(&mut bus, opcode),
    }
    if bus.failed {
        return slowly(board, cpu, now, pc);
    }
    let opcode = (after.pc == bus.pc && !bus.has_written).then_some(bus.code as u8);
    let now = bus.now;
    cpu.copy_but_pc(&after);
    next(board, cpu, now, after.pc, opcode);
}

/// A bus that changes nothing if it fails, as a write is always an instruction's last access.
struct Attempt<'a> {
    board: &'a mut Board,
    now: u64,
    /// The bytes that have not been fetched, and their address.
    code: u32,
    pc: u16,
    has_written: bool,
    failed: bool,
}

impl Bus for Attempt<'_> {
    #[inline(always)]
    fn fetch(&mut self, _: u16) -> u8 {
        self.now += 1;
        let byte = self.code as u8;
        (self.code, self.pc) = (self.code >> 8, self.pc.wrapping_add(1));
        byte
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if let Some(value) = self.board.memory.direct(address) {
            self.now += 1;
            return value;
        }
        rarely();
        self.failed |= address < 0xFF00;
        self.read_high(address as u8)
    }

    #[inline(always)]
    fn read_high(&mut self, offset: u8) -> u8 {
        self.now += 1;
        self.failed |= offset < 0x80;
        self.board.high_ram[usize::from(offset & 0x7F)]
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.now += 1;
        self.has_written = true;
        if !self.failed
            && let Some(byte) = self.board.memory.direct_mut(address)
        {
            return *byte = value;
        }
        rarely();
        match address {
            0xFF80..=0xFFFE if !self.failed => {
                self.board.high_ram[usize::from(address & 0x7F)] = value
            }
            _ => self.failed = true,
        }
    }

    #[inline(always)]
    fn write_high(&mut self, offset: u8, value: u8) {
        self.now += 1;
        match offset {
            0x80..=0xFE => self.board.high_ram[usize::from(offset & 0x7F)] = value,
            _ => self.failed = true,
        }
    }

    #[inline(always)]
    fn write_two(&mut self, first: (u16, u8), second: (u16, u8)) {
        // Within 128 bytes that start at a multiple of 128, only IE is unlike the rest.
        self.failed |= (first.0 ^ second.0) > 0x7F || second.0 == 0xFFFF;
        self.write(first.0, first.1);
        self.write(second.0, second.1);
    }

    #[inline(always)]
    fn idle(&mut self) {
        self.now += 1;
    }

    #[cfg(test)]
    fn step_pointer(&mut self, pointer: u16) {
        self.failed |= pointer >> 8 == 0xFE;
        self.idle();
    }

    #[inline(always)]
    fn jumped_back(&mut self, target: u16, length: u8) {
        self.failed |= polling::could_start(&self.board.memory, target, length);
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
        self.board.make_due();
    }
}

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline(always)]
fn rarely() {}
