//! Gathers the kinds of actor that a level needs: those placed in it, and what they leave or fire.

use std::cmp::Reverse;

use super::drawings;
use super::limits::Limits;
use super::physics::{Arc, fixed, launch_for};
use super::sprites::{Palette, Sheet, SpriteTiles};
use crate::project::{
    ActorKind, Enemy, Falling, Figure, Gait, Motion, Place, Project, Role, Shape,
};

const FEWEST_OF_A_COMMON_KIND: usize = 8;
const MOST_COMMON_KINDS: usize = 3;

/// Why a level needs a kind. The numbers are indices into the project's actors.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Placed(usize),
    /// A dropped pickup falls, where a placed one hangs in the air.
    Dropped(usize),
    ShotOf(usize),
    Effect,
}

/// What a kind is to the hero. Other kinds are named by their index in the level.
pub(super) enum Part<'a> {
    Enemy {
        keys: &'a Enemy,
        drop: Option<usize>,
        shot: Option<usize>,
        spawns: Vec<usize>,
    },
    Shot {
        damage: u8,
    },
    Pickup {
        gives: u8,
        amount: u8,
    },
    Effect,
    Platform {
        travel: [i32; 2],
    },
    /// With the speed at which it throws the hero.
    Spring {
        launch: i32,
    },
}

pub(super) struct Kind<'a> {
    pub name: &'a str,
    pub place: &'a Place,
    pub sheet: Sheet,
    pub shape: &'a Shape,
    pub motion: Motion,
    pub arc: Arc,
    pub part: Part<'a>,
}

pub(super) struct Cast<'a> {
    project: &'a Project,
    palettes: [Palette; 2],
    needs: Vec<Need>,
    /// The kind of each actor that the map places.
    placed: Vec<usize>,
    pub kinds: Vec<Kind<'a>>,
    pub tiles: SpriteTiles,
}

impl<'a> Cast<'a> {
    /// `tiles` are the ones that every level has.
    pub fn new(project: &'a Project, palettes: [Palette; 2], tiles: SpriteTiles) -> Self {
        Self {
            project,
            palettes,
            needs: Vec::new(),
            placed: Vec::new(),
            kinds: Vec::new(),
            tiles,
        }
    }

    /// Places one of the project's actors, and gives its kind's index in this level.
    pub fn place(&mut self, actor: usize) -> usize {
        let kind = self.need(Need::Placed(actor));
        self.placed.push(kind);
        kind
    }

    /// The kinds of enemy that there are enough of to be worth the fastest code.
    pub fn commonest(&self) -> Vec<usize> {
        let count = |kind: &usize| self.placed.iter().filter(|&placed| placed == kind).count();
        let is_enemy = |&kind: &usize| matches!(self.kinds[kind].part, Part::Enemy { .. });
        let mut kinds: Vec<usize> = (0..self.kinds.len()).filter(is_enemy).collect();
        kinds.retain(|kind| count(kind) >= FEWEST_OF_A_COMMON_KIND);
        kinds.sort_by_key(|kind| Reverse(count(kind)));
        kinds.truncate(MOST_COMMON_KINDS);
        kinds
    }

    pub fn need_effect(&mut self) {
        self.need(Need::Effect);
    }

    /// Makes the kinds that have been asked for, and those that they need in turn.
    pub fn complete(&mut self, limits: &mut Limits) {
        while let Some(&need) = self.needs.get(self.kinds.len()) {
            let kind = self.make(need, limits);
            self.kinds.push(kind);
        }
    }

    /// The index of the defeat effect, if the level has it.
    pub fn effect(&self) -> Option<usize> {
        self.needs.iter().position(|&need| need == Need::Effect)
    }

    fn need(&mut self, need: Need) -> usize {
        self.needs
            .iter()
            .position(|&known| known == need)
            .unwrap_or_else(|| {
                self.needs.push(need);
                self.needs.len() - 1
            })
    }

    fn make(&mut self, need: Need, limits: &mut Limits) -> Kind<'a> {
        let project = self.project;
        match need {
            Need::Placed(index) => self.actor(index, project.actors[index].motion.clone(), limits),
            Need::Dropped(index) => {
                let falling = Motion {
                    gait: Gait::Fall(Falling::default()),
                    ..Motion::default()
                };
                self.actor(index, falling, limits)
            }
            Need::ShotOf(index) => {
                let actor = &project.actors[index];
                let (shot, _) = actor
                    .enemy()
                    .and_then(|enemy| enemy.shot.as_ref())
                    .expect("it shoots");
                let figure = shot
                    .figure
                    .clone()
                    .unwrap_or_else(|| drawings::pellet(&shot.place, self.palettes[0]));
                let motion = Motion {
                    speed: shot.speed,
                    ..Motion::default()
                };
                Kind {
                    motion,
                    ..self.plain(
                        &actor.name,
                        &shot.place,
                        &figure,
                        Part::Shot {
                            damage: shot.damage,
                        },
                    )
                }
            }
            Need::Effect => {
                let figure = project
                    .defeat
                    .clone()
                    .unwrap_or_else(|| drawings::puff(&project.place, self.palettes[0]));
                self.plain("defeat", &project.place, &figure, Part::Effect)
            }
        }
    }

    fn actor(&mut self, index: usize, motion: Motion, limits: &mut Limits) -> Kind<'a> {
        let actors = &self.project.actors;
        let ActorKind {
            name,
            place,
            figure,
            shape,
            role,
            ..
        } = &actors[index];
        if matches!(role, Role::Enemy(_)) {
            self.need_effect();
        }
        let part = match role {
            &Role::Pickup { gives, amount } => Part::Pickup {
                gives: gives as u8,
                amount,
            },
            &Role::Platform { travel } => Part::Platform { travel },
            &Role::Spring { height } => Part::Spring {
                launch: launch_for(
                    "height",
                    height,
                    fixed(self.project.hero.gravity),
                    place,
                    limits,
                ),
            },
            Role::Enemy(keys) => Part::Enemy {
                keys,
                spawns: (actors[index].spawns(actors).into_iter().flatten())
                    .map(|actor| self.need(Need::Placed(actor)))
                    .collect(),
                drop: actors[index]
                    .drop(actors)
                    .ok()
                    .flatten()
                    .map(|drop| self.need(Need::Dropped(drop))),
                shot: keys.shot.is_some().then(|| self.need(Need::ShotOf(index))),
            },
        };
        let arc = match &motion.gait {
            Gait::Fly { wave: 0, .. } | Gait::Own(_) => Arc::default(),
            &Gait::Fly {
                wave, wave_time, ..
            } => Arc::wave(wave, wave_time),
            Gait::Fall(falling) => {
                let gravity = fixed(falling.gravity);
                let launch = launch_for("jump_height", falling.jump_height, gravity, place, limits);
                Arc::jump(launch, gravity, falling.fall_speed)
            }
        };
        Kind {
            shape,
            motion,
            arc,
            ..self.plain(name, place, figure, part)
        }
    }

    /// A kind that stays where it is.
    fn plain(
        &mut self,
        name: &'a str,
        place: &'a Place,
        figure: &Figure,
        part: Part<'a>,
    ) -> Kind<'a> {
        let sheet = self.tiles.add(figure, self.palettes);
        Kind {
            name,
            place,
            sheet,
            shape: &Shape::Box,
            motion: Motion::default(),
            arc: Arc::default(),
            part,
        }
    }
}
