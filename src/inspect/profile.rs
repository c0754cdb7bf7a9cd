//! Counts where a game's M-cycles go, by following the program counter through each frame.

use std::fmt;

use crate::engine::abi::BANK_BYTES;
use crate::engine::{FramePart, FunctionLayout, Layout};
use crate::machine::{Buttons, CYCLES_PER_FRAME, HEIGHT, Machine};

const INTERRUPT_VECTORS: [u16; 2] = [0x40, 0x48];
const FUNCTIONS_SHOWN: usize = 20;
const OAM: u16 = 0xFE00;
const SPRITES: u16 = 40;
const SPRITE_HEIGHT: usize = 16;

/// A count that is taken in every frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    sum: u64,
    pub(crate) worst: u64,
    worst_frame: u64,
}

impl Tally {
    fn add(&mut self, count: u64, frame: u64) {
        self.sum += count;
        if count > self.worst {
            (self.worst, self.worst_frame) = (count, frame);
        }
    }
}

/// Only frames of play count: loading a level is not held to a frame's time.
pub(crate) struct Profile<'a> {
    layout: &'a Layout,
    /// The part that is running, and those that interrupts have broken into with their stack
    /// pointers.
    part: usize,
    interrupted: Vec<(usize, u16)>,
    frames: u64,
    frames_of_play: u64,
    /// A frame has this many M-cycles, which on a Color depends on its speed.
    budget: u64,
    parts: Vec<Tally>,
    /// Each function of the scripts has its own cycles, with those of the engine's calls.
    functions: Vec<Tally>,
    function: Option<usize>,
    pub(crate) whole: Tally,
    pub(crate) awake: Tally,
    sprites_on_line: Tally,
    pub(crate) lagged: Vec<u64>,
}

impl<'a> Profile<'a> {
    pub(crate) fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            part: 0,
            interrupted: Vec::new(),
            frames: 0,
            frames_of_play: 0,
            budget: CYCLES_PER_FRAME.into(),
            parts: vec![Tally::default(); layout.parts.len()],
            functions: vec![Tally::default(); layout.scripts.functions.len()],
            function: None,
            whole: Tally::default(),
            awake: Tally::default(),
            sprites_on_line: Tally::default(),
            lagged: Vec::new(),
        }
    }

    /// Plays one frame.
    pub(crate) fn step(&mut self, machine: &mut Machine, buttons: Buttons) {
        let scene = self.layout.scene(|address| machine.peek(address));
        let is_whole = !self.layout.lagged(|address| machine.peek(address));
        machine.set_buttons(buttons);
        let (cycles, of_functions) = self.run(machine);
        self.frames += 1;
        let peek = |address| machine.peek(address);
        if scene.level.is_none() || self.layout.scene(peek).level.is_none() {
            return;
        }
        self.frames_of_play += 1;
        self.budget = machine.cycles_per_frame();
        let functions = self.functions.iter_mut().zip(&of_functions);
        for (tally, &cycles) in self.parts.iter_mut().zip(&cycles).chain(functions) {
            tally.add(cycles, self.frames);
        }
        self.whole.add(cycles.iter().sum(), self.frames);
        if is_whole {
            let awake = scene.actors.len() + scene.enemy_shots.len();
            self.awake.add(awake as u64, self.frames);
        }
        self.sprites_on_line
            .add(most_sprites_on_a_line(machine), self.frames);
        if self.layout.lagged(peek) {
            self.lagged.push(self.frames);
        }
    }

    /// Gives the M-cycles of each part, and of each function.
    fn run(&mut self, machine: &mut Machine) -> (Vec<u64>, Vec<u64>) {
        let mut of_functions = vec![0; self.functions.len()];
        let mut cycles = vec![0; self.parts.len().max(1)];
        loop {
            let (registers, before) = (machine.registers(), machine.busy_cycles());
            if let Some((part, _)) = self.interrupted.pop_if(|(_, sp)| registers.sp > *sp) {
                self.part = part;
            }
            if INTERRUPT_VECTORS.contains(&registers.pc) {
                self.interrupted.push((self.part, registers.sp));
            }
            let starts_here = |part: &FramePart| part.starts.contains(&registers.pc);
            // Where a part is empty, the next starts at the same address. Only `other` can be so.
            let parts = self
                .layout
                .parts
                .iter()
                .enumerate()
                .filter(|(_, part)| starts_here(part));
            self.part = parts
                .min_by_key(|(_, part)| part.name == "other")
                .map(|(index, _)| index)
                .unwrap_or(self.part);
            let function = self.follow_scripts(machine);
            let ended = machine.step();
            let spent = machine.busy_cycles() - before;
            cycles[self.part] += spent;
            function.inspect(|&function| of_functions[function] += spent);
            if ended {
                return (cycles, of_functions);
            }
        }
    }

    /// Gives the function that the next instruction works for.
    fn follow_scripts(&mut self, machine: &Machine) -> Option<usize> {
        if self.layout.parts.get(self.part)?.name != "scripts" {
            self.function = self.function.filter(|_| !self.interrupted.is_empty());
            return None;
        }
        let (pc, bank) = (machine.registers().pc, machine.peek(self.layout.at.bank));
        let runs = |it: &FunctionLayout| it.bank == u16::from(bank) && it.addresses.contains(&pc);
        let functions = &self.layout.scripts.functions;
        if pc >= BANK_BYTES as u16 && self.function.is_none_or(|it| !runs(&functions[it])) {
            self.function = functions.iter().position(runs).or(self.function);
        }
        self.function
    }

    fn write_functions(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let named = self.layout.scripts.functions.iter().zip(&self.functions);
        let mut named = Vec::from_iter(named.filter(|(_, tally)| tally.worst > 0));
        named.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.worst));
        if !named.is_empty() {
            writeln!(
                f,
                "\n{:>17}{:>7}{:>10}  script",
                "mean", "worst", "in frame"
            )?;
        }
        named
            .iter()
            .take(FUNCTIONS_SHOWN)
            .try_for_each(|(function, tally)| {
                let (mean, name) = (
                    tally.sum / self.frames_of_play.max(1),
                    function.name.replace(char::is_control, " "),
                );
                writeln!(
                    f,
                    "{mean:>17}{:>7}{:>10}  {name}",
                    tally.worst, tally.worst_frame
                )
            })
    }
}

