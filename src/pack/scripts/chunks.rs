//! Gathers a project's Lua for the compiler, and turns the compiler's places into the maker's.

use std::collections::HashMap;

use crate::project::{Code, Diagnostic, Gait, Level, ObjectClass, Place, Project, Scripting};
use crate::script::{Chunk, ChunkKind, Error, Location};

pub(super) const PRELUDE: &str = include_str!("prelude.lua");

/// The prelude is chunk 0, and the maker's follow.
pub(super) struct Chunks<'a> {
    /// Keys with the same text share a chunk, which has the place of the first.
    codes: Vec<&'a Code>,
    numbers: HashMap<(ChunkKind, &'a str), usize>,
    /// These chunks have been given up on, and do nothing.
    pub dropped: Vec<usize>,
}

fn kind_of(code: &Code) -> ChunkKind {
    match code.key {
        None => ChunkKind::File,
        Some("if") => ChunkKind::Condition,
        Some(_) => ChunkKind::Statements,
    }
}

fn codes_of(scripting: &Scripting) -> impl Iterator<Item = &Code> {
    (scripting.condition.iter()).chain(scripting.hooks().map(|(_, code)| code))
}

fn conditions_of_moves(project: &Project) -> impl Iterator<Item = &Code> {
    let conditions = project.hero.moves.conditions();
    conditions.into_iter().filter_map(|(_, code)| code)
}

/// The Lua that stands in a level's map, and that of the kinds which the map places.
pub(super) fn codes_in(level: &Level) -> impl Iterator<Item = &Code> {
    let layers = level.conditional_layers.iter().map(|it| &it.condition);
    let objects = level.objects.iter().flat_map(|it| codes_of(&it.scripting));
    level.on_start.iter().chain(layers).chain(objects)
}

impl<'a> Chunks<'a> {
    pub fn of(project: &'a Project) -> Self {
        let (mut codes, mut numbers) = (Vec::from_iter(&project.scripts), HashMap::new());
        let of_kinds = project.actors.iter().flat_map(|it| codes_of(&it.scripting));
        let of_levels = project.levels.iter().flat_map(codes_in);
        for code in conditions_of_moves(project)
            .chain(of_kinds)
            .chain(of_levels)
        {
            numbers
                .entry((kind_of(code), &*code.text))
                .or_insert_with(|| {
                    codes.push(code);
                    codes.len()
                });
        }
        Self {
            codes,
            numbers,
            dropped: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    /// The number of the chunk that a key's code is in.
    pub fn number(&self, code: &Code) -> usize {
        self.numbers[&(kind_of(code), &*code.text)]
    }

    pub fn for_compiler(&self) -> Vec<Chunk<'a>> {
        let prelude = Chunk {
            text: PRELUDE,
            kind: ChunkKind::Prelude,
        };
        let chunk = |(code, number): (&&'a Code, usize)| {
            let kind = kind_of(code);
            let text = match (self.dropped.contains(&number), kind) {
                (false, _) => &*code.text,
                (true, ChunkKind::Condition) => "true",
                (true, _) => "",
            };
            Chunk { text, kind }
        };
        [prelude]
            .into_iter()
            .chain(self.codes.iter().zip(1..).map(chunk))
            .collect()
    }

    fn code(&self, chunk: usize) -> Option<&'a Code> {
        self.codes.get(chunk.checked_sub(1)?).copied()
    }

    /// In a file it has the line, and else it is the place of the key.
    pub fn place(&self, at: Location) -> Place {
        match self.code(at.chunk) {
            Some(code) if code.key.is_some() => code.place.clone(),
            Some(code) => code.place.line(at.line),
            None => Place::file("the engine's own Lua").line(at.line),
        }
    }

    /// Says where something is, with the key and the line within its text.
    pub fn describe(&self, at: Location) -> String {
        format!(
            "{}{}",
            self.place(at),
            self.within(at)
                .map_or(String::new(), |it| format!(", {it}"))
        )
    }

    /// What a profile calls the chunk of a key.
    pub fn name(&self, chunk: usize) -> String {
        let name = |code: &Code| format!("{} at {}", code.key.unwrap_or_default(), code.place);
        self.code(chunk).map(name).unwrap_or_default()
    }

    fn within(&self, at: Location) -> Option<String> {
        let code = self.code(at.chunk)?;
        Some(match (code.key?, code.text.trim().contains('\n')) {
            (key, true) => format!("in line {} of `{key}`", at.line),
            (key, false) => format!("in `{key}`"),
        })
    }

    pub fn explain(&self, error: &Error, as_kind: fn(Place, String) -> Diagnostic) -> Diagnostic {
        let (place, message) = (self.place(error.at), &error.message);
        let diagnostic = match self.within(error.at) {
            Some(within) => as_kind(place, format!("{within}: {message}")),
            None => as_kind(place.column(error.column), message.clone()),
        };
        diagnostic.help(&*error.help)
    }
}

/// Whether a project has any sign of being made for scripts, beside its maps' properties. One that
/// has none may keep those for another tool.
pub(super) fn expects_scripts(project: &Project) -> bool {
    let mut objects = project.levels.iter().flat_map(|level| &level.objects);
    let is_in_manifest = |code: &Code| code.place.file == project.place.file;
    !project.scripts.is_empty()
        || conditions_of_moves(project).next().is_some()
        || objects.any(|object| matches!(object.class, ObjectClass::Zone | ObjectClass::Spawner))
        || project.actors.iter().any(|kind| {
            matches!(kind.motion.gait, Gait::Script(_))
                || codes_of(&kind.scripting).any(is_in_manifest)
        })
}
