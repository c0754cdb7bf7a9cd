//! GameShark codes, which write to RAM before each frame, and Game Genie codes, which patch ROM.

use std::collections::BTreeMap;

use crate::machine::Machine;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the cheat `{0}` is neither a GameShark code (01VVLLHH) nor a Game Genie code (VVA-AAA or VVA-AAA-CCC)"
)]
pub(super) struct BadCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Code {
    Poke {
        address: u16,
        value: u8,
    },
    /// This writes to an offset in battery RAM, whichever bank is in view.
    PokeSaveRam {
        offset: usize,
        value: u8,
    },
    /// `compare` is the byte that must be there, which tells banks apart.
    Patch {
        address: u16,
        value: u8,
        compare: Option<u8>,
    },
}

/// The cheats that are on, each under the frontend's index for it.
#[derive(Default)]
pub(super) struct Cheats(BTreeMap<u32, Vec<Code>>);

impl Cheats {
    /// Sets a cheat of any number of codes. One with a bad code is left off, whole.
    pub(super) fn set(&mut self, index: u32, text: &str) -> Result<(), BadCode> {
        self.0.remove(&index);
        self.0.insert(index, parse(text)?);
        Ok(())
    }

    pub(super) fn poke(&self, machine: &mut Machine) {
        for &code in self.0.values().flatten() {
            match code {
                Code::Poke { address, value } => machine.poke(address, value),
                Code::PokeSaveRam { offset, value } => {
                    if let Some(byte) = machine.save_ram_mut().get_mut(offset) {
                        *byte = value;
                    }
                }
                Code::Patch { .. } => {}
            }
        }
    }

    /// Replaces the machine's patches with these.
    pub(super) fn patch(&self, machine: &mut Machine) {
        machine.clear_patches();
        for &code in self.0.values().flatten() {
            if let Code::Patch {
                address,
                value,
                compare,
            } = code
            {
                machine.patch_rom(address, value, compare);
            }
        }
    }
}

fn parse(text: &str) -> Result<Vec<Code>, BadCode> {
    let is_between_codes = |letter: char| "+;,".contains(letter) || letter.is_whitespace();
    let mut words = (text.split(is_between_codes).filter(|word| !word.is_empty())).peekable();
    let mut codes = Vec::new();
    while let Some(first) = words.next() {
        let mut word = first.to_owned();
        // Some cheat files have a plus or a space for each dash of a Game Genie code.
        if first.len() == 3 {
            word.extend((0..2).map_while(|_| words.next_if(|part| part.len() == 3)));
        }
        codes.push(decode(&word).ok_or_else(|| BadCode(word.chars().take(20).collect()))?);
    }
    Ok(codes)
}

fn decode(word: &str) -> Option<Code> {
    let digits = word.chars().filter(|&letter| letter != '-');
    let digits: Option<Vec<u8>> = digits
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect();
    let digits = digits?;
    let byte = |high: usize, low: usize| digits[high] << 4 | digits[low];
    match digits.len() {
        8 => {
            let (kind, value) = (byte(0, 1), byte(2, 3));
            let address = u16::from_le_bytes([byte(4, 5), byte(6, 7)]);
            match (kind, address) {
                (0x80..=0x8F, 0xA000..0xC000) => {
                    let offset = usize::from(kind & 0xF) * 0x2000 + usize::from(address - 0xA000);
                    Some(Code::PokeSaveRam { offset, value })
                }
                (0x00 | 0x01 | 0x80..=0x91, 0x8000..) => Some(Code::Poke { address, value }),
                _ => None,
            }
        }
        length @ (6 | 9) => {
            let address = u16::from_be_bytes([byte(5, 2) ^ 0xF0, byte(3, 4)]);
            (address < 0x8000).then(|| Code::Patch {
                address,
                value: byte(0, 1),
                compare: (length == 9).then(|| byte(6, 8).rotate_right(2) ^ 0xBA),
            })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_however_they_are_joined() {
        let patch = |compare| Code::Patch {
            address: 0x4A17,
            value: 0,
            compare,
        };
        let poke = Code::Poke {
            address: 0xCD38,
            value: 2,
        };
        for text in [
            "00A-17B-C49+010238CD+00A-17B",
            "00a+17b+c49+010238cd+00a+17b",
            " 00A17BC49;\n010238CD, 00A 17B ",
        ] {
            assert_eq!(parse(text), Ok(vec![patch(Some(0xC8)), poke, patch(None)]));
        }
    }

    #[test]
    fn what_is_no_code_is_named() {
        for text in ["00A", "0102é8CD", "01020040", "FF0238CD", "00A-170", "---"] {
            assert_eq!(
                parse(&format!("010238CD+{text}")),
                Err(BadCode(text.into()))
            );
        }
    }
}
