//! What the CPU is wired to.

use crate::machine::interrupts::Interrupts;

/// The CPU's view of the rest of the console. Each byte that is read or written takes one M-cycle,
/// and so does each idle call.
pub(in crate::machine) trait Bus {
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    fn idle(&mut self);

    /// Returns the interrupts that are set in both IF and IE.
    fn pending_interrupts(&mut self) -> Interrupts;
    /// Clears an interrupt's bit in IF.
    fn ack_interrupt(&mut self, interrupt: Interrupts);

    /// Reads the byte at the program counter.
    #[inline(always)]
    fn fetch(&mut self, pc: u16) -> u8 {
        self.read(pc)
    }

    /// Reads in the page at $FF00, as `ldh` does.
    fn read_high(&mut self, offset: u8) -> u8 {
        self.read(0xFF00 | u16::from(offset))
    }

    /// Writes in the page at $FF00, as `ldh` does.
    #[inline(always)]
    fn write_high(&mut self, offset: u8, value: u8) {
        self.write(0xFF00 | u16::from(offset), value);
    }

    /// Reads two bytes, the low one first.
    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    /// Writes two bytes, with the low one at `address`.
    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16, order: WriteOrder) {
        let offsets = match order {
            WriteOrder::LowFirst => [0, 1],
            WriteOrder::HighFirst => [1, 0],
        };
        for offset in offsets {
            self.write(address.wrapping_add(offset), (value >> (8 * offset)) as u8);
        }
    }

    /// Passes an idle cycle in which the increment/decrement unit (IDU) puts a 16-bit register on
    /// the address lines.
    #[inline(always)]
    fn idle_with_idu(&mut self, _address: u16) {
        self.idle();
    }
}

/// The order in which a word's bytes are written.
pub(in crate::machine) enum WriteOrder {
    LowFirst,
    HighFirst,
}
