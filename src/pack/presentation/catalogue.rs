//! Finds what a script names among the entries of one of game.toml's tables.

use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Named, fold, suggest};
use crate::script::Refusal;

pub(super) struct Catalogue<'a, T> {
    /// What an entry is, and the table that lists them.
    what: &'static str,
    table: &'static str,
    entries: &'a [Named<T>],
    is_used: Vec<bool>,
}

impl<'a, T> Catalogue<'a, T> {
    pub fn new(what: &'static str, table: &'static str, entries: &'a [Named<T>]) -> Self {
        Self {
            what,
            table,
            entries,
            is_used: vec![false; entries.len()],
        }
    }

    /// Gives an entry's index and value. A refusal may also suggest one of `others`.
    pub fn find(&mut self, name: &str, others: &[&str]) -> Result<(usize, &'a T), Refusal> {
        let folded = fold(name);
        if let Some(index) = (self.entries.iter()).position(|entry| fold(&entry.name) == folded) {
            self.is_used[index] = true;
            return Ok((index, &self.entries[index].value));
        }
        let names = self.entries.iter().map(|entry| &*entry.name);
        let known: Vec<&str> = names.chain(others.iter().copied()).collect();
        Err(Refusal {
            message: format!("there is no {} `{name}`", self.what),
            help: match known.is_empty() {
                true => format!("name its file under [{}] in game.toml", self.table),
                false => suggest(name, &known),
            },
        })
    }

    pub fn warn_of_unused(&self, limits: &mut Limits) {
        for (entry, _) in (self.entries.iter().zip(&self.is_used)).filter(|&(_, used)| !used) {
            let message = format!("no script uses the {} `{}`", self.what, entry.name);
            let warning = Diagnostic::warning(entry.place.clone(), message);
            limits.report(warning.help("use it, or remove it"));
        }
    }
}
