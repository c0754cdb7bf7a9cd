//! A loaded game, with what the core keeps beside it.

use std::path::PathBuf;
use std::sync::Arc;

use super::battery::Battery;
use super::builds::{Build, Builds};
use super::cheats::Cheats;
use super::state::{self, Header};
use super::storage;
use crate::engine::{Layout, Start, Whereabouts};
use crate::machine::Machine;
use crate::play::{Error, Game, Image, LEVEL_VARIABLE, Notice, Source, Watcher};

/// For how many frames the hero's last place still counts while the game loads a level.
const LOADING_FRAMES: u32 = 90;
/// More frames than any frontend runs ahead.
const RUN_AHEAD_FRAMES: u32 = 16;

const OTHER_BUILD: &str =
    "This state is of another build of the game. Reset starts the current one.";

pub(super) struct Session {
    /// The frontend keeps pointers into its RAM, so it is never replaced.
    pub(super) game: Game,
    /// Why the project's files no longer build.
    pub(super) notice: Option<Notice>,
    /// What the player has yet to be told.
    pub(super) messages: Vec<String>,
    surroundings: Surroundings,
    /// The project's, unless Toehold did not build the ROM.
    id: Option<String>,
    /// Whether the game came as a ROM, whose battery save is the frontend's to keep.
    is_rom: bool,
    /// The newest build, to which a reset returns.
    current: Cartridge,
    running: Cartridge,
    builds: Builds,
    cheats: Cheats,
    battery: Option<Battery>,
    /// Whether play has begun. Until then the frontend may still fill save RAM from its own file.
    begun: bool,
    live: Option<Live>,
}

/// What a game is loaded into.
pub(super) struct Surroundings {
    pub(super) save_folder: Option<PathBuf>,
    /// The level to start in.
    pub(super) level: Option<String>,
}

/// A ROM, and where it is made to start.
#[derive(Clone)]
struct Cartridge {
    build: Arc<Build>,
    start: Start,
}

struct Live {
    watcher: Watcher,
    /// What the notice says.
    fault: Option<String>,
    /// Where the hero last was, and how many frames ago.
    hero: Option<(Whereabouts, u32)>,
    /// Whether the next frame is the first of the current build.
    swap_due: bool,
    /// The frames since that was so.
    since_swap: u32,
}

impl Surroundings {
    /// Where a game keeps files of its own, if it has an `id` and the frontend has a folder.
    fn home(&self, id: Option<&str>) -> Option<PathBuf> {
        Some(storage::home(self.save_folder.as_ref()?, id?))
    }

    /// Logs an image's warnings and makes it start in the chosen level.
    fn prepare(&self, image: &mut Image) -> Cartridge {
        for warning in &image.warnings {
            log::warn!("{warning}");
        }
        let build = Build::new(image.rom.clone());
        // The variable outlives the game it was meant for when the player opens another.
        if let Some(Err(error)) = self.level.as_ref().map(|level| image.start_at(level)) {
            log::warn!("{LEVEL_VARIABLE} is ignored: {error}");
        }
        let start = Start::of(&image.rom);
        Cartridge { build, start }
    }
}

impl Session {
    pub(super) fn open(source: Source, surroundings: Surroundings) -> Result<Self, Error> {
        let (mut image, watcher) = Watcher::open(source)?;
        let current = surroundings.prepare(&mut image);
        log::info!("starting {}", image.name);
        let id = image.origin();
        Ok(Self {
            builds: Builds::new(surroundings.home(id.as_deref())),
            id,
            is_rom: image.id.is_none(),
            game: Game::new(image)?,
            cheats: Cheats::default(),
            notice: None,
            messages: Vec::new(),
            surroundings,
            running: current.clone(),
            current,
            battery: None,
            begun: false,
            live: watcher.map(|watcher| Live {
                watcher,
                fault: None,
                hero: None,
                swap_due: false,
                since_swap: u32::MAX,
            }),
        })
    }

    /// Until play has begun, puts the game's own battery save over the frontend's.
    fn restore_battery(&mut self) {
        if !self.begun
            && !self.is_rom
            && let Some(home) = self.surroundings.home(self.id.as_deref())
        {
            let opened = Battery::open(&home, self.game.machine.save_ram_mut());
            self.battery = self.report(opened);
        }
    }

    fn begin(&mut self) {
        self.restore_battery();
        self.begun = true;
    }

