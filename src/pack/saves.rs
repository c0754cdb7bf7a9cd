//! Packs the names by which a battery save knows its game and its level.

use std::collections::HashMap;

use super::emit::Program;
use super::limits::Limits;
use crate::project::{Diagnostic, Project};

/// A save names its game and its level by these hashes, so that it outlasts a rebuild.
pub(super) fn pack(project: &Project, program: &mut Program, limits: &mut Limits) {
    let mut known = HashMap::new();
    for level in &project.levels {
        if let Some(other) = known.insert(hash(&level.name), &level.name) {
            let message = format!("a save could not tell this level's name from `{other}`");
            limits
                .report(Diagnostic::error(level.place.clone(), message).help("rename one of them"));
        }
    }
    program.file("id.bin", hash(&project.id));
    program.file(
        "levels.bin",
        Vec::from_iter(project.levels.iter().flat_map(|level| hash(&level.name))),
    );
}

/// FNV-1a of a name in lower case and composed form. It is part of the save format.
fn hash(name: &str) -> [u8; 4] {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    crate::project::fold(name)
        .bytes()
        .fold(0x811C_9DC5, step)
        .to_le_bytes()
}
