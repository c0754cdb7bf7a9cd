//! Fits frames that each have a duration to a figure, which has one `frame_time`: a longer frame is
//! listed several times.

use std::iter::repeat_n;

use crate::project::{Context, Diagnostic, Figure, Pose};

/// Repeats may fill this much of a figure's table of 256 bytes. The rest is for the names of the
/// game's other animations.
const TABLE_BYTES: usize = 224;
/// An animation takes this many bytes of that table besides one for each step.
const OVERHEAD: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    /// Each step lasts the figure's `frame_time`.
    Own,
    /// The steps share the time of a swing.
    Shared,
}

/// Sets the figure's `frame_time`, and repeats frames so that each lasts for its `milliseconds`.
pub(super) fn follow_durations(
    cx: &Context,
    figure: &mut Figure,
    milliseconds: &[u16],
    timing: Timing,
) {
    let in_game_frames = |&time: &u16| ((usize::from(time) * 60 + 500) / 1000).max(1);
    let times = Vec::from_iter(milliseconds.iter().map(in_game_frames));
    let at_rest = times[figure.frames(Pose::Idle)[0]];
    // The only animation may be that of a defeat, which shows once.
    let is_alone = figure.animations.len() + figure.named_animations.len() == 1;
    let posed = (figure.animations.iter_mut())
        .map(|(&pose, frames)| (is_alone || pose == Pose::Die, frames));
    let named = (figure.named_animations.values_mut()).map(|frames| (false, frames));
    // A loop of one picture looks the same at any pace.
    let (timed, still): (Vec<_>, Vec<_>) =
        (posed.chain(named)).partition(|(ends, frames)| *ends || frames.len() > 1);
    let lists = Vec::from_iter(timed.into_iter().map(|(_, frames)| frames));
    if lists.is_empty() {
        figure.frame_time = at_rest.try_into().unwrap_or(u8::MAX);
        return;
    }
    let room = TABLE_BYTES.saturating_sub(still.len() * (1 + OVERHEAD) + lists.len() * OVERHEAD);
    let wanted = Vec::from_iter(
        (lists.iter()).map(|frames| Vec::from_iter(frames.iter().map(|&frame| times[frame]))),
    );
    let pace = Pace::nearest(&wanted, room);
    let miss = |&frame: &usize| pace.miss(times[frame]);
    let used = lists.iter().flat_map(|frames| frames.iter().copied());
    if let Some(frame) = used.max_by_key(miss).filter(|frame| miss(frame) > 0) {
        let (effect, help) = match timing {
            Timing::Own => (
                format!(
                    "it lasts {} ms in the file and {} ms in the game",
                    milliseconds[frame],
                    pace.shown(times[frame]) * 1000 / 60
                ),
                "make the durations multiples of the shortest, shorten the longest, or set `frame_time`",
            ),
            Timing::Shared => (
                "its share of the swing is not that of its duration".into(),
                "make the durations multiples of the shortest, or shorten the longest",
            ),
        };
        let message = format!(
            "frame {}: {effect}, as the durations are too uneven for animations of up to {} equal steps",
            frame + 1,
            Figure::MAX_STEPS
        );
        cx.report(Diagnostic::warning(figure.sprite.place.clone(), message).help(help));
    }
    for frames in lists {
        let repeated = |&frame: &usize| repeat_n(frame, pace.steps(times[frame]));
        *frames = frames.iter().flat_map(repeated).collect();
    }
    figure.frame_time = pace.frame_time;
}

#[derive(Clone, Copy)]
struct Pace {
    frame_time: u8,
    repeats: bool,
}

impl Pace {
    /// Finds the pace that comes nearest to the animations' times in `room` steps, and of equally
    /// near ones the slowest. One that repeats nothing always fits.
    fn nearest(animations: &[Vec<usize>], room: usize) -> Self {
        let fits = |pace: &Self| {
            let steps =
                |times: &Vec<usize>| times.iter().map(|&time| pace.steps(time)).sum::<usize>();
            let mut lengths = animations.iter().map(steps);
            lengths.clone().sum::<usize>() <= room && lengths.all(|it| it <= Figure::MAX_STEPS)
        };
        let misses = |pace: &Self| -> u64 {
            let times = animations.iter().flatten();
            times.map(|&time| pace.miss(time).pow(2)).sum()
        };
        let at = |frame_time| {
            let repeating = Self {
                frame_time,
                repeats: true,
            };
            Self {
                repeats: fits(&repeating),
                ..repeating
            }
        };
        (1..=u8::MAX)
            .rev()
            .map(at)
            .min_by_key(misses)
            .unwrap_or(at(1))
    }

    /// Returns how often a frame of this time is listed.
    fn steps(self, time: usize) -> usize {
        let step = usize::from(self.frame_time);
        if self.repeats {
            ((time + step / 2) / step).max(1)
        } else {
            1
        }
    }

    fn shown(self, time: usize) -> usize {
        self.steps(time) * usize::from(self.frame_time)
    }

    /// Returns by how many thousandths a frame is off. Half its time is as far off as twice its time.
    fn miss(self, time: usize) -> u64 {
        let shown = self.shown(time);
        (shown.abs_diff(time) * 1000).div_ceil(shown.min(time)) as u64
    }
}
