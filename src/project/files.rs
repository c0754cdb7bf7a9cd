//! Reads a project's files from a folder or from memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::names::nearest;
use super::paths::{resolve, split};
use super::{Diagnostic, Place, decode, limits};

/// This holds a project's files. Paths are relative to its folder and use `/`.
#[derive(Debug)]
pub(crate) struct Files {
    store: Store,
    asked: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Debug)]
enum Store {
    Folder(PathBuf),
    Memory(BTreeMap<String, Cow<'static, [u8]>>),
}

impl Files {
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self {
            store: Store::Folder(path.into()),
            asked: Mutex::default(),
        }
    }

    pub fn memory(files: impl IntoIterator<Item = (String, Cow<'static, [u8]>)>) -> Self {
        let files = files
            .into_iter()
            .map(|(path, bytes)| (resolve("", &path), bytes));
        Self {
            store: Store::Memory(files.collect()),
            asked: Mutex::default(),
        }
    }

    /// Returns every path on disk that was asked for, found or not.
    pub fn disk_paths(&self) -> Vec<PathBuf> {
        self.asked
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .cloned()
            .collect()
    }

    /// Reads a file's bytes. A failure is reported at `from`, the place that names the file.
    pub fn read(&self, path: &str, from: &Place) -> Result<Cow<'_, [u8]>, Diagnostic> {
        self.bytes(path).map_err(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                return Diagnostic::error(from.clone(), format!("cannot read `{path}`: {error}"));
            }
            let (folder, name) = split(path);
            let help = match nearest(name, self.names_in(folder).iter().map(String::as_str)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "put the file there, or correct the path".into(),
            };
            Diagnostic::error(from.clone(), format!("there is no file `{path}`")).help(help)
        })
    }

    /// Reads a file as text whose lines end in LF or CRLF.
    pub fn text(&self, path: &str, from: &Place) -> Result<String, Diagnostic> {
        match decode(path, &self.read(path, from)?) {
            (text, None) => Ok(text),
            (text, Some(_)) if text.contains('\0') => Err(Diagnostic::error(
                from.clone(),
                format!("`{path}` is not a text file"),
            )
            .help("name the file that is meant, or export this one as text")),
            (_, Some(malformed)) => Err(malformed),
        }
    }

    fn bytes(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        let root = match &self.store {
            Store::Memory(files) => {
                return Ok(Cow::Borrowed(
                    files.get(path).ok_or(io::ErrorKind::NotFound)?,
                ));
            }
            Store::Folder(root) => root,
        };
        let path = on_disk(root, path);
        self.asked
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path.clone());
        // Opening a pipe would wait for ever, so look first.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if metadata.len() > limits::FILE_BYTES {
            let (size, most) = (metadata.len().div_ceil(1 << 20), limits::FILE_BYTES >> 20);
            return Err(io::Error::other(format!(
                "it has {size} MiB, and the limit is {most} MiB"
            )));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        fs::File::open(path)?
            .take(limits::FILE_BYTES)
            .read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    /// Lists the names of the files in a folder, in order.
    pub(super) fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = match &self.store {
            Store::Memory(files) => files
                .keys()
                .map(|path| split(path))
                .filter(|(parent, _)| *parent == folder)
                .map(|(_, name)| name.to_owned())
                .collect(),
            Store::Folder(root) => fs::read_dir(root.join(".").join(folder))
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
                .collect(),
        };
        names.sort();
        names
    }
}

/// Finds a file however its accents are stored: macOS splits `é` in two, and other systems do not.
fn on_disk(root: &Path, path: &str) -> PathBuf {
    let written = root.join(path);
    if path.is_ascii() || written.exists() {
        return written;
    }
    Path::new(path)
        .iter()
        .fold(root.to_owned(), |folder, part| {
            let wanted = part.to_string_lossy();
            let entries = fs::read_dir(folder.join("."))
                .into_iter()
                .flatten()
                .flatten();
            let mut names = entries.map(|entry| entry.file_name());
            let found = names.find(|name| name.to_string_lossy().nfc().eq(wanted.nfc()));
            folder.join(found.as_deref().unwrap_or(part))
        })
}
