//! The PPU's timing: its lines and modes. Times are in dots.
//!
//! A line is a few stages, each due at a known dot. Its pixels come all at once, from `line` or
//! `colour_line`, unless something changes while they are drawn: then `fifo` makes them dot by dot.

mod access;
mod colour_line;
mod events;
mod fifo;
mod line;
mod objects;
mod painted_maps;
mod palettes;
mod registers;
mod screen;
mod stat;
mod state;
mod unlimited;
mod video_ram;

pub(super) use access::Access;
pub(crate) use unlimited::Pixel;

use super::interrupts::Interrupts;
use super::model::Hardware;
use super::{ColourFrame, Frame, HEIGHT};
use fifo::Fifo;
use objects::Objects;
use painted_maps::PaintedMaps;
use palettes::{Palettes, WHITE};
use registers::{DrawRegisters, Lcdc};
use screen::{ColourScreen, Screen};
use stat::StatSources;
use video_ram::VideoRam;

const DOTS_PER_LINE: u64 = 456;
const LINES: u8 = 154;
const FIRST_VBLANK_LINE: u8 = HEIGHT as u8;
const LAST_LINE: u8 = LINES - 1;

// These are the dots at which the stages are due, from the start of their line.
const NEW_LY: u64 = 3;
const COMPARE: u64 = 4;
const VBLANK: u64 = 5;
const DRAW: u64 = 84;
/// The dots from the start of mode 3 to the FIFO's first dot.
const WARM_UP: u64 = 5;
/// The dots from the FIFO's first dot to its last, when nothing holds it up.
const SHORTEST_DRAW: u64 = 167;

/// What the PPU does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NextLine,
    Compare,
    Draw,
    /// Mode 3 starts on the first line after the LCD is turned on.
    FirstDraw,
    /// Mode 3 ends on a line during which nothing changed.
    WholeLine,
    /// The FIFO runs its next dot.
    Dot,
    HBlank,
    VBlank,
    /// LY wraps early on the last line, and the comparison with LYC follows it late.
    Wrap,
    WrapUncompare,
    WrapCompare,
}

#[derive(Clone)]
pub(super) struct Ppu {
    pub(super) hardware: Hardware,
    /// Some signals reach the CPU a dot sooner or later at double speed.
    pub(super) is_double_speed: bool,
    stage: Stage,
    /// The dot at which `stage` is due.
    due: u64,
    line: u8,
    line_start: u64,
    /// The FIFO's first dot on this line.
    draw_start: u64,
    /// When HBlank last started on a line that was not quiet.
    hblank_start: u64,
    ly: u8,
    lyc: u8,
    wy: u8,
    /// The line that LYC is compared with. Just after LY changes there is none.
    compared: Option<u8>,
    lyc_flag: bool,
    mode: u8,
    /// The sources that STAT selects.
    stat_select: StatSources,
    /// The sources whose condition holds.
    stat_sources: StatSources,
    /// Only a rise of this line interrupts (Mooneye stat_irq_blocking).
    stat_line: bool,
    requests: Interrupts,
    registers: DrawRegisters,
    /// The window's line counter. It counts only the lines on which the window starts.
    window_line: u8,
    /// Whether the window is already running when the next line starts.
    window_carried: bool,
    /// Whether this is the first frame since the LCD was turned on, which it does not show.
    skips_frame: bool,
    finished_frame: bool,
    /// Whether the picture is wanted. The timing is the same without it.
    draws: bool,
    #[cfg(test)]
    pub(super) reference_mode: bool,
    fifo: Fifo,
    objects: Objects,
    vram: VideoRam,
    palettes: Palettes,
    screen: Screen,
    pub(super) colour_screen: ColourScreen,
    pub(super) painted_maps: PaintedMaps,
    /// Whether objects were enabled on each line of the picture. No state holds this.
    object_lines: [bool; HEIGHT],
}

