//! Where a project's files come from, and how their paths and text are read.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::diagnostic::nearest;
use super::{Diagnostic, Place, limits};

/// A project's files. Paths are relative to its folder and use `/`.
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

    /// Every path on disk that was asked for, found or not.
    pub fn disk_paths(&self) -> Vec<PathBuf> {
        self.asked
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .cloned()
            .collect()
    }

    /// A file's bytes. A failure is reported at `from`, the place that names the file.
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

    /// A file's text, without its byte order mark. Its lines end in LF or CRLF.
    pub fn text(&self, path: &str, from: &Place) -> Result<String, Diagnostic> {
        let text = self.decoded(path, from)?;
        Ok(if text.contains('\n') {
            text
        } else {
            text.replace('\r', "\n")
        })
    }

    fn decoded(&self, path: &str, from: &Place) -> Result<String, Diagnostic> {
        let bytes = self.read(path, from)?;
        let refuse = |place| {
            Diagnostic::error(place, "this is not UTF-8 text").help("save the file as UTF-8")
        };
        let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16(&units).map_err(|_| refuse(Place::file(path)))
        };
        match &*bytes {
            [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
                str::from_utf8(rest).map(str::to_owned).map_err(|error| {
                    let breaks = rest[..error.valid_up_to()]
                        .iter()
                        .filter(|&&byte| byte == b'\n');
                    refuse(Place::file(path).line(breaks.count() + 1))
                })
            }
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

    fn names_in(&self, folder: &str) -> Vec<String> {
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

/// A path's folder, with its last slash, and its file's name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// A file's name without its folder and extension.
pub(super) fn stem(path: &str) -> &str {
    let name = split(path).1;
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The project's path for `path`, written with either slash in the file `within`.
pub(super) fn resolve(within: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let absolute = path.starts_with('/') || path.get(1..3) == Some(":/");
    let whole = if absolute {
        path
    } else {
        format!("{}{path}", split(within).0)
    };
    let relative = whole.trim_start_matches('/');
    let mut parts = Vec::new();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    format!(
        "{}{}",
        &whole[..whole.len() - relative.len()],
        parts.join("/")
    )
}

/// Finds the line of a byte in a text.
pub(super) struct Lines {
    file: Place,
    breaks: Vec<u32>,
}

impl Lines {
    pub fn new(path: &str, text: &str) -> Self {
        let breaks = text
            .match_indices('\n')
            .map(|(offset, _)| offset as u32)
            .collect();
        Self {
            file: Place::file(path),
            breaks,
        }
    }

    pub fn place(&self, offset: usize) -> Place {
        self.file
            .line(self.breaks.partition_point(|&at| (at as usize) < offset) + 1)
    }
}
