//! The core's behaviour, in safe code.

use std::env;
use std::ffi::CStr;
use std::path::PathBuf;

use libretro_rs::sys::*;
use libretro_rs::{
    RetroAudioInfo, RetroCore, RetroEnvironment, RetroGame, RetroLoadGameResult, RetroPixelFormat,
    RetroRuntime, RetroSystemInfo, RetroVideoInfo,
};

use super::frontend::{self, Joypad};
use super::options::Options;
use super::session::{Session, Settings};
use super::video::{Format, PITCH, Screen, blend};
use super::{declare, logger, memory_map};
use crate::all_sprites::AllSprites;
use crate::inspect::Overlay;
use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Frame, HEIGHT, SAMPLE_RATE, WIDTH};
use crate::play::{Error, Game, LEVEL_VARIABLE, Notice, Pacer, Source};

pub(super) const NAME: &CStr = c"Toehold";
pub(super) const EXTENSIONS: &CStr = c"gb|gbc|toml";
pub(super) const VERSION: &CStr =
    match CStr::from_bytes_with_nul(concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes()) {
        Ok(version) => version,
        Err(_) => unreachable!(),
    };

pub(super) const FRAME_RATE: f64 = CYCLES_PER_SECOND as f64 / CYCLES_PER_FRAME as f64;

pub(super) struct Core {
    /// The path waits here for the next `load_game`, because `RetroGame` cannot carry one beside
    /// data, nor one that is not UTF-8.
    pub(super) content_path: Option<PathBuf>,
    /// The callback waits here for the next `run`, because `RetroRuntime` cannot ask it for a
    /// bitmask.
    pub(super) input_state: retro_input_state_t,
    /// The session is boxed, because the frontend keeps pointers into its memory.
    session: Option<Box<Session>>,
    /// A panic sets this, and a reset clears it. The game stays, since its save RAM must.
    stopped: bool,
    options: Options,
    format: Format,
    screen: Box<Screen>,
    overlay: Overlay,
    all_sprites: AllSprites,
    joypad: Joypad,
    /// Frontends that are paced by sound need silence even when no game runs.
    silence: Pacer,
}

impl Core {
    pub(super) fn stop(&mut self) {
        self.stopped = true;
    }

    fn open(&mut self, env: &RetroEnvironment, data: Option<&[u8]>) -> Result<Session, Error> {
        let named = self
            .content_path
            .take()
            .as_deref()
            .map(Source::at)
            .transpose()?;
        let source = match (named, data) {
            (Some(Source::RomFile(path)), Some(bytes)) => {
                let name = path.file_name().unwrap_or_default().display().to_string();
                Source::from_memory(name, bytes)?
            }
            (Some(source), _) => source,
            (None, Some(bytes)) => Source::from_memory("this ROM".to_owned(), bytes)?,
            (None, None) => Source::BuiltIn,
        };
        let settings = Settings {
            save_folder: frontend::save_folder(env),
            start_level: env::var(LEVEL_VARIABLE).ok(),
            model: self.options.model,
        };
        Session::open(source, settings)
    }

    /// Returns a kind of memory, which is empty if the game has none.
    pub(super) fn memory(&mut self, id: u32) -> &mut [u8] {
        match (&mut self.session, id) {
            (Some(session), RETRO_MEMORY_SAVE_RAM) => session.save_ram(),
            (Some(session), RETRO_MEMORY_SYSTEM_RAM) => session.console.game.machine.work_ram_mut(),
            _ => &mut [],
        }
    }

    pub(super) fn save_state(&mut self, env: &RetroEnvironment, out: &mut [u8]) -> bool {
        self.with_session(env, |session| session.save_state(out)) == Some(true)
    }

    pub(super) fn load_state(&mut self, env: &RetroEnvironment, state: &[u8]) -> bool {
        let is_rollback = frontend::is_rolling_back(env);
        let loaded = self.with_session(env, |session| session.load_state(state, is_rollback));
        self.stopped &= loaded != Some(true);
        loaded == Some(true)
    }

    /// An empty `code` turns the cheat off.
    pub(super) fn set_cheat(&mut self, env: &RetroEnvironment, index: u32, code: &str) {
        self.with_session(env, |session| {
            (session.messages).report(session.console.set_cheat(index, code))
        });
    }

    /// Calls the session, if there is one, and tells the player what it has to say.
    fn with_session<T>(
        &mut self,
        env: &RetroEnvironment,
        call: impl FnOnce(&mut Session) -> T,
    ) -> Option<T> {
        let session = self.session.as_mut()?;
        let result = call(session);
        for message in session.messages.0.drain(..) {
            log::warn!("{message}");
            frontend::show_error(env, &message);
        }
        Some(result)
    }

    fn read_options(&mut self, env: &RetroEnvironment) {
        self.options = frontend::options(env);
        self.screen = Screen::new(&self.options.palette, self.format);
    }

