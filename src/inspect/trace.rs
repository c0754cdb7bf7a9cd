//! Traces: a line of JSON for each frame.

use std::io::{self, Write};

use serde::Serialize;

use super::scene::Scene;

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
}

impl TraceLine {
    pub(crate) fn write(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, self)?;
        out.write_all(b"\n")
    }
}
