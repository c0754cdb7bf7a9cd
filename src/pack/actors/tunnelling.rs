//! Refuses speeds at which two things could pass through each other between two frames.
//!
//! Two boxes overlap at as many distances as their sizes together, less one. If they close by no
//! more than that in a frame, they cannot step over all of those.

use super::cast::{Kind, Part};
use crate::engine::abi::KNOCK_STEP;
use crate::pack::hero::HeroSide;
use crate::pack::limits::Limits;
use crate::pack::physics::{fixed, longest_step};
use crate::project::{Diagnostic, Gait, Place, Shape, View};

/// One side of a meeting, along one axis.
#[derive(Clone, Copy)]
struct Mover {
    size: i32,
    step: i32,
}

pub(super) fn check(kind: &Kind, hero_side: &HeroSide, view: View, limits: &mut Limits) {
    let hero = hero_side.keys;
    let step = |speed: f64| longest_step(fixed(speed));
    let [width, height] = thinnest(kind);
    // Seen from above, whatever meets across also meets up and down.
    let side = |w: i32, h: i32| if view == View::Side { w } else { w.min(h) };
    let (rise, fall) = match (&kind.part, &kind.motion.gait) {
        (_, Gait::Own(routine)) => (routine.fall_speed, routine.fall_speed),
        (_, Gait::Script(_) | Gait::Thrown) => {
            let own = step(kind.motion.speed);
            (
                kind.arc.fastest_rise().max(own),
                kind.arc.fastest_fall().max(own),
            )
        }
        (
            &Part::Platform {
                travel: [_, y],
                path,
            },
            _,
        ) if y != 0 || !path.is_empty() => (step(kind.motion.speed), 0),
        _ => (kind.arc.fastest_rise(), kind.arc.fastest_fall()),
    };
    let knocked = match kind.part {
        Part::Effect | Part::Npc => return,
        Part::Enemy { keys, .. } if keys.health > 1 && keys.stuns && keys.knockback > 0 => {
            KNOCK_STEP.into()
        }
        _ => 0,
    };
    let across = Mover {
        size: side(width, height),
        step: step(kind.motion.speed).max(knocked),
    };
    let mut meet = |what: &str, place: &Place, other: Mover, own: Mover| {
        let (closing, reach) = (other.step + own.step, other.size + own.size - 1);
        if closing > reach {
            let whose = if matches!(kind.part, Part::Shot { .. }) {
                "the shot of "
            } else {
                ""
            };
            let message = format!(
                "{what} and {whose}`{}` can close by {closing} pixels a frame, {} more than their sizes allow, and so pass through each other",
                kind.name,
                closing - reach
            );
            let help = match kind.shape {
                Shape::Box => "lower a speed, or make a hit box larger",
                Shape::Boxes(_) => "lower a speed, or make the thinnest of its `boxes` larger",
                Shape::Mask => "lower a speed, or remove its `mask`, which may be one pixel thin",
            };
            limits.report(Diagnostic::error(place.clone(), message).help(help));
        }
    };

    let (body, running) = (
        hero.crouched(hero.figure.hitbox),
        longest_step(hero_side.fastest.across),
    );
    meet(
        "the hero",
        kind.place,
        Mover {
            size: side(body.w, body.h),
            step: running,
        },
        across,
    );
    if view == View::Side {
        let falling = Mover {
            size: body.h,
            step: step(hero.fall_speed),
        };
        meet(
            "the falling hero",
            kind.place,
            falling,
            Mover {
                size: height,
                step: rise,
            },
        );
        let rising = Mover {
            size: body.h,
            step: longest_step(hero_side.fastest.rise),
        };
        meet(
            "the jumping hero",
            kind.place,
            rising,
            Mover {
                size: height,
                step: fall,
            },
        );
    }
    if !matches!(kind.part, Part::Enemy { .. }) {
        return;
    }
    if let Some(weapon) = &hero.weapon {
        let thrust = weapon
            .thrust
            .as_ref()
            .filter(|_| view == View::Side && hero.moves.has_thrust());
        for figure in [&weapon.figure].into_iter().chain(thrust) {
            let swing = Mover {
                size: figure.hitbox.w,
                step: running,
            };
            meet("the weapon", &weapon.place, swing, across);
        }
    }
    if let Some((special, cut)) = hero.special.as_ref().zip(hero_side.shot.as_ref()) {
        let shot = Mover {
            size: side(cut.figure.hitbox.w, cut.figure.hitbox.h),
            step: step(special.shot.speed),
        };
        meet(
            "the special weapon's shot",
            &special.shot.place,
            shot,
            across,
        );
    }
}

/// The least width and height that a kind can be counted on to have.
fn thinnest(kind: &Kind) -> [i32; 2] {
    match kind.shape {
        Shape::Box => kind.cut.size().map(i32::from),
        Shape::Boxes(boxes) => boxes
            .iter()
            .fold([i32::MAX; 2], |[w, h], part| [w.min(part.w), h.min(part.h)]),
        Shape::Mask => [1, 1],
    }
}
