//! Gathers the kinds of actor that a level needs: those placed in it, and what they leave or fire.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{placement, tunnelling};
use crate::engine::abi::{
    ON_DEFEAT, PlacedActor, STOCK_AMMO, STOCK_COIN, STOCK_HEART, STOCK_KEY, STOCK_LIFE,
    STOCK_NOTHING, THROW_PARTS,
};
use crate::engine::{ActorRole, KindLayout};
use crate::pack::graphics::drawings::Drawings;
use crate::pack::graphics::{CutFigure, Cutter, SpritePalettes};
use crate::pack::hero::{HeroSide, overhangs};
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::pack::physics::{Arc, fixed, launch_for};
use crate::project::{
    ActorKind, Enemy, Falling, Figure, Gait, Level, Motion, Place, Pose, Project, Rect, Role,
    Shape, Stock, View,
};

/// An `ACTOR_KIND` is a byte, of which the facing takes a bit, and the last value stands for none.
const KINDS: usize = 127;
const FASTEST_THROW: f64 = 4.0;

/// Why a level needs a kind. The numbers are indices into the project's actors.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Placed(usize),
    /// One that faces up or down.
    Upright(usize),
    /// A dropped pickup falls, where a placed one hangs in the air.
    Dropped(usize),
    ShotOf(usize),
    Effect,
    DefeatOf(usize),
}

/// What a kind is to the hero. Other kinds are named by their index in the level.
pub(super) enum Part<'a> {
    Enemy {
        keys: &'a Enemy,
        drop: Option<usize>,
        shot: Option<usize>,
        spawns: Vec<usize>,
        /// Its own defeat effect, if it does not use the level's.
        defeat: Option<usize>,
    },
    Shot {
        damage: u8,
        /// Whether it can start across a wall.
        overhangs: bool,
        /// A thrown shot has its `offset_y` and its speed, as its `ABOUT` record holds them.
        throw: [u8; 2],
    },
    Pickup {
        gives: u8,
        amount: u8,
    },
    Effect,
    Npc,
    Platform {
        travel: [i32; 2],
        path: &'a [[i32; 2]],
    },
    Spring {
        /// The speed at which it throws the hero.
        launch: i32,
    },
}

pub(in crate::pack) struct Kind<'a> {
    pub(super) name: &'a str,
    pub(super) place: &'a Place,
    pub cut: Rc<CutFigure<'a>>,
    pub(super) shape: &'a Shape,
    pub(super) motion: Motion,
    pub(super) arc: Arc,
    /// Whether it starts facing down in place of right, and up in place of left. One that patrols goes on so.
    pub(super) is_upright: bool,
    pub(super) part: Part<'a>,
    /// Its index in the project's actors. A shot or an effect has none.
    pub actor: Option<usize>,
    /// Whether actors of it are dropped or spawned.
    pub is_made: bool,
    /// This is its `KIND_HOOKS`.
    pub hooks: u8,
}

impl Kind<'_> {
    pub(super) fn enemy(&self) -> Option<&Enemy> {
        match self.part {
            Part::Enemy { keys, .. } => Some(keys),
            _ => None,
        }
    }

    pub(super) fn role(&self) -> ActorRole {
        match self.part {
            Part::Enemy { .. } => ActorRole::Enemy,
            Part::Shot { .. } => ActorRole::Shot,
            Part::Pickup { .. } => ActorRole::Pickup,
            Part::Effect => ActorRole::Effect,
            Part::Npc => ActorRole::Npc,
            Part::Platform { .. } => ActorRole::Platform,
            Part::Spring { .. } => ActorRole::Spring,
        }
    }

    /// What the host is told of it. `kinds` are those of its level.
    pub fn layout(&self, kinds: &[Self]) -> KindLayout {
        let outer = self.cut.figure.hitbox;
        let within = |&Rect { x, y, w, h }| [x - outer.x, y - outer.y, w, h].map(|n| n as i16);
        let rests = matches!(
            &self.motion.gait,
            Gait::Fall(Falling { pause: Some(_), .. }) | Gait::Roam(_) | Gait::Aimed
        );
        KindLayout {
            name: self.name.into(),
            size: self.cut.size(),
            role: self.role(),
            boxes: match self.shape {
                Shape::Boxes(boxes) => boxes.iter().map(within).collect(),
                Shape::Box | Shape::Mask => Vec::new(),
            },
            creeps: self.motion.speed > 0.0
                && self.motion.speed < 1.0
                && !rests
                && !self.is_upright,
            guards: self.hooks & ON_DEFEAT != 0
                || matches!(self.part, Part::Enemy { drop: Some(drop), .. }
                if matches!(kinds[drop].part, Part::Pickup { gives: STOCK_KEY, .. })),
        }
    }
}

