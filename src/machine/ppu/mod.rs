//! The PPU's timing: lines, modes and interrupts. Times are in dots.
//!
//! A line is a few stages, each due at a known dot. Its pixels come from `line` all at once, unless
//! something changes while they are drawn: then `pipeline` makes them dot by dot.

mod line;
mod objects;
mod pipeline;
mod registers;
mod screen;
mod state;
mod video_ram;

use super::interrupts::Interrupts;
use super::{Frame, HEIGHT};
use objects::Objects;
use pipeline::Pipeline;
use registers::{Causes, Control, Settings};
use screen::Screen;
use video_ram::VideoRam;

const DOTS_PER_LINE: u64 = 456;
const LINES: u8 = 154;
const FIRST_BLANK_LINE: u8 = HEIGHT as u8;
const LAST_LINE: u8 = LINES - 1;

// When the stages are due, from the start of their line.
const NEW_LY: u64 = 3;
const COMPARE: u64 = 4;
const VBLANK: u64 = 5;
const DRAW: u64 = 84;
/// From the start of mode 3 to the pipeline's first dot.
const WARM_UP: u64 = 5;
/// From the pipeline's first dot to its last, when nothing holds it up.
const SHORTEST_DRAW: u64 = 167;
/// Where the boot ROM leaves the last line (Mooneye boot_hwio).
const DOT_AFTER_BOOT: u64 = 400;

/// What the PPU does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NextLine,
    Compare,
    Draw,
    /// Mode 3 on the first line after the LCD is turned on.
    FirstDraw,
    /// The end of mode 3 on an undisturbed line.
    WholeLine,
    /// The pipeline's next dot.
    Dot,
    HBlank,
    VBlank,
    /// LY wraps early on the last line, and the comparison with LYC follows it late.
    Wrap,
    WrapUncompare,
    WrapCompare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

#[derive(Clone)]
pub(super) struct Ppu {
    stage: Stage,
    due: u64,
    line: u8,
    line_start: u64,
    /// The pipeline's first dot on this line.
    draw_start: u64,
    ly: u8,
    lyc: u8,
    wy: u8,
    /// What LYC is compared with: nothing, just after LY changes.
    compared: Option<u8>,
    match_flag: bool,
    mode: u8,
    enabled: Causes,
    causes: Causes,
    /// Only a rise of this line interrupts (Mooneye stat_irq_blocking).
    status_line: bool,
    requests: Interrupts,
    settings: Settings,
    /// The window's last row drawn. It counts only the lines on which the window starts.
    window_row: u8,
    /// Whether the window is already running when the next line starts.
    window_carried: bool,
    hidden: bool,
    finished_frame: bool,
    #[cfg(test)]
    pub(super) plain: bool,
    pipeline: Pipeline,
    objects: Objects,
    vram: VideoRam,
    screen: Screen,
}

