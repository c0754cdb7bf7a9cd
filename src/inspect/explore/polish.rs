//! Takes the needless jumps, swings and presses of Up and Down out of a route.

use super::archive::Changes;
use super::player::Player;
use super::search::Start;
use super::senses::{Destination, Senses};
use crate::engine::HitBox;
use crate::machine::Buttons;
use crate::play::Script;

const DOUBTFUL: [Buttons; 4] = [Buttons::B, Buttons::A, Buttons::UP, Buttons::DOWN];
/// Without a press, the hero must be back on the old path this many frames after it would have ended.
const DETOUR_FRAMES: usize = 48;
/// Each press that goes has the rest of the route played again, so the work has a limit.
const MOST_FRAMES: usize = 150_000;

/// Where the hero is in a frame of a level, and the exit or door that is about to act.
type Footprint = Option<(usize, HitBox, Option<Destination>)>;

/// Returns a route to the same end, and leaves the player there.
pub(super) fn polish(
    route: &Script,
    start: &Start,
    player: &mut Player,
    senses: &Senses,
) -> Script {
    let worth = |player: &Player| senses.read(&player.machine).map(|game| game.worth());
    let step = |player: &mut Player, buttons| -> Footprint {
        player.step(buttons);
        let game = senses.read(&player.machine)?;
        Some((game.level(), game.hero(), game.way().map(|way| way.to)))
    };
    let frames = Vec::from_iter(route.buttons().take(route.frames() as usize));
    player.load(&start.state, &Changes::default());
    let path = Vec::from_iter(frames.iter().map(|&buttons| step(player, buttons)));
    let least_worth = worth(player);

    player.load(&start.state, &Changes::default());
    let (mut polished, mut played) = (frames, 0);
    for first in 0..polished.len() {
        for button in DOUBTFUL {
            let is_held = |held: &&Buttons| held.contains(button);
            let length = polished[first..].iter().take_while(is_held).count();
            let was_held = polished[..first].last().is_some_and(|it| is_held(&it));
            if length == 0 || was_held || played > MOST_FRAMES {
                continue;
            }
            let (state, mut without) = (player.save().to_vec(), polished.clone());
            (without[first..][..length].iter_mut()).for_each(|held| held.remove(button));
            let back_by = (first + length + DETOUR_FRAMES).min(path.len() - 1);
            let keeps_to_path = (first..path.len()).all(|frame| {
                played += 1;
                step(player, without[frame]) == path[frame] || frame < back_by
            });
            if keeps_to_path && worth(player) >= least_worth {
                polished = without;
            }
            player.load(&state, &Changes::default());
        }
        player.step(polished[first]);
    }
    let mut script = Script::default();
    polished.iter().for_each(|&held| script.hold(1, held));
    script
}