impl Ppu {
    #[inline(always)]
    pub(super) fn after_boot(dot: u64, hardware: Hardware) -> Self {
        // Each boot ROM ends in VBlank (Mooneye boot_hwio). A Color's takes longer to lock it, by
        // as much as DIV shows.
        let (line, ly, into_line) = match hardware {
            Hardware::Dmg => (LAST_LINE, 0, 400),
            Hardware::LockedCgb => (148, 148, 352),
            Hardware::Cgb => (144, 144, 168),
        };
        let line_start = dot - into_line;
        Self {
            hardware,
            is_double_speed: false,
            palettes: Palettes::after_boot(hardware),
            colour_screen: ColourScreen::new(hardware),
            painted_maps: match hardware.is_colour() {
                true => PaintedMaps::new(),
                false => PaintedMaps::default(),
            },
            stage: Stage::NextLine,
            due: line_start + DOTS_PER_LINE + NEW_LY,
            line,
            line_start,
            draw_start: 0,
            hblank_start: 0,
            ly,
            lyc: 0,
            wy: 0,
            compared: Some(ly),
            lyc_flag: ly == 0,
            mode: 1,
            stat_select: StatSources::empty(),
            stat_sources: match ly {
                0 => StatSources::VBLANK | StatSources::LYC,
                _ => StatSources::VBLANK,
            },
            stat_line: false,
            requests: Interrupts::empty(),
            registers: DrawRegisters {
                lcdc: Lcdc::LCD_ENABLE | Lcdc::TILE_DATA_8000 | Lcdc::BG_ENABLE,
                palettes: [0xFC, 0xFF, 0xFF],
                ..DrawRegisters::default()
            },
            window_line: u8::MAX,
            window_carried: false,
            skips_frame: false,
            finished_frame: false,
            draws: true,
            #[cfg(test)]
            reference_mode: false,
            fifo: Fifo::default(),
            objects: Objects::new(),
            vram: VideoRam::BLANK,
            screen: Screen::BLANK,
            object_lines: [false; _],
        }
    }

    pub(super) fn draw_logo(&mut self, logo: &[u8]) {
        self.vram.draw_logo(logo, !self.hardware.is_colour());
    }

    #[inline]
    pub(super) fn is_reference_mode(&self) -> bool {
        #[cfg(test)]
        return self.reference_mode;
        #[cfg(not(test))]
        false
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        self.registers.has(Lcdc::LCD_ENABLE)
    }

    /// Returns whether the LCD is on and outside VBlank in the M-cycle at `dot`.
    pub(super) fn is_mid_frame(&mut self, dot: u64) -> bool {
        self.catch_up(dot - 2);
        self.is_on() && self.line < FIRST_VBLANK_LINE
    }

    pub(super) fn frame(&self) -> &Frame {
        self.screen.frame()
    }

    pub(super) fn colour_frame(&self) -> Option<&ColourFrame> {
        self.colour_screen
            .frame()
            .filter(|_| self.hardware.is_colour())
    }

    pub(super) fn stop_drawing(&mut self) {
        (self.draws, self.painted_maps) = (false, PaintedMaps::default());
    }

    pub(super) fn blank(&mut self) {
        self.object_lines = [false; _];
        match self.hardware.is_colour() {
            true => self.colour_screen.fill(WHITE),
            false => self.screen = Screen::BLANK,
        }
    }

    /// Shows what the LCD does in STOP. A Color's goes black, or keeps its picture if STOP came in
    /// mode 3 (daid's stop_instr).
    pub(super) fn show_stop(&mut self, was_drawing: bool) {
        self.hblank_start = 0;
        match self.hardware.is_colour() && self.is_on() {
            true if was_drawing => {}
            true => self.colour_screen.fill(0),
            false => self.blank(),
        }
    }

    #[inline]
    pub(super) fn take_requests(&mut self) -> Interrupts {
        std::mem::take(&mut self.requests)
    }

    #[inline]
    pub(super) fn take_finished_frame(&mut self) -> bool {
        std::mem::take(&mut self.finished_frame)
    }

