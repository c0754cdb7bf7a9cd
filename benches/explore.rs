//! Times `toehold explore` on the starter and on the built-in game, beside `toehold run`.
//!
//!     cargo bench --bench explore

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use wait4::Wait4;

/// How often `run` replays the route. Its best time counts.
const ROUNDS: usize = 9;

struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
    printed: String,
}

impl Cost {
    /// The number that the command printed before some words.
    fn number_before(&self, words: &str) -> f64 {
        let (before, _) = self.printed.split_once(words).expect("it says so");
        let number = before
            .split_whitespace()
            .last()
            .and_then(|it| it.parse().ok());
        number.expect("a number stands there")
    }
}

fn measure(folder: &Path, arguments: &str) -> io::Result<Cost> {
    let (log, began) = (folder.join("printed"), Instant::now());
    let mut command = Command::new(env!("CARGO_BIN_EXE_toehold"));
    command.args(arguments.split(' ')).current_dir(folder);
    let run = command.stdout(File::create(&log)?).spawn()?.wait4()?;
    if !run.status.success() {
        return Err(io::Error::other(format!("`toehold {arguments}` failed")));
    }
    Ok(Cost {
        seconds: began.elapsed().as_secs_f64(),
        cpu_seconds: (run.rusage.utime + run.rusage.stime).as_secs_f64(),
        megabytes: run.rusage.maxrss as f64 / 1e6,
        printed: fs::read_to_string(log)?,
    })
}

/// Explores a game on two threads. Also returns how many times as many frames it plays in a second
/// of CPU time as `run` does on the route.
fn explore(folder: &Path, name: &str, game: &str) -> io::Result<(Cost, f64)> {
    measure(folder, &format!("build{game} -o game.gb"))?;
    let cost = measure(
        folder,
        &format!("explore{game} --threads 2 --route route.input"),
    )?;
    let (mut replay, mut start_up) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        replay = replay.min(measure(folder, "run game.gb --input route.input")?.cpu_seconds);
        start_up = start_up.min(measure(folder, "run game.gb --frames 1")?.cpu_seconds);
    }
    let frames = cost.number_before(" frames of play");
    let rate = frames / cost.cpu_seconds;
    let run_rate = cost.number_before(" frames (") / (replay - start_up);
    println!(
        "{name}: {frames} frames in {:.1} s and {:.0} MB\n  {rate:.0} frames a second on each core, and `run` {run_rate:.0}: {:.2} times",
        cost.seconds,
        cost.megabytes,
        rate / run_rate
    );
    Ok((cost, rate / run_rate))
}

fn main() -> io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    measure(folder, "new starter")?;
    let (starter, _) = explore(folder, "the starter", " starter")?;
    let (built_in, ratio) = explore(folder, "the built-in game", "")?;
    let targets = [
        ("the starter in 10 s", starter.seconds < 10.0),
        ("the built-in game in 5 minutes", built_in.seconds < 300.0),
        ("the built-in game in 1 GB", built_in.megabytes < 1000.0),
        ("1.5 times the frames of `run`", ratio >= 1.5),
    ];
    let mut status = ExitCode::SUCCESS;
    for (target, _) in targets.iter().filter(|(_, met)| !met) {
        println!("missed: {target}");
        status = ExitCode::FAILURE;
    }
    Ok(status)
}
