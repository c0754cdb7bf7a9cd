//! Parses expressions, and folds whatever is known before linking.
//!
//! Nothing folds here that RGBDS leaves to its linker, or `IF` and `DEF` would accept too much.

use super::Step;
use super::assembler::Assembler;
use super::lexer::{Keyword, Lexer, Token};
use super::names::{Meaning, NameId};
use super::object::{Position, Term, Value};
use super::operators::{Binary, Unary};

const MAX_NESTING: usize = 64;

impl Assembler<'_> {
    pub(super) fn expression(&mut self, lexer: &mut Lexer) -> Step<Value> {
        self.subexpression(lexer, 0, 0)
    }

    /// An expression whose value is needed at once.
    pub(super) fn constant(&mut self, lexer: &mut Lexer) -> Step<i32> {
        let value = self.expression(lexer)?;
        self.known(value)
    }

    /// A constant that is not negative.
    pub(super) fn count(&mut self, lexer: &mut Lexer) -> Step<usize> {
        let value = self.constant(lexer)?;
        usize::try_from(value).map_err(|_| format!("expected 0 or more, found {value}"))
    }

    pub(super) fn known(&self, value: Value) -> Step<i32> {
        let terms = match value {
            Value::Known(number) => return Ok(number),
            Value::Later { start, end } => &self.object.terms[start as usize..end as usize],
        };
        let undefined = terms.iter().find_map(|term| match term {
            Term::Name(id) | Term::BankOfName(id) => Some(self.object.names.name(*id)),
            _ => None,
        });
        Err(match undefined {
            Some(name) if !name.starts_with(':') => {
                format!("`{name}` is not defined yet, and its value is needed here")
            }
            _ => "a constant is needed here, and this is only known after linking".into(),
        })
    }

    /// Parses operands joined by operators that bind tighter than `above`.
    fn subexpression(&mut self, lexer: &mut Lexer, above: u8, depth: usize) -> Step<Value> {
        if depth > MAX_NESTING {
            return Err(format!("expressions nest at most {MAX_NESTING} deep"));
        }
        let mut left = self.primary(lexer, depth + 1)?;
        while let Token::Operator(operator) = lexer.token
            && operator.precedence() > above
        {
            lexer.advance();
            let groups_rightwards = u8::from(operator == Binary::Power);
            let above = operator.precedence() - groups_rightwards;
            let right = self.subexpression(lexer, above, depth + 1)?;
            left = self.binary(operator, left, right)?;
        }
        Ok(left)
    }

    fn primary(&mut self, lexer: &mut Lexer, depth: usize) -> Step<Value> {
        let prefix = |this: &mut Self, lexer: &mut Lexer, operator: Option<Unary>| {
            lexer.advance();
            let value = this.subexpression(lexer, Unary::PRECEDENCE, depth)?;
            Ok(operator.map_or(value, |operator| this.unary(operator, value)))
        };
        let value = match lexer.token {
            Token::Operator(Binary::Add) => return prefix(self, lexer, None),
            Token::Operator(Binary::Subtract) => return prefix(self, lexer, Some(Unary::Negate)),
            Token::Punctuation(b'~') => return prefix(self, lexer, Some(Unary::Complement)),
            Token::Punctuation(b'!') => return prefix(self, lexer, Some(Unary::Not)),
            Token::Punctuation(b'(') => return self.parenthesised(lexer, depth),
            Token::Keyword(half @ (Keyword::High | Keyword::Low)) => {
                lexer.advance();
                let value = self.parenthesised(lexer, depth)?;
                let is_high = half == Keyword::High;
                return Ok(self.unary(if is_high { Unary::High } else { Unary::Low }, value));
            }
            Token::Keyword(function @ (Keyword::Bank | Keyword::Def)) => {
                lexer.advance();
                lexer.expect(b'(')?;
                let value = match function {
                    Keyword::Bank => self.bank(lexer)?,
                    _ => Value::Known(self.is_defined(lexer.name()?)?.into()),
                };
                lexer.expect(b')')?;
                return Ok(value);
            }
            Token::Number(number) => Value::Known(number),
            Token::Name => self.value_of(lexer.text())?,
            Token::Anonymous(distance) => {
                let id = self.object.names.anonymous(distance)?;
                self.value_of_id(id)?
            }
            Token::Punctuation(b'@') => self.address(self.here()?),
            _ => return Err(lexer.unexpected("a number")),
        };
        lexer.advance();
        Ok(value)
    }

    fn parenthesised(&mut self, lexer: &mut Lexer, depth: usize) -> Step<Value> {
        lexer.expect(b'(')?;
        let value = self.subexpression(lexer, 0, depth)?;
        lexer.expect(b')')?;
        Ok(value)
    }

    fn is_defined(&mut self, name: &str) -> Step<bool> {
        if name == "_NARG" {
            return Ok(self.arguments().is_ok());
        }
        let id = self.object.names.id(name)?;
        match self.object.names.meaning(id) {
            Meaning::Undefined => Ok(false),
            // RGBDS answers 1, which is never what the source means.
            Meaning::Awaited => Err(format!(
                "`DEF({name})` is not supported between a use of `{name}` and its definition"
            )),
            _ => Ok(true),
        }
    }

    fn bank(&mut self, lexer: &mut Lexer) -> Step<Value> {
        let position = if lexer.eat(Token::Punctuation(b'@')) {
            if self.load.is_some() {
                return Err("`BANK(@)` is not supported inside `LOAD`".into());
            }
            self.here()?
        } else {
            let name = lexer.name()?;
            let id = self.object.names.id(name)?;
            match *self.object.names.meaning(id) {
                Meaning::Label(position) => position,
                Meaning::Undefined | Meaning::Awaited => {
                    self.object.names.await_definition(id);
                    return Ok(self.later(Term::BankOfName(id)));
                }
                _ => return Err(format!("`BANK` takes a label, and `{name}` is not one")),
            }
        };
        Ok(match self.object.sections[position.section as usize].bank {
            Some(bank) => Value::Known(bank.into()),
            None => self.later(Term::BankOfSection(position.section)),
        })
    }

    pub(super) fn value_of(&mut self, name: &str) -> Step<Value> {
        if name == "_NARG" {
            return Ok(Value::Known(self.arguments()?.len() as i32));
        }
        let id = self.object.names.id(name)?;
        self.value_of_id(id)
    }

    pub(super) fn value_of_id(&mut self, id: NameId) -> Step<Value> {
        match *self.object.names.meaning(id) {
            Meaning::Constant(number) | Meaning::Variable(number) => Ok(Value::Known(number)),
            Meaning::Label(position) => Ok(self.address(position)),
            Meaning::Undefined | Meaning::Awaited => {
                self.object.names.await_definition(id);
                Ok(self.later(Term::Name(id)))
            }
            Meaning::Text(_) | Meaning::Macro(..) => Err(self.object.names.not_a_number(id)),
        }
    }

    pub(super) fn address(&mut self, position: Position) -> Value {
        match self.object.sections[position.section as usize].address {
            Some(start) => Value::Known(start as i32 + position.offset as i32),
            None => self.later(Term::Address(position)),
        }
    }

    fn later(&mut self, term: Term) -> Value {
        let start = self.object.terms.len() as u32;
        self.object.terms.push(term);
        let end = start + 1;
        Value::Later { start, end }
    }

    /// Ends the deferred expression that begins at `start` with `term`.
    fn extend(&mut self, start: u32, term: Term) -> Value {
        self.object.terms.push(term);
        let end = self.object.terms.len() as u32;
        Value::Later { start, end }
    }

    /// Applies `operator` to the value parsed last.
    pub(super) fn unary(&mut self, operator: Unary, value: Value) -> Value {
        match value {
            Value::Known(number) => Value::Known(operator.apply(number)),
            Value::Later { start, .. } => self.extend(start, Term::Unary(operator)),
        }
    }

    /// Joins the two values parsed last, whose terms therefore end `Object::terms`.
    pub(super) fn binary(&mut self, operator: Binary, left: Value, right: Value) -> Step<Value> {
        use Value::{Known, Later};
        let terms = &mut self.object.terms;
        let (start, folded) = match (left, right) {
            (Known(left), Known(right)) => return operator.apply(left, right).map(Known),
            (Later { start, .. }, Later { .. }) => match (operator, &terms[start as usize..]) {
                (Binary::Subtract, [Term::Address(to), Term::Address(from)])
                    if to.section == from.section =>
                {
                    (start, Some(to.offset as i32 - from.offset as i32))
                }
                _ => (start, None),
            },
            (Known(number), Later { start, .. }) | (Later { start, .. }, Known(number)) => {
                let is_left = matches!(left, Known(_));
                let at = if is_left { start as usize } else { terms.len() };
                terms.insert(at, Term::Number(number));
                match operator {
                    Binary::LogicalAnd | Binary::And if number == 0 => (start, Some(0)),
                    Binary::LogicalOr if number != 0 => (start, Some(1)),
                    _ => (start, None),
                }
            }
        };
        Ok(match folded {
            Some(number) => {
                terms.truncate(start as usize);
                Known(number)
            }
            None => self.extend(start, Term::Binary(operator)),
        })
    }
}
