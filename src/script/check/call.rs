//! Checks calls to Lua functions and to the host.

use std::ops::RangeInclusive;

use super::names::Meaning;
use super::operators::Goal;
use super::statement::ever_returns;
use super::types::{BOOLEAN, NUMBER, TypeId};
use super::value::Value;
use super::{Checked, Checker};
use crate::script::error::counted;
use crate::script::program::{Expression, HostArgument, Piece};
use crate::script::syntax::tree::{self, Name};
use crate::script::{Effect, Parameter};

impl Checker<'_> {
    pub(super) fn call_for_value(
        &mut self,
        name: &Name,
        arguments: &[tree::Expression],
    ) -> Checked<Value> {
        let (message, help) = match self.call(name, arguments)? {
            (call, Some(result)) => return Ok(Value::Computed(call, result)),
            (Expression::Call(index, _), None) if ever_returns(self.functions[index].source) => (
                "can end without a result",
                "end every way through it with `return` and a value",
            ),
            (_, None) => ("gives no result", "call it as a statement of its own"),
        };
        self.fail(name.at, format!("`{}` {message}", name.text), help)
    }

    /// Checks a call, and gives the type of its result if it always has one.
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[tree::Expression],
    ) -> Checked<(Expression, Option<TypeId>)> {
        let advice = format!("write `function {}()` in one of the files", name.text);
        match self.resolve(name, &advice)? {
            Meaning::Function(index) => self.lua_call(index, name, arguments),
            Meaning::HostCall(index) => self.host_call(index, name, arguments),
            _ => {
                let message = format!("`{}` is not a function", name.text);
                let help = "a variable hides any function of its name, so rename one of them";
                self.fail(name.at, message, help)
            }
        }
    }

    fn lua_call(
        &mut self,
        index: usize,
        name: &Name,
        arguments: &[tree::Expression],
    ) -> Checked<(Expression, Option<TypeId>)> {
        if let Some(current) = self.current {
            self.functions[current].callees.push((index, name.at));
        }
        let function = &self.functions[index];
        let result = function.always_returns.then_some(function.result);
        let parameters = function.parameters.clone();
        let names = parameters.iter().map(|(name, _)| name.text.as_str());
        let count = parameters.len();
        self.count_arguments(name, arguments.len(), count..=count, names)?;
        let mut values = Vec::new();
        for (argument, (_, id)) in arguments.iter().zip(parameters) {
            values.push(self.typed(argument, self.variables[id].type_id)?);
        }
        Ok((Expression::Call(index, values), result))
    }

    fn host_call(
        &mut self,
        index: usize,
        name: &Name,
        arguments: &[tree::Expression],
    ) -> Checked<(Expression, Option<TypeId>)> {
        let call = self.calls[index];
        if call.effect != Effect::None {
            self.note_effect("calls", call.name, name.at);
        }
        let names = call.parameters.iter().map(|&(name, _)| name);
        let allowed = call.required..=call.parameters.len();
        self.count_arguments(name, arguments.len(), allowed, names)?;
        let values = arguments.iter().zip(call.parameters);
        let values = values.map(|(argument, &(_, kind))| self.host_argument(argument, kind));
        let values = values.collect::<Checked<_>>()?;
        let result = call.result.map(TypeId::from);
        Ok((Expression::HostCall(index, values, name.at), result))
    }

    fn host_argument(
        &mut self,
        argument: &tree::Expression,
        parameter: Parameter,
    ) -> Checked<HostArgument> {
        Ok(match parameter {
            Parameter::Number => HostArgument::Value(self.typed(argument, NUMBER)?),
            Parameter::Boolean => HostArgument::Value(self.typed(argument, BOOLEAN)?),
            Parameter::Speed => HostArgument::Value(self.choice(argument, Goal::Speed)?),
            Parameter::Text => {
                let value = self.value(argument)?;
                HostArgument::Text(self.pieces(value, argument.at)?)
            }
            Parameter::Name => {
                if let Value::Text(pieces) = self.value(argument)?
                    && let [Piece::Words(name)] = pieces.as_slice()
                {
                    return Ok(HostArgument::Name(name.clone()));
                }
                let help = "it is looked up when the game is built; choose between calls with `if`";
                return self.fail(argument.at, "a name in quotes is needed here", help);
            }
        })
    }

    fn count_arguments<'b>(
        &mut self,
        name: &Name,
        given: usize,
        allowed: RangeInclusive<usize>,
        parameters: impl Iterator<Item = &'b str>,
    ) -> Checked<()> {
        if allowed.contains(&given) {
            return Ok(());
        }
        let (least, most) = allowed.into_inner();
        let wanted = match least == most {
            true => counted(most, "argument"),
            false => format!("{least} to {most} arguments"),
        };
        let text = &name.text;
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        let message = format!("`{text}` takes {wanted}, but is given {given}");
        self.fail(
            name.at,
            message,
            format!("call it as `{text}({parameters})`"),
        )
    }
}
