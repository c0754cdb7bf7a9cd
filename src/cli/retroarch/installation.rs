//! Finds the user's RetroArch: its program, its settings, and its folders for cores.

use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

use super::settings;
use super::system::System;

pub(super) const FLATPAK_ID: &str = "org.libretro.RetroArch";

#[derive(Debug, PartialEq)]
pub(super) enum Program {
    File(PathBuf),
    Flatpak,
    /// None was found. This is the name that was looked for.
    Missing(PathBuf),
}

pub(in crate::cli) struct Installation {
    pub(super) program: Program,
    /// RetroArch would read these by itself. They name the user's keys, drivers and folders.
    pub(super) settings: String,
    /// RetroArch's default folders are in this one.
    base: PathBuf,
}

/// The folders in which RetroArch looks for cores and for their `.info` files.
#[derive(Debug, PartialEq)]
pub(in crate::cli) struct Folders {
    pub(in crate::cli) cores: PathBuf,
    /// This is `None` when the folder is inside the Flatpak, where nothing can be added.
    pub(in crate::cli) info: Option<PathBuf>,
}

impl Installation {
    pub(in crate::cli) fn find(system: &System) -> Self {
        let program = find_program(system);
        let in_home = |path: &str| system.in_home(path).unwrap_or_default();
        let (base, own_file, fallbacks) = match (&program, system.os) {
            (Program::Flatpak, _) => (
                in_home(&format!(".var/app/{FLATPAK_ID}/config/retroarch")),
                "retroarch.cfg",
                vec![flatpak_folder(system).map(|app| app.join("files/etc/retroarch.cfg"))],
            ),
            (_, "windows") => (
                program.folder().unwrap_or_default(),
                "retroarch.cfg",
                vec![(system.variable("APPDATA")).map(|data| data.join("retroarch.cfg"))],
            ),
            (_, "macos") => (
                in_home("Library/Application Support/RetroArch"),
                "config/retroarch.cfg",
                vec![],
            ),
            _ => (
                (system.variable("XDG_CONFIG_HOME"))
                    .unwrap_or_else(|| in_home(".config"))
                    .join("retroarch"),
                "retroarch.cfg",
                vec![
                    system.in_home(".retroarch.cfg"),
                    Some(system.root.join("etc/retroarch.cfg")),
                ],
            ),
        };
        let settings = [base.join(own_file)]
            .into_iter()
            .chain(fallbacks.into_iter().flatten())
            .filter(|file| file.is_absolute())
            .find_map(|file| fs::read(file).ok())
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .unwrap_or_default();
        Self {
            program,
            settings,
            base,
        }
    }

    /// Returns `None` if there is no sign of RetroArch.
    pub(in crate::cli) fn folders(&self, system: &System) -> Option<Folders> {
        let is_missing = matches!(self.program, Program::Missing(_)) && !self.base.is_dir();
        if is_missing || !self.base.is_absolute() {
            return None;
        }
        let folder = |key| {
            let value = settings::value(&self.settings, key)?;
            Some(self.expand(system, value))
        };
        let cores = (folder("libretro_directory").flatten()).unwrap_or(self.base.join("cores"));
        let info = match (folder("libretro_info_path"), system.os) {
            (Some(folder), _) => folder.unwrap_or(cores.clone()),
            (None, "windows" | "macos") => self.base.join("info"),
            (None, _) => self.base.join("cores"),
        };
        let is_sealed = self.program == Program::Flatpak && info.starts_with("/app");
        Some(Folders {
            cores,
            info: (!is_sealed).then_some(info),
        })
    }

    /// Returns the folder that a setting names, where `~` is the user's and `:` is the program's.
    fn expand(&self, system: &System, value: &str) -> Option<PathBuf> {
        let start = match value.chars().next()? {
            _ if value == "default" => return None,
            '~' => system.home.clone()?,
            ':' => self.program.folder()?,
            _ => return Some(self.base.join(value)),
        };
        let parts = value[1..]
            .split(['/', '\\'])
            .filter(|part| !part.is_empty());
        Some(parts.fold(start, |path, part| path.join(part)))
    }
}

impl Program {
    fn folder(&self) -> Option<PathBuf> {
        match self {
            Self::File(file) => file.parent().map(Path::to_owned),
            Self::Flatpak | Self::Missing(_) => None,
        }
    }
}

fn find_program(system: &System) -> Program {
    let chosen = system.variable("TOEHOLD_RETROARCH");
    if chosen
        .as_ref()
        .is_some_and(|name| name.ends_with(FLATPAK_ID))
    {
        return Program::Flatpak;
    }
    let name = chosen.clone().unwrap_or_else(|| match system.os {
        "windows" => "retroarch.exe".into(),
        _ => "retroarch".into(),
    });
    let is_bare = matches!(name.components().next(), Some(Component::Normal(only)) if only == name);
    let mut places = vec![name.clone()];
    if is_bare {
        let path = system.variable("PATH").unwrap_or_default();
        places = (env::split_paths(&path).filter(|folder| folder.is_absolute()))
            .map(|folder| folder.join(&name))
            .collect();
    }
    if chosen.is_none() {
        places.extend(usual_places(system));
    }
    match places.into_iter().find(|file| file.is_file()) {
        Some(file) => Program::File(path::absolute(&file).unwrap_or(file)),
        None if chosen.is_none() && flatpak_folder(system).is_some() => Program::Flatpak,
        None => Program::Missing(name),
    }
}

