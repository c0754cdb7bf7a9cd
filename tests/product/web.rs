//! `toehold web`. `web/tests/` tries the page in a browser.

use std::io::{Cursor, Read};

use serde_json::Value;

use crate::support::scratch::Scratch;
use crate::support::{assert_names, copy_sample};

/// The data that a page's `game.js` holds.
fn game(script: &str) -> Value {
    serde_json::from_str(
        script
            .strip_prefix("const GAME = ")
            .unwrap()
            .trim_end_matches([';', '\n']),
    )
    .unwrap()
}

#[test]
fn the_zip_has_the_folders_files_with_index_at_its_top_and_is_small() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |manifest| {
        _ = manifest.insert("id".into(), "mine".into())
    });
    assert_names(
        &scratch.expect(0, &["web", "game"]).out,
        &["mine.zip", "itch.io"],
    );
    scratch.expect(0, &["web", "game", "-o", "site"]);
    let bytes = scratch.read("mine.zip");
    assert!(bytes.len() < 150_000, "even with a small ROM");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let page = scratch.read_text("site/index.html");
    let named = ["src=\"", "href=\""]
        .iter()
        .flat_map(|start| page.split(start).skip(1));
    let names = named
        .map(|rest| rest.split('"').next().unwrap())
        .filter(|&it| it != "data:,");
    for name in names.chain(["index.html"]) {
        let mut zipped = Vec::new();
        archive
            .by_name(name)
            .unwrap()
            .read_to_end(&mut zipped)
            .unwrap();
        assert!(zipped == scratch.read(format!("site/{name}")), "{name}");
    }
    assert_eq!(page.matches("<canvas").count(), 1);
}

#[test]
fn a_rom_gives_the_page_that_its_project_does() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |manifest| {
        _ = manifest.insert("title".into(), "Ünder </script> \"Hill\"".into())
    });
    scratch.expect(0, &["build", "game", "-o", "other.gb"]);
    scratch.expect(0, &["web", "game", "-o", "a"]);
    scratch.expect(0, &["web", "other.gb", "-o", "b"]);
    let [first, second] =
        ["a", "b"].map(|it| game(&scratch.read_text(format!("{it}/toehold/game.js"))));
    assert!(
        first == second
            && first["title"] == "Ünder </script> \"Hill\""
            && first["offersRom"] == false
    );
}

#[test]
fn it_replaces_its_own_page_and_no_other() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |_| ());
    scratch.write("site/notes.txt", "kept");
    (0..2).for_each(|_| _ = scratch.expect(0, &["web", "game", "-o", "site"]));
    scratch.write("bin/toehold", "");
    for (output, file) in [
        ("bin", "toehold"),
        ("site/notes.txt", "notes.txt"),
        ("game.html", "game.html"),
    ] {
        assert_names(
            &scratch.expect(1, &["web", "game", "-o", output]).err,
            &[file, "needs a folder"],
        );
    }
    scratch.write("home/index.html", "<h1>Mine</h1>");
    assert_names(
        &scratch.expect(1, &["web", "game", "-o", "home"]).err,
        &["home", "did not write"],
    );
    assert_eq!(
        [
            scratch.read_text("site/notes.txt"),
            scratch.read_text("home/index.html")
        ],
        ["kept", "<h1>Mine</h1>"]
    );
}

#[test]
fn a_file_that_is_no_rom_gives_no_page() {
    let scratch = Scratch::new();
    scratch.write("notes.gb", "some text");
    assert_names(&scratch.expect(1, &["web", "notes.gb"]).err, &["notes.gb"]);
    assert_eq!(scratch.list(""), ["notes.gb"]);
}
