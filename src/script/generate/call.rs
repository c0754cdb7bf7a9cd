//! Writes calls to Lua functions, and the host's calls and fields.

use super::Writer;
use super::code::Item;
use super::measure::measure;
use super::operands::Operand;
use super::storage::{Base, Place};
use crate::script::error::Position;
use crate::script::program::{Expression, HostArgument, Piece, Shape, VariableId};
use crate::script::{Argument, Effect, Field, TextPart, Type};

/// These are guesses at the M-cycles of a routine of the host's that only reads, or that acts.
const READING_CYCLES: usize = 60;
const ACTING_CYCLES: usize = 300;

/// The registers in which the host takes its first three values.
const PAIRS: [[char; 2]; 3] = [['d', 'e'], ['b', 'c'], ['h', 'l']];

/// An argument that is ready for use, or has yet to be worked out.
enum Source<'e> {
    Ready(Operand),
    Pending(&'e Expression),
}

/// Where a value for the host goes.
#[derive(Clone, Copy)]
enum Destination {
    /// An index into [`PAIRS`]. A value beyond them is worked out and dropped.
    Pair(usize),
    TextNumber(usize),
}

impl Writer<'_> {
    pub(super) fn call(&mut self, call: &Expression) {
        match *call {
            Expression::Call(index, ref arguments) => self.lua_call(index, arguments),
            Expression::HostCall(index, ref arguments, at) => self.host_call(index, arguments, at),
            _ => unreachable!("this is only used for calls"),
        }
    }

    /// Works out the arguments that come before the last call among them, which could change them
    /// or what they are stored in. In the list that this gives, only the first may make a call.
    fn settle<'e, T>(&mut self, values: Vec<(T, &'e Expression)>) -> Vec<(T, Source<'e>)> {
        let last_call = values.iter().rposition(|(_, value)| value.has_call());
        let mut sources = Vec::new();
        for (index, (target, value)) in values.into_iter().enumerate() {
            let must_keep = Some(index) < last_call && self.array_in(value).is_none();
            let source = match (must_keep, self.lasting_operand(value), self.operand(value)) {
                (true, Some(operand), _) | (false, _, Some(operand)) => Source::Ready(operand),
                (true, None, _) => {
                    self.value(value);
                    Source::Ready(Operand::Memory(self.spill()))
                }
                (false, _, None) => Source::Pending(value),
            };
            sources.push((target, source));
        }
        if let Some(last_call) = last_call {
            sources[..=last_call].rotate_right(1);
        }
        sources
    }

    fn fetch(&mut self, source: &Source) {
        match *source {
            Source::Ready(operand) => self.load(['d', 'e'], operand),
            Source::Pending(value) => self.value(value),
        }
    }

    fn array_in(&self, value: &Expression) -> Option<VariableId> {
        match *value {
            Expression::Variable(id) if self.program.variables[id].shape != Shape::Single => {
                Some(id)
            }
            _ => None,
        }
    }

    fn lua_call(&mut self, index: usize, arguments: &[Expression]) {
        let (program, callee) = (self.program, &self.routines[index]);
        let parameters = program.functions[index].parameters.iter();
        let places = (parameters.zip(&callee.parameters)).map(|(&id, &offset)| Place {
            base: Base::Locals,
            offset,
            kind: program.variables[id].kind,
        });
        for (place, source) in self.settle(places.zip(arguments).collect()) {
            match source {
                Source::Ready(Operand::Constant(value)) => self.store_constant(place, value),
                Source::Pending(value) if self.array_in(value).is_some() => {
                    self.pass_array(place, value);
                }
                _ => {
                    self.fetch(&source);
                    self.store_de(place);
                }
            }
        }
        self.code.push(Item::Call(index, ""));
        self.code.cycles += callee.cycles;
        self.routine.is_metered |= callee.is_metered;
        self.routine.uses.extend(callee.uses.iter().cloned());
        if callee.frame_end > 0 {
            self.suspend(Some(index));
        }
        // An array stays live for as long as the callee uses it.
        for argument in arguments {
            if let Some(id) = self.array_in(argument) {
                self.address(self.variable(id));
            }
        }
    }

    fn pass_array(&mut self, parameter: Place, value: &Expression) {
        let Some(id) = self.array_in(value) else {
            return;
        };
        let (array, [pointer, length]) = (self.variable(id), parameter.reference());
        if let Shape::Array(count) = self.program.variables[id].shape {
            let address = self.address(array);
            emit!(self.code, "ld de, {address}");
            self.store_de(pointer);
            self.store_constant(length, count as i16);
            return;
        }
        for (from, to) in array.reference().into_iter().zip([pointer, length]) {
            self.load(['d', 'e'], Operand::Memory(from));
            self.store_de(to);
        }
    }

    fn host_call(&mut self, index: usize, arguments: &[HostArgument], at: Position) {
        let call = &self.program.calls[index];
        let (described, values) = describe(arguments);
        self.pass_to_host(values);
        let cycles = match call.effect {
            Effect::None => READING_CYCLES,
            _ => ACTING_CYCLES,
        };
        match self.host.emit(call, &described, at.location) {
            Ok(assembly) => self.inline(&assembly, cycles),
            Err(refusal) => (self.tables.errors).push(at.error(refusal.message, refusal.help)),
        }
        self.routine.uses.insert(call.name.to_owned());
        if let Some(Argument::Name(name)) = described.first() {
            self.routine.uses.insert(format!("{} {name}", call.name));
        }
        if call.effect == Effect::Waits {
            self.suspend(None);
        }
    }

    fn pass_to_host(&mut self, values: Vec<(Destination, &Expression)>) {
        let mut ready = Vec::new();
        let mut stacked = Vec::new();
        let mut in_de = None;
        for (destination, source) in self.settle(values) {
            if let (Destination::Pair(pair), Source::Ready(operand)) = (destination, &source) {
                ready.extend(PAIRS.get(pair).map(|&pair| (pair, *operand)));
                continue;
            }
            if let Some(pair) = in_de.take() {
                self.push_de();
                stacked.push(pair);
            }
            self.fetch(&source);
            match destination {
                Destination::Pair(pair) => in_de = PAIRS.get(pair).copied(),
                Destination::TextNumber(index) => {
                    self.tables.text_numbers = self.tables.text_numbers.max(index + 1);
                    let offset = 2 * index;
                    emit!(self.code, "ld hl, wTextNumbers + {offset}");
                    self.store_through_hl(Type::Number, ['d', 'e']);
                }
            }
        }
        // Loading from memory destroys `hl`, so a value for it waits on the stack.
        match in_de {
            Some(['b', 'c']) => emit!(self.code, "ld b, d", "ld c, e"),
            Some(pair @ ['h', 'l']) => {
                self.push_de();
                stacked.push(pair);
            }
            _ => {}
        }
        ready.sort_by_key(|&(pair, _)| pair);
        for (pair, operand) in ready {
            self.load(pair, operand);
        }
        for [high, low] in stacked.into_iter().rev() {
            self.pop(&format!("{high}{low}"));
        }
    }

    pub(super) fn read_field(&mut self, index: usize) {
        self.access_field(index, self.program.fields[index].read);
    }

    pub(super) fn write_field(&mut self, index: usize) {
        let Field { owner, name, .. } = self.program.fields[index];
        self.routine.uses.insert(format!("{owner}.{name} ="));
        self.access_field(index, self.program.fields[index].write.unwrap_or(""));
    }

    fn access_field(&mut self, index: usize, assembly: &str) {
        let field = &self.program.fields[index];
        let name = format!("{}.{}", field.owner, field.name);
        self.routine.uses.insert(name);
        self.inline(assembly, READING_CYCLES);
    }

    /// Adds the host's assembly. If that calls anything, it is taken to last `cycles` longer.
    fn inline(&mut self, assembly: &str, cycles: usize) {
        let mut calls = false;
        for line in assembly.lines().map(str::trim) {
            let measure = measure(line);
            calls |= measure.calls;
            self.code.push(Item::Line(line.to_owned(), measure));
        }
        self.code.cycles += if calls { cycles } else { 0 };
    }
}

/// Gives the arguments as the host sees them, and the values that it needs at run time.
fn describe(arguments: &[HostArgument]) -> (Vec<Argument>, Vec<(Destination, &Expression)>) {
    let mut values = Vec::new();
    let (mut pairs, mut numbers) = (0, 0);
    let described = arguments.iter().map(|argument| match argument {
        HostArgument::Name(name) => Argument::Name(name.clone()),
        HostArgument::Value(value) => {
            values.push((Destination::Pair(pairs), value));
            pairs += 1;
            Argument::Value(value.constant())
        }
        HostArgument::Text(pieces) => {
            let parts = pieces.iter().map(|piece| match piece {
                Piece::Words(words) => TextPart::Words(words.clone()),
                Piece::Number(value) => {
                    values.push((Destination::TextNumber(numbers), value));
                    numbers += 1;
                    TextPart::Number(numbers - 1)
                }
            });
            Argument::Text(parts.collect())
        }
    });
    (described.collect(), values)
}
