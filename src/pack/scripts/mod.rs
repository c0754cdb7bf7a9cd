//! Packs a game's scripts: compiles them, gives the variables their memory, and lists for each level
//! what runs when. `scripts/scripts.asm` runs them.

mod calls;
mod checks;
mod chunks;
mod features;
mod host;
mod level;
mod variables;

use std::collections::BTreeSet;

use super::emit::Program;
use super::graphics::screens::ScriptedNeeds;
use super::limits::Limits;
use super::presentation::Presentation;
use crate::project::{
    Arrival, Code, Diagnostic, Diagnostics, Gait, Level, Project, Scripting, fold,
};
use crate::script::{self, Compiled, Entry};
use chunks::{Chunks, PRELUDE};
pub(super) use features::{Unplaced, complete_layout, describe};
use host::{GameHost, Vocabulary};
pub(super) use level::LevelScripts;

/// What the calls in a game's scripts name. The engine knows the first two by their indices.
#[derive(Default)]
pub(super) struct Names {
    /// These are indices into the project's actors.
    pub spawned: Vec<usize>,
    /// These are names of objects, in lower case.
    objects: Vec<String>,
    pub arrivals: Vec<Arrival>,
}

pub(super) struct Scripts<'a> {
    project: &'a Project,
    chunks: Chunks<'a>,
    /// A game that has no use for the runtime has none.
    compiled: Option<Compiled>,
    pub names: Names,
}

/// The text of the file from which the Lua language server learns what scripts can use.
pub(crate) fn definitions() -> String {
    script::definitions(&Vocabulary, PRELUDE)
}

/// The names of all animations that a script can choose. Each one's number is its index plus one.
pub(super) fn animation_names(project: &Project) -> Vec<&str> {
    let figures = project.actors.iter().map(|kind| &kind.figure);
    let names = figures.flat_map(|figure| figure.named_animations.keys());
    Vec::from_iter(BTreeSet::from_iter(names.map(String::as_str)))
}

impl<'a> Scripts<'a> {
    pub fn compile(
        project: &'a Project,
        presentation: &mut Presentation<'a>,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Result<Self, Diagnostics> {
        let mut scripts = Self {
            project,
            chunks: Chunks::of(project),
            compiled: None,
            names: Names::default(),
        };
        let mut objects = project.levels.iter().flat_map(|level| &level.objects);
        let is_needed = !scripts.chunks.is_empty()
            || objects.any(|object| object.scripting.once)
            || (project.actors.iter()).any(|kind| matches!(kind.motion.gait, Gait::Script(_)));
        while is_needed && scripts.compiled.is_none() {
            scripts.try_to_compile(presentation, program, limits);
            limits.check()?;
        }
        checks::check(&scripts, limits);
        presentation.needs = ScriptedNeeds {
            ending: scripts.use_any(&["ending"]),
            health: scripts.use_any(&["hero.health ="]),
            coins: scripts.use_any(&["hero.coins ="]),
            keys: scripts.use_any(&["hero.keys ="]),
        };
        limits.check().map(|()| scripts)
    }

    /// On failure it reports errors, or else drops the chunks that fail.
    fn try_to_compile(
        &mut self,
        presentation: &mut Presentation<'a>,
        program: &mut Program,
        limits: &mut Limits,
    ) {
        let mut host = GameHost {
            project: self.project,
            chunks: &self.chunks,
            presentation,
            program,
            limits,
            names: Names::default(),
        };
        let result = script::compile(&self.chunks.for_compiler(), &mut host);
        self.names = host.names;
        match result {
            Ok(compiled) => {
                for warning in &compiled.warnings {
                    limits.report(self.chunks.explain(warning, Diagnostic::warning));
                }
                self.compiled = Some(compiled);
            }
            Err(errors) => {
                let may_drop = |chunk| chunk > 0 && !self.chunks.dropped.contains(&chunk);
                let is_lenient = !chunks::expects_scripts(self.project)
                    && errors.iter().all(|error| may_drop(error.at.chunk));
                let ignored = |place, cause| {
                    Diagnostic::warning(place, format!("a property is ignored: {cause}"))
                };
                for error in errors {
                    let as_kind = if is_lenient {
                        ignored
                    } else {
                        Diagnostic::error
                    };
                    limits.report(self.chunks.explain(&error, as_kind));
                    self.chunks.dropped.push(error.at.chunk);
                }
            }
        }
    }

    fn entry(&self, code: &Code) -> &Entry {
        let compiled = self.compiled.as_ref().expect("there is code");
        let entry = compiled.entries[self.chunks.number(code)].as_ref();
        entry.expect("each key has an entry")
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.compiled
            .iter()
            .flat_map(|it| it.entries.iter().flatten())
    }

    /// Whether any script uses one of some things, as [`Entry::uses`] names them.
    pub fn use_any(&self, names: &[&str]) -> bool {
        self.entries().any(|entry| uses_any(entry, names))
    }

    /// The actors that a piece of code can spawn.
    fn spawned_by(&self, code: &Code) -> impl Iterator<Item = usize> {
        let names = self
            .entry(code)
            .uses
            .iter()
            .filter_map(|it| it.strip_prefix("spawn "));
        names.filter_map(|name| {
            let is_named = |&actor: &usize| fold(&self.project.actors[actor].name) == fold(name);
            self.names.spawned.iter().copied().find(is_named)
        })
    }

    /// The actors that spawners and scripts can make in a level, also through those that are dropped or spawned.
    pub fn spawned_in(&self, level: &Level) -> BTreeSet<usize> {
        let actors = &self.project.actors;
        let mut spawned =
            BTreeSet::from_iter(chunks::codes_in(level).flat_map(|it| self.spawned_by(it)));
        spawned.extend(level.spawners.iter().map(|it| it.actor));
        let mut pending =
            Vec::from_iter(level.actors().map(|(_, kind)| kind).chain(spawned.clone()));
        let mut seen = BTreeSet::new();
        while let Some(index) = pending.pop() {
            let kind = &actors[index];
            if seen.insert(index) {
                let own = Vec::from_iter(
                    kind.scripting
                        .hooks()
                        .flat_map(|(_, it)| self.spawned_by(it)),
                );
                spawned.extend(&own);
                pending.extend(own);
                pending.extend(kind.drop(actors).into_iter().flatten());
                pending.extend(kind.spawns(actors).into_iter().flatten());
            }
        }
        spawned
    }

    fn any_hook_uses(&self, scripting: &Scripting, names: &[&str]) -> bool {
        scripting
            .hooks()
            .any(|(_, code)| uses_any(self.entry(code), names))
    }
}

fn uses_any(entry: &Entry, names: &[&str]) -> bool {
    names.iter().any(|name| entry.uses.contains(*name))
}
