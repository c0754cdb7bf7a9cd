//! Reads `colour`, `fit`, `[palettes]`, and each `palette` that gives colours to a picture of four shades.

use super::table::Table;
use crate::project::formats::picture::Rgb;
use crate::project::properties::Value;
use crate::project::{
    Colour, Consoles, Context, Diagnostic, Place, Properties, Tint, fold, suggest,
};

pub(super) const PALETTE: &str = "palette";
/// This name leaves a picture its own colours.
const OWN: &str = "own";
const CONSOLES: &[(&str, Consoles)] = &[
    ("none", Consoles::Dmg),
    ("both", Consoles::Both),
    ("only", Consoles::Cgb),
];
const EXAMPLE: &str =
    r##"list them from light to dark, as in ["#f8f0d0", "#88c070", "#346856", "#081820"]"##;

/// Reads from the top table of game.toml, and tells the context, before any picture is read.
pub(super) fn read(table: &mut Table) -> Consoles {
    let cx = table.cx;
    let given = table.alias("colour", "color").choice("colour", CONSOLES);
    // After a slip in the key, colours are no further fault.
    let consoles = given.unwrap_or(if table.has("colour") {
        Consoles::Both
    } else {
        Consoles::Dmg
    });
    cx.colouring.borrow_mut().consoles = consoles;
    cx.colouring.borrow_mut().fits_art = table.bool("fit") == Some(true);
    let named = table.named("palettes", |cx, entry| {
        if fold(&entry.key) == OWN {
            let message =
                "`own` stands for a picture's own colours, so no palette can have that name";
            cx.report(Diagnostic::error(entry.place.clone(), message).help("rename it"));
        }
        cx.ok(listed(&entry.value, &entry.place))
    });
    if !named.is_empty() && !cx.has_colour() {
        cx.report(needs_colour("palettes", table.place_of("palettes")));
    }
    cx.colouring.borrow_mut().named = named
        .into_iter()
        .map(|it| (fold(&it.name), it.value))
        .collect();
    let tint = table.recolouring(PALETTE).and_then(|it| it.tint(cx));
    cx.colouring.borrow_mut().tint = tint;
    consoles
}

fn needs_colour(key: &str, place: Place) -> Diagnostic {
    Diagnostic::warning(
        place,
        format!("`{key}` does nothing in a game with no colour"),
    )
    .help("add `colour = \"both\"` at the top of game.toml")
}

/// Reads three or four colours, from a list or from text that has commas between them.
fn listed(value: &Value, place: &Place) -> Result<Vec<Colour>, Diagnostic> {
    let refuse = |message: String| Diagnostic::error(place.clone(), message).help(EXAMPLE);
    let words: Vec<String> = match value {
        Value::List(items) => (items.iter())
            .map(|item| item.text().map_or_else(|| item.shown(), str::to_owned))
            .collect(),
        other => {
            let text = other.text().unwrap_or_default();
            let words =
                text.split(|letter: char| letter.is_whitespace() || ",[]\"'".contains(letter));
            words
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect()
        }
    };
    if !(3..=4).contains(&words.len()) {
        return Err(refuse(format!(
            "a palette has four colours, or three for a sprite, and this has {}",
            words.len()
        )));
    }
    let colour = |word: &String| {
        Rgb::parse(word)
            .map(Colour::from)
            .ok_or_else(|| refuse(format!("`{word}` is no colour of the form #rrggbb")))
    };
    words.iter().map(colour).collect()
}

/// This is what one `palette` says.
#[derive(Clone)]
pub(in crate::project) struct Recolouring {
    /// There are three or four colours, or none for the picture's own.
    colours: Vec<Colour>,
    place: Place,
    /// Whether it is meant for more than the picture at hand.
    is_inherited: bool,
}

impl Recolouring {
    /// Reads the `palette` of a map, a layer, a tileset or a tile.
    pub fn among(cx: &Context, properties: &Properties) -> Option<Self> {
        let entry = properties.get(PALETTE)?;
        Self::read(cx, PALETTE, &entry.value, entry.place.clone())
    }

    fn read(cx: &Context, key: &str, value: &Value, place: Place) -> Option<Self> {
        if value.is_blank() {
            return None;
        }
        if !cx.has_colour() {
            cx.report(needs_colour(key, place));
            return None;
        }
        let name = value
            .text()
            .map(str::trim)
            .filter(|text| !text.contains([',', '#']));
        let colours = match name {
            Some(name) if fold(name) == OWN => Vec::new(),
            Some(name) => cx.ok(named(cx, name, &place))?,
            None => cx.ok(listed(value, &place))?,
        };
        Some(Self {
            colours,
            place,
            is_inherited: false,
        })
    }

    pub fn inherited(&self) -> Self {
        Self {
            is_inherited: true,
            ..self.clone()
        }
    }

    /// Returns the colours for a background's shades, unless it is to keep its own.
    pub fn tint(&self, cx: &Context) -> Option<Tint> {
        if self.colours.len() == 3 {
            let message =
                "this palette has three colours, and only a sprite's can do without a fourth";
            cx.report(Diagnostic::error(self.place.clone(), message).help(EXAMPLE));
        }
        self.colours[..].try_into().ok()
    }

    /// Does the same for a sprite that has some shades, from light to dark. Of three colours, its
    /// lightest shade takes the first, and its darkest the last.
    pub fn tint_for_sprite(&self, shades: &[u8]) -> Option<Tint> {
        let &[light, middle, dark] = &self.colours[..] else {
            return self.colours[..].try_into().ok();
        };
        Some([0, 1, 2, 3].map(|shade| match shades {
            [first, _, ..] if shade == *first => light,
            [_, .., last] if shade == *last => dark,
            _ => middle,
        }))
    }

    /// Warns that a picture keeps its colours, as it has more than `most`.
    pub fn warn_of_excess(&self, cx: &Context, picture: &Place, most: usize) {
        if !self.colours.is_empty() && !self.is_inherited {
            let message = format!(
                "this palette does nothing to `{}`, which has more than {most} colours of its own",
                picture.file
            );
            cx.report(
                Diagnostic::warning(self.place.clone(), message)
                    .help("remove it, or draw that in shades"),
            );
        }
    }
}

fn named(cx: &Context, name: &str, place: &Place) -> Result<Vec<Colour>, Diagnostic> {
    let known = &cx.colouring.borrow().named;
    let found = known.iter().find(|(own, _)| *own == fold(name));
    found.map(|(_, colours)| colours.clone()).ok_or_else(|| {
        let names = Vec::from_iter(known.iter().map(|(name, _)| &**name).chain([OWN]));
        Diagnostic::error(
            place.clone(),
            format!("there is no `{name}` under [palettes]"),
        )
        .help(suggest(name, &names))
    })
}

/// Returns the tint for a background, which is the game's unless it has a `palette` of its own.
pub(super) fn tint_of(cx: &Context, own: Option<&Recolouring>) -> Option<Tint> {
    own.map_or_else(|| cx.colouring.borrow().tint, |own| own.tint(cx))
}

impl Table<'_> {
    pub(super) fn recolouring(&mut self, key: &'static str) -> Option<Recolouring> {
        let value = self.value(key)?;
        Recolouring::read(self.cx, key, value, self.place_of(key))
    }
}
