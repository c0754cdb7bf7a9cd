//! Warns of what is doubtful in the hero and the kinds of actor taken together.

use crate::project::check::art::warn_if_opaque;
use crate::project::{ActorKind, Context, Diagnostic, Figure, Hero, Role, Stock};

/// Warns of a pickup that gives something which the hero does not count.
pub(in crate::project) fn warn_of_needless_pickups(
    cx: &Context,
    actors: &[ActorKind],
    hero: &Hero,
) {
    let life = actors.iter().find(|kind| kind.gives(Stock::Life));
    if let (Some(kind), None) = (life, hero.lives) {
        let message = format!("`{}` gives a life, and the hero's are unlimited", kind.name);
        cx.report(
            Diagnostic::warning(kind.place.clone(), message).help("set `lives` under [hero]"),
        );
    }
    let (cause, help) = match &hero.special {
        None => (
            "the hero has nothing to throw",
            "add [hero.special], with `ammo`",
        ),
        Some(special) if special.ammo.is_none() => {
            ("the hero's is unlimited", "set `ammo` under [hero.special]")
        }
        Some(_) => return,
    };
    if let Some(kind) = actors.iter().find(|kind| kind.gives(Stock::Ammo)) {
        let message = format!("`{}` gives ammunition, and {cause}", kind.name);
        cx.report(Diagnostic::warning(kind.place.clone(), message).help(help));
    }
}

/// Warns of each sprite that has no transparent pixel, but for a platform's, which is often a block.
pub(in crate::project) fn warn_of_opaque_sprites(
    cx: &Context,
    actors: &[ActorKind],
    hero: &Hero,
    defeat: Option<&Figure>,
) {
    let shots = actors
        .iter()
        .filter_map(|kind| Some(&kind.enemy()?.shot.as_ref()?.0))
        .chain(hero.special.as_ref().map(|special| &special.shot));
    let others = actors
        .iter()
        .filter(|kind| !matches!(kind.role, Role::Platform { .. }));
    [&hero.figure]
        .into_iter()
        .chain(hero.weapon.as_ref().map(|weapon| &weapon.figure))
        .chain(others.map(|kind| &kind.figure))
        .chain(shots.filter_map(|shot| shot.figure.as_ref()))
        .chain(defeat)
        .chain(
            actors
                .iter()
                .filter_map(|kind| kind.enemy()?.defeat.as_ref()),
        )
        .for_each(|figure| warn_if_opaque(cx, &figure.sprite));
}
