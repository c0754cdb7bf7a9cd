//! Properties of a hero who has every move, on random terrain that is cut into four rooms.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::super::world::{mashing, noise, seeded};
use super::*;

/// The cells of the whole terrain, and those of the top left room.
const CELLS: [usize; 2] = [44, 40];
const CUT: [usize; 2] = [22, 21];
const FRAMES: usize = 1500;

#[derive(Clone, Debug)]
struct Case {
    seed: u64,
    hero: (usize, usize),
    is_fast: bool,
}

fn cases() -> impl Strategy<Value = Case> {
    let parts = (any::<u64>(), (4..=18usize, 5..=22usize), any::<bool>());
    parts.prop_map(|(seed, hero, is_fast)| Case {
        seed,
        hero,
        is_fast,
    })
}

/// It tries 40 cases, or `$TOEHOLD_SEEDS`.
fn runner() -> TestRunner {
    seeded(std::env::var("TOEHOLD_SEEDS").map_or(40, |count| count.parse().unwrap()))
}

fn mirror_image(tile: char) -> char {
    let pairs = ['<', '>', '1', '4', '2', '3', '(', ')'];
    (pairs.iter().position(|&it| it == tile)).map_or(tile, |index| pairs[index ^ 1])
}

impl Case {
    /// Pools and pieces of ground in a closed box, with a clearing where the rooms meet.
    fn terrain(&self, pieces: &[&[&str]]) -> Map {
        let [width, height] = CELLS;
        let is_wet = |x: usize, y: usize| noise(self.seed, x / 7, 100 + y / 5).is_multiple_of(5);
        let mut map = Map::new(width, height, |x, y| if is_wet(x, y) { '+' } else { ' ' });
        for index in 0..42 {
            let roll = |what| noise(self.seed, 1000 + index, what) as usize;
            map = map.draw(
                roll(0) % width,
                roll(1) % height,
                pieces[roll(2) % pieces.len()],
            );
        }
        let wall = "#".repeat(width);
        (map.draw(CUT[0] - 5, CUT[1] - 5, &["     "; 4]))
            .draw(0, 0, &[&wall])
            .draw(0, height - 1, &[&wall])
    }

    fn play(&self, terrain: &Map, is_mirrored: bool) -> Game {
        let (w, h) = self.hero;
        // The middle of a box of odd width lies within a pixel, not between two.
        let x = CUT[0] as i32 * 8 - 20;
        let (x, facing) = match is_mirrored {
            true => (terrain.width() - x - w as i32 % 2, "left"),
            false => (x, "right"),
        };
        let first = if is_mirrored { CUT[0] } else { 0 };
        let corners = [
            [first, 0],
            [CUT[0] - first, 0],
            [0, CUT[1]],
            [CUT[0], CUT[1]],
        ];
        let maps = corners.map(|[left, top]| {
            let rows = if top == 0 { CUT[1] } else { CELLS[1] - CUT[1] };
            Map::new(CUT[0], rows, |x, y| terrain.rows[top + y][left + x])
        });
        let origins = corners.map(|corner| corner.map(|cells| cells as i32 * 8));
        let start = (maps[0].clone())
            .put_with(
                "hero",
                x - origins[0][0],
                CUT[1] as i32 * 8 - 8,
                &[("facing", facing)],
            )
            .path("raft", [88, 40], "polygon", "0,0 60,100 -60,100");
        let names = ["one", "two", "three", "four"];
        let others = [1, 2, 3].map(|it| {
            (
                names[it],
                &maps[it],
                [origins[it][0] - origins[0][0], origins[it][1]],
            )
        });
        let speeds = match self.is_fast {
            true => {
                "speed = 3\nfall_speed = 7\nhealth = 99\ndash = { speed = 7, distance = 70, cooldown = 0, air = 3 }"
            }
            false => "health = 99\ndash = {}",
        };
        let moves = [
            "double_jump",
            "wall_jump",
            "run",
            "crouch",
            "glide",
            "ladder",
            "swing_up",
            "swing_down",
        ];
        let tables = String::from_iter(moves.map(|name| format!("\n[hero.{name}]")));
        let raft = format!(
            "behaviour = 'platform'\nspeed = 2\nif = '{}'",
            !self.has_twin(terrain)
        );
        let world = World::new(&start, &format!("{speeds}{tables}"))
            .hero(w, h)
            .rooms(&others);
        Game {
            bench: (world
                .with("hero.weapon", [10, 8], "")
                .with("actors.raft", [24, 8], &raft))
            .play(),
            origins: names.map(str::to_owned).into_iter().zip(origins).collect(),
        }
    }

