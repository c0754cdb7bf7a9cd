//! Looks over a chunk's tokens before it is parsed.
//!
//! The parser and every later pass recurse, so the depth of the tree is bounded here. That needs
//! blocks and brackets to match, which also gives better messages than the parser's.

use full_moon::LuaVersion;
use full_moon::tokenizer::{
    Lexer, LexerResult, Symbol, TokenType, TokenizerError, TokenizerErrorType,
};

use super::Reader;
use crate::script::Error;
use crate::script::error::Position;

/// Blocks and brackets nest no deeper than this. The parser takes 20 KB of stack for each block.
const MAX_NESTING: usize = 20;
/// No operand lies under more operators than this.
const MAX_OPERATORS: usize = 100;

/// A block or a bracket that is open.
struct Level {
    opener: Symbol,
    closer: Symbol,
    at: Position,
    /// The operators so far in the current expression.
    operators: usize,
    /// The most operators above an operand in the brackets of the current expression.
    inner: usize,
    /// The most operators above an operand in any expression of this level.
    height: usize,
}

impl Level {
    fn new(opener: Symbol, closer: Symbol, at: Position) -> Self {
        Self {
            opener,
            closer,
            at,
            operators: 0,
            inner: 0,
            height: 0,
        }
    }

    fn measure(&mut self, at: Position) -> Result<(), Error> {
        self.height = self.height.max(self.operators + self.inner);
        if self.height > MAX_OPERATORS {
            let message = format!("the expression has more than {MAX_OPERATORS} operators");
            return Err(at.error(message, "work out parts of it in `local` variables"));
        }
        Ok(())
    }
}

/// The levels that are open, within one for the whole chunk.
struct Nesting {
    innermost: Level,
    outer: Vec<Level>,
}

impl Nesting {
    fn take(&mut self, symbol: Symbol, at: Position) -> Result<(), Error> {
        use Symbol::*;
        match symbol {
            LeftParen => self.open(symbol, RightParen, at),
            LeftBracket => self.open(symbol, RightBracket, at),
            LeftBrace => self.open(symbol, RightBrace, at),
            If => self.open(symbol, Then, at),
            While | For => self.open(symbol, Do, at),
            Repeat => self.open(symbol, Until, at),
            Function => self.open(symbol, End, at),
            Do if self.innermost.closer != Do => self.open(symbol, End, at),
            Do | Then => self.advance(symbol, at, symbol, End),
            ElseIf | Else if self.innermost.opener != If => Err(self.mismatch(symbol, at)),
            ElseIf => self.advance(symbol, at, End, Then),
            Else => self.advance(symbol, at, End, End),
            RightParen | RightBracket | RightBrace | End | Until => self.close(symbol, at),
            Comma | Semicolon | Equal | Return | Local => {
                self.end_expression();
                Ok(())
            }
            True | False | Nil | Dot | Colon | TwoColons | Ellipsis | Break | Goto | In => Ok(()),
            _ => {
                self.innermost.operators += 1;
                self.innermost.measure(at)
            }
        }
    }

    fn end_expression(&mut self) {
        (self.innermost.operators, self.innermost.inner) = (0, 0);
    }

    fn open(&mut self, opener: Symbol, closer: Symbol, at: Position) -> Result<(), Error> {
        if self.outer.len() == MAX_NESTING {
            let message = format!("blocks and brackets nest more than {MAX_NESTING} deep");
            return Err(at.error(message, "move the inner part to a function of its own"));
        }
        let level = Level::new(opener, closer, at);
        let outer = std::mem::replace(&mut self.innermost, level);
        self.outer.push(outer);
        Ok(())
    }

    /// Goes on to the next part of a statement, if the present part awaits `awaited`.
    fn advance(
        &mut self,
        symbol: Symbol,
        at: Position,
        awaited: Symbol,
        next: Symbol,
    ) -> Result<(), Error> {
        if self.innermost.closer != awaited {
            return Err(self.mismatch(symbol, at));
        }
        self.innermost.closer = next;
        self.end_expression();
        Ok(())
    }

