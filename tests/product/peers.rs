//! Our ROMs in other people's emulators.

use std::collections::HashSet;
use std::path::Path;

use crate::support::frontend::{Core, Host, our_core, peer_core};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{WALK, content, copy_sample, shared_sample};

/// Cores cut the time before the LCD is on into frames in their own ways, so pictures are compared
/// from this frame on. A game is in its first level by then.
const START_UP: usize = 30;

/// How many frames earlier or later than ours a peer may start, nearest first.
const OFFSETS: [isize; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];

struct Difference {
    frame: usize,
    ours: Picture,
    theirs: Picture,
}

fn switch_on(core: &Path, rom: &Path) -> Core {
    let mut core = Core::start(core, Host::default());
    assert!(
        core.load_file(rom),
        "{} refuses {}",
        core.name(),
        rom.display()
    );
    core
}

/// Plays on in both cores from the end of start-up. Gives the number of different pictures seen,
/// or the first difference.
fn compare_play(our_side: &Core, their_side: &Core, input: &[u16]) -> Result<usize, Difference> {
    // mGBA draws the first frame after the LCD is switched on, which a DMG leaves blank.
    let draws_early = their_side.name().starts_with("mGBA");
    let mut early = None;
    let mut seen = HashSet::new();
    for (frame, &held) in (1..).zip(input).skip(START_UP) {
        let (ours, theirs) = (our_side.play(&[held]), their_side.play(&[held]));
        let shades = ours.shades();
        let is_blank = shades.iter().all(|&shade| shade == 0);
        if let Some(difference) = early.take().filter(|_| is_blank) {
            return Err(difference);
        }
        if shades != theirs.shades() {
            let difference = Difference {
                frame,
                ours,
                theirs,
            };
            if !(draws_early && is_blank) {
                return Err(difference);
            }
            early = Some(difference);
        }
        seen.insert(shades);
    }
    Ok(seen.len())
}

/// Plays `rom` in our core and `their_rom` in the peer. Succeeds, with the number of different
/// pictures seen, if at one offset, the same for input and picture, every frame after start-up is
/// the same. Otherwise gives the first difference at the offset that lasted longest.
fn compare(rom: &Path, peer: &Path, their_rom: &Path, input: &[u16]) -> Result<usize, Difference> {
    assert!(
        input[..START_UP].iter().all(|&held| held == 0),
        "the script must wait out start-up"
    );
    let mut differences = Vec::new();
    for offset in OFFSETS {
        let (our_side, their_side) = (switch_on(&our_core(), rom), switch_on(peer, their_rom));
        our_side.play(&[0; START_UP]);
        their_side.play(&vec![0; START_UP.saturating_add_signed(offset)]);
        match compare_play(&our_side, &their_side, input) {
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
    let scratch = Scratch::new();
    let (rom, input) = (scratch.build(project), buttons(script));
    match compare(&rom, &peer_core(peer), &rom, &input) {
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
fn the_built_in_game_plays_the_same_in_gambatte() {
    assert_same_frames(&content(), &tour(), "gambatte");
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
#[ignore = "needs libretro-mgba"]
fn the_built_in_game_plays_the_same_in_mgba() {
    assert_same_frames(&content(), &tour(), "mgba");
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
    assert!(compare(&fast.0, &our_core(), &fast.0, &input).is_ok());
    let difference = compare(&fast.0, &our_core(), &slow.0, &input)
        .err()
        .unwrap();
    assert!((41..90).contains(&difference.frame));
}
