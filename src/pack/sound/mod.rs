//! Packs the tunes and the effects.

mod registers;
mod runs;
mod tune;

use self::tune::Compiled;
use super::emit::{Constants, Program, Source};
use super::limits::Limits;
use crate::engine::abi::{BANK_BYTES, MOST_TUNES};
use crate::project::Project;
use crate::project::sound::{Channel, EFFECTS, Note, Score, Step, TRIGGER, Tune, Writes};

const EFFECT_CHANNELS: [Channel; 2] = [Channel::Pulse1, Channel::Noise];
/// The rank of the maker's own effects, and how many there can be. All are numbered in a byte.
const OWN_RANK: u8 = 2;
const OWN_EFFECTS: usize = 200;
const TUNE_BYTES: usize = 16 * BANK_BYTES;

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
    let own = sound.own_effects.iter().map(|own| (OWN_RANK, &own.value));
    let ranks = EFFECTS.iter().map(|effect| effect.rank);
    let scores: Vec<(u8, &Score)> = ranks.zip(&sound.effects).chain(own).collect();
    if let Some(last) = sound.own_effects.last() {
        let (what, count) = ("effects of the game's own", sound.own_effects.len());
        limits.refuse_past(what, &last.place, count, OWN_EFFECTS, "use fewer");
    }
    program.constants.set("SOUND_COUNT", scores.len());
    tunes(project, &mut program.data, limits);
    let size = effects(&scores, &mut program.data);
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
    let silence = Tune::Notes(Score::default());
    for (number, source) in [&silence].into_iter().chain(tunes).enumerate() {
        let tune = match source {
            Tune::Notes(score) => Compiled::new(&registers::stream(score)),
            Tune::Registers(stream) => Compiled::new(stream),
        };
        let (what, place) = ("bytes of different notes in a tune", source.place());
        let help = "use fewer slides, or fewer instruments and volumes with them";
        if !limits.refuse_past(what, place, tune.note_bytes(), tune::NOTE_BYTES, help) {
            continue;
        }
        let (parts, help) = (tune.parts(), "shorten it, and let it loop");
        let size = parts.iter().map(|part| part.bytes).sum();
        if number == 0 || limits.count("bytes in a tune", place, size, TUNE_BYTES, help) {
            tune.write(number, &parts, text);
        }
    }
}

/// Writes what `sound/effects.asm` describes, from each effect's rank and score, and gives its size
/// in bytes.
fn effects(scores: &[(u8, &Score)], text: &mut Source) -> usize {
    let table_bytes = 8 * (scores.len() + 1);
    // An entry of a table that is longer than a page is found by shifting its whole address.
    let alignment = if table_bytes > 256 { 11 } else { 8 };
    text.line(format_args!(
        "SECTION \"Effects\", ROMX, ALIGN[{alignment}]\nEffects:\n\tds 8, 0"
    ));
    let mut bytes = Vec::new();
    for &(rank, score) in scores {
        let lesser = EFFECTS.iter().filter(|other| other.rank < rank).count();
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
    table_bytes + bytes.len()
}

fn steps(channel: Channel, notes: &[Note]) -> Vec<u8> {
    let mut steps = registers::steps(channel, notes);
    if !notes.is_empty() {
        steps.entry(0).or_insert(registers::silence(channel));
    }
    let write = |step: Step, frames: u8| {
        let [sweep, duty, envelope, low, high] = step.registers;
        let envelope = if step.writes.contains(Writes::ENVELOPE) {
            envelope
        } else {
            0
        };
        match channel {
            Channel::Noise => vec![envelope, low, high, frames],
            _ => vec![envelope, sweep, duty, low, high, frames],
        }
    };
    let mut bytes = Vec::new();
    let mut steps = steps.into_iter().peekable();
    while let Some((frame, mut step)) = steps.next() {
        let Some(&(next, _)) = steps.peek() else {
            bytes.extend(write(step, 0));
            break;
        };
        for frames in tune::waits(next - frame) {
            bytes.extend(write(step, frames));
            step.writes -= Writes::ENVELOPE;
            step.registers[4] &= !TRIGGER;
        }
    }
    bytes
}
