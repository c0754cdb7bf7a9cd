//! What each opcode does.

use super::{Bus, Cpu, Flags, Flow, RunState, WriteOrder};

impl Cpu {
    /// Runs the rest of an instruction whose opcode has been fetched.
    #[inline(always)]
    pub(in crate::machine) fn execute(&mut self, bus: &mut impl Bus, op: u8) -> Flow {
        match op {
            0x00 => {}

            // 8-bit loads
            0x40..=0x75 | 0x77..=0x7F => {
                let value = self.operand(bus, op);
                self.set_operand(bus, op >> 3, value);
            }
            0x06 | 0x0E | 0x16 | 0x1E | 0x26 | 0x2E | 0x36 | 0x3E => {
                let value = self.fetch(bus);
                self.set_operand(bus, op >> 3, value);
            }
            0x02 | 0x12 | 0x22 | 0x32 => bus.write(self.pointer(op), self.a),
            0x0A | 0x1A | 0x2A | 0x3A => self.a = bus.read(self.pointer(op)),
            0xE0 => {
                let offset = self.fetch(bus);
                bus.write_high(offset, self.a);
            }
            0xF0 => {
                let offset = self.fetch(bus);
                self.a = bus.read_high(offset);
            }
            0xE2 => bus.write_high(self.bc as u8, self.a),
            0xF2 => self.a = bus.read_high(self.bc as u8),
            0xEA => {
                let address = self.fetch_word(bus);
                bus.write(address, self.a);
            }
            0xFA => {
                let address = self.fetch_word(bus);
                self.a = bus.read(address);
            }

            // 16-bit loads
            0x01 | 0x11 | 0x21 | 0x31 => {
                let value = self.fetch_word(bus);
                self.set_pair(op, value);
            }
            0x08 => {
                let address = self.fetch_word(bus);
                bus.write_word(address, self.sp, WriteOrder::LowFirst);
            }
            0xF9 => {
                bus.idle();
                self.sp = self.hl;
            }
            0xC5 | 0xD5 | 0xE5 => self.push(bus, self.pair(op)),
            0xF5 => self.push(bus, u16::from_be_bytes([self.a, self.flags.to_byte()])),
            0xC1 | 0xD1 | 0xE1 => {
                let value = self.pop(bus);
                self.set_pair(op, value);
            }
            0xF1 => {
                let [a, f] = self.pop(bus).to_be_bytes();
                (self.a, self.flags) = (a, Flags::from_byte(f));
            }

            // 8-bit arithmetic
            0x80..=0xBF => {
                let value = self.operand(bus, op);
                self.a = self.flags.combine(op, self.a, value);
            }
            0xC6 | 0xCE | 0xD6 | 0xDE | 0xE6 | 0xEE | 0xF6 | 0xFE => {
                let value = self.fetch(bus);
                self.a = self.flags.combine(op, self.a, value);
            }
            0x04 | 0x0C | 0x14 | 0x1C | 0x24 | 0x2C | 0x34 | 0x3C => {
                self.modify(bus, op >> 3, Flags::increment)
            }
            0x05 | 0x0D | 0x15 | 0x1D | 0x25 | 0x2D | 0x35 | 0x3D => {
                self.modify(bus, op >> 3, Flags::decrement)
            }
            0x07 | 0x0F | 0x17 | 0x1F => self.a = self.flags.rotate(op, self.a),
            0x27 => self.a = self.flags.decimal_adjust(self.a),
            0x2F => self.a = self.flags.complement(self.a),
            0x37 => self.flags.set_carry(),
            0x3F => self.flags.flip_carry(),
            0xCB => {
                let op = self.fetch(bus);
                self.execute_prefixed(bus, op);
            }

            // 16-bit arithmetic
            0x03 | 0x13 | 0x23 | 0x33 | 0x0B | 0x1B | 0x2B | 0x3B => {
                let value = self.pair(op);
                bus.idle_with_idu(value);
                self.set_pair(
                    op,
                    value.wrapping_add_signed(if op & 8 == 0 { 1 } else { -1 }),
                );
            }
            0x09 | 0x19 | 0x29 | 0x39 => {
                bus.idle();
                self.hl = self.flags.add_words(self.hl, self.pair(op));
            }
            0xE8 => {
                self.sp = self.offset_sp(bus);
                bus.idle();
            }
            0xF8 => self.hl = self.offset_sp(bus),

            // Jumps
            0x18 => return self.jump_relative(bus, true),
            0x20 | 0x28 | 0x30 | 0x38 => return self.jump_relative(bus, self.flags.satisfy(op)),
            0xC3 => return self.jump(bus, true),
            0xC2 | 0xCA | 0xD2 | 0xDA => return self.jump(bus, self.flags.satisfy(op)),
            0xE9 => return self.go_to(self.hl),
            0xCD => return self.call(bus, true),
            0xC4 | 0xCC | 0xD4 | 0xDC => return self.call(bus, self.flags.satisfy(op)),
            0xC7 | 0xCF | 0xD7 | 0xDF | 0xE7 | 0xEF | 0xF7 | 0xFF => {
                self.push(bus, self.pc);
                return self.go_to(u16::from(op & 0x38));
            }
            0xC9 => return self.ret(bus),
            0xC0 | 0xC8 | 0xD0 | 0xD8 => {
                bus.idle();
                if self.flags.satisfy(op) {
                    return self.ret(bus);
                }
            }

            // Interrupts, HALT and STOP
            0xD9 => {
                self.ret(bus);
                self.ime = true;
                return Flow::Control;
            }
            0xF3 => self.ime = false,
            0xFB => {
                self.ime_scheduled = true;
                return Flow::Control;
            }
            0x76 => {
                self.halt_bug = !bus.pending_interrupts().is_empty();
                return self.enter(match self.halt_bug {
                    true => RunState::Running,
                    false => RunState::Halting,
                });
            }
            0x10 => return self.enter(RunState::Stopped),
            0xD3 | 0xDB | 0xDD | 0xE3 | 0xE4 | 0xEB | 0xEC | 0xED | 0xF4 | 0xFC | 0xFD => {
                return self.enter(RunState::Locked);
            }
        }
        Flow::Next
    }

