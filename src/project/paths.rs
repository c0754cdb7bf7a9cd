//! Paths within a project, which are relative to its folder and use `/` on every system.

/// Splits a path into its folder, with the last slash, and its file's name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Returns a file's name without its folder and extension.
pub(super) fn stem(path: &str) -> &str {
    let name = split(path).1;
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Returns the project's path for `path`, written with either slash in the file `within`.
pub(super) fn resolve(within: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let absolute = path.starts_with('/') || path.get(1..3) == Some(":/");
    let whole = if absolute {
        path
    } else {
        format!("{}{path}", split(within).0)
    };
    let relative = whole.trim_start_matches('/');
    let mut parts = Vec::new();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    format!(
        "{}{}",
        &whole[..whole.len() - relative.len()],
        parts.join("/")
    )
}
