//! Takes a figure's animations and hit box from the tags and slices of its sprite's file.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::project::formats::picture::{Tag, Timeline};
use crate::project::{Context, Diagnostic, Figure, Place, Pose, Rect, Sprite, fold, suggest};

const HITBOX: &str = "hitbox";

/// These are the tags and slices that a figure can use. A PNG has none.
pub(super) struct Marks<'a> {
    cx: &'a Context<'a>,
    file: Place,
    timeline: Option<&'a Timeline>,
    /// The tags that are not yet taken go by their keys under `animations`.
    tags: BTreeMap<String, &'a Tag>,
}

/// Whether a tag or a slice is only for the maker's own use.
fn is_private(name: &str) -> bool {
    name.starts_with('_')
}

impl<'a> Marks<'a> {
    pub fn new(
        cx: &'a Context<'a>,
        sprite: Option<&Sprite>,
        timeline: Option<&'a Timeline>,
    ) -> Self {
        let mut marks = Self {
            cx,
            file: sprite.map(|it| it.place.clone()).unwrap_or_default(),
            timeline,
            tags: BTreeMap::new(),
        };
        let is_cut = sprite.is_some_and(|it| !it.has_timeline);
        let tags = timeline.into_iter().flat_map(|it| &it.tags);
        for tag in tags.filter(|tag| !is_private(&tag.name)) {
            let key = fold(&tag.name).replace([' ', '-'], "_");
            if is_cut {
                let help = "list the frames under `animations`, and delete the tag";
                marks.warn_of_tag(tag, "`size` cuts the canvas into frames", help);
            } else if let Entry::Vacant(free) = marks.tags.entry(key) {
                free.insert(tag);
            } else {
                marks.warn_of_tag(tag, "an earlier tag has the same name", "rename it");
            }
        }
        marks
    }

    /// Gives each of `poses` that has no frames yet those of its tag, and warns of the other tags.
    /// `aliases` has the poses that may go by the name of another.
    pub fn add_poses(
        mut self,
        animations: &mut BTreeMap<Pose, Vec<usize>>,
        poses: &[Pose],
        aliases: &[[Pose; 2]],
    ) {
        for &pose in poses {
            let alias = aliases.iter().find(|[own, _]| *own == pose);
            let other = alias.and_then(|[_, other]| self.tags.remove(other.name()));
            let own = self.tags.remove(pose.name());
            let Some(tag) = other.or(own).filter(|_| !animations.contains_key(&pose)) else {
                continue;
            };
            if let Some(own) = own.filter(|_| other.is_some()) {
                let cause = format!(
                    "this figure has one animation for it and for `{}`",
                    tag.name
                );
                self.warn_of_tag(
                    own,
                    &cause,
                    "put `_` before the name of the one to leave out",
                );
            }
            animations.insert(pose, self.frames_of(tag));
        }
        let all = poses.iter().chain(aliases.iter().map(|[_, other]| other));
        let known = Vec::from_iter(all.map(|pose| pose.name()));
        for (key, tag) in &self.tags {
            let mut help = suggest(key, &known);
            help += if help.ends_with('?') {
                " If not,"
            } else {
                ", or"
            };
            help += " put `_` before its name";
            self.warn_of_tag(tag, "the figure has no animation of that name", &help);
        }
    }

    /// Adds every tag whose name has no frames yet.
    pub fn add_names(self, animations: &mut BTreeMap<String, Vec<usize>>) {
        for (key, tag) in &self.tags {
            if !animations.contains_key(key) {
                animations.insert(key.clone(), self.frames_of(tag));
            }
        }
    }

    /// A tag that is too long is an error. It is cut short, so that no warning takes it for missing.
    fn frames_of(&self, tag: &Tag) -> Vec<usize> {
        let mut frames = Vec::from_iter(tag.frames().take(Figure::MAX_STEPS + 1));
        if frames.len() > Figure::MAX_STEPS {
            let message = format!(
                "tag `{}`: it plays more frames than the limit of {}",
                tag.name,
                Figure::MAX_STEPS
            );
            let help = "shorten it; its way back and its repeats count too";
            (self.cx).report(Diagnostic::error(self.file.clone(), message).help(help));
            frames.truncate(Figure::MAX_STEPS);
        }
        frames
    }

    /// Returns the slice `hitbox`, which must lie within `frame`, and warns of the other slices.
    pub fn hitbox(&self, frame: Rect) -> Result<Option<Rect>, Diagnostic> {
        let mut found = None;
        let slices = self.timeline.into_iter().flat_map(|it| &it.slices);
        for slice in slices.filter(|slice| !is_private(&slice.name)) {
            let name = &slice.name;
            let is_hitbox = fold(name) == HITBOX && found.is_none();
            let Some((first, area)) = slice.start.filter(|_| is_hitbox) else {
                let message = format!(
                    "slice `{name}` does nothing: only the first that is named `{HITBOX}` and has a size is read"
                );
                self.warn(
                    message,
                    "rename it; a slice that starts with `_` gets no warning",
                );
                continue;
            };
            if !frame.holds(area) {
                let message = format!(
                    "frame {}, slice `{name}`: it reaches outside the frame of {}x{}",
                    first + 1,
                    frame.w,
                    frame.h
                );
                return Err(Diagnostic::error(self.file.clone(), message).help("move or shrink it"));
            }
            if let Some(change) = slice.change {
                let message = format!(
                    "frame {}, slice `{name}`: it changes here, but a figure has one hit box, which is that of frame {}",
                    change + 1,
                    first + 1
                );
                self.warn(message, "make it the same in every frame, or set `hitbox`");
            }
            found = Some(area);
        }
        Ok(found)
    }

    fn warn_of_tag(&self, tag: &Tag, cause: &str, help: &str) {
        self.warn(format!("tag `{}` does nothing: {cause}", tag.name), help);
    }

    fn warn(&self, message: String, help: &str) {
        (self.cx).report(Diagnostic::warning(self.file.clone(), message).help(help));
    }
}
