//! Writes statements.

use super::Writer;
use super::code::Item;
use super::storage::Place;
use crate::script::program::{Expression, Statement};
use crate::script::{ChunkKind, Effect, Location};

impl Writer<'_> {
    pub(super) fn block(&mut self, block: &[Statement]) {
        let outer = self.locals.depth();
        for statement in block {
            if self.is_too_long() {
                break;
            }
            if let &Statement::Declare(id, _) = statement {
                self.declare(id);
            }
            let (depth, start) = (self.locals.depth(), self.code.mark());
            self.statement(statement);
            self.charge_if_long(start);
            self.locals.release(depth);
        }
        self.locals.release(outer);
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Declare(id, values) => {
                for (index, value) in values.iter().enumerate() {
                    let depth = self.locals.depth();
                    self.store(self.variable(*id).element(index), value);
                    self.locals.release(depth);
                }
            }
            Statement::Assign(target, value) => self.assign(target, value),
            Statement::Call(call) => self.call(call),
            Statement::Block(block) => self.block(block),
            Statement::If(arms, otherwise) => self.choose(arms, otherwise),
            Statement::Loop(body, at) => self.repeat(body, *at),
            Statement::Break => self.break_if(&Expression::Boolean(true)),
            Statement::Return(Some(value)) if self.function.origin == ChunkKind::Condition => {
                let is_false = self.code.new_label();
                self.branch(value, false, is_false);
                emit!(self.code, "scf");
                self.code.push(Item::Return);
                self.code.place(is_false);
                emit!(self.code, "and a");
            }
            Statement::Return(value) => {
                if let Some(value) = value {
                    self.value(value);
                }
                self.code.push(Item::Return);
            }
            Statement::FaultIf(condition, at, cause) => {
                let fault = self.fault(*at, cause);
                self.branch(condition, true, fault);
            }
        }
    }

    pub(super) fn store(&mut self, place: Place, value: &Expression) {
        if let Some(constant) = value.constant() {
            self.store_constant(place, constant);
        } else if !self.update(place, value) {
            self.value(value);
            self.store_de(place);
        }
    }

    fn assign(&mut self, target: &Expression, value: &Expression) {
        if let &(Expression::Variable(id) | Expression::Element(id, ..)) = target
            && let Some(index) = self.program.variables[id].top_level
        {
            let label = &self.program.top_level[index].label;
            self.routine.uses.insert(format!("{label} ="));
        }
        match (self.place_of(target), target) {
            (Some(place), _) => self.store(place, value),
            (None, &Expression::Element(id, ref index, at)) => {
                self.pair_in_registers(index, value);
                self.element_address(id, at);
                self.store_through_hl(self.program.variables[id].kind, ['b', 'c']);
            }
            (None, &Expression::Field(index)) => {
                self.value(value);
                self.write_field(index);
            }
            _ => unreachable!("the checker allows no other target"),
        }
    }

    fn break_if(&mut self, condition: &Expression) {
        if let Some(&(end, _)) = self.loops.last() {
            self.branch(condition, true, end);
        }
    }

    fn choose(&mut self, arms: &[(Expression, Vec<Statement>)], otherwise: &[Statement]) {
        if let ([(condition, body)], []) = (arms, otherwise)
            && let [Statement::Break] = body.as_slice()
        {
            return self.break_if(condition);
        }
        let end = self.code.new_label();
        let mut longest = 0;
        for (condition, body) in arms {
            let (next, depth) = (self.code.new_label(), self.locals.depth());
            self.branch(condition, false, next);
            self.locals.release(depth);
            longest = longest.max(self.arm(body));
            self.code.jump(end);
            self.code.place(next);
            if self.is_too_long() {
                break;
            }
        }
        longest = longest.max(self.arm(otherwise));
        self.code.place(end);
        self.code.cycles += longest;
    }

    /// Writes one arm of an `if`, and gives the cycles that it has not been charged for.
    fn arm(&mut self, body: &[Statement]) -> usize {
        let (before, start) = (std::mem::take(&mut self.code.cycles), self.code.mark());
        self.block(body);
        self.charge_if_heavy_arm(start);
        std::mem::replace(&mut self.code.cycles, before)
    }

    fn repeat(&mut self, body: &[Statement], at: Location) {
        let always_waits = body.iter().any(|statement| match *statement {
            Statement::Call(Expression::HostCall(index, ..)) => {
                self.program.calls[index].effect == Effect::Waits
            }
            _ => false,
        });
        let (top, end) = (self.code.new_label(), self.code.new_label());
        self.code.place(top);
        let (before, start) = (std::mem::take(&mut self.code.cycles), self.code.mark());
        let began = self.locals.tick();
        self.loops.push((end, (!always_waits).then_some(at)));
        self.block(body);
        self.code.jump(top);
        self.loops.pop();
        self.locals.end_loop(began);
        if !always_waits {
            self.charge(start, at);
        }
        self.code.cycles += before;
        self.code.place(end);
    }
}
