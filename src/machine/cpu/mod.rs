//! The SM83. It knows only a bus whose every call takes one M-cycle, so its timing follows from
//! its accesses.
//!
//! Everything here is inlined into a function for each opcode (see `threading.rs`).

mod alu;
mod decode;

use super::interrupts::Interrupts;
use super::state::{saved, saved_as};
use alu::Flags;

/// What the CPU is wired to. Each read, write and idle call takes one M-cycle.
pub(super) trait Bus {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    fn idle(&mut self);

    /// Reads a part of an instruction.
    #[inline(always)]
    fn fetch(&mut self, address: u16) -> u8 {
        self.read(address)
    }

    /// Reads in the page at $FF00.
    fn read_high(&mut self, offset: u8) -> u8 {
        self.read(0xFF00 | u16::from(offset))
    }

    /// Writes in the page at $FF00.
    #[inline(always)]
    fn write_high(&mut self, offset: u8, value: u8) {
        self.write(0xFF00 | u16::from(offset), value);
    }

    /// Reads two bytes, the low one first.
    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16, order: Order) {
        let offsets = match order {
            Order::LowFirst => [0, 1],
            Order::HighFirst => [1, 0],
        };
        for offset in offsets {
            self.write(address.wrapping_add(offset), (value >> (8 * offset)) as u8);
        }
    }

    /// An idle cycle in which `pointer` is on the address lines, to be counted up or down.
    #[inline(always)]
    fn step_pointer(&mut self, _pointer: u16) {
        self.idle();
    }

    /// Called for every relative jump that is taken.
    #[inline(always)]
    fn jumped_by(&mut self, _offset: i8, _target: u16) {}

    /// Called for every other jump, call or return that is taken. The fast path follows `pc` by
    /// these two calls alone.
    #[inline(always)]
    fn jumped_away(&mut self) {}

    /// Lets time pass for some turns of `dec a` and `jr nz` at `pc`, if that is what lies there,
    /// and returns how many. A whole turn must follow them, to set the flags.
    fn skip_countdown(&mut self, _pc: u16, _a: u8) -> u8 {
        0
    }

    /// The interrupts that are both asked for and enabled.
    fn pending(&mut self) -> Interrupts;
    fn acknowledge(&mut self, interrupt: Interrupts);

    /// Ends the run after this instruction, as an interrupt may now get in.
    fn make_due(&mut self);
}

/// The order in which a word's bytes are written.
pub(super) enum Order {
    LowFirst,
    HighFirst,
}

/// The registers that a program sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Registers {
    pub(crate) a: u8,
    pub(crate) f: u8,
    pub(crate) b: u8,
    pub(crate) c: u8,
    pub(crate) d: u8,
    pub(crate) e: u8,
    pub(crate) h: u8,
    pub(crate) l: u8,
    pub(crate) sp: u16,
    pub(crate) pc: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Running,
    /// In the first cycle of HALT.
    Halting,
    Halted,
    Stopped,
    /// After an illegal opcode. Nothing ends it.
    Locked,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cpu {
    a: u8,
    flags: Flags,
    bc: u16,
    de: u16,
    hl: u16,
    sp: u16,
    pub(super) pc: u16,
    pub(super) mode: Mode,
    pub(super) interrupts_on: bool,
    /// EI has run, and takes effect after one more instruction.
    pub(super) enabling: bool,
    /// HALT met a pending interrupt, so the next fetch does not advance (Blargg halt_bug).
    halt_bug: bool,
}

saved!(Cpu: a, flags, bc, de, hl, sp, pc, mode, interrupts_on, enabling, halt_bug);
saved_as!(Flags, 1, |flags| [flags.to_byte()], |[f]| Some(
    Self::from_byte(f)
));
saved_as!(Mode, 1, |&mode| [mode as u8], |[number]| {
    let modes = [
        Self::Running,
        Self::Halting,
        Self::Halted,
        Self::Stopped,
        Self::Locked,
    ];
    modes.get(usize::from(number)).copied()
});

impl Cpu {
    pub(super) fn after_boot() -> Self {
        Self {
            a: 0x01,
            flags: Flags::from_byte(0xB0),
            bc: 0x0013,
            de: 0x00D8,
            hl: 0x014D,
            sp: 0xFFFE,
            pc: 0x0100,
            ..Self::default()
        }
    }

