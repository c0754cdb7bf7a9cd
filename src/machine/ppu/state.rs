//! The PPU in a save state, which is always made between lines.

use super::registers::Lcdc;
use super::stat::StatSources;
use super::video_ram::BANK;
use super::{DOTS_PER_LINE, FIRST_VBLANK_LINE, LAST_LINE, Ppu, Stage};
use crate::machine::NEVER;
use crate::machine::model::Hardware;
use crate::machine::state::{saved, saved_as, sections};

saved_as!(flags Lcdc, StatSources);
saved!(Ppu:
    line, line_start, lyc, wy, lyc_flag, stat_select, stat_sources, stat_line, requests,
    registers.lcdc, registers.scy, registers.scx, registers.wx, registers.palettes,
    registers.wy_condition, window_line, window_carried, skips_frame,
);
sections! { save_sections, load_sections for Ppu as ppu:
    Ppu = *ppu,
    Oam = ppu.objects,
    VideoRam = ppu.vram.bytes[..BANK],
    Screen = ppu.screen,
}

sections! { save_colour_sections, load_colour_sections for Ppu as ppu:
    Palettes = ppu.palettes,
    VideoBank = ppu.vram.is_in_second_bank,
    SecondVideoRam = ppu.vram.bytes[BANK..],
}

impl Ppu {
    pub(in crate::machine) fn is_between_lines(&self) -> bool {
        self.stage == Stage::NextLine
    }

    pub(in crate::machine) fn restore(&mut self, dot: u64, is_in_dma: bool) -> bool {
        let Some(into_line) = dot.checked_sub(self.line_start) else {
            return false;
        };
        self.ly = if self.line == LAST_LINE { 0 } else { self.line };
        (self.compared, self.mode) = (Some(self.ly), (self.line >= FIRST_VBLANK_LINE).into());
        (self.finished_frame, self.hblank_start) = (false, 0);
        self.objects.restore(is_in_dma);
        match self.hardware {
            Hardware::Dmg if self.draws => self.vram.restore(),
            Hardware::Dmg => {}
            _ => self.palettes.restore(),
        }
        self.schedule_next_line();
        if !self.is_on() {
            self.due = NEVER;
            return self.line == 0;
        }
        let step = if self.hardware == Hardware::Cgb { 2 } else { 4 };
        self.line <= LAST_LINE && into_line <= DOTS_PER_LINE + 4 && into_line.is_multiple_of(step)
    }
}
