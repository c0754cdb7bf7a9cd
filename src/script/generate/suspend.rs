//! Suspends functions into a task's frame, and resumes them from it.
//!
//! A function that has to wait saves its live locals and returns with carry set, and so does each
//! of its callers. To resume, each restores its locals and calls its callee's `.resume`.
//!
//! A frame starts with the bank and address at which the entry resumes. The innermost function's
//! locals come next, and each caller's follow all that its callee may use. So every offset is known
//! when compiling. A function that can wait in several places ends its part with the address of the
//! one at which it did.

use std::ops::Range;

use super::code::{Flag, Item, Label};
use super::storage::Moment;
use super::{Runtime, Writer, budget};

/// The bank and the address at the start of a frame.
const HEADER_BYTES: usize = 3;
/// A local that is larger than this is copied by a loop.
const MAX_UNROLLED_BYTES: usize = 4;

/// A place at which a function may be suspended.
pub(super) struct Site {
    /// This is the function that waits, or else the host's call does.
    callee: Option<usize>,
    moment: Moment,
    save: Label,
    /// The code goes on here when the wait, or a resumed callee, is over.
    after: Label,
}

impl Writer<'_> {
    /// Follows a call that may wait.
    pub(super) fn suspend(&mut self, callee: Option<usize>) {
        let (save, after) = (self.code.new_label(), self.code.new_label());
        if callee.is_some() {
            self.code.place(after);
            self.code.jump_if(Flag::Carry, save);
        } else {
            self.code.jump(save);
            self.code.place(after);
        }
        let moment = self.locals.moment();
        self.sites.push(Site {
            callee,
            moment,
            save,
            after,
        });
    }

    /// Writes the code that saves and restores the function at each of its sites.
    pub(super) fn write_suspensions(&mut self) {
        let sites = std::mem::take(&mut self.sites);
        let live = sites.iter().map(|site| self.locals.live_at(&site.moment));
        let live: Vec<_> = live.collect();
        let ends = sites.iter().zip(&live).map(|(site, live)| {
            self.frame_start(site) + live.iter().map(Range::len).sum::<usize>()
        });
        let end = ends.max().unwrap_or(0);
        let choice = (!self.is_entry() && sites.len() > 1).then_some(end);
        self.routine.frame_end = choice.map_or(end, |offset| offset + 2);
        for (index, (site, live)) in sites.iter().zip(&live).enumerate() {
            if self.is_too_long() {
                break;
            }
            let resume = match sites.len() {
                1 => ".resume".to_owned(),
                _ => format!(".resume{index}"),
            };
            self.save(site, live, &resume, choice);
            self.code.push(Item::Anchor(resume));
            self.restore(site, live);
        }
        if let Some(offset) = choice {
            self.code.push(Item::Anchor(".resume".to_owned()));
            self.seek(None, offset);
            emit!(self.code, "ld a, [hl+]", "ld h, [hl]", "ld l, a", "jp hl");
        }
    }

    /// Finds where a site's locals start in the frame.
    fn frame_start(&self, site: &Site) -> usize {
        let callee = site.callee.map(|callee| self.routines[callee].frame_end);
        callee.unwrap_or(HEADER_BYTES)
    }

    /// Points `hl` at an offset in the frame, from the one that it is at, if any.
    fn seek(&mut self, from: Option<usize>, to: usize) {
        if from.is_none() {
            emit!(self.code, "ld hl, wScriptFrame", "ld a, [hl+]");
            emit!(self.code, "ld h, [hl]", "ld l, a");
        }
        match to - from.unwrap_or(0) {
            distance @ 0..=2 => (0..distance).for_each(|_| emit!(self.code, "inc hl")),
            distance => emit!(self.code, "ld de, {distance}", "add hl, de"),
        }
    }

    fn save(&mut self, site: &Site, live: &[Range<usize>], resume: &str, choice: Option<usize>) {
        self.code.place(site.save);
        let mut at = None;
        if self.is_entry() {
            self.seek(None, 0);
            emit!(self.code, "ld a, BANK(@)", "ld [hl+], a");
            self.save_address(resume);
            at = Some(HEADER_BYTES);
        }
        let mut offset = self.frame_start(site);
        for bytes in live {
            self.seek(at, offset);
            if !self.copy_by_loop(bytes, Runtime::SAVE_ARRAY) {
                for byte in bytes.clone() {
                    emit!(self.code, "ld a, [wScriptLocals + {byte}]", "ld [hl+], a");
                }
            }
            offset += bytes.len();
            at = Some(offset);
        }
        if let Some(offset) = choice {
            self.seek(at, offset);
            self.save_address(resume);
        }
        emit!(self.code, "scf", "ret");
    }

    fn save_address(&mut self, label: &str) {
        emit!(self.code, "ld a, LOW({label})", "ld [hl+], a");
        emit!(self.code, "ld a, HIGH({label})", "ld [hl+], a");
    }

    fn restore(&mut self, site: &Site, live: &[Range<usize>]) {
        if self.resets_budget() {
            budget::reset(&mut self.code);
        }
        if !live.is_empty() {
            let at = self.is_entry().then_some(HEADER_BYTES);
            self.seek(at, self.frame_start(site));
        }
        for bytes in live {
            if !self.copy_by_loop(bytes, Runtime::RESTORE_ARRAY) {
                for byte in bytes.clone() {
                    emit!(self.code, "ld a, [hl+]", "ld [wScriptLocals + {byte}], a");
                }
            }
        }
        if let Some(callee) = site.callee {
            self.code.push(Item::Call(callee, ".resume"));
        }
        self.code.jump(site.after);
    }

    /// Copies a local through `routine` if it is large, and says whether it did.
    fn copy_by_loop(&mut self, bytes: &Range<usize>, routine: Runtime) -> bool {
        let (start, count) = (bytes.start, bytes.len());
        if count > MAX_UNROLLED_BYTES {
            emit!(
                self.code,
                "ld de, wScriptLocals + {start}",
                "ld bc, {count}"
            );
            self.call_runtime(routine);
        }
        count > MAX_UNROLLED_BYTES
    }
}
