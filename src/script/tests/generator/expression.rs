//! Writes random expressions within a given range, with only the brackets that Lua needs.

use super::{Generator, Kind, SMALL, Variable, WIDE};

/// An expression's text, and the precedence of its outermost operator.
type Text = (String, u8);

const UNARY: u8 = 11;
const ATOM: u8 = 12;

fn within((text, own): Text, least: u8) -> String {
    if own < least {
        format!("({text})")
    } else {
        text
    }
}

fn binary(left: Text, operator: &str, right: Text) -> Text {
    let precedence = match operator {
        "or" => 1,
        "and" => 2,
        "|" => 4,
        "~" => 5,
        "&" => 6,
        "<<" | ">>" => 7,
        "+" | "-" => 9,
        "*" | "//" | "%" => 10,
        _ => 3,
    };
    let (left, right) = (within(left, precedence), within(right, precedence + 1));
    (format!("{left} {operator} {right}"), precedence)
}

fn unary(operator: &str, operand: Text) -> Text {
    (format!("{operator} {}", within(operand, UNARY)), UNARY)
}

fn constant(number: i32) -> Text {
    (number.to_string(), UNARY)
}

impl Generator {
    pub(super) fn value(&mut self, kind: Kind, depth: usize) -> String {
        match kind {
            Kind::Small => self.number(SMALL, depth).0,
            Kind::Wide => self.number(WIDE, depth).0,
            Kind::Boolean => self.boolean(depth).0,
        }
    }

    pub(super) fn literal_of(&mut self, kind: Kind) -> String {
        match kind {
            Kind::Small => self.literal(SMALL).to_string(),
            Kind::Wide => self.literal(WIDE).to_string(),
            Kind::Boolean => self.random.one_in(2).to_string(),
        }
    }

    fn literal(&mut self, limit: i32) -> i32 {
        let size = match self.random.below(5) {
            0 | 1 => self.random.below(5) as i32,
            2 => (1 << self.random.below(16)) - self.random.below(2) as i32,
            _ => self.random.below(limit as usize + 1) as i32,
        };
        size.min(limit) * self.random.pick(&[1, 1, -1])
    }

    /// Picks a variable in scope, and more often one of the latest.
    pub(super) fn variable(&mut self, kind: Kind, is_array: bool) -> Variable {
        let all = self.variables.iter().rev();
        let all = all.filter(|each| each.kind == kind && each.is_array == is_array);
        let count = self.random.pick(&[2, usize::MAX]);
        let all: Vec<_> = all.take(count).collect();
        self.random.pick(&all).clone()
    }

    pub(super) fn element(&mut self, kind: Kind, depth: usize) -> String {
        let name = self.variable(kind, true).name;
        let index = match self.random.below(4) {
            0 => "1".to_owned(),
            1 => format!("#{name}"),
            _ => format!("{} % #{name} + 1", within(self.number(WIDE, depth), 10)),
        };
        format!("{name}[{index}]")
    }

    /// Calls a function, which gives this kind of result if one is asked for.
    pub(super) fn call(&mut self, result: Option<Kind>, depth: usize) -> Option<String> {
        let mut functions = self.functions.clone();
        functions.retain(|function| result.is_none_or(|kind| kind == function.result));
        if functions.is_empty() || self.calls_left <= self.loops {
            return None;
        }
        self.calls_left -= 1 + self.loops;
        let function = self.random.pick(&functions);
        let arguments = function.parameters.iter().map(|each| match each.is_array {
            true => self.variable(each.kind, true).name,
            false => self.value(each.kind, depth),
        });
        let arguments = arguments.collect::<Vec<_>>().join(", ");
        Some(format!("{}({arguments})", function.name))
    }

    fn atom(&mut self, kind: Kind, depth: usize) -> Text {
        let inner = depth.saturating_sub(1);
        let text = match (self.random.below(10), kind) {
            (0..=2, _) => self.call(Some(kind), inner),
            (3, _) if depth > 0 => Some(self.element(kind, inner)),
            (4, Kind::Wide) => Some("hero.x".to_owned()),
            (4, Kind::Boolean) => Some("hero.is_hurt".to_owned()),
            _ => None,
        };
        let text = text.unwrap_or_else(|| self.variable(kind, false).name);
        (text, ATOM)
    }

