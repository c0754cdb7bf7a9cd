//! Each firmware's archive, unpacked into a mock of its folders and started as its menu would.
//! The mock's frontend plays the core and the ROM that it is given under qemu-user.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use super::{Cpu, unpack, write_input};
use crate::support::frontend::our_core;
use crate::support::scratch::{Scratch, expect_status};
use crate::support::{assert_names, content};

const SCRIPT: &str = "30\n3 start\n30 right";
/// What every mock renames the game to.
const GAME: &str = "it's a $game & (more)";

/// RetroArch, which also needs the `.info` in the folder `$INFO`.
const RETROARCH: &str = r#"
test -f "$INFO/toehold_libretro.info" || exit 3
while [ "$1" != -L ]; do shift; done
exec play "$2" "$3""#;

struct Device(Scratch);

impl Device {
    /// A device with the firmware's archive unpacked into `folder`.
    fn new(firmware: &str, cpu: Cpu, folder: &str) -> Self {
        let device = Self(Scratch::new());
        unpack(&device.0, &format!("{firmware}.zip"), folder);
        device.set_cpu(cpu);
        device
    }

    fn set_cpu(&self, cpu: Cpu) {
        let replayer = cpu.replayer().join("' '");
        let play = format!("exec '{replayer}' \"$@\" <\"$ROOT/input\" >\"$ROOT/played\"");
        self.program("usr/bin/play", &play);
    }

    fn program(&self, name: &str, body: &str) {
        let file = self.0.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(file, Permissions::from_mode(0o755)).unwrap();
    }

    fn folders(&self, names: &[&str]) {
        for name in names {
            fs::create_dir_all(self.0.path(name)).unwrap();
        }
    }

    /// Makes the absolute paths in a shell script lead into the mock.
    fn reroot(&self, name: &str) {
        let roots = ["/usr/", "/userdata/", "/storage/", "/home/", "/opt/"];
        let text = roots.iter().fold(self.0.read_text(name), |text, root| {
            text.replace(root, &format!("\"$ROOT\"{root}"))
        });
        self.0.write(name, text);
    }

    /// Gives the built-in game in `folder` an awkward name, and returns its path.
    fn game(&self, folder: &str) -> String {
        let game = self.0.path(format!("{folder}/{GAME}.gb"));
        fs::rename(game.with_file_name("Toehold.gb"), &game).unwrap();
        game.display().to_string()
    }

    fn command(&self, program: &str) -> Command {
        let path = std::env::var("PATH").unwrap();
        let mut command = self.0.command(self.0.path(program));
        let root = self.0.path("");
        (command.env("PATH", format!("{}usr/bin:{path}", root.display()))).env("ROOT", root);
        command
    }

    /// Reads a system's entry as EmulationStation does, and gives the command for its game.
    fn emulation_station(&self, file: &str) -> Command {
        let text = self.0.read_text(file);
        let document = roxmltree::Document::parse(&text).unwrap();
        let field = |name| {
            let node = document.descendants().find(|node| node.has_tag_name(name));
            node.and_then(|node| node.text()).unwrap()
        };
        assert!(field("extension").split(' ').any(|end| end == ".gb"));
        let line = (field("command").replace("%ROM%", "\"$1\""))
            .replace("%CONTROLLERSCONFIG%", "-p1index 0")
            .replace("%GAMEINFOXML%", "game.xml")
            .replace("%SYSTEMNAME%", field("fullname"));
        assert!(!line.contains('%'), "{line}");
        self.program("menu", &line);
        self.reroot("menu");
        let mut command = self.command("menu");
        command.arg(self.game(&field("path")[1..]));
        command
    }

