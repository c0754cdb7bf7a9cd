//! The files that describe one game to the engine.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;

use super::{ByConsole, Constants, Source, Transfers};
use crate::project::Consoles;
use crate::{asm, engine};

/// What a section of the ROM is for. Its name starts with this, so that an error can say what
/// takes the cartridge's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::pack) enum Purpose {
    Map,
    Graphics,
    Level,
    Mask,
    Text,
    Tune,
    Behaviour,
    Script,
}

impl Purpose {
    pub const NAMES: [(Self, &str); 8] = [
        (Self::Map, "maps"),
        (Self::Graphics, "tiles and sprites"),
        (Self::Level, "the levels' actors and objects"),
        (Self::Mask, "the actors' masks"),
        (Self::Text, "text"),
        (Self::Tune, "music"),
        (Self::Behaviour, "own behaviours"),
        (Self::Script, "scripts"),
    ];

    pub fn is_of(self, section: &str) -> bool {
        section.starts_with(&format!("{self:?}"))
    }
}

#[derive(Default)]
pub(in crate::pack) struct Program {
    pub consoles: Consoles,
    /// These are read before the engine.
    pub constants: Constants,
    /// This is read after the engine.
    pub data: Source,
    files: asm::Files,
    /// The label of each blob and table, by its alignment and contents.
    labels: HashMap<(u32, Contents), String>,
    /// The bytes of all blobs, for each purpose.
    blob_bytes: HashMap<Purpose, usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Contents {
    Blob(Vec<u8>),
    Table(Source),
}

impl Program {
    pub fn new(consoles: Consoles) -> Self {
        let mut program = Self {
            consoles,
            ..Self::default()
        };
        program.constants.set("HAS_COLOUR", consoles.has_colour());
        program
            .constants
            .set("IS_FOR_BOTH", consoles == Consoles::Both);
        program
    }

    /// Picks what the game's consoles need of something.
    pub fn for_consoles<'a, T>(&self, both: &'a ByConsole<T>) -> &'a [T] {
        match self.consoles {
            Consoles::Dmg => &both[..1],
            Consoles::Both => both,
            Consoles::Cgb => &both[1..],
        }
    }

    /// Adds a file under `game/`.
    pub fn file(&mut self, name: impl Display, bytes: impl Into<Vec<u8>>) {
        self.files
            .insert(format!("game/{name}"), Cow::Owned(bytes.into()));
    }

    /// Puts bytes in whatever bank has room, once however often they are asked for, and gives
    /// their label.
    pub fn blob(&mut self, purpose: Purpose, bytes: &[u8]) -> String {
        self.aligned_blob(purpose, 1, bytes)
    }

    /// As [`Self::blob`], at an address that is a multiple of `alignment`.
    pub fn aligned_blob(&mut self, purpose: Purpose, alignment: usize, bytes: &[u8]) -> String {
        self.share(purpose, alignment, Contents::Blob(bytes.to_vec()))
    }

    /// As [`Self::aligned_blob`], for data that names labels.
    pub fn table(&mut self, purpose: Purpose, alignment: usize, table: Source) -> String {
        self.share(purpose, alignment, Contents::Table(table))
    }

    fn share(&mut self, purpose: Purpose, alignment: usize, contents: Contents) -> String {
        let key = (alignment.ilog2(), contents);
        if let Some(label) = self.labels.get(&key) {
            return label.clone();
        }
        let label = format!("{purpose:?}Data{}", self.labels.len());
        self.data.line(format_args!(
            "SECTION \"{label}\", ROMX, ALIGN[{}]\n{label}:",
            key.0
        ));
        match &key.1 {
            Contents::Blob(bytes) => {
                self.data.line(format_args!("INCBIN \"game/{label}.bin\""));
                *self.blob_bytes.entry(purpose).or_default() += bytes.len();
            }
            Contents::Table(table) => self.data.append(table),
        }
        self.labels.insert(key, label.clone());
        label
    }

    /// Puts text or glyphs under a label that the engine names.
    pub fn named_text(&mut self, label: &str, bytes: Vec<u8>) {
        self.data.line(format_args!(
            "SECTION \"{:?} {label}\", ROMX\n{label}: INCBIN \"game/{label}.bin\"",
            Purpose::Text
        ));
        self.file(format_args!("{label}.bin"), bytes);
    }

    /// A list for `LoadGraphics`, from addresses in video memory and what goes there.
    pub fn transfers(&mut self, blocks: impl IntoIterator<Item = (u16, Vec<u8>)>) -> Source {
        let mut list = Transfers::default();
        (blocks.into_iter()).for_each(|(target, bytes)| list.add(target, &bytes, self));
        list.finish()
    }

    /// The bytes that are known before assembly, which are all but those of code and tables.
    pub fn blob_bytes(&self, purpose: Purpose) -> usize {
        self.blob_bytes.get(&purpose).copied().unwrap_or(0)
    }

    /// The game's files and the engine's.
    pub fn finish(mut self) -> asm::Files {
        for ((_, contents), label) in std::mem::take(&mut self.labels) {
            if let Contents::Blob(bytes) = contents {
                self.file(format_args!("{label}.bin"), bytes);
            }
        }
        let data = std::mem::take(&mut self.data);
        self.file("data.inc", data);
        self.file("constants.inc", self.constants.definitions());
        self.files.extend(engine::sources());
        self.files
    }
}
