//! Maps against Tiled's own drawing and its own JSON (Debian: tiled).

use std::process::Command;

use super::*;

/// Stands for a random number.
fn scramble(seed: u32) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 12
}

/// A map of 192x144 pixels with every flip of every form of tile, over an image layer.
pub(super) fn medley(side: u32, order: &str) -> Draft {
    let noise = |width: u32, height, clear| {
        png(width, height, |x, y| {
            GREYS
                .get(scramble(y * width + x) as usize % 5)
                .copied()
                .or(clear)
        })
    };
    let (columns, rows) = (192 / side, 144 / side);
    // Tiles stay off the edges, where the rasterizer would enlarge its picture.
    let layer = |seed: u32, attributes: &str, ids: &[u32], one_in: u32| {
        let gid = |index: u32| {
            let dice = scramble(seed << 16 | index);
            let inside = (2..columns - 3).contains(&(index % columns))
                && (3..rows - 2).contains(&(index / columns));
            let gid = ids[(dice >> 3) as usize % ids.len()] | (dice & 7) << 29;
            if inside && (dice >> 10).is_multiple_of(one_in) {
                gid
            } else {
                0
            }
            .to_string()
        };
        let csv = (0..columns * rows).map(gid).collect::<Vec<_>>().join(",");
        format!(
            "<layer {attributes} width='{columns}' height='{rows}'><data encoding='csv'>{csv}</data></layer>"
        )
    };
    let layers = [
        layer(1, "", &[1, 2, 3, 4], 1),
        layer(2, "", &[11, 12, 13, 14], 2),
        layer(3, "visible='0'", &[1], 1),
        layer(4, "", &[21, 26], 3),
        format!(
            "<group offsetx='3' offsety='1'>{}</group>",
            layer(5, "offsetx='2' offsety='2'", &[1, 12], 4)
        ),
    ]
    .join("\n");
    let map = format!(
        "<map orientation='orthogonal' renderorder='{order}' width='{columns}' height='{rows}' tilewidth='{side}' tileheight='{side}'>
        <tileset firstgid='1' name='a' tilewidth='{side}' tileheight='{side}'><image source='a.png'/></tileset>
        <tileset firstgid='11' name='b' tilewidth='8' tileheight='8' margin='2' spacing='1'>
        <tileoffset x='2' y='-3'/><image source='b.png' trans='ff00ff'/></tileset>
        <tileset firstgid='21' name='c' tilewidth='24' tileheight='16'>
        <tile id='0'><image source='wide.png'/></tile><tile id='5'><image source='odd.png'/></tile></tileset>
        <imagelayer offsetx='9' offsety='2'><image source='wide.png'/></imagelayer>
        {layers}{HERO}</map>"
    );
    Draft::new(side, "")
        .with("one.tmx", map)
        .with("a.png", noise(2 * side, 2 * side, None))
        .with("b.png", noise(19, 19, Some(0xff00ff)))
        .with("wide.png", noise(24, 16, None))
        .with("odd.png", noise(5, 11, None))
}

/// Runs one of Tiled's programs on a copy of the project, and gives the file `out`.
fn run(draft: &Draft, program: &str, arguments: &[&str], out: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in &draft.0 {
        std::fs::write(folder.path().join(path), bytes).unwrap();
    }
    let output = Command::new(program)
        .args(arguments)
        .args(["one.tmx", out])
        .current_dir(&folder)
        .env("HOME", folder.path())
        .env("QT_QPA_PLATFORM", "offscreen")
        .output()
        .expect("Tiled is not installed");
    assert!(output.status.success(), "{output:?}");
    std::fs::read(folder.path().join(out)).unwrap()
}

#[test]
#[ignore = "needs Tiled"]
fn maps_look_as_tmxrasterizer_draws_them() {
    for side in [8, 16] {
        for order in ["right-down", "right-up", "left-down", "left-up"] {
            let draft = medley(side, order);
            let level = draft.level();
            let without_hero = draft.edit("one.tmx", HERO, "");
            let drawn = run(
                &without_hero,
                "tmxrasterizer",
                &["--no-smoothing"],
                "out.png",
            );
            let files = Files::memory([("out.png".to_owned(), drawn.into())]);
            let theirs =
                Background::read(&Context::new(&files), "out.png", &Place::default()).unwrap();
            for (x, y) in (0..144).flat_map(|y| (0..192).map(move |x| (x, y))) {
                let ours = level.tile_at(x / 8, y / 8).shades()[y % 8 * 8 + x % 8];
                assert_eq!(
                    ours,
                    theirs.pixels[y * theirs.width + x],
                    "({x}, {y}), tiles of {side}, {order}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Tiled"]
fn a_map_that_tiled_saves_again_gives_the_same_model() {
    let draft = medley(16, "left-up");
    for (format, out) in [("json", "out.tmj"), ("tmx", "out.tmx")] {
        let saved = run(&draft, "tiled", &["--export-map", format], out);
        assert!(
            essence(&draft.clone().with("one.tmx", saved).project()) == essence(&draft.project()),
            "{format}"
        );
    }
}
