//! Reads expressions, and refuses those that are outside the subset.

use full_moon::ast::punctuated::Punctuated;
use full_moon::ast::{self, BinOp, FunctionArgs, Index, Prefix, Suffix, UnOp};
use full_moon::tokenizer::{StringLiteralQuoteType, Symbol, TokenReference, TokenType};

use super::tree::{Arithmetic, Binary, Expression, ExpressionKind, Name, Unary};
use super::{Reader, literal};
use crate::script::Error;

type Read = Result<Expression, Error>;

impl Reader<'_> {
    pub(super) fn expressions(
        &self,
        list: &Punctuated<ast::Expression>,
    ) -> Result<Vec<Expression>, Error> {
        list.iter().map(|each| self.expression(each)).collect()
    }

    pub(super) fn expression(&self, expression: &ast::Expression) -> Read {
        use ast::Expression::*;
        match expression {
            Parentheses { expression, .. } => self.expression(expression),
            BinaryOperator { lhs, binop, rhs } => {
                let (left, right) = (self.expression(lhs)?, self.expression(rhs)?);
                let at = left.at;
                let kind = ExpressionKind::Binary(self.binary(binop)?, left.into(), right.into());
                Ok(Expression { kind, at })
            }
            UnaryOperator { unop, expression } => {
                let operator = match unop {
                    UnOp::Minus(_) => Unary::Negate,
                    UnOp::Not(_) => Unary::Not,
                    UnOp::Hash(_) => Unary::Length,
                    _ => Unary::Complement,
                };
                let kind = ExpressionKind::Unary(operator, self.expression(expression)?.into());
                let at = self.at(unop.token());
                Ok(Expression { kind, at })
            }
            Number(token) | String(token) | Symbol(token) => self.literal(token),
            TableConstructor(table) => self.array(table),
            FunctionCall(call) => self.suffixed(call.prefix(), call.suffixes()),
            Var(variable) => self.variable(variable),
            _ => {
                let help = "write `function name()` at the top level of a file";
                let at = self.start(expression);
                Err(at.outside("a function as a value, or closure,", help))
            }
        }
    }

    fn binary(&self, operator: &BinOp) -> Result<Binary, Error> {
        Ok(match operator {
            BinOp::Plus(_) => Binary::Arithmetic(Arithmetic::Add),
            BinOp::Minus(_) => Binary::Arithmetic(Arithmetic::Subtract),
            BinOp::Star(_) => Binary::Arithmetic(Arithmetic::Multiply),
            BinOp::DoubleSlash(_) => Binary::Arithmetic(Arithmetic::Divide),
            BinOp::Percent(_) => Binary::Arithmetic(Arithmetic::Modulo),
            BinOp::Ampersand(_) => Binary::Arithmetic(Arithmetic::And),
            BinOp::Pipe(_) => Binary::Arithmetic(Arithmetic::Or),
            BinOp::Tilde(_) => Binary::Arithmetic(Arithmetic::Xor),
            BinOp::DoubleLessThan(_) => Binary::Arithmetic(Arithmetic::ShiftLeft),
            BinOp::DoubleGreaterThan(_) => Binary::Arithmetic(Arithmetic::ShiftRight),
            BinOp::Slash(_) => Binary::Ratio,
            BinOp::TwoDots(_) => Binary::Join,
            BinOp::TwoEqual(_) => Binary::Equal,
            BinOp::TildeEqual(_) => Binary::NotEqual,
            BinOp::LessThan(_) => Binary::Less,
            BinOp::LessThanEqual(_) => Binary::LessOrEqual,
            BinOp::GreaterThan(_) => Binary::Greater,
            BinOp::GreaterThanEqual(_) => Binary::GreaterOrEqual,
            BinOp::And(_) => Binary::And,
            BinOp::Or(_) => Binary::Or,
            _ => {
                let at = self.at(operator.token());
                return Err(at.outside("`^`", "write `x * x`, or `1 << n` for a power of two"));
            }
        })
    }

    fn literal(&self, token: &TokenReference) -> Read {
        let at = self.at(token);
        let kind = match token.token_type() {
            TokenType::Number { text } => literal::number(text).ok_or_else(|| {
                let message = format!("`{:.40}` cannot be a number", text.as_str());
                at.error(message, "numbers go from -32768 to 32767")
            })?,
            TokenType::StringLiteral {
                literal,
                quote_type: StringLiteralQuoteType::Brackets,
                ..
            } => ExpressionKind::Text(literal.strip_prefix('\n').unwrap_or(literal).to_owned()),
            TokenType::StringLiteral { literal, .. } => {
                let help = r#"write `\n` for a new line, `\"` for a quote and `\\` for `\`"#;
                let wrong = || at.error("syntax error: the text has a wrong escape", help);
                ExpressionKind::Text(literal::unescape(literal).ok_or_else(wrong)?)
            }
            _ if token.is_symbol(Symbol::True) => ExpressionKind::Boolean(true),
            _ if token.is_symbol(Symbol::False) => ExpressionKind::Boolean(false),
            _ if token.is_symbol(Symbol::Nil) => {
                return Err(at.outside("`nil`", "let `false` or `0` stand for nothing"));
            }
            _ => return Err(at.outside("`...`", "name each argument")),
        };
        Ok(Expression { kind, at })
    }

    fn array(&self, table: &ast::TableConstructor) -> Read {
        let elements = table.fields().iter().map(|field| match field {
            ast::Field::NoKey(element) => self.expression(element),
            _ => {
                let help = "use a variable for each key, or an array such as `{5, 10}`";
                Err(self.start(field).outside("a table with keys", help))
            }
        });
        let kind = ExpressionKind::Array(elements.collect::<Result<_, _>>()?);
        let at = self.at(table.braces().tokens().0);
        Ok(Expression { kind, at })
    }

    pub(super) fn variable(&self, variable: &ast::Var) -> Read {
        match variable {
            ast::Var::Expression(inner) => self.suffixed(inner.prefix(), inner.suffixes()),
            ast::Var::Name(name) => {
                let name = self.name(name)?;
                let (at, kind) = (name.at, ExpressionKind::Name(name));
                Ok(Expression { kind, at })
            }
            _ => Err(self.start(variable).outside("this", "use a plain name")),
        }
    }

    /// Reads a call, a field or an element.
    pub(super) fn suffixed<'a>(
        &self,
        prefix: &Prefix,
        mut suffixes: impl Iterator<Item = &'a Suffix>,
    ) -> Read {
        let Prefix::Name(name) = prefix else {
            let what = "calling or indexing what is in brackets";
            let help = "start with a name; if a new statement starts here, put `;` before it";
            return Err(self.start(prefix).outside(what, help));
        };
        let name = self.name(name)?;
        let at = name.at;
        let kind = match (suffixes.next(), suffixes.next()) {
            (None, _) => ExpressionKind::Name(name),
            (Some(Suffix::Call(ast::Call::AnonymousCall(arguments))), None) => {
                ExpressionKind::Call(name, self.arguments(arguments)?)
            }
            (Some(Suffix::Index(Index::Brackets { expression, .. })), None) => {
                ExpressionKind::Element(name, self.expression(expression)?.into())
            }
            (Some(Suffix::Index(Index::Dot { name: field, .. })), None) => {
                ExpressionKind::Field(name, self.name(field)?)
            }
            (Some(first), second) => return Err(other_suffixes(&name, first, second)),
        };
        Ok(Expression { kind, at })
    }

    fn arguments(&self, arguments: &FunctionArgs) -> Result<Vec<Expression>, Error> {
        match arguments {
            FunctionArgs::Parentheses { arguments, .. } => self.expressions(arguments),
            FunctionArgs::String(text) => Ok(vec![self.literal(text)?]),
            FunctionArgs::TableConstructor(table) => Ok(vec![self.array(table)?]),
            _ => Err(self.start(arguments).outside("this", "use round brackets")),
        }
    }
}

fn other_suffixes(name: &Name, first: &Suffix, second: Option<&Suffix>) -> Error {
    let Name { text, at } = name;
    match (first, second) {
        (Suffix::Call(ast::Call::MethodCall(_)), _) => {
            at.outside("a method call", "call a function by its plain name")
        }
        (Suffix::Index(Index::Dot { name, .. }), Some(Suffix::Call(_))) => {
            let help = "there are no libraries; call a function by its plain name";
            at.outside(&format!("`{text}.{}()`", name.token()), help)
        }
        (Suffix::Index(_), Some(Suffix::Index(_))) => {
            let help = "use one array, as in `grid[(y - 1) * width + x]`";
            at.outside("a table in a table", help)
        }
        _ => {
            let help = "if a new statement starts at the second bracket, put `;` before it";
            at.outside("calling or indexing a result", help)
        }
    }
}
