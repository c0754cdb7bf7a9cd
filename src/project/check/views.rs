//! Warns of the keys and the objects that mean nothing in the view that they are used in.

use std::collections::BTreeSet;

use crate::project::properties::Value;
use crate::project::{
    ActorKind, Context, Diagnostic, Gait, Hero, Level, Object, ObjectClass, Properties, Role, View,
};

/// Each key is written as its path from the table that is checked.
struct Keys {
    of_game: &'static [&'static str],
    of_actors: &'static [&'static str],
}

const ONLY_FROM_THE_SIDE: Keys = Keys {
    of_game: &[
        "hero.acceleration",
        "hero.friction",
        "hero.air_control",
        "hero.gravity",
        "hero.fall_speed",
        "hero.jump_height",
        "hero.min_jump_height",
        "hero.coyote_time",
        "hero.jump_buffer",
        "hero.climb_speed",
        "hero.stomp",
        "hero.bounce_height",
        "hero.double_jump",
        "hero.wall_jump",
        "hero.crouch",
        "hero.glide",
        "hero.swim",
        "hero.ladder",
        "hero.swing_up",
        "hero.swing_down",
        "hero.dash.air",
        "hero.special.button",
        "hero.animations.jump",
        "hero.animations.fall",
        "hero.animations.climb",
        "terrain",
    ],
    of_actors: &[
        "gravity",
        "fall_speed",
        "jump_height",
        "turn_at_ledges",
        "stompable",
        "animations.jump",
        "shot.offset_y",
    ],
};

const ONLY_FROM_ABOVE: Keys = Keys {
    of_game: &[
        "hero.nudge",
        "hero.animations.idle_up",
        "hero.animations.idle_down",
        "hero.animations.walk_up",
        "hero.animations.walk_down",
    ],
    of_actors: &[
        "keep_distance",
        "animations.idle_up",
        "animations.idle_down",
        "animations.walk_up",
        "animations.walk_down",
    ],
};

fn describe(view: View) -> &'static str {
    match view {
        View::Side => "seen from the side",
        View::TopDown => "seen from above",
    }
}

/// Gives the keys that do nothing where all is seen one way.
fn idle_in(view: View) -> Keys {
    match view {
        View::Side => ONLY_FROM_ABOVE,
        View::TopDown => ONLY_FROM_THE_SIDE,
    }
}

fn only_view<'a>(levels: impl Iterator<Item = &'a Level>) -> Option<View> {
    let mut views = BTreeSet::from_iter(levels.map(|level| level.view));
    views.pop_first().filter(|_| views.is_empty())
}

/// `game` is all of game.toml.
pub(super) fn warn_of_keys(
    cx: &Context,
    game: &Properties,
    levels: &[Level],
    actors: &[ActorKind],
    hero: &Hero,
) {
    if let Some(view) = only_view(levels.iter()) {
        for path in idle_in(view).of_game {
            warn_if_given(
                cx,
                game,
                path,
                &format!("in a game that is {}", describe(view)),
            );
        }
    }
    let mut warned = BTreeSet::new();
    for kind in actors {
        let has_it = |level: &&Level| {
            let sent = level.spawners.iter().map(|it| it.actor);
            (level.actors().map(|(_, it)| it).chain(sent)).any(|it| actors[it].name == kind.name)
        };
        let view = only_view(levels.iter().filter(has_it)).or_else(|| only_view(levels.iter()));
        for (view, path) in view
            .iter()
            .flat_map(|&it| idle_keys(kind, it).map(move |path| (it, path)))
        {
            let whose = match idle_in(view).of_actors.contains(&path) {
                true => format!("for `{}`, which is {}", kind.name, describe(view)),
                false => format!(
                    "for the way that `{}` moves when {}",
                    kind.name,
                    describe(view)
                ),
            };
            if !warned.contains(&(&kind.name, path)) && warn_if_given(cx, &kind.keys, path, &whose)
            {
                warned.insert((&kind.name, path));
            }
        }
    }
    if levels.iter().any(|level| level.view == View::TopDown) {
        warn_of_oblong_shot(cx, hero);
    }
}

