//! What an expression turns out to be, and whether that is what its place needs.

use super::types::{BOOLEAN, Known, NUMBER, TypeId};
use super::{Checked, Checker};
use crate::script::Type;
use crate::script::error::Position;
use crate::script::program::{Expression, Piece};

/// Constants are worked out as Lua would, and need to fit 16 bits only where they are used.
#[derive(Clone)]
pub(super) enum Value {
    Integer(i64),
    Fraction(f64),
    Boolean(bool),
    /// Words never follow words.
    Text(Vec<Piece>),
    Computed(Expression, TypeId),
}

impl Value {
    pub fn is_constant(&self) -> bool {
        match self {
            Self::Computed(..) => false,
            Self::Text(pieces) => pieces.iter().all(|piece| matches!(piece, Piece::Words(_))),
            _ => true,
        }
    }

    /// The value of a constant number, whole or not.
    pub fn as_fraction(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Fraction(number) => Some(number),
            _ => None,
        }
    }
}

impl Checker<'_> {
    /// Makes a value into one that exists at run time.
    pub(super) fn lower(&mut self, value: Value, at: Position) -> Checked<(Expression, TypeId)> {
        let (what, help) = match value {
            Value::Computed(expression, type_id) => return Ok((expression, type_id)),
            Value::Boolean(value) => return Ok((Expression::Boolean(value), BOOLEAN)),
            Value::Integer(number) => {
                let Ok(number) = number.try_into() else {
                    let message = format!("{number} does not fit in 16 bits");
                    return self.fail(at, message, "numbers go from -32768 to 32767");
                };
                return Ok((Expression::Number(number), NUMBER));
            }
            Value::Fraction(_) => (
                "a fraction as a value",
                "numbers are whole; a fraction can only be a speed, or a `local` with `<const>`",
            ),
            Value::Text(_) => (
                "text as a value",
                "give text straight to a call that shows it, or name it in a `local` with `<const>`",
            ),
        };
        Err(self.report(at.outside(what, help)))
    }

    /// Checks that a value has the type `wanted`, or infers that it has.
    pub(super) fn coerce(
        &mut self,
        value: Value,
        wanted: TypeId,
        at: Position,
    ) -> Checked<Expression> {
        let (expression, found) = self.lower(value, at)?;
        if self.types.unify(found, wanted) {
            return Ok(expression);
        }
        let help = match (self.types.known(found), self.types.known(wanted)) {
            (Known::Is(Type::Boolean), Known::Is(Type::Number)) => {
                "a type never changes; `x and 1 or 0` makes a number of a boolean"
            }
            (Known::Is(Type::Number), Known::Is(Type::Boolean)) => {
                "a type never changes; `x ~= 0` makes a boolean of a number"
            }
            (Known::ArrayOf(_), Known::Is(_) | Known::NoArray) => {
                "use one of its elements, as in `list[1]`"
            }
            _ => "a variable, parameter or result keeps the type of its first use",
        };
        let (found, wanted) = (self.types.describe(found), self.types.describe(wanted));
        self.fail(at, format!("this is {found}, but {wanted} is needed"), help)
    }

    /// Checks a value whose truth decides something.
    pub(super) fn truth(&mut self, value: Value, at: Position) -> Checked<Expression> {
        let is_number = match value {
            Value::Computed(_, found) => self.types.known(found) == Known::Is(Type::Number),
            _ => value.as_fraction().is_some(),
        };
        if is_number {
            let help = "in Lua every number is true, even 0; compare it, as in `n ~= 0`";
            return self.fail(at, "a number is used as a condition", help);
        }
        self.coerce(value, BOOLEAN, at)
    }

    /// Makes a number or a constant fraction into 8.8 fixed point.
    pub(super) fn speed(&mut self, value: Value, at: Position) -> Checked<Expression> {
        Ok(match value {
            Value::Integer(number) => Expression::Number(number.clamp(-128, 127) as i16 * 256),
            Value::Fraction(number) => Expression::Number((number * 256.0).round() as i16),
            _ => Expression::Speed(self.coerce(value, NUMBER, at)?.into()),
        })
    }

    /// Makes text or a number into pieces to show.
    pub(super) fn pieces(&mut self, value: Value, at: Position) -> Checked<Vec<Piece>> {
        Ok(match value {
            Value::Text(pieces) => pieces,
            Value::Integer(number) => vec![Piece::Words(number.to_string())],
            _ => vec![Piece::Number(self.coerce(value, NUMBER, at)?)],
        })
    }
}
