//! Compares the names that a maker types, and suggests the one that was meant.

use unicode_normalization::UnicodeNormalization;

/// Folds a name to the form in which it is compared, with no letter case or outer spaces.
pub(crate) fn fold(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

/// Returns the known word that `word` is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word
        .chars()
        .take(100)
        .flat_map(char::to_lowercase)
        .collect();
    let allowed = word.chars().count().div_ceil(3);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(word.len()) <= 4 * allowed)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Returns the help for an unknown word, which names the nearest known one or else all of them.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".into(),
        None => format!("use one of `{}`", known.join("`, `")),
    }
}
