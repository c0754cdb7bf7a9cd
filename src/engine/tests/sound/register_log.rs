//! Logs what a player writes to the sound registers, and works out what is heard of a log.

use std::fmt;

use super::*;
use crate::machine::Machine;

/// These are one frame's writes, each with the low byte of its address.
pub type Writes = Vec<(u8, u8)>;

/// Gives the write to a sound register that the machine's next instruction makes, if any.
pub fn next_write(machine: &Machine) -> Option<(u8, u8)> {
    let Registers { a, c, h, l, pc, .. } = machine.registers();
    let (register, value) = match [pc, pc + 1].map(|at| machine.peek(at)) {
        [0xE0, register] => (register, a),
        [0xE2, _] => (c, a),
        [0x22, _] if h == 0xFF => (l, a),
        [0x36, value] if h == 0xFF => (l, value),
        _ => return None,
    };
    (0x10..0x40)
        .contains(&register)
        .then_some((register, value))
}

/// Runs one frame of sound alone.
pub fn sound_frame(bench: &mut Bench) -> Writes {
    let (mut writes, registers) = (Vec::new(), bench.machine.registers());
    bench.call("RunSound", registers, |machine| {
        writes.extend(next_write(machine))
    });
    writes
}

/// Gives the writes of the level's tune from its start, in which it silences what played before.
pub fn tune_log(bench: &mut Bench, frames: usize) -> Vec<Writes> {
    bench.machine.poke(bench.address("wTune"), 0x7F);
    (0..frames).map(|_| sound_frame(bench)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    /// NRx0 to NRx4, without the bits that do nothing.
    pub registers: [u8; 5],
    pub is_struck: bool,
    /// The envelope and the sweep have come to this volume and this period by the frame's end.
    pub reached: (u8, u16),
}

impl Voice {
    pub fn period(self) -> u16 {
        u16::from_le_bytes([self.registers[3], self.registers[4] & 7])
    }
}

/// What sounds in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heard {
    /// A channel that is off has none.
    pub voices: [Option<Voice>; 4],
    pub wave: Option<[u8; 16]>,
    pub mix: [u8; 2],
}

impl fmt::Display for Heard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for voice in self.voices {
            match voice {
                None => write!(f, "{:20}|", "")?,
                Some(voice) => {
                    let [sweep, length, volume, _, high] = voice.registers;
                    let mark = |is_so, sign| if is_so { sign } else { ' ' };
                    let (struck, timed) = (mark(voice.is_struck, '*'), mark(high & 0x40 != 0, 'L'));
                    write!(
                        f,
                        " {struck} {sweep:02x} {length:02x} {volume:02x} {:4} {timed} |",
                        voice.period()
                    )?;
                }
            }
        }
        write!(
            f,
            " {:02x?} {:02x}",
            self.mix,
            self.wave.unwrap_or_default()[0]
        )
    }
}

/// Makes each frame's writes at one instant on an idle console, so that logs of players that take
/// different times can be compared. Gives what is heard in each frame, and its samples.
pub fn replay(log: &[Writes]) -> Vec<(Heard, Vec<i16>)> {
    const JR_TO_ITSELF: [u8; 2] = [0x18, 0xFE];
    let mut rom = vec![0; 0x8000];
    rom[0x100..0x102].copy_from_slice(&JR_TO_ITSELF);
    crate::engine::write_checksums(&mut rom);
    let (mut machine, mut values) = (Machine::new(rom).unwrap(), [0; 0x40]);
    for (register, value) in [(0xFF26, 0), (0xFF26, 0x80)] {
        machine.poke(register, value);
    }
    let frame = |writes: &Writes| {
        for &(register, value) in writes {
            machine.poke(0xFF00 + u16::from(register), value);
            values[usize::from(register)] = value;
        }
        let playing = machine.peek(0xFF26);
        machine.run_frame();
        let voices: [_; 4] = std::array::from_fn(|channel| {
            let first = 0x10 + 5 * channel;
            let masks = [
                [0x7F, 0xFF, 0xFF, 0xFF, 0x47],
                [0, 0xFF, 0xFF, 0xFF, 0x47],
                [0, 0xFF, 0x60, 0xFF, 0x47],
                [0, 0x3F, 0xFF, 0xFF, 0x40],
            ][channel];
            let is_trigger =
                |&(register, value): &(u8, u8)| usize::from(register) == first + 4 && value >= 0x80;
            (playing >> channel & 1 == 1).then(|| Voice {
                registers: std::array::from_fn(|at| values[first + at] & masks[at]),
                is_struck: writes.iter().any(is_trigger),
                reached: machine.volume_and_period(channel),
            })
        });
        let heard = Heard {
            voices,
            wave: voices[2].map(|_| values[0x30..].try_into().unwrap()),
            mix: [values[0x24], values[0x25]],
        };
        (heard, machine.samples().to_vec())
    };
    log.iter().map(frame).collect()
}

/// Gives what is heard in the first frames of the level's tune, after the one that opens it.
pub fn heard_of(world: &World, frames: usize) -> Vec<Heard> {
    let log = tune_log(&mut world.play(), 1 + frames);
    Vec::from_iter(replay(&log).into_iter().skip(1).map(|(heard, _)| heard))
}
