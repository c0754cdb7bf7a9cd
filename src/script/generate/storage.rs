//! Where variables are, when locals are live, and how to load and store them.

use std::collections::HashMap;
use std::ops::Range;

use super::Writer;
use super::code::Flag;
use super::operands::{Operand, halves};
use crate::script::program::{Expression, Shape, Storage, VariableId};
use crate::script::{Location, Type};

/// The bytes of one local or temporary value.
struct Slot {
    bytes: Range<usize>,
    /// The moments of its first and its last use. The text's order gives these, but for loops.
    first: usize,
    last: usize,
}

/// The locals of one function, as offsets into `wScriptLocals`.
#[derive(Default)]
pub(super) struct Locals {
    pub base: usize,
    pub end: usize,
    slots: Vec<Slot>,
    in_scope: Vec<usize>,
    by_variable: HashMap<VariableId, usize>,
    now: usize,
}

/// A place in a function's code, with the locals that are in scope there.
pub(super) struct Moment {
    time: usize,
    in_scope: Vec<usize>,
}

impl Locals {
    pub fn new(base: usize) -> Self {
        Self {
            base,
            end: base,
            ..Self::default()
        }
    }

    fn allocate(&mut self, size: usize) -> usize {
        let below = self.in_scope.last();
        let start = below.map_or(self.base, |&slot| self.slots[slot].bytes.end);
        self.end = self.end.max(start + size);
        self.in_scope.push(self.slots.len());
        self.slots.push(Slot {
            bytes: start..start + size,
            first: usize::MAX,
            last: 0,
        });
        self.slots.len() - 1
    }

    /// Gives a mark for [`Self::release`].
    pub fn depth(&self) -> usize {
        self.in_scope.len()
    }

    pub fn release(&mut self, depth: usize) {
        self.in_scope.truncate(depth);
    }

    pub fn tick(&mut self) -> usize {
        self.now += 1;
        self.now
    }

    /// Notes a use of a slot, and gives its offset.
    fn touch(&mut self, slot: usize) -> usize {
        let now = self.tick();
        let slot = &mut self.slots[slot];
        (slot.first, slot.last) = (slot.first.min(now), now);
        slot.bytes.start
    }

    /// Ends a loop that began at `start`. An outer local that it uses is live through all of it.
    pub fn end_loop(&mut self, start: usize) {
        let now = self.tick();
        for &slot in &self.in_scope {
            if self.slots[slot].last > start {
                self.slots[slot].last = now;
            }
        }
    }

    pub fn moment(&mut self) -> Moment {
        Moment {
            time: self.tick(),
            in_scope: self.in_scope.clone(),
        }
    }

    /// Lists the bytes that are live at a moment. The whole function must have been written.
    pub fn live_at(&self, moment: &Moment) -> Vec<Range<usize>> {
        let slots = moment.in_scope.iter().map(|&slot| &self.slots[slot]);
        let live = slots.filter(|slot| slot.first < moment.time && moment.time < slot.last);
        live.map(|slot| slot.bytes.clone()).collect()
    }
}

/// A number or a boolean at a fixed address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub base: Base,
    pub offset: usize,
    pub kind: Type,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    TopLevel(usize),
    Slot(usize),
    /// The start of `wScriptLocals`, for another function's parameter.
    Locals,
}

impl Place {
    /// The element with this index, counted from 0, of an array that starts here.
    pub fn element(self, index: usize) -> Self {
        let offset = self.offset + index * size_of(self.kind);
        Self { offset, ..self }
    }

    /// The address and the length in a reference that starts here.
    pub fn reference(self) -> [Self; 2] {
        let kind = Type::Number;
        [0, 1].map(|index| Self { kind, ..self }.element(index))
    }
}

fn size_of(kind: Type) -> usize {
    match kind {
        Type::Number => 2,
        Type::Boolean => 1,
    }
}