    /// Does the line's work up to `dot`, because what it depends on is about to change.
    pub(super) fn flush_line(&mut self, dot: u64) {
        match self.stage {
            Stage::Draw => {
                // The scan takes two dots an entry.
                let entries = dot.saturating_sub(self.line_start + COMPARE + 1) / 2;
                self.scan_to(entries as u8);
            }
            Stage::WholeLine => {
                self.start_fifo();
                self.catch_up(dot);
            }
            _ => {}
        }
    }

    fn scan_to(&mut self, entry: u8) {
        self.objects
            .scan_to(entry, self.line, self.registers.object_height());
    }

    /// Does all that is due before `dot`.
    #[inline]
    pub(super) fn catch_up(&mut self, dot: u64) {
        if self.due < dot {
            self.run_stages(dot);
        }
    }

    #[inline(never)]
    fn run_stages(&mut self, dot: u64) {
        while self.due < dot {
            match self.stage {
                Stage::NextLine => {
                    self.run_quiet_lines(dot);
                    if self.due < dot {
                        self.next_line();
                    }
                }
                Stage::Compare => self.compare(),
                Stage::Draw => self.finish_scan(),
                Stage::FirstDraw => self.start_drawing(),
                Stage::WholeLine => self.finish_whole_line(),
                Stage::Dot => self.run_fifo(dot),
                Stage::HBlank => self.start_hblank(),
                Stage::VBlank => self.start_vblank(),
                Stage::Wrap => {
                    if !self.hardware.is_colour() {
                        self.ly = 0;
                    }
                    self.compare_with(Some(LAST_LINE));
                    self.schedule(Stage::WrapUncompare, 8);
                }
                Stage::WrapUncompare => {
                    self.ly = 0;
                    self.compare_with(None);
                    self.schedule(Stage::WrapCompare, 12);
                }
                Stage::WrapCompare => {
                    self.compare_with(Some(0));
                    self.schedule_next_line();
                }
            }
        }
    }

    /// Draws lines that end by `dot` and cannot interrupt, without their stages.
    #[inline(always)]
    fn run_quiet_lines(&mut self, dot: u64) {
        if self
            .stat_select
            .intersects(StatSources::HBLANK | StatSources::OAM_SCAN)
        {
            return;
        }
        let (height, wy) = (self.registers.object_height(), self.wy);
        let window_top = self.registers.has(Lcdc::WINDOW_ENABLE).then_some(wy);
        if !self.draws {
            return self.skip_quiet_lines(dot, window_top);
        }
        while self.line < FIRST_VBLANK_LINE - 1 && self.line_start + 2 * DOTS_PER_LINE <= dot {
            let line = self.line + 1;
            if line == self.lyc || Some(line) == window_top || self.needs_fifo() {
                return;
            }
            self.pass_quiet_lines(1);
            self.objects.clear();
            self.objects.finish_scan(line, height);
            self.draw_line();
        }
    }

    /// Passes all the quiet lines at once, when their pixels are not wanted.
    #[inline(never)]
    fn skip_quiet_lines(&mut self, dot: u64, window_top: Option<u8>) {
        let loud = [Some(self.lyc), window_top].into_iter().flatten();
        let end = (loud.filter(|&line| line > self.line)).fold(FIRST_VBLANK_LINE, u8::min);
        let in_time = ((dot - self.line_start) / DOTS_PER_LINE).saturating_sub(1);
        let count = in_time.min(end.saturating_sub(self.line + 1).into()) as u8;
        if count > 0 && !self.needs_fifo() {
            self.pass_quiet_lines(count);
            self.count_window_lines(count);
        }
    }

    #[inline(always)]
    fn pass_quiet_lines(&mut self, count: u8) {
        let line = self.line + count;
        self.line_start += u64::from(count) * DOTS_PER_LINE;
        (self.line, self.ly, self.compared) = (line, line, Some(line));
        (self.stat_sources, self.lyc_flag, self.stat_line) = (StatSources::HBLANK, false, false);
        self.schedule_next_line();
    }

