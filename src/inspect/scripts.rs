//! A game's variables, and the faults of its scripts.

use std::collections::HashSet;

use serde_json::{Map, Value};

use crate::engine::{Layout, VariableLayout};
use crate::play::Game;

/// The frames within which a game that starts in a level has given its variables their first values.
const BOOT_FRAMES: usize = 10;

impl Layout {
    /// The globals by name, as a trace has them.
    pub(crate) fn variables(&self, peek: impl Fn(u16) -> u8) -> Map<String, Value> {
        let entry = |variable: &VariableLayout| {
            let value = |value: i16| match variable.is_boolean {
                true => Value::from(value != 0),
                false => Value::from(value),
            };
            let mut values = variable.values(&peek).into_iter().map(value);
            let value = match variable.is_array {
                true => values.collect(),
                false => values.next().unwrap_or_default(),
            };
            (variable.name.clone(), value)
        };
        let globals = self.scripts.variables.iter().filter(|it| !it.is_marks);
        globals.map(entry).collect()
    }

    /// The place and the cause of the last fault of a script.
    pub(crate) fn last_fault(&self, peek: impl Fn(u16) -> u8) -> Option<&str> {
        let at = Some(self.at.fault).filter(|&at| at != 0)?;
        let number = u16::from_le_bytes([at, at.wrapping_add(1)].map(peek));
        let fault = self
            .scripts
            .faults
            .get(usize::from(number).checked_sub(1)?)?;
        Some(fault)
    }
}

/// Tells of each fault of a script once.
#[derive(Default)]
pub(crate) struct FaultWatch(HashSet<String>);

impl FaultWatch {
    /// Call it after each frame.
    pub(crate) fn poll(&mut self, game: &Game) -> Option<String> {
        let fault = (game.layout()?).last_fault(|address| game.machine.peek(address))?;
        (!self.0.contains(fault)).then(|| {
            self.0.insert(fault.into());
            fault.replace(char::is_control, " ")
        })
    }
}

/// The variables that play has changed, in terms that outlast a rebuild.
pub(crate) struct VariableChanges(Vec<(VariableLayout, Vec<i16>)>);

impl VariableChanges {
    pub(crate) fn of(game: &Game) -> Self {
        let variables = game
            .layout()
            .into_iter()
            .flat_map(|it| &it.scripts.variables);
        let values = variables.map(|it| (it, it.values(|address| game.machine.peek(address))));
        let changed = values.filter(|(variable, values)| *values != variable.first_values);
        Self(changed.map(|(it, values)| (it.clone(), values)).collect())
    }

    /// Gives them to a game that has just been switched on, and that starts in a level.
    pub(crate) fn restore(&self, game: &mut Game) -> Option<()> {
        let layout = game.layout().filter(|_| !self.0.is_empty())?.clone();
        let (machine, mut frames) = (&mut game.machine, 0);
        while machine.registers().pc != layout.at.stocked {
            frames += usize::from(machine.step());
            (frames < BOOT_FRAMES).then_some(())?;
        }
        for (old, values) in &self.0 {
            let is_same =
                |new: &&VariableLayout| (&new.name, new.is_boolean) == (&old.name, old.is_boolean);
            let Some(new) = layout.scripts.variables.iter().find(is_same) else {
                continue;
            };
            let size = new.element_bytes();
            let bytes = values
                .iter()
                .flat_map(|it| it.to_le_bytes().into_iter().take(size));
            (new.addresses().zip(bytes)).for_each(|(address, byte)| machine.poke(address, byte));
        }
        Some(())
    }
}
