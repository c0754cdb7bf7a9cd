//! Writes files, which are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use tempfile::TempPath;

use super::Error;

/// An output is a file being written. Until `finish`, what was at its path stays as it was.
pub(super) struct Output {
    path: PathBuf,
    file: BufWriter<File>,
    /// The bytes are here meanwhile. A device or a pipe has no draft, and is written in place.
    draft: Option<TempPath>,
}

impl Output {
    pub(super) fn create(path: &Path) -> Result<Self, Error> {
        let (file, draft) = open(path).map_err(cannot_write(path))?;
        Ok(Self {
            path: path.to_owned(),
            file: BufWriter::new(file),
            draft,
        })
    }

    /// Makes an output that holds `bytes` and needs only to be finished.
    pub(super) fn holding(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut output = Self::create(path)?;
        output.write(|file| file.write_all(bytes).and_then(|()| file.flush()))?;
        Ok(output)
    }

    pub(super) fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        write(&mut self.file).map_err(cannot_write(&self.path))
    }

    pub(super) fn finish_with(mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write(|file| file.write_all(bytes))?;
        self.finish()
    }

    pub(super) fn finish(mut self) -> Result<(), Error> {
        self.write(Write::flush)?;
        let Some(draft) = self.draft else {
            return Ok(());
        };
        (self.file.get_ref().sync_all()).map_err(cannot_write(&self.path))?;
        drop(self.file);
        (draft.persist(resolve(&self.path)))
            .map_err(|failure| cannot_write(&self.path)(failure.error))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<TempPath>)> {
    // `/dev/stdout` leads to a plain file when output is redirected, and that must not be replaced.
    let is_stream = path.starts_with("/dev") && path.is_symlink();
    if is_stream || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    let target = resolve(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by hand, to get the permissions of any new file rather than a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".toehold")
        .make_in(folder, |path| File::create_new(path))?;
    let (file, draft) = draft.into_parts();
    Ok((file, Some(draft)))
}

/// Returns the absolute path of the file itself, past any links.
pub(super) fn resolve(path: &Path) -> PathBuf {
    (path.canonicalize().or_else(|_| path::absolute(path))).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Write {
        path: path.to_owned(),
        cause,
    }
}

/// Refuses a command that would write a file twice, or over one that it reads.
pub(super) fn check_distinct<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Error> {
    let inputs: Vec<_> = inputs.into_iter().map(resolve).collect();
    let mut seen = Vec::new();
    for path in outputs {
        let file = resolve(path);
        if file.is_file() && inputs.contains(&file) {
            return Err(Error::OverInput(path.to_owned()));
        }
        if seen.contains(&file) && (file.is_file() || !file.exists()) {
            return Err(Error::SameFile(path.to_owned()));
        }
        seen.push(file);
    }
    Ok(())
}
