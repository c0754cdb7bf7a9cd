//! Checks names, elements and array literals in expressions.

use super::names::Meaning;
use super::types::{Known, NUMBER, TypeId};
use super::value::Value;
use super::{Checked, Checker, Reported};
use crate::script::Type;
use crate::script::error::{Position, counted};
use crate::script::program::{Expression, Piece, VariableId};
use crate::script::syntax::tree::{self, ExpressionKind, Name};

const MAX_ARRAY_LENGTH: usize = 1024;

impl Checker<'_> {
    pub(super) fn value(&mut self, expression: &tree::Expression) -> Checked<Value> {
        if self.has_enough_errors() {
            return Err(Reported);
        }
        let at = expression.at;
        match &expression.kind {
            &ExpressionKind::Integer(number) => Ok(Value::Integer(number)),
            &ExpressionKind::Fraction(number) => Ok(Value::Fraction(number)),
            &ExpressionKind::Boolean(value) => Ok(Value::Boolean(value)),
            ExpressionKind::Text(text) => self.text(vec![Piece::Words(text.clone())], at),
            ExpressionKind::Name(name) => self.named(name),
            ExpressionKind::Field(owner, name) => {
                let index = self.field(owner, name)?;
                let type_id = self.fields[index].kind.into();
                Ok(Value::Computed(Expression::Field(index), type_id))
            }
            ExpressionKind::Element(name, index) => {
                let (element, type_id) = self.element(name, index)?;
                Ok(Value::Computed(element, type_id))
            }
            ExpressionKind::Call(name, arguments) => self.call_for_value(name, arguments),
            ExpressionKind::Unary(operator, operand) => self.unary(*operator, operand, at),
            ExpressionKind::Binary(operator, left, right) => self.binary(*operator, left, right),
            ExpressionKind::Array(_) => {
                let help = "an array is made once, as the first value of a variable";
                self.fail(at, "a new array cannot be made here", help)
            }
        }
    }

    pub(super) fn typed(
        &mut self,
        expression: &tree::Expression,
        wanted: TypeId,
    ) -> Checked<Expression> {
        let value = self.value(expression)?;
        self.coerce(value, wanted, expression.at)
    }

    pub(super) fn condition(&mut self, expression: &tree::Expression) -> Checked<Expression> {
        let value = self.value(expression)?;
        self.truth(value, expression.at)
    }

    fn named(&mut self, name: &Name) -> Checked<Value> {
        let text = &name.text;
        let advice = format!("give `{text}` a first value at the top level of a file");
        let (what, help) = match self.resolve(name, &advice)? {
            Meaning::Constant(value) => return Ok(value),
            Meaning::Variable { id, .. } => return Ok(self.read(id)),
            Meaning::Owner => (
                format!("`{text}` as a value"),
                "use one of its fields".to_owned(),
            ),
            _ => (
                "a function as a value".to_owned(),
                format!("to call it, write `{text}()`"),
            ),
        };
        Err(self.report(name.at.outside(&what, &help)))
    }

    /// Reads a variable. At a file's top level it still has its first value.
    fn read(&self, id: VariableId) -> Value {
        let variable = &self.variables[id];
        if let (None, None, Some(index)) = (self.current, variable.length, variable.top_level) {
            let variable = &self.top_level[index];
            return match variable.kind {
                Type::Number => Value::Integer(variable.initial[0].into()),
                Type::Boolean => Value::Boolean(variable.initial[0] != 0),
            };
        }
        Value::Computed(Expression::Variable(id), variable.type_id)
    }

    /// Checks that a value is an array, and gives its variable and its elements' type.
    pub(super) fn array(&mut self, value: Value, at: Position) -> Checked<(VariableId, TypeId)> {
        let element = self.types.add(Known::NoArray);
        let wanted = self.types.add(Known::ArrayOf(element));
        match self.coerce(value, wanted, at)? {
            Expression::Variable(id) => Ok((id, element)),
            _ => self.fail(at, "this is not an array", "use an array's name"),
        }
    }

    pub(super) fn element(
        &mut self,
        name: &Name,
        index: &tree::Expression,
    ) -> Checked<(Expression, TypeId)> {
        let array = self.named(name)?;
        let (id, type_id) = self.array(array, name.at)?;
        let checked = self.typed(index, NUMBER)?;
        if let (Some(number), Some(length)) = (checked.constant(), self.variables[id].length)
            && !(1..=length as i16).contains(&number)
        {
            let message = format!("`{}` has no element {number}", name.text);
            let help = format!("it has {}, counted from 1", counted(length, "element"));
            return self.fail(index.at, message, help);
        }
        let element = Expression::Element(id, checked.into(), name.at.location);
        Ok((element, type_id))
    }

    /// Checks an array literal, and gives a new variable for it with its first values.
    pub(super) fn new_array(
        &mut self,
        elements: &[tree::Expression],
        at: Position,
    ) -> Checked<(VariableId, Vec<Expression>)> {
        if !(1..=MAX_ARRAY_LENGTH).contains(&elements.len()) {
            let message = format!("an array has 1 to {MAX_ARRAY_LENGTH} elements");
            let help = "it never grows, so give it all of them at once, as in `{0, 0, 0}`";
            return self.fail(at, message, help);
        }
        let type_id = self.types.add(Known::NoArray);
        let values = elements.iter().map(|each| self.typed(each, type_id));
        let values = values.collect::<Checked<_>>()?;
        let type_id = self.types.add(Known::ArrayOf(type_id));
        Ok((self.add_variable(type_id, Some(elements.len())), values))
    }
}
