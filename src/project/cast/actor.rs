//! The keys under `[actors.NAME]`. A behaviour chooses which of them apply, and their defaults.

use super::motion::{motion, own};
use super::weapons::AMOUNT;
use super::{Figure, Gait, Hero, Motion, Pose, Routine, Shot};
use crate::project::{
    Context, Diagnostic, Object, ObjectClass, Place, Properties, Rect, Table, fold, suggest,
};

const MAX_BOXES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct ActorKind {
    /// Kinds made by an object's properties share the name of the kind that they vary.
    pub name: String,
    pub place: Place,
    pub figure: Figure,
    pub shape: Shape,
    pub motion: Motion,
    pub role: Role,
    /// What it was read from.
    keys: Properties,
}

/// How exactly an actor is hit, once its box is.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Box,
    /// Within the frame, facing right.
    Boxes(Vec<Rect>),
    Mask,
}

#[derive(Clone, Debug)]
pub(crate) enum Role {
    Enemy(Box<Enemy>),
    Pickup {
        gives: Stock,
        amount: u8,
    },
    /// Goes to and fro between its place and that far from it.
    Platform {
        travel: [i32; 2],
    },
    Spring {
        height: i32,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub health: u8,
    pub damage: u8,
    pub stompable: bool,
    /// Whether a hit stops it for a moment.
    pub stuns: bool,
    /// Pixels.
    pub knockback: u8,
    /// The name of the pickup that it leaves, and where that is written.
    pub drop: Option<(String, Place)>,
    /// What it fires, and every how many frames.
    pub shot: Option<(Shot, u8)>,
}

/// What the hero can collect, in the engine's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Heart,
    Coin,
    Ammo,
    Key,
    Life,
}

