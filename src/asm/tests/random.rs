//! Seeded tests on damaged and generated sources.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{features, one_file};
use crate::asm::{Files, assemble, rgbds};

struct Dice(TestRng);

impl Dice {
    fn new() -> Self {
        Dice(TestRng::deterministic_rng(RngAlgorithm::ChaCha))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// One of the space-separated `words`.
    fn word<'a>(&mut self, words: &'a str) -> &'a str {
        let words: Vec<_> = words.split(' ').collect();
        words[self.below(words.len())]
    }
}

const SPLINTERS: &str = "\\ \\1 \\@ \\# \\< { } {d: \" ' ( ) [ ] , : :: :+ :- . @ ; \n \t - + ** << \
    % & $ # _ = 0 1 16 255 $7FFFFFFF $80000000 -1 é \0 a c hl sp Main .loop WIDTH POINTER _NARG _RS";

/// The program that uses every feature, with a few random edits.
fn mutant(dice: &mut Dice) -> Files {
    let mut files = features();
    for _ in 0..=dice.below(2) {
        let name = dice.word("main.asm main.asm main.asm lib/macros.inc");
        let text = files.get_mut(name).unwrap().to_mut();
        let at = dice.below(text.len());
        let end = (at + dice.below(4)).min(text.len());
        match dice.below(8) {
            0 => text[at] = dice.below(256) as u8,
            1 => drop(text.drain(at..end)),
            2 | 3 => {
                let mut lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
                let line = lines.remove(dice.below(lines.len()));
                for _ in 0..dice.below(3) {
                    lines.insert(dice.below(lines.len()), line);
                }
                *text = lines.join(&b'\n');
            }
            _ => drop(text.splice(at..end, dice.word(SPLINTERS).bytes())),
        }
    }
    files
}

#[test]
fn damaged_sources_build_or_get_an_error_with_a_place() {
    let mut dice = Dice::new();
    let mut refused = 0;
    for _ in 0..3000 {
        let files = mutant(&mut dice);
        if let Err(errors) = assemble("main.asm", &files) {
            assert!(files.contains_key(&errors[0].file), "{}", errors[0]);
            assert!(errors.iter().all(|error| error.line > 0), "{}", errors[0]);
            refused += 1;
        }
    }
    assert!((1000..2900).contains(&refused), "{refused} were refused");
}

/// Whether we accept `files`. If so, RGBDS must build the same ROM.
fn agrees_if_accepted(files: &Files) -> bool {
    let Ok(ours) = assemble("main.asm", files) else {
        return false;
    };
    let fault = match rgbds::try_build("main.asm", files) {
        Ok(rom) if rom == ours.rom => return true,
        Ok(_) => "the ROMs differ".to_owned(),
        Err(messages) => messages,
    };
    let mut original = features();
    for (name, bytes) in files {
        let original = original.remove(name).unwrap();
        let original = String::from_utf8_lossy(&original);
        for line in String::from_utf8_lossy(bytes).lines() {
            if !original.lines().any(|known| known == line) {
                println!("{name}: {line}");
            }
        }
    }
    panic!("{fault}");
}

#[test]
#[ignore = "needs RGBDS in $TOEHOLD_RGBDS"]
fn by_hand_rgbds_agrees_on_every_damaged_source_that_we_accept() {
    let mut dice = Dice::new();
    let accepted = (0..5000).filter(|_| agrees_if_accepted(&mutant(&mut dice)));
    assert!(accepted.count() > 500);
}

fn expression(dice: &mut Dice, depth: usize) -> String {
    let operators = "+ - * / % ** << >> >>> & | ^ && || == != < <= > >=";
    if depth == 0 {
        return dice
            .word("0 1 2 3 7 31 32 33 1000 $7FFFFFFF $80000000 Later @")
            .into();
    }
    let (left, right) = (expression(dice, depth - 1), expression(dice, depth - 1));
    match dice.below(4) {
        0 => format!("{}{left}", dice.word("- ~ !")),
        1 => format!("{}({left})", dice.word("HIGH LOW - ")),
        _ => format!("{left} {} {right}", dice.word(operators)),
    }
}

#[test]
#[ignore = "needs RGBDS in $TOEHOLD_RGBDS"]
fn by_hand_rgbds_agrees_on_random_expressions_and_layouts() {
    let mut dice = Dice::new();
    let mut program = || {
        let mut source = String::new();
        for index in 0..12 {
            let options = dice.word(
                "ROM0 ROM0,ALIGN[8] ROM0,ALIGN[3,5] ROMX ROMX ROMX,BANK[2] ROMX[$5000] ROMX,ALIGN[12]",
            );
            let (size, value) = (dice.word("0 0 5 5 250 1000 4000"), expression(&mut dice, 3));
            source += &format!("SECTION \"{index}\", {options}\nds {size}, {index}\n");
            source += &format!("dw ({value}) & $FFFF, ({value}) >> 16\n");
        }
        one_file(&(source + "Later:\n"))
    };
    assert!((0..1000).filter(|_| agrees_if_accepted(&program())).count() > 100);
}
