//! The engine's assembly sources, embedded.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::abi;
use crate::embedded::inflate;

/// The file that includes all the others.
pub(crate) const ENTRY: &str = "main.asm";

/// These are the files of `sm83/`, without their comments.
static SOURCES: LazyLock<Vec<(&str, Vec<u8>)>> =
    LazyLock::new(|| inflate(include!(concat!(env!("OUT_DIR"), "/engine.rs"))).collect());

/// Each source under the name by which it is included.
pub(crate) fn sources() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    SOURCES
        .iter()
        .map(|(name, text)| (name.to_string(), Cow::Borrowed(&text[..])))
        .chain([(
            "abi.inc".to_owned(),
            abi::include_file().into_bytes().into(),
        )])
}
