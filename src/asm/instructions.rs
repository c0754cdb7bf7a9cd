//! Encodes SM83 instructions.

use super::Step;
use super::assembler::Assembler;
use super::lexer::{Keyword, Lexer, Token};
use super::object::{Field, Value};
use super::operators::{Binary, Unary};

/// A register or a condition; `c` is both.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Register {
    A,
    B,
    C,
    D,
    E,
    H,
    L,
    Af,
    Bc,
    De,
    Hl,
    Sp,
    Hli,
    Hld,
    Nz,
    Z,
    Nc,
}

use Register::*;

impl Register {
    pub(super) fn named(lower_case: &[u8]) -> Option<Self> {
        Some(match lower_case {
            b"a" => A,
            b"b" => B,
            b"c" => C,
            b"d" => D,
            b"e" => E,
            b"h" => H,
            b"l" => L,
            b"af" => Af,
            b"bc" => Bc,
            b"de" => De,
            b"hl" => Hl,
            b"sp" => Sp,
            b"hli" => Hli,
            b"hld" => Hld,
            b"nz" => Nz,
            b"z" => Z,
            b"nc" => Nc,
            _ => return None,
        })
    }
}

/// Instructions that differ only in their opcode share a variant, which holds the lowest one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mnemonic {
    Plain(u8),
    Arithmetic(u8),
    Rotate(u8),
    Bit(u8),
    Stack(u8),
    Inc,
    Dec,
    Ld,
    Ldh,
    Jp,
    Jr,
    Call,
    Ret,
    Rst,
    Stop,
}

impl Mnemonic {
    pub(super) const RL: Self = Mnemonic::Rotate(0x10);
    const ADD: Self = Mnemonic::Arithmetic(0x80);

