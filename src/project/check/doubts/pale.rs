//! Warns of pictures that cannot be seen, as they are all of the lightest shade.

use crate::project::{
    Consoles, Context, Diagnostic, Figure, Level, ObjectClass, Project, TileKind,
};

pub(super) fn warn(cx: &Context, project: &Project) {
    let Project { front, hero, .. } = project;
    for screen in [&front.title, &front.game_over, &front.ending]
        .into_iter()
        .flatten()
    {
        if project.consoles != Consoles::Cgb && screen.pixels.iter().all(|&shade| shade == 0) {
            let message =
                "the screen is blank, as white and transparent are both the lightest shade";
            cx.report(
                Diagnostic::warning(screen.place.clone(), message)
                    .help("draw it in a dark colour, or fill its background with one"),
            );
        }
    }
    if project.consoles == Consoles::Cgb {
        return;
    }
    // A kind or a figure is named once, for the first level in which it is lost.
    let mut of_hero: Vec<&Figure> = [&hero.figure]
        .into_iter()
        .chain(hero.weapon.as_ref().map(|weapon| &weapon.figure))
        .chain(hero.special.iter().flat_map(|special| &special.shot.figure))
        .filter(|figure| is_pale(figure))
        .collect();
    let mut actors = Vec::new();
    for (index, kind) in project.actors.iter().enumerate() {
        let shot = kind
            .enemy()
            .and_then(|enemy| enemy.shot.as_ref()?.0.figure.as_ref());
        let figures = [&kind.figure].into_iter().chain(shot);
        actors.extend(
            figures
                .filter(|figure| is_pale(figure))
                .map(|figure| (index, figure)),
        );
    }
    for level in &project.levels {
        if of_hero.is_empty() && actors.is_empty() || !has_pale_sky(level) {
            continue;
        }
        let is_placed = |&mut (index, _): &mut (usize, &Figure)| {
            (level.objects.iter()).any(|object| object.class == ObjectClass::Actor(index))
        };
        let placed = actors.extract_if(.., is_placed).map(|(_, figure)| figure);
        for figure in of_hero.drain(..).chain(placed) {
            let message = format!(
                "the sprite is all of the lightest shade, as is most of the background of `{}`, so it cannot be seen there",
                level.name
            );
            cx.report(
                Diagnostic::warning(figure.sprite.place.clone(), message)
                    .help("give it a dark outline"),
            );
        }
    }
}

fn is_pale(figure: &Figure) -> bool {
    figure.sprite.dots().all(|dot| dot.shade == 0)
}

/// Whether most of a level's open cells are all of the lightest shade.
fn has_pale_sky(level: &Level) -> bool {
    let votes: Vec<i32> = (level.tiles.iter())
        .map(|tile| match tile.kind {
            TileKind::Open if tile.shades() == [0; 64] => 1,
            TileKind::Open => -1,
            _ => 0,
        })
        .collect();
    level
        .cells
        .iter()
        .map(|&tile| votes[tile as usize])
        .sum::<i32>()
        > 0
}
