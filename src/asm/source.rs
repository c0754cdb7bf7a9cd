//! Cuts a file into lines without comments, and pairs up the lines that open and close blocks.

use std::ops::Range;
use std::rc::Rc;

use super::lexer::{Block, Keyword, is_name_byte, keyword};

/// A line that is not blank, with its continuations joined on.
pub(super) struct Line {
    text: Range<u32>,
    pub(super) number: u32,
    /// Whether it may hold a macro argument or an interpolation.
    pub(super) expands: bool,
    /// The block keyword that it starts with.
    pub(super) block: Option<Block>,
    /// For a line that opens a block or a branch, the index of the line that ends it.
    pub(super) end: usize,
}

pub(super) struct Source {
    pub(super) name: Rc<str>,
    pub(super) lines: Vec<Line>,
    text: String,
}

/// A line number and what is wrong there.
type Fault = (u32, String);

impl Source {
    pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let raw = std::str::from_utf8(bytes).map_err(|error| {
            let before = &bytes[..error.valid_up_to()];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            (line as u32, "this is not UTF-8 text".to_owned())
        })?;
        let mut source = Source {
            name: name.into(),
            lines: Vec::with_capacity(raw.lines().count()),
            text: String::with_capacity(raw.len()),
        };
        let mut continued = None;
        for (line, number) in raw.lines().zip(1..) {
            let code = strip_comment(line).map_err(|message| (number, message.to_owned()))?;
            let (start, first) = continued.take().unwrap_or((source.text.len(), number));
            if let Some(head) = code.strip_suffix('\\') {
                source.text.push_str(head);
                source.text.push(' ');
                continued = Some((start, first));
            } else {
                source.text.push_str(code);
                source.end_line(start, first);
            }
        }
        if let Some((_, number)) = continued {
            return Err((number, "the file ends after a `\\`".into()));
        }
        source.pair_blocks()?;
        source.lines.shrink_to_fit();
        source.text.shrink_to_fit();
        Ok(source)
    }

    pub(super) fn text(&self, line: &Line) -> &str {
        &self.text[line.text.start as usize..line.text.end as usize]
    }

    fn end_line(&mut self, start: usize, number: u32) {
        let text = &self.text[start..];
        if text.is_empty() {
            return;
        }
        let word = text.bytes().take_while(|&byte| is_name_byte(byte)).count();
        let block = match keyword(&text[..word]) {
            // A word that runs into an expansion is only the start of a name.
            _ if text[word..].starts_with(['\\', '{']) => None,
            Some(Keyword::Block(block)) => Some(block),
            _ => None,
        };
        self.lines.push(Line {
            text: start as u32..self.text.len() as u32,
            number,
            expands: text.bytes().any(|byte| matches!(byte, b'\\' | b'{')),
            block,
            end: 0,
        });
    }

    fn pair_blocks(&mut self) -> Result<(), Fault> {
        use Block::*;
        let mut open: Vec<(usize, Block)> = Vec::new();
        let mut in_macro = false;
        for index in 0..self.lines.len() {
            let line = &self.lines[index];
            let (Some(block), number) = (line.block, line.number) else {
                continue;
            };
            let name = block.name();
            if matches!(block, Else | Endc | Endr | Endm) && self.text(line).len() > name.len() {
                return Err((number, format!("`{name}` must stand alone on its line")));
            }
            match (open.last().copied(), block) {
                (_, Macro) if in_macro => {
                    return Err((number, "a macro cannot be defined in a macro".into()));
                }
                (_, If | Rept | For | Macro) => {}
                (Some((opener, If | Elif)), Elif | Else | Endc)
                | (Some((opener, Else)), Endc)
                | (Some((opener, Rept | For)), Endr)
                | (Some((opener, Macro)), Endm) => {
                    self.lines[opener].end = index;
                    open.pop();
                }
                (Some((opener, other)), _) => {
                    let (other, at) = (other.name(), self.lines[opener].number);
                    let message = format!("`{name}` does not match the `{other}` on line {at}");
                    return Err((number, message));
                }
                (None, _) => return Err((number, format!("`{name}` is outside any block"))),
            }
            if matches!(block, Macro | Endm) {
                in_macro = block == Macro;
            }
            if !matches!(block, Endc | Endr | Endm) {
                open.push((index, block));
            }
        }
        match open.pop() {
            Some((index, block)) => Err((
                self.lines[index].number,
                format!("this `{}` is never closed", block.name()),
            )),
            None => Ok(()),
        }
    }
}

fn strip_comment(line: &str) -> Result<&str, &'static str> {
    if line.contains('\r') {
        return Err("a carriage return without a line feed is not supported");
    }
    let bytes = line.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b';' => break,
            b'"' | b'\'' => at = quoted_end(bytes, at).ok_or("this quote is never closed")?,
            b'/' if bytes.get(at + 1) == Some(&b'*') => {
                return Err("`/* */` comments are not supported; use `;`");
            }
            _ => at += 1,
        }
    }
    Ok(line[..at].trim_ascii())
}

/// The index just past the quote that closes the one at `start`.
pub(super) fn quoted_end(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 2,
            byte if byte == bytes[start] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
