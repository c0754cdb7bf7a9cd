//! Unpacks a folder that the build script has embedded. Its files are deflated, to keep the core small.

use std::io::Read;

use flate2::read::DeflateDecoder;

/// A folder lists each file's path and its deflated bytes.
type Folder = &'static [(&'static str, &'static [u8])];

pub(crate) fn inflate(folder: Folder) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    folder.iter().map(|&(name, deflated)| {
        let mut bytes = Vec::new();
        (DeflateDecoder::new(deflated).read_to_end(&mut bytes)).expect("the build script made it");
        bytes.shrink_to_fit();
        (name, bytes)
    })
}
