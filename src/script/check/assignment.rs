//! Checks `local` and `=` within functions.

use super::names::Meaning;
use super::types::{Known, NUMBER, TypeId};
use super::value::Value;
use super::{Checked, Checker, Reported};
use crate::script::error::Position;
use crate::script::program::{Expression, Statement};
use crate::script::syntax::tree::{self, ExpressionKind, Local, Name};

const MAX_TARGETS: usize = 32;

impl<'a> Checker<'a> {
    pub(super) fn locals(&mut self, locals: &'a [Local], out: &mut Vec<Statement>) -> Checked<()> {
        // No name is in scope until all of the values are worked out.
        let meanings = locals.iter().map(|local| self.local(local, out));
        for (local, meaning) in locals.iter().zip(meanings.collect::<Vec<_>>()) {
            self.add_local(&local.name, meaning.unwrap_or(Meaning::Broken))?;
        }
        Ok(())
    }

    fn local(&mut self, local: &Local, out: &mut Vec<Statement>) -> Checked<Meaning> {
        let (is_const, at) = (local.is_const, local.value.at);
        if let ExpressionKind::Array(elements) = &local.value.kind {
            let (id, values) = self.new_array(elements, at)?;
            out.push(Statement::Declare(id, values));
            return Ok(Meaning::Variable { id, is_const });
        }
        let value = self.value(&local.value)?;
        if is_const && value.is_constant() {
            return Ok(Meaning::Constant(value));
        }
        // An array is never replaced, so a second name for it needs no variable.
        if let Value::Computed(Expression::Variable(id), type_id) = value
            && matches!(self.types.known(type_id), Known::ArrayOf(_))
        {
            return Ok(Meaning::Variable { id, is_const });
        }
        let type_id = self.types.add(Known::NoArray);
        let value = self.coerce(value, type_id, at)?;
        let id = self.add_variable(type_id, None);
        out.push(Statement::Declare(id, vec![value]));
        Ok(Meaning::Variable { id, is_const })
    }

    /// Keeps a value in a new variable, unless it is constant.
    pub(super) fn keep(
        &mut self,
        value: Expression,
        type_id: TypeId,
        out: &mut Vec<Statement>,
    ) -> Expression {
        if value.constant().is_some() {
            return value;
        }
        let id = self.add_variable(type_id, None);
        out.push(Statement::Declare(id, vec![value]));
        Expression::Variable(id)
    }

    pub(super) fn assignment(
        &mut self,
        pairs: &[(tree::Expression, tree::Expression)],
        at: Position,
    ) -> Checked<Statement> {
        if let [(target, value)] = pairs {
            let (target, type_id) = self.target(target)?;
            return Ok(Statement::Assign(target, self.typed(value, type_id)?));
        }
        if pairs.len() > MAX_TARGETS {
            let message = format!("this sets more than {MAX_TARGETS} variables at once");
            return self.fail(at, message, "split the statement");
        }
        // Lua works out the indices, then the values, and then assigns from right to left.
        let mut out = Vec::new();
        let mut targets = Vec::new();
        for (target, _) in pairs {
            targets.push(match self.target(target)? {
                (Expression::Element(id, index, at), type_id) => {
                    let index = self.keep(*index, NUMBER, &mut out);
                    (Expression::Element(id, index.into(), at), type_id)
                }
                other => other,
            });
        }
        let mut assignments = Vec::new();
        for ((target, type_id), (_, value)) in targets.into_iter().zip(pairs) {
            let value = self.typed(value, type_id)?;
            let value = self.keep(value, type_id, &mut out);
            assignments.push(Statement::Assign(target, value));
        }
        out.extend(assignments.into_iter().rev());
        Ok(Statement::Block(out))
    }

    fn target(&mut self, target: &tree::Expression) -> Checked<(Expression, TypeId)> {
        match &target.kind {
            ExpressionKind::Name(name) => self.variable_target(name),
            ExpressionKind::Element(name, index) => {
                let (element, type_id) = self.element(name, index)?;
                // An array that came as an argument may be one of the game's variables.
                if let Expression::Element(id, ..) = element
                    && let variable = &self.variables[id]
                    && (variable.top_level.is_some() || variable.length.is_none())
                {
                    self.note_effect("sets an element of", &name.text, name.at);
                }
                Ok((element, type_id))
            }
            ExpressionKind::Field(owner, name) => {
                let index = self.field(owner, name)?;
                let field = self.fields[index];
                let whole = format!("{}.{}", field.owner, field.name);
                if field.write.is_none() {
                    let message = format!("`{whole}` cannot be set");
                    return self.fail(target.at, message, "scripts can only read it");
                }
                self.note_effect("sets", &whole, target.at);
                Ok((Expression::Field(index), field.kind.into()))
            }
            _ => Err(self.not_a_target(target.at)),
        }
    }

    pub(super) fn not_a_target(&mut self, at: Position) -> Reported {
        let help = "only a variable, an element or a field can stand before `=`";
        self.report(at.error("this cannot be set", help))
    }

    fn variable_target(&mut self, name: &Name) -> Checked<(Expression, TypeId)> {
        let text = &name.text;
        let advice = format!(
            "give `{text}` a first value at the top level of a file, or write `local` before it"
        );
        let (what, help) = match self.resolve(name, &advice)? {
            Meaning::Constant(_) | Meaning::Variable { is_const: true, .. } => {
                ("a constant", "leave out `<const>` where it is declared")
            }
            Meaning::Variable { id, .. } => {
                let type_id = self.types.add(Known::NoArray);
                if self.types.unify(type_id, self.variables[id].type_id) {
                    self.variables[id].is_assigned = true;
                    if self.variables[id].top_level.is_some() {
                        self.note_effect("sets", text, name.at);
                    }
                    return Ok((Expression::Variable(id), type_id));
                }
                ("an array", "set its elements one by one")
            }
            Meaning::Owner => ("the engine's", "set one of its fields"),
            _ => ("a function", "give the variable another name"),
        };
        let message = format!("`{text}` is {what}, and cannot be set");
        self.fail(name.at, message, help)
    }
}
