//! Checks Lua's three loops, and writes each as an endless loop with a `break`.

use super::names::Meaning;
use super::types::NUMBER;
use super::{Checked, Checker};
use crate::script::Location;
use crate::script::error::Position;
use crate::script::program::{Arithmetic, Comparison, Expression, Statement};
use crate::script::syntax::tree::{self, Block, For};

const ZERO_STEP: &str = "the step of a `for` loop is zero";

impl<'a> Checker<'a> {
    /// Checks a loop's body, and leaves its locals in scope.
    fn loop_body(&mut self, body: &'a Block) -> Vec<Statement> {
        self.loops += 1;
        let body = self.open_block(body);
        self.loops -= 1;
        body
    }

    pub(super) fn while_loop(
        &mut self,
        condition: &tree::Expression,
        body: &'a Block,
        at: Position,
    ) -> Checked<Statement> {
        let outer = self.names.locals.len();
        let condition = self.condition(condition);
        let mut body = self.loop_body(body);
        self.names.locals.truncate(outer);
        body.insert(0, break_if(condition?.negated()));
        Ok(Statement::Loop(body, at.location))
    }

    pub(super) fn repeat_loop(
        &mut self,
        body: &'a Block,
        condition: &tree::Expression,
        at: Position,
    ) -> Checked<Statement> {
        let outer = self.names.locals.len();
        let mut body = self.loop_body(body);
        let condition = self.condition(condition);
        self.names.locals.truncate(outer);
        body.push(break_if(condition?));
        Ok(Statement::Loop(body, at.location))
    }

    pub(super) fn for_loop(&mut self, count: &'a For, at: Position) -> Checked<Statement> {
        let start = self.typed(&count.start, NUMBER)?;
        let limit = self.typed(&count.limit, NUMBER)?;
        let step = match &count.step {
            Some(step) => self.typed(step, NUMBER)?,
            None => Expression::Number(1),
        };
        if step.constant() == Some(0) {
            return self.fail(at, ZERO_STEP, "count up with 1, or down with -1");
        }
        let (id, is_const) = (self.add_variable(NUMBER, None), false);
        let outer = self.names.locals.len();
        self.add_local(&count.name, Meaning::Variable { id, is_const })?;
        let mut body = self.loop_body(&count.body);
        self.names.locals.truncate(outer);

        // A body that sets the variable sets only a copy of the counter.
        let mut counter = id;
        if self.variables[id].is_assigned {
            counter = self.add_variable(NUMBER, None);
            let copy = Statement::Declare(id, vec![Expression::Variable(counter)]);
            body.insert(0, copy);
        }
        let first = start.constant();
        let mut out = vec![Statement::Declare(counter, vec![start])];
        let range = Range {
            counter: Expression::Variable(counter),
            limit: self.keep(limit, NUMBER, &mut out),
            step: self.keep(step, NUMBER, &mut out),
            at: at.location,
        };
        range.write_loop(first, body, &mut out);
        Ok(Statement::Block(out))
    }
}

fn break_if(condition: Expression) -> Statement {
    Statement::If(vec![(condition, vec![Statement::Break])], Vec::new())
}

/// The numbers of a `for` loop, each a constant or a variable.
struct Range {
    counter: Expression,
    limit: Expression,
    step: Expression,
    at: Location,
}

impl Range {
    fn write_loop(&self, first: Option<i16>, mut body: Vec<Statement>, out: &mut Vec<Statement>) {
        let (counter, step) = (self.counter.clone(), self.step.clone());
        if step.constant().is_none() {
            let is_zero = (step.clone()).compare(Comparison::Equal, Expression::Number(0));
            out.push(Statement::FaultIf(is_zero, self.at, ZERO_STEP));
        }
        body.push(break_if(self.by_direction(|is_up| self.is_last(is_up))));
        let next = counter.clone().apply(Arithmetic::Add, step, self.at);
        body.push(Statement::Assign(counter, next));
        let is_empty = self.by_direction(|is_up| self.is_empty(first, is_up));
        let arm = (is_empty.negated(), vec![Statement::Loop(body, self.at)]);
        out.push(Statement::If(vec![arm], Vec::new()));
    }

    /// Gives the test for the direction in which the loop counts.
    fn by_direction(&self, test: impl Fn(bool) -> Expression) -> Expression {
        if let Some(step) = self.step.constant() {
            return test(step > 0);
        }
        let is_down = (self.step.clone()).compare(Comparison::Less, Expression::Number(0));
        let up = Expression::And(is_down.clone().negated().into(), test(true).into());
        let down = Expression::And(is_down.into(), test(false).into());
        Expression::Or(up.into(), down.into())
    }

    fn is_empty(&self, first: Option<i16>, is_up: bool) -> Expression {
        let (counter, limit) = (self.counter.clone(), self.limit.clone());
        match (first.zip(limit.constant()), is_up) {
            (Some((first, last)), true) => Expression::Boolean(first > last),
            (Some((first, last)), false) => Expression::Boolean(first < last),
            (None, true) => counter.compare(Comparison::Greater, limit),
            (None, false) => counter.compare(Comparison::Less, limit),
        }
    }

    /// Tests whether less than a step is left. As an unsigned number, that never overflows.
    fn is_last(&self, is_up: bool) -> Expression {
        let (counter, limit) = (self.counter.clone(), self.limit.clone());
        let minus = |left: Expression, right| left.apply(Arithmetic::Subtract, right, self.at);
        let stride = match (self.step.constant(), is_up) {
            (Some(1 | -1), _) => return counter.compare(Comparison::Equal, limit),
            (Some(step), _) => Expression::Number(step.wrapping_abs()),
            (None, true) => self.step.clone(),
            (None, false) => minus(Expression::Number(0), self.step.clone()),
        };
        let left = match is_up {
            true => minus(limit, counter),
            false => minus(counter, limit),
        };
        left.compare(Comparison::Below, stride)
    }
}
