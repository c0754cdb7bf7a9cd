//! `toehold install`: adds the core to RetroArch's own. It changes no setting.

use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::path::{Path, PathBuf};

use super::output::Output;
use super::retroarch::{self, Folders, Installation, Library, System};
use super::{Error, complain, say};

const MOVE_INFO: &str = "in RetroArch, set Settings > Directory > Core Info to a folder of your \
    own, run Online Updater > Update Core Info Files, and run `toehold install` again";

#[derive(clap::Args)]
pub(super) struct Options {
    /// Put both files in this folder [default: RetroArch's folders]
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
}

pub(super) fn install(options: &Options) -> Result<(), Error> {
    let system = System::here();
    if let Some(folder) = &options.to {
        let library = Library::find(&system)?;
        wrote(&library.write_core(folder)?);
        return write_info(&library, folder);
    }

    let folders = Installation::find(&system).folders(&system);
    let Folders { cores, info } = folders.ok_or(retroarch::Error::NoFolders)?;
    let library = Library::find(&system)?;
    match library.write_core(&cores) {
        Err(Error::Write { cause, .. }) if is_refusal(&cause) => {
            let [core, core_info] = retroarch::stage(&system, &library)?;
            let info = info.map(|folder| copy_advice(&core_info, &folder));
            let remedy = format!(
                "Set Settings > Directory > Cores in RetroArch to a folder of your own and run \
                 `toehold install` again. Or, as an administrator:{}{}",
                copy_advice(&core, &cores),
                info.unwrap_or_default()
            );
            return Err(Error::SetUp(retroarch::Error::NotAllowed {
                folder: cores,
                cause,
                remedy,
            }));
        }
        written => wrote(&written?),
    }

    let other_way = match info.map(|folder| (write_info(&library, &folder), folder)) {
        Some((Err(Error::Write { cause, .. }), folder)) if is_refusal(&cause) => {
            let [_, core_info] = retroarch::stage(&system, &library)?;
            let advice = copy_advice(&core_info, &folder);
            format!(" Or, as an administrator:{advice}")
        }
        Some((written, _)) => return written,
        None => String::new(),
    };
    complain(format_args!(
        "warning: RetroArch's folder of core info is read-only, so it will refuse save states and \
         rewind with this core. To mend that, {MOVE_INFO}.{other_way}"
    ));
    Ok(())
}

fn write_info(library: &Library, folder: &Path) -> Result<(), Error> {
    wrote(&library.write_info(folder)?);
    // RetroArch trusts its cache over a changed .info, unless this file asks it not to.
    if folder.join("core_info.cache").exists() {
        Output::holding(&folder.join("core_info.refresh"), &[])?.finish()?;
    }
    Ok(())
}

fn wrote(file: &Path) {
    say(format_args!("Installed {}", file.display()));
}

fn is_refusal(cause: &std::io::Error) -> bool {
    matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem)
}

fn copy_advice(file: &Path, folder: &Path) -> String {
    format!("\n  copy {} into {}", file.display(), folder.display())
}
