//! The web page's WebAssembly beside the native machine.

use std::process::Command;

use super::explore::image_of;
use super::world::folder;
use crate::all_sprites::AllSprites;
use crate::machine::eight_bit;
use crate::pack;
use crate::play::{Game, Script};

#[test]
#[ignore = "needs Node.js"]
fn it_gives_the_same_frames_and_samples_over_the_playthrough_in_128_kb_of_stack() {
    const ROOT: &str = env!("CARGO_MANIFEST_DIR");
    let script = Script::parse(
        "",
        include_str!("../../../content/built-in/tests/playthrough.input"),
    )
    .unwrap();
    let buttons = Vec::from_iter(script.buttons().take(script.frames() as usize));
    let mut game = Game::new(image_of(pack::build(folder("content/built-in")).unwrap())).unwrap();

    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("rom"), game.machine.rom()).unwrap();
    std::fs::write(
        scratch.path().join("buttons"),
        Vec::from_iter(buttons.iter().map(|it| it.bits())),
    )
    .unwrap();
    // That option bounds the calls. The stack in the module's own memory has the same size, and traps when it is full.
    let mut node = Command::new("node");
    node.args(["--stack-size=128", &format!("{ROOT}/web/tests/replay.mjs")]);
    let marks = game.marks().unwrap().addresses().map(|it| it.to_string());
    let output = node.args(marks).current_dir(&scratch).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    let (mut all, printed) = (
        AllSprites::default(),
        String::from_utf8(output.stdout).unwrap(),
    );
    assert_eq!(printed.lines().count(), buttons.len());
    for (frame, (theirs, held)) in printed.lines().zip(buttons).enumerate() {
        game.step_with(&mut all, held, frame / 100 % 2 == 0);
        let pixels = Vec::from_iter(all.colours(&game.machine).unwrap().iter().flat_map(
            |&colour| {
                let [red, green, blue] = eight_bit(colour);
                [red, green, blue, 0xFF]
            },
        ));
        let samples = Vec::from_iter(
            game.machine
                .samples()
                .iter()
                .flat_map(|it| it.to_le_bytes()),
        );
        let ours = [pixels, samples]
            .map(|it| crc32fast::hash(&it).to_string())
            .join(" ");
        assert_eq!(theirs, ours, "frame {frame}");
    }
}
