//! Packs what scripts add to the HUD: counters, and the health bar.

use crate::engine::abi::{
    BAR_STEPS, HINT_COLUMN, SCREEN_COLUMNS, TILE_HEART, TILE_KEY, TILE_NO_HEART,
};
use crate::pack::colour::IconColours;
use crate::pack::emit::Constants;
use crate::pack::graphics::screens::{ScriptedNeeds, has_hud, hud_counts};
use crate::pack::limits::Limits;
use crate::project::{Counter, Diagnostic, Glyph, Project, suggest};
use crate::script::Type;

const USUAL_DIGITS: usize = 2;
/// The first count's gap may lie on the hint.
const FREE_COLUMNS: usize = SCREEN_COLUMNS - HINT_COLUMN;

/// One of the scripts' variables that is no array.
pub(in crate::pack) struct Variable {
    pub name: String,
    /// The expression for its address. A number has two bytes, and a boolean one.
    pub label: String,
    pub kind: Type,
}

/// Sets the constants that `hud/counters.asm` describes, and gives the column of each icon.
pub(super) fn describe_counters(
    project: &Project,
    needs: ScriptedNeeds,
    variables: &[Variable],
    constants: &mut Constants,
    limits: &mut Limits,
) -> Vec<usize> {
    let counters = &project.front.counters;
    constants.set("COUNTERS", counters.len());
    let found: Vec<(&Variable, usize)> = (counters.iter())
        .filter_map(|counter| find(counter, variables).map_err(|e| limits.report(e)).ok())
        .collect();
    if found.len() < counters.len() {
        return Vec::new();
    }
    let columns_of = |digits: usize| digits + 2;
    let own = (found.iter()).map(|&(variable, digits)| (&*variable.name, columns_of(digits)));
    let shares: Vec<(&str, usize)> = own
        .chain(hud_counts(project, needs).map(|(name, columns, _)| (name, columns)))
        .collect();
    let used: usize = shares.iter().map(|&(_, columns)| columns).sum();
    if let Some(last) = counters.last().filter(|_| used > FREE_COLUMNS) {
        let shares = Vec::from_iter(shares.iter().map(|(name, n)| format!("{n} for {name}")));
        let message = format!(
            "the HUD has {FREE_COLUMNS} columns beside the hearts, and needs {used}: {}",
            shares.join(", ")
        );
        let help = "show fewer counters, or fewer `digits`; each also takes its icon and a gap";
        limits.report(Diagnostic::error(last.place.clone(), message).help(help));
        return Vec::new();
    }
    let (mut column, mut columns) = (SCREEN_COLUMNS - used, Vec::new());
    for (index, (variable, digits)) in found.into_iter().enumerate() {
        constants.set_text(format_args!("COUNTER{index}_VARIABLE"), &variable.label);
        constants.set(format_args!("COUNTER{index}_COLUMN"), column + 1);
        constants.set(format_args!("COUNTER{index}_DIGITS"), digits);
        columns.push(column + 1);
        column += columns_of(digits);
    }
    columns
}

/// Gives the colours of each column of the HUD that has an icon. `counters` are those of the counters.
pub(super) fn icon_colours(
    project: &Project,
    needs: ScriptedNeeds,
    counters: &[usize],
) -> Vec<IconColours> {
    if !has_hud(project, needs) {
        return Vec::new();
    }
    let (front, health) = (&project.front, usize::from(project.hero.health));
    let of = |tile: usize| front.icons[tile - TILE_HEART].colours;
    let hearts = std::array::from_fn(|shade| of(TILE_HEART)[shade].or(of(TILE_NO_HEART)[shade]));
    let mut icons =
        Vec::from_iter((0..if health > HINT_COLUMN { 1 } else { health }).map(|it| (it, hearts)));
    let mut end = SCREEN_COLUMNS;
    for (_, columns, tile) in hud_counts(project, needs) {
        end -= columns;
        icons.push((end + 1, of(tile)));
        // The key moves into the gap when there are ten or more.
        icons.extend((tile == TILE_KEY).then_some((end, of(tile))));
    }
    icons.extend(
        counters
            .iter()
            .copied()
            .zip(front.counters.iter().map(|it| it.icon.colours)),
    );
    icons
}

/// Gives a counter's variable and its digits, of which a boolean has none.
fn find<'a>(
    counter: &Counter,
    variables: &'a [Variable],
) -> Result<(&'a Variable, usize), Diagnostic> {
    let name = &counter.variable;
    let error = |message: String| Diagnostic::error(counter.place.clone(), message);
    let Some(variable) = variables.iter().find(|variable| variable.name == *name) else {
        let names: Vec<&str> = variables.iter().map(|variable| &*variable.name).collect();
        let help = match names.is_empty() {
            true => format!("write `{name} = 0` at the top level of a script"),
            false => suggest(name, &names),
        };
        return Err(error(format!("the scripts have no number or boolean `{name}`")).help(help));
    };
    match (variable.kind, counter.digits) {
        (Type::Number, digits) => Ok((variable, digits.unwrap_or(USUAL_DIGITS))),
        (Type::Boolean, None) => Ok((variable, 0)),
        (Type::Boolean, Some(_)) => {
            let message = format!("`{name}` is a boolean, for which only the icon shows");
            Err(error(message).help("remove `digits`"))
        }
    }
}

/// The health bar's tiles, in the order that `BAR_STEPS` describes.
pub(super) fn bar_tiles() -> Vec<Glyph> {
    let cell = |steps: usize| {
        std::array::from_fn(|at| match (at / 8, at % 8 < steps * 8 / BAR_STEPS) {
            (1 | 6, _) => 3,
            (2, true) => 1,
            (3..=5, true) => 2,
            _ => 0,
        })
    };
    let end = |x: usize| {
        std::array::from_fn(|at| 3 * u8::from(at % 8 == x && (2..6).contains(&(at / 8))))
    };
    (0..=BAR_STEPS).map(cell).chain([end(7), end(0)]).collect()
}
