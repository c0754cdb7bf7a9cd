//! The STAT interrupt: its sources, and the line that they share.

use super::{Ppu, Stage};
use crate::machine::interrupts::Interrupts;

bitflags::bitflags! {
    /// The sources of the STAT interrupt, by the bits of STAT that select them.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct StatSources: u8 {
        const HBLANK = 8;
        const VBLANK = 16;
        const OAM_SCAN = 32;
        const LYC = 64;
    }
}

impl Ppu {
    /// On a DMG, a write to STAT selects every source for one dot, which can itself interrupt.
    pub(super) fn write_stat(&mut self, enabled: StatSources, dot: u64) {
        self.catch_up(dot);
        if !self.hardware.is_colour() {
            let hblank_only = self.stat_select & (StatSources::HBLANK | StatSources::OAM_SCAN)
                == StatSources::HBLANK;
            self.stat_select = StatSources::all();
            if hblank_only && self.stage == Stage::Compare {
                self.stat_select -= StatSources::OAM_SCAN;
            }
            self.update_stat_line();
            self.catch_up(dot + 1);
        }
        self.stat_select = enabled;
        self.update_stat_line();
    }

    /// The first line of VBlank interrupts as if it had an OAM scan (Mooneye vblank_stat_intr).
    pub(super) fn pulse_oam_scan_source(&mut self) {
        if self.stat_select.contains(StatSources::OAM_SCAN) && !self.stat_line {
            self.requests |= Interrupts::STAT;
        }
    }

    #[inline]
    pub(super) fn set_mode_source(&mut self, source: StatSources) {
        self.stat_sources = self.stat_sources & StatSources::LYC | source;
        self.update_stat_line();
    }

    #[inline]
    pub(super) fn compare_with(&mut self, line: Option<u8>) {
        self.compared = line;
        self.update_stat_line();
    }

    #[inline]
    pub(super) fn update_stat_line(&mut self) {
        if !self.is_on() {
            return;
        }
        if let Some(line) = self.compared {
            self.lyc_flag = line == self.lyc;
            self.stat_sources.set(StatSources::LYC, self.lyc_flag);
        } else {
            self.lyc_flag &= self.hardware.is_colour();
        }
        let high = self.stat_sources.intersects(self.stat_select);
        if high && !self.stat_line {
            self.requests |= Interrupts::STAT;
        }
        self.stat_line = high;
    }
}