/// Counts as the hardware does: a sprite beside the screen takes a place too.
fn most_sprites_on_a_line(machine: &Machine) -> u64 {
    let mut lines = [0; 256 + SPRITE_HEIGHT];
    for sprite in 0..SPRITES {
        let top = usize::from(machine.peek(OAM + 4 * sprite));
        lines[top..top + SPRITE_HEIGHT]
            .iter_mut()
            .for_each(|count| *count += 1);
    }
    lines[SPRITE_HEIGHT..][..HEIGHT]
        .iter()
        .copied()
        .max()
        .unwrap_or(0)
}

impl fmt::Display for Profile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{:<10}{:>7}{:>7}{:>10}",
            "M-cycles", "mean", "worst", "in frame"
        )?;
        let names = self.layout.parts.iter().map(|part| part.name.as_str());
        for (name, tally) in names.zip(&self.parts).chain([("total", &self.whole)]) {
            let mean = tally.sum / self.frames_of_play.max(1);
            writeln!(
                f,
                "{name:<10}{mean:>7}{:>7}{:>10}",
                tally.worst, tally.worst_frame
            )?;
        }
        self.write_functions(f)?;
        let budget = self.budget;
        writeln!(
            f,
            "\nframes of play: {} of {}",
            self.frames_of_play, self.frames
        )?;
        let left = budget.saturating_sub(self.whole.worst);
        writeln!(
            f,
            "worst frame: {}, with {left} of {budget} M-cycles left",
            self.whole.worst_frame
        )?;
        write!(f, "lagged frames: {}", self.lagged.len())?;
        if let Some(first) = self.lagged.first() {
            write!(f, " (the first is {first})")?;
        }
        writeln!(
            f,
            "\nmost actors awake: {} (frame {})",
            self.awake.worst, self.awake.worst_frame
        )?;
        let Tally {
            worst, worst_frame, ..
        } = self.sprites_on_line;
        write!(
            f,
            "most sprites on a line: {worst} (frame {worst_frame}; the hardware shows 10)"
        )
    }
}
