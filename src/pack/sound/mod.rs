//! Packs the tunes and the effects.

mod registers;
mod tune;

use super::emit::{Constants, Program, Source};
use super::limits::Limits;
use crate::engine::abi::{BANK_BYTES, MOST_TUNES};
use crate::project::Project;
use crate::project::sound::{Channel, EFFECTS, Note, Score};

const EFFECT_CHANNELS: [Channel; 2] = [Channel::Pulse1, Channel::Noise];

/// Sets the `SOUND_*` constants.
pub(super) fn name_effects(constants: &mut Constants) {
    for (index, effect) in EFFECTS.iter().enumerate() {
        constants.set(
            format_args!("SOUND_{}", effect.name.to_uppercase()),
            index + 1,
        );
    }
}

pub(super) fn pack(project: &Project, program: &mut Program, limits: &mut Limits) {
    let sound = &project.sound;
    program.constants.set("HAS_MUSIC", !sound.tunes.is_empty());
    program.constants.set("MUSIC_TITLE", sound.title);
    program.constants.set("MUSIC_GAME_OVER", sound.game_over);
    program.constants.set("MUSIC_ENDING", sound.ending);
    name_effects(&mut program.constants);
    program.constants.set("SOUND_COUNT", EFFECTS.len());
    tunes(project, &mut program.data, limits);
    let size = effects(&sound.effects, &mut program.data);
    let help = "give the effects fewer notes";
    limits.refuse_past("bytes of effects", &project.place, size, BANK_BYTES, help);
}

fn tunes(project: &Project, text: &mut Source, limits: &mut Limits) {
    let tunes = &project.sound.tunes;
    let help = "let levels share tunes";
    limits.refuse_past("tunes", &project.place, tunes.len(), MOST_TUNES, help);
    text.line("SECTION \"Tunes\", ROMX\nTunes:");
    for number in 0..=tunes.len() {
        text.line(format_args!("\tdb BANK(Tune{number})\n\tdw Tune{number}"));
    }
    for (number, score) in [&Score::default()].into_iter().chain(tunes).enumerate() {
        text.line(format_args!("SECTION \"Tune {number}\", ROMX"));
        let size = tune::write(score, &format!("Tune{number}"), text);
        if number > 0 {
            let help = "shorten it, and let `$` repeat it";
            limits.count("bytes in a tune", &score.place, size, BANK_BYTES, help);
        }
    }
}

/// Writes what `sound/effects.asm` describes, and gives its size in bytes.
fn effects(scores: &[Score], text: &mut Source) -> usize {
    text.line("SECTION \"Effects\", ROMX, ALIGN[8]\nEffects:\n\tds 8, 0");
    let mut bytes = Vec::new();
    for (effect, score) in EFFECTS.iter().zip(scores) {
        let lesser = EFFECTS
            .iter()
            .filter(|other| other.rank < effect.rank)
            .count();
        for channel in EFFECT_CHANNELS {
            let notes = &score.tracks[channel as usize];
            let guard = if notes.is_empty() { 0 } else { lesser + 1 };
            text.line(format_args!(
                "\tdb {guard}\n\tdw .steps + {}\n\tdb 0",
                bytes.len()
            ));
            bytes.extend(steps(channel, notes));
        }
    }
    text.line(".steps");
    for line in bytes.chunks(64) {
        text.bytes(line.iter().copied());
    }
    8 * (EFFECTS.len() + 1) + bytes.len()
}

fn steps(channel: Channel, notes: &[Note]) -> Vec<u8> {
    let mut writes = registers::writes(channel, notes);
    if !notes.is_empty() {
        writes.entry(0).or_insert(registers::silence(channel));
    }
    let mut bytes = Vec::new();
    let mut writes = writes.into_iter().peekable();
    while let Some((frame, mut note)) = writes.next() {
        let Some(&(next, _)) = writes.peek() else {
            bytes.extend(note.into_iter().chain([0]));
            break;
        };
        for frames in tune::waits(next - frame) {
            bytes.extend(note.iter().chain([&frames]));
            registers::hold(&mut note);
        }
    }
    bytes
}