const STOCKS: &[(&str, Stock)] = &[
    ("heart", Stock::Heart),
    ("coin", Stock::Coin),
    ("ammo", Stock::Ammo),
    ("key", Stock::Key),
    ("life", Stock::Life),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Behaviour {
    Walker,
    Hopper,
    Flyer,
    Chaser,
    Shooter,
    Pickup,
    Platform,
    Spring,
    Own,
}

const BEHAVIOURS: &[(&str, Behaviour)] = &[
    ("walker", Behaviour::Walker),
    ("hopper", Behaviour::Hopper),
    ("flyer", Behaviour::Flyer),
    ("chaser", Behaviour::Chaser),
    ("shooter", Behaviour::Shooter),
    ("pickup", Behaviour::Pickup),
    ("platform", Behaviour::Platform),
    ("spring", Behaviour::Spring),
];

/// The keys that only some behaviours take.
const PURPOSES: &[(&str, &str)] = &[
    ("health", "an enemy"),
    ("damage", "an enemy"),
    ("stompable", "an enemy"),
    ("stuns", "an enemy"),
    ("knockback", "an enemy"),
    ("drop", "an enemy"),
    ("shot", "an enemy"),
    ("speed", "an enemy or a platform"),
    ("reload", "an enemy with a built-in behaviour"),
    ("follow", "an enemy with a built-in behaviour"),
    ("gravity", "a walker, hopper, chaser or shooter"),
    ("fall_speed", "an enemy that is no flyer"),
    ("turn_at_ledges", "a walker, chaser or shooter"),
    ("jump_height", "a hopper or chaser"),
    ("pause", "a hopper"),
    ("range", "a flyer"),
    ("wave", "a flyer"),
    ("wave_time", "a flyer"),
    ("spawns", "an own behaviour"),
    ("gives", "a pickup"),
    ("amount", "a pickup"),
    ("travel", "a platform"),
    ("height", "a spring"),
];

impl ActorKind {
    pub(in crate::project) fn read(name: &str, table: &mut Table) -> Option<Self> {
        let word = table.alias("behaviour", "behavior").string("behaviour");
        let is_file = word
            .as_ref()
            .is_some_and(|word| word.trim_end_matches('.').contains(['.', '/', '\\']));
        let chosen = if is_file {
            Some(Behaviour::Own)
        } else {
            word.and_then(|_| table.choice("behaviour", BEHAVIOURS))
        };
        if chosen.is_none() && table.has("behaviour") {
            // Which keys are right depends on it.
            table.skip_rest();
            return None;
        }
        if chosen.is_none() && stock_named(name).is_some() {
            let message = format!("`{name}` has no `behaviour`, so it is an enemy that walks");
            let help = "add `behaviour = \"pickup\"`, or `\"walker\"` if that is meant";
            table
                .cx
                .report(Diagnostic::warning(table.place(), message).help(help));
        }
        let behaviour = chosen.unwrap_or(Behaviour::Walker);
        table.known_elsewhere(PURPOSES);
        let mut figure = Figure::read(table, Pose::ACTOR);
        let shape = shape(table, figure.as_mut());
        let (motion, role) = match behaviour {
            Behaviour::Pickup => (Motion::default(), Some(pickup(name, table))),
            Behaviour::Platform => {
                let speed = table.number("speed", 0.0625..=3.0).unwrap_or(0.5);
                let travel = table.pair("travel", -240..=240).unwrap_or([48, 0]);
                (
                    Motion {
                        speed,
                        ..Motion::default()
                    },
                    Some(Role::Platform { travel }),
                )
            }
            Behaviour::Spring => {
                let height = table.integer("height", 1..=160).unwrap_or(72);
                (Motion::default(), Some(Role::Spring { height }))
            }
            Behaviour::Own => match (own(table), enemy(behaviour, table)) {
                (Some(motion), role) => (motion, role),
                (None, _) => (Motion::default(), None),
            },
            _ => (motion(behaviour, table), enemy(behaviour, table)),
        };
        let keys = table.properties().clone();
        Some(Self {
            name: name.into(),
            place: table.place(),
            figure: figure?,
            shape,
            motion,
            role: role?,
            keys,
        })
    }

    pub fn enemy(&self) -> Option<&Enemy> {
        match &self.role {
            Role::Enemy(enemy) => Some(enemy),
            _ => None,
        }
    }

    pub fn gives(&self, stock: Stock) -> bool {
        matches!(self.role, Role::Pickup { gives, .. } if gives == stock)
    }

    /// The index of the kind that this one drops.
    pub fn drop(&self, actors: &[Self]) -> Result<Option<usize>, Diagnostic> {
        let Some((name, place)) = self.enemy().and_then(|enemy| enemy.drop.as_ref()) else {
            return Ok(None);
        };
        let is_pickup = |role: &Role| matches!(role, Role::Pickup { .. });
        find(actors, name, place, "pickup", is_pickup).map(Some)
    }

    /// The indices of the kinds that this one's own behaviour can make.
    pub fn spawns(&self, actors: &[Self]) -> Result<Vec<usize>, Diagnostic> {
        let Gait::Own(Routine {
            spawns: (names, place),
            ..
        }) = &self.motion.gait
        else {
            return Ok(Vec::new());
        };
        let can_be_made = |role: &Role| matches!(role, Role::Pickup { .. } | Role::Enemy(_));
        names
            .iter()
            .map(|name| find(actors, name, place, "enemy or pickup", can_be_made))
            .collect()
    }
}

/// The index of the actor that a key at `place` names, which must be `what`.
fn find(
    actors: &[ActorKind],
    name: &str,
    place: &Place,
    what: &str,
    suits: impl Fn(&Role) -> bool,
) -> Result<usize, Diagnostic> {
    let named = |kind: &ActorKind| suits(&kind.role) && fold(&kind.name) == fold(name);
    actors.iter().position(named).ok_or_else(|| {
        let known: Vec<&str> = actors
            .iter()
            .filter(|kind| suits(&kind.role))
            .map(|kind| &*kind.name)
            .collect();
        Diagnostic::error(
            place.clone(),
            format!("`{name}` is no {what} under [actors]"),
        )
        .help(suggest(name, &known))
    })
}

fn shape(table: &mut Table, figure: Option<&mut Figure>) -> Shape {
    let mask = table.bool("mask").unwrap_or(false);
    let Some((boxes, figure)) = table.rects("boxes").zip(figure) else {
        return if mask { Shape::Mask } else { Shape::Box };
    };
    let outer = if table.has("hitbox") || table.has("inset") {
        figure.hitbox
    } else {
        figure.sprite.bounds()
    };
    match boxes.iter().copied().reduce(Rect::union) {
        _ if mask => table.refuse(
            "boxes",
            "`boxes` and `mask` are two ways to hit one actor",
            "keep one of them",
        ),
        Some(all) if boxes.len() <= MAX_BOXES && outer.holds(all) => {
            if !table.has("hitbox") {
                figure.hitbox = all;
            }
            return Shape::Boxes(boxes);
        }
        _ => {
            let Rect { x, y, w, h } = outer;
            let help = format!("list from 1 to {MAX_BOXES} boxes, all within [{x}, {y}, {w}, {h}]");
            table.refuse(
                "boxes",
                "`boxes` lists none, too many, or one outside the frame or the hit box",
                help,
            );
        }
    }
    Shape::Box
}

fn enemy(behaviour: Behaviour, table: &mut Table) -> Option<Role> {
    let shoots = behaviour == Behaviour::Shooter || table.has("shot") || table.has("reload");
    // An own behaviour fires when it chooses.
    let timed = behaviour != Behaviour::Own;
    let reload = timed
        .then(|| table.integer("reload", 10..=255))
        .flatten()
        .unwrap_or(120);
    let shot = table.table("shot", Shot::read_enemy);
    let sound = shot.is_some() || !table.has("shot");
    let enemy = Enemy {
        health: table.integer("health", 1..=99).unwrap_or(1),
        damage: table.integer("damage", AMOUNT).unwrap_or(1),
        stompable: table.bool("stompable").unwrap_or(true),
        stuns: table.bool("stuns").unwrap_or(true),
        knockback: table.integer("knockback", 0..=32).unwrap_or(8),
        drop: table
            .string("drop")
            .filter(|name| !name.is_empty())
            .map(|name| (name, table.place_of("drop"))),
        shot: shoots.then(|| (shot.unwrap_or_else(|| Shot::pellet(table.place())), reload)),
    };
    sound.then(|| Role::Enemy(Box::new(enemy)))
}

fn stock_named(name: &str) -> Option<Stock> {
    let found = STOCKS
        .iter()
        .find(|(word, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, stock)| stock)
}

fn pickup(name: &str, table: &mut Table) -> Role {
    // `gold_key` is a key, and `heart-coin` a coin.
    let by_name = (name.rsplit(|letter: char| !letter.is_alphabetic())).find_map(stock_named);
    Role::Pickup {
        gives: table
            .choice("gives", STOCKS)
            .or(by_name)
            .unwrap_or(Stock::Coin),
        amount: table.integer("amount", 1..=99).unwrap_or(1),
    }
}

pub(in crate::project) fn warn_of_needless_lives(cx: &Context, actors: &[ActorKind], hero: &Hero) {
    let life = actors.iter().find(|kind| kind.gives(Stock::Life));
    if let (Some(kind), None) = (life, hero.lives) {
        let message = format!("`{}` gives a life, and the hero's are unlimited", kind.name);
        cx.report(
            Diagnostic::warning(kind.place.clone(), message).help("set `lives` under [hero]"),
        );
    }
}

/// Reads an object's `facing`. An actor's other properties override its kind's keys, which makes a
/// further kind; objects that override alike share one.
pub(in crate::project) fn apply_properties(
    cx: &Context,
    object: &mut Object,
    actors: &mut Vec<ActorKind>,
) {
    let (facing, overrides) = object.properties.split_off("facing");
    let left = facing.read(cx, |table| {
        table.choice("facing", &[("right", false), ("left", true)])
    });
    object.flipped = left.unwrap_or(object.flipped);
    object.properties = overrides.clone();
    let ObjectClass::Actor(index) = &mut object.class else {
        return;
    };
    if overrides.is_empty() {
        return;
    }
    let name = actors[*index].name.clone();
    let keys = actors[*index].keys.overlaid(&overrides);
    if let Some(same) = actors
        .iter()
        .position(|kind| kind.name == name && kind.keys == keys)
    {
        *index = same;
    } else if let Some(kind) = keys.read(cx, |table| ActorKind::read(&name, table)) {
        *index = actors.len();
        actors.push(kind);
    }
}
