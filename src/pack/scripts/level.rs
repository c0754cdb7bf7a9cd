//! Lists, for one level, which scripts belong to what.

use super::variables::Memory;
use super::{Scripts, chunks, uses_any};
use crate::engine::abi::{
    Bit, Condition, FarPointer, Hooks, MAP_ORIGIN, MAY_BE_HIDDEN, MAY_BE_HURT, NO_KIND, ON_DEFEAT,
    ON_TOUCH, ScriptsHeader, Target,
};
use crate::engine::{Byte, Word};
use crate::pack::actors::Cast;
use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::index_in;
use crate::pack::level::{Scenery, edges};
use crate::pack::limits::Limits;
use crate::project::{
    ActorKind, CELL, Code, Diagnostic, Hook, Level, Object, ObjectClass, Place, Role, Scripting,
    fold,
};

/// They are judged in turn, one in each frame.
const CONDITIONS: usize = 64;

pub(in crate::pack) struct LevelScripts<'a> {
    scripts: &'a Scripts<'a>,
    level: &'a Level,
    label: String,
    /// The labels of its different conditions. Each one's number is its index plus one.
    pub(super) conditions: Vec<&'a str>,
}

fn bit(hook: Hook) -> u8 {
    ON_TOUCH << hook as u8
}

fn hook_bits(scripting: &Scripting) -> u8 {
    scripting.hooks().map(|(hook, _)| bit(hook)).sum()
}

/// The hooks that use up something that has `once`.
fn spent_by(scripting: &Scripting, kind: Option<&ActorKind>) -> u8 {
    match kind.map(|kind| &kind.role) {
        _ if !scripting.once => 0,
        Some(Role::Enemy(_)) => ON_DEFEAT,
        Some(Role::Pickup { .. }) => ON_TOUCH,
        _ => hook_bits(scripting) & !bit(Hook::Frame),
    }
}

impl<'a> LevelScripts<'a> {
    pub fn new(scripts: &'a Scripts<'a>, index: usize) -> Self {
        let mut level = Self {
            scripts,
            level: &scripts.project.levels[index],
            label: format!("{:?}sOfLevel{index}", Purpose::Script),
            conditions: Vec::new(),
        };
        for (_, condition) in scripts.project.hero.moves.conditions() {
            level.condition(condition);
        }
        level
    }

    /// The number of a condition in this level. Where there is none, it is 0.
    pub fn condition(&mut self, code: Option<&Code>) -> u8 {
        let scripts = self.scripts;
        let number = |code| 1 + index_in(&mut self.conditions, &*scripts.entry(code).label);
        code.map_or(0, number) as u8
    }

    /// The address of the `HOOKS` record of a zone or a spawner.
    pub fn hooks_of(&self, object: &Place) -> Word {
        let index = self.level.objects.iter().position(|it| it.place == *object);
        Word(format!(
            "{}.object{}",
            self.label,
            index.expect("the level has it")
        ))
    }

    /// Whether a script of the level's own can take the hero out of it.
    pub fn has_way_out(&self, cast: &Cast) -> bool {
        let actors = &self.scripts.project.actors;
        let kinds = cast.kinds.iter().filter_map(|kind| kind.actor);
        let of_kinds = kinds.flat_map(|actor| actors[actor].scripting.hooks().map(|(_, it)| it));
        (chunks::codes_in(self.level).chain(of_kinds))
            .any(|code| uses_any(self.scripts.entry(code), &["go", "ending"]))
    }

    /// Tells each of the level's kinds which hooks its code has to serve.
    pub fn mark_kinds(&self, cast: &mut Cast) {
        let (scripts, actors) = (self.scripts, &self.scripts.project.actors);
        let may_hurt_others = (scripts.entries())
            .any(|entry| entry.uses.contains("act_as") && entry.uses.contains("self.health ="));
        let needs = |scripting: &Scripting, kind: &ActorKind, is_named: bool| {
            let stays = !matches!(kind.role, Role::Enemy(_) | Role::Pickup { .. });
            let may_be_hidden = scripting.condition.is_some() || scripting.once && stays;
            let may_be_hurt = kind.enemy().is_some()
                && (is_named && may_hurt_others
                    || scripts.any_hook_uses(scripting, &["self.health ="]));
            hook_bits(scripting)
                | spent_by(scripting, Some(kind))
                | (u8::from(may_be_hidden) * MAY_BE_HIDDEN)
                | (u8::from(may_be_hurt) * MAY_BE_HURT)
        };
        for kind in &mut cast.kinds {
            let actor = kind.actor.map(|actor| &actors[actor]);
            kind.hooks = actor.map_or(0, |actor| needs(&actor.scripting, actor, false));
        }
        for ((object, actor), placed) in self.level.actors().zip(&cast.placed) {
            let is_named = scripts.names.objects.contains(&fold(&object.name));
            cast.kinds[usize::from(placed.kind / 2)].hooks |=
                needs(&object.scripting, &actors[actor], is_named);
        }
    }

    /// The zones that have `on_hit`.
    pub(super) fn targets(&self) -> impl Iterator<Item = &'a Object> + use<'a> {
        let zones = self
            .level
            .objects
            .iter()
            .filter(|it| it.class == ObjectClass::Zone);
        zones.filter(|zone| zone.scripting.on(Hook::Hit).is_some())
    }