impl Writer<'_> {
    pub(super) fn declare_parameters(&mut self) {
        for &id in &self.function.parameters {
            let slot = self.declare(id);
            self.routine.parameters.push(self.locals.touch(slot));
        }
    }

    pub(super) fn declare(&mut self, id: VariableId) -> usize {
        let Storage { kind, shape, .. } = self.program.variables[id];
        let slot = self.locals.allocate(match shape {
            Shape::Single => size_of(kind),
            Shape::Array(length) => size_of(kind) * length,
            Shape::Reference => 2 * size_of(Type::Number),
        });
        self.locals.by_variable.insert(id, slot);
        slot
    }

    /// Stores `de` in a place that lasts to the end of the statement.
    pub(super) fn spill(&mut self) -> Place {
        let kind = Type::Number;
        let base = Base::Slot(self.locals.allocate(size_of(kind)));
        let place = Place {
            base,
            offset: 0,
            kind,
        };
        self.store_de(place);
        place
    }

    pub(super) fn variable(&self, id: VariableId) -> Place {
        let variable = self.program.variables[id];
        Place {
            base: match variable.top_level {
                Some(index) => Base::TopLevel(index),
                None => Base::Slot(self.locals.by_variable[&id]),
            },
            offset: 0,
            kind: variable.kind,
        }
    }

    /// Finds where an expression's value lies, if that is known when compiling.
    pub(super) fn place_of(&self, expression: &Expression) -> Option<Place> {
        let shape = |id: VariableId| self.program.variables[id].shape;
        match *expression {
            Expression::Variable(id) if shape(id) == Shape::Single => Some(self.variable(id)),
            Expression::Length(id) => Some(self.variable(id).reference()[1]),
            Expression::Element(id, ref index, _) if shape(id) != Shape::Reference => {
                Some(self.variable(id).element(index.constant()? as usize - 1))
            }
            _ => None,
        }
    }

    /// Gives a place's address as an operand. This counts as a use of a local.
    pub(super) fn address(&mut self, place: Place) -> String {
        let (label, start) = match place.base {
            Base::TopLevel(index) => (self.program.top_level[index].label.as_str(), 0),
            Base::Slot(slot) => ("wScriptLocals", self.locals.touch(slot)),
            Base::Locals => ("wScriptLocals", 0),
        };
        match start + place.offset {
            0 => label.to_owned(),
            offset => format!("{label} + {offset}"),
        }
    }

    /// Loads `de` from the address in `hl`.
    pub(super) fn load_through_hl(&mut self, kind: Type) {
        match kind {
            Type::Number => emit!(self.code, "ld a, [hl+]", "ld d, [hl]", "ld e, a"),
            Type::Boolean => emit!(self.code, "ld e, [hl]", "ld d, 0"),
        }
    }

    /// Stores a pair of registers at the address in `hl`.
    pub(super) fn store_through_hl(&mut self, kind: Type, [high, low]: [char; 2]) {
        match kind {
            Type::Number => emit!(self.code, "ld a, {low}", "ld [hl+], a", "ld [hl], {high}"),
            Type::Boolean => emit!(self.code, "ld [hl], {low}"),
        }
    }

    pub(super) fn store_de(&mut self, place: Place) {
        let address = self.address(place);
        emit!(self.code, "ld hl, {address}");
        self.store_through_hl(place.kind, ['d', 'e']);
    }

    pub(super) fn store_constant(&mut self, place: Place, value: i16) {
        let address = self.address(place);
        let [high, low] = halves(value);
        match low {
            0 => emit!(self.code, "xor a"),
            _ => emit!(self.code, "ld a, {low}"),
        }
        match place.kind {
            Type::Boolean => emit!(self.code, "ld [{address}], a"),
            Type::Number if high == low => {
                emit!(self.code, "ld hl, {address}", "ld [hl+], a", "ld [hl], a");
            }
            Type::Number => {
                emit!(self.code, "ld hl, {address}", "ld [hl+], a");
                emit!(self.code, "ld [hl], {high}");
            }
        }
    }

    /// Checks the index in `de`, and leaves the element's address in `hl`. It keeps `bc`.
    pub(super) fn element_address(&mut self, id: VariableId, at: Location) {
        let (array, shape) = (self.variable(id), self.program.variables[id].shape);
        let [pointer, length] = array.reference();
        let length = match shape {
            Shape::Array(length) => Operand::Constant(length as i16),
            _ => Operand::Memory(length),
        };
        emit!(self.code, "dec de");
        self.subtract_for_flags(length, false);
        let fault = self.fault(at, "an index is outside its array");
        self.code.jump_if(Flag::NoCarry, fault);
        if shape == Shape::Reference {
            self.load_hl(Operand::Memory(pointer));
        } else {
            let address = self.address(array);
            emit!(self.code, "ld hl, {address}");
        }
        for _ in 0..size_of(array.kind) {
            emit!(self.code, "add hl, de");
        }
    }
}
