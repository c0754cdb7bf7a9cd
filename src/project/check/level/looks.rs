//! Keeps each different picture of a cell once, and lays one over another.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use crate::project::{Bitmap, Dot, Step, Tint, limits};

/// A look is what a cell shows, with all layers so far.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Look {
    /// A look that is still has one step, of no frames.
    pub steps: Vec<Step>,
    /// This has a bit for each dot that stands in front of actors.
    pub front: u64,
    /// This is its column and row in the level's pattern, if it shows nothing else.
    pub pattern: Option<[u8; 2]>,
}

impl Look {
    pub fn plain(dot: Dot) -> Self {
        Self {
            steps: vec![Step {
                dots: [dot; 64],
                frames: 0,
            }],
            front: 0,
            pattern: None,
        }
    }

    pub fn dots(&self) -> &Bitmap {
        &self.steps[0].dots
    }
}

/// An overlay is what a layer draws in a cell.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Overlay {
    /// Each step has a bit for each dot that is drawn.
    pub steps: Vec<(Step, u64)>,
    /// A cell has one palette, so this goes for what shows through too.
    pub tint: Option<Tint>,
    pub is_in_front: bool,
}

impl Overlay {
    pub fn is_opaque(&self) -> bool {
        self.steps.iter().all(|&(_, drawn)| drawn == u64::MAX)
    }

    /// Whether each of its lines is the same all the way across.
    pub fn is_striped(&self) -> bool {
        self.steps.iter().all(|(step, drawn)| {
            drawn
                .to_le_bytes()
                .iter()
                .all(|line| matches!(line, 0 | 0xFF))
                && step
                    .dots
                    .chunks(8)
                    .all(|line| line.iter().all(|&dot| dot == line[0]))
        })
    }
}

/// This numbers things, so that equal ones have one number.
pub(super) struct Pool<T> {
    items: Vec<Rc<T>>,
    numbers: HashMap<Rc<T>, u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            numbers: HashMap::new(),
        }
    }
}

impl<T: Eq + Hash> Pool<T> {
    pub fn add(&mut self, item: T) -> u32 {
        *self
            .numbers
            .entry(Rc::new(item))
            .or_insert_with_key(|item| {
                self.items.push(Rc::clone(item));
                self.items.len() as u32 - 1
            })
    }

    pub fn get(&self, number: u32) -> &T {
        &self.items[number as usize]
    }
}

#[derive(Default)]
pub(super) struct Looks {
    pub looks: Pool<Look>,
    pub overlays: Pool<Overlay>,
    /// Whether an animation had to stop under another, as the two never fall into step.
    pub has_frozen_one: bool,
    covered: HashMap<(u32, u32), u32>,
    /// Both pools hold this many pictures.
    pictures: usize,
}

impl Looks {
    pub fn is_full(&self) -> bool {
        self.pictures > limits::LOOKS
    }

    pub fn add_overlay(&mut self, overlay: Overlay) -> u32 {
        let (known, pictures) = (self.overlays.items.len(), overlay.steps.len());
        let number = self.overlays.add(overlay);
        self.pictures += (self.overlays.items.len() - known) * pictures;
        number
    }

    /// Returns the look that an overlay makes of another.
    pub fn cover(&mut self, look: u32, overlay: u32) -> u32 {
        if let Some(&known) = self.covered.get(&(look, overlay)) {
            return known;
        }
        let (under, over) = (self.looks.get(look), self.overlays.get(overlay));
        let lower = &under.steps[..if over.is_opaque() {
            1
        } else {
            under.steps.len()
        }];
        let upper = Vec::from_iter(over.steps.iter().map(|(step, _)| step.frames));
        let together = side_by_side(
            &Vec::from_iter(lower.iter().map(|step| step.frames)),
            &upper,
        );
        self.has_frozen_one |= together.is_none();
        let timeline = together.or_else(|| side_by_side(&[0], &upper));
        let step = |(below, above, frames): (usize, usize, u32)| {
            let ((own, drawn), under) = (&over.steps[above], &lower[below]);
            let dots = std::array::from_fn(|at| {
                if drawn >> at & 1 == 1 {
                    own.dots[at]
                } else {
                    under.dots[at]
                }
                .tinted(over.tint)
            });
            Step { dots, frames }
        };
        let drawn = over.steps.iter().fold(0, |all, (_, drawn)| all | drawn);
        let result = Look {
            steps: merged(timeline.into_iter().flatten().map(step)),
            front: if over.is_in_front {
                under.front | drawn
            } else {
                under.front & !drawn
            },
            pattern: None,
        };
        self.pictures += result.steps.len();
        let result = self.looks.add(result);
        self.covered.insert((look, overlay), result);
        result
    }
}

/// Plays two loops, whose steps have so many frames, until both end together. Each item is a step of
/// each, and for how long both last. Returns `None` if there would be too many.
fn side_by_side(lower: &[u32], upper: &[u32]) -> Option<Vec<(usize, usize, u32)>> {
    if upper.len() == 1 {
        return Some(
            lower
                .iter()
                .enumerate()
                .map(|(step, &frames)| (step, 0, frames))
                .collect(),
        );
    } else if lower.len() == 1 {
        return Some(
            upper
                .iter()
                .enumerate()
                .map(|(step, &frames)| (0, step, frames))
                .collect(),
        );
    }
    let (mut timeline, mut steps, mut spent) = (Vec::new(), [0; 2], [0; 2]);
    while timeline.len() < limits::ANIMATION_STEPS {
        let frames = (lower[steps[0]] - spent[0]).min(upper[steps[1]] - spent[1]);
        timeline.push((steps[0], steps[1], frames));
        for (index, own) in [lower, upper].into_iter().enumerate() {
            spent[index] += frames;
            if spent[index] == own[steps[index]] {
                (steps[index], spent[index]) = ((steps[index] + 1) % own.len(), 0);
            }
        }
        if (steps, spent) == ([0; 2], [0; 2]) {
            return Some(timeline);
        }
    }
    None
}

/// Joins the steps that show the same, as in a cell of a large tile where nothing moves.
fn merged(steps: impl Iterator<Item = Step>) -> Vec<Step> {
    let mut merged: Vec<Step> = Vec::new();
    for step in steps {
        match merged.last_mut().filter(|last| last.dots == step.dots) {
            Some(last) => last.frames += step.frames,
            None => merged.push(step),
        }
    }
    if let [only] = &mut merged[..] {
        only.frames = 0;
    }
    merged
}
