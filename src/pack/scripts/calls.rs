//! The calls and fields by which a script reads and changes the game. `presentation` has those that
//! show and play things, and `prelude.lua` those that are written in Lua.

use crate::script::Parameter::{Boolean, Name, Number, Speed};
use crate::script::{Call, Effect, Field, Parameter, Type};

type Parameters = &'static [(&'static str, Parameter)];

const fn acts(name: &'static str, parameters: Parameters, required: usize) -> Call {
    Call {
        name,
        parameters,
        required,
        result: None,
        effect: Effect::Acts,
        help: "",
    }
}

/// A call of the prelude's that only reads.
const fn reads(name: &'static str, result: Type) -> Call {
    Call {
        result: Some(result),
        effect: Effect::None,
        ..acts(name, &[], 0)
    }
}

const fn gives(result: Type, call: Call) -> Call {
    Call {
        result: Some(result),
        ..call
    }
}

const fn told(call: Call, help: &'static str) -> Call {
    Call { help, ..call }
}

const PIXEL: Parameters = &[("x", Number), ("y", Number)];

pub(super) const CALLS: &[Call] = &[
    told(
        Call {
            effect: Effect::Waits,
            ..acts("wait", &[("frames", Number)], 0)
        },
        "Lets the game go on for so many frames, and for at least one.",
    ),
    told(
        acts("save", &[], 0),
        "Saves the variables and the level, so that the title offers Continue.",
    ),
    told(
        acts("go", &[("level", Name), ("door", Name)], 1),
        "Ends all scripts, and takes the hero to a door of a level, or else to its start.",
    ),
    told(
        acts("ending", &[], 0),
        "Ends all scripts, and shows the ending.",
    ),
    told(
        gives(
            Type::Number,
            acts("random", &[("m", Number), ("n", Number)], 1),
        ),
        "Gives a number from 1 to m, or from m to n.",
    ),
    told(
        gives(
            Type::Boolean,
            acts("spawn", &[("actor", Name), ("x", Number), ("y", Number)], 1),
        ),
        "Makes an actor with its feet at a pixel of the map, or else at those of `self`. Gives false if that is far off the screen.",
    ),
    told(
        gives(Type::Boolean, acts("act_as", &[("object", Name)], 1)),
        "Makes the object of that name `self` for the rest of the script. Gives false if it is not near the screen.",
    ),
    told(
        gives(
            Type::Boolean,
            acts("move", &[("dx", Speed), ("dy", Speed)], 1),
        ),
        "Moves `self` by so many pixels, and turns it that way. Gives false if a tile is in the way.",
    ),
    told(
        gives(Type::Boolean, acts("jump", &[], 0)),
        "Has `self` jump by its `jump_height`. Gives false if it is not on the ground.",
    ),
    told(
        acts(
            "fire",
            &[("dx", Speed), ("dy", Speed), ("gravity", Speed)],
            0,
        ),
        "Fires the shot of `self` the way that it faces, or with these speeds.",
    ),
    told(
        acts("animate", &[("name", Name)], 1),
        "Has `self` show one of its `animations`. With \"idle\" it goes back to its usual looks.",
    ),
    told(
        acts("remove", &[], 0),
        "Takes `self` out of the level, until that is loaded again.",
    ),
    told(
        acts("health_bar", &[("is_shown", Boolean)], 0),
        "Shows the health of `self` under the HUD, for as long as it is near the screen, or with false hides it.",
    ),
    told(
        acts("lock_controls", &[], 0),
        "Takes the controls from the player, until `unlock_controls` or the script's end.",
    ),
    told(acts("unlock_controls", &[], 0), "Gives the controls back."),
    told(
        acts("lock_camera", &[], 0),
        "Keeps the camera where it is, and the hero on the screen, until `unlock_camera`.",
    ),
    acts("_animate_walk", &[], 0),
    acts("_animate_walk_up", &[], 0),
    acts("_animate_walk_down", &[], 0),
    acts("_animate_idle", &[], 0),
    acts("_hold", &[("buttons", Number)], 1),
    acts("_stop_hero", &[], 0),
    acts("_pan_to", PIXEL, 2),
    acts("_unlock_camera", &[], 0),
    acts("_throw", PIXEL, 2),
    reads("_controls_are_locked", Type::Boolean),
    reads("_camera_is_moving", Type::Boolean),
    reads("_centre_dx", Type::Number),
    reads("_centre_dy", Type::Number),
    reads("_shot_speed", Type::Number),
];

