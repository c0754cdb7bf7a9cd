//! The recipes of docs/recipes.md, as `examples/recipes` has them.

use super::Bench;
use crate::engine::tests::bench::{A, B, DOWN, LEFT, NONE, RIGHT, START, UP};
use crate::engine::tests::frame_snapshot::assert_frame;
use crate::engine::tests::world::folder;
use crate::pack;

const YETI: u16 = 4;

fn off() -> Bench {
    let project = folder("examples/recipes");
    let build = pack::build(&project).unwrap_or_else(|errors| panic!("{errors}"));
    assert!(
        project.warnings.is_empty() && build.warnings.is_empty(),
        "{:?} {:?}",
        project.warnings,
        build.warnings
    );
    Bench::power_on(build)
}

fn started() -> Bench {
    let mut bench = off();
    bench.hold(40, NONE).tap(START).await_level();
    bench
}

impl Bench {
    fn walk_to(&mut self, x: i32) -> &mut Self {
        let (way, sign) = if self.hero().x < x {
            (RIGHT, 1)
        } else {
            (LEFT, -1)
        };
        assert!((0..400).any(|_| (x - self.hold(1, way).hero().x - 4) * sign < 5));
        self.hold(10, NONE)
    }

    fn assert_frame(&self, recipe: &str) {
        assert_frame(&format!("recipe_{recipe}"), self.machine.frame());
    }

    /// Fights the boss until it has so little health, and returns whether it ever left the ground.
    fn fight_until(&mut self, health: u8) -> bool {
        let mut has_jumped = false;
        for frame in 0..2000 {
            self.write(self.layout.at.stock, &[3]);
            let Some(boss) = self.actor(YETI).filter(|boss| boss.health > health) else {
                return has_jumped;
            };
            has_jumped |= boss.at.y + boss.at.h < 120;
            let (hero, way) = (
                self.hero(),
                if self.hero().x < boss.at.x {
                    RIGHT
                } else {
                    LEFT
                },
            );
            let is_near = (hero.centre()[0] - boss.at.centre()[0]).abs() < 28;
            self.step(if frame % 45 == 0 {
                way | B
            } else if is_near {
                NONE
            } else {
                way
            });
        }
        panic!("the boss is not beaten");
    }
}

fn in_the_arena() -> Bench {
    let mut bench = started();
    bench.walk_to(160).tap(UP).walk_to(336);
    bench
}

#[test]
fn the_page_shows_the_games_own_text() {
    let game = [
        include_str!("../../../../examples/recipes/game.toml"),
        include_str!("../../../../examples/recipes/game.lua"),
    ]
    .concat();
    let blocks = Vec::from_iter(
        include_str!("../../../../docs/recipes.md")
            .split("```")
            .skip(1)
            .step_by(2),
    );
    assert_eq!(blocks.len(), 11);
    for block in blocks {
        assert!(game.contains(block.split_once('\n').unwrap().1), "{block}");
    }
}

#[test]
fn a_switch_opens_a_gate() {
    let mut bench = started();
    assert_eq!(bench.hold(200, RIGHT).hero().x, 184);
    bench
        .walk_to(154)
        .tap(UP)
        .hold(10, NONE)
        .assert_frame("switch");
    assert!(bench.hold(60, RIGHT).hero().x > 208);
}

#[test]
fn a_chest_gives_its_gems_once() {
    let mut bench = started();
    assert_eq!(bench.walk_to(40).tap(UP).await_words(), "You found 5 gems!");
    bench.assert_frame("chest");
    assert_eq!(
        (
            bench.tap(A).hold(9, NONE).tap(UP).hold(30, NONE).words(),
            bench.var("gems")
        ),
        (None, 5.into())
    );
}

#[test]
fn a_characters_lines_change() {
    let mut bench = started();
    assert!(bench.walk_to(76).tap(UP).read_on().contains("A yeti"));
    assert!(
        bench
            .hold(200, NONE)
            .tap(UP)
            .await_words()
            .contains("lever")
    );
    bench.assert_frame("character");
}

#[test]
fn a_shop_sells_what_can_be_paid_for() {
    let mut bench = started();
    bench.walk_to(48).tap(UP).read_on();
    assert!(
        bench
            .walk_to(116)
            .tap(UP)
            .await_words()
            .starts_with("You have 5 gems.")
    );
    bench.tap(DOWN).hold(4, NONE).assert_frame("shop");
    assert_eq!(
        (bench.tap(A).hold(9, NONE).var("gems"), bench.stock().lives),
        (2.into(), 4)
    );
    bench.tap(UP).await_words();
    assert!(
        bench
            .tap(DOWN)
            .hold(4, NONE)
            .tap(A)
            .hold(4, NONE)
            .await_words()
            .contains("not")
    );
}

#[test]
fn a_boss_jumps_only_in_its_second_phase() {
    let mut bench = in_the_arena();
    assert!(!bench.fight_until(4));
    assert!((0..200).any(|_| bench.hold(1, LEFT).actor(YETI).unwrap().at.y < 70));
    // The hero is blinking from a hit, and shows in this frame.
    bench.hold(2, LEFT).assert_frame("boss");
}

#[test]
fn a_boss_stays_dead_after_continue() {
    let mut bench = in_the_arena();
    assert!(bench.fight_until(0));
    assert_eq!(bench.read_on(), "The pass is open.");
    let mut again = off();
    (again.machine.save_ram_mut()).copy_from_slice(bench.machine.save_ram());
    again.hold(60, NONE).tap(A).await_level();
    assert!(again.walk_to(350).actor(YETI).is_none());
    again.assert_frame("dead_boss");
    assert_eq!(again.hold(100, RIGHT).level(), None);
}
