//! What scripts show and play.

mod dialogue;
mod fonts;
mod hud;
mod screen;
mod sounds;

use super::bench::{Bench, NONE};
use super::world::{Map, World, png};
use crate::engine::abi::{TEXT_CHOOSING, TEXT_WAITING};
use crate::machine::{Frame, Registers};
use crate::pack::rehearsal::CUES;
use crate::script::{Argument, TextPart};

type Cue = (&'static str, Vec<Argument>);

/// A text in which `{0}` to `{7}` stand for numbers.
fn text(written: &str) -> Argument {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => TextPart::Words(part.into()),
        _ => TextPart::Number(part.parse().unwrap()),
    };
    Argument::Text(written.split(['{', '}']).enumerate().map(part).collect())
}

fn name(name: &str) -> Argument {
    Argument::Name(name.into())
}

fn say(words: &str) -> Cue {
    ("say", vec![text(words)])
}

fn ask(texts: &[&str]) -> Cue {
    ("ask", texts.iter().map(|words| text(words)).collect())
}

/// A room with tiles in every part of the screen, and the hero on its floor.
fn room() -> Map {
    let tile = |x: usize, y: usize| match y {
        17 => '#',
        _ if (x + 2 * y).is_multiple_of(7) => 'x',
        _ => ' ',
    };
    Map::new(20, 18, tile).put("hero", 80, 136)
}

/// A round face with two eyes.
fn face(width: usize, height: usize) -> Vec<u8> {
    png(width, height, |x, y| {
        let [x, y] =
            [(x, width), (y, height)].map(|(at, side)| (2 * at + 1) as f64 / side as f64 - 1.0);
        Some(match x.hypot(y) {
            _ if (x.abs() - 0.4).hypot(y + 0.2) < 0.18 => 3,
            ..0.85 => 1,
            ..1.0 => 3,
            _ => 0,
        })
    })
}

impl World {
    /// Gives the game that is built next these calls.
    fn cued(&self, cues: &[Cue]) -> &Self {
        CUES.set(cues.to_vec());
        self
    }

    /// Plays the game with these calls until it has faded in.
    fn rehearse(&self, cues: &[Cue]) -> Bench {
        let mut bench = self.cued(cues).play();
        bench.hold(16, NONE);
        bench
    }
}

impl Bench {
    /// Makes calls one after the other where a script would, with `values` in de and bc.
    fn cue_with(&mut self, calls: &[usize], values: [i16; 2]) -> &mut Self {
        let label = |call: usize| self.symbols.get(&format!("Call{call}")).unwrap();
        let (bank, first) = (label(calls[0]).bank, label(calls[0]).address);
        let rest = Vec::from_iter(calls[1..].iter().rev().map(|&call| label(call).address));
        let after_frame = self.address("HasHeroFallenOut");
        self.run_to(after_frame);
        self.push(after_frame);
        let [[d, e], [b, c]] = values.map(i16::to_be_bytes);
        let ([h, l], pc) = (first.to_be_bytes(), self.address("FarCall"));
        let (a, sp) = (bank as u8, self.machine.registers().sp);
        self.machine.set_registers(Registers {
            a,
            f: 0,
            b,
            c,
            d,
            e,
            h,
            l,
            sp,
            pc,
        });
        self.run_to(first);
        rest.into_iter().for_each(|address| self.push(address));
        self.hold(1, NONE)
    }

    fn cue(&mut self, call: usize) -> &mut Self {
        self.cue_with(&[call], [0; 2])
    }

    fn run_to(&mut self, pc: u16) {
        let arrives = (0..100_000).any(|_| {
            self.machine.step();
            self.machine.registers().pc == pc
        });
        assert!(arrives, "play does not go on");
    }

    fn push(&mut self, word: u16) {
        let registers = self.machine.registers();
        let sp = registers.sp - 2;
        self.write(sp, &word.to_le_bytes());
        self.machine.set_registers(Registers { sp, ..registers });
    }

    fn byte(&self, label: &str) -> u8 {
        self.machine.peek(self.address(label))
    }

    fn set_words(&mut self, label: &str, words: &[i16]) -> &mut Self {
        let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
        self.write(self.address(label), &bytes);
        self
    }

    fn state(&self) -> u8 {
        self.machine.peek(self.layout.at.text_state)
    }

    fn text(&self) -> Option<String> {
        (self.layout).text(self.machine.rom(), |address| self.machine.peek(address))
    }

    /// Waits until a page is whole and on the screen, and gives its words.
    fn read(&mut self) -> String {
        let is_whole = |state| state == TEXT_WAITING || state >= TEXT_CHOOSING;
        assert!((0..600).any(|_| is_whole(self.hold(1, NONE).state())));
        self.hold(2, NONE).text().unwrap()
    }

    fn picture(&self) -> Frame {
        *self.machine.frame()
    }
}
