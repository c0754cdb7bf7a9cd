//! Reads TOML into properties.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use crate::project::properties::{Entry, Origin, Value};
use crate::project::text::LineIndex;
use crate::project::{Diagnostic, Place, Properties, limits};

pub(in crate::project) fn parse(path: &str, text: &str) -> Result<Properties, Diagnostic> {
    if text.len() > limits::MANIFEST_BYTES {
        let message = format!(
            "the file has {} bytes, and the limit is {}",
            text.len(),
            limits::MANIFEST_BYTES
        );
        return Err(Diagnostic::error(Place::file(path), message));
    }
    let lines = LineIndex::new(path, text);
    match DeTable::parse(text) {
        Ok(root) => Ok(table(root.get_ref(), Place::file(path), &lines)),
        Err(error) => Err(syntax_error(&error, text, &lines)),
    }
}

/// Parses a list that was typed as text, whose outer brackets may be left out.
pub(in crate::project) fn parse_list(text: &str) -> Option<Value> {
    if text.len() > limits::MANIFEST_BYTES {
        return None;
    }
    let text = text.trim();
    let list = if text.starts_with('[') {
        text.to_owned()
    } else {
        format!("[{text}]")
    };
    let parsed = DeValue::parse(&list).ok()?;
    Some(value(
        parsed.get_ref(),
        &Place::default(),
        &LineIndex::new("", &list),
    ))
}

fn syntax_error(error: &toml::de::Error, text: &str, lines: &LineIndex) -> Diagnostic {
    let (before, after) = error
        .span()
        .and_then(|span| text.split_at_checked(span.start))
        .unwrap_or(("", text));
    let start = before.rsplit('\n').next().unwrap_or_default();
    let line = format!("{start}{}", after.lines().next().unwrap_or_default());
    let place = lines.place_with_column(before.len());
    let help = if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
        "use straight quotes (\")".into()
    } else if line.starts_with("```") {
        "remove the lines of backticks, which belong to Markdown".into()
    } else if line.contains('\\') {
        "write paths with `/`, or a backslash as `\\\\`".into()
    } else if let Some(odd) = line.chars().find(|&c| is_invisible(c)) {
        format!("remove the invisible character U+{:04X}", u32::from(odd))
    } else {
        format!("correct `{}`", line.trim())
    };
    Diagnostic::error(
        place,
        format!("this is not valid TOML: {}", error.message()),
    )
    .help(help)
}

fn is_invisible(c: char) -> bool {
    !matches!(c, ' ' | '\t')
        && (c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}'))
}

fn table(source: &DeTable, place: Place, lines: &LineIndex) -> Properties {
    let mut pairs: Vec<_> = source.iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    let entries = pairs.into_iter().map(|(key, source)| {
        let place = lines.place(key.span());
        let value = value(source.get_ref(), &place, lines);
        Arc::new(Entry {
            key: key.get_ref().to_string(),
            place,
            value,
            origin: Origin::Manifest,
        })
    });
    Properties {
        place,
        entries: entries.collect(),
    }
}

fn value(source: &DeValue, place: &Place, lines: &LineIndex) -> Value {
    match source {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Number(
            i64::from_str_radix(number.as_str(), number.radix())
                .map_or(f64::INFINITY, |n| n as f64),
        ),
        DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Bool(*flag),
        DeValue::Datetime(_) => Value::Date,
        DeValue::Array(items) => Value::List(
            items
                .iter()
                .map(|item| value(item.get_ref(), place, lines))
                .collect(),
        ),
        DeValue::Table(inner) => Value::Table(table(inner, place.clone(), lines)),
    }
}
