//! Reads the keys under `[actors.NAME]`.

use super::behaviour::{BEHAVIOURS, Behaviour, PURPOSES};
use super::motion::{motion, own, scripted};
use super::naming;
use super::weapons::AMOUNT;
use crate::project::check::table::Table;
use crate::project::{
    ActorKind, Enemy, Figure, Hook, Motion, Pose, Rect, Role, Scripting, Shape, Shot, Stock,
};

const MAX_BOXES: usize = 8;

pub(super) const STOCKS: &[(&str, Stock)] = &[
    ("heart", Stock::Heart),
    ("coin", Stock::Coin),
    ("ammo", Stock::Ammo),
    ("key", Stock::Key),
    ("life", Stock::Life),
    ("nothing", Stock::Nothing),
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
        naming::warn_of_name(name, table, chosen);
        let behaviour = chosen.unwrap_or(Behaviour::Walker);
        table.known_elsewhere(PURPOSES);
        let mut figure = match behaviour {
            Behaviour::Npc | Behaviour::Script => Figure::read_with_names(table),
            _ => Figure::read(table, Pose::ACTOR),
        };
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
                    Some(Role::Platform {
                        travel,
                        path: Vec::new(),
                    }),
                )
            }
            Behaviour::Spring => {
                let height = table.integer("height", 1..=160).unwrap_or(72);
                (Motion::default(), Some(Role::Spring { height }))
            }
            Behaviour::Npc => (scripted(table), Some(Role::Npc)),
            Behaviour::Script => (scripted(table), enemy(behaviour, table)),
            Behaviour::Own => match (own(table), enemy(behaviour, table)) {
                (Some(motion), role) => (motion, role),
                (None, _) => (Motion::default(), None),
            },
            _ => (motion(behaviour, table), enemy(behaviour, table)),
        };
        let hooks = role.as_ref().map_or(&Hook::ALL[..], Role::hooks);
        let scripting = Scripting::default().read(table, hooks);
        let keys = table.properties().clone();
        Some(Self {
            name: name.into(),
            place: table.place(),
            figure: figure?,
            shape,
            motion,
            role: role?,
            scripting,
            keys,
        })
    }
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
            let message = match boxes.iter().position(|&one| !outer.holds(one)) {
                Some(index) => format!("box {} lies outside the frame or the hit box", index + 1),
                None => format!("`boxes` lists {} boxes", boxes.len()),
            };
            table.refuse("boxes", message, help);
        }
    }
    Shape::Box
}

fn enemy(behaviour: Behaviour, table: &mut Table) -> Option<Role> {
    let is_armed = matches!(behaviour, Behaviour::Shooter | Behaviour::Script);
    let shoots = is_armed || table.has("shot") || table.has("reload");
    // An own behaviour or a script fires when it chooses.
    let timed = !matches!(behaviour, Behaviour::Own | Behaviour::Script);
    let reload = timed
        .then(|| table.integer("reload", 10..=255))
        .flatten()
        .unwrap_or(120);
    let shot = table.table("shot", Shot::read_enemy);
    let is_valid = shot.is_some() || !table.has("shot");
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
        defeat: table.table("defeat", |table| Figure::read(table, &[Pose::Idle])),
    };
    is_valid.then(|| Role::Enemy(Box::new(enemy)))
}

fn stock_named(name: &str) -> Option<Stock> {
    let found = STOCKS
        .iter()
        .find(|(word, stock)| name.eq_ignore_ascii_case(word) && *stock != Stock::Nothing);
    found.map(|&(_, stock)| stock)
}

fn pickup(name: &str, table: &mut Table) -> Role {
    // `gold_key` is a key, and `heart-coin` a coin.
    let by_name = (name.rsplit(|letter: char| !letter.is_alphabetic())).find_map(stock_named);
    let has_script = (table.properties().get(Hook::Touch.key()))
        .is_some_and(|entry| entry.is_in_manifest() && !entry.value.is_blank());
    let by_name = by_name.or(has_script.then_some(Stock::Nothing));
    if !table.has("gives") {
        naming::warn_of_gift(name, table, by_name);
    }
    Role::Pickup {
        gives: table
            .choice("gives", STOCKS)
            .or(by_name)
            .unwrap_or(Stock::Coin),
        amount: table.integer("amount", 1..=99).unwrap_or(1),
    }
}