    pub(super) fn registers(&self) -> Registers {
        let [[b, c], [d, e], [h, l]] = [self.bc, self.de, self.hl].map(u16::to_be_bytes);
        let (a, f, sp, pc) = (self.a, self.flags.to_byte(), self.sp, self.pc);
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

    #[cfg(test)]
    pub(super) fn set_registers(&mut self, to: Registers) {
        (self.a, self.flags) = (to.a, Flags::from_byte(to.f));
        [self.bc, self.de, self.hl] =
            [[to.b, to.c], [to.d, to.e], [to.h, to.l]].map(u16::from_be_bytes);
        (self.sp, self.pc) = (to.sp, to.pc);
        (self.mode, self.halt_bug) = (Mode::Running, false);
    }

    /// Copies field by field, so that the compiler can leave out those that have not changed.
    #[inline(always)]
    pub(super) fn copy_but_pc(&mut self, from: &Self) {
        self.flags.copy(&from.flags);
        (self.a, self.bc, self.de) = (from.a, from.bc, from.de);
        (self.hl, self.sp, self.mode) = (from.hl, from.sp, from.mode);
        (self.interrupts_on, self.enabling) = (from.interrupts_on, from.enabling);
        self.halt_bug = from.halt_bug;
    }

    /// Dispatches an interrupt, or else runs an instruction. Returns whether it was an instruction,
    /// which more may follow with no look at the interrupts until the bus is due.
    pub(super) fn step(&mut self, bus: &mut impl Bus) -> bool {
        let halt_bug = std::mem::take(&mut self.halt_bug);
        if self.interrupts_on && !bus.pending().is_empty() {
            // After the HALT bug, the handler returns to the HALT.
            self.pc = self.pc.wrapping_sub(halt_bug.into());
            self.dispatch(bus);
            return false;
        }
        if std::mem::take(&mut self.enabling) {
            self.interrupts_on = true;
            bus.make_due();
        }
        let opcode = self.fetch(bus);
        self.pc = self.pc.wrapping_sub(halt_bug.into());
        self.run_opcode(bus, opcode);
        true
    }

    /// [`Self::execute`], for an opcode that is not known when compiling.
    #[inline(never)]
    pub(super) fn run_opcode(&mut self, bus: &mut impl Bus, opcode: u8) {
        self.execute(bus, opcode);
    }

    /// The vector is chosen between the two pushes, the first of which may change IE and so leave
    /// none (Mooneye ie_push).
    #[inline(always)]
    fn dispatch(&mut self, bus: &mut impl Bus) {
        (self.interrupts_on, self.enabling) = (false, false);
        let [high, low] = self.pc.to_be_bytes();
        bus.idle();
        bus.idle();
        bus.step_pointer(self.sp);
        self.push_byte(bus, high);
        let pending = bus.pending().bits();
        self.push_byte(bus, low);
        bus.acknowledge(Interrupts::from_bits_retain(
            pending & pending.wrapping_neg(),
        ));
        self.pc = match pending {
            0 => 0,
            _ => 0x40 + 8 * pending.trailing_zeros() as u16,
        };
    }

    #[inline(always)]
    fn fetch(&mut self, bus: &mut impl Bus) -> u8 {
        let value = bus.fetch(self.pc);
        self.pc = self.pc.wrapping_add(1);
        value
    }

    #[inline(always)]
    fn fetch_word(&mut self, bus: &mut impl Bus) -> u16 {
        u16::from_le_bytes([self.fetch(bus), self.fetch(bus)])
    }

    #[inline(always)]
    fn push_byte(&mut self, bus: &mut impl Bus, value: u8) {
        self.sp = self.sp.wrapping_sub(1);
        bus.write(self.sp, value);
    }

    #[inline(always)]
    fn push(&mut self, bus: &mut impl Bus, value: u16) {
        bus.step_pointer(self.sp);
        self.sp = self.sp.wrapping_sub(2);
        bus.write_word(self.sp, value, Order::HighFirst);
    }

    #[inline(always)]
    fn pop(&mut self, bus: &mut impl Bus) -> u16 {
        let value = bus.read_word(self.sp);
        self.sp = self.sp.wrapping_add(2);
        value
    }

    /// Reads b, c, d, e, h, l, `[hl]` or a, by the low three bits of `index`.
    #[inline(always)]
    fn operand(&mut self, bus: &mut impl Bus, index: u8) -> u8 {
        match index & 7 {
            0 => (self.bc >> 8) as u8,
            1 => self.bc as u8,
            2 => (self.de >> 8) as u8,
            3 => self.de as u8,
            4 => (self.hl >> 8) as u8,
            5 => self.hl as u8,
            6 => bus.read(self.hl),
            _ => self.a,
        }
    }

    #[inline(always)]
    fn set_operand(&mut self, bus: &mut impl Bus, index: u8, value: u8) {
        let wide = u16::from(value);
        match index & 7 {
            0 => self.bc = self.bc & 0x00FF | wide << 8,
            1 => self.bc = self.bc & 0xFF00 | wide,
            2 => self.de = self.de & 0x00FF | wide << 8,
            3 => self.de = self.de & 0xFF00 | wide,
            4 => self.hl = self.hl & 0x00FF | wide << 8,
            5 => self.hl = self.hl & 0xFF00 | wide,
            6 => bus.write(self.hl, value),
            _ => self.a = value,
        }
    }

    /// Reads bc, de, hl or sp, by bits 4 and 5 of `opcode`.
    #[inline(always)]
    fn pair(&self, opcode: u8) -> u16 {
        match opcode >> 4 & 3 {
            0 => self.bc,
            1 => self.de,
            2 => self.hl,
            _ => self.sp,
        }
    }

    #[inline(always)]
    fn set_pair(&mut self, opcode: u8, value: u16) {
        match opcode >> 4 & 3 {
            0 => self.bc = value,
            1 => self.de = value,
            2 => self.hl = value,
            _ => self.sp = value,
        }
    }
}
