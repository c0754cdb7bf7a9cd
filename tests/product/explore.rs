//! `toehold explore` as a process.

use crate::support::assert_names;
use crate::support::scratch::Scratch;

/// A new project in `game/`, with its exit or without a way to reach it.
fn starter(can_be_finished: bool) -> Scratch {
    let scratch = Scratch::new();
    scratch.expect(0, &["new", "game"]);
    if !can_be_finished {
        let toml = scratch.read_text("game/game.toml");
        let mut manifest: toml::Table = toml.parse().unwrap();
        let hero = manifest["hero"].as_table_mut().unwrap();
        hero.insert("speed".into(), 0.1.into());
        hero.insert("jump_height".into(), 1.into());
        scratch.write("game/game.toml", manifest.to_string());
    }
    scratch
}

#[test]
fn the_route_through_the_starter_serves_as_a_test_and_the_worst_frame_is_the_profiles() {
    let scratch = starter(true);
    let route = "game/tests/route.input";
    let outputs = [
        "--route",
        route,
        "--worst",
        "worst.input",
        "--png",
        "map.png",
    ];
    let report = scratch
        .expect(0, &[&["explore", "game"], &outputs[..]].concat())
        .out;
    assert!(report.starts_with("Found a way to the ending"), "{report}");
    assert!(scratch.read("map.png").starts_with(b"\x89PNG"));

    scratch.expect(0, &["test", "game", "--accept"]);
    let trace = scratch.expect(
        0,
        &["run", "game", "--input", route, "--trace", "trace.jsonl"],
    );
    assert_eq!(trace.err, "");
    assert!(
        scratch
            .read_text("trace.jsonl")
            .lines()
            .last()
            .unwrap()
            .contains(r#""level":null"#)
    );

    let cycles = report
        .split("Worst frame: ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    let profile = scratch
        .expect(0, &["profile", "game", "--input", "worst.input"])
        .out;
    let total = profile
        .lines()
        .find(|line| line.starts_with("total"))
        .unwrap();
    assert_eq!(total.split_whitespace().nth(2), Some(cycles), "{profile}");
}

#[test]
fn with_no_way_found_the_status_is_1_and_an_older_route_stays() {
    let scratch = starter(false);
    scratch.write("route.input", "1 a");
    let printed = scratch.expect(
        1,
        &[
            "explore",
            "game",
            "--seconds",
            "1",
            "--route",
            "route.input",
        ],
    );
    assert_names(&printed.out, &["Found no way", "levels/one.tmx", "exit at"]);
    assert_eq!(scratch.read_text("route.input"), "1 a");
}

#[test]
fn a_rom_from_elsewhere_is_refused() {
    let scratch = Scratch::new();
    scratch.write("other.gb", crate::support::probe_rom());
    let printed = scratch.expect(1, &["explore", "other.gb"]);
    assert_names(&printed.err, &["cannot explore other.gb"]);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_gives_the_report_so_far() {
    let scratch = starter(false);
    let mut command = scratch.toehold(&["explore", "game", "--seconds", "100000"]);
    let child = command
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    // The second bit of this mask is set once the process catches SIGINT.
    let catches_it = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        u64::from_str_radix(mask.unwrap().trim(), 16).unwrap() & 2 != 0
    };
    while !catches_it() {
        std::thread::yield_now();
    }
    std::thread::sleep(std::time::Duration::from_millis(500));
    let kill = format!("kill -INT {}", child.id());
    assert!(
        scratch
            .command("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report = String::from_utf8(output.stdout).unwrap();
    assert_names(&report, &["Stopped early", "Found no way", "not reached"]);
}