/// Where the kinds of all levels get their figures.
pub(in crate::pack) struct Wardrobe<'a> {
    pub project: &'a Project,
    pub drawings: &'a Drawings,
    pub cutter: Cutter<'a>,
    /// Whether any script fires.
    pub has_thrown_shots: bool,
}

/// The actors of one level.
pub(in crate::pack) struct Cast<'a> {
    pub level: &'a Level,
    /// Those that the map places come first. A wave of each spawner follows.
    pub placed: Vec<PlacedActor>,
    pub kinds: Vec<Kind<'a>>,
    /// The index of the defeat effect, if the level has it.
    pub effect: Option<usize>,
    /// The kind of each actor that scripts can spawn here, by its index in the project's actors.
    pub(super) spawned: Vec<(usize, usize)>,
}

impl<'a> Cast<'a> {
    /// Scripts can make the actors `spawned` in the level.
    pub fn gather(
        level: &'a Level,
        (palettes, spawned): (&SpritePalettes, &BTreeSet<usize>),
        hero_side: &HeroSide,
        wardrobe: &mut Wardrobe<'a>,
        limits: &mut Limits,
    ) -> Self {
        let mut needs = Vec::new();
        let kind_of = |actor, is_upright| {
            index_in(
                &mut needs,
                if is_upright {
                    Need::Upright(actor)
                } else {
                    Need::Placed(actor)
                },
            )
        };
        let placed = placement::place(level, wardrobe.project, kind_of, limits);
        if !level.blocks.is_empty() {
            needs.push(Need::Effect);
        }
        let mut maker = KindMaker {
            wardrobe,
            view: level.view,
            palettes,
            needs,
            made: Vec::new(),
            limits,
        };
        let actors = &maker.wardrobe.project.actors;
        let spawned = Vec::from_iter(spawned.iter().map(|&actor| match actors[actor].role {
            Role::Pickup { .. } => (actor, maker.make_later(Need::Dropped(actor))),
            _ => (actor, maker.make_later(Need::Placed(actor))),
        }));
        let mut kinds = Vec::new();
        while let Some(&need) = maker.needs.get(kinds.len()) {
            let kind = maker.make(need);
            tunnelling::check(&kind, hero_side, level.view, maker.limits);
            kinds.push(kind);
        }
        maker
            .made
            .iter()
            .for_each(|&kind| kinds[kind].is_made = true);
        let cast = Self {
            spawned,
            level,
            placed,
            kinds,
            effect: maker.needs.iter().position(|&need| need == Need::Effect),
        };
        let help = "use fewer; an object whose properties differ from all others counts as a kind, and so do shots, drops and the defeat effect";
        let what = "kinds of actor in a level";
        if limits.count(what, &level.place, cast.kinds.len(), KINDS, help) {
            placement::check(&cast, limits);
        }
        cast
    }

    /// The `ACTOR_KIND` that a script's `spawn` makes of one of the project's actors.
    pub fn kind_of_spawned(&self, actor: usize) -> Option<u8> {
        let found = self.spawned.iter().find(|&&(own, _)| own == actor);
        found.map(|&(_, kind)| 2 * kind as u8)
    }

