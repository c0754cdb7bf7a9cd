//! Names the formats that makers have from other tools, so that a valid file in one of them is
//! not called damaged.

use crate::project::{Files, Place, fold};

pub(super) const PICTURE: &str = "a picture";
pub(in crate::project) const LUA: &str = "a Lua script";

/// Each format comes with its extensions.
const FORMATS: &[(&str, &[&str])] = &[
    ("an LDtk project", &["ldtk", "ldtkl"]),
    ("an Ogmo Editor level", &["oel", "ogmo"]),
    ("a GB Studio file", &["gbsproj", "gbsres"]),
    (
        "a Game Boy Map Builder or Tile Designer file",
        &["gbm", "gbr"],
    ),
    ("a Godot scene", &["tscn"]),
    ("a Tiled world", &["world"]),
    ("a Tiled project", &["tiled-project"]),
    ("a table of numbers", &["csv"]),
    (
        PICTURE,
        &[
            "png", "gif", "jpg", "jpeg", "bmp", "webp", "tga", "tif", "tiff", "svg",
        ],
    ),
    ("an Aseprite file", &["ase", "aseprite"]),
    (
        "a paint program's own file",
        &["psd", "xcf", "kra", "pdn", "piskel", "pxo"],
    ),
    ("an outline font", &["ttf", "otf", "woff", "woff2"]),
    (
        "a recording",
        &["wav", "ogg", "opus", "mp3", "m4a", "flac", "aif", "aiff"],
    ),
    ("a hUGETracker song", &["uge"]),
    ("a MIDI file", &["mid", "midi"]),
    (
        "a tracker's song",
        &["mod", "xm", "it", "s3m", "fur", "ftm", "dmf", "lsdsng"],
    ),
    ("a recording of a sound chip", &["vgm", "vgz", "gbs"]),
    (LUA, &["lua"]),
    ("a C program", &["c"]),
];

/// Says what a file is by its extension, as in "an LDtk project".
pub(in crate::project) fn by_extension(path: &str) -> Option<&'static str> {
    let extension = fold(path.rsplit_once('.')?.1);
    let format = FORMATS
        .iter()
        .find(|(_, extensions)| extensions.contains(&&*extension));
    format.map(|&(name, _)| name)
}

/// Says what a file is that a reader has failed on, unless the fault is that it cannot be opened.
pub(in crate::project) fn identify(files: &Files, path: &str) -> Option<&'static str> {
    by_extension(path).filter(|_| files.read(path, &Place::default()).is_ok())
}