    fn close(&mut self, symbol: Symbol, at: Position) -> Result<(), Error> {
        let is_awaited = self.innermost.closer == symbol;
        let Some(outer) = self.outer.pop_if(|_| is_awaited) else {
            return Err(self.mismatch(symbol, at));
        };
        let closed = std::mem::replace(&mut self.innermost, outer);
        if closed.opener != Symbol::Function && matches!(symbol, Symbol::End | Symbol::Until) {
            self.end_expression();
        }
        self.innermost.inner = self.innermost.inner.max(closed.height);
        self.innermost.measure(at)
    }

    fn mismatch(&self, symbol: Symbol, at: Position) -> Error {
        let message = format!("syntax error: `{symbol}` does not belong here");
        let Level { opener, closer, .. } = self.innermost;
        let line = self.innermost.at.location.line;
        let help = match self.outer.is_empty() {
            true => "no block or bracket is open".to_owned(),
            false => format!("the `{opener}` in line {line} needs its `{closer}` first"),
        };
        at.error(message, help)
    }

    fn finish(&self) -> Result<(), Error> {
        if self.outer.is_empty() {
            return Ok(());
        }
        let Level { opener, closer, .. } = self.innermost;
        let message = format!("syntax error: this `{opener}` has no `{closer}`");
        let help = format!("add the `{closer}` that it lacks, or that something inside it lacks");
        Err(self.innermost.at.error(message, help))
    }
}

impl Reader<'_> {
    pub(super) fn guard(&self, text: &str) -> Result<(), Error> {
        let start = Position::new(self.chunk, 1, 1);
        let mut nesting = Nesting {
            innermost: Level::new(Symbol::Do, Symbol::End, start),
            outer: Vec::new(),
        };
        let mut lexer = Lexer::new(text, LuaVersion::lua54());
        let mut previous = None;
        while let Some(result) = lexer.consume() {
            let token = match result {
                LexerResult::Ok(token) => token,
                LexerResult::Fatal(errors) | LexerResult::Recovered(_, errors) => {
                    let first = errors.first().map(|error| self.token_error(error));
                    return first.map_or(Ok(()), Err);
                }
            };
            let &TokenType::Symbol { symbol } = token.token_type() else {
                previous = None;
                continue;
            };
            let at = self.at(&token);
            if let Some((before, at)) = previous.replace((symbol, at))
                && let Some(help) = foreign_operator(before, symbol)
            {
                let message = format!("syntax error: Lua has no `{before}{symbol}`");
                return Err(at.error(message, help));
            }
            nesting.take(symbol, at)?;
        }
        nesting.finish()
    }

    fn token_error(&self, error: &TokenizerError) -> Error {
        let help = match error.error() {
            TokenizerErrorType::UnclosedComment => "end the comment with `]]`",
            TokenizerErrorType::UnclosedString => "end the text with its quote, in the same line",
            TokenizerErrorType::InvalidNumber => "write a number as `12`, `0x0C` or `0.5`",
            TokenizerErrorType::UnexpectedToken('!') => "Lua writes `~=` for `!=`, `not` for `!`",
            _ => "outside text and comments, Lua uses only a-z, A-Z, 0-9 and its own signs",
        };
        let message = match *error.error() {
            TokenizerErrorType::UnexpectedToken(it) if !it.is_ascii_graphic() => {
                format!(
                    "syntax error: unexpected character {it:?} (U+{:04X})",
                    u32::from(it)
                )
            }
            ref cause => format!("syntax error: {cause}"),
        };
        self.position(error.position()).error(message, help)
    }
}

/// Gives help if two symbols in a row make an operator of other languages.
fn foreign_operator(first: Symbol, second: Symbol) -> Option<String> {
    use Symbol::*;
    match (first, second) {
        (Plus | Minus | Star, Equal) => Some(format!("write it out, as in `n = n {first} 1`")),
        (Plus, Plus) => Some("write it out, as in `n = n + 1`".to_owned()),
        (Ampersand, Ampersand) => Some("write `and`".to_owned()),
        (Pipe, Pipe) => Some("write `or`".to_owned()),
        _ => None,
    }
}
