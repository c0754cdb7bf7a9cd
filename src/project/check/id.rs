//! A game's `id` names its ROM and its saves.

use unicode_normalization::UnicodeNormalization;

use super::table::Table;

const MAX_ID_CHARS: usize = 48;

pub(super) fn read(table: &mut Table, title: Option<&str>) -> Option<String> {
    let given = table.string("id");
    let id = given.clone().or_else(|| title.map(id_from_title))?;
    if is_id(&id) {
        return Some(id);
    }
    if given.is_some() {
        let help = format!(
            "use up to {MAX_ID_CHARS} letters, digits, `-` and `_`, starting with a letter or digit"
        );
        table.refuse(
            "id",
            format!("`id` names files, so it cannot be `{id}`"),
            help,
        );
    } else {
        table.refuse(
            "title",
            "`title` has no letter or digit to name the ROM by",
            "add a line such as `id = \"my-game\"`",
        );
    }
    None
}

/// Whether the text can be a game's `id`, and so is safe as a file's name.
pub(crate) fn is_id(id: &str) -> bool {
    let fits = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    id.starts_with(char::is_alphanumeric)
        && id.chars().all(fits)
        && id.chars().count() <= MAX_ID_CHARS
}

fn id_from_title(title: &str) -> String {
    let title = title
        .nfc()
        .collect::<String>()
        .to_lowercase()
        .replace(['\'', '\u{2019}'], "");
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(MAX_ID_CHARS).collect()
}
