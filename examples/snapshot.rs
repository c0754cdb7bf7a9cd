//! Snapshot tests of a game under `cargo insta`, here the one that `toehold new` starts.
//!
//!     cargo test --example snapshot    # compares with examples/snapshots/
//!     cargo insta review               # shows what changed, to accept or reject
//!     cargo run --example snapshot     # prints the frame

use toehold_libretro::{SnapshotError, snapshot};

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/content/starters/platformer");
const JUMP: &str = "
    40           # wait for the level
    45 right
    12 right+a
";

fn main() -> Result<(), SnapshotError> {
    println!("{}", snapshot(GAME, JUMP)?);
    Ok(())
}

#[test]
fn the_hero_jumps() {
    insta::assert_snapshot!(snapshot(GAME, JUMP).unwrap());
}

#[test]
fn a_fault_in_the_script_is_named() {
    let error = snapshot(GAME, "10 jump").unwrap_err();
    assert!(error.to_string().contains("`jump` is not a button"));
}