    fn report<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        (result.map_err(|error| self.messages.push(error.to_string()))).ok()
    }

    /// Does all that is due between two frames.
    pub(super) fn before_frame(&mut self) {
        self.begin();
        let ram = self.game.machine.save_ram();
        if let Some(ticked) = self.battery.as_mut().map(|battery| battery.tick(ram)) {
            self.report(ticked);
        }
        self.builds.count_frame();
        self.follow_edits();
        self.cheats.poke(&mut self.game.machine);
    }

    pub(super) fn set_cheat(&mut self, index: u32, code: &str) {
        let set = self.cheats.set(index, code);
        self.report(set);
        self.cheats.patch(&mut self.game.machine);
    }

    pub(super) fn clear_cheats(&mut self) {
        self.cheats = Cheats::default();
        self.cheats.patch(&mut self.game.machine);
    }

    pub(super) fn reset(&mut self) {
        if let Some(live) = &mut self.live {
            (live.hero, live.swap_due) = (None, false);
        }
        if self.running.is(&self.current) {
            self.game.reset();
        } else {
            self.switch_on(self.current.clone());
        }
    }

    /// Writes all that is not yet on disk.
    pub(super) fn close(&mut self) {
        let kept = self.builds.end_beat();
        self.report(kept);
        let ram = self.game.machine.save_ram();
        let begun = std::mem::take(&mut self.begun);
        if let Some(battery) = self.battery.take().filter(|_| begun) {
            let closed = battery.close(ram);
            self.report(closed);
        }
    }

    fn switch_on(&mut self, cartridge: Cartridge) {
        let inserted = self.game.insert(&cartridge.rom());
        if self.report(inserted).is_some() {
            self.running = cartridge;
            self.cheats.patch(&mut self.game.machine);
        }
    }

    /// Goes over to the project's newest build, with the hero in the same place.
    fn follow_edits(&mut self) {
        if let Some(build) = self.live.as_ref().and_then(|live| live.watcher.take()) {
            self.receive(build);
        }
        let Some(live) = &mut self.live else { return };
        let earlier = live.hero.take().filter(|&(_, age)| age < LOADING_FRAMES);
        live.hero = (self.game.whereabouts().map(|hero| (hero, 0)))
            .or(earlier.map(|(hero, age)| (hero, age + 1)));
        live.since_swap = live.since_swap.saturating_add(1);
        if !std::mem::take(&mut live.swap_due) {
            return;
        }
        live.since_swap = 0;
        let mut cartridge = self.current.clone();
        if let Some((hero, age)) = &mut live.hero {
            let rom = cartridge.build.rom();
            let near = Layout::find(rom).and_then(|layout| layout.start_near(rom, hero));
            (cartridge.start, *age) = (near.unwrap_or(cartridge.start), 0);
        }
        self.switch_on(cartridge);
    }

    fn receive(&mut self, build: Result<Image, Error>) {
        let Some(live) = &mut self.live else { return };
        let fault = build.as_ref().err().map(Error::summary);
        if live.fault != fault {
            let notice = |text: &String| Notice::new("The last good build plays", text);
            self.notice = fault.as_ref().map(notice);
            live.fault = fault;
            if let Err(error) = &build {
                log::error!("{error}");
            }
        }
        let Some(mut image) = (build.ok()).filter(|image| image.rom != self.current.build.rom())
        else {
            return;
        };
        log::info!("rebuilt {}", image.name);
        self.current = self.surroundings.prepare(&mut image);
        // A state from run-ahead's other copy of the core may have brought this build already.
        live.swap_due = self.running.build.rom() != self.current.build.rom();
        if image.id != self.id {
            self.close();
            self.builds = Builds::new(self.surroundings.home(image.id.as_deref()));
            self.id = image.id;
            self.game.machine.save_ram_mut().fill(0xFF);
            self.begin();
        }
    }
}

impl Session {
    pub(super) fn state_size(&self) -> usize {
        state::size(&self.game.machine)
    }

    /// `fleeting` is whether the frontend says that the state will not be written to a file.
    pub(super) fn save_state(&mut self, out: &mut [u8], fleeting: bool) -> bool {
        let Some(out) = out.get_mut(..self.state_size()) else {
            return false;
        };
        self.restore_battery();
        if self.id.is_some() {
            let kept = self.builds.keep(&self.running.build, fleeting);
            self.report(kept);
        }
        let header = Header {
            game: self.tag(),
            hash: self.running.build.hash(),
            start: self.running.start,
        };
        state::write(out, &header, &self.game.machine);
        true
    }

    pub(super) fn load_state(&mut self, state: &[u8], fleeting: bool) -> bool {
        let before = self.running.build.hash();
        let resumed = self.resume(state);
        if self.report(resumed).is_none() {
            return false;
        }
        if !fleeting {
            self.builds.count_load();
            if ![before, self.current.build.hash()].contains(&self.running.build.hash()) {
                self.messages.push(OTHER_BUILD.to_owned());
            }
        } else if let Some(live) = &mut self.live
            && live.since_swap < RUN_AHEAD_FRAMES
        {
            // The new build may have come in a frame that run-ahead has now taken back.
            live.swap_due |= self.running.build.hash() != self.current.build.hash();
        }
        true
    }

    fn resume(&mut self, state: &[u8]) -> Result<(), state::Error> {
        let (header, body) = state::read(state)?;
        let cartridge = Cartridge {
            build: self.build_for(&header)?,
            start: header.start,
        };
        if !self.running.is(&cartridge) || !self.begun {
            // What follows cannot be taken back, so the state is first tried on another machine.
            let mut trial = Machine::new(cartridge.rom()).map_err(|_| state::Error::Damaged)?;
            if state::size(&trial) != self.state_size() || trial.load_state(body).is_err() {
                return Err(state::Error::Damaged);
            }
            self.begin();
            self.switch_on(cartridge);
        }
        (self.game.machine.load_state(body)).map_err(|_| state::Error::Damaged)
    }

    fn build_for(&self, header: &Header) -> Result<Arc<Build>, state::Error> {
        let mut at_hand = [&self.running.build, &self.current.build].into_iter();
        if let Some(build) = at_hand.find(|build| build.hash() == header.hash) {
            return Ok(build.clone());
        }
        if self.id.is_none() || header.game != self.tag() {
            return Err(state::Error::OtherGame);
        }
        let missing = |path: Option<_>| path.map_or(state::Error::NoFolder, state::Error::NoCopy);
        self.builds.find(&header.hash).map_err(missing)
    }

    fn tag(&self) -> u32 {
        self.id.as_deref().map_or(0, storage::tag)
    }
}

impl Drop for Session {
    /// For a frontend that ends without unloading the game.
    fn drop(&mut self) {
        self.close();
    }
}

impl Cartridge {
    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.build, &other.build) && self.start == other.start
    }

    fn rom(&self) -> Vec<u8> {
        let mut rom = self.build.rom().to_vec();
        self.start.write(&mut rom);
        rom
    }
}
