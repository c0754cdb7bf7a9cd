//! `sound` and `music`.

use super::super::bench::{Bench, NONE};
use super::super::world::World;
use super::{Cue, name, room};

const NR12: u16 = 0xFF12;
const NR22: u16 = 0xFF17;

fn cue(call: &'static str, named: &str) -> Cue {
    (call, vec![name(named)])
}

/// The volume that a channel has a few frames after a call.
fn volume(bench: &mut Bench, call: usize, register: u16) -> u8 {
    bench.cue(call).hold(4, NONE).machine.peek(register) >> 4
}

#[test]
fn own_effects_play_by_name_however_many_there_are() {
    for count in [1, 8, 9, 200] {
        let keys = String::from_iter((0..count).map(|n| format!("own{n} = '{}.mml'\n", n % 7)));
        let mut world = World::new(&room(), &format!("[sounds.effects]\n{keys}"));
        for n in 0..7 {
            world = world.file(&format!("{n}.mml"), format!("pulse1: v{} c8", n + 1));
        }
        let last = count - 1;
        let cues = [
            cue("sound", "own0"),
            cue("sound", &format!("own{last}")),
            cue("sound", "hurt"),
        ];
        let mut bench = world.rehearse(&cues);
        let volumes = [0, 1, 2].map(|call| volume(&mut bench, call, NR12));
        assert_eq!(volumes, [1, 1 + last % 7, 14]);
    }
}

#[test]
fn a_script_changes_stops_and_restores_the_music() {
    let toml = "[music]\nlevel = 'level.mml'\n[music.tunes]\nboss = 'boss.mml'\nwin = 'win.mml'";
    let world = World::new(&room(), toml)
        .file("level.mml", "pulse2: $ v5 c1")
        .file("boss.mml", "pulse2: $ v9 c8 v10 c1")
        .file("win.mml", "pulse2: v12 c8");
    let plain = |call| (call, Vec::new());
    let cues = [
        cue("music", "boss"),
        cue("music", "win"),
        plain("stop_music"),
        plain("level_music"),
    ];
    let mut bench = world.rehearse(&cues);
    // A tune that loops goes on, and one that has ended starts again.
    for (call, expected) in [(0, 9), (0, 10), (1, 12), (1, 12), (3, 5), (2, 0), (3, 5)] {
        assert_eq!(volume(bench.hold(30, NONE), call, NR22), expected);
    }
    World::new(&room(), "").rehearse(&cues[2..]).cue(0).cue(1);
}

#[test]
fn a_wrong_name_gets_the_nearest() {
    let refusal = |toml: &str, cues: &[Cue]| {
        World::new(&room(), toml)
            .file("a.mml", "pulse1: c")
            .cued(cues)
            .refusal()
    };
    let own = "[sounds.effects]\nroar = 'a.mml'";
    assert!(refusal(own, &[cue("sound", "raor")]).contains("did you mean `roar`?"));
    assert!(refusal(own, &[cue("sound", "jupm")]).contains("did you mean `jump`?"));
    assert!(refusal(own, &[cue("music", "boss")]).contains("under [music.tunes]"));
    let tune = "[music.tunes]\nboss = false";
    assert!(refusal(tune, &[cue("sound", "boss")]).contains("which `music` plays"));
    assert!(refusal("[sounds]\njupm = 'a.mml'", &[]).contains("did you mean `jump`?"));
    assert!(refusal("[sounds.effects]\njump = 'a.mml'", &[]).contains("the engine's effects"));
}
