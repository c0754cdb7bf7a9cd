//! Warns of a place where more actors start than can be awake, or than a frame has time for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cast::{Cast, Kind, Part};
use crate::engine::abi::{MAP_ORIGIN, MOST_SLOTS, ON_FRAME, PlacedActor, ZONE_H, ZONE_W};
use crate::pack::limits::Limits;
use crate::project::{Consoles, Diagnostic, Gait, Level, Roaming};

/// A busy frame leaves this many M-cycles to the actors.
const BUDGET: usize = 14_400;
/// A Color has twice the frame, and its attributes take a little of that.
const COLOUR_BUDGET: usize = 30_800;

pub(super) fn warn_of_slots(cast: &Cast, limits: &mut Limits) {
    let actors = together(cast);
    let (level, crowd) = (cast.level, heaviest(&actors, |_| 1));
    let count = crowd.len();
    limits.note(
        "actors that start around one screen",
        &level.place,
        count,
        MOST_SLOTS,
    );
    if count > MOST_SLOTS {
        let message = format!(
            "{count} actors start around one screen here, and {MOST_SLOTS} can be awake: the others wait for a slot"
        );
        limits.report(at_middle(level, &crowd, message).help("spread them out"));
    }
}

pub(in crate::pack) fn warn_of_lag(cast: &Cast, consoles: Consoles, limits: &mut Limits) {
    let costs = Vec::from_iter(cast.kinds.iter().map(|kind| cost(kind, cast.level)));
    let kind_of = |actor: &PlacedActor| usize::from(actor.kind / 2);
    let actors = together(cast);
    let crowd = heaviest(&actors, |actor| costs[kind_of(actor)].0);
    let mut counts = BTreeMap::new();
    for kind in crowd.iter().map(|actor| kind_of(actor)) {
        *counts
            .entry((cast.kinds[kind].name, costs[kind]))
            .or_insert(0) += 1;
    }
    let mut shares = Vec::from_iter(counts);
    shares.sort_by_key(|&((_, (each, _)), count)| Reverse(each * count));
    let cycles: usize = shares
        .iter()
        .map(|&((_, (each, _)), count)| each * count)
        .sum();

    let (budget, console) = match consoles {
        Consoles::Both if cycles <= COLOUR_BUDGET => {
            (BUDGET, " on a Game Boy, though not on a Color")
        }
        Consoles::Cgb => (COLOUR_BUDGET, ""),
        _ => (BUDGET, ""),
    };
    // A crowd with too few slots has a warning of its own.
    if cycles > budget && crowd.len() <= MOST_SLOTS {
        let describe = |&((name, (each, why)), count): &((&str, (usize, &str)), usize)| {
            format!("{count} of `{name}` take {each} each{why}")
        };
        let costliest = Vec::from_iter(shares.iter().take(3).map(describe)).join("; ");
        let message = format!(
            "the crowd here will probably lag{console}: it takes about {cycles} M-cycles of the {budget} that a busy frame has for actors; {costliest}"
        );
        let help = "use fewer or cheaper enemies, or spread them out; `toehold profile` measures a real run";
        limits.report(at_middle(cast.level, &crowd, message).help(help));
    }
}

/// Gives the M-cycles that one actor adds to a crowd's worst frame, and why they are so many. The
/// numbers are fitted to the table of crowds in docs/engine.md.
fn cost(kind: &Kind, level: &Level) -> (usize, &'static str) {
    let (motion, [w, h]) = (&kind.motion, kind.cut.size().map(usize::from));
    let on_slopes =
        level.has_slopes() && matches!(&motion.gait, Gait::Fall(it) if it.pause.is_none());
    let (usual, why) = match (&kind.part, &motion.gait) {
        _ if kind.hooks & ON_FRAME != 0 => return (500, ", for their `on_frame`"),
        (_, Gait::Own(_)) => return (500, ", for their own behaviour"),
        (Part::Platform { .. }, _) => return (220, ""),
        _ if motion.speed == 0.0 => (120, ""),
        (_, Gait::Fall(_)) if motion.follows => (280, ", since they chase and jump"),
        _ if on_slopes => (260, ", since they may be on slopes"),
        (_, Gait::Roam(Roaming::Chase { .. })) => (
            173 + (30.0 * motion.speed) as usize,
            ", since they look for a way",
        ),
        _ => (145, ""),
    };
    // A larger box reads more tiles and is hit more often, and a wider picture has more pieces.
    let percent = 100 + (w + h).saturating_sub(24) * 3 / 2 + if w > 16 { 20 } else { 0 };
    let reload = kind
        .enemy()
        .and_then(|it| it.shot.as_ref())
        .map(|it| usize::from(it.1));
    (
        usual * percent / 100 + reload.map_or(0, |frames| 6000 / frames),
        why,
    )
}

/// Lists the actors that can be in a level together. Spawners with different conditions are taken to
/// come one after the other.
fn together(cast: &Cast) -> Vec<PlacedActor> {
    let (mut sent, mut stages) = (
        cast.placed[cast.on_map().len()..].iter(),
        BTreeMap::<_, Vec<_>>::new(),
    );
    for spawner in &cast.level.spawners {
        let condition = &cast.level.objects[spawner.object].scripting.condition;
        let stage = stages
            .entry(condition.as_ref().map(|it| &it.text))
            .or_default();
        stage.extend(sent.by_ref().take(spawner.wave.into()));
    }
    let always = stages.remove(&None).unwrap_or_default();
    let largest = stages
        .into_values()
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let all = cast.on_map().iter().chain(always).chain(largest);
    all.map(|&PlacedActor { x, y, kind }| PlacedActor { x, y, kind })
        .collect()
}

fn at_middle(level: &Level, crowd: &[&PlacedActor], message: String) -> Diagnostic {
    let mean = |axis: fn(&PlacedActor) -> u16| {
        let sum: i32 = crowd.iter().map(|it| i32::from(axis(it))).sum();
        sum / crowd.len() as i32 - MAP_ORIGIN
    };
    Diagnostic::warning(level.place.pixel(mean(|it| it.x), mean(|it| it.y)), message)
}

/// Gives the actors that weigh the most together, of those that one zone can hold.
fn heaviest(actors: &[PlacedActor], weight: impl Fn(&PlacedActor) -> usize) -> Vec<&PlacedActor> {
    let mut by_row = Vec::from_iter(actors);
    by_row.sort_by_key(|actor| actor.y);
    let (mut most, mut crowd) = (0, Vec::new());
    for left in actors.iter().map(|actor| actor.x) {
        let columns = left..left + ZONE_W as u16;
        let strip = Vec::from_iter(by_row.iter().copied().filter(|it| columns.contains(&it.x)));
        let (mut first, mut total) = (0, 0);
        for (last, actor) in strip.iter().enumerate() {
            total += weight(actor);
            while strip[first].y + ZONE_H as u16 <= actor.y {
                total -= weight(strip[first]);
                first += 1;
            }
            if total > most {
                (most, crowd) = (total, strip[first..=last].to_vec());
            }
        }
    }
    crowd
}
