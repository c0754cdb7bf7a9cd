//! The checked model of a project, which `pack` reads. It no longer shows how any file was saved.

mod actor;
mod art;
mod colour;
mod depth;
mod figure;
mod front;
mod hero;
mod level;
mod motion;
mod moves;
mod presentation;
mod room;
pub(super) mod score;
mod scripting;
mod settings;
mod spawner;
pub(super) mod stream;
mod tile;
mod trigger;
mod view;
mod weapons;

pub(super) use actor::find_actor;
pub(crate) use actor::{ActorKind, Enemy, Role, Shape, Stock};
pub(crate) use art::{Background, Sprite};
pub(crate) use colour::{Bitmap, Colour, Consoles, Dot, Tint};
pub(crate) use depth::{Band, Depth, Parallax, Pattern, Step};
pub(crate) use figure::{Figure, Pose};
pub(crate) use front::{Emblem, Font, Front, Glyph, Letter, Word, Words};
pub(crate) use hero::Hero;
pub(crate) use level::{Block, Level, Object, ObjectClass};
pub(crate) use motion::{Falling, Gait, Motion, Roaming, Routine};
pub(crate) use moves::{
    Button, Crouch, Dash, DoubleJump, Glide, LadderTurn, Move, Moves, Run, Swim, SwingDown,
    WallJump,
};
pub(crate) use presentation::{BoxSide, Counter, Dialogue, Named};
pub(crate) use room::{Edge, Ledge, Passage, Room};
pub(crate) use scripting::{Code, ConditionalLayer, Hook, Scripting};
pub(crate) use settings::{Camera, Surfaces};
pub(crate) use spawner::Spawner;
pub(crate) use tile::{Half, Slope, Tile, TileKind, TileMotion};
pub(crate) use trigger::{Action, Arrival, Trigger};
pub(crate) use view::View;
pub(crate) use weapons::{Shot, Special, ThrowButton, Weapon};

use super::{Diagnostic, Place};
use score::Sound;

#[derive(Clone, Debug)]
pub(crate) struct Project {
    pub title: String,
    /// The id has only letters, digits, `-` and `_`, so it is safe in a file's name.
    pub id: String,
    pub place: Place,
    pub consoles: Consoles,
    /// Whether the packer may change a level's art to keep it within the limits.
    pub fits_art: bool,
    pub hero: Hero,
    pub actors: Vec<ActorKind>,
    /// A defeated enemy turns into this, or else into the built-in puff.
    pub defeat: Option<Figure>,
    /// The levels are in playing order, and there is at least one.
    pub levels: Vec<Level>,
    /// These are the files that `scripts` lists.
    pub scripts: Vec<Code>,
    pub surfaces: Surfaces,
    pub camera: Camera,
    pub front: Front,
    pub sound: Sound,
    pub warnings: Vec<Diagnostic>,
}

impl Project {
    pub fn has_tiles(&self, kind: TileKind) -> bool {
        self.levels.iter().any(|level| level.has(kind))
    }

    pub fn has_view(&self, view: View) -> bool {
        self.levels.iter().any(|level| level.view == view)
    }

    pub fn has_world(&self) -> bool {
        self.levels.iter().any(|level| level.room.is_some())
    }

    pub fn has_saving_checkpoints(&self) -> bool {
        let mut triggers = self.levels.iter().flat_map(|level| &level.triggers);
        self.front.title.is_some()
            && triggers.any(|it| matches!(it.action, Action::Checkpoint { saves: true, .. }))
    }

    /// Whether a save holds keys, locks and the rooms that have been visited.
    pub fn saves_rooms(&self) -> bool {
        self.has_saving_checkpoints() || self.front.title.is_some() && self.has_world()
    }
}
