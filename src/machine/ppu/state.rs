//! The PPU in a save state, which is always made between lines.

use super::registers::{Causes, Control};
use super::{DOTS_PER_LINE, FIRST_BLANK_LINE, LAST_LINE, Ppu, Stage};
use crate::machine::NEVER;
use crate::machine::state::{saved, saved_as, sections};

saved_as!(flags Control, Causes);
saved!(Ppu:
    line, line_start, lyc, wy, match_flag, enabled, causes, status_line, requests,
    settings.control, settings.scy, settings.scx, settings.wx, settings.palettes,
    settings.window_reached, window_row, window_carried, hidden,
);
sections! { Ppu as ppu:
    Ppu = *ppu,
    Oam = ppu.objects,
    VideoRam = ppu.vram,
    Screen = ppu.screen,
}

impl Ppu {
    pub(in crate::machine) fn is_between_lines(&self) -> bool {
        self.stage == Stage::NextLine
    }

    pub(in crate::machine) fn restore(&mut self, dot: u64, is_oam_lent: bool) -> bool {
        let Some(into_line) = dot.checked_sub(self.line_start) else {
            return false;
        };
        self.ly = if self.line == LAST_LINE { 0 } else { self.line };
        (self.compared, self.mode) = (Some(self.ly), (self.line >= FIRST_BLANK_LINE).into());
        self.finished_frame = false;
        self.objects.restore(is_oam_lent);
        self.vram.restore();
        self.schedule_next_line();
        if !self.is_on() {
            self.due = NEVER;
            return self.line == 0;
        }
        self.line <= LAST_LINE && into_line <= DOTS_PER_LINE + 4 && into_line.is_multiple_of(4)
    }
}
