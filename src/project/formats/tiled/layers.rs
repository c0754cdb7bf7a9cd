//! Resolves a map's groups, which hand their offset, parallax and visibility down to their layers.

use super::element::Element;
use crate::project::formats::map::names_collision_layer;
use crate::project::{Context, Diagnostic, fold, limits};

#[derive(Clone, Copy)]
pub(super) struct FlatLayer<'a> {
    pub element: &'a Element,
    /// The offset includes that of the layer's groups.
    pub offset: (f64, f64),
    /// So do the factors of its parallax.
    pub parallax: [f64; 2],
    /// Whether it and all its groups are.
    pub visible: bool,
}

impl FlatLayer<'_> {
    pub fn is_collision(&self) -> bool {
        self.element.tag == "layer" && names_collision_layer(self.element.name())
    }

    /// Returns the offset in whole pixels.
    pub fn shift(&self) -> (i32, i32) {
        (round(self.offset.0), round(self.offset.1))
    }
}

/// Returns a map's layers and groups, from the bottom one up.
pub(super) fn flatten<'a>(
    cx: &Context,
    map: &'a Element,
) -> Result<Vec<FlatLayer<'a>>, Diagnostic> {
    let (mut layers, mut room) = (Vec::new(), limits::LAYERS);
    descend(
        cx,
        FlatLayer {
            element: map,
            offset: (0.0, 0.0),
            parallax: [1.0; 2],
            visible: true,
        },
        &mut layers,
        &mut room,
    )?;
    Ok(layers)
}

fn descend<'a>(
    cx: &Context,
    parent: FlatLayer<'a>,
    layers: &mut Vec<FlatLayer<'a>>,
    room: &mut usize,
) -> Result<(), Diagnostic> {
    for element in &parent.element.children {
        if !matches!(
            element.tag.as_str(),
            "layer" | "imagelayer" | "objectgroup" | "group"
        ) {
            continue;
        }
        let offset = |name| element.number(name).map(Option::unwrap_or_default);
        let factor = |name| element.number(name).map(|it| it.unwrap_or(1.0));
        let layer = FlatLayer {
            element,
            offset: (
                parent.offset.0 + offset("offsetx")?,
                parent.offset.1 + offset("offsety")?,
            ),
            parallax: [
                parent.parallax[0] * factor("parallaxx")?,
                parent.parallax[1] * factor("parallaxy")?,
            ],
            visible: parent.visible
                && element.flag("visible")? != Some(false)
                && element.number("opacity")? != Some(0.0),
        };
        if layer.offset.0.abs().max(layer.offset.1.abs()) > limits::DISTANCE.into() {
            let message = format!(
                "layer `{}` is offset by more than {} pixels",
                element.name(),
                limits::DISTANCE
            );
            return Err(element
                .error(message)
                .help("reset its offset, and that of its groups"));
        }
        if layer.visible && !layer.is_collision() {
            warn_of_effects(cx, &layer)?;
        }
        if element.tag == "group" {
            layers.push(layer);
            descend(cx, layer, layers, room)?;
        } else if *room > 0 {
            *room -= 1;
            layers.push(layer);
        } else {
            return Err(element
                .error(format!("the map has more than {} layers", limits::LAYERS))
                .help("merge some"));
        }
    }
    Ok(())
}

fn warn_of_effects(cx: &Context, flat: &FlatLayer) -> Result<(), Diagnostic> {
    let (layer, name) = (flat.element, flat.element.name());
    let changed = |attribute| {
        layer
            .number(attribute)
            .map(|factor| factor.is_some_and(|factor| factor != 1.0))
    };
    // The look of an object layer is only for the editor.
    if layer.tag == "objectgroup" {
        if flat.parallax != [1.0; 2] {
            let message =
                format!("the parallax of layer `{name}` is ignored: objects move with the level");
            let help = "set its Parallax Factor to 1, so that Tiled shows what the game does";
            cx.report(layer.warning(message).help(help));
        }
        return Ok(());
    }
    let effects = [
        ("opacity", changed("opacity")?),
        (
            "tint colour",
            layer
                .get("tintcolor")
                .is_some_and(|tint| fold(tint).contains(|c| c != '#' && c != 'f')),
        ),
        (
            "blend mode",
            layer.get("mode").is_some_and(|mode| mode != "normal"),
        ),
    ];
    for (effect, _) in effects.into_iter().filter(|&(_, used)| used) {
        let message = format!(
            "the {effect} of layer `{name}` is ignored: Toehold draws each layer in its own colours"
        );
        cx.report(layer.warning(message).help("reset it, or hide the layer"));
    }
    Ok(())
}

/// Halves go up on both sides of zero, so that moving a whole map changes nothing.
pub(super) fn round(pixels: f64) -> i32 {
    (pixels + 0.5).floor() as i32
}
