//! Prints errors and warnings about a maker's files. A terminal gets the line with the place
//! marked, and a pipe gets plain lines that a program can read.

use std::io::{self, IsTerminal, Write};

use super::complain;
use crate::project::{Diagnostic, Diagnostics};

pub(super) fn show(diagnostic: &Diagnostic) {
    show_all(&diagnostic.clone().into());
}

pub(super) fn show_all(list: &Diagnostics) {
    if io::stderr().is_terminal() {
        // The stream leaves the colours out where `NO_COLOR` or `TERM` asks for that.
        let _ = write!(anstream::stderr(), "{}", list.annotated());
    } else {
        complain(list);
    }
}
