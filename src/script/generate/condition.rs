//! Turns booleans into flags and jumps.

use super::Writer;
use super::code::{Flag, Label};
use super::operands::{Operand, halves};
use crate::script::Type;
use crate::script::program::{Comparison, Expression};

impl Writer<'_> {
    /// Jumps to `target` if the condition's value is `when`.
    pub(super) fn branch(&mut self, condition: &Expression, when: bool, target: Label) {
        if self.is_too_long() {
            return;
        }
        match (condition, when) {
            (&Expression::Boolean(value), _) if value == when => self.code.jump(target),
            (Expression::Boolean(_), _) => {}
            (Expression::Not(inner), _) => self.branch(inner, !when, target),
            (Expression::And(left, right), false) | (Expression::Or(left, right), true) => {
                self.branch(left, when, target);
                self.branch(right, when, target);
            }
            (Expression::And(left, right) | Expression::Or(left, right), _) => {
                let decided = self.code.new_label();
                self.branch(left, !when, decided);
                self.branch(right, when, target);
                self.code.place(decided);
            }
            (Expression::Compare(Comparison::Equal, left, right), _) => {
                self.branch_on_equal(left, right, when, target);
            }
            _ => {
                let flag = self.test(condition);
                self.code.jump_if(if when { flag } else { !flag }, target);
            }
        }
    }

    /// Works out a condition that needs no jump, and gives the flag that says it holds.
    fn test(&mut self, condition: &Expression) -> Flag {
        if let Some(place) = self.place_of(condition) {
            let address = self.address(place);
            emit!(self.code, "ld a, [{address}]", "and a");
            return Flag::NotZero;
        }
        match *condition {
            Expression::Compare(comparison, ref left, ref right) => {
                return self.order(comparison, left, right);
            }
            Expression::Field(index) => self.read_field(index),
            Expression::HostCall(..) => self.call(condition),
            _ => {
                self.value(condition);
                emit!(self.code, "ld a, e", "rra");
            }
        }
        Flag::Carry
    }

    fn order(&mut self, comparison: Comparison, left: &Expression, right: &Expression) -> Flag {
        let (operand, is_swapped) = self.pair(left, right);
        let is_operand_less = is_swapped != (comparison == Comparison::Greater);
        if comparison == Comparison::Below {
            self.subtract_for_flags(operand, is_operand_less);
            return Flag::Carry;
        }
        if (operand, is_operand_less) == (Operand::Constant(0), false) {
            emit!(self.code, "bit 7, d");
            return Flag::NotZero;
        }
        // The unsigned answer is the signed one too, unless the signs differ.
        let high = self.subtract_for_flags(operand, is_operand_less);
        emit!(self.code, "rra", "xor d");
        if !matches!(operand, Operand::Constant(0..)) {
            emit!(self.code, "xor {high}");
        }
        emit!(self.code, "rla");
        Flag::Carry
    }

    fn branch_on_equal(
        &mut self,
        left: &Expression,
        right: &Expression,
        when: bool,
        target: Label,
    ) {
        if let &Expression::Boolean(value) = right {
            return self.branch(left, when == value, target);
        }
        let variable = self.place_of(left).filter(|at| at.kind == Type::Number);
        let constant = |number| halves(number).map(|half| half.to_string());
        // These are the high bytes and the low bytes of the two sides.
        let ([own_high, own_low], [high, low]) = match (variable, right.constant()) {
            (Some(place), Some(number)) => {
                let address = self.address(place);
                let own = [format!("[{address} + 1]"), format!("[{address}]")];
                (own, constant(number))
            }
            _ => {
                let other = match self.pair(left, right).0 {
                    Operand::Constant(number) => constant(number),
                    Operand::Bc => ["b", "c"].map(str::to_owned),
                    operand => {
                        self.load_hl(operand);
                        ["h", "l"].map(str::to_owned)
                    }
                };
                (["d", "e"].map(str::to_owned), other)
            }
        };
        let end = self.code.new_label();
        let (differs, flag) = match when {
            true => (end, Flag::Zero),
            false => (target, Flag::NotZero),
        };
        emit!(self.code, "ld a, {own_low}", "cp {low}");
        self.code.jump_if(Flag::NotZero, differs);
        emit!(self.code, "ld a, {own_high}", "cp {high}");
        self.code.jump_if(flag, target);
        self.code.place(end);
    }
}
