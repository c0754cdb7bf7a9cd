//! Diagnostics at a terminal quote their line and mark the place.

use super::*;

/// Returns what a terminal shows for a project that is refused, without the colours.
fn shown(draft: &Draft) -> String {
    let errors = (draft.load())
        .and_then(|project| crate::pack::build(&project).map(drop))
        .unwrap_err();
    anstream::adapter::strip_str(&errors.annotated()).to_string()
}

#[test]
fn a_key_is_marked_in_its_line() {
    let draft = Draft::new(8, &layer("offsety='8'", &[2; 20])).edit(
        "game.toml",
        "[hero]",
        "[hero]\n  sped = 2 # fast\r",
    );
    assert_eq!(
        shown(&draft),
        "error: game.toml:4: unknown key `sped`
  |
4 |   sped = 2 # fast
  |   ^^^^
  |
  = help: did you mean `speed`?

"
    );
}

#[test]
fn every_kind_of_text_file_is_quoted() {
    let draft = || Draft::new(8, "");
    let with_file = |keys: &str, path, text| {
        draft()
            .edit("game.toml", "[actors.bat]", keys)
            .with(path, text)
    };
    for (draft, line, mark) in [
        (
            draft().edit("game.toml", "\"Test\"", "'é' x"),
            "title = 'é' x",
            "x",
        ),
        (
            draft().with("game.toml", b"title = 'Caf\xe9'"),
            "title = 'Caf",
            "\u{fffd}",
        ),
        (
            draft().with("one.tmx", "<map>\n<a b=c/></map>"),
            "<a b=c/>",
            "c",
        ),
        (draft().with("one.tmx", "{\n\"a\": ?}"), "\"a\": ?}", "?"),
        (
            with_file(
                "[music]\nlevel = 'a.mml'\n[actors.bat]",
                "a.mml",
                "t90\nwave: c x d",
            ),
            "wave: c x d",
            "x",
        ),
        (
            with_file(
                "[actors.bat]\nbehaviour = 'a.asm'",
                "a.asm",
                "  nop\n  lda 1\n",
            ),
            "lda 1",
            "lda 1",
        ),
    ] {
        let shown = shown(&draft);
        let mut lines = shown
            .lines()
            .skip_while(|quoted| !(quoted.contains(" | ") && quoted.contains(line)));
        let (quoted, carets) = lines.next().zip(lines.next()).expect(&shown);
        let marked = quoted
            .chars()
            .zip(carets.chars())
            .filter(|&(_, caret)| caret == '^');
        assert_eq!(
            String::from_iter(marked.map(|(letter, _)| letter)),
            mark,
            "{shown}"
        );
    }
}

#[test]
fn a_map_on_one_line_is_quoted_only_around_the_object() {
    let filler = "<objectgroup name='é'/>".repeat(500);
    let body = format!("{filler}<objectgroup><object id='7' type='bta'/></objectgroup>{filler}");
    let shown = shown(&Draft::new(8, &body));
    assert!(
        shown.contains("one.tmx:2, object 7") && shown.contains("<object id='7' type='bta'/>"),
        "{shown}"
    );
    assert!(shown.len() < 600, "{shown}");
}

#[test]
fn a_quoted_line_cannot_steer_the_terminal() {
    let draft = Draft::new(8, "").edit("game.toml", "title", "\u{1b}[2J\u{9b}title");
    let shown = draft.load().unwrap_err().annotated();
    assert!(
        !shown.contains("\u{1b}[2J") && !shown.contains('\u{9b}'),
        "{shown:?}"
    );
    assert!(shown.contains("\u{fffd}[2J\u{fffd}title"), "{shown:?}");
}
