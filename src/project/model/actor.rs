//! Describes the kinds of actor.

use super::{Figure, Gait, Motion, Routine, Scripting, Shot};
use crate::project::{Diagnostic, Place, Properties, Rect, fold, suggest};

#[derive(Clone, Debug)]
pub(crate) struct ActorKind {
    /// Kinds made by an object's properties share the name of the kind that they vary.
    pub name: String,
    pub place: Place,
    pub figure: Figure,
    pub shape: Shape,
    pub motion: Motion,
    pub role: Role,
    pub scripting: Scripting,
    /// The kind was read from these keys.
    pub(in crate::project) keys: Properties,
}

/// The shape decides whether an actor is hit, once its box is.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Box,
    /// The boxes lie within the frame, facing right.
    Boxes(Vec<Rect>),
    Mask,
}

#[derive(Clone, Debug)]
pub(crate) enum Role {
    Enemy(Box<Enemy>),
    Pickup {
        gives: Stock,
        amount: u8,
    },
    /// A platform goes to and fro between its place and `travel` pixels from it.
    Platform {
        travel: [i32; 2],
        /// If this is not empty, it goes round these corners instead, which end at its place.
        path: Vec<[i32; 2]>,
    },
    Spring {
        height: i32,
    },
    /// A character does no harm and takes none.
    Npc,
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub health: u8,
    pub damage: u8,
    pub stompable: bool,
    /// Whether a hit stops it for a moment.
    pub stuns: bool,
    /// A hit pushes the enemy back this many pixels.
    pub knockback: u8,
    /// The enemy leaves the pickup of this name, which is written at this place.
    pub drop: Option<(String, Place)>,
    /// The enemy fires this shot once in so many frames.
    pub shot: Option<(Shot, u8)>,
    /// The enemy turns into this when it is defeated, in place of the game's figure.
    pub defeat: Option<Figure>,
}

/// The hero can collect these. They are in the engine's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Heart,
    Coin,
    Ammo,
    Key,
    Life,
    /// Only the pickup's script does anything.
    Nothing,
}

impl ActorKind {
    pub fn enemy(&self) -> Option<&Enemy> {
        match &self.role {
            Role::Enemy(enemy) => Some(enemy),
            _ => None,
        }
    }

    pub fn gives(&self, stock: Stock) -> bool {
        matches!(self.role, Role::Pickup { gives, .. } if gives == stock)
    }

    /// Returns the index of the kind that this one drops.
    pub fn drop(&self, actors: &[Self]) -> Result<Option<usize>, Diagnostic> {
        let Some((name, place)) = self.enemy().and_then(|enemy| enemy.drop.as_ref()) else {
            return Ok(None);
        };
        let is_pickup = |role: &Role| matches!(role, Role::Pickup { .. });
        find_actor(actors, name, place, "pickup", is_pickup).map(Some)
    }

    /// Returns the indices of the kinds that this one's own behaviour can make.
    pub fn spawns(&self, actors: &[Self]) -> Result<Vec<usize>, Diagnostic> {
        let Gait::Own(Routine {
            spawns: (names, place),
            ..
        }) = &self.motion.gait
        else {
            return Ok(Vec::new());
        };
        let can_be_made = |role: &Role| matches!(role, Role::Pickup { .. } | Role::Enemy(_));
        names
            .iter()
            .map(|name| find_actor(actors, name, place, "enemy or pickup", can_be_made))
            .collect()
    }
}

/// Returns the index of the actor that a key at `place` names, which must be `what`.
pub(in crate::project) fn find_actor(
    actors: &[ActorKind],
    name: &str,
    place: &Place,
    what: &str,
    suits: impl Fn(&Role) -> bool,
) -> Result<usize, Diagnostic> {
    let named = |kind: &ActorKind| suits(&kind.role) && fold(&kind.name) == fold(name);
    actors.iter().position(named).ok_or_else(|| {
        let known: Vec<&str> = actors
            .iter()
            .filter(|kind| suits(&kind.role))
            .map(|kind| &*kind.name)
            .collect();
        Diagnostic::error(
            place.clone(),
            format!("`{name}` is no {what} under [actors]"),
        )
        .help(suggest(name, &known))
    })
}
