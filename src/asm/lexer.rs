//! Turns one expanded line into tokens.

use super::Step;
use super::instructions::{Mnemonic, Register};
use super::object::Region;
use super::operators::Binary;
use super::source::quoted_end;

pub(super) const MAX_NAME: usize = 255;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    End,
    Number(i32),
    /// A symbol's name; `Lexer::text` has its spelling.
    Name,
    String,
    Keyword(Keyword),
    Operator(Binary),
    /// `=`, or an operator and `=`.
    Assign(Option<Binary>),
    /// `:+` is 1, `:--` is -2.
    Anonymous(i32),
    Punctuation(u8),
    /// Text that is no token, and why.
    Bad(&'static str),
}

/// The keywords that shape the flow of lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Block {
    If,
    Elif,
    Else,
    Endc,
    Rept,
    For,
    Endr,
    Macro,
    Endm,
}

impl Block {
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Mnemonic(Mnemonic),
    Register(Register),
    Region(Region),
    Block(Block),
    Align,
    Assert,
    Bank,
    Db,
    Def,
    Ds,
    Dw,
    Endl,
    Equ,
    Equs,
    Fail,
    High,
    Incbin,
    Include,
    Load,
    Low,
    Rb,
    Redef,
    Rsreset,
    Rsset,
    Rw,
    Section,
    Purge,
    Shift,
    /// Reserved by RGBDS, and outside the subset.
    Unsupported,
}

pub(super) fn keyword(word: &str) -> Option<Keyword> {
    let mut buffer = [0; "static_assert".len()];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    if let Some(register) = Register::named(lower) {
        return Some(Keyword::Register(register));
    }
    if let Some(mnemonic) = Mnemonic::named(lower) {
        return Some(Keyword::Mnemonic(mnemonic));
    }
    Some(match &*lower {
        b"rom0" => Keyword::Region(Region::Rom0),
        b"romx" => Keyword::Region(Region::Romx),
        b"vram" => Keyword::Region(Region::Vram),
        b"sram" => Keyword::Region(Region::Sram),
        b"wram0" => Keyword::Region(Region::Wram0),
        b"hram" => Keyword::Region(Region::Hram),
        b"if" => Keyword::Block(Block::If),
        b"elif" => Keyword::Block(Block::Elif),
        b"else" => Keyword::Block(Block::Else),
        b"endc" => Keyword::Block(Block::Endc),
        b"rept" => Keyword::Block(Block::Rept),
        b"for" => Keyword::Block(Block::For),
        b"endr" => Keyword::Block(Block::Endr),
        b"macro" => Keyword::Block(Block::Macro),
        b"endm" => Keyword::Block(Block::Endm),
        b"align" => Keyword::Align,
        b"assert" => Keyword::Assert,
        b"bank" => Keyword::Bank,
        b"db" => Keyword::Db,
        b"def" => Keyword::Def,
        b"ds" => Keyword::Ds,
        b"dw" => Keyword::Dw,
        b"endl" => Keyword::Endl,
        b"equ" => Keyword::Equ,
        b"equs" => Keyword::Equs,
        b"fail" => Keyword::Fail,
        b"high" => Keyword::High,
        b"incbin" => Keyword::Incbin,
        b"include" => Keyword::Include,
        b"load" => Keyword::Load,
        b"low" => Keyword::Low,
        b"rb" => Keyword::Rb,
        b"redef" => Keyword::Redef,
        b"rsreset" => Keyword::Rsreset,
        b"rsset" => Keyword::Rsset,
        b"rw" => Keyword::Rw,
        b"section" => Keyword::Section,
        b"purge" => Keyword::Purge,
        b"shift" => Keyword::Shift,
        b"acos" | b"asin" | b"atan" | b"atan2" | b"bitwidth" | b"break" | b"bytelen" | b"ceil"
        | b"charcmp" | b"charlen" | b"charmap" | b"charsize" | b"charsub" | b"charval" | b"cos"
        | b"div" | b"dl" | b"endsection" | b"endu" | b"export" | b"fatal" | b"floor" | b"fmod"
        | b"fragment" | b"incharmap" | b"isconst" | b"ldd" | b"ldi" | b"log" | b"mul"
        | b"newcharmap" | b"nextu" | b"oam" | b"opt" | b"popc" | b"popo" | b"pops" | b"pow"
        | b"print" | b"println" | b"pushc" | b"pusho" | b"pushs" | b"readfile" | b"revchar"
        | b"round" | b"setcharmap" | b"sin" | b"sizeof" | b"startof" | b"static_assert"
        | b"strbyte" | b"strcat" | b"strchar" | b"strcmp" | b"strfind" | b"strfmt" | b"strin"
        | b"strlen" | b"strlwr" | b"strrfind" | b"strrin" | b"strrpl" | b"strslice" | b"strsub"
        | b"strupr" | b"tan" | b"tzcount" | b"union" | b"warn" | b"wramx" => Keyword::Unsupported,
        _ => return None,
    })
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'#' | b'$' | b'@')
}

