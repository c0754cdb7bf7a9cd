//! Reads `[terrain]` and `[camera]`.

use super::table::Table;
use crate::project::{Camera, Rect, Surfaces};

const SCREEN_WIDTH: i32 = 160;

impl Surfaces {
    pub(super) fn read(top: &mut Table) -> Self {
        top.table_or_defaults("terrain", |table| Self {
            ice_grip: table.number("ice_grip", 0.01..=1.0).unwrap_or(0.2),
            conveyor_speed: table.number("conveyor_speed", 0.125..=3.0).unwrap_or(0.75),
            crumble_time: table.integer("crumble_time", 1..=255).unwrap_or(30),
        })
    }
}

impl Camera {
    pub(super) fn read(top: &mut Table, hero: Rect) -> Self {
        // The camera keeps the hero this far from the screen's sides and top.
        const MARGIN: i32 = 8;
        top.table_or_defaults("camera", |table| {
            let look_ahead = table.integer("look_ahead", 0..=40).unwrap_or(0);
            let given = table.pair("dead_zone", 0..=144);
            let dead_zone = given.unwrap_or([16, 64 - hero.h]);
            let widest = SCREEN_WIDTH - hero.w - 2 * (MARGIN + look_ahead);
            let tallest = Self::FEET - hero.h - MARGIN;
            if dead_zone[0] > widest || dead_zone[1] > tallest {
                table.refuse(
                    "dead_zone",
                    "with this `dead_zone` and `look_ahead`, the hero could leave the screen",
                    format!("keep `dead_zone` within [{widest}, {tallest}], or lower `look_ahead`"),
                );
            }
            Self {
                look_ahead,
                dead_zone,
                dead_rows: given.map_or(16, |[_, rows]| rows),
            }
        })
    }
}
