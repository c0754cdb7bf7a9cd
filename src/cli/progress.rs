//! A progress bar on standard error, for long runs at a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const FRAMES_PER_UPDATE: u64 = 64;

/// Passes on the first `frames` of `items`. The bar is wiped when the iterator is dropped.
pub(super) fn over<T>(frames: u64, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} frames, {eta} left");
    let bar = ProgressBar::new(frames)
        .with_style(style.expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear);
    (0..frames).zip(items).map(move |(frame, item)| {
        if frame.is_multiple_of(FRAMES_PER_UPDATE) && bar.elapsed() > DELAY {
            bar.set_position(frame);
        }
        item
    })
}
