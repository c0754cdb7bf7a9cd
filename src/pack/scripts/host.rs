//! Gives the compiler the assembly for each call, and notes the names that scripts use.

use super::calls::{CALLS, FIELDS, fixed_assembly};
use super::chunks::Chunks;
use super::{Names, animation_names};
use crate::engine::abi::{Exit, HeroPlace, NO_LEVEL};
use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::pack::presentation::{self, Presentation};
use crate::project::{Arrival, Diagnostic, Pose, Project, Role, fold, suggest};
use crate::script::{Argument, Call, Field, Host, Location, Refusal};

/// What scripts can use, with no game behind it.
pub(super) struct Vocabulary;

impl Host for Vocabulary {
    fn calls(&self) -> Vec<Call> {
        [CALLS, presentation::CALLS].concat()
    }

    fn fields(&self) -> Vec<Field> {
        FIELDS.to_vec()
    }

    fn emit(&mut self, call: &Call, _: &[Argument], _: Location) -> Result<String, Refusal> {
        Err(refuse(format!("`{}` needs a game", call.name), ""))
    }
}

pub(super) struct GameHost<'a, 'b> {
    pub project: &'a Project,
    pub chunks: &'b Chunks<'a>,
    pub presentation: &'b mut Presentation<'a>,
    pub program: &'b mut Program,
    pub limits: &'b mut Limits,
    pub names: Names,
}

fn refuse(message: impl Into<String>, help: impl Into<String>) -> Refusal {
    Refusal {
        message: message.into(),
        help: help.into(),
    }
}

/// Suggests one of the known names, or says what to do if there are none.
fn nearest(name: &str, known: &[&str], otherwise: &str) -> String {
    match known {
        [] => otherwise.into(),
        _ => suggest(name, known),
    }
}

impl Host for GameHost<'_, '_> {
    fn calls(&self) -> Vec<Call> {
        Vocabulary.calls()
    }

    fn fields(&self) -> Vec<Field> {
        Vocabulary.fields()
    }

    fn emit(
        &mut self,
        call: &Call,
        arguments: &[Argument],
        at: Location,
    ) -> Result<String, Refusal> {
        use Argument::{Name, Value};
        if let Some(assembly) = fixed_assembly(call.name) {
            return Ok(assembly.into());
        }
        Ok(match (call.name, arguments) {
            ("wait", []) => "ld de, 1\ncall Wait".into(),
            ("wait", _) => "call Wait".into(),
            ("health_bar", []) => "ld e, 1\ncall ShowSelfHealth".into(),
            ("health_bar", _) => "call ShowSelfHealth".into(),
            ("save", _) => self.save(at),
            ("go", [Name(level)]) => self.go(level, None)?,
            ("go", [Name(level), Name(door)]) => self.go(level, Some(door))?,
            ("ending", _) => self.leave_for(None),
            ("random", [_]) => "ld b, d\nld c, e\nld de, 1\ncall RollDice".into(),
            ("random", _) => "call RollDice".into(),
            ("spawn", [Name(actor)]) => format!("ld a, {}\ncall SpawnAtSelf", self.spawned(actor)?),
            ("spawn", [Name(actor), _, _]) => {
                format!("ld a, {}\ncall SpawnAt", self.spawned(actor)?)
            }
            ("spawn", _) => {
                return Err(refuse("`spawn` has an x and no y", "give both, or neither"));
            }
            ("act_as", [Name(object)]) => format!("ld e, {}\ncall ActAs", self.object(object)?),
            ("move", [_] | [_, Value(Some(0))]) => "call MoveSelfAcross".into(),
            ("move", [Value(Some(0)), _]) => "ld d, b\nld e, c\ncall MoveSelfDown".into(),
            ("move", _) => "call MoveSelf".into(),
            ("fire", []) => "call FireAhead".into(),
            ("fire", [_]) => "ld bc, 0\nld hl, 0\ncall FireWith".into(),
            ("fire", [_, _]) => "ld hl, 0\ncall FireWith".into(),
            ("fire", _) => "call FireWith".into(),
            ("animate", [Name(name)]) => {
                format!("ld e, {}\ncall AnimateSelf", self.animation(name)?)
            }
            ("_animate_walk" | "_animate_walk_up" | "_animate_walk_down", _) => {
                let own = self.animation(call.name.trim_start_matches("_animate_"));
                let walk = own.or(self.animation(Pose::Walk.name())).unwrap_or(0);
                format!("ld e, {walk}\ncall AnimateSelf")
            }
            _ => {
                let place = self.chunks.place(at);
                (self.presentation).emit(call, arguments, &place, self.program, self.limits)?
            }
        })
    }
}

