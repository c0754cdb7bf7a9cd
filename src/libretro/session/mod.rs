//! A loaded game. It passes each of the frontend's calls on to the console, the battery save, the
//! store of ROMs and live editing, in the order that they need.

mod states;

use std::fmt::Display;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::battery::{self, Battery, Keeper};
use super::console::Console;
use super::live_edit::LiveEdit;
use super::rom::{Boot, Rom};
use super::rom_store::RomStore;
use super::storage;
use crate::engine::Start;
use crate::inspect::{FaultWatch, VariableChanges};
use crate::machine::Model;
use crate::play::{Error, Game, Image, LEVEL_VARIABLE, Notice, Source, Watcher};

pub(super) struct Session {
    pub(super) console: Console,
    pub(super) messages: Messages,
    settings: Settings,
    /// A ROM that Toehold did not build has no id.
    id: Option<String>,
    /// A reset returns to the newest build, though a state may have brought an older one.
    newest: Boot,
    roms: RomStore,
    /// A ROM that Toehold did not build may use battery RAM for anything, so the frontend gets that
    /// as it is, as from any other core.
    battery: Option<Battery>,
    live_edit: Option<LiveEdit>,
    faults: FaultWatch,
    /// Whether the cartridge's clock is set. That waits for the first frame, by which the frontend has
    /// loaded the save.
    has_set_time: bool,
}

/// What the frontend and the environment say about a game that is being loaded.
pub(super) struct Settings {
    pub(super) save_folder: Option<PathBuf>,
    pub(super) start_level: Option<String>,
    pub(super) model: Option<Model>,
}

/// The messages that the player has yet to be shown.
#[derive(Default)]
pub(super) struct Messages(pub(super) Vec<String>);

impl Messages {
    /// Turns an error into a message.
    pub(super) fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.0.push(error.to_string())).ok()
    }
}

impl Settings {
    /// A game has a folder of its own if it has an `id` and the frontend has a save folder.
    fn game_folder(&self, id: Option<&str>) -> Option<PathBuf> {
        Some(storage::game_folder(self.save_folder.as_ref()?, id?))
    }

    /// Logs an image's warnings and makes it start in the chosen level.
    fn prepare(&self, image: &mut Image) -> Boot {
        for warning in &image.warnings {
            log::warn!("{warning}");
        }
        let rom = Rom::new(image.rom.clone());
        // The variable outlives the game it was meant for when the player opens another.
        if let Some(Err(error)) = self.start_level.as_ref().map(|level| image.start_at(level)) {
            log::warn!("{LEVEL_VARIABLE} is ignored: {error}");
        }
        let start = Start::of(&image.rom);
        Boot { rom, start }
    }
}

impl Session {
    pub(super) fn open(source: Source, settings: Settings) -> Result<Self, Error> {
        let (mut image, watcher) = Watcher::open(source)?;
        let newest = settings.prepare(&mut image);
        log::info!("starting {}", image.name);
        let id = image.origin();
        let folder = settings.game_folder(id.as_deref());
        let keeper = match (&image.id, &folder) {
            (Some(_), Some(_)) => Keeper::Core,
            _ => Keeper::Frontend,
        };
        let game = Game::of_model(settings.model, image)?;
        let mut session = Self {
            battery: (id.is_some()).then(|| Battery::new(keeper, game.machine.save_ram())),
            console: Console::new(game, newest.clone()),
            messages: Messages::default(),
            settings,
            id,
            newest,
            roms: RomStore::new(folder),
            live_edit: watcher.map(LiveEdit::new),
            faults: FaultWatch::default(),
            has_set_time: false,
        };
        session.open_battery();
        Ok(session)
    }

    /// Returns the panel that says why the project no longer builds.
    pub(super) fn notice(&self) -> Option<&Notice> {
        self.live_edit.as_ref()?.notice()
    }

    /// Returns the memory that the frontend is to read from and write to its battery save.
    pub(super) fn save_ram(&mut self) -> &mut [u8] {
        self.with_battery(Battery::check);
        let mirror = self.battery.as_mut().and_then(Battery::mirror);
        mirror.unwrap_or_else(|| self.console.game.machine.save_ram_mut())
    }

    fn open_battery(&mut self) {
        let folder = self.settings.game_folder(self.id.as_deref());
        self.with_battery(|battery, ram| battery.open(folder, ram));
    }

    /// Calls the battery, if there is one, with cartridge RAM, and reports any error.
    fn with_battery(
        &mut self,
        call: impl FnOnce(&mut Battery, &mut [u8]) -> Result<(), battery::Error>,
    ) {
        if let Some(battery) = &mut self.battery {
            (self.messages).report(call(battery, self.console.game.machine.save_ram_mut()));
        }
    }

    /// Does all that is due between two frames.
    pub(super) fn before_frame(&mut self) {
        if !std::mem::replace(&mut self.has_set_time, true) {
            self.console
                .game
                .machine
                .set_time(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
        }
        self.with_battery(Battery::before_frame);
        if let Some(image) = self.live_edit.as_mut().and_then(LiveEdit::take_build) {
            self.adopt(image);
        }
        if let Some(live_edit) = &mut self.live_edit
            && let Some(boot) =
                live_edit.before_frame(self.console.game.whereabouts(), &self.newest)
        {
            // Only a game that goes on in a level keeps its variables.
            let variables = (boot.start != self.newest.start
                || self.console.game.whereabouts().is_some())
            .then(|| VariableChanges::of(&self.console.game));
            self.messages.report(self.console.power_cycle(boot));
            variables.and_then(|variables| variables.restore(&mut self.console.game));
            self.faults = FaultWatch::default();
        }
        self.messages.0.extend(self.faults.poll(&self.console.game));
        self.console.poke_cheats();
    }

    /// Makes a rebuilt image the newest build, if it differs.
    fn adopt(&mut self, mut image: Image) {
        if image.rom == self.newest.rom.bytes() {
            return;
        }
        log::info!("rebuilt {}", image.name);
        let wanted = self.settings.model.unwrap_or(Model::best_for(&image.rom));
        if wanted != self.console.game.machine.model() {
            // The frontend has been told where this console's memory is, and how large its states are.
            let message =
                "`colour` has changed: close the game and open it again to switch consoles";
            self.messages.0.push(message.into());
        }
        self.newest = self.settings.prepare(&mut image);
        if let Some(live_edit) = &mut self.live_edit {
            // A state from run-ahead's other instance may have brought this build already.
            live_edit.set_swap_due(self.console.running().rom.bytes() != self.newest.rom.bytes());
        }
        if image.id != self.id {
            self.close();
            self.roms = RomStore::new(self.settings.game_folder(image.id.as_deref()));
            self.id = image.id;
            self.open_battery();
            self.with_battery(Battery::before_frame);
        }
    }

    pub(super) fn reset(&mut self) {
        if let Some(live_edit) = &mut self.live_edit {
            live_edit.reset();
        }
        self.with_battery(Battery::before_reset);
        (self.messages).report(self.console.power_cycle(self.newest.clone()));
    }

    /// Writes all that is not yet on disk.
    pub(super) fn close(&mut self) {
        self.messages.report(self.roms.flush());
        self.with_battery(Battery::close);
    }
}

impl Drop for Session {
    /// A frontend may end without unloading the game.
    fn drop(&mut self) {
        self.close();
    }
}
