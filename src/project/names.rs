//! Compares the names that a maker types, and suggests the one that was meant.

use unicode_normalization::UnicodeNormalization;

/// Folds a name to the form in which it is compared, with no letter case or outer spaces.
pub(crate) fn fold(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

/// Returns the known word that `word` is most likely a slip for.
///
/// A slip is one edit in four letters, not counting `_`, `-` and spaces. Two edits in a short word,
/// or another first letter, more often make a word that was meant: `price` is no slip for `sprite`,
/// nor `weight` for `height`.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |text: &str| -> Vec<char> {
        let letters = text
            .nfkc()
            .take(100)
            .filter(|letter| !"_- ".contains(*letter));
        letters.flat_map(char::to_lowercase).collect()
    };
    let word = letters(word);
    let distance = |name: &'a str| {
        let known = letters(name);
        let allowed = (word.len().max(known.len()) + 1) / 4;
        let is_rhyme = word.first() != known.first() && word.get(1..) == known.get(1..);
        let distance = strsim::osa_distance(&String::from_iter(&word), &String::from_iter(&known));
        (distance <= allowed && !is_rhyme).then_some((distance, name))
    };
    let nearest = known
        .into_iter()
        .filter_map(distance)
        .min_by_key(|&(distance, _)| distance);
    nearest.map(|(_, name)| name)
}

/// Returns the help for an unknown word, which names the nearest known one or else all of them.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".into(),
        None => format!("use one of `{}`", known.join("`, `")),
    }
}
