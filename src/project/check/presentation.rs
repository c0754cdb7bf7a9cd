//! Reads `[dialogue]`, `[portraits]`, `[pictures]` and `[hud]`.

use super::colour::PALETTE;
use super::table::Table;
use crate::project::properties::{Entry, Value};
use crate::project::{Background, BoxSide, Context, Counter, Diagnostic, Dialogue, Named};

const PORTRAIT_SIDE: usize = 32;
pub(super) const SCREEN: [usize; 2] = [160, 144];

impl Dialogue {
    /// Reads from the top table of game.toml.
    pub(super) fn read(table: &mut Table) -> Self {
        let keys = table.table("dialogue", |table| {
            let side = table.choice("position", BoxSide::NAMES);
            Some((side, table.integer("letter_time", 0..=30)))
        });
        let (side, letter_time) = keys.unwrap_or_default();
        let fits = |size: [usize; 2]| size.iter().all(|&side| side <= PORTRAIT_SIDE);
        let rule = format!("a portrait is at most {PORTRAIT_SIDE}x{PORTRAIT_SIDE}");
        Self {
            side: side.unwrap_or(BoxSide::AwayFromHero),
            letter_time: letter_time.unwrap_or(1),
            portraits: table.named("portraits", |cx, entry| {
                Some(picture(cx, entry, fits, &rule)?.into_emblem(cx))
            }),
        }
    }
}

pub(super) fn pictures(table: &mut Table) -> Vec<Named<Background>> {
    table.named("pictures", |cx, entry| {
        picture(cx, entry, |size| size == SCREEN, "a screen is 160x144")
    })
}

/// Reads the picture that an entry names. `rule` says which sizes `fits` takes.
fn picture(
    cx: &Context,
    entry: &Entry,
    fits: impl Fn([usize; 2]) -> bool,
    rule: &str,
) -> Option<Background> {
    let picture = cx.ok(Background::read(cx, &cx.ok(entry.path())?, &entry.place))?;
    let (width, height) = (picture.width, picture.height);
    if !fits([width, height]) {
        let message = format!("`{}` is {width}x{height}, and {rule}", picture.place.file);
        cx.report(Diagnostic::error(entry.place.clone(), message).help("resize its canvas"));
        return None;
    }
    Some(picture)
}

/// Reads `hud`, which says whether there is one, or is a table that lists its counters.
pub(super) fn hud(table: &mut Table) -> (Option<bool>, Vec<Counter>) {
    if !matches!(table.value("hud"), Some(Value::Table(_))) {
        return (table.bool("hud"), Vec::new());
    }
    let counters = table.table("hud", |table| {
        Some(table.list_of_tables("counters", counter))
    });
    (Some(true), counters.unwrap_or_default())
}

fn counter(table: &mut Table) -> Option<Counter> {
    let variable = table.require("variable", "\"gems\"").string("variable");
    let digits = table.integer("digits", 1..=5);
    let palette = table.recolouring(PALETTE);
    let icon = table
        .require("icon", "\"art/gem.png\"")
        .background("icon", palette.as_ref())?;
    if [icon.width, icon.height] != [8, 8] {
        let message = format!(
            "`{}` is {}x{}, and an icon is 8x8",
            icon.place.file, icon.width, icon.height
        );
        table.refuse("icon", message, "resize its canvas");
        return None;
    }
    Some(Counter {
        variable: variable?,
        place: table.place_of("variable"),
        icon: icon.icons(table.cx).remove(0),
        digits,
    })
}
