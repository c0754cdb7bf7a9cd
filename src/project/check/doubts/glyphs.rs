//! Warns of a font whose cells do not hold the letters that the game takes them for.

use std::collections::BTreeSet;

use crate::project::{Action, Context, Diagnostic, Font, Place, Project, Stock, Word};

impl Font {
    /// Whether the font has a cell for a character, with nothing drawn in it.
    fn is_blank(&self, character: char) -> bool {
        let is_invisible = character.is_whitespace() || character.is_control();
        let glyph = self.glyph(character).filter(|_| !is_invisible);
        glyph.is_some_and(|glyph| glyph.iter().all(|&shade| shade == 0))
    }

    /// Whether a word has blank letters, and would have none in capitals.
    pub(in crate::project::check) fn draws_only_in_capitals(&self, word: &str) -> bool {
        let is_drawn =
            |letter| letter == ' ' || self.glyph(letter).is_some() && !self.is_blank(letter);
        !word.chars().all(is_drawn)
            && (word.trim_end_matches('.').to_uppercase().chars()).all(is_drawn)
    }
}

pub(super) fn warn(cx: &Context, project: &Project) {
    let font = &project.front.font;
    let is_inked = |space: &[u8]| space.iter().any(|&shade| shade != space[0]);
    if font.glyph(' ').is_some_and(|space| is_inked(space)) && font.glyph('!').is_some() {
        let message = "the font's cell for the space has a drawing, so each character may be shown as another";
        let help = "start the picture with an empty cell, or list its cells in `font_characters`";
        cx.report(Diagnostic::warning(font.place.clone(), message).help(help));
    }
    for (text, place) in texts(project) {
        let blanks: BTreeSet<char> = text.chars().filter(|&each| font.is_blank(each)).collect();
        if !blanks.is_empty() {
            let message = format!(
                "`{}` has only empty cells for `{}`, so the game shows gaps for them",
                font.place.file,
                String::from_iter(blanks)
            );
            let help =
                "draw them, or write the text without them; the engine's own is under [words]";
            cx.report(Diagnostic::warning(place.clone(), message).help(help));
        }
    }
}

/// Returns each text that the game can show, and where it is written.
fn texts(project: &Project) -> Vec<(&str, &Place)> {
    let Project { front, hero, .. } = project;
    let triggers = || project.levels.iter().flat_map(|level| &level.triggers);
    let has_lock = triggers().any(|each| matches!(each.action, Action::Door { locked: true, .. }));
    let has_ending = triggers().any(|each| matches!(each.action, Action::Exit(None)));
    let words = &front.words;
    let words = [
        (&words.pause, true),
        (&words.locked, has_lock),
        (&words.start, front.title.is_some()),
        (&words.resume, front.title.is_some()),
        (&words.new_game, front.title.is_some()),
        (
            &words.game_over,
            front.game_over.is_none() && hero.lives.is_some(),
        ),
        (&words.ending, front.ending.is_none() && has_ending),
    ];
    let words = (words.into_iter())
        .filter_map(|(Word(text, place), is_shown)| is_shown.then_some((text.as_str(), place)));
    let signs = triggers().filter_map(|trigger| match &trigger.action {
        Action::Sign(text) => Some((text.as_str(), &trigger.place)),
        _ => None,
    });
    let counts = hero.lives.is_some()
        || (hero.special.iter()).any(|special| special.ammo.is_some())
        || (project.actors.iter()).any(|kind| kind.gives(Stock::Coin) || kind.gives(Stock::Key));
    let digits = (counts && front.hud != Some(false)).then_some(("0123456789", &front.font.place));
    words.chain(signs).chain(digits).collect()
}
