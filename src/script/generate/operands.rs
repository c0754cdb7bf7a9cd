//! Gets two values into reach of each other, in Lua's order of evaluation.

use super::Writer;
use super::measure::measure;
use super::storage::{Base, Place};
use crate::script::Type;
use crate::script::program::{Arithmetic, Expression};

/// A value that can be used without disturbing `de`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    Constant(i16),
    Memory(Place),
    Bc,
}

impl Operand {
    /// Whether it is the same before and after any call. A callee can change a local array.
    fn outlasts_calls(self, expression: &Expression) -> bool {
        match self {
            Self::Constant(_) => true,
            Self::Memory(place) => {
                matches!(place.base, Base::Slot(_))
                    && !matches!(expression, Expression::Element(..))
            }
            Self::Bc => false,
        }
    }
}

/// Splits a number into its high and its low byte.
pub(super) fn halves(number: i16) -> [u8; 2] {
    number.to_be_bytes()
}

impl Writer<'_> {
    pub(super) fn operand(&self, expression: &Expression) -> Option<Operand> {
        let constant = expression.constant().map(Operand::Constant);
        constant.or_else(|| self.place_of(expression).map(Operand::Memory))
    }

    /// Gives the operand for an expression, if it may be read later than its turn.
    pub(super) fn lasting_operand(&self, expression: &Expression) -> Option<Operand> {
        let operand = self.operand(expression);
        operand.filter(|operand| operand.outlasts_calls(expression))
    }

    /// Works out two values, and leaves one in `de`. Gives the other, which has two bytes, and
    /// whether that is the left one.
    pub(super) fn pair(&mut self, left: &Expression, right: &Expression) -> (Operand, bool) {
        let is_word = |operand: &Operand| match operand {
            Operand::Memory(place) => place.kind == Type::Number,
            _ => true,
        };
        let has_call = right.has_call();
        let of_right = self.operand(right).filter(is_word);
        let of_left = match has_call {
            true => self.lasting_operand(left).filter(is_word),
            false => self.operand(left).filter(is_word),
        };
        if let Some(operand) = of_right
            && left.constant().is_none()
        {
            self.value(left);
            return (operand, false);
        }
        if let Some(operand) = of_left {
            self.value(right);
            return (operand, true);
        }
        self.value(left);
        if has_call {
            let place = self.spill();
            self.value(right);
            return (Operand::Memory(place), true);
        }
        if self.keeps_bc(right) {
            emit!(self.code, "ld b, d", "ld c, e");
            self.value(right);
        } else {
            self.push_de();
            self.value(right);
            self.pop("bc");
        }
        (Operand::Bc, true)
    }

    /// Works out two values into `de` and `bc`.
    pub(super) fn pair_in_registers(&mut self, left: &Expression, right: &Expression) {
        match self.pair(left, right) {
            (operand, false) => self.load(['b', 'c'], operand),
            (Operand::Bc, true) => {
                emit!(self.code, "ld a, d", "ld d, b", "ld b, a");
                emit!(self.code, "ld a, e", "ld e, c", "ld c, a");
            }
            (operand, true) => {
                emit!(self.code, "ld b, d", "ld c, e");
                self.load(['d', 'e'], operand);
            }
        }
    }

    fn keeps_bc(&self, expression: &Expression) -> bool {
        match expression {
            &Expression::Field(index) => {
                let mut lines = self.program.fields[index].read.lines();
                lines.all(|line| !measure(line).may_change_bc)
            }
            Expression::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, left, right, _) => {
                self.operand(right).is_some() && self.keeps_bc(left)
            }
            Expression::Element(_, index, _) => self.keeps_bc(index),
            _ => self.operand(expression).is_some(),
        }
    }

    /// Loads `bc` or `de`, and may destroy `a` and `hl`.
    pub(super) fn load(&mut self, [high, low]: [char; 2], operand: Operand) {
        match operand {
            Operand::Constant(value) => emit!(self.code, "ld {high}{low}, {value}"),
            Operand::Bc => emit!(self.code, "ld {high}, b", "ld {low}, c"),
            Operand::Memory(place) => {
                let address = self.address(place);
                match place.kind {
                    Type::Number => {
                        emit!(self.code, "ld hl, {address}", "ld a, [hl+]");
                        emit!(self.code, "ld {high}, [hl]", "ld {low}, a");
                    }
                    Type::Boolean => {
                        emit!(
                            self.code,
                            "ld a, [{address}]",
                            "ld {low}, a",
                            "ld {high}, 0"
                        );
                    }
                }
            }
        }
    }

    pub(super) fn load_hl(&mut self, operand: Operand) {
        self.load(['h', 'l'], operand);
    }

    /// Applies one instruction to the low bytes of `de` and an operand, and another to the high
    /// bytes. With `is_swapped` the operand is on the left. Gives the operand's high byte.
    pub(super) fn bytewise(
        &mut self,
        instructions: [&str; 2],
        (operand, is_swapped): (Operand, bool),
        keeps_result: bool,
    ) -> String {
        let [high, low] = match operand {
            Operand::Constant(value) => halves(value).map(|half| half.to_string()),
            Operand::Bc => ["b", "c"].map(str::to_owned),
            Operand::Memory(place) => {
                let address = self.address(place);
                emit!(self.code, "ld hl, {address}");
                ["[hl]", "[hl]"].map(str::to_owned)
            }
        };
        let steps = [("e", low.as_str()), ("d", high.as_str())];
        for (instruction, (own, other)) in instructions.into_iter().zip(steps) {
            let steps_on = own == "e" && other == "[hl]";
            match (instruction, other, is_swapped) {
                ("and", "255", _) | ("or" | "xor", "0", _) => continue,
                ("and", "0", _) => {
                    emit!(self.code, "ld {own}, 0");
                    continue;
                }
                (_, _, true) if steps_on => emit!(self.code, "ld a, [hl+]", "{instruction} e"),
                (_, _, true) => emit!(self.code, "ld a, {other}", "{instruction} {own}"),
                _ if steps_on => emit!(self.code, "ld a, e", "{instruction} [hl]", "inc hl"),
                _ => emit!(self.code, "ld a, {own}", "{instruction} {other}"),
            }
            if keeps_result {
                emit!(self.code, "ld {own}, a");
            }
        }
        high
    }

    /// Sets carry if `de` is less than an operand as unsigned numbers, or the reverse if
    /// `is_swapped`. Gives the operand's high byte.
    pub(super) fn subtract_for_flags(&mut self, operand: Operand, is_swapped: bool) -> String {
        self.bytewise(["sub", "sbc"], (operand, is_swapped), false)
    }
}