/// The assembly of a call that is the same wherever it stands.
pub(super) fn fixed_assembly(name: &str) -> Option<&'static str> {
    Some(match name {
        "jump" => "call JumpSelf",
        "remove" => "call RemoveSelf",
        "lock_controls" => "ld e, 0\ncall HoldButtons",
        "unlock_controls" => "xor a\nld [wControlsAreLocked], a",
        "lock_camera" => "call LockCamera",
        "_animate_idle" => "ld e, 0\ncall AnimateSelf",
        "_hold" => "call HoldButtons",
        "_stop_hero" => "call StopHero",
        "_pan_to" => "call PanTo",
        "_unlock_camera" => "call UnlockCamera",
        "_throw" => "ld b, 0\ncall ThrowShot",
        "_controls_are_locked" => "ld a, [wControlsAreLocked]\nrra",
        "_camera_is_moving" => "ld a, [wCameraIsMoving]\nadd $FF",
        "_centre_dx" => "call DistanceAcross",
        "_centre_dy" => "call DistanceDown",
        "_shot_speed" => "call ShotSpeed",
        _ => return None,
    })
}

const fn field(
    (owner, name): (&'static str, &'static str),
    kind: Type,
    read: &'static str,
    help: &'static str,
) -> Field {
    Field {
        owner,
        name,
        kind,
        read,
        write: None,
        help,
    }
}

const fn set_by(write: &'static str, field: Field) -> Field {
    Field {
        write: Some(write),
        ..field
    }
}

/// One of the hero's counts, which stays between the two bytes of `$range`.
macro_rules! stock {
    ($name:literal, $label:literal, $range:literal, $help:literal) => {
        set_by(
            concat!(
                "ld bc, ",
                $range,
                "\ncall Clamp\nld a, e\nld [",
                $label,
                "], a"
            ),
            field(
                ("hero", $name),
                Type::Number,
                concat!("ld a, [", $label, "]\nld e, a\nld d, 0"),
                $help,
            ),
        )
    };
}

pub(super) const FIELDS: &[Field] = &[
    field(
        ("hero", "x"),
        Type::Number,
        "ldh a, [hHeroX]\nld e, a\nldh a, [hHeroX + 1]\nsub HIGH(MAP_ORIGIN)\nld d, a",
        "The left of the hero's hit box, in pixels of the map.",
    ),
    field(
        ("hero", "y"),
        Type::Number,
        "read_hero_y",
        "The top of the hero's hit box.",
    ),
    stock!(
        "health",
        "wHealth",
        "HERO_HEALTH",
        "From 0, which defeats the hero, to the hero's `health`."
    ),
    stock!("coins", "wCoins", "MOST_OF_ANYTHING", "From 0 to 99."),
    stock!("ammo", "wAmmo", "MOST_OF_ANYTHING", "From 0 to 99."),
    stock!("keys", "wKeys", "MOST_OF_ANYTHING", "From 0 to 99."),
    stock!(
        "lives",
        "wLives",
        "(START_LIVES > 0) * (1 << 8 | MOST_OF_ANYTHING)",
        "From 1 to 99, or always 0 if lives are unlimited."
    ),
    set_by(
        "write_hero_faces_left",
        field(
            ("hero", "faces_left"),
            Type::Boolean,
            "read_hero_faces_left",
            "Whether the hero faces left.",
        ),
    ),
    set_by(
        "write_hero_aim AIM_UP",
        field(
            ("hero", "faces_up"),
            Type::Boolean,
            "read_hero_aim AIM_UP",
            "Whether the hero is seen from above, and faces up.",
        ),
    ),
    set_by(
        "write_hero_aim AIM_DOWN",
        field(
            ("hero", "faces_down"),
            Type::Boolean,
            "read_hero_aim AIM_DOWN",
            "Whether the hero is seen from above, and faces down.",
        ),
    ),
    field(
        ("hero", "grounded"),
        Type::Boolean,
        "ldh a, [hHeroGrounded]\nadd $FF",
        "Whether the hero stands on something.",
    ),
    field(
        ("self", "x"),
        Type::Number,
        "call SelfX ; keeps bc",
        "The left of its hit box, in pixels of the map.",
    ),
    field(
        ("self", "y"),
        Type::Number,
        "call SelfY ; keeps bc",
        "The top of its hit box.",
    ),
    set_by(
        "call SetSelfHealth",
        field(
            ("self", "health"),
            Type::Number,
            "call SelfHealth",
            "From 0, which defeats it, to 99.",
        ),
    ),
    set_by(
        "call TurnSelf",
        field(
            ("self", "faces_left"),
            Type::Boolean,
            "call SelfFacesLeft",
            "Whether it faces left.",
        ),
    ),
    set_by(
        "ld d, WAY_UP\ncall SetSelfWay",
        field(
            ("self", "faces_up"),
            Type::Boolean,
            "ld d, WAY_UP\ncall HasSelfWay",
            "Whether it is seen from above, and faces up.",
        ),
    ),
    set_by(
        "ld d, WAY_DOWN\ncall SetSelfWay",
        field(
            ("self", "faces_down"),
            Type::Boolean,
            "ld d, WAY_DOWN\ncall HasSelfWay",
            "Whether it is seen from above, and faces down.",
        ),
    ),
    field(
        ("self", "grounded"),
        Type::Boolean,
        "call IsSelfGrounded",
        "Whether it stands on a tile.",
    ),
];
