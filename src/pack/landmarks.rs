//! Lists what a player can reach, so that a report can name it as the maker's files do.

use crate::engine::HitBox;
use crate::project::{Action, Level, Place, Project, Rect, Role, Trigger};

/// An exit, a door or a pickup of a map.
#[derive(Clone, Debug)]
pub(crate) struct Landmark {
    pub level: usize,
    pub place: Place,
    /// What a message calls it.
    pub what: String,
    pub area: HitBox,
    /// A pickup's `id` in traces.
    pub actor: Option<u8>,
}

pub(super) fn list(project: &Project) -> Vec<Landmark> {
    let levels = project.levels.iter().enumerate();
    levels
        .flat_map(|(index, level)| ways(index, level).chain(pickups(index, level, project)))
        .collect()
}

fn ways(index: usize, level: &Level) -> impl Iterator<Item = Landmark> {
    level.triggers.iter().filter_map(move |trigger| {
        let Trigger { place, area, .. } = trigger;
        let what = match trigger.action {
            Action::Exit(_) => "exit",
            Action::Door { locked: true, .. } => "locked door",
            Action::Door { .. } => "door",
            _ => return None,
        };
        Some(Landmark {
            level: index,
            place: place.clone(),
            what: what.into(),
            area: hit_box(*area),
            actor: None,
        })
    })
}

fn pickups(index: usize, level: &Level, project: &Project) -> impl Iterator<Item = Landmark> {
    let actors = (level.actors()).map(|(object, kind)| (object, &project.actors[kind]));
    (actors.zip(0..=u8::MAX))
        .filter(|((_, kind), _)| matches!(kind.role, Role::Pickup { .. }))
        .map(move |((object, kind), id)| Landmark {
            level: index,
            place: object.place.clone(),
            what: format!("`{}`", kind.name.escape_debug()),
            area: hit_box(kind.figure.placed(object)),
            actor: Some(id),
        })
}

fn hit_box(Rect { x, y, w, h }: Rect) -> HitBox {
    HitBox { x, y, w, h }
}