    /// Runs the rest of an instruction whose $CB and second byte have been fetched.
    #[inline(always)]
    pub(in crate::machine) fn execute_prefixed(&mut self, bus: &mut impl Bus, op: u8) {
        let value = self.operand(bus, op);
        let bit = 1 << (op >> 3 & 7);
        let result = match op >> 6 {
            0 => self.flags.shift(op, value),
            1 => return self.flags.test(value & bit),
            2 => value & !bit,
            _ => value | bit,
        };
        self.set_operand(bus, op, result);
    }

    /// Returns the address in `[bc]`, `[de]`, `[hl+]` or `[hl-]`, by bits 4 and 5 of `op`.
    #[inline(always)]
    fn pointer(&mut self, op: u8) -> u16 {
        let hl = self.hl;
        match op >> 4 & 3 {
            0 => return self.bc,
            1 => return self.de,
            2 => self.hl = hl.wrapping_add(1),
            _ => self.hl = hl.wrapping_sub(1),
        }
        hl
    }

    #[inline(always)]
    fn modify(&mut self, bus: &mut impl Bus, index: u8, change: impl Fn(&mut Flags, u8) -> u8) {
        let value = self.operand(bus, index);
        let result = change(&mut self.flags, value);
        self.set_operand(bus, index, result);
    }

    #[inline(always)]
    fn offset_sp(&mut self, bus: &mut impl Bus) -> u16 {
        let offset = self.fetch(bus);
        bus.idle();
        self.flags.add_offset(self.sp, offset)
    }

    #[inline(always)]
    fn jump_relative(&mut self, bus: &mut impl Bus, taken: bool) -> Flow {
        let offset = self.fetch(bus) as i8;
        if !taken {
            return Flow::Next;
        }
        bus.idle();
        self.pc = self.pc.wrapping_add_signed(offset.into());
        Flow::Relative(offset)
    }

    #[inline(always)]
    fn jump(&mut self, bus: &mut impl Bus, taken: bool) -> Flow {
        let target = self.fetch_word(bus);
        if !taken {
            return Flow::Next;
        }
        bus.idle();
        self.go_to(target)
    }

    #[inline(always)]
    fn call(&mut self, bus: &mut impl Bus, taken: bool) -> Flow {
        let target = self.fetch_word(bus);
        if !taken {
            return Flow::Next;
        }
        self.push(bus, self.pc);
        self.go_to(target)
    }

    #[inline(always)]
    fn ret(&mut self, bus: &mut impl Bus) -> Flow {
        let target = self.pop(bus);
        bus.idle();
        self.go_to(target)
    }

    #[inline(always)]
    fn go_to(&mut self, target: u16) -> Flow {
        self.pc = target;
        Flow::Absolute
    }

    #[inline(always)]
    fn enter(&mut self, run_state: RunState) -> Flow {
        self.run_state = run_state;
        Flow::Control
    }
}
