//! Times `toehold build` on the built-in game and on ever more levels of the largest size.
//!
//!     cargo bench --bench build [-- PROGRAM]
//!
//! PROGRAM is another `toehold` to measure, such as an earlier build.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use wait4::Wait4;

const ROUNDS: usize = 5;
const SIDE: usize = 512;
/// The tiles of the template's tileset that the maps draw: none, ground and scenery.
const TILES: [u32; 8] = [0, 0, 0, 2, 3, 18, 19, 34];
const ACTORS: usize = 250;

struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() -> io::Result<ExitCode> {
    let program = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with("--"));
    let program =
        Path::new(program.as_deref().unwrap_or(env!("CARGO_BIN_EXE_toehold"))).canonicalize()?;
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let measure = |name: &str, game: Option<&str>| -> io::Result<Cost> {
        let mut best = Cost {
            seconds: f64::MAX,
            megabytes: 0.0,
        };
        for _ in 0..ROUNDS {
            let mut command = Command::new(&program);
            command
                .arg("build")
                .args(game)
                .current_dir(folder)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let run = command.spawn()?.wait4()?;
            if !run.status.success() {
                return Err(io::Error::other(format!("{name} did not build")));
            }
            best.seconds = best
                .seconds
                .min((run.rusage.utime + run.rusage.stime).as_secs_f64());
            best.megabytes = best.megabytes.max(run.rusage.maxrss as f64 / 1e6);
        }
        println!(
            "{name:<20}{:>8.3} s{:>8.1} MB",
            best.seconds, best.megabytes
        );
        Ok(best)
    };
    let large = |levels| {
        write_project(folder, levels)?;
        measure(&format!("{levels} of {SIDE}x{SIDE}"), Some("large.toml"))
    };
    let built_in = measure("the built-in game", None)?;
    let [_, five, ten] = [large(1)?, large(5)?, large(10)?];
    let growth = ten.seconds / five.seconds;
    println!("twice the levels take {growth:.2} times as long");

    let targets = [
        ("the built-in game in 0.2 s", built_in.seconds < 0.2),
        ("ten levels in 3 s", ten.seconds < 3.0),
        ("ten levels in 200 MB", ten.megabytes < 200.0),
        (
            "linear growth",
            growth < 2.4 && ten.megabytes / five.megabytes < 2.4,
        ),
    ];
    let mut status = ExitCode::SUCCESS;
    for (target, _) in targets.iter().filter(|(_, met)| !met) {
        println!("missed: {target}");
        status = ExitCode::FAILURE;
    }
    Ok(status)
}

/// Every cell is random, so that no part of a map is packed only once.
fn write_project(folder: &Path, levels: usize) -> io::Result<()> {
    let template = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/starters/platformer");
    for name in [
        "art/tiles.png",
        "art/hero.png",
        "art/beetle.png",
        "levels/tiles.tsx",
    ] {
        let to = folder.join(name);
        fs::create_dir_all(to.parent().unwrap_or(folder))?;
        fs::copy(template.join(name), to)?;
    }
    let mut seed = 1_u64;
    let mut random = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % count
    };
    let names: Vec<_> = (0..levels)
        .map(|level| format!("levels/{level}.tmx"))
        .collect();
    for name in &names {
        let mut cells = "0,".repeat(4 * SIDE);
        cells.extend((4 * SIDE..SIDE * SIDE).map(|_| format!("{},", TILES[random(TILES.len())])));
        cells.pop();
        let beetle = |_| {
            let [x, y] = [(); 2].map(|()| 32 + 8 * random(SIDE - 8));
            format!(r#"<object type="beetle" x="{x}" y="{y}"/>"#)
        };
        let beetles: String = (0..ACTORS).map(beetle).collect();
        let map = format!(
            r#"<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="tiles.tsx"/>
            <layer width="{SIDE}" height="{SIDE}"><data encoding="csv">{cells}</data></layer>
            <objectgroup><object type="hero" x="24" y="24"/>{beetles}</objectgroup></map>"#
        );
        fs::write(folder.join(name), map)?;
    }
    let manifest = format!(
        "title = 'Large'\nlevels = {names:?}\nhero.sprite = 'art/hero.png'\nactors.beetle.sprite = 'art/beetle.png'"
    );
    fs::write(folder.join("large.toml"), manifest)
}
