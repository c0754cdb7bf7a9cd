//! Follows a project's edits while it plays, and says when and where a new build is to start.

use super::rom::Boot;
use crate::engine::{Layout, Whereabouts};
use crate::play::{Error, Image, Notice, Watcher};

/// The hero's last place still counts for this many frames while the game loads a level.
const LOADING_FRAMES: u32 = 90;
/// No frontend runs ahead by this many frames.
const RUN_AHEAD_FRAMES: u32 = 16;

pub(super) struct LiveEdit {
    watcher: Watcher,
    /// While the project does not build, this holds the error's summary and its panel.
    failure: Option<(String, Notice)>,
    /// This holds where the hero last was, and how many frames ago.
    hero: Option<(Whereabouts, u32)>,
    /// This is set when the next frame is to be the first of the newest build.
    is_swap_due: bool,
    frames_since_swap: u32,
}

impl LiveEdit {
    pub(super) fn new(watcher: Watcher) -> Self {
        Self {
            watcher,
            failure: None,
            hero: None,
            is_swap_due: false,
            frames_since_swap: u32::MAX,
        }
    }

    /// Returns the panel that says why the project no longer builds.
    pub(super) fn notice(&self) -> Option<&Notice> {
        self.failure.as_ref().map(|(_, notice)| notice)
    }

    /// Returns a build that was made since the last call. A failed one becomes the notice.
    pub(super) fn take_build(&mut self) -> Option<Image> {
        match self.watcher.take()? {
            Ok(image) => {
                self.failure = None;
                Some(image)
            }
            Err(error) => {
                self.show_failure(&error);
                None
            }
        }
    }

    fn show_failure(&mut self, error: &Error) {
        let summary = error.summary();
        if (self.failure.as_ref()).is_none_or(|(shown, _)| *shown != summary) {
            log::error!("{error}");
            let notice = Notice::new("The last good build plays", &summary);
            self.failure = Some((summary, notice));
        }
    }

    pub(super) fn set_swap_due(&mut self, is_due: bool) {
        self.is_swap_due = is_due;
    }

    /// Asks for the last swap again if it is so recent that run-ahead may have taken it back.
    pub(super) fn repeat_recent_swap(&mut self) {
        self.is_swap_due |= self.frames_since_swap < RUN_AHEAD_FRAMES;
    }

    /// Forgets the hero's place and any swap, because a reset starts the newest build anyway.
    pub(super) fn reset(&mut self) {
        (self.hero, self.is_swap_due) = (None, false);
    }

    /// Notes where the hero is before a frame. If a swap is due, it returns the `newest` build,
    /// made to start in that place.
    pub(super) fn before_frame(
        &mut self,
        hero: Option<Whereabouts>,
        newest: &Boot,
    ) -> Option<Boot> {
        let earlier = self.hero.take().filter(|&(_, age)| age < LOADING_FRAMES);
        self.hero = (hero.map(|hero| (hero, 0))).or(earlier.map(|(hero, age)| (hero, age + 1)));
        self.frames_since_swap = self.frames_since_swap.saturating_add(1);
        if !std::mem::take(&mut self.is_swap_due) {
            return None;
        }
        self.frames_since_swap = 0;
        let mut boot = newest.clone();
        if let Some((hero, age)) = &mut self.hero {
            let rom = boot.rom.bytes();
            let near = Layout::find(rom).and_then(|layout| layout.start_near(rom, hero));
            (boot.start, *age) = (near.unwrap_or(boot.start), 0);
        }
        Some(boot)
    }
}
