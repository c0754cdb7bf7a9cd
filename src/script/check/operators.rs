//! Checks operators, and works out those whose operands are constant.

use super::types::{BOOLEAN, Known, NUMBER, TypeId};
use super::value::Value;
use super::{Checked, Checker};
use crate::script::error::Position;
use crate::script::program::{Arithmetic, Comparison, Expression, Piece};
use crate::script::syntax::tree::{self, Binary, ExpressionKind, Unary};

const MAX_TEXT_BYTES: usize = 4096;

/// A value with the place of its expression.
type Operand = (Value, Position);

/// What the choices of `x and a or b` must be.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Type(TypeId),
    Speed,
}

impl Checker<'_> {
    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: &tree::Expression,
        at: Position,
    ) -> Checked<Value> {
        let value = self.value(operand)?;
        let with = |number| (Value::Integer(number), at);
        match operator {
            Unary::Negate => self.arithmetic(Arithmetic::Subtract, with(0), (value, operand.at)),
            Unary::Complement => self.arithmetic(Arithmetic::Xor, (value, operand.at), with(-1)),
            Unary::Not => Ok(folded(self.truth(value, operand.at)?.negated(), BOOLEAN)),
            Unary::Length => {
                let (id, _) = self.array(value, operand.at)?;
                Ok(match self.variables[id].length {
                    Some(length) => Value::Integer(length as i64),
                    None => Value::Computed(Expression::Length(id), NUMBER),
                })
            }
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: &tree::Expression,
        right: &tree::Expression,
    ) -> Checked<Value> {
        match operator {
            Binary::And => {
                let (left, right) = (self.condition(left)?, self.condition(right)?);
                Ok(folded(Expression::And(left.into(), right.into()), BOOLEAN))
            }
            Binary::Or => {
                let type_id = self.types.add(Known::NoArray);
                let either = self.either(left, right, Goal::Type(type_id))?;
                Ok(folded(either, type_id))
            }
            _ => {
                let left = (self.value(left)?, left.at);
                let right = (self.value(right)?, right.at);
                self.apply(operator, left, right)
            }
        }
    }

    /// Applies an operator that always needs both of its operands.
    fn apply(&mut self, operator: Binary, left: Operand, right: Operand) -> Checked<Value> {
        let (comparison, is_negated) = match operator {
            Binary::Arithmetic(operator) => return self.arithmetic(operator, left, right),
            Binary::Ratio => return self.ratio(left, right),
            Binary::Join => return self.join(left, right),
            Binary::Less => (Comparison::Less, false),
            Binary::GreaterOrEqual => (Comparison::Less, true),
            Binary::Greater => (Comparison::Greater, false),
            Binary::LessOrEqual => (Comparison::Greater, true),
            _ => (Comparison::Equal, operator == Binary::NotEqual),
        };
        let type_id = match comparison {
            Comparison::Equal => self.types.add(Known::NoArray),
            _ => NUMBER,
        };
        let left = self.coerce(left.0, type_id, left.1)?;
        let right = self.coerce(right.0, type_id, right.1)?;
        let holds = match (left.constant().zip(right.constant()), comparison) {
            (Some((left, right)), Comparison::Equal) => Expression::Boolean(left == right),
            (Some((left, right)), Comparison::Less) => Expression::Boolean(left < right),
            (Some((left, right)), _) => Expression::Boolean(left > right),
            (None, _) => left.compare(comparison, right),
        };
        let holds = if is_negated { holds.negated() } else { holds };
        Ok(folded(holds, BOOLEAN))
    }

    fn either(
        &mut self,
        left: &tree::Expression,
        right: &tree::Expression,
        goal: Goal,
    ) -> Checked<Expression> {
        let left = self.alternative(left, goal)?;
        Ok(Expression::Or(
            left.into(),
            self.choice(right, goal)?.into(),
        ))
    }

    /// Checks what stands before an `or`. A number may stand there only after `and`.
    fn alternative(&mut self, expression: &tree::Expression, goal: Goal) -> Checked<Expression> {
        match &expression.kind {
            ExpressionKind::Binary(Binary::And, left, right) => {
                let (left, right) = (self.condition(left)?, self.choice(right, goal)?);
                Ok(Expression::And(left.into(), right.into()))
            }
            ExpressionKind::Binary(Binary::Or, left, right) => {
                let left = self.alternative(left, goal)?;
                let right = self.alternative(right, goal)?;
                Ok(Expression::Or(left.into(), right.into()))
            }
            _ => {
                let condition = Value::Computed(self.condition(expression)?, BOOLEAN);
                let wanted = match goal {
                    Goal::Type(type_id) => type_id,
                    Goal::Speed => NUMBER,
                };
                self.coerce(condition, wanted, expression.at)
            }
        }
    }

    /// Checks something that may be the value of an `or`.
    pub(super) fn choice(
        &mut self,
        expression: &tree::Expression,
        goal: Goal,
    ) -> Checked<Expression> {
        if let ExpressionKind::Binary(Binary::Or, left, right) = &expression.kind {
            return self.either(left, right, goal);
        }
        let value = self.value(expression)?;
        match goal {
            Goal::Speed => self.speed(value, expression.at),
            Goal::Type(wanted) if self.types.known(wanted) == self.types.known(BOOLEAN) => {
                self.truth(value, expression.at)
            }
            Goal::Type(wanted) => self.coerce(value, wanted, expression.at),
        }
    }

    fn arithmetic(
        &mut self,
        operator: Arithmetic,
        left: Operand,
        right: Operand,
    ) -> Checked<Value> {
        use Arithmetic::*;
        match (operator, &right.0) {
            (Divide | Modulo, Value::Integer(0)) => {
                return self.fail(right.1, "this divides by zero", "divide by another number");
            }
            (ShiftLeft | ShiftRight, Value::Integer(count)) if !(0..16).contains(count) => {
                return self.fail(
                    right.1,
                    format!("this shifts by {count}"),
                    "shift by 0 to 15",
                );
            }
            _ => {}
        }
        if let (&Value::Integer(left), &Value::Integer(right)) = (&left.0, &right.0) {
            return Ok(Value::Integer(fold(operator, left, right)));
        }
        match (operator, left.0.as_fraction().zip(right.0.as_fraction())) {
            (Add, Some((left, right))) => return Ok(Value::Fraction(left + right)),
            (Subtract, Some((left, right))) => return Ok(Value::Fraction(left - right)),
            (Multiply, Some((left, right))) => return Ok(Value::Fraction(left * right)),
            _ => {}
        }
        let at = right.1.location;
        let left = self.coerce(left.0, NUMBER, left.1)?;
        let right = self.coerce(right.0, NUMBER, right.1)?;
        Ok(Value::Computed(left.apply(operator, right, at), NUMBER))
    }

    fn ratio(&mut self, left: Operand, right: Operand) -> Checked<Value> {
        match left.0.as_fraction().zip(right.0.as_fraction()) {
            Some((_, 0.0)) => self.fail(right.1, "this divides by zero", "use another number"),
            Some((left, right)) => Ok(Value::Fraction(left / right)),
            None => {
                let help = "`/` gives a fraction; `//` divides whole numbers, and rounds down";
                Err(self.report(left.1.outside("`/` with a variable", help)))
            }
        }
    }

    fn join(&mut self, left: Operand, right: Operand) -> Checked<Value> {
        let mut pieces = self.pieces(left.0, left.1)?;
        for piece in self.pieces(right.0, right.1)? {
            match (pieces.last_mut(), piece) {
                (Some(Piece::Words(last)), Piece::Words(words)) => last.push_str(&words),
                (_, piece) => pieces.push(piece),
            }
        }
        self.text(pieces, left.1)
    }

    pub(super) fn text(&mut self, pieces: Vec<Piece>, at: Position) -> Checked<Value> {
        let lengths = pieces.iter().map(|piece| match piece {
            Piece::Words(words) => words.len(),
            Piece::Number(_) => "-32768".len(),
        });
        if lengths.sum::<usize>() > MAX_TEXT_BYTES {
            let message = format!("the text is longer than {MAX_TEXT_BYTES} bytes");
            return self.fail(at, message, "show it in several calls");
        }
        Ok(Value::Text(pieces))
    }
}

