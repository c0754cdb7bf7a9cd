//! Reads the properties of a level's spawners.

use super::table::Table;
use crate::project::model::find_actor;
use crate::project::{ActorKind, Context, Diagnostic, Level, Object, ObjectClass, Role, Spawner};

const USUAL_COUNT: u8 = 8;
const LARGEST_WAVE: u8 = 112;

pub(super) fn read(cx: &Context, level: &Level, actors: &[ActorKind]) -> Vec<Spawner> {
    let objects = level.objects.iter().enumerate();
    let read = |(index, object): (usize, &Object)| {
        let (_, given) = object.properties.partition(|it| it.value.is_blank());
        given.read(cx, |table| spawner(index, object, table, actors))
    };
    objects
        .filter(|(_, it)| it.class == ObjectClass::Spawner)
        .filter_map(read)
        .collect()
}

fn spawner(
    index: usize,
    object: &Object,
    table: &mut Table,
    actors: &[ActorKind],
) -> Option<Spawner> {
    let count = table.integer("count", 1..=255);
    let wave = table.integer("wave", 1..=LARGEST_WAVE);
    let count = count.or(wave).unwrap_or(USUAL_COUNT);
    let interval = table.integer("interval", 1..=255).unwrap_or(30);
    let pause = table.integer("pause", 0..=255).unwrap_or(60);
    if !table.has("actor") {
        let error = Diagnostic::error(object.place.clone(), "the spawner has no `actor`");
        (table.cx).report(error.help("give it a property `actor`, with the name of an enemy"));
    }
    let name = table.string("actor")?;
    let is_enemy = |role: &Role| matches!(role, Role::Enemy(_));
    let actor = find_actor(
        actors,
        name.trim(),
        &table.place_of("actor"),
        "enemy",
        is_enemy,
    );
    Some(Spawner {
        object: index,
        actor: table.cx.ok(actor)?,
        count,
        wave: wave.unwrap_or(LARGEST_WAVE).min(count),
        interval,
        pause,
    })
}