/// Lists the keys that do nothing for a kind of actor in one view.
fn idle_keys(kind: &ActorKind, view: View) -> impl Iterator<Item = &'static str> {
    let above = kind.motion.seen_from_above().gait;
    let (is_free, by_gait): (bool, &[&str]) = match (view, &kind.motion.gait, &above) {
        // These two choose their own animations, and an own behaviour's `fall_speed` is for up and down.
        (View::Side, Gait::Script(_), _) | (View::TopDown, Gait::Own(_), _) => (true, &[]),
        (View::Side, Gait::Fall(falling), _) if falling.pause.is_none() => {
            (false, &["range", "pause"])
        }
        (View::TopDown, _, Gait::Roam(_)) => (false, &["range", "wave", "wave_time"]),
        _ => (false, &[]),
    };
    let moves_in_a_crowd = match view {
        View::Side => kind.motion.follows,
        View::TopDown => matches!(above, Gait::Roam(_)),
    };
    let is_used =
        move |key: &&str| is_free && (key.starts_with("animations.") || *key == "fall_speed");
    let usual = idle_in(view).of_actors.iter().chain(by_gait).copied();
    usual
        .filter(move |key| !is_used(key))
        .chain((!moves_in_a_crowd).then_some("keep_apart"))
}

/// Returns whether the maker has written the key.
fn warn_if_given(cx: &Context, table: &Properties, path: &str, reason: &str) -> bool {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    match table
        .get(key)
        .filter(|it| !it.is_default())
        .map(|it| (it, &it.value))
    {
        Some((_, Value::Table(inner))) if !rest.is_empty() => {
            warn_if_given(cx, inner, rest, reason)
        }
        Some((entry, _)) if rest.is_empty() => {
            let warning = Diagnostic::warning(
                entry.place.clone(),
                format!("`{key}` does nothing {reason}"),
            );
            cx.report(warning.help(if key == "keep_apart" {
                "add `follow = true`, or remove it"
            } else {
                "remove it; docs/top-down.md says what counts in each view"
            }));
            true
        }
        _ => false,
    }
}

fn warn_of_oblong_shot(cx: &Context, hero: &Hero) {
    let shot = hero.special.as_ref().map(|special| &special.shot);
    if let Some((shot, hitbox)) = shot.and_then(|it| Some((it, it.figure.as_ref()?.hitbox)))
        && (hitbox.w - hitbox.h).abs() > 1
    {
        let message = format!(
            "the shot's hit box is {}x{}, and does not turn with its picture when it flies up or down",
            hitbox.w, hitbox.h
        );
        cx.report(
            Diagnostic::warning(shot.place.clone(), message).help("give it a square `hitbox`"),
        );
    }
}

/// Leaves out the objects that a level's view has no use for, and turns sideways those that cannot
/// face up or down.
pub(super) fn fit_objects(cx: &Context, level: &mut Level, actors: &[ActorKind]) {
    let view = level.view;
    let kind_of = |object: &Object| match object.class {
        ObjectClass::Actor(index) => Some(&actors[index]),
        _ => None,
    };
    level.objects.retain(|object| {
        let carries =
            |kind: &&ActorKind| matches!(kind.role, Role::Platform { .. } | Role::Spring { .. });
        let useless = kind_of(object).filter(|kind| view == View::TopDown && carries(kind));
        if let Some(kind) = useless {
            let message = format!(
                "`{}` is left out, since nothing rides or jumps when it is seen from above",
                kind.name
            );
            cx.report(Diagnostic::warning(object.place.clone(), message).help("delete the object"));
        }
        useless.is_none()
    });
    for object in level.objects.iter_mut().chain([&mut level.hero]) {
        let can_turn = kind_of(object).is_none_or(|kind| {
            kind.motion.gait_from_above.is_some() || matches!(kind.motion.gait, Gait::Script(_))
        });
        let cause = match view {
            _ if object.upright.is_none() => continue,
            View::Side => "the level is seen from the side",
            View::TopDown if !can_turn => "a pickup or an own behaviour has no such direction",
            View::TopDown => continue,
        };
        let message = format!("the object cannot face up or down: {cause}");
        cx.report(
            Diagnostic::warning(object.place.clone(), message)
                .help("make its `facing` `left` or `right`"),
        );
        object.upright = None;
    }
}
