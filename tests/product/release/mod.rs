//! The archives that `retroarch/package.sh` has left in `target/archives`.

mod arm;
mod by_hand;
mod firmware;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::support::input::buttons;
use crate::support::scratch::{Printed, Scratch, expect_status};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RELEASE: &str = concat!("toehold-", env!("CARGO_PKG_VERSION"));

/// Unpacks the archive whose name ends in `ending` into a folder of the scratch.
fn unpack(scratch: &Scratch, ending: &str, folder: &str) {
    let archive = Path::new(ROOT).join(format!("target/archives/{RELEASE}-{ending}"));
    assert!(archive.exists(), "no {archive:?}; run retroarch/package.sh");
    std::fs::create_dir_all(scratch.path(folder)).unwrap();
    let (program, from, to) = match ending.ends_with(".zip") {
        true => ("unzip", "-q", "-d"),
        false => ("tar", "-xf", "-C"),
    };
    let mut command = scratch.command(program);
    expect_status(0, command.arg(from).arg(archive).args([to, folder]));
}

/// Unpacks a Linux platform's archive, and gives its folder.
fn unpack_linux(scratch: &Scratch, cpu: Cpu) -> PathBuf {
    let platform = format!("linux-{}", cpu.name());
    unpack(scratch, &format!("{platform}.tar.gz"), ".");
    scratch.path(format!("{RELEASE}-{platform}"))
}

#[derive(Clone, Copy, Debug)]
enum Cpu {
    X86_64,
    Aarch64,
    Armv7,
}

impl Cpu {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The command that runs `replay.c` on this CPU.
    fn replayer(self) -> &'static [String] {
        static BUILT: [OnceLock<Vec<String>>; 3] = [const { OnceLock::new() }; 3];
        BUILT[self as usize].get_or_init(|| {
            let (target, emulator) = match self {
                Self::X86_64 => ("x86_64-linux-gnu", None),
                Self::Aarch64 => ("aarch64-linux-gnu", Some("qemu-aarch64")),
                Self::Armv7 => ("arm-linux-gnueabihf", Some("qemu-arm")),
            };
            let program = format!("{}/replay-{target}", env!("CARGO_TARGET_TMPDIR"));
            let mut zig = Command::new("zig");
            zig.args(["cc", "-O2", "-UNDEBUG", "-Werror", "-o", &program])
                .args(["-target", &format!("{target}.2.17"), "-ldl"])
                .arg(Path::new(ROOT).join("tests/product/release/replay.c"));
            expect_status(0, &mut zig);
            // The oldest CPUs that the handhelds have, so that no newer instruction goes unseen.
            let model = match self {
                Self::Armv7 => "cortex-a9",
                _ => "cortex-a53",
            };
            let libraries = format!("/usr/{target}");
            (emulator.iter())
                .flat_map(|qemu| [*qemu, "-cpu", model, "-L", &libraries].map(str::to_owned))
                .chain([program])
                .collect()
        })
    }

    /// Plays `script` on a core, with a ROM or else the built-in game.
    fn replay(self, core: &Path, rom: Option<&Path>, script: &str) -> Printed {
        let scratch = Scratch::new();
        let mut command = scratch.command(&self.replayer()[0]);
        command.args(&self.replayer()[1..]).arg(core).args(rom);
        let input = File::open(write_input(&scratch, script)).unwrap();
        expect_status(0, command.stdin(input))
    }
}

fn write_input(scratch: &Scratch, script: &str) -> PathBuf {
    let bytes: Vec<_> = (buttons(script).into_iter().flat_map(u16::to_le_bytes)).collect();
    scratch.write("input", bytes)
}