    fn play_frame(&mut self, env: &RetroEnvironment) {
        if frontend::options_changed(env) {
            self.read_options(env);
        }
        let (buttons, options) = (self.joypad.read(self.input_state), self.options);
        self.with_session(env, Session::before_frame);
        let Some(session) = &mut self.session else {
            return;
        };
        let has_notice = session.notice().is_some();
        let game = &mut session.console.game;
        let all_sprites = &mut self.all_sprites;
        if !options.ghosting && !options.overlay && !has_notice {
            game.step_with(all_sprites, buttons, options.all_sprites);
            return match all_sprites.colours(&game.machine) {
                Some(frame) => self.screen.draw_colours(frame, options.corrects_colours),
                None => self.screen.draw(all_sprites.picture(&game.machine)),
            };
        }
        let ghost = *all_sprites.picture(&game.machine);
        let colour_ghost = all_sprites
            .colours(&game.machine)
            .filter(|_| options.ghosting)
            .map(|frame| Box::new(*frame));
        let mut play = |game: &mut Game| {
            game.step_with(all_sprites, buttons, options.all_sprites);
            ((), *all_sprites.picture(&game.machine))
        };
        let ((), mut picture) = match options.overlay {
            true => self.overlay.over(game, play),
            false => play(game),
        };
        if let Some(notice) = session.notice() {
            notice.draw(&mut picture);
        }
        let Some(frame) = self.all_sprites.colours(&session.console.game.machine) else {
            return self
                .screen
                .draw_mixed(&picture, options.ghosting.then_some(&ghost));
        };
        let frame = match &colour_ghost {
            Some(ghost) => &blend(frame, ghost),
            None => frame,
        };
        self.screen.draw_colours(frame, options.corrects_colours);
        self.screen.draw_inks(&picture);
    }

    /// Draws why there is no game, for a frontend that goes on after a failed load.
    fn draw_failure(&mut self, cause: &str) {
        let mut picture: Frame = [3; _];
        Notice::new("Toehold cannot start", cause).draw(&mut picture);
        self.screen.draw_mixed(&picture, None);
    }
}

impl RetroCore for Core {
    const SUPPORT_NO_GAME: bool = true;

    fn init(env: &RetroEnvironment) -> Self {
        logger::connect(env);
        let (options, format) = (Options::read(|_| None), Format::Rgb1555);
        Self {
            content_path: None,
            input_state: None,
            session: None,
            stopped: false,
            options,
            format,
            screen: Screen::new(&options.palette, format),
            overlay: Overlay::default(),
            all_sprites: AllSprites::default(),
            joypad: Joypad::new(env),
            silence: Pacer::default(),
        }
    }

    fn get_system_info() -> RetroSystemInfo {
        RetroSystemInfo::new(NAME.to_string_lossy(), VERSION.to_string_lossy())
            .with_valid_extensions(&[&EXTENSIONS.to_string_lossy()])
    }

    fn load_game(&mut self, env: &RetroEnvironment, content: RetroGame) -> RetroLoadGameResult {
        self.unload_game(env);
        // This comes before anything that can fail, as some frontends go on after a failed load.
        self.format = if env.set_pixel_format(RetroPixelFormat::RGB565) {
            Format::Rgb565
        } else {
            log::info!("the frontend refuses RGB565; drawing in 0RGB1555");
            Format::Rgb1555
        };
        self.read_options(env);
        declare::buttons(env);

        let data = match content {
            RetroGame::Data { data, .. } => Some(data),
            RetroGame::None { .. } | RetroGame::Path { .. } => None,
        };
        match self.open(env, data) {
            Ok(session) => {
                let session = self.session.insert(Box::new(session));
                declare::memory(env, &memory_map::describe(&mut session.console));
                RetroLoadGameResult::Success {
                    audio: RetroAudioInfo::new(SAMPLE_RATE.into()),
                    video: RetroVideoInfo::new(FRAME_RATE, WIDTH as u32, HEIGHT as u32),
                }
            }
            Err(error) => {
                log::error!("{error}");
                frontend::show_error(env, &error.summary());
                self.draw_failure(&error.summary());
                RetroLoadGameResult::Failure
            }
        }
    }

    fn unload_game(&mut self, env: &RetroEnvironment) {
        self.with_session(env, Session::close);
        self.session = None;
        self.stopped = false;
    }

    fn reset(&mut self, env: &RetroEnvironment) {
        self.with_session(env, Session::reset);
        self.stopped = false;
    }

    fn serialize_size(&self, _: &RetroEnvironment) -> usize {
        (self.session.as_ref()).map_or(0, |session| session.state_size())
    }

    fn cheat_reset(&mut self, env: &RetroEnvironment) {
        self.with_session(env, |session| session.console.clear_cheats());
    }

    fn run(&mut self, env: &RetroEnvironment, runtime: &RetroRuntime) {
        if self.session.is_some() && !self.stopped {
            self.play_frame(env);
        }
        let mut samples = match &mut self.session {
            Some(session) if !self.stopped => session.console.finish_frame(),
            _ => self.silence.pace(&[]),
        };
        runtime.upload_video_frame(self.screen.bytes(), WIDTH as u32, HEIGHT as u32, PITCH);
        // A frontend may take only a part at a time.
        while !samples.is_empty() {
            match runtime.upload_audio_frame(samples) {
                0 => break,
                pairs => samples = samples.get(pairs.saturating_mul(2)..).unwrap_or_default(),
            }
        }
    }
}