    pub(super) fn named(lower_case: &[u8]) -> Option<Self> {
        use Mnemonic::*;
        Some(match lower_case {
            b"nop" => Plain(0x00),
            b"rlca" => Plain(0x07),
            b"rrca" => Plain(0x0F),
            b"rla" => Plain(0x17),
            b"rra" => Plain(0x1F),
            b"daa" => Plain(0x27),
            b"cpl" => Plain(0x2F),
            b"scf" => Plain(0x37),
            b"ccf" => Plain(0x3F),
            b"halt" => Plain(0x76),
            b"reti" => Plain(0xD9),
            b"di" => Plain(0xF3),
            b"ei" => Plain(0xFB),
            b"add" => Self::ADD,
            b"adc" => Arithmetic(0x88),
            b"sub" => Arithmetic(0x90),
            b"sbc" => Arithmetic(0x98),
            b"and" => Arithmetic(0xA0),
            b"xor" => Arithmetic(0xA8),
            b"or" => Arithmetic(0xB0),
            b"cp" => Arithmetic(0xB8),
            b"rlc" => Rotate(0x00),
            b"rrc" => Rotate(0x08),
            b"rl" => Self::RL,
            b"rr" => Rotate(0x18),
            b"sla" => Rotate(0x20),
            b"sra" => Rotate(0x28),
            b"swap" => Rotate(0x30),
            b"srl" => Rotate(0x38),
            b"bit" => Bit(0x40),
            b"res" => Bit(0x80),
            b"set" => Bit(0xC0),
            b"pop" => Stack(0xC1),
            b"push" => Stack(0xC5),
            b"inc" => Inc,
            b"dec" => Dec,
            b"ld" => Ld,
            b"ldh" => Ldh,
            b"jp" => Jp,
            b"jr" => Jr,
            b"call" => Call,
            b"ret" => Ret,
            b"rst" => Rst,
            b"stop" => Stop,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
enum Operand {
    Absent,
    Is(Register),
    /// `[register]`
    At(Register),
    Number(Value),
    /// `[number]`
    Memory(Value),
    /// `sp + number`
    SpPlus(Value),
}

use Operand::*;

impl Operand {
    /// The three bits that name an 8-bit register or `[hl]`.
    fn byte(self) -> Option<u8> {
        Some(match self {
            Is(B) => 0,
            Is(C) => 1,
            Is(D) => 2,
            Is(E) => 3,
            Is(H) => 4,
            Is(L) => 5,
            At(Hl) => 6,
            Is(A) => 7,
            _ => return None,
        })
    }
}

impl Register {
    /// Its index among the four that an instruction can name.
    fn among(self, choices: [Register; 4]) -> Option<u8> {
        (0..4).find(|&index| choices[usize::from(index)] == self)
    }

    fn pair_bits(self) -> Option<u8> {
        Some(self.among([Bc, De, Hl, Sp])? << 4)
    }

    fn pointer_bits(self) -> Option<u8> {
        Some(self.among([Bc, De, Hli, Hld])? << 4)
    }

    fn condition_bits(self) -> Option<u8> {
        Some(self.among([Nz, Z, Nc, C])? << 3)
    }
}

/// An instruction's first byte and what follows it. Only `rst` has no fixed first byte.
type Encoding = (Option<u8>, Option<(Field, Value)>);

fn alone(opcode: u8) -> Encoding {
    (Some(opcode), None)
}

fn with(opcode: u8, field: Field, value: Value) -> Encoding {
    (Some(opcode), Some((field, value)))
}

fn encode(mnemonic: Mnemonic, first: Operand, second: Operand) -> Option<Encoding> {
    use Field::{Byte, HighPage, Jump, SignedByte, Word};
    use Mnemonic::*;
    Some(match (mnemonic, first, second) {
        (Plain(opcode), Absent, Absent) => alone(opcode),
        (Stop, Absent, Absent) => with(0x10, Byte, Value::Known(0)),

        (Mnemonic::ADD, Is(Hl), Is(pair)) => alone(0x09 | pair.pair_bits()?),
        (Mnemonic::ADD, Is(Sp), Number(n)) => with(0xE8, SignedByte, n),
        (Arithmetic(opcode), from, Absent) | (Arithmetic(opcode), Is(A), from) => match from {
            Number(n) => with(opcode | 0x46, Byte, n),
            _ => alone(opcode | from.byte()?),
        },
        (Inc, Is(pair @ (Bc | De | Hl | Sp)), Absent) => alone(0x03 | pair.pair_bits()?),
        (Dec, Is(pair @ (Bc | De | Hl | Sp)), Absent) => alone(0x0B | pair.pair_bits()?),
        (Inc, to, Absent) => alone(0x04 | to.byte()? << 3),
        (Dec, to, Absent) => alone(0x05 | to.byte()? << 3),
        (Rotate(opcode), to, Absent) => {
            with(0xCB, Byte, Value::Known((opcode | to.byte()?).into()))
        }
        (Bit(opcode), Number(n), to) => with(0xCB, Field::Bit(opcode | to.byte()?), n),
        (Stack(opcode), Is(pair), Absent) => alone(opcode | pair.among([Bc, De, Hl, Af])? << 4),

        (Ld, At(Hl), At(Hl)) => return None,
        (Ld, Is(Sp), Is(Hl)) => alone(0xF9),
        (Ld, Is(Hl), SpPlus(n)) => with(0xF8, SignedByte, n),
        (Ld, Memory(n), Is(Sp)) => with(0x08, Word, n),
        (Ld, Memory(n), Is(A)) => with(0xEA, Word, n),
        (Ld, Is(A), Memory(n)) => with(0xFA, Word, n),
        (Ld, At(to), Is(A)) if to != Hl => alone(0x02 | to.pointer_bits()?),
        (Ld, Is(A), At(from)) if from != Hl => alone(0x0A | from.pointer_bits()?),
        (Ld, Is(to @ (Bc | De | Hl | Sp)), Number(n)) => with(0x01 | to.pair_bits()?, Word, n),
        (Ld, to, Number(n)) => with(0x06 | to.byte()? << 3, Byte, n),
        (Ld, to, from) => alone(0x40 | to.byte()? << 3 | from.byte()?),
        (Ldh, Memory(n), Is(A)) => with(0xE0, HighPage, n),
        (Ldh, Is(A), Memory(n)) => with(0xF0, HighPage, n),
        (Ldh, At(C), Is(A)) => alone(0xE2),
        (Ldh, Is(A), At(C)) => alone(0xF2),

        (Jp, Is(Hl), Absent) => alone(0xE9),
        (Jp, Number(n), Absent) => with(0xC3, Word, n),
        (Jp, Is(flag), Number(n)) => with(0xC2 | flag.condition_bits()?, Word, n),
        (Jr, Number(n), Absent) => with(0x18, Jump, n),
        (Jr, Is(flag), Number(n)) => with(0x20 | flag.condition_bits()?, Jump, n),
        (Call, Number(n), Absent) => with(0xCD, Word, n),
        (Call, Is(flag), Number(n)) => with(0xC4 | flag.condition_bits()?, Word, n),
        (Ret, Absent, Absent) => alone(0xC9),
        (Ret, Is(flag), Absent) => alone(0xC0 | flag.condition_bits()?),
        (Rst, Number(n), Absent) => (None, Some((Field::Vector, n))),
        _ => return None,
    })
}

impl Assembler<'_> {
    pub(super) fn instruction(&mut self, mnemonic: Mnemonic, lexer: &mut Lexer) -> Step {
        let (name, operands) = (lexer.text(), lexer.rest());
        lexer.advance();
        let (mut first, mut second) = (Absent, Absent);
        if lexer.token != Token::End {
            first = self.operand(lexer)?;
            if lexer.eat_comma() {
                second = self.operand(lexer)?;
            }
        }
        lexer.expect_end()?;
        let (opcode, tail) = encode(mnemonic, first, second)
            .ok_or_else(|| format!("there is no instruction `{name}{operands}`"))?;
        self.emit(opcode.as_slice())?;
        match tail {
            None => Ok(()),
            Some((Field::Jump, target)) => {
                let mut next = self.here()?;
                next.offset += 1;
                let next = self.address(next);
                let distance = self.binary(Binary::Subtract, target, next)?;
                self.emit_value(Field::Jump, distance)
            }
            Some((field, value)) => self.emit_value(field, value),
        }
    }

    fn operand(&mut self, lexer: &mut Lexer) -> Step<Operand> {
        const PLUS: Token = Token::Operator(Binary::Add);
        const MINUS: Token = Token::Operator(Binary::Subtract);
        let in_brackets = lexer.eat(Token::Punctuation(b'['));
        let operand = if let Token::Keyword(Keyword::Register(register)) = lexer.token {
            lexer.advance();
            match (in_brackets, register) {
                (true, Hl) if lexer.eat(PLUS) => At(Hli),
                (true, Hl) if lexer.eat(MINUS) => At(Hld),
                (true, _) => At(register),
                (false, Sp) if lexer.eat(PLUS) => SpPlus(self.expression(lexer)?),
                // As in RGBDS, the sign covers the whole expression: `sp - 1 + 2` is `sp - 3`.
                (false, Sp) if lexer.eat(MINUS) => {
                    let offset = self.expression(lexer)?;
                    SpPlus(self.unary(Unary::Negate, offset))
                }
                (false, _) => Is(register),
            }
        } else if in_brackets {
            Memory(self.expression(lexer)?)
        } else {
            Number(self.expression(lexer)?)
        };
        if in_brackets {
            lexer.expect(b']')?;
        }
        Ok(operand)
    }
}
