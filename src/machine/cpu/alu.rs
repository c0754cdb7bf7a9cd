//! Arithmetic, and the flags that it sets.

/// The F register, in the form that is cheapest to write.
#[derive(Clone, Copy, Default)]
pub(super) struct Flags {
    /// Z is set when this is zero.
    result: u8,
    /// The BCD flags: H is in bit 4, and N in bit 5.
    bcd: u8,
    carry: bool,
}

const HALF_CARRY: u8 = 0x10;
const SUBTRACT: u8 = 0x20;
const NOT_ZERO: u8 = 1;

impl Flags {
    #[inline(always)]
    pub(super) fn from_byte(f: u8) -> Self {
        Self {
            result: !f & 0x80,
            bcd: f >> 1 & (HALF_CARRY | SUBTRACT),
            carry: f & 0x10 != 0,
        }
    }

    #[inline(always)]
    pub(super) fn to_byte(self) -> u8 {
        u8::from(self.result == 0) << 7 | self.bcd << 1 | u8::from(self.carry) << 4
    }

    #[inline(always)]
    pub(super) fn copy(&mut self, from: &Self) {
        self.set(from.result, from.bcd, from.carry);
    }

    #[inline(always)]
    fn set(&mut self, result: u8, bcd: u8, carry: bool) -> u8 {
        *self = Self { result, bcd, carry };
        result
    }

    /// Tests nz, z, nc or c, by bits 3 and 4 of `opcode`.
    #[inline(always)]
    pub(super) fn satisfy(self, opcode: u8) -> bool {
        match opcode >> 3 & 3 {
            0 => self.result != 0,
            1 => self.result == 0,
            2 => !self.carry,
            _ => self.carry,
        }
    }

    #[inline(always)]
    fn add(&mut self, a: u8, b: u8, carry: bool) -> u8 {
        let sum = u32::from(a) + u32::from(b) + u32::from(carry);
        self.set(sum as u8, (a ^ b ^ sum as u8) & HALF_CARRY, sum > 0xFF)
    }

    #[inline(always)]
    fn subtract(&mut self, a: u8, b: u8, carry: bool) -> u8 {
        let rest = i32::from(a) - i32::from(b) - i32::from(carry);
        self.set(
            rest as u8,
            (a ^ b ^ rest as u8) & HALF_CARRY | SUBTRACT,
            rest < 0,
        )
    }

    /// Does add, adc, sub, sbc, and, xor, or or cp, by bits 3 to 5 of `opcode`. Returns the new a.
    #[inline(always)]
    pub(super) fn combine(&mut self, opcode: u8, a: u8, b: u8) -> u8 {
        match opcode >> 3 & 7 {
            0 => self.add(a, b, false),
            1 => self.add(a, b, self.carry),
            2 => self.subtract(a, b, false),
            3 => self.subtract(a, b, self.carry),
            4 => self.set(a & b, HALF_CARRY, false),
            5 => self.set(a ^ b, 0, false),
            6 => self.set(a | b, 0, false),
            _ => {
                self.subtract(a, b, false);
                a
            }
        }
    }

    /// Does rlc, rrc, rl, rr, sla, sra, swap or srl, by bits 3 to 5 of `opcode`.
    #[inline(always)]
    pub(super) fn shift(&mut self, opcode: u8, value: u8) -> u8 {
        let (top, bottom, carry) = (value & 0x80 != 0, value & 1 != 0, u8::from(self.carry));
        match opcode >> 3 & 7 {
            0 => self.set(value.rotate_left(1), 0, top),
            1 => self.set(value.rotate_right(1), 0, bottom),
            2 => self.set(value << 1 | carry, 0, top),
            3 => self.set(value >> 1 | carry << 7, 0, bottom),
            4 => self.set(value << 1, 0, top),
            5 => self.set(value >> 1 | value & 0x80, 0, bottom),
            6 => self.set(value.rotate_left(4), 0, false),
            _ => self.set(value >> 1, 0, bottom),
        }
    }

    /// Does rlca, rrca, rla or rra, which clear Z.
    #[inline(always)]
    pub(super) fn rotate(&mut self, opcode: u8, a: u8) -> u8 {
        let rotated = self.shift(opcode, a);
        self.result = NOT_ZERO;
        rotated
    }

    #[inline(always)]
    pub(super) fn increment(&mut self, value: u8) -> u8 {
        let result = value.wrapping_add(1);
        self.set(result, (value ^ result) & HALF_CARRY, self.carry)
    }

    #[inline(always)]
    pub(super) fn decrement(&mut self, value: u8) -> u8 {
        let result = value.wrapping_sub(1);
        self.set(result, (value ^ result) & HALF_CARRY | SUBTRACT, self.carry)
    }

    #[inline(always)]
    pub(super) fn test(&mut self, masked: u8) {
        self.set(masked, HALF_CARRY, self.carry);
    }

    #[inline(always)]
    pub(super) fn add_words(&mut self, a: u16, b: u16) -> u16 {
        let (sum, carry) = a.overflowing_add(b);
        self.set(self.result, ((a ^ b ^ sum) >> 8) as u8 & HALF_CARRY, carry);
        sum
    }

    /// Adds a signed byte to sp. The flags are those of the low bytes' unsigned sum.
    #[inline(always)]
    pub(super) fn add_offset(&mut self, sp: u16, offset: u8) -> u16 {
        self.add(sp as u8, offset, false);
        self.result = NOT_ZERO;
        sp.wrapping_add_signed((offset as i8).into())
    }

    #[inline(always)]
    pub(super) fn decimal_adjust(&mut self, a: u8) -> u8 {
        let added = self.bcd & SUBTRACT == 0;
        let low = self.bcd & HALF_CARRY != 0 || added && a & 0x0F > 9;
        let high = self.carry || added && a > 0x99;
        let change = u8::from(low) * 0x06 + u8::from(high) * 0x60;
        let change = if added { change } else { change.wrapping_neg() };
        self.set(a.wrapping_add(change), self.bcd & SUBTRACT, high)
    }

    #[inline(always)]
    pub(super) fn complement(&mut self, a: u8) -> u8 {
        self.bcd = HALF_CARRY | SUBTRACT;
        !a
    }

    #[inline(always)]
    pub(super) fn set_carry(&mut self) {
        self.set(self.result, 0, true);
    }

    #[inline(always)]
    pub(super) fn flip_carry(&mut self) {
        self.set(self.result, 0, !self.carry);
    }
}
