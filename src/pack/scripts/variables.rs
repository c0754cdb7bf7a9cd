//! Lays out the variables and the marks of `once` in RAM, and lists them for saves.

use std::collections::BTreeMap;

use super::Scripts;
use crate::engine::abi::{Bit, END_OF_SAVED, MOST_TAIL_BYTES};
use crate::engine::{VariableLayout, Word};
use crate::pack::emit::{Program, Source};
use crate::pack::limits::Limits;
use crate::pack::saves::{SavedBit, fnv};
use crate::project::{Diagnostic, Level, Place, Project, fold};
use crate::script::{Type, Variable};

/// The objects whose IDs have the same quotient by this share a word of marks.
const MARKS_IN_A_WORD: u32 = 16;

/// A global variable, or a word of marks.
pub(super) struct Stored {
    /// Its address counts from `wVariables`.
    pub layout: VariableLayout,
    place: Place,
}

pub(super) struct Memory {
    pub stored: Vec<Stored>,
    /// The offset of each word of marks, by its name.
    marks: BTreeMap<String, usize>,
    first_values: Vec<u8>,
    declarations: Source,
}

/// The name of the word that holds an object's mark, and its bit there. An object goes by its level's
/// name and its own ID, so that its mark outlasts changes to the others.
fn mark_of(level: &Level, object: &Place) -> (String, u32) {
    let listed = || {
        level
            .objects
            .iter()
            .position(|it| it.place == *object)
            .unwrap_or(0)
    };
    let id = object
        .object_id()
        .unwrap_or_else(|| u32::MAX - listed() as u32);
    let name = format!("{}/{}", fold(&level.name), id / MARKS_IN_A_WORD);
    (name, id % MARKS_IN_A_WORD)
}

impl Memory {
    pub fn of(scripts: &Scripts) -> Self {
        let mut memory = Self {
            stored: Vec::new(),
            marks: BTreeMap::new(),
            first_values: Vec::new(),
            declarations: Source::default(),
        };
        let set_in_frames = scripts.uses_of_frame_scripts();
        for variable in scripts.compiled.iter().flat_map(|it| &it.variables) {
            let is_set_in_frames = set_in_frames.contains(&*format!("{} =", variable.label));
            memory.add_variable(
                variable,
                is_set_in_frames,
                scripts.chunks.place(variable.at),
            );
        }
        for level in &scripts.project.levels {
            for object in level.objects.iter().filter(|it| it.scripting.once) {
                let (name, _) = mark_of(level, &object.place);
                if !memory.marks.contains_key(&name) {
                    memory.marks.insert(name.clone(), memory.first_values.len());
                    let layout = VariableLayout {
                        name,
                        first_values: vec![0],
                        is_marks: true,
                        ..VariableLayout::default()
                    };
                    memory.add("", layout, level.place.clone());
                }
            }
        }
        memory
    }

    fn add_variable(&mut self, variable: &Variable, is_set_in_frames: bool, place: Place) {
        let layout = VariableLayout {
            name: variable.name.clone(),
            first_values: variable.initial.clone(),
            is_boolean: variable.kind == Type::Boolean,
            is_array: variable.length.is_some(),
            is_restless: variable.kind == Type::Number && is_set_in_frames,
            ..VariableLayout::default()
        };
        self.add(&format!("{}:", variable.label), layout, place);
        if !variable.is_global {
            self.stored.pop();
        }
    }

    fn add(&mut self, label: &str, mut layout: VariableLayout, place: Place) {
        let offset = self.first_values.len();
        for value in &layout.first_values {
            (self.first_values).extend(&value.to_le_bytes()[..layout.element_bytes()]);
        }
        let bytes = self.first_values.len() - offset;
        self.declarations.line(format_args!("{label} ds {bytes}"));
        layout.address = offset as u16;
        self.stored.push(Stored { layout, place });
    }

    /// The mask and the address of an object's mark.
    pub fn mark(&self, level: &Level, object: &Place) -> (u8, Word) {
        let (name, bit) = mark_of(level, object);
        let offset = self.marks[&name] + bit as usize / 8;
        (1 << (bit % 8), Word(format!("wVariables + {offset}")))
    }

    pub fn write(
        &self,
        project: &Project,
        bits: &[SavedBit],
        program: &mut Program,
        limits: &mut Limits,
    ) {
        program
            .constants
            .set("VARIABLE_BYTES", self.first_values.len());
        if !self.first_values.is_empty() {
            program
                .data
                .line("SECTION \"Variables\", WRAM0\nwVariables:");
            program.data.append(&self.declarations);
            program.named_text("FirstValues", self.first_values.clone());
        }
        let is_saved =
            project.front.title.is_some() && !(self.stored.is_empty() && bits.is_empty());
        let bytes = if is_saved {
            self.list_for_saves(bits, program, limits)
        } else {
            0
        };
        program.constants.set("SAVED_BYTES", bytes);
        if is_saved {
            let help = "use fewer, or make those that need not be saved `local`; a number takes 5 bytes, and a boolean 3";
            limits.count(
                "bytes of saved variables",
                &project.place,
                bytes,
                MOST_TAIL_BYTES,
                help,
            );
        }
    }

    /// Gives each boolean, or else each word, with its name in a save. A word's mask means nothing.
    fn elements(&self, is_boolean: bool) -> impl Iterator<Item = SavedBit> {
        let stored = (self.stored.iter()).filter(move |it| it.layout.is_boolean == is_boolean);
        stored.flat_map(|Stored { layout, place }| {
            (0..layout.first_values.len()).map(|index| {
                let offset = usize::from(layout.address) + index * layout.element_bytes();
                SavedBit {
                    name: match layout.is_array {
                        true => format!("{}[{}]", layout.name, index + 1),
                        false => layout.name.clone(),
                    },
                    place: place.clone(),
                    bit: Bit::at(&format!("wVariables + {offset}"), 0),
                }
            })
        })
    }

    /// Writes the lists that `flow/variables.asm` describes, and gives the size of a save's tail.
    fn list_for_saves(
        &self,
        bits: &[SavedBit],
        program: &mut Program,
        limits: &mut Limits,
    ) -> usize {
        let (mut source, mut bytes) = (Source::default(), 0);
        let [booleans, words] = [true, false].map(|it| Vec::from_iter(self.elements(it)));
        for (label, lists, entry_bytes) in [
            ("SavedBooleans", [&booleans, bits], 3),
            ("SavedWords", [&words, &[]], 5),
        ] {
            let mut entries = BTreeMap::new();
            for saved @ SavedBit { name, place, .. } in lists.into_iter().flatten() {
                if let Some(other) = entries.insert(key(name), saved) {
                    let message = format!("a save could not tell `{name}` from `{}`", other.name);
                    let error = Diagnostic::error(place.clone(), message);
                    limits.report(error.help("rename one of them"));
                }
            }
            source.line(format_args!("{label}:"));
            for (key, SavedBit { bit, .. }) in &entries {
                source.bytes(*key);
                source.record(&Word(bit.byte.0.clone()));
                source.bytes([bit.mask]);
            }
            source.bytes([END_OF_SAVED]);
            bytes += entries.len() * entry_bytes + 1;
        }
        program.file("saved.inc", source);
        bytes
    }
}

/// The key by which a save knows a name. It is even, and never starts with `END_OF_SAVED`.
fn key(name: &str) -> [u8; 3] {
    let [_, key @ ..] = (fnv(name) % (u32::from(END_OF_SAVED) << 15) * 2).to_be_bytes();
    key
}