impl Ppu {
    pub(super) fn after_boot(dot: u64, logo: &[u8]) -> Self {
        let line_start = dot - DOT_AFTER_BOOT;
        Self {
            stage: Stage::NextLine,
            due: line_start + DOTS_PER_LINE + NEW_LY,
            line: LAST_LINE,
            line_start,
            draw_start: 0,
            ly: 0,
            lyc: 0,
            wy: 0,
            compared: Some(0),
            match_flag: true,
            mode: 1,
            enabled: Causes::empty(),
            causes: Causes::VBLANK | Causes::MATCH,
            status_line: false,
            requests: Interrupts::empty(),
            settings: Settings {
                control: Control::ON | Control::LOW_TILES | Control::BACKGROUND,
                palettes: [0xFC, 0xFF, 0xFF],
                ..Settings::default()
            },
            window_row: u8::MAX,
            window_carried: false,
            hidden: false,
            finished_frame: false,
            #[cfg(test)]
            plain: false,
            pipeline: Pipeline::default(),
            objects: Objects::new(),
            vram: VideoRam::after_boot(logo),
            screen: Screen::BLANK,
        }
    }

    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        #[cfg(test)]
        return self.plain;
        #[cfg(not(test))]
        false
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        self.settings.has(Control::ON)
    }

    /// Whether the LCD is on and outside VBlank in the M-cycle at `dot`.
    pub(super) fn is_mid_frame(&mut self, dot: u64) -> bool {
        self.catch_up(dot - 2);
        self.is_on() && self.line < FIRST_BLANK_LINE
    }

    #[cfg(test)]
    pub(super) fn is_scanning(&self) -> bool {
        self.holds_oam(0, Access::Read) && self.mode != 3
    }

    pub(super) fn frame(&self) -> &Frame {
        self.screen.frame()
    }

    pub(super) fn blank(&mut self) {
        self.screen = Screen::BLANK;
    }

    #[inline]
    pub(super) fn take_requests(&mut self) -> Interrupts {
        std::mem::take(&mut self.requests)
    }

    #[inline]
    pub(super) fn take_finished_frame(&mut self) -> bool {
        std::mem::take(&mut self.finished_frame)
    }

    /// In the scan's last M-cycle reads of video RAM already fail (Mooneye lcdon_timing).
    #[inline]
    pub(super) fn holds_vram(&self, dot: u64, access: Access) -> bool {
        self.mode == 3 || self.mode == 2 && access == Access::Read && dot >= self.due
    }

    /// Reads fail one M-cycle before mode 2, and writes get through in its last one (Mooneye
    /// lcdon_write_timing).
    #[inline]
    pub(super) fn holds_oam(&self, dot: u64, access: Access) -> bool {
        let about_to_scan = self.stage == Stage::Compare && self.line < FIRST_BLANK_LINE;
        match access {
            Access::Read => self.mode >= 2 || about_to_scan,
            Access::Write => self.mode == 3 || self.mode == 2 && dot < self.due,
        }
    }

    #[inline]
    pub(super) fn read_vram(&self, address: u16) -> u8 {
        self.vram.bytes[usize::from(address & 0x1FFF)]
    }

    #[inline]
    pub(super) fn write_vram(&mut self, address: u16, value: u8) {
        self.vram.write(usize::from(address & 0x1FFF), value);
    }

    pub(super) fn read_oam(&self, offset: u8) -> u8 {
        self.objects.read(offset)
    }

    pub(super) fn write_oam(&mut self, offset: u8, bytes: &[u8]) {
        if self.stage == Stage::Draw && !self.objects.lent {
            self.disturb(self.due);
        }
        self.objects.write(offset, bytes);
    }

    /// Gives OAM to the DMA from `dot` on, or takes it back.
    pub(super) fn lend_oam(&mut self, dot: u64, lent: bool) {
        self.catch_up(dot);
        self.disturb(dot);
        self.objects.lent = lent;
    }

    /// Does the line's work up to `dot`, because what it depends on is about to change.
    pub(super) fn disturb(&mut self, dot: u64) {
        match self.stage {
            Stage::Draw => {
                // The scan takes two dots an entry.
                let entries = dot.saturating_sub(self.line_start + COMPARE + 1) / 2;
                self.scan_to(entries as u8);
            }
            Stage::WholeLine => {
                self.start_pipeline();
                self.catch_up(dot);
            }
            _ => {}
        }
    }

    fn scan_to(&mut self, entry: u8) {
        self.objects
            .scan_to(entry, self.line, self.settings.object_height());
    }

    /// A dot no later than the next VBlank, nor than the next STAT interrupt if `with_status`.
    pub(super) fn next_event(&self, with_status: bool) -> u64 {
        let mut event = match self.stage {
            Stage::Compare | Stage::VBlank if self.line == FIRST_BLANK_LINE => self.due,
            _ => self.next_start_of(FIRST_BLANK_LINE) + VBLANK,
        };
        if !with_status || self.enabled.is_empty() {
            return event;
        }
        let next_line = self.line_start + DOTS_PER_LINE;
        let earliest_hblank = DRAW + WARM_UP + SHORTEST_DRAW + 1;
        let hblank = match self.stage {
            Stage::Draw | Stage::FirstDraw => self.line_start + earliest_hblank,
            Stage::WholeLine => self.due + 1,
            Stage::Dot => self.due + self.pipeline.pixels_left(),
            Stage::HBlank => self.due,
            Stage::NextLine => next_line + earliest_hblank,
            _ => return event.min(self.due),
        };
        if self.enabled.contains(Causes::HBLANK) {
            event = event.min(hblank);
        }
        if self.enabled.contains(Causes::SCAN) {
            event = event.min(next_line + NEW_LY);
        }
        if self.enabled.contains(Causes::MATCH) && self.lyc < LINES {
            let line = if self.lyc == 0 { LAST_LINE } else { self.lyc };
            event = event.min(self.next_start_of(line) + COMPARE);
        }
        event
    }

    /// The first dot at which STAT may change.
    pub(super) fn next_status_change(&self) -> u64 {
        self.due
    }

    /// The first dot at which LY may change.
    pub(super) fn next_ly_change(&self) -> u64 {
        match self.stage {
            Stage::NextLine | Stage::Wrap => self.due,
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
                Stage::Dot => self.run_pipeline(dot),
                Stage::HBlank => self.start_hblank(),
                Stage::VBlank => self.start_vblank(),
                Stage::Wrap => {
                    self.ly = 0;
                    self.compare_with(Some(LAST_LINE));
                    self.schedule(Stage::WrapUncompare, 8);
                }
                Stage::WrapUncompare => {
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
        if self.enabled.intersects(Causes::HBLANK | Causes::SCAN) {
            return;
        }
        let (height, wy) = (self.settings.object_height(), self.wy);
        let window_top = self.settings.has(Control::WINDOW).then_some(wy);
        while self.line < FIRST_BLANK_LINE - 1 && self.line_start + 2 * DOTS_PER_LINE <= dot {
            let line = self.line + 1;
            if line == self.lyc || Some(line) == window_top || self.needs_pipeline() {
                return;
            }
            self.line_start += DOTS_PER_LINE;
            (self.line, self.ly, self.compared) = (line, line, Some(line));
            (self.causes, self.match_flag, self.status_line) = (Causes::HBLANK, false, false);
            self.objects.clear();
            self.objects.finish_scan(line, height);
            self.draw_line();
            self.schedule_next_line();
        }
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
        (self.line, self.mode, self.window_row) = (0, 0, u8::MAX);
        (self.settings.window_reached, self.window_carried) = (false, false);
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
            ..FIRST_BLANK_LINE => self.causes = self.causes & Causes::MATCH | Causes::SCAN,
            FIRST_BLANK_LINE => self.pulse_scan_cause(),
            LAST_LINE => self.schedule(Stage::Wrap, 6),
            _ => {}
        }
        self.compare_with(None);
    }

    #[inline(always)]
    fn compare(&mut self) {
        self.compared = Some(self.line);
        if self.line < FIRST_BLANK_LINE {
            // The scan is a cause only as it starts.
            self.set_cause(Causes::SCAN);
            self.set_cause(Causes::empty());
            if self.window_starts_here() {
                self.settings.window_reached = true;
            }
            self.objects.clear();
            self.mode = 2;
            return self.schedule(Stage::Draw, DRAW);
        }
        self.update_status();
        match self.line {
            FIRST_BLANK_LINE => self.schedule(Stage::VBlank, VBLANK),
            _ => self.schedule_next_line(),
        }
    }

    #[inline]
    fn window_starts_here(&self) -> bool {
        self.settings.has(Control::ON | Control::WINDOW) && self.compared == Some(self.wy)
    }

    #[inline(always)]
    fn finish_scan(&mut self) {
        if self.is_plain() {
            self.scan_to(u8::MAX);
        }
        self.objects
            .finish_scan(self.line, self.settings.object_height());
        self.start_drawing();
    }

    #[inline(always)]
    fn start_drawing(&mut self) {
        self.mode = 3;
        self.draw_start = self.due + WARM_UP;
        if self.needs_pipeline() {
            return self.start_pipeline();
        }
        self.stage = Stage::WholeLine;
        self.due = self.draw_start + SHORTEST_DRAW + self.predict_delay();
    }

    #[inline]
    fn finish_drawing(&mut self) {
        self.mode = 0;
        (self.stage, self.due) = (Stage::HBlank, self.due + 1);
    }

    #[inline]
    fn finish_whole_line(&mut self) {
        self.draw_line();
        self.finish_drawing();
    }

    #[inline]
    fn start_hblank(&mut self) {
        self.set_cause(Causes::HBLANK);
        self.schedule_next_line();
    }

    fn start_vblank(&mut self) {
        self.mode = 1;
        self.requests |= Interrupts::VBLANK;
        self.pulse_scan_cause();
        self.set_cause(Causes::VBLANK);
        self.finished_frame = true;
        if std::mem::take(&mut self.hidden) {
            self.blank();
        }
        self.schedule_next_line();
    }

    /// The first blank line interrupts as if it had a scan (Mooneye vblank_stat_intr).
    fn pulse_scan_cause(&mut self) {
        if self.enabled.contains(Causes::SCAN) && !self.status_line {
            self.requests |= Interrupts::STAT;
        }
    }

    #[inline]
    fn set_cause(&mut self, cause: Causes) {
        self.causes = self.causes & Causes::MATCH | cause;
        self.update_status();
    }

    #[inline]
    fn compare_with(&mut self, line: Option<u8>) {
        self.compared = line;
        self.update_status();
    }

    #[inline]
    fn update_status(&mut self) {
        if !self.is_on() {
            return;
        }
        self.match_flag = self.compared == Some(self.lyc);
        if self.compared.is_some() {
            self.causes.set(Causes::MATCH, self.match_flag);
        }
        let high = self.causes.intersects(self.enabled);
        if high && !self.status_line {
            self.requests |= Interrupts::STAT;
        }
        self.status_line = high;
    }
}