    /// Writes a number from `-limit` to `limit`.
    fn number(&mut self, limit: i32, depth: usize) -> Text {
        if depth == 0 || limit < 4 || self.random.one_in(6) {
            return match self.random.below(4) {
                1 | 2 if limit == WIDE => self.atom(Kind::Wide, depth),
                1.. if limit >= SMALL => self.atom(Kind::Small, depth),
                1.. if limit > 0 => binary(self.atom(Kind::Small, depth), "%", constant(-limit)),
                _ => constant(self.literal(limit)),
            };
        }
        let depth = depth - 1;
        // Bit operations on numbers within this range stay within the limit.
        let bits = (1 << limit.ilog2()) - 1;
        let (left, operator, right) = match self.random.below(12) {
            0..=2 => (limit / 2, self.random.pick(&["+", "-"]), limit / 2),
            3 | 4 => {
                let factor = self.random.pick(&[2, limit.isqrt(), limit / 2]);
                (factor, "*", limit / factor)
            }
            5 => return binary(self.number(limit, depth), "//", self.divisor(WIDE, depth)),
            6 => return binary(self.number(WIDE, depth), "%", self.divisor(limit, depth)),
            7 => (bits, self.random.pick(&["&", "|", "~"]), bits),
            8 => return unary(self.random.pick(&["-", "~"]), self.number(limit - 1, depth)),
            9 => return self.shift(limit, depth),
            10 if !self.is_pure => {
                let (first, second) = (self.value(Kind::Wide, depth), self.boolean(depth).0);
                let third = self.number(limit, depth).0;
                return (format!("mix({first}, {second}, {third})"), ATOM);
            }
            _ => {
                let mut choices = binary(self.boolean(depth), "and", self.number(limit, depth));
                if self.random.one_in(3) {
                    let more = binary(self.boolean(depth), "and", self.number(limit, depth));
                    choices = binary(choices, "or", more);
                }
                return binary(choices, "or", self.number(limit, depth));
            }
        };
        binary(
            self.number(left, depth),
            operator,
            self.number(right, depth),
        )
    }

    fn divisor(&mut self, limit: i32, depth: usize) -> Text {
        match self.literal(limit) {
            number if number != 0 && self.random.one_in(2) => constant(number),
            _ => {
                let size = self.random.pick(&[limit.min(SMALL + 1), limit]);
                binary(self.number(size - 1, depth), "|", constant(1))
            }
        }
    }

    fn shift(&mut self, limit: i32, depth: usize) -> Text {
        let most = self.random.below(limit.ilog2() as usize + 1) as i32;
        let count = match self.random.one_in(2) {
            true => constant(most),
            false => binary(self.number(WIDE, depth), "%", constant(most + 1)),
        };
        if self.random.one_in(2) {
            return binary(self.number(limit >> most, depth), "<<", count);
        }
        let positive = binary(self.number(WIDE, depth), "&", constant(limit));
        binary(positive, ">>", count)
    }

    fn boolean(&mut self, depth: usize) -> Text {
        let Some(inner) = depth.checked_sub(1) else {
            return match self.random.one_in(8) {
                true => (self.literal_of(Kind::Boolean), ATOM),
                false => self.atom(Kind::Boolean, 0),
            };
        };
        match self.random.below(10) {
            0 => self.atom(Kind::Boolean, depth),
            1 => unary("not", self.boolean(inner)),
            2 => (format!("is_odd({})", self.value(Kind::Wide, inner)), ATOM),
            3..=5 => {
                let operator = self.random.pick(&["and", "or", "and", "or", "==", "~="]);
                binary(self.boolean(inner), operator, self.boolean(inner))
            }
            _ => {
                let operator = self.random.pick(&["<", "<=", ">", ">=", "==", "~="]);
                let limit = self.random.pick(&[2, SMALL, WIDE]);
                binary(
                    self.number(limit, inner),
                    operator,
                    self.number(limit, inner),
                )
            }
        }
    }
}