    pub fn on_map(&self) -> &[PlacedActor] {
        &self.placed[..self.level.actors().count()]
    }

    /// How many actors of a kind the map places, or its spawners send at once.
    pub fn count(&self, kind: usize) -> usize {
        let is_one = |actor: &&PlacedActor| usize::from(actor.kind / 2) == kind;
        self.placed.iter().filter(is_one).count()
    }
}

/// The first kind that fires the same shot as one does. Kinds that objects' properties make mostly
/// differ in other things.
fn first_with_shot(actors: &[ActorKind], index: usize) -> usize {
    fn shot(actor: &ActorKind) -> Option<impl PartialEq> {
        let (shot, _) = actor.enemy()?.shot.as_ref()?;
        let figure = (shot.figure.as_ref()).map(|figure| {
            let sprite = &figure.sprite;
            (
                &sprite.frames,
                sprite.width,
                figure.hitbox,
                figure.frame_time,
                figure.frames(Pose::Idle),
            )
        });
        Some((
            &actor.name,
            matches!(actor.motion.gait, Gait::Script(_)),
            actor.figure.hitbox,
            shot.damage,
            shot.speed,
            shot.offset_y,
            figure,
        ))
    }
    let own = shot(&actors[index]);
    let first = actors.iter().position(|other| shot(other) == own);
    first.unwrap_or(index)
}

fn own_defeat(actor: &ActorKind) -> Option<&Figure> {
    actor.enemy()?.defeat.as_ref()
}

/// Makes kinds, and notes those that they need in turn.
struct KindMaker<'a, 'b> {
    wardrobe: &'b mut Wardrobe<'a>,
    view: View,
    palettes: &'b SpritePalettes,
    needs: Vec<Need>,
    /// The kinds that are dropped or spawned.
    made: Vec<usize>,
    limits: &'b mut Limits,
}

