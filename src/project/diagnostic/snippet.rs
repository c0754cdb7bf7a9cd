//! Draws diagnostics for a terminal, with the line quoted and the place marked.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{CUT_SHORT, Diagnostic, Diagnostics};

impl Diagnostic {
    /// Renders the diagnostic in ANSI colours, followed by a blank line.
    pub fn annotated(&self) -> String {
        let level = if self.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        // The title names the place, since the column in a clipped line is not that in the file.
        let title = format!("{}: {}", self.place, self.message);
        let mut group = Group::with_title(level.primary_title(title));
        if let Some(((line, mark), number)) = self.place.quoted().zip(self.place.line) {
            let moved = |at: usize| inert(&line[..at]).len();
            let mark = AnnotationKind::Primary.span(moved(mark.start)..moved(mark.end));
            group = group.element(
                Snippet::source(inert(&line))
                    .line_start(number)
                    .annotation(mark),
            );
        }
        let help = self.help.as_deref().map(|help| Level::HELP.message(help));
        Renderer::styled().render(&[group.elements(help)]) + "\n\n"
    }
}

impl Diagnostics {
    /// Renders each diagnostic as [`Diagnostic::annotated`] does.
    pub fn annotated(&self) -> String {
        let more = self.cut_short.then(|| format!("{CUT_SHORT}\n"));
        self.iter().map(Diagnostic::annotated).chain(more).collect()
    }
}

/// Replaces the control characters with which a quoted line could steer the terminal.
fn inert(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
