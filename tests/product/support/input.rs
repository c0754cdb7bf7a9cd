//! Input scripts as a frontend's buttons. This reader is apart from the product's, so that each
//! checks the other.

/// In the order of their libretro ids.
const NAMES: [&str; 9] = [
    "b", "y", "select", "start", "up", "down", "left", "right", "a",
];

/// The buttons held in each frame of `script`, a bit for each libretro id.
pub fn buttons(script: &str) -> Vec<u16> {
    let mut frames = Vec::new();
    for line in script.lines() {
        let line = line.split('#').next().unwrap().to_lowercase();
        let mut words = line.split([' ', '\t', '+']).filter(|word| !word.is_empty());
        let Some(count) = words.next() else { continue };
        let count = count
            .parse()
            .unwrap_or_else(|_| panic!("no number of frames in `{line}`"));
        let id = |word| {
            NAMES
                .iter()
                .position(|&name| name == word)
                .unwrap_or_else(|| panic!("no button `{word}`"))
        };
        frames.extend(std::iter::repeat_n(
            words.fold(0, |held, word| held | 1 << id(word)),
            count,
        ));
    }
    frames
}
