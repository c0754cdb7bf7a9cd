//! The checked model of a project, which `pack` reads. It no longer shows how any file was saved.

mod actor;
mod art;
mod figure;
mod front;
mod hero;
mod level;
mod motion;
mod presentation;
pub(super) mod score;
mod scripting;
mod trigger;
mod weapons;

pub(crate) use actor::{ActorKind, Enemy, Role, Shape, Stock};
pub(crate) use art::{Background, Sprite};
pub(crate) use figure::{Figure, Pose};
pub(crate) use front::{Font, Front, Glyph, Letter, Word, Words};
pub(crate) use hero::Hero;
pub(crate) use level::{Block, Level, Object, ObjectClass, Tile, TileKind};
pub(crate) use motion::{Falling, Gait, Motion, Routine};
pub(crate) use presentation::{BoxSide, Counter, Dialogue, Named};
pub(crate) use scripting::{Code, ConditionalLayer, Hook, Scripting};
pub(crate) use trigger::{Action, Arrival, Trigger};
pub(crate) use weapons::{Shot, Special, Weapon};

use super::{Diagnostic, Place};
use score::Sound;

#[derive(Clone, Debug)]
pub(crate) struct Project {
    pub title: String,
    /// The id has only letters, digits, `-` and `_`, so it is safe in a file's name.
    pub id: String,
    pub place: Place,
    pub hero: Hero,
    pub actors: Vec<ActorKind>,
    /// A defeated enemy turns into this, or else into the built-in puff.
    pub defeat: Option<Figure>,
    /// The levels are in playing order, and there is at least one.
    pub levels: Vec<Level>,
    /// These are the files that `scripts` lists.
    pub scripts: Vec<Code>,
    pub front: Front,
    pub sound: Sound,
    pub warnings: Vec<Diagnostic>,
}
