//! The labels and numbers of a linked program.

use std::collections::BTreeMap;
use std::fmt::Write;

/// Where a label is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Symbol {
    pub(crate) bank: u16,
    pub(crate) address: u16,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols {
    pub(super) labels: BTreeMap<String, Symbol>,
    #[cfg(test)]
    pub(super) constants: BTreeMap<String, i32>,
}

impl Symbols {
    /// A label, exported or not. A local one is named `Parent.local`.
    #[cfg(test)]
    pub(crate) fn get(&self, name: &str) -> Option<Symbol> {
        self.labels.get(name).copied()
    }

    /// The last value of a constant or variable.
    #[cfg(test)]
    pub(crate) fn constant(&self, name: &str) -> Option<i32> {
        self.constants.get(name).copied()
    }

    /// The labels, in order of name.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Symbol)> {
        self.labels.iter().map(|(name, &at)| (name.as_str(), at))
    }

    /// The labels as a `.sym` file for debuggers, in order of bank and address.
    pub(crate) fn to_sym(&self) -> String {
        let mut labels: Vec<_> = self.iter().collect();
        labels.sort_by_key(|&(_, at)| at);
        let mut text = String::new();
        for (name, Symbol { bank, address }) in labels {
            // Writing to a `String` cannot fail.
            let _ = writeln!(text, "{bank:02x}:{address:04x} {name}");
        }
        text
    }
}
