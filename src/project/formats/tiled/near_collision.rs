//! Warns of layers that seem to be meant as the collision layer, but do not count as one.

use super::layers::FlatLayer;
use crate::project::Context;
use crate::project::formats::map::{names_collision_layer, resembles_collision};

pub(super) fn warn(cx: &Context, layers: &[FlatLayer]) {
    // Beside a true collision layer, a hidden one with a like name is a spare copy.
    if layers.iter().any(FlatLayer::is_collision) {
        return;
    }
    let is_like = |word: &str| names_collision_layer(word) || resembles_collision(word);
    for FlatLayer {
        element, visible, ..
    } in layers
    {
        let name = element.name();
        let what = match element.tag.as_str() {
            "layer" => "layer",
            "group" if element.child("layer").is_some() => "group",
            _ => continue,
        };
        let class = element.get("class");
        let message = if !visible && (is_like(name) || class.is_some_and(is_like)) {
            format!("{what} `{name}` is hidden, so its tiles are left out and stop nothing")
        } else if class.is_some_and(names_collision_layer) {
            format!("the class `collision` does nothing on {what} `{name}`")
        } else {
            continue;
        };
        let help = "did you mean `collision`? Only a tile layer with just that name counts while it is hidden";
        cx.report(element.warning(message).help(help));
    }
}
