//! `toehold web`: writes the page in `web/`, with a game in it.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::output::{self, Output, cannot_write};
use super::{Error, Start, say};
use crate::all_sprites::Marks;
use crate::machine::SAMPLE_RATE;
use crate::pack::saved_hash;
use crate::play::{Colour, Game, PALETTES};

const INDEX: &str = "index.html";
/// Every page of ours has this in its `index.html`.
const GENERATOR: &str = r#"<meta name="generator" content="Toehold" />"#;
const WASM: &[u8] = include_bytes!("../../web/machine.wasm");

/// The files that are the same for every game.
macro_rules! page {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../web/page/", $name)))),*] };
}

const PAGE: [(&str, &str); 14] = page![
    "index.html" "toehold/style.css" "toehold/clock.js" "toehold/elements.js" "toehold/gamepads.js" "toehold/keys.js"
    "toehold/machine.js" "toehold/main.js" "toehold/menu.js" "toehold/saves.js" "toehold/screen.js" "toehold/sound.js"
    "toehold/storage.js" "toehold/touch.js"
];

const LICENCE: &str = concat!(
    "This page plays its game with Toehold, which is built with the Rust standard library, bitflags and\n",
    "thiserror (each MIT OR Apache-2.0). The game itself is its maker's.\n\n",
    include_str!("../../LICENSE")
);

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    /// Where to write the page [default: a zip named after the game's id, in this folder]
    #[arg(short, long, value_name = "FILE.zip|FOLDER")]
    output: Option<PathBuf>,
    /// Offer players the ROM as a download
    #[arg(long)]
    offer_rom: bool,
}

type Files<'a> = [(&'a str, &'a str)];

pub(super) fn web(options: &Options) -> Result<(), Error> {
    let (source, image) = options.start.load()?;
    let stem = source.path().and_then(Path::file_stem).unwrap_or_default();
    let id = (image.origin()).unwrap_or_else(|| stem.to_string_lossy().into_owned());
    let (sources, rom) = (image.sources.clone(), image.rom.clone());
    let data = describe(&Game::new(image)?, &rom, &id, options);
    let own = [
        ("toehold/game.js", &*data),
        ("toehold/licence.txt", LICENCE),
    ];
    let files = [&PAGE[..], &own].concat();

    let path = (options.output.clone()).unwrap_or_else(|| format!("{id}.zip").into());
    let inputs = Vec::from_iter(sources.iter().map(PathBuf::as_path).chain(source.path()));
    let ends_in =
        |end: &str| path.to_string_lossy().to_lowercase().ends_with(end) && !path.is_dir();
    if ends_in(".html") {
        return Err(Error::NotAFolder(path));
    }
    if ends_in(".zip") {
        output::check_distinct(inputs, [&*path])?;
        Output::holding(&path, &zip(&files).map_err(cannot_write(&path))?)?.finish()?;
        say(format_args!(
            "Wrote {}. Upload it to itch.io as it is, or unzip it and open {INDEX}.",
            path.display()
        ));
    } else {
        write_folder(&path, &files, inputs)?;
        say(format_args!(
            "Wrote {}. Open it in a browser.",
            path.join(INDEX).display()
        ));
    }
    Ok(())
}

/// Gives the script that defines `GAME`, whose type is in `web/page/game.d.ts`. The maker's text is
/// JSON there, and in no other file.
fn describe(game: &Game, rom: &[u8], id: &str, options: &Options) -> String {
    let is_in_level = options.start.level.is_some();
    let number = |[red, green, blue]: Colour| u32::from_be_bytes([0, red, green, blue]);
    let palettes = PALETTES.map(
        |(name, colours)| json!({"name": name.to_string_lossy(), "colours": colours.map(number)}),
    );
    let title = game.layout().map(|layout| &*layout.title);
    let game = json!({
        "id": id,
        "title": title.filter(|it| !it.is_empty()).unwrap_or(id),
        "offersRom": options.offer_rom,
        "saves": game.layout().is_none_or(|layout| !layout.never_saves && !is_in_level),
        "idHash": game.layout().map(|layout| saved_hash(&layout.id)),
        "usesSelect": game.layout().is_none_or(|layout| layout.uses_select),
        "isInColour": game.machine.colour_frame().is_some(),
        "sampleRate": SAMPLE_RATE,
        "palettes": palettes,
        "marks": game.marks().map(Marks::addresses),
        "rom": BASE64_STANDARD.encode(rom),
        "wasm": BASE64_STANDARD.encode(WASM),
    });
    format!("const GAME = {game};\n")
}

fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn write_folder(folder: &Path, files: &Files, inputs: Vec<&Path>) -> Result<(), Error> {
    let paths = Vec::from_iter(files.iter().map(|(name, _)| folder.join(name)));
    if let Some(file) = paths
        .iter()
        .flat_map(|path| path.ancestors().skip(1))
        .find(|it| it.is_file())
    {
        return Err(Error::NotAFolder(file.to_owned()));
    }
    let is_ours = fs::read_to_string(folder.join(INDEX)).is_ok_and(|page| page.contains(GENERATOR));
    if !is_ours && paths.iter().any(|path| path.exists()) {
        return Err(Error::OtherPage(folder.to_owned()));
    }
    output::check_distinct(inputs, paths.iter().map(PathBuf::as_path))?;
    let drafts =
        (paths.iter().zip(files)).map(|(path, (_, text))| Output::holding(path, text.as_bytes()));
    (drafts.collect::<Result<Vec<_>, _>>()?.into_iter()).try_for_each(Output::finish)
}
