//! What scripts show and play: dialogue, sounds, fades, shakes, pictures and the HUD's additions.
//!
//! Each call becomes a few lines of assembly. The engine gets the code of a feature only if a call
//! has needed it.

mod calls;
mod catalogue;
mod dialogue;
mod hud;
mod picture;
#[cfg(test)]
pub(crate) mod rehearsal;

pub(super) use calls::CALLS;
pub(super) use hud::Variable;

use super::colour::IconColours;
use super::emit::Program;
use super::graphics::pages::BoxText;
use super::graphics::screens::ScriptedNeeds;
use super::graphics::text::Typesetter;
use super::graphics::{ScreenArt, encode, low_tile_address};
use super::limits::Limits;
use crate::engine::abi::MOST_SHAKE;
use crate::project::sound::{EFFECTS, Score};
use crate::project::{Background, Place, Project, fold};
use crate::script::{Argument, Call, Refusal};
use catalogue::Catalogue;
use dialogue::Dialogue;

const USUAL_SHAKE: i16 = 2;

pub(super) struct Presentation<'a> {
    project: &'a Project,
    /// Signs and screens are set with this too, since all text shares one table of glyphs.
    pub typesetter: Typesetter<'a>,
    pub needs: ScriptedNeeds,
    dialogue: Dialogue<'a>,
    pictures: Catalogue<'a, Background>,
    effects: Catalogue<'a, Score>,
    tunes: Catalogue<'a, usize>,
    variables: Vec<Variable>,
    has_pictures: bool,
    has_held_fade: bool,
    has_shake: bool,
    has_health_bar: bool,
}

/// The tiles that each level's sprites leave to what scripts show.
pub(super) struct SpareTiles {
    pub count: usize,
    /// The first of them are loaded with the level. The dialogue box draws in the others.
    bytes: Vec<u8>,
    pub icons: Vec<IconColours>,
    /// Whether a script can show text while the level is faded out.
    pub has_held_fade: bool,
}

impl SpareTiles {
    /// Their address and bytes, in a level whose background leaves `room` tiles.
    pub fn graphics(&self, room: usize) -> (u16, Vec<u8>) {
        (low_tile_address(room - self.count), self.bytes.clone())
    }
}

impl<'a> Presentation<'a> {
    pub fn new(project: &'a Project) -> Self {
        let (front, sound) = (&project.front, &project.sound);
        Self {
            project,
            typesetter: Typesetter::new(&front.font),
            needs: ScriptedNeeds::default(),
            dialogue: Dialogue::new(front),
            pictures: Catalogue::new("picture", "pictures", &front.pictures),
            effects: Catalogue::new("sound", "sounds.effects", &sound.own_effects),
            tunes: Catalogue::new("tune", "music.tunes", &sound.named_tunes),
            variables: Vec::new(),
            has_pictures: false,
            has_held_fade: false,
            has_shake: false,
            has_health_bar: false,
        }
    }

    /// Names the variables that the HUD's counters can show.
    pub fn show_variables(&mut self, variables: impl IntoIterator<Item = Variable>) {
        self.variables.extend(variables);
    }

    /// Gives the game `ShowHealthBar`.
    pub fn use_health_bar(&mut self) {
        self.has_health_bar = true;
    }

