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
use super::logger;
use super::video::{Format, PITCH, Screen};
use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, HEIGHT, SAMPLE_RATE, WIDTH};
use crate::runner::{Error, Game, LEVEL_VARIABLE, PALETTE, Source};

pub(super) const NAME: &CStr = c"Toehold";
pub(super) const EXTENSIONS: &CStr = c"gb|toml";
pub(super) const VERSION: &CStr =
    match CStr::from_bytes_with_nul(concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes()) {
        Ok(version) => version,
        Err(_) => unreachable!(),
    };

pub(super) const FRAME_RATE: f64 = CYCLES_PER_SECOND as f64 / CYCLES_PER_FRAME as f64;

/// A frame of it. Frontends that are paced by sound need some even when no game runs.
const SILENCE: &[i16] = &[0; 2 * (SAMPLE_RATE as f64 / FRAME_RATE) as usize];

pub(super) struct Core {
    /// The path for the next `load_game`. `RetroGame` cannot carry one beside data, nor one that
    /// is not UTF-8.
    pub(super) content_path: Option<PathBuf>,
    /// The callback for the next `run`. `RetroRuntime` cannot ask it for a bitmask.
    pub(super) input_state: retro_input_state_t,
    /// Boxed, because the frontend keeps pointers into its memory.
    game: Option<Box<Game>>,
    /// Set by a panic and cleared by a reset. The game stays, since its save RAM must.
    stopped: bool,
    screen: Box<Screen>,
    joypad: Joypad,
}

impl Core {
    pub(super) fn stop(&mut self) {
        self.stopped = true;
    }

    fn open(&mut self, data: Option<&[u8]>) -> Result<Game, Error> {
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
        let mut image = source.image()?;
        for warning in &image.warnings {
            log::warn!("{warning}");
        }
        // The variable outlives the game it was meant for when the player opens another.
        if let Ok(level) = env::var(LEVEL_VARIABLE)
            && let Err(error) = image.start_at(&level)
        {
            log::warn!("{LEVEL_VARIABLE} is ignored: {error}");
        }
        log::info!("starting {}", image.name);
        Game::new(image)
    }

    /// A kind of memory, which is empty if the game has none.
    pub(super) fn memory(&mut self, id: u32) -> &mut [u8] {
        match (&mut self.game, id) {
            (Some(game), RETRO_MEMORY_SAVE_RAM) => game.machine.save_ram_mut(),
            (Some(game), RETRO_MEMORY_SYSTEM_RAM) => game.machine.work_ram_mut(),
            _ => &mut [],
        }
    }
}

impl RetroCore for Core {
    const SUPPORT_NO_GAME: bool = true;

    fn init(env: &RetroEnvironment) -> Self {
        logger::connect(env);
        Self {
            content_path: None,
            input_state: None,
            game: None,
            stopped: false,
            screen: Screen::new(&PALETTE, Format::Rgb1555),
            joypad: Joypad::new(env),
        }
    }

    fn get_system_info() -> RetroSystemInfo {
        RetroSystemInfo::new(NAME.to_string_lossy(), VERSION.to_string_lossy())
            .with_valid_extensions(&[&EXTENSIONS.to_string_lossy()])
    }

    fn load_game(&mut self, env: &RetroEnvironment, content: RetroGame) -> RetroLoadGameResult {
        self.unload_game(env);
        // Before anything can fail, because some frontends go on after a failed load.
        let format = if env.set_pixel_format(RetroPixelFormat::RGB565) {
            Format::Rgb565
        } else {
            log::info!("the frontend refuses RGB565; drawing in 0RGB1555");
            Format::Rgb1555
        };
        self.screen = Screen::new(&PALETTE, format);

        let data = match content {
            RetroGame::Data { data, .. } => Some(data),
            RetroGame::None { .. } | RetroGame::Path { .. } => None,
        };
        match self.open(data) {
            Ok(game) => {
                self.game = Some(Box::new(game));
                RetroLoadGameResult::Success {
                    audio: RetroAudioInfo::new(SAMPLE_RATE.into()),
                    video: RetroVideoInfo::new(FRAME_RATE, WIDTH as u32, HEIGHT as u32),
                }
            }
            Err(error) => {
                log::error!("{error}");
                frontend::show_error(env, &error.summary());
                RetroLoadGameResult::Failure
            }
        }
    }

    fn unload_game(&mut self, _: &RetroEnvironment) {
        self.game = None;
        self.stopped = false;
    }

    fn reset(&mut self, _: &RetroEnvironment) {
        if let Some(game) = &mut self.game {
            game.reset();
        }
        self.stopped = false;
    }

    fn run(&mut self, _: &RetroEnvironment, runtime: &RetroRuntime) {
        let mut samples = SILENCE;
        if let Some(game) = self.game.as_mut().filter(|_| !self.stopped) {
            game.step(self.joypad.read(self.input_state));
            self.screen.draw(game.machine.frame());
            samples = game.machine.samples();
        }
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