/// Applies an operator as Lua does. A divisor is not zero, and a shift is by 0 to 15.
fn fold(operator: Arithmetic, left: i64, right: i64) -> i64 {
    let rounds_down = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    match operator {
        Arithmetic::Add => left.wrapping_add(right),
        Arithmetic::Subtract => left.wrapping_sub(right),
        Arithmetic::Multiply => left.wrapping_mul(right),
        Arithmetic::Divide => left.wrapping_div(right) - i64::from(rounds_down()),
        Arithmetic::Modulo => left.wrapping_rem(right) + if rounds_down() { right } else { 0 },
        Arithmetic::And => left & right,
        Arithmetic::Or => left | right,
        Arithmetic::Xor => left ^ right,
        Arithmetic::ShiftLeft => left << right,
        Arithmetic::ShiftRight => (left as u64 >> right) as i64,
    }
}

/// Gives the constant that `and` and `or` come to, or else the expression itself.
fn folded(expression: Expression, type_id: TypeId) -> Value {
    fn constant(expression: &Expression) -> Option<Value> {
        let is_false = |value: &Value| matches!(value, Value::Boolean(false));
        match expression {
            &Expression::Number(number) => Some(Value::Integer(number.into())),
            &Expression::Boolean(value) => Some(Value::Boolean(value)),
            Expression::And(left, right) => match constant(left)? {
                left if is_false(&left) => Some(left),
                _ => constant(right),
            },
            Expression::Or(left, right) => match constant(left)? {
                left if is_false(&left) => constant(right),
                left => Some(left),
            },
            _ => None,
        }
    }
    constant(&expression).unwrap_or(Value::Computed(expression, type_id))
}
