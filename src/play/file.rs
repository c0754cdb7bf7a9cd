//! Reads files whose size has a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Error;

/// Reads a file of some `kind`, and gives up as soon as it proves longer than `limit` bytes.
pub(super) fn read(path: &Path, kind: &'static str, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(Error::reading(path))?;
    if bytes.len() > limit {
        let name = path.display().to_string();
        return Err(Error::TooLarge { name, kind, limit });
    }
    Ok(bytes)
}
