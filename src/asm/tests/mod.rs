//! Tests of the assembler, through `assemble` alone.

use super::*;

/// A program that uses every feature, with its entry in `main.asm`.
fn features() -> Files {
    let files: [(&str, &[u8]); 3] = [
        ("main.asm", include_bytes!("features.asm")),
        ("lib/macros.inc", include_bytes!("macros.inc")),
        ("data.bin", &[9, 8, 7, 6]),
    ];
    Files::from(files.map(|(name, bytes)| (name.to_owned(), bytes.into())))
}

#[test]
#[ignore = "needs RGBDS in $TOEHOLD_RGBDS"]
fn by_hand_rgbds_builds_every_feature_to_the_same_rom() {
    let files = features();
    let ours = assemble("main.asm", &files).unwrap().rom;
    let theirs = rgbds::build("main.asm", &files);
    assert_eq!(ours.iter().zip(&theirs).position(|(a, b)| a != b), None);
    assert_eq!(ours.len(), theirs.len());
}