    /// Terrain with no ladders is played beside its mirror image, and has no platform either.
    fn has_twin(&self, terrain: &Map) -> bool {
        !terrain.rows.iter().flatten().any(|&tile| tile == '=')
    }

    fn buttons(&self) -> impl Iterator<Item = Buttons> {
        let quick = mashing(!self.seed, A | B | SELECT).step_by(3);
        let held = mashing(self.seed, LEFT | RIGHT | UP | DOWN).zip(quick);
        // Chance seldom takes the hero over an edge on a ladder.
        let climb = [[UP; 20], [DOWN; 20], [DOWN; 20]].concat().into_iter();
        (climb.chain(held.map(|(pad, buttons)| pad | buttons))).take(FRAMES)
    }
}

#[derive(Clone)]
struct Game {
    bench: Bench,
    origins: HashMap<String, [i32; 2]>,
}

impl Game {
    /// The hero's box on the whole terrain.
    fn hero(&self) -> HitBox {
        let (at, [x, y]) = (
            self.bench.hero(),
            self.origins[&self.bench.level().unwrap()],
        );
        HitBox {
            x: at.x + x,
            y: at.y + y,
            ..at
        }
    }

    /// Plays a frame of control, and gives whether an edge was crossed before it.
    fn step(&mut self, buttons: Buttons) -> bool {
        let frames = (0..16).position(|_| self.bench.hold(1, buttons).level().is_some());
        frames.expect("the hero has died, or the crossing is slow") > 0
    }
}

/// The pixels that are solid for good.
fn walls(terrain: &Map) -> Map {
    let [width, height] = CELLS;
    Map::new(width, height, |x, y| match terrain.rows[y][x] {
        ':' | '%' => ' ',
        tile => tile,
    })
}

/// Whether a box can slide from one place to another without going far out of its way.
fn is_connected(walls: &Map, from: HitBox, to: HitBox) -> bool {
    let is_near =
        |at: i32, one: i32, other: i32| (one.min(other) - 7..=one.max(other) + 7).contains(&at);
    let (mut seen, mut untried) = (HashSet::new(), vec![(from.x, from.y)]);
    while let Some((x, y)) = untried.pop() {
        if (x, y) == (to.x, to.y) {
            return true;
        }
        if is_near(x, from.x, to.x)
            && is_near(y, from.y, to.y)
            && seen.insert((x, y))
            && !walls.blocks(x, y, to.w, to.h)
        {
            let mut next = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            next.sort_by_key(|(x, y)| -(x - to.x).abs() - (y - to.y).abs());
            untried.extend(next);
        }
    }
    false
}

const PIECES: [&[&str]; 14] = [
    &["####"],
    &["#", "#", "#", "#"],
    &["#####", "     ", "#####"],
    &["####", "    ", "    ", "))(("],
    &["  <#>", " <###>", "#######"],
    &["  1234", "12####34", "########"],
    &[" 14 ", "####"],
    &["-----"],
    &["****"],
    &["((("],
    &["!!", "##"],
    // The engine takes cells from left to right, so these three are not quite alike both ways.
    &["=", "=", "=", "=", "=", "=", "="],
    &["::::"],
    &["%%", "%%"],
];