    /// Writes the level's tables, and gives its header.
    pub(super) fn write(
        &mut self,
        (scenery, cast): (&Scenery, &Cast),
        memory: &Memory,
        program: &mut Program,
        limits: &mut Limits,
    ) -> ScriptsHeader {
        let (level, label) = (self.level, self.label.clone());
        let mut source = Source::default();
        source.line(format_args!("SECTION \"{label}\", ROMX\n{label}:"));
        self.write_hooks(cast, memory, &mut source);
        self.write_names(cast, &mut source, limits);

        source.line(".targets");
        for zone in self.targets() {
            source.record(&Target {
                edges: edges(zone.area()),
                hooks: self.hooks_of(&zone.place),
            });
        }
        source.line(".conditions");
        for (label, number) in self.conditions.iter().zip(1..) {
            source.record(&Condition {
                script: FarPointer::to(label),
                layers: scenery.layer_bit(number).unwrap_or_else(Bit::none),
            });
        }
        let help = "use fewer; those that are written alike count as one";
        let count = self.conditions.len();
        limits.refuse_past(
            "different conditions in a level",
            &level.place,
            count,
            CONDITIONS,
            help,
        );
        program.data.append(&source);

        let cells = level
            .conditional_layers
            .iter()
            .flat_map(|layer| &layer.cells);
        let rows = cells.map(|&(cell, _)| (cell / level.width) as i32);
        let y = |row: Option<i32>| (MAP_ORIGIN + row.unwrap_or(0) * CELL) as u16;
        let list = |name: &str| Word(format!("{label}.{name}"));
        ScriptsHeader {
            bank: Byte::bank_of(&label),
            placed: list("placed"),
            kinds: list("kinds"),
            spawns: list("spawns"),
            names: list("names"),
            start: list("start"),
            conditions: list("conditions"),
            condition_count: count as u8,
            targets: list("targets"),
            target_count: self.targets().count() as u8,
            layers_top: y(rows.clone().min()),
            layers_end: y(rows.max().map(|row| row + 1)),
        }
    }

    fn write_hooks(&mut self, cast: &Cast, memory: &Memory, source: &mut Source) {
        let (level, actors) = (self.level, &self.scripts.project.actors);
        let (mut placed, mut kinds) = (vec![Word("0".into())], Vec::new());
        let mut record = |label: String, hooks: Option<Hooks>| {
            let Some(hooks) = hooks else {
                return Word("0".into());
            };
            source.line(&label);
            source.record(&hooks);
            Word(label)
        };
        let mut placed_kinds = cast.placed.iter().map(|actor| actor.kind & !1);
        for (index, object) in level.objects.iter().enumerate() {
            let (kind, actor) = match object.class {
                ObjectClass::Actor(actor) => (placed_kinds.next(), Some(&actors[actor])),
                ObjectClass::Zone | ObjectClass::Spawner => (None, None),
                _ => continue,
            };
            let scripting = &object.scripting;
            let mut hooks = self.hooks(scripting, kind.unwrap_or(NO_KIND));
            if scripting.once {
                hooks.spent_by = match object.class {
                    ObjectClass::Spawner => ON_DEFEAT,
                    _ => spent_by(scripting, actor),
                };
                (hooks.once_mask, hooks.once_byte) = memory.mark(level, &object.place);
            }
            let is_needed = actor.is_none() || !scripting.is_empty();
            let address = record(format!(".object{index}"), is_needed.then_some(hooks));
            placed.extend(kind.map(|_| address));
        }
        // What a spawner sends has the scripts of its kind.
        placed.extend(placed_kinds.map(|_| Word("0".into())));
        for (index, kind) in cast.kinds.iter().enumerate() {
            let scripting = kind.actor.map(|actor| &actors[actor].scripting);
            let hooks = scripting
                .filter(|it| !it.is_empty())
                .map(|it| self.hooks(it, 2 * index as u8));
            kinds.push(record(format!(".kind{index}"), hooks));
        }
        let mut start = self.hooks(&Scripting::default(), NO_KIND);
        start.scripts[0] = self.pointer(level.on_start.as_ref());
        record(".start".into(), Some(start));
        for (label, words) in [(".placed", placed), (".kinds", kinds)] {
            source.line(label);
            words.iter().for_each(|word| source.record(word));
        }
    }

    /// A record with no mark of `once`.
    fn hooks(&mut self, scripting: &Scripting, kind: u8) -> Hooks {
        Hooks {
            kind,
            condition: self.condition(scripting.condition.as_ref()),
            spent_by: 0,
            once_mask: 0,
            once_byte: Word("0".into()),
            scripts: Hook::ALL.map(|hook| self.pointer(scripting.on(hook))),
        }
    }

    fn pointer(&self, code: Option<&Code>) -> FarPointer {
        code.map_or_else(FarPointer::none, |code| {
            FarPointer::to(&self.scripts.entry(code).label)
        })
    }

    fn write_names(&self, cast: &Cast, source: &mut Source, limits: &mut Limits) {
        let names = &self.scripts.names;
        source.line(".spawns");
        for &actor in &names.spawned {
            source.bytes([cast.kind_of_spawned(actor).unwrap_or(NO_KIND)]);
        }
        source.line(".names");
        for name in &names.objects {
            let mut named =
                (self.level.actors().zip(1..)).filter(|((it, _), _)| fold(&it.name) == *name);
            source.bytes([named.next().map_or(0, |(_, entry): (_, usize)| entry as u8)]);
            if let Some(((second, _), _)) = named.next() {
                let message = format!(
                    "a script acts as `{}`, and two actors of this map have that name",
                    second.name
                );
                limits.report(Diagnostic::error(second.place.clone(), message).help("rename one"));
            }
        }
    }
}