    #[inline]
    fn schedule(&mut self, stage: Stage, offset: u64) {
        (self.stage, self.due) = (stage, self.line_start + offset);
    }

    #[inline]
    fn schedule_next_line(&mut self) {
        self.schedule(Stage::NextLine, DOTS_PER_LINE + NEW_LY);
    }

    fn start_frame(&mut self) {
        (self.line, self.window_line) = (0, u8::MAX);
        // A Color goes from mode 1 straight to mode 2.
        if !self.hardware.is_colour() {
            self.mode = 0;
        }
        (self.registers.wy_condition, self.window_carried) = (false, false);
    }

    #[inline]
    fn next_line(&mut self) {
        self.line_start += DOTS_PER_LINE;
        self.schedule(Stage::Compare, COMPARE);
        if self.line == LAST_LINE {
            return self.start_frame();
        }
        self.line += 1;
        self.ly = self.line;
        match self.line {
            ..FIRST_VBLANK_LINE => {
                self.stat_sources = self.stat_sources & StatSources::LYC | StatSources::OAM_SCAN
            }
            FIRST_VBLANK_LINE => self.pulse_oam_scan_source(),
            LAST_LINE if self.hardware.is_colour() => self.schedule(Stage::Wrap, COMPARE),
            LAST_LINE => self.schedule(Stage::Wrap, 6),
            _ => {}
        }
        self.compare_with(None);
    }

    #[inline(always)]
    fn compare(&mut self) {
        self.compared = Some(self.line);
        if self.line < FIRST_VBLANK_LINE {
            // The OAM scan is a source only as it starts.
            self.set_mode_source(StatSources::OAM_SCAN);
            self.set_mode_source(StatSources::empty());
            if self.window_starts_here() {
                self.registers.wy_condition = true;
            }
            self.objects.clear();
            self.mode = 2;
            return self.schedule(Stage::Draw, DRAW);
        }
        self.update_stat_line();
        match self.line {
            FIRST_VBLANK_LINE => self.schedule(Stage::VBlank, VBLANK),
            _ => self.schedule_next_line(),
        }
    }

    #[inline]
    fn window_starts_here(&self) -> bool {
        self.registers.has(Lcdc::LCD_ENABLE | Lcdc::WINDOW_ENABLE) && self.compared == Some(self.wy)
    }

    #[inline(always)]
    fn finish_scan(&mut self) {
        if self.is_reference_mode() {
            self.scan_to(u8::MAX);
        }
        self.objects
            .finish_scan(self.line, self.registers.object_height());
        self.start_drawing();
    }

    #[inline(always)]
    fn start_drawing(&mut self) {
        self.mode = 3;
        self.draw_start = self.due + WARM_UP;
        if self.needs_fifo() {
            return self.start_fifo();
        }
        self.stage = Stage::WholeLine;
        self.due = self.draw_start + SHORTEST_DRAW + self.predict_delay();
    }

    #[inline]
    fn finish_drawing(&mut self) {
        if !self.is_double_speed {
            self.mode = 0;
        }
        (self.stage, self.due) = (Stage::HBlank, self.due + 1);
    }

    #[inline]
    fn finish_whole_line(&mut self) {
        if self.draws {
            self.draw_line();
        } else {
            self.count_window_lines(1);
        }
        self.finish_drawing();
    }

    #[inline]
    fn start_hblank(&mut self) {
        (self.mode, self.hblank_start) = (0, self.due);
        self.set_mode_source(StatSources::HBLANK);
        self.schedule_next_line();
    }

    fn start_vblank(&mut self) {
        self.mode = 1;
        self.requests |= Interrupts::VBLANK;
        self.pulse_oam_scan_source();
        self.set_mode_source(StatSources::VBLANK);
        self.finished_frame = true;
        if std::mem::take(&mut self.skips_frame) {
            self.blank();
        }
        self.schedule_next_line();
    }
}