#[test]
fn the_hero_is_never_in_a_wall_never_passes_one_and_is_never_stuck() {
    let states = std::cell::RefCell::new(HashSet::new());
    let property = |case: Case| {
        let terrain = case
            .terrain(&PIECES)
            .draw(CUT[0] - 4, CUT[1] - 8, &["=="; 14]);
        let (walls, mut game) = (walls(&terrain), case.play(&terrain, false));
        let lowest = |at: HitBox| {
            let h = (case.hero.1 as i32 + 1) / 2;
            HitBox {
                y: feet(at) - h,
                h,
                ..at
            }
        };
        for (frame, buttons) in case.buttons().enumerate() {
            let all = ["FREE", "HURT", "LADDER", "DASH", "KICK", "GLIDE", "WATER"];
            let (from, state) = (game.hero(), all.into_iter().find(|it| game.bench.is_in(it)));
            let has_crossed = game.step(buttons);
            let to @ HitBox { x, y, w, h } = game.hero();
            prop_assert!(
                !walls.blocks(x, y, w, h),
                "frame {frame}: {from:?} to {to:?}"
            );
            prop_assert!(
                is_connected(&walls, lowest(from), lowest(to)),
                "frame {frame}: {from:?} to {to:?}"
            );
            states.borrow_mut().extend(state.filter(|_| has_crossed));
            if frame % 250 == 249 {
                check_not_stuck(game.clone(), &terrain, case.hero.1 as i32)?;
            }
        }
        Ok(())
    };
    runner().run(&cases(), property).unwrap();
    assert_eq!(
        states.borrow().len(),
        7,
        "edges were crossed only in {states:?}"
    );
}

/// A hero who is left alone stands up if there is room, and then goes wherever there is room.
fn check_not_stuck(mut game: Game, terrain: &Map, height: i32) -> Result<(), TestCaseError> {
    (0..30).for_each(|_| _ = game.step(NONE));
    let before = game.hero();
    game.step(NONE);
    let at @ HitBox { x, y, w, h } = game.hero();
    let has_room =
        !terrain.blocks(x, feet(at) - height, w, height) && !terrain.blocks(x, y - 8, w, 8);
    let is_hurt = game.bench.is_in("HURT");
    prop_assert!(
        h == height || !has_room || before != at || is_hurt,
        "{at:?} stays down"
    );
    let can_go = |(way, step): (Buttons, i32)| {
        // The next room must have room for the whole hero.
        let is_at_edge = x + step.max(0) * w == CUT[0] as i32 * 8;
        let step = if is_at_edge { step * w } else { step };
        let (mut game, is_open) = (game.clone(), !terrain.blocks(x + step, y, w, h));
        !is_open || (0..120).any(|_| game.step(way) || game.hero().x != x || game.hero().y != y)
    };
    prop_assert!(
        [(LEFT, -1), (RIGHT, 1)].into_iter().all(can_go),
        "{at:?} is stuck"
    );
    Ok(())
}

#[test]
fn left_and_right_behave_alike() {
    let property = |case: Case| {
        let terrain = case.terrain(&PIECES[..11]);
        let [width, height] = CELLS;
        let mirrored = Map::new(width, height, |x, y| {
            mirror_image(terrain.rows[y][width - 1 - x])
        });
        let (mut game, mut twin) = (case.play(&terrain, false), case.play(&mirrored, true));
        for (frame, buttons) in case.buttons().enumerate() {
            let is_one_way = buttons.contains(LEFT) != buttons.contains(RIGHT);
            game.step(buttons);
            twin.step(if is_one_way {
                buttons ^ (LEFT | RIGHT)
            } else {
                buttons
            });
            let (hero, other) = (game.hero(), twin.hero());
            let x = terrain.width() - other.x - other.w;
            prop_assert_eq!(hero, HitBox { x, ..other }, "frame {}", frame);
        }
        Ok(())
    };
    runner().run(&cases(), property).unwrap();
}
