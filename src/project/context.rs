//! What all readers of one project share: its files, its pictures and the diagnostics so far.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::palette::KnownPalettes;
use super::picture::Picture;
use super::{Diagnostic, Diagnostics, Files, Place, limits};

/// A reader that meets a fault reports it here and goes on, so that one run finds all the faults
/// that do not depend on each other.
pub(crate) struct Context<'a> {
    pub files: &'a Files,
    pub(super) palettes: KnownPalettes,
    diagnostics: RefCell<Diagnostics>,
    pictures: RefCell<HashMap<String, Result<Rc<Picture>, Diagnostic>>>,
    pixels: Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self {
            files,
            palettes: KnownPalettes::default(),
            diagnostics: RefCell::default(),
            pictures: RefCell::default(),
            pixels: Cell::new(0),
        }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    /// Reports the error, if it is one.
    pub fn ok<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.report(diagnostic)).ok()
    }

    pub fn finish(self) -> Diagnostics {
        self.diagnostics.into_inner()
    }

    /// A PNG that `from` names, decoded only once.
    pub(super) fn picture(&self, path: &str, from: &Place) -> Result<Rc<Picture>, Diagnostic> {
        let decode = || {
            let room = limits::PROJECT_PIXELS - self.pixels.get();
            let picture = Picture::decode(path, &self.files.read(path, from)?, room)?;
            self.pixels.set(self.pixels.get() + picture.pixel_count());
            if let Some(warning) = picture.translucency() {
                self.report(warning);
            }
            Ok(Rc::new(picture))
        };
        self.pictures
            .borrow_mut()
            .entry(path.into())
            .or_insert_with(decode)
            .clone()
    }
}
