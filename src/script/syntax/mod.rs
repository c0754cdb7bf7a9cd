//! Parses chunks with `full_moon`, and keeps what is in the subset as a small tree.

mod expression;
mod guard;
mod literal;
mod statement;
pub(super) mod tree;

use full_moon::LuaVersion;
use full_moon::tokenizer::{self, TokenReference, TokenType};

use super::error::{MAX_ERRORS, Position};
use super::{Chunk, ChunkKind, Error};
use tree::{Block, Name};

const MAX_CHUNK_BYTES: usize = 512 << 10;
const MAX_NAME_BYTES: usize = 100;
/// A condition is parsed as a block that returns it.
const BEFORE_CONDITION: &str = "return ";

pub(super) fn parse_all(chunks: &[Chunk]) -> Result<Vec<Block>, Vec<Error>> {
    let mut errors = Vec::new();
    let mut blocks = Vec::new();
    for (index, chunk) in chunks.iter().enumerate() {
        let mut reader = Reader {
            chunk: index,
            is_condition: chunk.kind == ChunkKind::Condition,
            errors: &mut errors,
        };
        match reader.parse(chunk.text) {
            Ok(block) => blocks.push(block),
            Err(error) => errors.push(error),
        }
        if errors.len() >= MAX_ERRORS {
            break;
        }
    }
    match errors.is_empty() {
        true => Ok(blocks),
        false => Err(errors),
    }
}

/// Turns one chunk into its tree.
struct Reader<'a> {
    chunk: usize,
    is_condition: bool,
    errors: &'a mut Vec<Error>,
}

impl Reader<'_> {
    fn parse(&mut self, text: &str) -> Result<Block, Error> {
        let start = Position::new(self.chunk, 1, 1);
        if text.len() > MAX_CHUNK_BYTES {
            let message = format!("the script is longer than {} KB", MAX_CHUNK_BYTES >> 10);
            return Err(start.error(message, "split it into several files"));
        }
        let mut text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        if self.is_condition {
            text.insert_str(0, BEFORE_CONDITION);
        }
        self.guard(&text)?;
        let parsed = full_moon::parse_fallible(&text, LuaVersion::lua54());
        // Errors after the first come from the parser's guesses.
        if let Some(error) = parsed.errors().first() {
            return Err(self.syntax_error(error));
        }
        Ok(self.block(parsed.ast().nodes()))
    }

    fn syntax_error(&self, error: &full_moon::Error) -> Error {
        let help = match self.is_condition {
            true => "a condition is one expression, such as `gems >= 3 and not is_open`",
            false if error.error_message().contains("looking for a statement") => {
                "a statement is a call with its brackets, such as `f()`, or sets a variable"
            }
            false => "look for something missing or misspelt here, or just before",
        };
        let full_moon::Error::AstError(error) = error else {
            let at = self.position(error.range().0);
            return at.error(format!("syntax error: {}", error.error_message()), help);
        };
        let near = match error.token().token_type() {
            TokenType::Eof => "the end".to_owned(),
            TokenType::StringLiteral { .. } => "this text".to_owned(),
            _ => format!("`{:.40}`", error.token().to_string()),
        };
        let message = match self.is_condition {
            true => format!("syntax error at {near}"),
            false => format!("syntax error at {near}: {}", error.error_message()),
        };
        let at = self.position(error.token().start_position());
        at.error(message, help)
    }

    fn position(&self, position: tokenizer::Position) -> Position {
        let line = position.line().max(1);
        let added = match self.is_condition && line == 1 {
            true => BEFORE_CONDITION.len(),
            false => 0,
        };
        let column = position.character().saturating_sub(added).max(1);
        Position::new(self.chunk, line, column)
    }

    fn at(&self, token: &TokenReference) -> Position {
        self.position(token.token().start_position())
    }

    /// Reads a name, which is then fit to be part of a label.
    fn name(&self, token: &TokenReference) -> Result<Name, Error> {
        let (text, at) = (token.token().to_string(), self.at(token));
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        if text.len() > MAX_NAME_BYTES || !text.bytes().all(is_allowed) {
            let help = format!("a name has up to {MAX_NAME_BYTES} of a-z, A-Z, 0-9 and _");
            return Err(at.error(format!("`{text:.20}` cannot be a name"), help));
        }
        Ok(Name { text, at })
    }
}
