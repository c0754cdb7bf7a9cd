//! Files that Aseprite saved are read as the PNGs beside them show.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::project::formats::png;

/// These PNGs have the name of a file, but show its tileset or add a border to it.
const NOT_FRAMES: [&str; 2] = ["tileset", "util_extrude"];

/// Returns the pixels as RGBA, with all transparent ones alike.
fn rgba(picture: &Picture) -> Vec<Rgba> {
    let pixel = |samples: &[u8]| match *samples {
        [.., 0] => CLEAR,
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => samples.try_into().unwrap(),
    };
    (0..picture.pixel_count())
        .map(|at| pixel(picture.pixel(at)))
        .collect()
}

#[test]
#[ignore = "needs $TOEHOLD_ASEPRITE_FILES: the tests/data folder of alpine-alpaca/asefile"]
fn by_hand_public_aseprite_files_match_their_pngs() {
    let folder = PathBuf::from(std::env::var_os("TOEHOLD_ASEPRITE_FILES").unwrap());
    let names =
        (fs::read_dir(&folder).unwrap()).map(|it| it.unwrap().file_name().into_string().unwrap());
    let (mut matched, mut frames, mut unchecked, mut refused) = (0, 0, 0, 0);
    let mut wrong = Vec::new();
    for name in names.filter(|name| has_extension(name)) {
        let bytes = fs::read(folder.join(&name)).unwrap();
        let picture = match decode(&name, &bytes, Frames::All, usize::MAX) {
            Ok(picture) => picture,
            Err(error) => {
                println!("{error}");
                assert_holds(error, &[&name, "layer `", "does not read the blend mode"]);
                refused += 1;
                continue;
            }
        };
        let (stem, [width, height]) = (name.rsplit_once('.').unwrap().0, picture.canvas().unwrap());
        let before = frames;
        for (index, frame) in rgba(&picture).chunks((width * height) as usize).enumerate() {
            let numbered = fs::read(folder.join(format!("{stem}_{:02}.png", index + 1))).ok();
            let is_plain = index == 0 && !NOT_FRAMES.contains(&stem);
            let plain = fs::read(folder.join(format!("{stem}.png")))
                .ok()
                .filter(|_| is_plain);
            if let Some(bytes) = numbered.or(plain) {
                frames += 1;
                if rgba(&png::decode(stem, &bytes, usize::MAX).unwrap()) != frame {
                    wrong.push(format!("{name}, frame {}", index + 1));
                }
            }
        }
        *(if frames > before {
            &mut matched
        } else {
            &mut unchecked
        }) += 1;
    }
    println!(
        "{matched} compared in {frames} frames, {unchecked} read with no PNG, {refused} refused"
    );
    assert!(matched > 0 && wrong.is_empty(), "{wrong:#?}");
}
