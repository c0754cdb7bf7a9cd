//! A progress bar on standard error, for long runs at a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const FRAMES_PER_UPDATE: u64 = 64;

/// Makes a bar that is wiped when it is dropped.
pub(super) fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    ProgressBar::new(length)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// Passes on the first `frames` of `items`.
pub(super) fn over<T>(frames: u64, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let template = "{wide_bar} {human_pos}/{human_len} frames, {eta} left";
    let bar = bar(frames, template);
    (0..frames).zip(items).map(move |(frame, item)| {
        if frame.is_multiple_of(FRAMES_PER_UPDATE) && bar.elapsed() > DELAY {
            bar.set_position(frame);
        }
        item
    })
}
