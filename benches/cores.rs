//! Runs our core and other libretro cores side by side, and prints how many times faster ours is,
//! or how many pictures differ.

#[path = "../tests/product/support"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support {
    pub mod environment;
    pub mod frontend;
    pub mod input;
    pub mod picture;
    pub mod scratch;
}

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use support::frontend::{Core, Host, our_core, peer_core};
use support::input::buttons;
use support::picture::Picture;
use support::scratch::Scratch;

/// In an input script, what comes before this line gets past the menus and is not timed. What
/// follows it is repeated.
const TIMED: &str = "# timed";

/// The input for a game with no script of its own.
const DEFAULT_INPUT: &str = include_str!("input/default.input");

/// The frames that a core plays before it is the next one's turn.
const TURN: usize = 100;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench cores --")]
struct Options {
    /// ROMs and projects [default: the built-in game]
    games: Vec<PathBuf>,
    /// A core to compare with, by its name or its path; may be repeated
    #[arg(long = "core", default_value = "gambatte")]
    cores: Vec<String>,
    /// The frames to time in each game
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    /// How often to play each game
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The input script for every game [default: benches/input/STEM.input, else default.input]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write each core's picture before and after the timed frames, or at the first difference,
    /// into this folder
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
    /// Count the pictures that differ from ours, and time nothing
    #[arg(long, conflicts_with_all = ["frames", "rounds"])]
    compare: bool,
    /// Turn `toehold_all_sprites` on in each core but the first; `--core toehold` names our own
    #[arg(long, conflicts_with = "compare")]
    all_sprites: bool,
    /// Play on a Game Boy Color, in Toehold and Gambatte
    #[arg(long)]
    colour: bool,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// The CPU time that this process has used, which other processes disturb less than the clock's.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library has no CPU clock")]
fn now() -> Duration {
    use libretro_rs::libc;
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the pointer is to a `timespec`.
    assert_eq!(
        unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) },
        0
    );
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(not(unix))]
fn now() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

impl Options {
    /// The untimed and the timed input for the game called `name`.
    fn input(&self, name: &str) -> (Vec<u16>, Vec<u16>) {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/input/{name}.input"));
        let script = match self.input.clone().or(own.exists().then_some(own)) {
            Some(file) => fs::read_to_string(file).expect("the script can be read"),
            None => DEFAULT_INPUT.to_owned(),
        };
        let (menus, play) = script.split_once(TIMED).unwrap_or(("", &script));
        let play: Vec<_> = buttons(play)
            .into_iter()
            .cycle()
            .take(self.frames as usize)
            .collect();
        assert!(!play.is_empty(), "the script has no timed frames");
        (buttons(menus), play)
    }

    fn start(&self, path: &Path) -> Core {
        let core = Core::start(path, Host::default());
        if self.colour {
            core.choose(c"toehold_model", c"Game Boy Color");
            core.choose(c"gambatte_gb_hwmode", c"GBC");
        }
        core
    }

    /// Gives what two cores' pictures must share: the shades, or five bits of each part of a colour.
    fn essence(&self, picture: &Picture) -> Vec<u8> {
        match self.colour {
            true => picture
                .0
                .as_flattened()
                .iter()
                .map(|part| part >> 3)
                .collect(),
            false => picture.shades(),
        }
    }

    fn take_picture(&self, core: &Core, name: &str) {
        core.host().only_counts = false;
        let picture = core.play(&[0]);
        core.host().only_counts = true;
        if let Some(folder) = &self.pictures {
            fs::create_dir_all(folder).unwrap();
            picture.write(&folder.join(format!("{name}.png")));
        }
    }

    /// Plays `rom` in our core and in `peer`, and says how their pictures compare.
    fn compare(&self, peer: &Path, rom: &Path, name: &str) -> String {
        let script = match &self.input {
            Some(file) => fs::read_to_string(file).expect("the script can be read"),
            None => include_str!("input/compare.input").to_owned(),
        };
        let cores = [&our_core(), peer].map(|path| {
            let mut core = self.start(path);
            assert!(core.load_file(rom), "{} refuses {name}", core.name());
            core
        });
        let (mut seen, mut differing) = (HashSet::new(), 0);
        for held in buttons(&script) {
            let [Some(ours), Some(theirs)] = cores.each_ref().map(|core| next_picture(core, held))
            else {
                return "stays blank".into();
            };
            let essence = self.essence(&ours);
            if essence != self.essence(&theirs) {
                differing += 1;
                if let Some(folder) = self.pictures.as_ref().filter(|_| differing == 1) {
                    fs::create_dir_all(folder).unwrap();
                    ours.write(&folder.join(format!("{name}-ours.png")));
                    theirs.write(&folder.join(format!("{name}-theirs.png")));
                }
            }
            seen.insert(essence);
        }
        format!("{} distinct, {differing} differ", seen.len())
    }