    /// The assembly for one of [`CALLS`]. What is wrong with its text goes to `limits`.
    pub fn emit(
        &mut self,
        call: &Call,
        arguments: &[Argument],
        place: &Place,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Result<String, Refusal> {
        let (mut name, mut texts, mut values) = (None, Vec::new(), Vec::new());
        for argument in arguments {
            match argument {
                Argument::Name(given) => name = Some(&**given),
                Argument::Text(parts) => texts.push(dialogue::marks(parts)?),
                Argument::Value(value) => values.push(*value),
            }
        }
        let mut texts = texts.into_iter();
        let mut text = texts.next().map(|words| BoxText {
            words,
            choices: texts.collect(),
            ..BoxText::default()
        });
        if let Some((text, name)) = text.as_mut().zip(name).filter(|_| call.name != "picture") {
            text.face = self.dialogue.face(name)?;
        }
        let text = text
            .map(|text| (self.dialogue).pack(&text, &mut self.typesetter, place, program, limits));
        let name = name.unwrap_or_default();
        let has_music = !self.project.sound.tunes.is_empty();
        Ok(match call.name {
            "say" | "ask" | "ask_as" => far_call("Say", &text.expect("the text is required")),
            "dialogue_position" => {
                self.dialogue.is_moved = true;
                let side = dialogue::side_named(name)?;
                format!("\tld a, {side}\n\tld [wDialogueSide], a\n")
            }
            "sound" => format!("\tld a, {}\n\tcall PlayEffect\n", self.effect(name)?),
            "music" => self.music(name)?,
            "stop_music" | "level_music" if !has_music => String::new(),
            "stop_music" => "\txor a\n\tcall PlayMusic\n".into(),
            "level_music" => "\tld a, [wLevel + LEVEL_MUSIC]\n\tcall PlayMusic\n".into(),
            "fade_out" => {
                self.has_held_fade = true;
                "\tcall HoldFade\n".into()
            }
            "fade_in" => "\txor a\n\tld [wFadeIsHeld], a\n".into(),
            "shake" => self.shake(&values)?,
            "picture" => {
                self.has_pictures = true;
                let (_, picture) = self.pictures.find(name, &[])?;
                let art = ScreenArt::new(picture, self.project, limits);
                let label = picture::pack(&art, text.as_deref(), self.project, program);
                far_call("ShowPicture", &label)
            }
            other => unreachable!("`{other}` is not among the calls"),
        })
    }

    /// The number of an effect. The maker's own follow the engine's.
    fn effect(&mut self, name: &str) -> Result<usize, Refusal> {
        let built_in = EFFECTS.map(|effect| effect.name);
        let index = match built_in.iter().position(|&own| own == fold(name)) {
            Some(index) => index,
            None => {
                let found = self.effects.find(name, &built_in).map_err(|refusal| {
                    match self.tunes.find(name, &[]) {
                        Ok(_) => Refusal {
                            help: "it is a tune, which `music` plays".into(),
                            ..refusal
                        },
                        Err(_) => refusal,
                    }
                });
                built_in.len() + found?.0
            }
        };
        Ok(index + 1)
    }

    /// A tune that loops goes on if it is playing, and one that does not starts again.
    fn music(&mut self, name: &str) -> Result<String, Refusal> {
        let (_, &number) = self.tunes.find(name, &[])?;
        let tunes = &self.project.sound.tunes;
        let routine = match number.checked_sub(1).map(|index| tunes[index].loops()) {
            None if tunes.is_empty() => return Ok(String::new()),
            Some(false) => "RestartMusic",
            _ => "PlayMusic",
        };
        Ok(format!("\tld a, {number}\n\tcall {routine}\n"))
    }

    fn shake(&mut self, values: &[Option<i16>]) -> Result<String, Refusal> {
        self.has_shake = true;
        match values.get(1) {
            None => Ok(format!("\tld bc, {USUAL_SHAKE}\n\tcall StartShake\n")),
            Some(&Some(pixels)) if !(1..=MOST_SHAKE).contains(&pixels) => Err(Refusal {
                message: format!("the screen cannot shake by {pixels} pixels"),
                help: format!("make it from 1 to {MOST_SHAKE}"),
            }),
            Some(_) => Ok("\tcall StartShake\n".into()),
        }
    }

    /// Tells the engine what has been used. `rooms` has the tiles that each level's background
    /// leaves to sprites.
    pub fn finish(
        self,
        rooms: impl IntoIterator<Item = usize>,
        program: &mut Program,
        limits: &mut Limits,
    ) -> SpareTiles {
        self.pictures.warn_of_unused(limits);
        self.effects.warn_of_unused(limits);
        self.tunes.warn_of_unused(limits);
        let constants = &mut program.constants;
        constants.set("HAS_PICTURES", self.has_pictures);
        constants.set("HAS_HELD_FADE", self.has_held_fade);
        constants.set("HAS_SHAKE", self.has_shake);
        constants.set("HAS_HEALTH_BAR", self.has_health_bar);
        let columns =
            hud::describe_counters(self.project, self.needs, &self.variables, constants, limits);
        let counters = self.project.front.counters.iter();
        let mut tiles = Vec::from_iter(counters.map(|counter| counter.icon.shades));
        if self.has_health_bar {
            tiles.extend(hud::bar_tiles());
        }
        constants.set("HUD_SPARE_TILES", tiles.len());
        self.typesetter.finish(program, limits);
        let count = tiles.len() + self.dialogue.finish(program, limits);
        let firsts = rooms
            .into_iter()
            .map(|room| room.saturating_sub(count) as u8);
        program.named_text("SpareTiles", firsts.collect());
        SpareTiles {
            count,
            icons: hud::icon_colours(self.project, self.needs, &columns),
            has_held_fade: self.has_held_fade,
            bytes: encode(tiles.as_flattened()).collect(),
        }
    }
}

/// Calls a routine in any bank, with c and de at a label.
fn far_call(routine: &str, label: &str) -> String {
    format!("\tld c, BANK({label})\n\tld de, {label}\n\tfar_call {routine}\n")
}
