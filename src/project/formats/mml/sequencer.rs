//! Lays the channels' notes on the grid of frames.
//!
//! Time is counted in exact ticks, and each moment is rounded to a frame once, from the start of
//! the tune. So rounding never adds up, and what is written together sounds together.

use std::collections::BTreeMap;

use super::Purpose;
use super::syntax::{MmlError, Position, Song, WHOLE, error_at};
use super::track::{TickNote, Track};
use crate::project::model::score::{Channel, FRAME_RATE, Note, Score, Slide};
use crate::project::{Diagnostic, Place};

const DEFAULT_TEMPO: i32 = 120;

/// Gives the score, and warnings.
pub(super) fn sequence(
    song: &Song,
    purpose: Purpose,
    place: &Place,
) -> Result<(Score, Vec<Diagnostic>), MmlError> {
    let mut tracks = Vec::new();
    for channel in Channel::ALL {
        tracks.push(Track::of(channel, purpose, song)?);
    }
    let tempo_map = TempoMap::new(&tracks)?;
    let longest = (tracks.iter().max_by_key(|track| track.now)).expect("there are channels");
    let seconds = tempo_map.time(longest.now) / FRAME_RATE;
    if seconds > purpose.seconds() {
        let most = purpose.seconds();
        let message = format!("this lasts {seconds:.1} seconds, and the limit is {most}");
        return error_at(longest.at, message, "shorten it, or raise the tempo");
    }
    let mut score = Score {
        place: place.clone(),
        frames: tempo_map.frame(longest.now),
        ..Score::default()
    };
    for (notes, track) in score.tracks.iter_mut().zip(&tracks) {
        *notes = tempo_map.quantise(&track.notes)?;
    }
    let Some((tick, at)) = loop_point(&tracks)? else {
        return Ok((score, Vec::new()));
    };
    if tempo_map.frame(tick) == score.frames {
        return error_at(
            at,
            "nothing follows the loop point",
            "move it to where the loop starts",
        );
    }
    score.repeat_from = Some(tempo_map.frame(tick));
    let short = (tracks.iter()).filter(|track| (1..longest.now).contains(&track.now));
    let warnings = short.map(|track| {
        let message = format!(
            "`{}` has {} beats and `{}` has {}, so it falls silent before the tune loops",
            track.channel.name(),
            beats(track.now),
            longest.channel.name(),
            beats(longest.now)
        );
        Diagnostic::warning(track.at.within(place), message)
            .help("check the lengths of its notes, or end it with rests")
    });
    Ok((score, warnings.collect()))
}

fn beats(ticks: u64) -> f32 {
    (4.0 * ticks as f64 / WHOLE as f64) as f32
}

fn loop_point(tracks: &[Track]) -> Result<Option<(u64, Position)>, MmlError> {
    let first = (tracks.iter()).find_map(|track| Some((track.channel, track.loop_point?)));
    let Some((channel, (tick, at))) = first else {
        return Ok(None);
    };
    for track in tracks {
        let (at, own) = match (track.loop_point, track.notes.first()) {
            (Some((own, at)), _) if own != tick => (at, format!("after {}", beats(own))),
            (None, Some(note)) => (note.at, "nowhere".into()),
            _ => continue,
        };
        let message = format!(
            "`{}` has its loop point after {} beats, and `{}` {own}",
            channel.name(),
            beats(tick),
            track.channel.name()
        );
        return error_at(at, message, "put `$` at the same moment in every channel");
    }
    Ok(Some((tick, at)))
}

/// Each tempo has its first tick, the frames before that, and the frames in a tick.
struct TempoMap(Vec<(u64, f64, f64)>);

impl TempoMap {
    fn new(tracks: &[Track]) -> Result<Self, MmlError> {
        let mut tempos = BTreeMap::new();
        for &(tick, tempo, at) in tracks.iter().flat_map(|track| &track.tempos) {
            if let Some(other) = tempos.insert(tick, tempo).filter(|&other| other != tempo) {
                let message =
                    format!("the tempo is set to both {other} and {tempo} at this moment");
                return error_at(at, message, "keep one: a tempo holds for all channels");
            }
        }
        let pace = |tempo| 240.0 * FRAME_RATE / (f64::from(tempo) * WHOLE as f64);
        let mut tempo_map = Self(vec![(0, 0.0, pace(DEFAULT_TEMPO))]);
        for (tick, tempo) in tempos {
            tempo_map.0.push((tick, tempo_map.time(tick), pace(tempo)));
        }
        Ok(tempo_map)
    }

    fn time(&self, tick: u64) -> f64 {
        let (first, before, pace) = self.0[self.0.partition_point(|span| span.0 <= tick) - 1];
        before + (tick - first) as f64 * pace
    }

    fn frame(&self, tick: u64) -> usize {
        self.time(tick).round() as usize
    }

    /// Takes the gap out from between the parts of each tied note. A part that is too short to be
    /// heard by itself is joined to its neighbour.
    fn join_ties(&self, written: &[TickNote]) -> Vec<TickNote> {
        let is_short = |note: &TickNote| self.time(note.end) - self.time(note.start) < 2.0;
        let mut notes: Vec<TickNote> = Vec::new();
        for note in written {
            match notes.last_mut().filter(|_| note.goes_on) {
                Some(last) if is_short(last) => (last.end, last.tone) = (note.end, note.tone),
                Some(last) if is_short(note) => last.end = note.end,
                Some(last) => {
                    last.gate = 8;
                    notes.push(*note);
                }
                None => notes.push(*note),
            }
        }
        notes
    }

    fn quantise(&self, written: &[TickNote]) -> Result<Vec<Note>, MmlError> {
        let mut notes = Vec::with_capacity(written.len());
        for note in self.join_ties(written) {
            let (start, end, tone) = (self.frame(note.start), self.frame(note.end), note.tone);
            let help = "lengthen it, or lower the tempo: a frame is a 64th note at `t224`";
            if self.time(note.end) - self.time(note.start) < 0.99 || start == end {
                return error_at(note.at, "the note is shorter than a frame", help);
            }
            let release = note.start + (note.end - note.start) * note.gate / 8;
            let end = self.frame(release).max(start + 1);
            let slide = note.slide.map(|(from, tick)| Slide {
                from,
                frames: (self.frame(tick).clamp(start + 1, end) - start) as u32,
            });
            notes.push(Note {
                start,
                end,
                tone,
                slide,
            });
        }
        Ok(notes)
    }
}
