//! Reads the values of numerals and strings as Lua does.

use std::iter::Peekable;
use std::str::Bytes;

use super::tree::ExpressionKind;

/// Gives nothing for a numeral that is too large, and for a hexadecimal fraction.
pub(super) fn number(text: &str) -> Option<ExpressionKind> {
    if let Some(digits) = text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        let number = i64::from_str_radix(digits, 16);
        number.ok().map(ExpressionKind::Integer)
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.parse().ok().map(ExpressionKind::Integer)
    } else {
        let fraction = text.parse().ok().filter(|number: &f64| number.is_finite());
        fraction.map(ExpressionKind::Fraction)
    }
}

/// Reads what stands between quotes. Gives nothing if an escape is wrong or does not make UTF-8.
pub(super) fn unescape(text: &str) -> Option<String> {
    let mut bytes = text.bytes().peekable();
    let mut result = Vec::with_capacity(text.len());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => escape(&mut bytes, &mut result)?,
            _ => result.push(byte),
        }
    }
    String::from_utf8(result).ok()
}

fn escape(bytes: &mut Peekable<Bytes>, result: &mut Vec<u8>) -> Option<()> {
    if bytes.peek()?.is_ascii_digit() {
        result.push(digits(bytes, 10, 1, 3)?.try_into().ok()?);
        return Some(());
    }
    match bytes.next()? {
        b'a' => result.push(7),
        b'b' => result.push(8),
        b't' => result.push(b'\t'),
        b'n' | b'\n' => result.push(b'\n'),
        b'v' => result.push(11),
        b'f' => result.push(12),
        b'r' => result.push(b'\r'),
        byte @ (b'\\' | b'"' | b'\'') => result.push(byte),
        b'x' => result.push(digits(bytes, 16, 2, 2)? as u8),
        b'z' => while bytes.next_if(u8::is_ascii_whitespace).is_some() {},
        b'u' => {
            bytes.next_if_eq(&b'{')?;
            let character = char::from_u32(digits(bytes, 16, 1, 8)?)?;
            bytes.next_if_eq(&b'}')?;
            result.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        _ => return None,
    }
    Some(())
}

/// Reads a number of `least` to `most` digits.
fn digits(bytes: &mut Peekable<Bytes>, radix: u32, least: usize, most: usize) -> Option<u32> {
    let mut number = 0;
    for count in 0..most {
        let next = bytes.peek().copied().map(char::from);
        let Some(digit) = next.and_then(|next| next.to_digit(radix)) else {
            return (count >= least).then_some(number);
        };
        bytes.next();
        number = number * radix + digit;
    }
    Some(number)
}
