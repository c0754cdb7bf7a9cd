//! Divides a tune's events among banks, in each of which a run that recurs is stored once.

use std::collections::HashMap;
use std::hash::Hash;

use crate::engine::abi::BANK_BYTES;

/// An entry of an order takes this many bytes, and the jump at its end that many.
const RUN_BYTES: usize = 3;
const JUMP_BYTES: usize = 4;
const LONGEST_RUN: usize = 255;
/// A run is looked for among this many of the places where its first event is stored.
const CANDIDATES: usize = 256;

pub(super) struct Run {
    /// The run starts this many bytes into the part's events.
    pub offset: usize,
    pub count: usize,
    /// It plays the tune from this event on.
    pub plays_from: usize,
}

/// A part is what one bank holds.
pub(super) struct Part {
    pub order: Vec<Run>,
    /// These are the events that it stores, by their index in the tune.
    pub events: Vec<usize>,
    pub bytes: usize,
}

/// Each part has `reserved` bytes besides its own. A run starts at the event `repeat_from`.
pub(super) fn divide<E: Eq + Hash>(
    events: &[E],
    repeat_from: usize,
    reserved: usize,
    size: impl Fn(&E) -> usize,
) -> Vec<Part> {
    let mut numbers = HashMap::new();
    let numbered = events.iter().map(|event| {
        let next = numbers.len();
        (*numbers.entry(event).or_insert(next), size(event))
    });
    let (events, mut parts, mut at) = (Vec::from_iter(numbered), Vec::new(), 0);
    while at < events.len() {
        let part = fill(&events, &mut at, repeat_from, reserved);
        parts.push(part);
    }
    parts
}

/// Makes a part of as many events from `at` on as fit. Each is a number, which like events share, and a size.
fn fill(events: &[(usize, usize)], at: &mut usize, repeat_from: usize, reserved: usize) -> Part {
    let mut part = Part {
        order: Vec::new(),
        events: Vec::new(),
        bytes: reserved + JUMP_BYTES,
    };
    let (mut offsets, mut places) = (vec![0], HashMap::<usize, Vec<usize>>::new());
    let mut is_storing = false;
    while *at < events.len() && part.bytes + RUN_BYTES + events[*at].1 <= BANK_BYTES {
        let end = if *at < repeat_from {
            repeat_from
        } else {
            events.len()
        };
        let ahead = &events[*at..end.min(*at + LONGEST_RUN)];
        let matching = |&place: &usize| {
            let pairs = part.events[place..].iter().zip(ahead);
            (
                pairs
                    .take_while(|&(&stored, event)| events[stored] == *event)
                    .count(),
                place,
            )
        };
        let known = places.entry(ahead[0].0).or_default();
        let (count, place) =
            (known.iter().take(CANDIDATES).map(matching).max()).unwrap_or_default();
        // To break off storing costs an entry for this run, and then one to go on.
        let cost = RUN_BYTES * (1 + usize::from(is_storing));
        let mut run = Run {
            offset: offsets[place],
            count,
            plays_from: *at,
        };
        if offsets[place + count] - offsets[place] > cost {
            part.order.push(run);
            (part.bytes, is_storing) = (part.bytes + RUN_BYTES, false);
            *at += count;
            continue;
        }
        (run.offset, run.count) = (offsets[part.events.len()], 1);
        offsets.push(run.offset + ahead[0].1);
        match part.order.last_mut() {
            Some(last) if is_storing && last.count < LONGEST_RUN && *at != repeat_from => {
                last.count += 1
            }
            _ => {
                part.order.push(run);
                part.bytes += RUN_BYTES;
            }
        }
        known.push(part.events.len());
        part.events.push(*at);
        (part.bytes, is_storing) = (part.bytes + ahead[0].1, true);
        *at += 1;
    }
    part
}
