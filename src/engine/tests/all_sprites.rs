//! The host draws the sprites that the hardware leaves out.

use super::bench::{NONE, RIGHT, START};
use super::explore::image_of;
use super::world::{Map, World, folder, mashing, png, speckled};
use crate::all_sprites::AllSprites;
use crate::machine::{Buttons, Frame, HEIGHT, Model, WIDTH};
use crate::pack::{self, Build};
use crate::play::Game;

/// The same game twice, of which one has all sprites on.
struct Pair {
    plain: Game,
    game: Game,
    all: AllSprites,
}

impl Pair {
    fn new(build: Build) -> Self {
        let image = image_of(build);
        let [plain, game] = [image.clone(), image].map(|it| Game::new(it).unwrap());
        let all = AllSprites::default();
        Self { plain, game, all }
    }

    /// Plays some frames, and gives the hardware's picture and the full one.
    fn hold(&mut self, frames: usize, buttons: Buttons) -> [&Frame; 2] {
        for _ in 0..frames {
            self.plain.step(buttons);
            self.game.step_with(&mut self.all, buttons, true);
        }
        assert_eq!(self.plain.machine.cycles(), self.game.machine.cycles());
        assert!(self.plain.machine.frame() == self.game.machine.frame());
        [
            self.plain.machine.frame(),
            self.all.picture(&self.game.machine),
        ]
    }
}

/// A picture with a hole, which differs from its mirror image and in every piece.
fn shade(x: usize, y: usize) -> Option<u8> {
    (x + y != 5).then_some(1 + ((x * x + 3 * y + x / 8) % 3) as u8)
}

/// Enemies that stand apart, facing both ways, with some over the screen's sides.
fn parade([width, height]: [usize; 2], keys: &str) -> World {
    let across = (-6..170).step_by(width + 2);
    let places = across.flat_map(|x| (9..=120).step_by(height + 1).map(move |y| (x, y)));
    let put = |map: Map, (index, (x, y)): (usize, (i32, i32))| {
        let facing = [("facing", ["left", "right"][index % 2])];
        map.put_with("foe", 80 + x, y + height as i32 / 2, &facing)
    };
    let map = places.enumerate().fold(Map::floor(60, 18), put);
    let keys = format!("size = [{width}, {height}]\nbehaviour = 'npc'\n{keys}");
    (World::new(&map.put("hero", 160, 136), "").script("x = 1")).with_sprite(
        "actors.foe",
        png(width, height, shade),
        &keys,
    )
}

/// Checks every pixel of the enemies' boxes that lies between the HUD and the hero.
fn assert_all_drawn(pair: &mut Pair, buttons: Buttons) {
    let machine = &pair.plain.machine;
    let scene = pair.plain.layout().unwrap().scene(|at| machine.peek(at));
    let [hardware, full] = pair.hold(1, buttons);
    assert!(hardware != full);
    let [left, top] = scene.camera.unwrap();
    for actor in scene.actors {
        let (w, h) = (actor.at.w as usize, actor.at.h as usize);
        let matches = |is_mirrored: bool| {
            (0..w * h).all(|at| {
                let x = (actor.at.x - left) as usize;
                let y = (actor.at.y - top) as usize;
                let (x, y) = (x.wrapping_add(at % w), y.wrapping_add(at / w));
                let own = shade(if is_mirrored { w - 1 - at % w } else { at % w }, at / w);
                x >= WIDTH || !(8..120).contains(&y) || full[y * WIDTH + x] == own.unwrap_or(0)
            })
        };
        assert!(matches(false) || matches(true), "{actor:?}");
    }
}

#[test]
fn every_actor_is_in_every_picture() {
    for size in [[16, 16], [11, 23], [24, 32], [40, 37]] {
        let mut pair = Pair::new(parade(size, "").build().unwrap());
        pair.hold(60, NONE);
        (0..60).for_each(|_| assert_all_drawn(&mut pair, RIGHT));
    }
}

#[test]
fn a_crowd_is_steady_through_a_pause_and_leaves_the_text_and_the_ending_clear() {
    let mut world = parade([16, 16], "").screen("ending", 2);
    world = world.level("two", &Map::floor(20, 18).put("hero", 80, 136));
    let mut pair = Pair::new(world.build().unwrap());
    let before = *pair.hold(60, NONE)[1];
    assert!((0..20).all(|_| *pair.hold(1, NONE)[1] == before));
    pair.hold(1, START);
    let [hardware, full] = pair.hold(30, NONE);
    let rows = |from: usize, to: usize| from * WIDTH..to * WIDTH;
    assert!(hardware[rows(0, 8)] == full[rows(0, 8)]);
    assert!(before[rows(HEIGHT / 2, HEIGHT)] == full[rows(HEIGHT / 2, HEIGHT)]);
}

#[test]
fn what_was_left_out_in_one_level_is_not_shown_after_it() {
    let map = (0..40).fold(Map::floor(20, 18), |map, n| map.put("foe", 20 + 3 * n, 60));
    let world = World::new(&map.put("hero", 20, 136).put("exit", 60, 136), "")
        .with_sprite(
            "actors.foe",
            speckled(1, [16, 16], 1),
            "behaviour = 'pickup'",
        )
        .screen("ending", 2);
    let mut pair = Pair::new(world.build().unwrap());
    let [hardware, full] = pair.hold(45, NONE);
    assert!(hardware != full);
    pair.hold(200, RIGHT);
    let [hardware, full] = pair.hold(1, NONE);
    assert!(hardware == full && hardware.contains(&2));
}

#[test]
fn on_a_color_the_picture_is_that_of_a_game_boy_in_its_greys() {
    let image = image_of(
        parade([16, 16], "")
            .top_key("colour = 'both'")
            .build()
            .unwrap(),
    );
    let [(dmg, shades), (cgb, colours)] = [Model::Dmg, Model::Cgb].map(|model| {
        let (mut game, mut all) = (
            Game::of_model(Some(model), image.clone()).unwrap(),
            AllSprites::default(),
        );
        (0..60).for_each(|_| game.step_with(&mut all, NONE, true));
        (game, all)
    });
    let (shades, colours) = (
        shades.picture(&dmg.machine),
        colours.colours(&cgb.machine).unwrap(),
    );
    assert!(colours != cgb.machine.colour_frame().unwrap());
    let greys = [31, 21, 10, 0].map(|part: u16| part * 0x421);
    assert!((8 * WIDTH..120 * WIDTH).all(|at| colours[at] == greys[usize::from(shades[at])]));
}

#[test]
fn a_frame_that_leaves_nothing_out_is_unchanged() {
    let image = image_of(pack::build(folder("content/starters/top-down")).unwrap());
    for model in [Model::Dmg, Model::Cgb] {
        let (mut game, mut all) = (
            Game::of_model(Some(model), image.clone()).unwrap(),
            AllSprites::default(),
        );
        let mut compared = 0;
        for (frame, buttons) in mashing(3, Buttons::all()).take(1000).enumerate() {
            game.step_with(&mut all, buttons, true);
            let machine = &game.machine;
            let tops = Vec::from_iter(
                (0..40)
                    .map(|it| machine.peek(0xFE00 + 4 * it))
                    .filter(|&y| y > 0),
            );
            if tops.len() <= 30
                && tops
                    .iter()
                    .all(|y| tops.iter().filter(|it| it.abs_diff(*y) < 16).count() <= 10)
            {
                assert!(
                    all.picture(machine) == machine.frame()
                        && all.colours(machine) == machine.colour_frame(),
                    "frame {frame}"
                );
                compared += 1;
            }
        }
        assert!(compared > 300, "{compared}");
    }
}
