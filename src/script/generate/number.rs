//! Works out values into `de`.

use super::code::{Flag, Label};
use super::operands::{Operand, halves};
use super::storage::Place;
use super::{Runtime, Writer};
use crate::script::program::{Arithmetic, Expression};
use crate::script::{Location, Type};

/// The instructions for the low and the high byte, if an operator works byte by byte.
fn instructions(operator: Arithmetic) -> Option<[&'static str; 2]> {
    match operator {
        Arithmetic::Add => Some(["add", "adc"]),
        Arithmetic::Subtract => Some(["sub", "sbc"]),
        Arithmetic::And => Some(["and"; 2]),
        Arithmetic::Or => Some(["or"; 2]),
        Arithmetic::Xor => Some(["xor"; 2]),
        _ => None,
    }
}

impl Writer<'_> {
    pub(super) fn value(&mut self, expression: &Expression) {
        if self.is_too_long() {
            return;
        }
        if let Some(operand) = self.operand(expression) {
            return self.load(['d', 'e'], operand);
        }
        match (expression, self.program.type_of(expression)) {
            (&Expression::Element(id, ref index, at), kind) => {
                self.value(index);
                self.element_address(id, at);
                self.load_through_hl(kind);
            }
            (Expression::Call(..), _) | (Expression::HostCall(..), Type::Number) => {
                self.call(expression);
            }
            (&Expression::Field(index), Type::Number) => self.read_field(index),
            (&Expression::Arithmetic(operator, ref left, ref right, at), _) => {
                self.arithmetic(operator, left, right, at);
            }
            (Expression::Speed(number), _) => {
                self.value(number);
                self.call_runtime(Runtime::SPEED);
            }
            (Expression::Or(left, right), Type::Number) => {
                let end = self.code.new_label();
                self.alternative(left, end);
                self.value(right);
                self.code.place(end);
            }
            _ => {
                let (is_false, end) = (self.code.new_label(), self.code.new_label());
                self.branch(expression, false, is_false);
                emit!(self.code, "ld de, 1");
                self.code.jump(end);
                self.code.place(is_false);
                emit!(self.code, "ld de, 0");
                self.code.place(end);
            }
        }
    }

    /// Jumps to `end` with the number of the first `condition and number` whose condition holds.
    fn alternative(&mut self, expression: &Expression, end: Label) {
        match expression {
            Expression::Or(left, right) => {
                self.alternative(left, end);
                self.alternative(right, end);
            }
            Expression::And(condition, number) => {
                let next = self.code.new_label();
                self.branch(condition, false, next);
                self.value(number);
                self.code.jump(end);
                self.code.place(next);
            }
            _ => unreachable!("the checker allows a number before `or` only after `and`"),
        }
    }

    fn arithmetic(
        &mut self,
        operator: Arithmetic,
        left: &Expression,
        right: &Expression,
        at: Location,
    ) {
        use Arithmetic::*;
        let is_power = |number: i16| number > 0 && number.count_ones() == 1;
        match (operator, left.constant(), right.constant()) {
            (Add, _, Some(number)) => self.add_constant(left, number),
            (Add, Some(number), _) => self.add_constant(right, number),
            (Subtract, _, Some(number)) => self.add_constant(left, number.wrapping_neg()),
            (Subtract, Some(0), _) => self.multiply_by_constant(right, -1),
            (Multiply, _, Some(factor)) => self.multiply_by_constant(left, factor),
            (Multiply, Some(factor), _) => self.multiply_by_constant(right, factor),
            (ShiftLeft, _, Some(count @ 0..16)) => self.multiply_by_constant(left, 1 << count),
            (ShiftRight, _, Some(count @ 0..16)) => self.shift_right(left, count as u32),
            (Divide, _, Some(power)) if is_power(power) => self.shift_right(left, power.ilog2()),
            (Modulo, _, Some(power)) if is_power(power) => {
                self.arithmetic(And, left, &Expression::Number(power - 1), at);
            }
            _ => match instructions(operator) {
                Some(instructions) => {
                    let pair = self.pair(left, right);
                    self.bytewise(instructions, pair, true);
                }
                None => self.through_runtime(operator, left, right, at),
            },
        }
    }

    fn through_runtime(
        &mut self,
        operator: Arithmetic,
        left: &Expression,
        right: &Expression,
        at: Location,
    ) {
        self.pair_in_registers(left, right);
        match operator {
            Arithmetic::Multiply => self.call_runtime(Runtime::MULTIPLY),
            Arithmetic::Divide | Arithmetic::Modulo => {
                if right.constant().is_none_or(|divisor| divisor == 0) {
                    emit!(self.code, "ld a, b", "or c");
                    let fault = self.fault(at, "a number is divided by zero");
                    self.code.jump_if(Flag::Zero, fault);
                }
                self.call_runtime(Runtime::DIVIDE);
                if operator == Arithmetic::Modulo {
                    emit!(self.code, "ld d, h", "ld e, l");
                }
            }
            _ => {
                emit!(self.code, "ld a, c", "and $F0", "or b");
                let fault = self.fault(at, "a shift is not by 0 to 15 bits");
                self.code.jump_if(Flag::NotZero, fault);
                self.call_runtime(match operator {
                    Arithmetic::ShiftLeft => Runtime::SHIFT_LEFT,
                    _ => Runtime::SHIFT_RIGHT,
                });
            }
        }
    }

    fn add_constant(&mut self, expression: &Expression, number: i16) {
        self.value(expression);
        match number {
            0..=3 => (0..number).for_each(|_| emit!(self.code, "inc de")),
            -3..0 => (number..0).for_each(|_| emit!(self.code, "dec de")),
            _ => emit!(
                self.code,
                "ld hl, {number}",
                "add hl, de",
                "ld d, h",
                "ld e, l"
            ),
        }
    }

    fn multiply_by_constant(&mut self, expression: &Expression, factor: i16) {
        self.value(expression);
        let size = factor.unsigned_abs();
        if size == 0 {
            emit!(self.code, "ld de, 0");
        } else if size > 1 {
            emit!(self.code, "ld h, d", "ld l, e");
            for bit in (0..size.ilog2()).rev() {
                emit!(self.code, "add hl, hl");
                if size >> bit & 1 == 1 {
                    emit!(self.code, "add hl, de");
                }
            }
            emit!(self.code, "ld d, h", "ld e, l");
        }
        if factor < 0 {
            emit!(self.code, "xor a", "sub e", "ld e, a");
            emit!(self.code, "sbc a", "sub d", "ld d, a");
        }
    }

    fn shift_right(&mut self, expression: &Expression, count: u32) {
        self.value(expression);
        if count >= 8 {
            emit!(self.code, "ld e, d", "ld a, d", "rla", "sbc a", "ld d, a");
            (8..count).for_each(|_| emit!(self.code, "sra e"));
        } else {
            (0..count).for_each(|_| emit!(self.code, "sra d", "rr e"));
        }
    }

    /// Writes an assignment such as `n = n + x` as a change in place, and says whether it was one.
    pub(super) fn update(&mut self, place: Place, value: &Expression) -> bool {
        let Expression::Arithmetic(operator, left, right, _) = value else {
            return false;
        };
        let is_update = self.operand(left) == Some(Operand::Memory(place)) && !right.has_call();
        let Some([first, second]) = instructions(*operator).filter(|_| is_update) else {
            return false;
        };
        let [high, low] = match right.constant() {
            Some(number) => halves(number).map(|half| half.to_string()),
            None => {
                self.value(right);
                ["d", "e"].map(str::to_owned)
            }
        };
        let address = self.address(place);
        emit!(self.code, "ld hl, {address}");
        if (*operator, right.constant()) == (Arithmetic::Add, Some(1)) {
            let end = self.code.new_label();
            emit!(self.code, "inc [hl]");
            self.code.jump_if(Flag::NotZero, end);
            emit!(self.code, "inc hl", "inc [hl]");
            self.code.place(end);
        } else {
            emit!(self.code, "ld a, [hl]", "{first} {low}", "ld [hl+], a");
            emit!(self.code, "ld a, [hl]", "{second} {high}", "ld [hl], a");
        }
        true
    }
}
