//! Our ROMs in other people's emulators.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use libretro_rs::sys::RETRO_MEMORY_SYSTEM_RAM;

use crate::scripts;
use crate::support::frontend::{Core, Host, our_core, peer_core};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{PLAYTHROUGH, WALK, content, copy_sample, shared_sample};

/// Cores cut the time before the LCD is on into frames in their own ways, so pictures are compared
/// from this frame on. A game is on its title or in its first level by then.
const START_UP: usize = 30;

/// How many frames earlier or later than ours a peer may start, nearest first.
const OFFSETS: [isize; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/// Moving scenery and a streamed hero are copied in the blanks of a frame, and mGBA's have other
/// lengths. So they may change a little sooner or later there, and this many lines differ, in one frame of twenty.
const TORN_LINES: usize = 16;

struct Difference {
    frame: usize,
    ours: Picture,
    theirs: Picture,
}

#[derive(Clone, Copy, PartialEq)]
enum Console {
    Dmg,
    Cgb,
}

impl Console {
    /// Gives a number for each pixel that is the same in every core.
    fn pixels(self, picture: &Picture) -> Vec<u16> {
        let colour = |pixel: &[u8; 3]| {
            pixel
                .iter()
                .fold(0, |all, &part| all << 5 | u16::from(part >> 3))
        };
        match self {
            Self::Dmg => picture.shades().into_iter().map(u16::from).collect(),
            Self::Cgb => picture.0.iter().map(colour).collect(),
        }
    }
}

fn switch_on(core: &Path, rom: &Path, console: Console) -> Core {
    let mut core = Core::start(core, Host::default());
    let [ours, gambatte, mgba] = match console {
        Console::Dmg => [c"Game Boy", c"GB", c"Game Boy"],
        Console::Cgb => [c"Auto", c"Auto", c"Autodetect"],
    };
    core.choose(c"toehold_model", ours);
    core.choose(c"gambatte_gb_hwmode", gambatte);
    core.choose(c"gambatte_gbc_color_correction", c"disabled");
    core.choose(c"mgba_gb_model", mgba);
    assert!(
        core.load_file(rom),
        "{} refuses {}",
        core.name(),
        rom.display()
    );
    core
}

/// Where the engine lists the next picture's sprites, from the start of work RAM.
fn sprite_list(rom: &Path) -> usize {
    let symbols = std::fs::read_to_string(rom.with_extension("sym")).unwrap();
    let line = symbols.lines().find(|line| line.ends_with(" wOam"));
    usize::from_str_radix(&line.unwrap()[3..7], 16).unwrap() - 0xC000
}

/// Whether a pixel lies in two sprites of which the later in the list is the farther left.
/// A DMG puts that one in front, and mGBA 0.10.1 the other.
fn is_disputed(list: &[u8], pixel: usize) -> bool {
    let (x, y) = (pixel % 160 + 8, pixel / 160 + 16);
    !(list.chunks(4))
        .map(|sprite| (usize::from(sprite[1]), usize::from(sprite[0])))
        .filter(|&(left, top)| (left..left + 8).contains(&x) && (top..top + 16).contains(&y))
        .is_sorted_by_key(|(left, _)| left)
}

/// Plays on in both cores from the end of start-up. Gives the number of different pictures seen,
/// or the first difference.
fn compare_play(
    our_side: &mut Core,
    their_side: &Core,
    (sprites, console): (usize, Console),
    input: &[u16],
) -> Result<usize, Difference> {
    let is_mgba = their_side.name().starts_with("mGBA");
    let (mut early, mut torn) = (None, 0);
    let mut seen = HashSet::new();
    for (frame, &held) in (1..).zip(input).skip(START_UP) {
        let list = our_side.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap()[sprites..][..160].to_vec();
        let (ours, theirs) = (our_side.play(&[held]), their_side.play(&[held]));
        let shades = console.pixels(&ours);
        let is_blank = shades.iter().all(|&shade| shade == 0);
        if let Some(difference) = early.take().filter(|_| is_blank) {
            return Err(difference);
        }
        let pixels = (shades.iter().zip(console.pixels(&theirs)).enumerate())
            .filter(|&(pixel, (&a, b))| a != b && !(is_mgba && is_disputed(&list, pixel)));
        let lines = HashSet::<_>::from_iter(pixels.map(|(pixel, _)| pixel / 160)).len();
        if is_mgba && (1..=TORN_LINES).contains(&lines) && torn < input.len() / 20 {
            torn += 1;
        } else if lines > 0 {
            let difference = Difference {
                frame,
                ours,
                theirs,
            };
            // mGBA draws the first frame after the LCD is switched on, which a DMG leaves blank.
            if !(is_mgba && is_blank) {
                return Err(difference);
            }
            early = Some(difference);
        }
        seen.insert(shades);
    }
    println!("{torn} frames of {} were torn", input.len());
    Ok(seen.len())
}

/// Plays `rom` in our core and `their_rom` in the peer. Succeeds, with the number of different
/// pictures seen, if at one offset, the same for input and picture, every frame after start-up is
/// the same. Otherwise gives the first difference at the offset that lasted longest.
fn compare(
    rom: &Path,
    peer: &Path,
    their_rom: &Path,
    input: &[u16],
    console: Console,
) -> Result<usize, Difference> {
    assert!(
        input[..START_UP].iter().all(|&held| held == 0),
        "the script must wait out start-up"
    );
    let mut differences = Vec::new();
    for offset in OFFSETS {
        let (mut our_side, their_side) = (
            switch_on(&our_core(), rom, console),
            switch_on(peer, their_rom, console),
        );
        our_side.play(&[0; START_UP]);
        their_side.play(&vec![0; START_UP.saturating_add_signed(offset)]);
        match compare_play(
            &mut our_side,
            &their_side,
            (sprite_list(rom), console),
            input,
        ) {
            Ok(pictures) => return Ok(pictures),
            Err(difference) => differences.push(difference),
        }
    }
    Err(differences
        .into_iter()
        .max_by_key(|difference| difference.frame)
        .unwrap())
}

/// Checks that `project`, played by `script`, gives the same frames in our core and in `peer`.
#[track_caller]
fn assert_same_frames(project: &Path, script: &str, peer: &str) {
    assert_same_frames_on(Console::Dmg, project, script, peer);
}

#[track_caller]
fn assert_same_frames_on(console: Console, project: &Path, script: &str, peer: &str) {
    let scratch = Scratch::new();
    let (rom, input) = (scratch.build(project), buttons(script));
    match compare(&rom, &peer_core(peer), &rom, &input, console) {
        Ok(pictures) => assert!(
            pictures > 50,
            "only {pictures} different pictures were compared"
        ),
        Err(Difference {
            frame,
            ours,
            theirs,
        }) => panic!(
            "{peer} differs in frame {frame}: {:?}",
            ours.keep_with(&theirs)
        ),
    }
}

/// Runs and jumps far to the right and back.
fn tour() -> String {
    let leg = |way: &str| format!("25 {way}\n22 {way}+a\n14 {way}\n4 {way}+a\n").repeat(10);
    format!("{WALK}{}30\n{}", leg("right"), leg("left"))
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn every_level_of_the_built_in_game_plays_the_same_in_gambatte() {
    assert_same_frames(&content(), PLAYTHROUGH, "gambatte");
    assert_same_frames_on(Console::Cgb, &content(), PLAYTHROUGH, "gambatte");
}

#[test]
#[ignore = "needs libretro-gambatte and the shared samples"]
fn hero_only_plays_the_same_in_gambatte() {
    assert_same_frames(&shared_sample("hero-only"), &tour(), "gambatte");
}

#[test]
#[ignore = "needs libretro-gambatte and the shared samples"]
fn the_crowd_plays_the_same_in_gambatte() {
    let script = include_str!("../samples/crowd.input");
    assert_same_frames(&shared_sample("crowd"), script, "gambatte");
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn a_streamed_hero_and_a_large_boss_play_the_same_in_gambatte() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/large-figures");
    assert_same_frames(&sample, &tour(), "gambatte");
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn the_recipes_play_the_same_in_gambatte() {
    assert_same_frames(&scripts::recipes(), scripts::WAY_THROUGH, "gambatte");
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn the_starter_of_joined_rooms_plays_the_same_in_gambatte() {
    let starter = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/starters/world");
    let route = include_str!("../samples/world-starter.input");
    assert_same_frames(&starter, route, "gambatte");
    assert_same_frames_on(Console::Cgb, &starter, route, "gambatte");
    // The route never pauses, so this shows the map.
    assert_same_frames(
        &starter,
        &format!("100\n1 start\n60\n{}", "1 start\n40 right\n".repeat(9)),
        "gambatte",
    );
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn what_is_seen_from_above_plays_the_same_in_gambatte() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let route = include_str!("../samples/top-down-starter.input");
    let fight = include_str!("../samples/crowds/top-down/play.input");
    for (game, script) in [
        ("content/starters/top-down", route),
        ("tests/samples/crowds/top-down", fight),
    ] {
        assert_same_frames(
            &root.join(game),
            &format!("{START_UP}\n{script}"),
            "gambatte",
        );
    }
}

/// Writes a level that is seen from above, of `tiles` random tiles in eight random palettes.
fn seeded_art(
    scratch: &Scratch,
    seed: u32,
    consoles: &str,
    tiles: u32,
    has_flips: bool,
) -> PathBuf {
    let noise = |n: u32| {
        crc32fast::hash(
            [seed, n, n.wrapping_mul(n) / 7]
                .map(u32::to_le_bytes)
                .as_flattened(),
        )
        .wrapping_mul(0x9E37_79B9)
            >> 8
    };
    let pixel = |at: u32| {
        noise(at / 64 % 8 * 4 + noise(100 + at) % 4)
            .to_le_bytes()
            .into_iter()
            .take(3)
    };
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 8, 8 * tiles);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&Vec::from_iter((0..64 * tiles).flat_map(pixel)))
        .unwrap();
    scratch.write("tiles.png", picture);
    let gid = |at: u32| {
        ((1 + noise(at + 50_000) % tiles) | (u32::from(has_flips) * noise(at + 60_000)) << 30)
            .to_string()
    };
    let cells = Vec::from_iter((0..3600).map(gid)).join(",");
    scratch.write(
        "one.tmx",
        format!(
            "<map width='60' height='60' tilewidth='8' tileheight='8'>
            <tileset firstgid='1' tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>
            <layer width='60' height='60'><data encoding='csv'>{cells}</data></layer>
            <objectgroup><object id='1' type='hero' x='240' y='240'/></objectgroup></map>"
        ),
    );
    scratch.write(
        "hero.png",
        include_bytes!("../samples/crowds/top-down/hero.png"),
    );
    scratch.write("game.toml", format!("title = 'Art'\ncolour = '{consoles}'\nview = 'top-down'\nlevels = ['one.tmx']\nhero = {{ sprite = 'hero.png', speed = 4 }}"))
}

#[test]
#[ignore = "needs libretro-gambatte"]
fn seeded_art_scrolls_the_same_in_gambatte() {
    let ways = "40\n50 right\n50 down\n90 left\n90 up\n90 right+down\n50 up+right\n90 left+down\n90 up+left";
    for (seed, consoles, tiles) in [(1, "both", 190), (2, "only", 420), (3, "only", 60)] {
        let scratch = Scratch::new();
        let project = seeded_art(&scratch, seed, consoles, tiles, consoles == "only");
        assert_same_frames_on(Console::Cgb, &project, ways, "gambatte");
    }
}

#[test]
#[ignore = "needs libretro-mgba"]
fn every_level_of_the_built_in_game_plays_the_same_in_mgba() {
    assert_same_frames(&content(), PLAYTHROUGH, "mgba");
}

#[test]
fn the_comparison_notices_a_slightly_slower_hero() {
    let [fast, slow] = [1.5, 1.25].map(|speed| {
        let scratch = Scratch::new();
        let project = copy_sample(&scratch, |manifest| {
            manifest["hero"]
                .as_table_mut()
                .unwrap()
                .insert("speed".into(), speed.into());
        });
        (scratch.build(&project), scratch)
    });
    let input = buttons(WALK);
    assert!(compare(&fast.0, &our_core(), &fast.0, &input, Console::Dmg).is_ok());
    let difference = compare(&fast.0, &our_core(), &slow.0, &input, Console::Dmg)
        .err()
        .unwrap();
    assert!((41..90).contains(&difference.frame));
}