    /// The seconds that each core takes for a frame of the game. The cores take turns, and each
    /// turn counts at its best of all the rounds.
    fn measure(&self, cores: &[PathBuf], rom: &Path, name: &str) -> Vec<f64> {
        let (menus, play) = self.input(name);
        let mut best = vec![vec![Duration::MAX; play.len().div_ceil(TURN)]; cores.len()];
        for _ in 0..self.rounds {
            let mut running = Vec::new();
            for (index, path) in cores.iter().enumerate() {
                let mut core = self.start(path);
                core.host().only_counts = true;
                if self.all_sprites && index > 0 {
                    core.choose(c"toehold_all_sprites", c"enabled");
                }
                assert!(
                    core.load_file(rom),
                    "{} refuses {}",
                    core.name(),
                    rom.display()
                );
                core.play(&menus);
                self.take_picture(&core, &format!("{name}-{index}-before"));
                core.host().sample_pairs = 0;
                running.push(core);
            }
            for (turn, input) in play.chunks(TURN).enumerate() {
                for (core, best) in running.iter().zip(&mut best) {
                    let start = now();
                    input.iter().for_each(|&held| core.step(held));
                    best[turn] = best[turn].min(now().saturating_sub(start));
                }
            }
            for (index, core) in running.iter().enumerate() {
                assert!(
                    core.host().sample_pairs > 0,
                    "{} made no sound",
                    core.name()
                );
                self.take_picture(core, &format!("{name}-{index}-after"));
            }
        }
        best.iter()
            .map(|turns| turns.iter().sum::<Duration>().as_secs_f64() / play.len() as f64)
            .collect()
    }
}

/// Passes over blank pictures, as cores cut the time with the LCD off into frames in their own ways.
fn next_picture(core: &Core, held: u16) -> Option<Picture> {
    let mut pictures = (0..600).map(|_| core.play(&[held]));
    pictures.find(|picture| picture.0.iter().any(|pixel| *pixel != picture.0[0]))
}

fn row(first: &str, cells: impl Iterator<Item = String>) -> String {
    let cells: String = cells.map(|cell| format!("{cell:>24}")).collect();
    format!("{first:<22}{cells}\n")
}

/// Some cores print as they load. This gets their text out before the table.
#[expect(unsafe_code, reason = "the buffers are the C library's")]
fn flush_c_streams() {
    // SAFETY: a null stream means all of them.
    unsafe { libretro_rs::libc::fflush(std::ptr::null_mut()) };
}

fn main() {
    let mut options = Options::parse();
    // `cargo test --all-targets` runs this too, without the flag.
    if !options.bench {
        return;
    }
    if options.games.is_empty() {
        options
            .games
            .push(Path::new(env!("CARGO_MANIFEST_DIR")).join("content/built-in"));
    }
    let find = |core: &String| {
        if Path::new(core).is_file() {
            core.into()
        } else if core == "toehold" {
            our_core()
        } else {
            peer_core(core)
        }
    };
    let cores: Vec<_> = [our_core()]
        .into_iter()
        .chain(options.cores.iter().map(find))
        .collect();

    let mut table = row(
        "",
        cores
            .iter()
            .map(|core| Core::start(core, Host::default()).name()),
    );
    let mut products = vec![1.0; cores.len()];
    for game in &options.games {
        let mut game = game
            .canonicalize()
            .unwrap_or_else(|error| panic!("{}: {error}", game.display()));
        if game.ends_with("game.toml") {
            game.pop();
        }
        let name = game.file_stem().unwrap_or_default().to_string_lossy();
        let scratch = Scratch::new();
        let rom = if game.is_dir() {
            scratch.build(&game)
        } else {
            game.clone()
        };
        if options.compare {
            let results = cores[1..]
                .iter()
                .map(|peer| options.compare(peer, &rom, &name));
            table += &row(&name, [String::new()].into_iter().chain(results));
            continue;
        }
        let times = options.measure(&cores, &rom, &name);
        table += &row(
            &name,
            times
                .iter()
                .map(|time| format!("{:.1} us {:6.2}x", time * 1e6, time / times[0])),
        );
        products
            .iter_mut()
            .zip(&times)
            .for_each(|(product, time)| *product *= time / times[0]);
    }
    flush_c_streams();
    if options.compare {
        return print!("\nOur distinct pictures, and the frames that differ\n{table}");
    }
    let root = 1.0 / options.games.len() as f64;
    table += &row(
        "geometric mean",
        products
            .iter()
            .map(|product| format!("{:.2}x", product.powf(root))),
    );
    print!("\nCPU time for a frame, and how many times faster Toehold is\n{table}");
}
