//! Reads `[music]`, `[sounds]` and the files that they name.

use super::effects::EFFECTS;
use super::level_list::LevelList;
use super::table::Table;
use crate::project::formats::mml::{self, Purpose};
use crate::project::formats::{foreign, uge};
use crate::project::model::score::{Score, Sound, Tune};
use crate::project::model::stream::Stream;
use crate::project::paths::resolve;
use crate::project::properties::{Entry, Value};
use crate::project::{Context, Diagnostic, Place, fold, suggest};

impl Sound {
    /// Reads from the top table of game.toml.
    pub(super) fn read(table: &mut Table, list: &LevelList) -> Self {
        let mut sound = Self {
            levels: vec![0; list.0.len()],
            effects: EFFECTS.iter().map(|effect| built_in(effect.mml)).collect(),
            ..Self::default()
        };
        table.table("music", |table| {
            sound.read_music(table, list);
            Some(())
        });
        table.table("sounds", |table| {
            sound.read_effects(table);
            Some(())
        });
        sound
    }

    fn read_effects(&mut self, table: &mut Table) {
        let names = EFFECTS.map(|effect| effect.name);
        let keys = [&names[..], &["effects"]].concat();
        for (index, entry) in entries(table, &keys, "effect") {
            if let Some(score) = self.effects.get_mut(index) {
                *score = effect(table.cx, entry);
            }
        }
        self.own_effects = table.named("effects", |cx, entry| {
            if names.contains(&&*fold(&entry.key)) {
                let message = format!("`{}` is one of the engine's effects", entry.key);
                let help = "rename it, or move it to [sounds] to replace the engine's";
                cx.report(Diagnostic::error(entry.place.clone(), message).help(help));
            }
            Some(effect(cx, entry))
        });
    }

    fn read_music(&mut self, table: &mut Table, list: &LevelList) {
        let levels = &Vec::from_iter(list.0.iter().map(|it| &*it.name));
        let mut own = Vec::new();
        table.table("levels", |table| {
            for (index, entry) in entries(table, levels, "level") {
                own.push((index, self.tune(table.cx, entry)));
            }
            Some(())
        });
        self.named_tunes = table.named("tunes", |cx, entry| Some(self.tune(cx, entry)));
        let keys = ["title", "game_over", "ending", "level", "levels", "tunes"];
        for (index, entry) in entries(table, &keys, "key") {
            match keys[index] {
                "title" => self.title = self.tune(table.cx, entry),
                "game_over" => self.game_over = self.tune(table.cx, entry),
                "ending" => self.ending = self.tune(table.cx, entry),
                "level" => self.levels = vec![self.tune(table.cx, entry); levels.len()],
                _ => {}
            }
        }
        // With no tune for all levels, the first room's goes on in the others.
        let mut rooms = (0..levels.len()).filter(|&index| list.0[index].in_world.is_some());
        let first = rooms.next().filter(|_| !table.has("level"));
        if let Some(&(_, tune)) = own.iter().find(|&&(index, _)| Some(index) == first) {
            rooms.for_each(|index| self.levels[index] = tune);
        }
        for (index, tune) in own {
            self.levels[index] = tune;
        }
    }

    /// Returns the number of the tune that a key names. A file that is named twice is one tune.
    fn tune(&mut self, cx: &Context, entry: &Entry) -> usize {
        let Some(path) = path(cx, entry) else {
            return 0;
        };
        if let Some(index) = (self.tunes.iter()).position(|tune| *tune.place().file == path) {
            return index + 1;
        }
        let tune = match uge::has_extension(&path) {
            true => load_song(cx, &path, &entry.place).map(Tune::Registers),
            false => load(cx, &path, &entry.place, Purpose::Tune).map(Tune::Notes),
        };
        tune.map_or(0, |tune| {
            self.tunes.push(tune);
            self.tunes.len()
        })
    }
}

/// Returns a table's entries, each with the place of its key in `known`. Other keys are reported.
fn entries<'a>(table: &mut Table<'a>, known: &[&str], what: &str) -> Vec<(usize, &'a Entry)> {
    table.skip_rest();
    let mut found: Vec<(usize, &Entry)> = Vec::new();
    for entry in &table.properties().entries {
        let key = &entry.key;
        match (known.iter()).position(|name| fold(name) == fold(key)) {
            Some(index) if found.iter().any(|&(other, _)| other == index) => {
                table.refuse(key, format!("`{key}` is given twice"), "remove one of them");
            }
            Some(index) => found.push((index, entry)),
            None => table.refuse(key, format!("unknown {what} `{key}`"), suggest(key, known)),
        }
    }
    found
}

/// Returns the file that a key names, or `None` for silence.
fn path(cx: &Context, entry: &Entry) -> Option<String> {
    match &entry.value {
        Value::Bool(false) => None,
        Value::Text(path) if path.trim().is_empty() => None,
        Value::Text(path) => Some(resolve(&entry.place.file, path)),
        other => {
            let message = format!("`{}` cannot be {}", entry.key, other.shown());
            let help = "make it a file's path in quotes, or false for silence";
            cx.report(Diagnostic::error(entry.place.clone(), message).help(help));
            None
        }
    }
}

fn effect(cx: &Context, entry: &Entry) -> Score {
    let score = path(cx, entry).and_then(|path| load(cx, &path, &entry.place, Purpose::Effect));
    score.unwrap_or_default()
}

fn load_song(cx: &Context, path: &str, from: &Place) -> Option<Stream> {
    let bytes = cx.ok(cx.files.read(path, from))?;
    let (stream, warnings) = cx.ok(uge::read(path, &bytes))?;
    warnings.into_iter().for_each(|warning| cx.report(warning));
    let mut steps = stream.moments.values().flat_map(|moment| moment.steps);
    if !steps.any(|step| step.is_some_and(|step| step.is_on)) {
        warn_of_silence(cx, path);
    }
    Some(stream)
}

fn warn_of_silence(cx: &Context, path: &str) {
    let warning = Diagnostic::warning(Place::file(path), "the file has no notes");
    cx.report(warning.help("for silence, write `false` in place of its path"));
}

/// Reads an MML file.
fn load(cx: &Context, path: &str, from: &Place, purpose: Purpose) -> Option<Score> {
    if uge::has_extension(path) {
        let error = Diagnostic::error(from.clone(), "a hUGETracker song cannot be an effect");
        return cx.ok(Err(
            error.help("write the effect as MML, or name the song under [music]")
        ));
    }
    let score = (cx.files.text(path, from)).and_then(|text| mml::parse(path, &text, purpose));
    let explain = |error| match foreign::by_extension(path).zip(path.rsplit('.').next()) {
        Some((format, extension)) => Diagnostic::error(
            from.clone(),
            format!(
                "a .{} file cannot be played: it is {format}, which Toehold does not read",
                fold(extension)
            ),
        )
        .help("write it as MML text, or for music save a .uge from hUGETracker; see docs/sound.md"),
        None => error,
    };
    let (score, warnings) = cx.ok(score.map_err(explain))?;
    warnings.into_iter().for_each(|warning| cx.report(warning));
    if score.tracks.iter().all(Vec::is_empty) {
        warn_of_silence(cx, path);
    }
    Some(score)
}

fn built_in(text: &str) -> Score {
    let read = mml::parse("", text, Purpose::Effect);
    read.expect("the default effects are valid").0
}
