//! RGBDS's arithmetic on wrapping 32-bit integers.

use super::Step;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unary {
    Negate,
    Complement,
    Not,
    High,
    Low,
}

impl Unary {
    /// Above every binary operator but `**`.
    pub(super) const PRECEDENCE: u8 = 8;

    pub(super) fn apply(self, value: i32) -> i32 {
        match self {
            Unary::Negate => value.wrapping_neg(),
            Unary::Complement => !value,
            Unary::Not => (value == 0).into(),
            Unary::High => value >> 8 & 0xFF,
            Unary::Low => value & 0xFF,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binary {
    LogicalOr,
    LogicalAnd,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Multiply,
    Divide,
    Modulo,
    Power,
}

use Binary::*;

impl Binary {
    /// Higher binds tighter. Unlike in C, the bitwise operators and shifts come before `+`.
    pub(super) fn precedence(self) -> u8 {
        match self {
            LogicalOr => 1,
            LogicalAnd => 2,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => 3,
            Add | Subtract => 4,
            And | Or | Xor => 5,
            ShiftLeft | ShiftRight | ShiftRightUnsigned => 6,
            Multiply | Divide | Modulo => 7,
            Power => 9,
        }
    }

    /// Whether it has a form with `=`, as `+=`.
    pub(super) fn can_assign(self) -> bool {
        matches!(
            self,
            Add | Subtract | Multiply | Divide | Modulo | And | Or | Xor | ShiftLeft | ShiftRight
        )
    }

    pub(super) fn apply(self, left: i32, right: i32) -> Step<i32> {
        Ok(match self {
            Divide | Modulo if right == 0 => return Err("division by zero".into()),
            Power if right < 0 => return Err(format!("the exponent {right} is negative")),
            LogicalOr => (left != 0 || right != 0).into(),
            LogicalAnd => (left != 0 && right != 0).into(),
            Equal => (left == right).into(),
            NotEqual => (left != right).into(),
            Less => (left < right).into(),
            LessOrEqual => (left <= right).into(),
            Greater => (left > right).into(),
            GreaterOrEqual => (left >= right).into(),
            Add => left.wrapping_add(right),
            Subtract => left.wrapping_sub(right),
            And => left & right,
            Or => left | right,
            Xor => left ^ right,
            ShiftLeft => shift_right(left.into(), right.saturating_neg()),
            ShiftRight => shift_right(left.into(), right),
            ShiftRightUnsigned => shift_right((left as u32).into(), right),
            Multiply => left.wrapping_mul(right),
            Divide => divide_down(left, right),
            Modulo => left.wrapping_sub(divide_down(left, right).wrapping_mul(right)),
            Power => left.wrapping_pow(right as u32),
        })
    }
}

/// A negative amount shifts to the left.
fn shift_right(value: i64, amount: i32) -> i32 {
    match amount.clamp(-32, 32) {
        amount @ 0.. => (value >> amount) as i32,
        amount => (value << -amount) as i32,
    }
}

fn divide_down(left: i32, right: i32) -> i32 {
    let rounded_up = left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    left.wrapping_div(right) - i32::from(rounded_up)
}
