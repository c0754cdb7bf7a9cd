//! The games that ship inside the program.

use crate::embedded::inflate;

/// Returns the files of `content/built-in/`.
pub(super) fn built_in() -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    inflate(include!(concat!(env!("OUT_DIR"), "/built-in.rs")))
}

/// A starter is one of the projects in `content/starters/`.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum Starter {
    /// One level, with enemies, a key and an exit
    #[default]
    Platformer,
    /// Joined rooms, with abilities, a shop and a boss
    World,
    /// A fight against hordes, seen from above
    TopDown,
}

impl Starter {
    pub(crate) fn files(self) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
        inflate(match self {
            Self::Platformer => include!(concat!(env!("OUT_DIR"), "/platformer.rs")),
            Self::World => include!(concat!(env!("OUT_DIR"), "/world.rs")),
            Self::TopDown => include!(concat!(env!("OUT_DIR"), "/top-down.rs")),
        })
    }
}
