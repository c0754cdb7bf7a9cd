//! Counts what a game uses of each limit, and collects what is wrong.

use std::fmt;

use crate::project::{Diagnostic, Diagnostics, Place};

/// The most that a game uses of one limit.
#[derive(Clone, Debug)]
pub(crate) struct Usage {
    what: &'static str,
    place: Place,
    used: usize,
    limit: usize,
}

impl Usage {
    /// How much is used, if this is the limit called `what`.
    pub(crate) fn of(&self, what: &str) -> Option<usize> {
        (self.what == what).then_some(self.used)
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            what,
            place,
            used,
            limit,
        } = self;
        write!(f, "{what}: {used} of {limit} ({})", place.whole())
    }
}

#[derive(Default)]
pub(super) struct Limits {
    usage: Vec<Usage>,
    diagnostics: Diagnostics,
}

impl Limits {
    /// Notes a use, and gives whether it is within the limit.
    pub fn count(
        &mut self,
        what: &'static str,
        place: &Place,
        used: usize,
        limit: usize,
        help: &str,
    ) -> bool {
        self.note(what, place, used, limit);
        self.refuse_past(what, place, used, limit, help)
    }

    /// As [`Self::count`], for a limit that is not worth listing.
    pub fn refuse_past(
        &mut self,
        what: &str,
        place: &Place,
        used: usize,
        limit: usize,
        help: &str,
    ) -> bool {
        if used > limit {
            let message = format!(
                "too many {what}: {used}, which is {} over the limit of {limit}",
                used - limit
            );
            self.report(Diagnostic::error(place.clone(), message).help(help));
        }
        used <= limit
    }

    /// Notes a use of a limit that may be passed.
    pub fn note(&mut self, what: &'static str, place: &Place, used: usize, limit: usize) {
        let usage = Usage {
            what,
            place: place.clone(),
            used,
            limit,
        };
        match self.usage.iter_mut().find(|known| known.what == what) {
            Some(known) if used * known.limit > known.used * limit => *known = usage,
            Some(_) => {}
            None => self.usage.push(usage),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Fails if there has been an error.
    pub fn check(&self) -> Result<(), Diagnostics> {
        if self.diagnostics.has_errors() {
            return Err(self.diagnostics.clone());
        }
        Ok(())
    }

    /// The usage and the warnings.
    pub fn finish(self) -> (Vec<Usage>, Vec<Diagnostic>) {
        (self.usage, self.diagnostics.into_iter().collect())
    }
}
