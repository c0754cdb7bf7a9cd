//! A built game on the machine, with its symbols at hand.

use crate::asm::Symbols;
use crate::engine::{HitBox, Layout};
use crate::inspect::{Actor, Hero, Scene};
use crate::machine::{Buttons, Faults, Machine, Model, Registers};
use crate::pack::{self, Build};
use crate::project::Project;

pub const NONE: Buttons = Buttons::empty();
pub const A: Buttons = Buttons::A;
pub const B: Buttons = Buttons::B;
pub const UP: Buttons = Buttons::UP;
pub const DOWN: Buttons = Buttons::DOWN;
pub const SELECT: Buttons = Buttons::SELECT;
pub const START: Buttons = Buttons::START;
pub const LEFT: Buttons = Buttons::LEFT;
pub const RIGHT: Buttons = Buttons::RIGHT;

/// Where a called routine returns to. No code lies there.
const RETURN: u16 = 0x0104;

#[derive(Clone)]
pub struct Bench {
    pub machine: Machine,
    pub symbols: Symbols,
    pub layout: Layout,
    /// The scene of the picture that the machine holds.
    pub shown: Scene,
    stack: u16,
}

impl Bench {
    /// Switches a game on, with garbage in RAM.
    pub fn power_on(build: Build) -> Self {
        Self::power_on_in(Model::best_for(&build.rom), build)
    }

    pub fn power_on_in(model: Model, build: Build) -> Self {
        let layout = Layout::find(&build.rom).unwrap();
        let mut machine = Machine::of_model(model, &build.rom).unwrap();
        machine.scramble_ram(1);
        machine.run_frame();
        let mut bench = Self {
            machine,
            stack: build.symbols.get("wStackTop").unwrap().address,
            symbols: build.symbols,
            layout,
            shown: Scene::default(),
        };
        bench.machine.run_frame();
        bench
    }

    /// Switches a game on and waits for its first level.
    pub fn start(build: Build) -> Self {
        let mut bench = Self::power_on(build);
        bench.await_level();
        bench
    }

    pub fn of(project: &Project) -> Self {
        Self::start(pack::build(project).unwrap_or_else(|errors| panic!("{errors}")))
    }

    pub fn await_level(&mut self) {
        for _ in 0..200 {
            if self.scene().level.is_some() {
                return;
            }
            self.step(NONE);
        }
        panic!("no level has started");
    }

    /// What the last frame worked out, and the next will show.
    pub fn scene(&self) -> Scene {
        self.layout.scene(|address| self.machine.peek(address))
    }

    pub fn hero(&self) -> HitBox {
        self.stock().at
    }

    pub fn lagged(&self) -> bool {
        self.layout.lagged(|address| self.machine.peek(address))
    }

    /// Plays a frame, which must neither lag nor do what the hardware forbids.
    pub fn step(&mut self, buttons: Buttons) {
        self.watch(buttons, None::<fn(&Machine)>);
    }

    /// Plays a frame as [`Self::step`] does, and shows the machine before each instruction.
    pub fn watch(&mut self, buttons: Buttons, observer: Option<impl FnMut(&Machine)>) {
        self.shown = self.scene();
        self.machine.set_buttons(buttons);
        match observer {
            None => self.machine.run_frame(),
            Some(mut observe) => loop {
                observe(&self.machine);
                if self.machine.step() {
                    break;
                }
            },
        }
        assert!(!self.lagged(), "the frame lagged");
        assert_eq!(self.machine.faults(), Faults::default());
    }

    pub fn hold(&mut self, frames: usize, buttons: Buttons) -> &mut Self {
        (0..frames).for_each(|_| self.step(buttons));
        self
    }

    /// The hero's box after each of some frames.
    pub fn path(&mut self, frames: usize, buttons: Buttons) -> Vec<HitBox> {
        (0..frames).map(|_| self.hold(1, buttons).hero()).collect()
    }

    pub fn address(&self, label: &str) -> u16 {
        self.symbols
            .get(label)
            .unwrap_or_else(|| panic!("no label {label}"))
            .address
    }

    pub fn constant(&self, name: &str) -> i32 {
        self.symbols
            .constant(name)
            .unwrap_or_else(|| panic!("no constant {name}"))
    }

    /// Whether the hero is in `STATE_{state}`.
    pub fn is_in(&self, state: &str) -> bool {
        let now = self.machine.peek(self.address("hHeroState"));
        self.symbols.constant(&format!("STATE_{state}")) == Some(now.into())
    }

    /// The byte `LEVEL_{field}` of the header of the level in play.
    pub fn level_byte(&self, field: &str) -> u8 {
        let offset = self.constant(&format!("LEVEL_{field}")) as u16;
        self.machine.peek(self.address("wLevel") + offset)
    }

    /// Runs one routine, with no interrupts, and shows the machine before each instruction.
    pub fn call(
        &mut self,
        routine: &str,
        registers: Registers,
        mut observe: impl FnMut(&Machine),
    ) -> Registers {
        self.run(self.address(routine), registers, |machine| {
            observe(machine);
            false
        });
        self.machine.registers()
    }

    /// Runs from `start` until the routine returns, or gives true as soon as `stop` does.
    pub fn run(
        &mut self,
        start: u16,
        registers: Registers,
        mut stop: impl FnMut(&Machine) -> bool,
    ) -> bool {
        let sp = self.stack - 2;
        self.machine.poke(0xFFFF, 0);
        self.write(sp, &RETURN.to_le_bytes());
        self.machine.set_registers(Registers {
            sp,
            pc: start,
            ..registers
        });
        for _ in 0..100_000 {
            if self.machine.registers().pc == RETURN {
                return false;
            } else if stop(&self.machine) {
                return true;
            }
            self.machine.step();
        }
        panic!("the routine at {start:04x} does not return");
    }

    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        (address..)
            .zip(bytes)
            .for_each(|(address, &byte)| self.machine.poke(address, byte));
    }

    /// What the labels of a kind in the first level start with.
    pub fn kind(&self, name: &str) -> String {
        let mut kinds = (0..).map_while(|index| self.layout.kind(0, index));
        let index = kinds.position(|kind| kind.name == name).unwrap();
        format!("Level0Kind{index}")
    }

    pub fn actor(&self, id: u16) -> Option<Actor> {
        self.scene().actors.into_iter().find(|actor| actor.id == id)
    }

    pub fn stock(&self) -> Hero {
        self.scene().hero.expect("a level is in play")
    }

    /// Presses buttons for a frame, and lets them go for one.
    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.hold(1, buttons).hold(1, NONE)
    }

    pub fn level(&self) -> Option<String> {
        self.scene().level
    }

    /// Plays until the level is left, and then until the next has started.
    pub fn await_change(&mut self, buttons: Buttons) {
        let left = (0..600).any(|_| self.hold(1, buttons).scene().level.is_none());
        assert!(left, "the level goes on");
        self.await_level();
    }

    /// Tells whether a machine's next instruction reads a tile from the ring.
    pub fn tile_reader(&self) -> impl Fn(&Machine) -> bool + use<> {
        let ring = self.address("wRing");
        move |machine| {
            let Registers {
                b,
                c,
                d,
                e,
                h,
                l,
                pc,
                ..
            } = machine.registers();
            let pointer = match machine.peek(pc) {
                0x0A => [b, c],
                0x1A => [d, e],
                0x2A | 0x3A => [h, l],
                0x76 => return false,
                opcode @ 0x40..=0xBF if opcode & 7 == 6 => [h, l],
                _ => return false,
            };
            (ring..ring + 1024).contains(&u16::from_be_bytes(pointer))
        }
    }
}
