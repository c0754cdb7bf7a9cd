//! Packs the names by which a battery save knows its game, its level and its door.

use std::collections::{HashMap, HashSet};

use super::emit::{Program, Source};
use super::limits::Limits;
use crate::engine::abi::{Bit, Entrance, HeroPlace, NO_LEVEL};
use crate::project::{Action, Arrival, Diagnostic, Place, Project, Rect};

/// A bit of the engine's RAM that a save holds as a boolean.
pub(super) struct SavedBit {
    pub name: String,
    pub place: Place,
    pub bit: Bit,
}

/// The name by which a save knows an object within its level. Tiled never gives its ID to another.
pub(super) fn saved_name(class: &str, object: &Place, Rect { x, y, .. }: Rect) -> String {
    match object.object_id() {
        Some(id) => format!("{class} {id}"),
        None => format!("{class} {x},{y}"),
    }
}

/// A save names its game, its level and its door by these hashes, so that it outlasts a rebuild.
/// Scripts lead to `arrivals`.
pub(super) fn pack(
    project: &Project,
    arrivals: &[Arrival],
    program: &mut Program,
    limits: &mut Limits,
) {
    let mut known = HashMap::new();
    for level in &project.levels {
        if let Some(other) = known.insert(hash(&level.name), &level.name) {
            let message = format!("a save could not tell this level's name from `{other}`");
            limits
                .report(Diagnostic::error(level.place.clone(), message).help("rename one of them"));
        }
    }
    program.file("entrances.inc", entrances(project, arrivals));
    program.file("id.bin", hash(&project.id));
    program.file(
        "levels.bin",
        Vec::from_iter(project.levels.iter().flat_map(|level| hash(&level.name))),
    );
}

/// Lists the doors that exits and scripts lead to. A game that saves in the middle of its levels can
/// start at any door or checkpoint.
fn entrances(project: &Project, arrivals: &[Arrival]) -> Source {
    let at_door = |to: &Arrival| {
        let door = project.door_at(to)?;
        // A door with no name goes by its place.
        let name = match door.name.trim() {
            "" => format!("{},{}", door.x, door.y),
            name => name.into(),
        };
        Some((*to, name))
    };
    let saves_rooms = project.saves_rooms();
    let triggers = project.levels.iter().flat_map(|level| &level.triggers);
    let of_triggers = triggers.filter_map(|trigger| match &trigger.action {
        Action::Exit(to) => at_door(to.as_ref()?),
        Action::Door { to, .. } if saves_rooms => at_door(to),
        Action::Checkpoint { at, .. } if saves_rooms => {
            Some((*at, saved_name("checkpoint", &trigger.place, trigger.area)))
        }
        _ => None,
    });
    let (mut list, mut listed) = (Source::default(), HashSet::new());
    for (to, name) in of_triggers.chain(arrivals.iter().filter_map(at_door)) {
        if listed.insert((to.level, to.at, to.facing as u8)) {
            list.record(&Entrance {
                level: to.level as u8,
                name: hash(&name),
                place: HeroPlace::new([to.at.x, to.at.y], to.facing as u8),
            });
        }
    }
    list.bytes([NO_LEVEL]);
    list
}

/// The hash of a name in lower case and composed form.
pub(crate) fn hash(name: &str) -> [u8; 4] {
    fnv(&crate::project::fold(name)).to_le_bytes()
}

/// The 32-bit FNV-1a hash. It is part of the save format.
pub(super) fn fnv(text: &str) -> u32 {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811C_9DC5, step)
}