/// A cursor over a line, one token ahead.
pub(super) struct Lexer<'a> {
    line: &'a str,
    start: usize,
    end: usize,
    pub(super) token: Token,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        let mut lexer = Lexer {
            line,
            start: 0,
            end: 0,
            token: Token::End,
        };
        lexer.advance();
        lexer
    }

    /// The spelling of the current token.
    pub(super) fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    /// What follows the current token.
    pub(super) fn rest(&self) -> &'a str {
        &self.line[self.end..]
    }

    pub(super) fn advance(&mut self) {
        self.start = self.end;
        while matches!(self.line.as_bytes().get(self.start), Some(b' ' | b'\t')) {
            self.start += 1;
        }
        let (token, length) = scan(&self.line[self.start..]);
        self.token = token;
        self.end = self.start + length;
    }

    /// Drops the rest of the line.
    pub(super) fn skip_rest(&mut self) {
        self.end = self.line.len();
        self.advance();
    }

    pub(super) fn eat(&mut self, token: Token) -> bool {
        let found = self.token == token;
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn eat_comma(&mut self) -> bool {
        self.eat(Token::Punctuation(b','))
    }

    pub(super) fn expect(&mut self, mark: u8) -> Step {
        if self.eat(Token::Punctuation(mark)) {
            return Ok(());
        }
        Err(self.unexpected(&format!("`{}`", mark as char)))
    }

    pub(super) fn expect_end(&self) -> Step {
        match self.token {
            Token::End => Ok(()),
            _ => Err(self.unexpected("the end of the line")),
        }
    }

    pub(super) fn name(&mut self) -> Step<&'a str> {
        let text = self.text();
        if self.eat(Token::Name) {
            return Ok(text);
        }
        Err(self.unexpected("a name"))
    }

    pub(super) fn string(&mut self) -> Step<String> {
        let text = self.text();
        if !self.eat(Token::String) {
            return Err(self.unexpected("a string"));
        }
        unescape(text).ok_or_else(|| format!("{text} holds an escape that is not supported"))
    }

    /// The message for finding the current token in place of `wanted`.
    pub(super) fn unexpected(&self, wanted: &str) -> String {
        let text = self.text();
        match self.token {
            Token::Bad(why) => format!("`{text}`: {why}"),
            Token::Keyword(Keyword::Unsupported) => {
                format!("`{text}` is an RGBDS keyword that is not supported")
            }
            Token::Keyword(_) => format!("expected {wanted}, found the keyword `{text}`"),
            Token::End => format!("expected {wanted}, found the end of the line"),
            _ => format!("expected {wanted}, found `{text}`"),
        }
    }
}

