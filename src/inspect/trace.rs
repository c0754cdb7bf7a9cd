//! Traces: a line of JSON for each frame.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use super::scene::Scene;
#[cfg(test)]
use crate::machine::Buttons;
use crate::play::Game;

#[derive(Serialize)]
pub(crate) struct TraceLine {
    /// Counts from 1.
    pub(crate) frame: u64,
    /// The M-cycles in which the CPU was not halted.
    pub(crate) cycles: u64,
    pub(crate) lag: bool,
    /// What the frame's picture shows.
    #[serde(flatten)]
    pub(crate) scene: Scene,
    /// The words in the text box.
    pub(crate) text: Option<String>,
    pub(crate) vars: Map<String, Value>,
}

impl TraceLine {
    pub(crate) fn write(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, self)?;
        out.write_all(b"\n")
    }
}

/// Follows a game from frame to frame.
#[derive(Default)]
pub(crate) struct Tracer {
    /// What the last picture showed.
    shown: Scene,
    text: Option<String>,
    vars: Map<String, Value>,
}

impl Tracer {
    /// Plays one frame and describes it.
    #[cfg(test)]
    pub(crate) fn step(&mut self, game: &mut Game, buttons: Buttons) -> TraceLine {
        self.around(game, |game| game.step(buttons))
    }

    /// Lets `step` play one frame, and describes it.
    pub(crate) fn around(&mut self, game: &mut Game, step: impl FnOnce(&mut Game)) -> TraceLine {
        // The engine works out in one frame what the next one shows, so this is the scene of the
        // picture about to be drawn.
        if !game.lagged() {
            let (layout, peek) = (game.layout(), |address| game.machine.peek(address));
            self.shown = layout.map(|layout| layout.scene(peek)).unwrap_or_default();
            self.text = layout.and_then(|layout| layout.text(game.machine.rom(), peek));
            self.vars = layout
                .map(|layout| layout.variables(peek))
                .unwrap_or_default();
        }
        let busy_before = game.machine.busy_cycles();
        step(game);
        TraceLine {
            frame: game.frames(),
            cycles: game.machine.busy_cycles() - busy_before,
            lag: game.lagged(),
            scene: self.shown.clone(),
            text: self.text.clone(),
            vars: self.vars.clone(),
        }
    }
}
