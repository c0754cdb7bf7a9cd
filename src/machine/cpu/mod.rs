//! The SM83. It knows only a [`Bus`], so its timing follows from its accesses.
//!
//! Nearly everything here is inlined into a function for each opcode (see `fast_path.rs`).

mod alu;
mod bus;
mod decode;

pub(super) use bus::{Bus, WriteOrder};

use super::interrupts::Interrupts;
use super::model::Hardware;
use super::state::{saved, saved_as};
use alu::Flags;

/// What follows an instruction.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    /// The next instruction in memory follows.
    Next,
    /// A `jr` has moved `pc` by this much.
    Relative(i8),
    /// A jump, call or return has given `pc` a new address.
    Absolute,
    /// The CPU may now take an interrupt, or may have stopped running.
    Control,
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

/// Whether the CPU is running instructions, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RunState {
    #[default]
    Running,
    /// The CPU is in the first cycle of HALT.
    Halting,
    Halted,
    Stopped,
    /// An illegal opcode has locked the CPU up, and only a reset ends that.
    Locked,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cpu {
    pub(super) a: u8,
    flags: Flags,
    bc: u16,
    de: u16,
    hl: u16,
    sp: u16,
    pub(super) pc: u16,
    pub(super) run_state: RunState,
    /// The interrupt master enable flag.
    pub(super) ime: bool,
    /// EI has run, and takes effect after one more instruction.
    pub(super) ime_scheduled: bool,
    /// HALT met a pending interrupt, so the next fetch does not advance (Blargg halt_bug).
    halt_bug: bool,
}

saved!(Cpu: a, flags, bc, de, hl, sp, pc, run_state, ime, ime_scheduled, halt_bug);
saved_as!(Flags, 1, |flags| [flags.to_byte()], |[f]| Some(
    Self::from_byte(f)
));
saved_as!(RunState, 1, |&run_state| [run_state as u8], |[number]| {
    let states = [
        Self::Running,
        Self::Halting,
        Self::Halted,
        Self::Stopped,
        Self::Locked,
    ];
    states.get(usize::from(number)).copied()
});

impl Cpu {
    pub(super) fn after_boot(hardware: Hardware) -> Self {
        let (a, f, bc, de, hl) = match hardware {
            Hardware::Dmg => (0x01, 0xB0, 0x0013, 0x00D8, 0x014D),
            Hardware::LockedCgb => (0x11, 0x80, 0x0000, 0x0008, 0x007C),
            Hardware::Cgb => (0x11, 0x80, 0x0000, 0xFF56, 0x000D),
        };
        Self {
            a,
            flags: Flags::from_byte(f),
            bc,
            de,
            hl,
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
        (self.run_state, self.halt_bug) = (RunState::Running, false);
    }

    /// Copies field by field, so that the compiler can leave out those that have not changed.
    #[inline(always)]
    pub(super) fn copy_all_but_pc(&mut self, from: &Self) {
        self.flags.copy(&from.flags);
        (self.a, self.bc, self.de) = (from.a, from.bc, from.de);
        (self.hl, self.sp, self.run_state) = (from.hl, from.sp, from.run_state);
        (self.ime, self.ime_scheduled) = (from.ime, from.ime_scheduled);
        self.halt_bug = from.halt_bug;
    }

    /// Dispatches an interrupt, or else fetches the opcode that [`Self::execute`] is to run.
    pub(super) fn dispatch_or_fetch(&mut self, bus: &mut impl Bus) -> Option<u8> {
        let halt_bug = std::mem::take(&mut self.halt_bug);
        if self.ime && !bus.pending_interrupts().is_empty() {
            // After the HALT bug, the handler returns to the HALT.
            self.pc = self.pc.wrapping_sub(halt_bug.into());
            self.dispatch(bus);
            return None;
        }
        if std::mem::take(&mut self.ime_scheduled) {
            self.ime = true;
        }
        let opcode = self.fetch(bus);
        self.pc = self.pc.wrapping_sub(halt_bug.into());
        Some(opcode)
    }

    /// The vector is chosen between the two pushes, the first of which may change IE and so leave
    /// none (Mooneye ie_push).
    #[inline(always)]
    fn dispatch(&mut self, bus: &mut impl Bus) {
        (self.ime, self.ime_scheduled) = (false, false);
        let [high, low] = self.pc.to_be_bytes();
        bus.idle();
        bus.idle();
        bus.idle_with_idu(self.sp);
        self.push_byte(bus, high);
        let pending = bus.pending_interrupts().bits();
        self.push_byte(bus, low);
        bus.ack_interrupt(Interrupts::from_bits_retain(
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
        bus.idle_with_idu(self.sp);
        self.sp = self.sp.wrapping_sub(2);
        bus.write_word(self.sp, value, WriteOrder::HighFirst);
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
