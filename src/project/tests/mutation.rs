//! Damaged projects give a sound model or an error, never a panic.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::project::capped::capped;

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

pub(super) struct Dice(pub TestRng);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn mutate(&mut self, bytes: &mut Vec<u8>) {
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

pub(super) fn assert_sound(project: &Project) {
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
    capped(load_mutated_projects);
}

fn load_mutated_projects() {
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
    drafts.extend(
        samples::folders("faults")
            .iter()
            .map(|folder| Draft::from_folder(folder)),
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
                    assert!(errors.annotated().contains("error"));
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

/// Keys that the template leaves unset, by table, each with values at the ends of its range.
const EXTREMES: [(&str, &str); 8] = [
    (
        "hero",
        "speed .1 4|acceleration .01 4|friction .01 4|air_control 0 1|gravity .05 2|fall_speed 1 7|\
      jump_height 1 160|min_jump_height 0 160|coyote_time 0 60|jump_buffer 0 60|climb_speed .1 2|lives 1 99|\
      hazard_damage 1 99|health 1 99|grace_time 1 255|knockback 0 4|stomp 0 99|bounce_height 1 160|\
      frame_time 1 255|hitbox [0,0,1,1] [0,0,16,16]",
    ),
    (
        "hero.weapon",
        "time 1 60|damage 1 99|offset [-16,-16] [16,16]|hitbox [0,0,1,1] [15,15,1,1]",
    ),
    (
        "actors.beetle",
        "speed 0 4|gravity .0625 2|fall_speed 1 7|follow true false|health 1 99|damage 1 99|\
      stompable true false|stuns true false|knockback 0 32|reload 10 255|drop 'coin' 'key'|frame_time 1 255|\
      hitbox [0,0,1,1] [0,0,16,16]|mask true false|turn_at_ledges true false",
    ),
    (
        "actors.frog",
        "speed 0 4|gravity .0625 2|fall_speed 1 7|jump_height 1 160|pause 0 250|follow true false|\
      reload 10 255|health 1 99|boxes [[4,6,1,1]] [[2,5,4,4],[8,8,4,4]]",
    ),
    (
        "actors.crow",
        "speed 0 4|range 0 248|wave 0 24|wave_time 32 128|follow true false|reload 10 255|knockback 0 32",
    ),
    (
        "actors.coin",
        "amount 1 99|gives 'ammo' 'life'|mask true false",
    ),
    (
        "actors.raft",
        "speed .0625 3|travel [0,0] [-240,240] [1,0] [0,-1] [240,1]",
    ),
    ("actors.spring", "height 1 160|frame_time 1 255"),
];

/// The template, with each of its actors in the level.
fn template() -> Draft {
    let more = ["frog", "crow", "raft", "spring", "heart"]
        .map(|class| format!(r#"<object type="{class}" x="200" y="64"/>"#));
    Draft::from_folder(&samples().join("../../content/starters/platformer")).edit(
        "levels/one.tmx",
        "</objectgroup>",
        &(more.concat() + "</objectgroup>"),
    )
}

fn with_extremes(draft: Draft, dice: &mut Dice) -> Draft {
    let mut manifest: toml::Table = str::from_utf8(&draft.0["game.toml"])
        .unwrap()
        .parse()
        .unwrap();
    let one_in = 2 + dice.below(8);
    for (path, keys) in EXTREMES {
        let table = (path.split('.')).fold(&mut manifest, |table, name| {
            table[name].as_table_mut().unwrap()
        });
        for key in keys.split('|') {
            let words: Vec<_> = key.split(' ').collect();
            if dice.below(one_in) == 0 {
                let value = words[1 + dice.below(words.len() - 1)].replace('.', "0.");
                table.insert(words[0].into(), value.parse().unwrap());
            }
        }
    }
    draft.with("game.toml", manifest.to_string())
}

/// Packs projects that are damaged, and as many that are legal but extreme.
fn pack_changed_projects(seed: u8, rounds: usize) {
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]));
    let (original, mut built) = (template(), [0; 2]);
    for round in 0..rounds {
        let mut draft = original.clone();
        if round % 2 == 0 {
            draft = with_extremes(draft, &mut dice);
        } else {
            let file = ["game.toml", "levels/one.tmx", "levels/tiles.tsx"][dice.below(3)];
            dice.mutate(draft.0.get_mut(file).unwrap());
        }
        match draft
            .load()
            .and_then(|project| crate::pack::build(&project))
        {
            Ok(_) => built[round % 2] += 1,
            Err(errors) => assert!(
                errors.has_errors() && !errors.to_string().contains("does not assemble"),
                "round {round}: {errors}\n{}",
                String::from_utf8_lossy(&draft.0["game.toml"])
            ),
        }
    }
    assert!(
        built.iter().all(|&count| count > rounds / 20),
        "{built:?} built"
    );
}

#[test]
fn changed_projects_are_packed_or_refused_in_a_makers_terms() {
    pack_changed_projects(1, 60);
}

#[test]
#[ignore = "packs a thousand projects"]
fn many_changed_projects_are_packed_or_refused_in_a_makers_terms() {
    pack_changed_projects(2, 1000);
}
