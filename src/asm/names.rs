//! The table of everything that has a name: labels, numbers, strings and macros.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::Step;
use super::object::Position;
use super::source::Source;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct NameId(u32);

pub(super) enum Meaning {
    Undefined,
    /// Used in an expression, and not defined so far.
    Awaited,
    Label(Position),
    Constant(i32),
    Variable(i32),
    Text(Rc<str>),
    Macro(Rc<Source>, Range<usize>),
}

impl Meaning {
    fn describe(&self) -> &'static str {
        match self {
            Meaning::Undefined | Meaning::Awaited => "nothing",
            Meaning::Label(_) => "a label",
            Meaning::Constant(_) => "a constant",
            Meaning::Variable(_) => "a variable",
            Meaning::Text(_) => "a string",
            Meaning::Macro(..) => "a macro",
        }
    }
}

#[derive(Default)]
pub(super) struct Names {
    ids: HashMap<Rc<str>, NameId>,
    entries: Vec<(Rc<str>, Meaning)>,
    /// The global label that `.local` names belong to.
    pub(super) scope: Option<NameId>,
    anonymous_labels: i32,
    /// Roughly the bytes that the entries take.
    pub(super) footprint: usize,
}

impl Names {
    /// The entry for `name`, made if there is none.
    pub(super) fn id(&mut self, name: &str) -> Step<NameId> {
        if !name.starts_with('.') {
            return Ok(self.intern(name));
        }
        match self.scope {
            Some(scope) => Ok(self.intern(&[self.name(scope), name].concat())),
            None => Err(format!("`{name}` has no global label above it")),
        }
    }

    fn intern(&mut self, name: &str) -> NameId {
        if let Some(&id) = self.ids.get(name) {
            return id;
        }
        let (id, name) = (NameId(self.entries.len() as u32), Rc::<str>::from(name));
        self.footprint += name.len() + size_of::<(Rc<str>, Meaning)>();
        self.ids.insert(name.clone(), id);
        self.entries.push((name, Meaning::Undefined));
        id
    }

    pub(super) fn name(&self, id: NameId) -> &str {
        &self.entries[id.0 as usize].0
    }

    pub(super) fn meaning(&self, id: NameId) -> &Meaning {
        &self.entries[id.0 as usize].1
    }

    /// Notes that an expression uses a name that is not defined so far.
    pub(super) fn await_definition(&mut self, id: NameId) {
        self.entries[id.0 as usize].1 = Meaning::Awaited;
    }

    /// Defines a new name, or sets a variable again.
    pub(super) fn define(&mut self, id: NameId, meaning: Meaning) -> Step {
        let is_variable = matches!(meaning, Meaning::Variable(_));
        self.set(id, meaning, is_variable)
    }

    /// Defines a name that may already be one of the same kind.
    pub(super) fn redefine(&mut self, id: NameId, meaning: Meaning) -> Step {
        self.set(id, meaning, true)
    }

    /// Forgets a constant, a variable or a string, so that a later use of it is an error.
    pub(super) fn purge(&mut self, id: NameId) -> Step {
        let (name, meaning) = &mut self.entries[id.0 as usize];
        if !matches!(
            meaning,
            Meaning::Constant(_) | Meaning::Variable(_) | Meaning::Text(_)
        ) || &**name == "_RS"
        {
            return Err(format!(
                "`{name}` cannot be purged: it is no constant, variable or string of the program"
            ));
        }
        *meaning = Meaning::Undefined;
        Ok(())
    }

    /// What a name stands for, without making an entry for it.
    pub(super) fn lookup(&self, name: &str) -> Option<&Meaning> {
        self.ids.get(name).map(|&id| self.meaning(id))
    }

    fn set(&mut self, id: NameId, meaning: Meaning, may_replace: bool) -> Step {
        let (name, old) = &mut self.entries[id.0 as usize];
        let same_kind = std::mem::discriminant(old) == std::mem::discriminant(&meaning);
        if &**name == "_NARG" {
            return Err("`_NARG` is built in".into());
        }
        let is_number = !matches!(meaning, Meaning::Text(_) | Meaning::Macro(..));
        if matches!(old, Meaning::Awaited) && !is_number {
            return Err(format!("`{name}` is used as a number above"));
        }
        if matches!(old, Meaning::Undefined | Meaning::Awaited) || (same_kind && may_replace) {
            *old = meaning;
            return Ok(());
        }
        Err(format!("`{name}` is already defined as {}", old.describe()))
    }

    /// The anonymous label `distance` labels ahead, or behind if that is negative.
    pub(super) fn anonymous(&mut self, distance: i32) -> Step<NameId> {
        match self.anonymous_labels + distance - i32::from(distance > 0) {
            index @ 0.. => Ok(self.intern(&format!(":{index}"))),
            _ => Err("there is no such anonymous label above".into()),
        }
    }

    pub(super) fn define_anonymous(&mut self, position: Position) -> Step {
        let id = self.anonymous(1)?;
        self.anonymous_labels += 1;
        self.define(id, Meaning::Label(position))
    }

    /// Why `id` has no numeric value.
    pub(super) fn not_a_number(&self, id: NameId) -> String {
        let name = self.name(id);
        match self.meaning(id) {
            _ if name.starts_with(':') => "there is no such anonymous label below".into(),
            Meaning::Undefined | Meaning::Awaited => format!("`{name}` is not defined"),
            Meaning::Text(_) => format!("`{name}` is a string; write `{{{name}}}` to paste it"),
            other => format!("`{name}` is {}, not a number", other.describe()),
        }
    }

    /// Every entry but the anonymous labels.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Meaning)> {
        let entries = self.entries.iter();
        let entries = entries.map(|(name, meaning)| (&**name, meaning));
        entries.filter(|(name, _)| !name.starts_with(':'))
    }
}
