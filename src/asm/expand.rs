//! Pastes macro arguments and `{symbols}` into a line before it is read.

use std::rc::Rc;

use super::Step;
use super::assembler::Assembler;
use super::lexer::Lexer;
use super::names::Meaning;
use super::source::quoted_end;

const MAX_LINE: usize = 1 << 16;
const MAX_NESTING: usize = 16;

/// The arguments of a running macro.
pub(super) struct Arguments {
    list: Vec<String>,
    shifted: usize,
}

impl Arguments {
    /// Splits `text` at the commas outside parentheses and quotes.
    pub(super) fn parse(text: &str) -> Step<Self> {
        let bytes = text.as_bytes();
        let mut list = Vec::new();
        let (mut start, mut at, mut depth) = (0, 0, 0usize);
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'"' | b'\'' => at = quoted_end(bytes, at).ok_or("a quote is never closed")? - 1,
                b'(' => depth += 1,
                b')' => depth = depth.saturating_sub(1),
                b',' if depth == 0 => {
                    list.push(text[start..at].trim_ascii().to_owned());
                    start = at + 1;
                }
                _ => {}
            }
            at += 1;
        }
        let last = text[start..].trim_ascii();
        if !last.is_empty() {
            list.push(last.to_owned());
        }
        Ok(Arguments { list, shifted: 0 })
    }

    pub(super) fn shift(&mut self, by: i32) -> Step {
        let shifted = self.shifted.checked_add_signed(by as isize);
        self.shifted = shifted
            .filter(|&shifted| shifted <= self.list.len())
            .ok_or("`SHIFT` goes past the macro's arguments")?;
        Ok(())
    }
}

impl Assembler<'_> {
    /// The innermost macro's arguments that are not shifted away.
    pub(super) fn arguments(&self) -> Step<&[String]> {
        match &self.arguments {
            Some(arguments) => Ok(&arguments.list[arguments.shifted..]),
            None => Err("macro arguments are used outside a macro".into()),
        }
    }

    pub(super) fn expand(&mut self, mut line: &str) -> Step<String> {
        self.expand_until(&mut line, None, 0)
    }

    /// Expands `rest` up to `closer`, and leaves in it what follows.
    fn expand_until(&mut self, rest: &mut &str, closer: Option<u8>, depth: usize) -> Step<String> {
        if depth > MAX_NESTING {
            return Err(format!("interpolations nest at most {MAX_NESTING} deep"));
        }
        let mut out = String::with_capacity(64);
        let mut quote = None;
        let is_special = |byte| matches!(byte, b'\\' | b'{' | b'"' | b'\'') || Some(byte) == closer;
        while let Some(at) = rest.bytes().position(is_special) {
            let byte = rest.as_bytes()[at];
            out.push_str(&rest[..at]);
            *rest = &rest[at + 1..];
            match byte {
                b'\\' => self.backslash(rest, &mut out, quote.is_some(), depth)?,
                b'{' => {
                    let inside = self.expand_until(rest, Some(b'}'), depth + 1)?;
                    paste(&mut out, &self.interpolate(&inside)?, quote.is_some())?;
                }
                b'"' | b'\'' => {
                    out.push(byte.into());
                    quote = match quote {
                        None => Some(byte),
                        open => open.filter(|&open| open != byte),
                    };
                }
                _ => return Ok(out),
            }
            if out.len() > MAX_LINE {
                return Err(format!("this line grows past {MAX_LINE} characters"));
            }
        }
        match closer {
            Some(closer) => Err(format!("a `{}` is missing", char::from(closer))),
            None => Ok(out + rest),
        }
    }

    /// Expands what follows a backslash.
    fn backslash(&mut self, rest: &mut &str, out: &mut String, quoted: bool, depth: usize) -> Step {
        let mut characters = rest.chars();
        let character = characters.next().unwrap_or(' ');
        *rest = characters.as_str();
        let number = match character {
            '1'..='9' => character as i32 - '0' as i32,
            '<' => match self.expand_until(rest, Some(b'>'), depth + 1)? {
                digits if digits.starts_with(|first: char| first.is_ascii_digit()) => digits
                    .parse()
                    .map_err(|_| format!("`{digits}` is not a decimal number"))?,
                name => self.number_named(&name)?,
            },
            '#' => return paste(out, &self.arguments()?.join(","), quoted),
            '@' => return paste(out, &format!("_u{}", self.unique_number()?), quoted),
            _ if quoted => {
                out.extend(['\\', character]);
                return Ok(());
            }
            _ => return Err(format!("`\\{character}` is not supported outside a string")),
        };
        let index = (number as usize).wrapping_sub(1);
        match self.arguments()?.get(index) {
            Some(argument) => paste(out, argument, quoted),
            None => Err(format!("the macro has no argument {number}")),
        }
    }

    /// The text for `{name}` or `{format:name}`.
    fn interpolate(&mut self, inside: &str) -> Step<Rc<str>> {
        let Some((format, name)) = inside.split_once(':') else {
            let id = self.object.names.id(whole_name(inside)?)?;
            if let Meaning::Text(text) = self.object.names.meaning(id) {
                return Ok(text.clone());
            }
            return Ok(format!("${:X}", self.number_named(inside)?).into());
        };
        let number = self.number_named(name)?;
        let (width, style) = match *format.as_bytes() {
            [style] => (0, style),
            [b'0', width @ b'1'..=b'9', style] => (usize::from(width - b'0'), style),
            _ => (0, 0),
        };
        let text = match style {
            b'd' => format!("{number:0width$}"),
            b'u' => format!("{:0width$}", number as u32),
            b'x' => format!("{number:0width$x}"),
            b'X' => format!("{number:0width$X}"),
            b'b' => format!("{number:0width$b}"),
            _ => return Err(format!("the format `{format}` is not supported")),
        };
        Ok(text.into())
    }

    fn number_named(&mut self, name: &str) -> Step<i32> {
        let value = self.value_of(whole_name(name)?)?;
        self.known(value)
    }
}

fn whole_name(text: &str) -> Step<&str> {
    match Lexer::new(text).name()? {
        name if name == text => Ok(name),
        _ => Err(format!("`{text}` is not a name")),
    }
}

/// Appends `text`. Between quotes it stays text, whatever it holds.
fn paste(out: &mut String, text: &str, quoted: bool) -> Step {
    if quoted {
        for character in text.chars() {
            if matches!(character, '\\' | '"' | '\'') {
                out.push('\\');
            }
            out.push(character);
        }
        return Ok(());
    }
    // RGBDS would read these as more syntax, and this line has already been cut and scanned.
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        at = match byte {
            b'"' | b'\'' => quoted_end(bytes, at).ok_or("a pasted quote is never closed")?,
            b'{' | b'\\' | b';' | b'\n' | b'\r' => {
                return Err(format!("pasting {:?} is not supported", char::from(byte)));
            }
            _ => at + 1,
        };
    }
    out.push_str(text);
    Ok(())
}
