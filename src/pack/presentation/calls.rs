//! The calls by which a script shows and plays things.

use crate::script::Parameter::{Name, Number, Text};
use crate::script::{Call, Effect, Parameter, Type};

const fn call(
    name: &'static str,
    parameters: &'static [(&'static str, Parameter)],
    required: usize,
    help: &'static str,
) -> Call {
    Call {
        name,
        parameters,
        required,
        result: None,
        effect: Effect::Acts,
        help,
    }
}

const fn giving_a_number(call: Call) -> Call {
    Call {
        result: Some(Type::Number),
        ..call
    }
}

const QUESTION: &[(&str, Parameter)] = &[
    ("portrait", Name),
    ("text", Text),
    ("choice1", Text),
    ("choice2", Text),
    ("choice3", Text),
    ("choice4", Text),
];

pub(in crate::pack) const CALLS: &[Call] = &[
    call(
        "say",
        &[("text", Text), ("portrait", Name)],
        1,
        "Types a text into the box, beside one of [portraits] if it is named. The world stands still until it has been read.",
    ),
    giving_a_number(call(
        "ask",
        QUESTION.split_at(1).1,
        3,
        "Types a question, and gives the number of the choice that the player takes, from 1.",
    )),
    giving_a_number(call(
        "ask_as",
        QUESTION,
        4,
        "Does as `ask`, beside one of [portraits].",
    )),
    call(
        "dialogue_position",
        &[("position", Name)],
        1,
        "Makes the box open at the \"top\", at the \"bottom\", or away from the hero with \"auto\", until a level is loaded.",
    ),
    call(
        "sound",
        &[("name", Name)],
        1,
        "Plays one of the engine's effects, or one of [sounds.effects].",
    ),
    call(
        "music",
        &[("name", Name)],
        1,
        "Plays one of [music.tunes], until a level is loaded.",
    ),
    call("stop_music", &[], 0, "Silences the music."),
    call("level_music", &[], 0, "Goes back to the level's own tune."),
    call(
        "fade_out",
        &[],
        0,
        "Fades the screen out. It stays blank while play goes on, until `fade_in` or a door or a new level.",
    ),
    call("fade_in", &[], 0, "Fades the screen in while play goes on."),
    call(
        "shake",
        &[("frames", Number), ("pixels", Number)],
        1,
        "Shakes the screen by 1 to 8 pixels, or else by 2, while the script goes on.",
    ),
    call(
        "picture",
        &[("name", Name), ("text", Text)],
        1,
        "Shows one of [pictures] until A or Start is pressed, or until the text over it has been read.",
    ),
];
