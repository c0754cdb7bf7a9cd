//! Warns of places where the hero would restart over nothing.

use crate::project::{ActorKind, Context, Diagnostic, Hero, Level, Object, ObjectClass, Role};

/// A falling hero may still land on a platform or a spring that is this many pixels to the side.
const CATCH_DISTANCE: i32 = 32;

/// Warns of each place that the hero can restart from, only to fall out of the map again.
pub(super) fn warn_of_pits(cx: &Context, level: &Level, hero: &Hero, actors: &[ActorKind]) {
    let may_catch = |start: &Object, other: &Object| {
        let ObjectClass::Actor(index) = other.class else {
            return false;
        };
        let reach = match actors[index].role {
            Role::Platform {
                travel: [across, _],
            } => across.abs(),
            Role::Spring { .. } => 0,
            _ => return false,
        };
        (other.x - start.x).abs() < reach + CATCH_DISTANCE
    };
    let is_start =
        |object: &&Object| matches!(object.class, ObjectClass::Checkpoint | ObjectClass::Door);
    for start in level.objects.iter().filter(is_start).chain([&level.hero]) {
        if !level.has_ground_under(hero.figure.placed(start))
            && !level.objects.iter().any(|other| may_catch(start, other))
        {
            let message = "there is no ground under this place, so a hero who starts here falls out of the map";
            cx.report(
                Diagnostic::warning(start.place.clone(), message)
                    .help("move it, or give the tiles under it the class `solid`"),
            );
        }
    }
}