/// The first token of `text`, and its length.
fn scan(text: &str) -> (Token, usize) {
    use Binary::*;
    let bytes = text.as_bytes();
    let word = || {
        let tail = bytes[1..].iter().take_while(|&&byte| is_name_byte(byte));
        &text[..1 + tail.count()]
    };
    let (operator, length) = match *bytes {
        [] => return (Token::End, 0),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.', ..] => {
            let word = word();
            return (name(word), word.len());
        }
        [b'0'..=b'9' | b'$', ..]
        | [b'%', b'0' | b'1' | b'_', ..]
        | [b'&', b'0'..=b'7' | b'_', ..] => {
            let word = word();
            return (number(word), word.len());
        }
        [quote @ (b'"' | b'\''), ..] => {
            return match quoted_end(bytes, 0) {
                None => (Token::Bad("this quote is never closed"), text.len()),
                Some(end) if quote == b'"' => (Token::String, end),
                Some(end) => match unescape(&text[..end]).as_ref().map(String::as_bytes) {
                    Some(&[byte]) => (Token::Number(byte.into()), end),
                    _ => (Token::Bad("this is not one ASCII character"), end),
                },
            };
        }
        [b':', sign @ (b'+' | b'-'), ..] => {
            let count = bytes[1..].iter().take_while(|&&byte| byte == sign).count();
            let direction = if sign == b'+' { 1 } else { -1 };
            return (Token::Anonymous(direction * count as i32), count + 1);
        }
        [b'+', b'+', ..] => return (Token::Bad("joining strings is not supported"), 2),
        [b'>', b'>', b'>', ..] => (ShiftRightUnsigned, 3),
        [b'>', b'>', ..] => (ShiftRight, 2),
        [b'<', b'<', ..] => (ShiftLeft, 2),
        [b'*', b'*', ..] => (Power, 2),
        [b'&', b'&', ..] => (LogicalAnd, 2),
        [b'|', b'|', ..] => (LogicalOr, 2),
        [b'=', b'=', ..] => (Equal, 2),
        [b'!', b'=', ..] => (NotEqual, 2),
        [b'<', b'=', ..] => (LessOrEqual, 2),
        [b'>', b'=', ..] => (GreaterOrEqual, 2),
        [b'<', ..] => (Less, 1),
        [b'>', ..] => (Greater, 1),
        [b'+', ..] => (Add, 1),
        [b'-', ..] => (Subtract, 1),
        [b'*', ..] => (Multiply, 1),
        [b'/', ..] => (Divide, 1),
        [b'%', ..] => (Modulo, 1),
        [b'&', ..] => (And, 1),
        [b'|', ..] => (Or, 1),
        [b'^', ..] => (Xor, 1),
        [b'=', ..] => return (Token::Assign(None), 1),
        [mark, ..] if b",:()[]@!~".contains(&mark) => return (Token::Punctuation(mark), 1),
        _ => {
            let length = text.chars().next().map_or(0, char::len_utf8);
            return (Token::Bad("this character is not supported"), length);
        }
    };
    if bytes.get(length) == Some(&b'=') && operator.can_assign() {
        return (Token::Assign(Some(operator)), length + 1);
    }
    (Token::Operator(operator), length)
}

fn name(word: &str) -> Token {
    if word.len() > MAX_NAME {
        return Token::Bad("a name has at most 255 characters");
    }
    if word.starts_with("__") && word.ends_with("__") {
        return Token::Bad("RGBDS's predefined symbols are not supported");
    }
    match word.bytes().position(|byte| byte == b'.') {
        None => keyword(word).map_or(Token::Name, Token::Keyword),
        Some(dot) if dot + 1 == word.len() || word[dot + 1..].contains('.') => {
            Token::Bad("a local label is `.name` or `Parent.name`")
        }
        Some(dot) if keyword(&word[..dot]).is_some() => {
            Token::Bad("a keyword cannot be the parent of a local label")
        }
        Some(_) => Token::Name,
    }
}

fn number(word: &str) -> Token {
    let (radix, digits) = match word.as_bytes() {
        [b'$', digits @ ..] | [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'%', digits @ ..] | [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        [b'&', digits @ ..] | [b'0', b'o' | b'O', digits @ ..] => (8, digits),
        digits => (10, digits),
    };
    let value = digits
        .split(|&byte| byte == b'_')
        .try_fold(0u32, |value, group| {
            group.first()?;
            group.iter().try_fold(value, |value, &digit| {
                let digit = char::from(digit).to_digit(radix)?;
                value.checked_mul(radix)?.checked_add(digit)
            })
        });
    match value {
        Some(value) => Token::Number(value as i32),
        None => Token::Bad("this is not a whole number of up to 32 bits"),
    }
}

/// The text between a literal's quotes.
fn unescape(literal: &str) -> Option<String> {
    let mut characters = literal[1..literal.len() - 1].chars();
    let mut text = String::with_capacity(literal.len());
    while let Some(character) = characters.next() {
        text.push(match character {
            '\\' => match characters.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                '0' => '\0',
                plain @ ('\\' | '"' | '\'' | '{' | '}') => plain,
                _ => return None,
            },
            plain => plain,
        });
    }
    Some(text)
}