    #[track_caller]
    fn assert_plays(&self, command: &mut Command) {
        write_input(&self.0, SCRIPT);
        File::create(self.0.path("played")).unwrap();
        expect_status(0, command);
        let rom = self.0.build(&content());
        let ours = Cpu::X86_64.replay(&our_core(), Some(&rom), SCRIPT).out;
        assert_eq!(self.0.read_text("played"), ours);
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.0.read(name)).unwrap()
    }
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn minui_and_nextui() {
    let device = Device::new("minui", Cpu::Armv7, "card");
    device.program(
        "usr/bin/minarch.elf",
        r#"test -d "$SAVES_PATH/TOEHOLD" && play "$@""#,
    );
    device.folders(&["card/.userdata/logs"]);
    let game = device.game("card/Roms/Toehold (TOEHOLD)");
    for (platform, cpu) in [("rg35xxplus", Cpu::Armv7), ("tg5040", Cpu::Aarch64)] {
        device.set_cpu(cpu);
        let mut launch = device.command(&format!("card/Emus/{platform}/TOEHOLD.pak/launch.sh"));
        for (name, folder) in [
            ("SAVES_PATH", "card/Saves"),
            ("BIOS_PATH", "card/Bios"),
            ("USERDATA_PATH", "card/.userdata"),
            ("LOGS_PATH", "card/.userdata/logs"),
        ] {
            launch.env(name, device.0.path(folder));
        }
        device.assert_plays(launch.arg(&game));
    }
    assert_eq!(device.0.list("card/.userdata/logs"), ["TOEHOLD.txt"]);
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn onion() {
    let device = Device::new("onion", Cpu::Armv7, "card");
    let retroarch = format!("INFO=$HOME/.retroarch/cores{RETROARCH}");
    device.program("card/RetroArch/retroarch", &retroarch);
    let config = device.json("card/Emu/TOEHOLD/config.json");
    let path = |key: &str| format!("card/Emu/TOEHOLD/{}", config[key].as_str().unwrap());
    let game = device.game(&path("rompath"));
    // Onion knows a game by this part of its path, and its core by this part of the launcher.
    assert_names(&game, &["/../../Roms/"]);
    let launcher = device.0.read_text(path("launch"));
    assert_eq!(launcher.matches(".retroarch/cores/").count(), 1);
    device.assert_plays(device.command(&path("launch")).arg(game));
}

const MUOS_SHARE: &str = "opt/muos/share";
const MUOS_STORE: &str = "card/MUOS";
const MUOS_SET_UP: &str = "card/MUOS/application/Set Up Toehold/mux_launch.sh";

/// Returns a muOS whose Archive Manager has installed `Toehold.muxzip`.
fn muos() -> Device {
    let device = Device::new("muos", Cpu::Aarch64, "card");
    for (top, place) in [
        ("core/*", MUOS_SHARE),
        ("emulator/*", MUOS_SHARE),
        ("assign/*", "opt/muos/share/info"),
        ("manifest/*", "card/MUOS/info"),
        ("application/*", MUOS_STORE),
    ] {
        device.folders(&[place]);
        let arguments = ["-q", "card/ARCHIVE/Toehold.muxzip", top, "-d", place];
        expect_status(0, device.0.command("unzip").args(arguments));
    }
    device.reroot(MUOS_SET_UP);
    let folders = format!("MUOS_SHARE_DIR=$ROOT/{MUOS_SHARE} MUOS_STORE_DIR=$ROOT/{MUOS_STORE}");
    device.program("opt/muos/script/var/func.sh", &folders);
    device.program(
        "opt/muos/script/system/assign.sh",
        r#"touch "$ROOT/assigned""#,
    );
    device.program("usr/bin/retroarch", RETROARCH);
    device.program(
        "opt/muos/script/launch/lr-general.sh",
        r#"share=$ROOT/opt/muos/share
        INFO=$share/emulator/retroarch/info retroarch -v -f -L "$share/core/$2" "$3""#,
    );
    device
}

/// Plays the default core of a system in one of muOS's JSON lists.
fn assert_muos_plays(device: &Device, system: &Value) {
    assert_eq!(system["friendly"], json!(["toehold"]));
    let core = system["libretro"][system["default"].as_str().unwrap()]["core"].as_str();
    let game = device.game("card/ROMS/Toehold");
    let mut launch = device.command("opt/muos/script/launch/lr-general.sh");
    device.assert_plays(launch.args([GAME, core.unwrap(), &game]));
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn muos_2601_with_a_file_for_each_core() {
    let device = muos();
    let assign = (device.0).read_text("opt/muos/share/info/assign/Nintendo Game Boy/toehold.ini");
    let field = |key| {
        let mut lines = assign.lines();
        lines.find_map(|line| line.strip_prefix(key)).unwrap()
    };
    let game = device.game("card/ROMS/Toehold");
    device.assert_plays((device.command(field("exec=/"))).args([GAME, field("core="), &game]));
}

#[test]
#[ignore = "needs the ARM archives, Zig, qemu-user and jq"]
fn muos_2606_with_one_list_of_systems() {
    let [firmwares, users] =
        [MUOS_SHARE, MUOS_STORE].map(|at| format!("{at}/info/manifest/core.json"));
    let others = json!({"Other System": {"namespace": "Other", "default": "other"}});
    // The user's list replaces the firmware's, unless it is missing or is not a JSON object.
    for (users_text, in_use) in [
        (None, &firmwares),
        (Some(String::new()), &firmwares),
        (Some("{\"cut short".to_owned()), &firmwares),
        (Some(others.to_string()), &users),
    ] {
        let device = muos();
        device.0.write(&firmwares, others.to_string());
        if let Some(text) = &users_text {
            device.0.write(&users, text);
        }
        let unused = device
            .0
            .path(if *in_use == users { &firmwares } else { &users });
        let unused_before = fs::read(&unused).ok();
        // A second run must do no harm.
        for _ in 0..2 {
            expect_status(0, &mut device.command(MUOS_SET_UP));
        }
        assert_eq!(fs::read(&unused).ok(), unused_before);
        assert!(device.0.path("assigned").exists());
        let mut list = device.json(in_use);
        let ours = list.as_object_mut().unwrap().remove("Toehold").unwrap();
        assert_eq!(
            (&list, &ours["namespace"]),
            (&others, &json!("Game Engine"))
        );
        assert_muos_plays(&device, &ours);
    }
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn muos_after_2606_with_a_file_for_each_system() {
    let device = muos();
    expect_status(0, &mut device.command(MUOS_SET_UP));
    assert_eq!(device.0.list("card/MUOS/info/manifest"), ["core"]);
    let system = device.json("card/MUOS/info/manifest/core/Game Engine/Toehold.json");
    assert_muos_plays(&device, &system);
}

/// Returns a Knulli that has a core of its own, and the command that its menu runs.
fn knulli() -> (Device, Command) {
    let device = Device::new("knulli", Cpu::Aarch64, "userdata");
    device.folders(&["usr/share/libretro/info"]);
    device.0.write("usr/lib/libretro/other_libretro.so", "");
    device.reroot("userdata/system/toehold/launch.sh");
    device.program("usr/bin/retroarch", RETROARCH);
    device.program(
        "usr/bin/emulatorlauncher",
        r#"while [ $# -gt 0 ]; do eval "${1#-}=\$2"; shift 2; done
        [ "$system $emulator $p1index" = "gb libretro 0" ] || exit 3
        export INFO="$ROOT/usr/share/libretro/info"
        retroarch -L "$ROOT/usr/lib/libretro/${core}_libretro.so" "$rom""#,
    );
    let launch =
        device.emulation_station("userdata/system/configs/emulationstation/es_systems_toehold.cfg");
    (device, launch)
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn knulli_with_a_writable_folder_of_cores() {
    let (device, mut launch) = knulli();
    device.program("usr/bin/mount", "exit 3");
    device.assert_plays(&mut launch);
    // Now the links are there already.
    device.assert_plays(&mut launch);
}

/// The folders are really mounted read-only, in a mount namespace that ends with the mock.
#[test]
#[ignore = "needs the ARM archives, Zig, qemu-user and unshare"]
fn knulli_with_a_read_only_folder_of_cores() {
    let (device, launch) = knulli();
    device.folders(&["ram"]);
    device.program(
        "boot",
        r#"set -e
        export TMPDIR="$ROOT/ram"
        mount -t tmpfs tmpfs "$TMPDIR"
        for folder in "$ROOT/usr/lib/libretro" "$ROOT/usr/share/libretro/info"; do
            mount --bind -o ro "$folder" "$folder"
            if touch "$folder/probe" 2>/dev/null; then exit 4; fi
        done
        "$@"
        mounts=$(wc -l </proc/mounts)
        rm "$ROOT/played"
        "$@"
        test "$(wc -l </proc/mounts)" = "$mounts"
        test -f "$ROOT/usr/lib/libretro/other_libretro.so""#,
    );
    device.program(
        "switch-on",
        r#"exec unshare --map-root-user --mount "$ROOT/boot" "$@""#,
    );
    let mut switch_on = device.command("switch-on");
    device.assert_plays(switch_on.arg(launch.get_program()).args(launch.get_args()));
    assert_eq!(device.0.list("usr/lib/libretro"), ["other_libretro.so"]);
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn rocknix() {
    let device = Device::new("rocknix", Cpu::Aarch64, "storage");
    device.program("usr/bin/retroarch", RETROARCH);
    device.program(
        "usr/bin/runemu.sh",
        r#"[ "$2 $4 $5" = "-Pgb --emulator=retroarch --controllers=-p1index 0" ] || exit 3
        export INFO="$ROOT/storage/cores"
        retroarch -L "$INFO/${3#--core=}_libretro.so" "$1""#,
    );
    device.assert_plays(
        &mut device.emulation_station("storage/.config/emulationstation/es_systems_toehold.cfg"),
    );
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn arkos() {
    let device = Device::new("arkos", Cpu::Aarch64, "roms");
    let cores = "home/ark/.config/retroarch/cores";
    (device.0).write(format!("{cores}/toehold_libretro.so"), "an older core");
    let retroarch = format!("INFO=$ROOT/{cores}{RETROARCH}");
    device.program("usr/local/bin/retroarch", &retroarch);
    device.reroot("roms/ports/Toehold.sh");
    device.assert_plays(&mut device.command("roms/ports/Toehold.sh"));

    let copy = format!("roms/ports/{GAME}.sh");
    fs::rename(device.0.path("roms/ports/Toehold.sh"), device.0.path(&copy)).unwrap();
    device.game("roms/ports/toehold");
    device.assert_plays(&mut device.command(&copy));
}
