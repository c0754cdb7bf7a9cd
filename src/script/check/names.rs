//! What each name means in each place.

use std::collections::HashMap;

use super::value::Value;
use super::{Checked, Checker, Reported};
use crate::script::error::{Position, nearest};
use crate::script::program::VariableId;
use crate::script::syntax::tree::Name;
use crate::script::{Call, ChunkKind, Field};

/// This is Lua's own limit.
const MAX_LOCALS: usize = 200;

/// These are the globals of Lua's standard library.
const LIBRARY: &str = "_ENV _G _VERSION assert collectgarbage coroutine debug dofile error \
    getmetatable io ipairs load loadfile math next os package pairs pcall print rawequal rawget \
    rawlen rawset require select setmetatable string table tonumber tostring type utf8 warn xpcall";

#[derive(Clone)]
pub(super) enum Meaning {
    Variable {
        id: VariableId,
        is_const: bool,
    },
    Constant(Value),
    Function(usize),
    HostCall(usize),
    /// It has fields, as `hero` does.
    Owner,
    /// Its declaration had an error, so its uses report none.
    Broken,
}

/// The scopes, from the innermost to the outermost.
#[derive(Default)]
pub(super) struct Names<'a> {
    pub locals: Vec<(&'a str, Meaning)>,
    /// The top-level locals of each name in each chunk, with their numbers in order of declaration.
    file_locals: HashMap<(usize, &'a str), Vec<(usize, Meaning)>>,
    pub file_local_count: usize,
    pub globals: HashMap<&'a str, Meaning>,
    pub prelude: HashMap<&'a str, Meaning>,
    host: HashMap<&'a str, Meaning>,
}

impl<'a> Names<'a> {
    pub fn new(calls: &[Call], fields: &[Field]) -> Self {
        let calls = calls.iter().enumerate();
        let calls = calls.map(|(index, call)| (call.name, Meaning::HostCall(index)));
        let owners = fields.iter().map(|field| (field.owner, Meaning::Owner));
        Self {
            host: calls.chain(owners).collect(),
            ..Self::default()
        }
    }

    pub fn add_file_local(&mut self, name: &'a Name, meaning: Meaning) {
        let key = (name.at.location.chunk, name.text.as_str());
        let entry = (self.file_local_count, meaning);
        self.file_locals.entry(key).or_default().push(entry);
        self.file_local_count += 1;
    }

    pub fn has_file_local(&self, name: &Name) -> bool {
        let key = (name.at.location.chunk, name.text.as_str());
        self.file_locals.contains_key(&key)
    }
}

impl<'a> Checker<'a> {
    /// Whether the code at `at` may use this name of the host's or the prelude's.
    pub(super) fn may_use(&self, name: &str, at: Position) -> bool {
        !name.starts_with('_') || self.origin(at) == ChunkKind::Prelude
    }

    fn find<'b>(&'b self, name: &'b str, at: Position) -> Option<&'b Meaning> {
        let names: &Names<'b> = &self.names;
        let mut locals = names.locals.iter().rev();
        if let Some((_, meaning)) = locals.find(|(local, _)| *local == name) {
            return Some(meaning);
        }
        let sees = (self.current).map_or(usize::MAX, |current| self.functions[current].sees);
        if let Some(all) = names.file_locals.get(&(at.location.chunk, name))
            && let Some((_, meaning)) = all[..all.partition_point(|each| each.0 < sees)].last()
        {
            return Some(meaning);
        }
        let is_makers = self.origin(at) != ChunkKind::Prelude;
        let engines = names.prelude.get(name).or_else(|| names.host.get(name));
        let makers = names.globals.get(name).filter(|_| is_makers);
        makers.or(engines.filter(|_| self.may_use(name, at)))
    }

    /// Looks a name up. `advice` is the help for an unknown one, beside the nearest name.
    pub(super) fn resolve(&mut self, name: &Name, advice: &str) -> Checked<Meaning> {
        match self.find(&name.text, name.at) {
            Some(Meaning::Broken) => Err(Reported),
            Some(meaning) => Ok(meaning.clone()),
            None => Err(self.unknown(name, advice)),
        }
    }

    fn unknown(&mut self, name: &Name, advice: &str) -> Reported {
        if self.has_enough_errors() {
            return Reported;
        }
        let (text, at) = (name.text.as_str(), name.at);
        if LIBRARY.split(' ').any(|known| known == text) {
            let help = "Lua's own functions and libraries do not run on the Game Boy";
            return self.report(at.outside(&format!("`{text}`"), help));
        }
        let names = &self.names;
        let tables = [&names.globals, &names.prelude, &names.host];
        let known = (tables.into_iter().flat_map(|table| table.keys().copied()))
            .chain(names.locals.iter().map(|local| local.0))
            .chain(names.file_locals.keys().map(|key| key.1))
            .filter(|known| self.find(known, at).is_some())
            .chain(["true", "false"]);
        let nearest = nearest(text, known);
        let help = if names.has_file_local(name) {
            "a `local` is known only below its line, so move that up".to_owned()
        } else if names.file_locals.keys().any(|key| key.1 == text) {
            "a `local` is known only in its own file; use a global, or a function there".to_owned()
        } else if let Some(known) = nearest {
            format!("did you mean `{known}`? If not, {advice}")
        } else {
            advice.to_owned()
        };
        self.report(at.error(format!("unknown name `{text}`"), help))
    }

    pub(super) fn add_local(&mut self, name: &'a Name, meaning: Meaning) -> Checked<()> {
        if self.names.locals.len() >= MAX_LOCALS {
            let message = format!("there are more than {MAX_LOCALS} locals here");
            return self.fail(name.at, message, "split the function");
        }
        self.names.locals.push((&name.text, meaning));
        Ok(())
    }

    /// Finds one of the host's fields.
    pub(super) fn field(&mut self, owner: &Name, name: &Name) -> Checked<usize> {
        let meaning = self.resolve(owner, "use the fields of the engine's own names")?;
        if !matches!(meaning, Meaning::Owner) {
            let message = format!("`{}` has no fields", owner.text);
            let help = "tables with keys are outside the subset, so use a variable for each key";
            return self.fail(owner.at, message, help);
        }
        let fields = self.fields.iter().enumerate();
        let fields: Vec<_> = fields
            .filter(|(_, field)| field.owner == owner.text && self.may_use(field.name, name.at))
            .map(|(index, field)| (index, field.name))
            .collect();
        if let Some(&(index, _)) = fields.iter().find(|field| field.1 == name.text) {
            return Ok(index);
        }
        let known: Vec<_> = fields.iter().map(|field| field.1).collect();
        let help = match nearest(&name.text, known.iter().copied()) {
            Some(known) => format!("did you mean `{known}`?"),
            None => format!("it has `{}`", known.join("`, `")),
        };
        let message = format!("`{}` has no field `{}`", owner.text, name.text);
        self.fail(name.at, message, help)
    }
}
