//! A generated program between assembly and linking, where its sizes are known.

use super::assembler::{Assembler, Bounds};
use super::error::Report;
use super::names::Meaning;
use super::object::{Object, Purpose, Term, Value};
use super::{Error, Files, Placed, Region};

pub(crate) struct Unlinked {
    object: Object,
    report: Report,
}

impl Unlinked {
    /// Assembles the file `entry`, however large it is, and drops the sections that are never used.
    ///
    /// A section is used if it has a fixed address, or if a used section names one of its labels.
    /// An `ASSERT` uses nothing, and is not checked if it names a label of a dropped section.
    pub(crate) fn assemble(entry: &str, files: &Files) -> Result<Self, Vec<Error>> {
        let (mut object, report) = Assembler::new(files, Bounds::GENERATED).assemble(entry)?;
        drop_unused(&mut object);
        Ok(Self { object, report })
    }

    /// The name, region and size of each section that is used.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (&str, Region, usize)> {
        (self.object.sections.iter())
            .filter(|section| !section.is_dropped)
            .map(|section| (&*section.name, section.region, section.size))
    }

    /// How far into its section a label is.
    pub(crate) fn offset_of(&self, label: &str) -> Option<usize> {
        match self.object.names.lookup(label)? {
            Meaning::Label(position) => Some(position.offset as usize),
            _ => None,
        }
    }

    pub(crate) fn place(self) -> Result<Placed, Vec<Error>> {
        Placed::new(self.object, self.report)
    }
}

fn drop_unused(object: &mut Object) {
    let used = find_used(object);
    let mut patches = std::mem::take(&mut object.patches);
    patches.retain(|patch| match patch.purpose {
        Purpose::Store(_, position) => used[position.section as usize],
        Purpose::Assert(_) => sections_named(object, patch.value).all(|section| used[section]),
    });
    object.patches = patches;
    for (section, _) in (object.sections.iter_mut().zip(used)).filter(|&(_, used)| !used) {
        (section.is_dropped, section.size, section.data) = (true, 0, Vec::new());
    }
}

fn find_used(object: &Object) -> Vec<bool> {
    let mut references = vec![Vec::new(); object.sections.len()];
    for patch in &object.patches {
        if let Purpose::Store(_, position) = patch.purpose {
            references[position.section as usize].extend(sections_named(object, patch.value));
        }
    }
    let mut used = vec![false; references.len()];
    let is_fixed = |&index: &usize| object.sections[index].address.is_some();
    let mut pending: Vec<usize> = (0..used.len()).filter(is_fixed).collect();
    while let Some(index) = pending.pop() {
        used[index] = true;
        pending.append(&mut references[index]);
    }
    used
}

/// The sections whose places a value depends on.
fn sections_named(object: &Object, value: Value) -> impl Iterator<Item = usize> {
    let terms = match value {
        Value::Known(_) => &[],
        Value::Later { start, end } => &object.terms[start as usize..end as usize],
    };
    terms.iter().filter_map(|&term| match term {
        Term::Address(position) => Some(position.section as usize),
        Term::BankOfSection(section) => Some(section as usize),
        Term::Name(id) | Term::BankOfName(id) => match object.names.meaning(id) {
            Meaning::Label(position) => Some(position.section as usize),
            _ => None,
        },
        Term::Number(_) | Term::Unary(_) | Term::Binary(_) => None,
    })
}