impl GameHost<'_, '_> {
    fn save(&mut self, at: Location) -> String {
        if self.project.front.title.is_some() {
            return "far_call SaveHere\ncall ShowFrame".into();
        }
        let message = "`save` does nothing, since only a title screen can offer Continue";
        let warning = Diagnostic::warning(self.chunks.place(at), message);
        self.limits
            .report(warning.help("add `title` under [screens]"));
        String::new()
    }

    fn go(&mut self, level: &str, door: Option<&str>) -> Result<String, Refusal> {
        let to =
            (self.project.arrival(level, door)).map_err(|[message, help]| refuse(message, help))?;
        self.names.arrivals.push(to);
        Ok(self.leave_for(Some(to)))
    }

    /// With no arrival, it leads to the ending.
    fn leave_for(&mut self, to: Option<Arrival>) -> String {
        let (at, facing) = to.map_or(([0, 0], 0), |to| ([to.at.x, to.at.y], to.facing as u8));
        let mut record = Source::default();
        record.record(&Exit {
            level: to.map_or(NO_LEVEL, |to| to.level as u8),
            place: HeroPlace::new(at, facing),
        });
        let label = self.program.table(Purpose::Script, 1, record);
        format!("ld c, BANK({label})\nld hl, {label}\ncall GoTo")
    }

    /// The number of an actor's name among those that are spawned.
    fn spawned(&mut self, name: &str) -> Result<usize, Refusal> {
        let actors = self.project.actors.iter().enumerate();
        let can_be_made = actors.filter(|(_, it)| !matches!(it.role, Role::Platform { .. }));
        match can_be_made
            .clone()
            .find(|(_, it)| fold(&it.name) == fold(name))
        {
            Some((index, _)) => Ok(index_in(&mut self.names.spawned, index)),
            None => {
                let known = Vec::from_iter(can_be_made.map(|(_, it)| &*it.name));
                let message = format!("[actors] has no `{name}` that can be spawned");
                Err(refuse(
                    message,
                    nearest(name, &known, "add it to game.toml"),
                ))
            }
        }
    }

    /// The number of an object's name among those that scripts act as.
    fn object(&mut self, name: &str) -> Result<usize, Refusal> {
        let objects = self.project.levels.iter().flat_map(|level| level.actors());
        let mut known = Vec::from_iter(objects.map(|(object, _)| &*object.name));
        known.retain(|known| !known.is_empty());
        if !known.iter().any(|known| fold(known) == fold(name)) {
            let message = format!("no actor in any map has the name `{name}`");
            let help = nearest(name, &known, "give its object that name in the map");
            return Err(refuse(message, help));
        }
        match index_in(&mut self.names.objects, fold(name)) {
            number @ ..=255 => Ok(number),
            _ => Err(refuse(
                "scripts act as more than 256 names",
                "let objects of different maps share names",
            )),
        }
    }

    fn animation(&self, name: &str) -> Result<usize, Refusal> {
        let mut known = animation_names(self.project);
        known.insert(0, Pose::Idle.name());
        known
            .iter()
            .position(|known| *known == fold(name))
            .ok_or_else(|| {
                let message = format!("no `npc` or `script` actor has an animation `{name}`");
                refuse(message, suggest(name, &known))
            })
    }
}
