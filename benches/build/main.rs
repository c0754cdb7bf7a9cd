//! Times `toehold build` on the built-in game, and on games with ever more levels.
//!
//!     cargo bench --bench build [-- PROGRAM]
//!
//! PROGRAM is another `toehold` to measure, such as an earlier build.

mod projects;

use std::io;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use wait4::Wait4;

const ROUNDS: usize = 5;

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
    let built_in = measure("the built-in game", None)?;
    // Gives the cost of the most levels, and whether that is in proportion to half as many.
    let series = |name: &str, write: fn(&Path, usize) -> io::Result<()>, most: usize| {
        let cost_of = |levels: usize| {
            write(folder, levels)?;
            measure(&format!("{levels} {name}"), Some(projects::MANIFEST))
        };
        let (half, whole) = (cost_of(most / 2)?, cost_of(most)?);
        let growth = whole.seconds / half.seconds;
        println!("  twice the levels take {growth:.2} times as long");
        let is_linear = growth < 2.4 && whole.megabytes / half.megabytes < 2.4;
        io::Result::Ok((whole, is_linear))
    };
    let (largest, largest_grow) = series("of 512x512", projects::largest, 10)?;
    let (usual, usual_grow) = series("like built-in", projects::like_built_in, 120)?;
    let (small, small_grow) = series("of one screen", projects::small, 255)?;
    projects::scripted(folder)?;
    let scripted = measure("1,000 scripts", Some(projects::MANIFEST))?;

    let is_within =
        |cost: &Cost, seconds, megabytes| cost.seconds < seconds && cost.megabytes < megabytes;
    let targets = [
        ("the built-in game in 0.2 s", built_in.seconds < 0.2),
        (
            "ten of the largest levels in 3 s and 200 MB",
            is_within(&largest, 3.0, 200.0),
        ),
        (
            "120 levels in 5 s and 300 MB",
            is_within(&usual, 5.0, 300.0),
        ),
        (
            "255 small levels in 5 s and 300 MB",
            is_within(&small, 5.0, 300.0),
        ),
        ("1,000 scripts in 1 s", scripted.seconds < 1.0),
        ("linear growth", largest_grow && usual_grow && small_grow),
    ];
    let mut status = ExitCode::SUCCESS;
    for (target, _) in targets.iter().filter(|(_, met)| !met) {
        println!("missed: {target}");
        status = ExitCode::FAILURE;
    }
    Ok(status)
}
