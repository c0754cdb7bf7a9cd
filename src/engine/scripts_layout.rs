//! What a built ROM tells the host about its scripts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ScriptsLayout {
    /// The globals, and the marks of `once`.
    pub variables: Vec<VariableLayout>,
    pub functions: Vec<FunctionLayout>,
    /// The place and the cause of each value of `wFault`, from 1.
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct VariableLayout {
    pub name: String,
    pub address: u16,
    /// What a new game gives each of its elements.
    pub first_values: Vec<i16>,
    pub is_boolean: bool,
    pub is_array: bool,
    /// Whether it is a word with the marks of `once`, which no script can name.
    pub is_marks: bool,
    /// Whether it is a number that an `on_frame` sets, such as a timer.
    pub is_restless: bool,
}

/// A Lua function, or the code of a key.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct FunctionLayout {
    pub name: String,
    pub bank: u16,
    pub addresses: Range<u16>,
}

impl VariableLayout {
    pub(crate) fn element_bytes(&self) -> usize {
        if self.is_boolean { 1 } else { 2 }
    }

    /// The addresses of all of its bytes.
    pub(crate) fn addresses(&self) -> impl Iterator<Item = u16> + use<> {
        let (first, bytes) = (self.address, self.first_values.len() * self.element_bytes());
        (0..bytes).map(move |offset| first.wrapping_add(offset as u16))
    }

    pub(crate) fn values(&self, peek: impl Fn(u16) -> u8) -> Vec<i16> {
        let bytes = Vec::from_iter(self.addresses().map(peek));
        let value = |bytes: &[u8]| i16::from_le_bytes([bytes[0], *bytes.get(1).unwrap_or(&0)]);
        bytes.chunks(self.element_bytes()).map(value).collect()
    }
}