/// Lists where installers that leave the `PATH` alone put the program.
fn usual_places(system: &System) -> Vec<PathBuf> {
    let root = || Some(system.root.clone());
    let places = match system.os {
        "macos" => {
            let app = "Applications/RetroArch.app/Contents/MacOS/RetroArch";
            vec![(root(), app), (system.home.clone(), app)]
        }
        "windows" => vec![
            (root(), "RetroArch-Win64/retroarch.exe"),
            (system.variable("APPDATA"), "RetroArch/retroarch.exe"),
            (
                system.variable("PROGRAMFILES(X86)"),
                "Steam/steamapps/common/RetroArch/retroarch.exe",
            ),
        ],
        _ => vec![],
    };
    (places.into_iter())
        .filter_map(|(folder, file)| Some(folder?.join(file)))
        .collect()
}

/// Finds the installed Flatpak, whether it is the user's or the system's.
fn flatpak_folder(system: &System) -> Option<PathBuf> {
    [system.data_folder(), Some(system.root.join("var/lib"))]
        .into_iter()
        .flatten()
        .map(|data| data.join(format!("flatpak/app/{FLATPAK_ID}/current/active")))
        .find(|app| app.is_dir())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Looks for RetroArch on a disk that holds only `files`. Gives the program, and the folders
    /// for cores and info, as paths on that disk.
    fn find(os: &'static str, files: &[(&str, &str)]) -> Option<[String; 3]> {
        let disk = tempfile::tempdir().unwrap();
        let root = disk.path();
        for (name, text) in files {
            fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            fs::write(root.join(name), text).unwrap();
        }
        let variables = [("PATH", "bin"), ("APPDATA", "me/Roaming")];
        let system = System {
            os,
            root: root.to_owned(),
            home: Some(root.join("me")),
            variables: (variables.map(|(name, path)| (name.into(), root.join(path).into()))).into(),
        };
        let installation = Installation::find(&system);
        let Folders { cores, info } = installation.folders(&system)?;
        let show = |path: PathBuf| path.strip_prefix(root).unwrap().display().to_string();
        let program = match installation.program {
            Program::File(file) => show(file),
            Program::Flatpak => "flatpak".into(),
            Program::Missing(_) => "missing".into(),
        };
        Some([program, show(cores), info.map_or("sealed".into(), show)])
    }

    #[test]
    fn with_no_retroarch_there_are_no_folders() {
        for os in ["linux", "macos", "windows"] {
            assert_eq!(find(os, &[]), None);
        }
    }

    #[test]
    fn on_linux_the_users_settings_hide_the_systems() {
        let cores = "me/.config/retroarch/cores";
        let mut files = vec![("bin/retroarch", "")];
        assert_eq!(find("linux", &files).unwrap(), [files[0].0, cores, cores]);
        files.push(("etc/retroarch.cfg", "libretro_info_path = \"~/info\""));
        assert_eq!(find("linux", &files).unwrap()[1..], [cores, "me/info"]);
        files.push((
            "me/.config/retroarch/retroarch.cfg",
            "libretro_directory = \"~/my cores/\"\nlibretro_info_path = \"\"",
        ));
        assert_eq!(find("linux", &files).unwrap()[1..], ["me/my cores"; 2]);
    }

    #[test]
    fn the_flatpak_has_its_own_folders_and_yields_to_a_program_on_the_path() {
        let cores = "me/.var/app/org.libretro.RetroArch/config/retroarch/cores";
        for data in ["var/lib", "me/.local/share"] {
            let file =
                format!("{data}/flatpak/app/{FLATPAK_ID}/current/active/files/etc/retroarch.cfg");
            let flatpak = (&*file, "libretro_info_path = \"/app/share/libretro/info\"");
            assert_eq!(
                find("linux", &[flatpak]).unwrap(),
                ["flatpak", cores, "sealed"]
            );
            let both = find("linux", &[flatpak, ("bin/retroarch", "")]);
            assert_eq!(both.unwrap()[0], "bin/retroarch");
        }
    }

    #[test]
    fn on_macos_the_app_is_found_off_the_path() {
        let app = "Applications/RetroArch.app/Contents/MacOS/RetroArch";
        let base = "me/Library/Application Support/RetroArch";
        assert_eq!(
            find("macos", &[(app, "")]).unwrap(),
            [app, &format!("{base}/cores"), &format!("{base}/info")]
        );
        let file = format!("{base}/config/retroarch.cfg");
        let moved = find("macos", &[(app, ""), (&file, "libretro_directory = ~/c")]);
        assert_eq!(moved.unwrap()[1], "me/c");
    }

    #[test]
    fn on_windows_the_folders_are_beside_the_program() {
        for folder in ["bin", "RetroArch-Win64", "me/Roaming/RetroArch"] {
            let [program, file, cores, info] =
                ["retroarch.exe", "retroarch.cfg", "my/cores", "info"]
                    .map(|name| format!("{folder}/{name}"));
            let files = [
                (&*program, ""),
                (&file, r#"libretro_directory = ":\my\cores""#),
            ];
            assert_eq!(find("windows", &files).unwrap(), [&*program, &cores, &info]);
        }
    }
}
