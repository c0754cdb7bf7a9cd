//! Warns of an actor whose name promises something that its keys do not give.

use super::actor::STOCKS;
use super::behaviour::{BEHAVIOURS, Behaviour};
use crate::project::check::table::Table;
use crate::project::{Diagnostic, Stock, fold};

/// These words stand for a stock too, though they do not choose it.
const SYNONYMS: &[(&str, &str)] = &[
    ("health", "heart"),
    ("hp", "heart"),
    ("lives", "life"),
    ("1up", "life"),
    ("oneup", "life"),
    ("ammunition", "ammo"),
];

/// Splits a name into words in lower case, at signs and digits and before each inner capital.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = ' ';
    for letter in name.chars() {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        before = letter;
    }
    spaced.split_whitespace().map(fold).collect()
}

/// Returns the entry of `known` that a word names, in the singular or the plural.
fn named<T: Copy>(word: &str, known: &[(&'static str, T)]) -> Option<(&'static str, T)> {
    let is_named = |(own, _): &&(&str, T)| word == *own || word.strip_suffix('s') == Some(own);
    known.iter().find(is_named).copied()
}

fn stock_meant(word: &str) -> Option<(&'static str, Stock)> {
    named(
        named(word, SYNONYMS).map_or(word, |(_, stock)| stock),
        STOCKS,
    )
}

/// Checks the name of an actor, which has the behaviour `chosen` or else the default.
pub(super) fn warn_of_name(name: &str, table: &Table, chosen: Option<Behaviour>) {
    let warn = |message: String, help: String| {
        (table.cx).report(Diagnostic::warning(table.place(), message).help(help));
    };
    let class = fold(name);
    if ["exit", "door", "checkpoint", "sign"].contains(&class.as_str()) {
        warn(
            format!(
                "every object of the class `{name}` is this actor, so none acts as a built-in {class}"
            ),
            format!("rename the actor; to show where a built-in {class} is, draw it with tiles"),
        );
    }
    let last = words(name).pop().unwrap_or_default();
    let is_stock = stock_meant(&class).or(stock_meant(&last)).is_some();
    let other = named(&last, BEHAVIOURS)
        .filter(|&(_, own)| !matches!(own, Behaviour::Walker | Behaviour::Wanderer));
    let meant = is_stock.then_some("pickup").or(other.map(|(word, _)| word));
    if let (None, Some(meant)) = (chosen, meant) {
        warn(
            format!("`{name}` has no `behaviour`, so it is an enemy that walks"),
            format!("add `behaviour = \"{meant}\"`, or `\"walker\"` if that is meant"),
        );
    }
}

/// Checks the name of a pickup that has no `gives`, and so gives a coin or `by_name`.
pub(super) fn warn_of_gift(name: &str, table: &Table, by_name: Option<Stock>) {
    let in_words = || words(name).iter().rev().find_map(|word| stock_meant(word));
    if by_name.is_none()
        && let Some((word, stock)) = stock_meant(&fold(name)).or_else(in_words)
        && stock != Stock::Coin
    {
        let message = format!("`{name}` has no `gives`, so it gives a coin");
        let help = format!("add `gives = \"{word}\"`, or `\"coin\"` if that is meant");
        (table.cx).report(Diagnostic::warning(table.place(), message).help(help));
    }
}
