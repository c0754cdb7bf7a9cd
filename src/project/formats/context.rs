//! All readers of one project share its files, its pictures and the diagnostics so far.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::picture::{Frames, Palette, Picture, aseprite};
use super::png;
use crate::project::{Colour, Consoles, Diagnostic, Diagnostics, Files, Place, Tint, limits};

type Decoded = Result<Rc<Picture>, Diagnostic>;

/// A reader that meets a fault reports it here and goes on, so that one run finds all the faults
/// that do not depend on each other.
pub(crate) struct Context<'a> {
    pub files: &'a Files,
    /// These are the four-colour palettes of the pictures that have been given shades so far.
    pub(in crate::project) palettes: RefCell<Vec<Palette>>,
    pub(in crate::project) colouring: RefCell<Colouring>,
    /// Whether parallax, animated tiles and scenery in front are left out.
    pub(in crate::project) is_flat: bool,
    has_depth: Cell<bool>,
    diagnostics: RefCell<Diagnostics>,
    pictures: RefCell<HashMap<(String, Frames), Decoded>>,
    pixels: Cell<usize>,
}

/// This is what game.toml says of colour.
#[derive(Default)]
pub(in crate::project) struct Colouring {
    pub consoles: Consoles,
    pub fits_art: bool,
    /// Each of `[palettes]` has its name in lower case.
    pub named: Vec<(String, Vec<Colour>)>,
    /// This is the game's own `palette`.
    pub tint: Option<Tint>,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self {
            files,
            palettes: RefCell::default(),
            colouring: RefCell::default(),
            is_flat: false,
            has_depth: Cell::new(false),
            diagnostics: RefCell::default(),
            pictures: RefCell::default(),
            pixels: Cell::new(0),
        }
    }

    /// Makes a context that keeps the colours of pictures, however many they have.
    pub fn in_colour(files: &'a Files) -> Self {
        let cx = Self::new(files);
        cx.colouring.borrow_mut().consoles = Consoles::Cgb;
        cx
    }

    pub(in crate::project) fn has_colour(&self) -> bool {
        self.colouring.borrow().consoles.has_colour()
    }

    pub(in crate::project) fn fits_art(&self) -> bool {
        self.colouring.borrow().fits_art
    }

    /// Notes that a map has parallax, an animated tile or scenery in front, and says whether to show it.
    pub(in crate::project) fn takes_depth(&self) -> bool {
        self.has_depth.set(true);
        !self.is_flat
    }

    pub(in crate::project) fn has_depth(&self) -> bool {
        self.has_depth.get()
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    pub(in crate::project) fn has_errors(&self) -> bool {
        self.diagnostics.borrow().has_errors()
    }

    /// Reports the error, if it is one.
    pub fn ok<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.report(diagnostic)).ok()
    }

    /// Runs `reader` and returns what it reported, which is not kept unless it is reported again.
    pub(in crate::project) fn attempt<T>(&self, reader: impl FnOnce() -> T) -> (T, Diagnostics) {
        let earlier = self.diagnostics.take();
        let result = reader();
        (result, self.diagnostics.replace(earlier))
    }

    pub fn finish(self) -> Diagnostics {
        self.diagnostics.into_inner()
    }

    /// Returns the still picture that `from` names.
    pub(in crate::project) fn picture(&self, path: &str, from: &Place) -> Decoded {
        self.decoded(path, Frames::First, from)
    }

    /// Returns the picture that `from` names, with all its frames and its timeline if it has one.
    pub(in crate::project) fn sprite_sheet(&self, path: &str, from: &Place) -> Decoded {
        self.decoded(path, Frames::All, from)
    }

    /// Decodes a picture only once.
    fn decoded(&self, path: &str, wanted: Frames, from: &Place) -> Decoded {
        let is_aseprite = aseprite::has_extension(path);
        // A PNG is the same whatever is wanted of it.
        let wanted = if is_aseprite { wanted } else { Frames::First };
        let decode = || {
            let room = limits::PROJECT_PIXELS - self.pixels.get();
            let bytes = self.files.read(path, from)?;
            let picture = match is_aseprite && !png::has_signature(&bytes) {
                true => aseprite::decode(path, &bytes, wanted, room)?,
                false => png::decode(path, &bytes, room)?,
            };
            self.pixels.set(self.pixels.get() + picture.pixel_count());
            Ok(Rc::new(picture))
        };
        let picture = (self.pictures.borrow_mut().entry((path.into(), wanted)))
            .or_insert_with(decode)
            .clone()?;
        (picture.warnings.iter()).for_each(|warning| self.report(warning.clone()));
        Ok(picture)
    }
}

/// Collects the items, unless one is missing. It goes on to the end, so that each reports its
/// faults.
pub(in crate::project) fn all_or_none<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    let items: Vec<_> = items.collect();
    items.into_iter().collect()
}
