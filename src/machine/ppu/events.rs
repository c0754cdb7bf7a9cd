//! When the PPU may next do something that the CPU can see. The scheduler runs the CPU until then.

use super::access::DMA_DELAY;
use super::stat::StatSources;
use super::{
    COMPARE, DOTS_PER_LINE, DRAW, FIRST_VBLANK_LINE, LAST_LINE, LINES, NEW_LY, Ppu, SHORTEST_DRAW,
    Stage, VBLANK, WARM_UP,
};

impl Ppu {
    /// Returns a dot no later than the next VBlank, nor than the next STAT interrupt if
    /// `with_stat` is set, nor than the next block of a DMA that has waited for HBlank up to `dma_at`.
    pub(in crate::machine) fn next_event(&self, with_stat: bool, dma_at: Option<u64>) -> u64 {
        let mut event = match self.stage {
            Stage::Compare | Stage::VBlank if self.line == FIRST_VBLANK_LINE => self.due,
            _ => self.next_start_of(FIRST_VBLANK_LINE) + VBLANK,
        };
        let mut wanted = if with_stat {
            self.stat_select
        } else {
            StatSources::empty()
        };
        if let Some(dot) = dma_at {
            if dot <= self.hblank_start + DMA_DELAY {
                event = event.min(self.hblank_start + DMA_DELAY);
            }
            wanted |= StatSources::HBLANK;
        }
        if wanted.is_empty() {
            return event;
        }
        let next_line = self.line_start + DOTS_PER_LINE;
        let earliest_hblank = DRAW + WARM_UP + SHORTEST_DRAW + 1;
        let hblank = match self.stage {
            Stage::Draw | Stage::FirstDraw => self.line_start + earliest_hblank,
            Stage::WholeLine => self.due + 1,
            Stage::Dot => self.due + self.fifo.pixels_left(),
            Stage::HBlank => self.due,
            Stage::NextLine => next_line + earliest_hblank,
            _ => return event.min(self.due),
        };
        if wanted.contains(StatSources::HBLANK) {
            event = event.min(hblank);
        }
        if wanted.contains(StatSources::OAM_SCAN) {
            event = event.min(next_line + NEW_LY);
        }
        if wanted.contains(StatSources::LYC) && self.lyc < LINES {
            let line = if self.lyc == 0 { LAST_LINE } else { self.lyc };
            event = event.min(self.next_start_of(line) + COMPARE);
        }
        event
    }

    /// Returns the first dot at which STAT may change.
    pub(in crate::machine) fn next_stat_change(&self) -> u64 {
        self.due
    }

    /// Returns the first dot at which LY may change.
    pub(in crate::machine) fn next_ly_change(&self) -> u64 {
        match self.stage {
            Stage::NextLine | Stage::Wrap | Stage::WrapUncompare => self.due,
            _ => self.line_start + DOTS_PER_LINE + NEW_LY,
        }
    }

    fn next_start_of(&self, line: u8) -> u64 {
        let ahead = match line > self.line {
            true => line - self.line,
            false => LINES - (self.line - line),
        };
        self.line_start + u64::from(ahead) * DOTS_PER_LINE
    }
}