impl<'a> KindMaker<'a, '_> {
    fn need(&mut self, need: Need) -> usize {
        index_in(&mut self.needs, need)
    }

    /// As [`Self::need`], for a kind whose actors are made during play.
    fn make_later(&mut self, need: Need) -> usize {
        let kind = self.need(need);
        self.made.push(kind);
        kind
    }

    fn make(&mut self, need: Need) -> Kind<'a> {
        let (project, drawings) = (self.wardrobe.project, self.wardrobe.drawings);
        match need {
            Need::Placed(index) => self.actor(index, &project.actors[index].motion),
            Need::Upright(index) => Kind {
                is_upright: true,
                arc: Arc::default(),
                ..self.actor(index, &project.actors[index].motion)
            },
            Need::Dropped(index) => {
                let falling = Motion {
                    gait: Gait::Fall(Falling::default()),
                    ..Motion::default()
                };
                self.actor(index, &falling)
            }
            Need::ShotOf(index) => {
                let actor = &project.actors[index];
                let (shot, _) = actor
                    .enemy()
                    .and_then(|enemy| enemy.shot.as_ref())
                    .expect("it shoots");
                let figure = shot.figure.as_ref().unwrap_or(&drawings.pellet);
                let is_thrown = matches!(actor.motion.gait, Gait::Script(_));
                let firer = actor.figure.hitbox;
                let parts = (shot.speed * f64::from(THROW_PARTS)).round();
                let part = Part::Shot {
                    damage: shot.damage,
                    throw: if is_thrown {
                        [shot.offset_y as u8, parts as u8]
                    } else {
                        [0; 2]
                    },
                    overhangs: !is_thrown
                        && match self.view {
                            View::Side => overhangs(firer, figure.hitbox, shot.offset_y),
                            View::TopDown => figure.hitbox.w > firer.w || figure.hitbox.h > firer.h,
                        },
                };
                let mut kind = self.still(&actor.name, &shot.place, figure, part);
                kind.motion.speed = shot.speed;
                if is_thrown {
                    (kind.motion.speed, kind.motion.gait) = (FASTEST_THROW, Gait::Thrown);
                } else if self.view == View::TopDown {
                    kind.motion.gait = Gait::Aimed;
                }
                kind
            }
            Need::Effect => {
                let figure = project.defeat.as_ref().unwrap_or(&drawings.puff);
                self.still("defeat", &project.place, figure, Part::Effect)
            }
            Need::DefeatOf(index) => {
                let actor = &project.actors[index];
                let figure = own_defeat(actor).expect("it has one");
                self.still("defeat", &actor.place, figure, Part::Effect)
            }
        }
    }

    fn actor(&mut self, index: usize, motion: &Motion) -> Kind<'a> {
        let motion = motion.in_view(self.view);
        let project = self.wardrobe.project;
        let actors = &project.actors;
        let ActorKind {
            name,
            place,
            figure,
            shape,
            role,
            ..
        } = &actors[index];
        if matches!(role, Role::Enemy(keys) if keys.defeat.is_none()) {
            self.need(Need::Effect);
        }
        let may_fire = self.wardrobe.has_thrown_shots || !matches!(motion.gait, Gait::Script(_));
        let part = match role {
            &Role::Pickup { gives, amount } => Part::Pickup {
                gives: match gives {
                    Stock::Heart => STOCK_HEART,
                    Stock::Coin => STOCK_COIN,
                    Stock::Ammo => STOCK_AMMO,
                    Stock::Key => STOCK_KEY,
                    Stock::Life => STOCK_LIFE,
                    Stock::Nothing => STOCK_NOTHING,
                },
                amount,
            },
            Role::Npc => Part::Npc,
            Role::Platform { travel, path } => Part::Platform {
                travel: *travel,
                path,
            },
            &Role::Spring { height } => Part::Spring {
                launch: launch_for(
                    "height",
                    height,
                    fixed(project.hero.gravity),
                    place,
                    self.limits,
                ),
            },
            Role::Enemy(keys) => Part::Enemy {
                keys,
                spawns: (actors[index].spawns(actors).into_iter().flatten())
                    .map(|actor| self.make_later(Need::Placed(actor)))
                    .collect(),
                drop: actors[index]
                    .drop(actors)
                    .ok()
                    .flatten()
                    .map(|drop| self.make_later(Need::Dropped(drop))),
                shot: (keys.shot.is_some() && may_fire)
                    .then(|| self.need(Need::ShotOf(first_with_shot(actors, index)))),
                defeat: keys.defeat.as_ref().map(|figure| {
                    let first = (actors.iter()).position(|other| own_defeat(other) == Some(figure));
                    self.need(Need::DefeatOf(first.unwrap_or(index)))
                }),
            },
        };
        let arc = match &motion.gait {
            Gait::Fly { wave: 0, .. }
            | Gait::Own(_)
            | Gait::Script(None)
            | Gait::Thrown
            | Gait::Aimed
            | Gait::Roam(_) => Arc::default(),
            &Gait::Fly {
                wave, wave_time, ..
            } => Arc::wave(wave, wave_time),
            Gait::Fall(falling) | Gait::Script(Some(falling)) => {
                let gravity = fixed(falling.gravity);
                let launch = launch_for(
                    "jump_height",
                    falling.jump_height,
                    gravity,
                    place,
                    self.limits,
                );
                Arc::jump(launch, gravity, falling.fall_speed)
            }
        };
        Kind {
            shape,
            motion,
            arc,
            actor: Some(index),
            ..self.still(name, place, figure, part)
        }
    }

    /// A kind that stays where it is.
    fn still(
        &mut self,
        name: &'a str,
        place: &'a Place,
        figure: &'a Figure,
        part: Part<'a>,
    ) -> Kind<'a> {
        Kind {
            name,
            place,
            actor: None,
            is_made: false,
            is_upright: false,
            hooks: 0,
            cut: self.wardrobe.cutter.cut(figure, self.palettes, self.limits),
            shape: &Shape::Box,
            motion: Motion::default(),
            arc: Arc::default(),
            part,
        }
    }
}
