//! Damaged projects give a sound model or an error, never a panic.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

const ROUNDS: usize = 150;
const NUMBERS: [&str; 16] = [
    "0",
    "-1",
    "1",
    "7",
    "16",
    "512",
    "4096",
    "-4096",
    "2097152",
    "16777216",
    "-16777216",
    "2147483647",
    "4294967295",
    "1e300",
    "0.5",
    "",
];

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn mutate(&mut self, bytes: &mut Vec<u8>) {
        if bytes.is_empty() {
            return;
        }
        let start = self.below(bytes.len());
        let end = bytes.len().min(start + 1 + self.below(80));
        match self.below(10) {
            0 => bytes.truncate(start),
            1 => bytes[start] ^= 1 << self.below(8),
            2 => drop(bytes.drain(start..end)),
            3 | 4 => {
                let mut lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
                let (from, to) = (self.below(lines.len()), self.below(lines.len()));
                lines[to] = lines[from];
                *bytes = lines.concat();
            }
            _ => self.replace_a_number(bytes),
        }
    }

    /// Leaves the syntax whole, so that the checks behind the parser are reached.
    fn replace_a_number(&mut self, bytes: &mut Vec<u8>) {
        let starts = (1..bytes.len())
            .filter(|&at| b"\"':[ \n".contains(&bytes[at - 1]) && bytes[at].is_ascii_digit());
        let starts: Vec<usize> = starts.collect();
        if !starts.is_empty() {
            let start = starts[self.below(starts.len())];
            let digits = bytes[start..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            bytes.splice(
                start..start + digits,
                NUMBERS[self.below(NUMBERS.len())].bytes(),
            );
        }
    }
}

fn assert_sound(project: &Project) {
    for level in &project.levels {
        assert!((20..=512).contains(&level.width) && (18..=512).contains(&level.height));
        assert_eq!(level.cells.len(), level.width * level.height);
        assert!(
            level
                .cells
                .iter()
                .all(|&cell| (cell as usize) < level.tiles.len())
        );
        for object in std::iter::once(&level.hero).chain(&level.objects) {
            assert!((0..=level.width as i32 * CELL).contains(&object.x));
            assert!((0..=level.height as i32 * CELL).contains(&object.y));
            assert!(
                !matches!(object.class, ObjectClass::Actor(kind) if kind >= project.actors.len())
            );
        }
    }
}

#[test]
fn mutated_projects_never_panic() {
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let mut drafts: Vec<_> = samples::folders("same")
        .iter()
        .map(|folder| Draft::from_folder(folder))
        .collect();
    let rich = rasterizer::medley(16, "right-down").edit(
        "one.tmx",
        "<imagelayer",
        "<imagelayer repeatx='1' repeaty='1'",
    );
    drafts.extend([
        rich.clone().edit("one.tmx", "<map", "<map infinite='1'"),
        rich,
    ]);
    let (mut accepted, mut refused) = (0, 0);
    for original in &drafts {
        for _ in 0..ROUNDS {
            let mut draft = original.clone();
            let file = dice.below(draft.0.len());
            for _ in 0..=dice.below(3) {
                dice.mutate(draft.0.values_mut().nth(file).unwrap());
            }
            match draft.load() {
                Ok(project) => {
                    assert_sound(&project);
                    accepted += 1;
                }
                Err(errors) => {
                    assert!(errors.has_errors() && !errors.summary().contains('\n'));
                    refused += 1;
                }
            }
        }
    }
    assert!(
        accepted > ROUNDS && refused > ROUNDS,
        "{accepted} accepted, {refused} refused"
    );
}
