//! Stands in for the sound registers, and sums up each frame's writes in one step for each channel.

use std::collections::BTreeMap;

use crate::project::model::score::Channel;
use crate::project::model::stream::{FULL_MIX, LENGTH_ENABLED, Moment, Step, TRIGGER, Writes};

const WAVE: usize = Channel::Wave as usize;

pub(super) struct Recorder {
    /// These are the channels now, with what has been written to them in this frame.
    steps: [Step; 4],
    /// These were the registers when this frame began.
    before: [[u8; 5]; 4],
    /// A sweep starts from the period that pulse 1 was triggered with, whatever is written after.
    swept_from: Option<[u8; 2]>,
    /// Whether a sweep may have moved pulse 1's period since it was written.
    has_swept: bool,
    /// These are NR50 and NR51.
    pub mix: [u8; 2],
    last_mix: [u8; 2],
    wave: Option<[u8; 16]>,
    frame: usize,
    pub moments: BTreeMap<usize, Moment>,
}

impl Recorder {
    /// Frame 0 switches every channel off, so the song starts in frame 1.
    pub fn new() -> Self {
        let off = Step {
            writes: Writes::all(),
            ..Step::default()
        };
        let first = Moment {
            steps: [Some(off); 4],
            wave: None,
            mix: Some(FULL_MIX),
        };
        Self {
            steps: Default::default(),
            before: Default::default(),
            swept_from: None,
            has_swept: false,
            mix: FULL_MIX,
            last_mix: FULL_MIX,
            wave: None,
            frame: 1,
            moments: BTreeMap::from([(0, first)]),
        }
    }

    /// Gives the value that was last written to a channel's register.
    pub fn read(&self, channel: Channel, index: usize) -> u8 {
        self.steps[channel as usize].registers[index]
    }

    /// Writes one of NRx0 to NRx4, but not NR30.
    pub fn write(&mut self, channel: Channel, index: usize, value: u8) {
        let step = &mut self.steps[channel as usize];
        let has_dac = |registers: [u8; 5]| channel == Channel::Wave || registers[2] >= 8;
        let triggered = step.registers[4] & TRIGGER;
        step.registers[index] = value;
        match index {
            1 => step.writes |= Writes::LENGTH,
            2 if channel != Channel::Wave => step.writes |= Writes::ENVELOPE,
            4 => {
                let high = if channel == Channel::Noise {
                    0
                } else {
                    value & 7
                };
                step.registers[4] = high | value & (LENGTH_ENABLED | TRIGGER) | triggered;
                step.writes |= Writes::PERIOD;
            }
            _ => {}
        }
        if index == 4 && value & TRIGGER != 0 {
            // An effect may have left its own NRx2. And a wave that is triggered as it plays can
            // damage wave RAM.
            step.writes |= Writes::ENVELOPE;
            step.is_on = true;
            if channel == Channel::Pulse1 {
                self.swept_from = Some([step.registers[3], step.registers[4]]);
            }
        }
        step.is_on &= has_dac(step.registers);
    }

    /// Switches the wave channel off and on, which stops it until its next trigger.
    pub fn stop_wave(&mut self) {
        let step = &mut self.steps[WAVE];
        step.registers[4] &= !TRIGGER;
        step.writes |= Writes::ENVELOPE;
        step.is_on = false;
    }

    pub fn load_wave(&mut self, wave: [u8; 16]) {
        self.stop_wave();
        self.wave = Some(wave);
    }

    /// Ends the frame that is being written, if `frame` is a later one.
    pub fn go_to(&mut self, frame: usize) {
        if frame <= self.frame {
            return;
        }
        let moment = Moment {
            steps: Channel::ALL.map(|channel| self.take_step(channel)),
            wave: self.wave.take(),
            mix: (self.mix != self.last_mix).then_some(self.mix),
        };
        if moment != Moment::default() {
            self.moments.insert(self.frame, moment);
        }
        (self.last_mix, self.frame) = (self.mix, frame);
    }

    /// Gives what a channel has done in this frame, unless none of it can be heard.
    fn take_step(&mut self, channel: Channel) -> Option<Step> {
        let now = &mut self.steps[channel as usize];
        let mut step = *now;
        now.writes = Writes::empty();
        now.registers[4] &= !TRIGGER;
        let before = std::mem::replace(&mut self.before[channel as usize], now.registers);
        let is_new = before != now.registers;

        let sweeps = step.registers[0] & 0x70 != 0 && step.registers[0] & 0x07 != 0;
        if let Some([low, high]) = self.swept_from.take().filter(|_| sweeps) {
            step.registers[3] = low;
            step.registers[4] = high & !LENGTH_ENABLED | step.registers[4] & LENGTH_ENABLED;
        }
        if !step.is_on && channel != Channel::Wave && step.writes.contains(Writes::ENVELOPE) {
            // A channel that went off in this frame stays off, though its NRx2 was set again.
            step.registers[2] = 0;
        }
        // To write the same period again does nothing, unless a sweep has moved it.
        let is_moved = channel == Channel::Pulse1 && self.has_swept;
        let idle = if is_moved {
            Writes::empty()
        } else {
            Writes::PERIOD
        };
        if channel == Channel::Pulse1 {
            self.has_swept = sweeps || is_moved && !step.writes.contains(Writes::PERIOD);
        }
        let is_heard = is_new || !(step.writes - idle).is_empty();
        step.writes |= idle;
        is_heard.then_some(step)
    }
}
