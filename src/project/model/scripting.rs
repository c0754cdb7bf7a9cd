//! Lua source, and where a project attaches it. It is compiled when packing.

use std::sync::Arc;

use crate::project::Place;

/// A file of Lua, or the value of a key.
#[derive(Clone, Debug)]
pub(crate) struct Code {
    pub text: Arc<str>,
    pub place: Place,
    /// A file has no key.
    pub key: Option<&'static str>,
}

/// A moment at which a script runs. They are in the engine's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hook {
    Touch,
    Use,
    Hit,
    Defeat,
    Frame,
}

impl Hook {
    pub const ALL: [Self; 5] = [Self::Touch, Self::Use, Self::Hit, Self::Defeat, Self::Frame];

    pub fn key(self) -> &'static str {
        ["on_touch", "on_use", "on_hit", "on_defeat", "on_frame"][self as usize]
    }
}

/// The scripts of an actor or an object.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scripting {
    /// It is there only while this holds.
    pub condition: Option<Code>,
    /// Whether it is gone for good once it has been taken, defeated or run.
    pub once: bool,
    pub(in crate::project) hooks: [Option<Code>; Hook::ALL.len()],
}

impl Scripting {
    pub fn on(&self, hook: Hook) -> Option<&Code> {
        self.hooks[hook as usize].as_ref()
    }

    /// All of its statements, each with its hook.
    pub fn hooks(&self) -> impl Iterator<Item = (Hook, &Code)> {
        (Hook::ALL.into_iter()).filter_map(|hook| Some((hook, self.on(hook)?)))
    }

    pub fn is_empty(&self) -> bool {
        self.condition.is_none() && !self.once && self.hooks().next().is_none()
    }
}

/// A tile layer that is there only while a condition holds.
#[derive(Clone, Debug)]
pub(crate) struct ConditionalLayer {
    pub condition: Code,
    /// The cells that it changes, in order, each with its index in the level's tiles.
    pub cells: Vec<(usize, u32)>,
}
