//! Warns of what is seldom meant, and shows only in the project as a whole.

mod glyphs;
mod hidden_triggers;
mod pale;
mod pits;

use crate::project::{Action, Context, Project, Rect, View};

pub(super) fn warn(cx: &Context, project: &Project) {
    let mut arrivals: Vec<Vec<Rect>> = vec![Vec::new(); project.levels.len()];
    for trigger in project.levels.iter().flat_map(|level| &level.triggers) {
        if let Action::Exit(Some(to)) | Action::Door { to, .. } = trigger.action {
            arrivals[to.level].push(to.at);
        }
    }
    for (level, arrivals) in project.levels.iter().zip(&arrivals) {
        // What holds the hero may be a conditional layer.
        if level.view == View::Side && level.conditional_layers.is_empty() {
            pits::warn(cx, project, level, arrivals);
        }
        hidden_triggers::warn(cx, level, &project.hero, arrivals);
    }
    glyphs::warn(cx, project);
    pale::warn(cx, project);
}
