//! Reads and merges the text of a `retroarch.cfg`.

/// Returns a line's key, and what follows its equals sign.
fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim(), value.trim())).filter(|(key, _)| !key.starts_with('#'))
}

/// Returns the value of a setting. As in RetroArch, the first line that sets it counts.
pub(super) fn value<'a>(settings: &'a str, key: &str) -> Option<&'a str> {
    let (_, value) = (settings.lines().filter_map(entry)).find(|entry| entry.0 == key)?;
    match value.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => value.split([' ', '\t', '#']).next(),
    }
}

/// Returns the settings of `overrides`, and then those of `base` that they leave alone.
pub(super) fn merge(base: &str, overrides: &str) -> String {
    let taken: Vec<_> = (overrides.lines().filter_map(entry))
        .map(|(key, _)| key)
        .collect();
    let kept = base
        .lines()
        .filter(|line| entry(line).is_some_and(|(key, _)| !taken.contains(&key)));
    overrides
        .lines()
        .chain(kept)
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_with_or_without_quotes() {
        let text =
            "# a = \"0\"\r\nab = 1\r\n a=\"x #=y\" # note\r\na = \"later\"\r\nb = z # note\r\n";
        assert_eq!(value(text, "a"), Some("x #=y"));
        assert_eq!(value(text, "b"), Some("z"));
        assert_eq!(value(text, "c"), None);
    }
}
