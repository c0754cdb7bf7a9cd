//! Each of the packer's limits, from both sides: a game at the limit builds and plays, and one
//! just past it is refused in a maker's terms.

use super::bench::{A, B, Bench, LEFT, RIGHT};
use super::world::{Map, World, mashing, noise, speckled, used};

/// A level with room for much, and some seeded tiles and weapons that bring more of the engine in.
fn stage(seed: u64, furnish: impl FnOnce(Map) -> Map) -> World {
    let extra = ["<>", "==", "!!", "--", "  "][noise(seed, 0, 0) as usize % 5];
    let map = Map::floor(500, 40)
        .draw(12, 38, &[extra])
        .put("hero", 20, 312);
    let world = World::new(&furnish(map), ["", "lives = 3"][seed as usize % 2]);
    match noise(seed, 1, 0) % 2 {
        0 => world.with("hero.weapon", [8, 16], ""),
        _ => world,
    }
}

/// Places `count` objects far from the hero, each with the class and the properties that `what` gives.
fn spread(
    seed: u64,
    count: usize,
    what: impl Fn(usize) -> (String, Vec<(&'static str, String)>),
) -> World {
    stage(seed, |map| {
        (0..count).fold(map, |map, n| {
            let (class, properties) = what(n);
            let properties: Vec<(&str, &str)> = properties
                .iter()
                .map(|(key, value)| (*key, &**value))
                .collect();
            map.put_with(
                &class,
                400 + 13 * n as i32,
                312 - 80 * (n % 3) as i32,
                &properties,
            )
        })
    })
}

fn many(seed: u64, count: usize, class: &str) -> World {
    spread(seed, count, |_| (class.into(), Vec::new()))
}

/// Sets `count` cells apart from each other to a tile.
fn cells(seed: u64, count: usize, tile: &str) -> World {
    stage(seed, |map| {
        (0..count).fold(map, |map, n| {
            map.draw(40 + n / 16 * 2, 2 + n % 16 * 2, &[tile])
        })
    })
}

fn background_tiles(seed: u64, count: usize) -> World {
    let tile = |n: usize| char::from_u32(64 + n as u32).unwrap();
    let map = Map::new(20, 18 + seed as usize, |x, y| {
        if y == 17 {
            '#'
        } else {
            tile((y * 20 + x) % (count - 1))
        }
    });
    World::new(&map.put("hero", 80, 136), "")
}

/// The hero takes one piece, and the actor has one in each frame.
fn sprite_pieces(seed: u64, count: usize) -> World {
    let map = (0..4).fold(Map::floor(20, 18).put("hero", 20, 136), |map, n| {
        map.put(&format!("k{n}"), 100, 40)
    });
    (0..4).fold(World::new(&map, ""), |world, n| {
        let sheet = speckled(4 * seed + n as u64, [8, 16], (count - 1 + n) / 4);
        world.with_sprite(
            &format!("actors.k{n}"),
            sheet,
            "size = [8, 16]\nbehaviour = 'pickup'",
        )
    })
}

fn hero_frames(seed: u64, count: usize) -> World {
    let poses = ["idle", "walk", "jump", "fall"].iter().enumerate();
    let line = |(first, pose)| {
        format!(
            "animations.{pose} = {:?}\n",
            Vec::from_iter((first..count).step_by(4))
        )
    };
    let keys = format!("size = [16, 16]\n{}", String::from_iter(poses.map(line)));
    World::new(&Map::floor(20, 18).put("hero", 20, 136), &keys)
        .file("hero.png", speckled(seed, [16, 16], count))
}

fn rooms(seed: u64, count: usize) -> World {
    let room = |n: usize| {
        let door = r#"type="door" name="door" x="100" y="136""#;
        let next = if n + 1 < count {
            format!("room{}", n + 1)
        } else {
            "one".into()
        };
        let map = Map::floor(20 + seed as usize, 18)
            .draw(18, 16, &["&"])
            .put("hero", 20, 136);
        map.object(door, &[("level", &next), ("to", "door")])
    };
    (1..count).fold(World::new(&room(0), ""), |world, n| {
        world.level(&format!("room{n}"), &room(n))
    })
}

type Maker = fn(u64, usize) -> World;

/// What the error names, the limit, and how to make a game that uses so much of it.
const LIMITS: &[(&str, usize, Maker)] = &[
    ("background tiles", 200, background_tiles),
    ("sprite tiles", 100, sprite_pieces),
    ("different frames", 120, hero_frames),
    ("actors in a level", 255, |seed, count| {
        many(seed, count, "foe").with("actors.foe", [8, 16], "")
    }),
    ("platforms", 24, |seed, count| {
        many(seed, count, "lift").with("actors.lift", [16, 8], "behaviour = 'platform'")
    }),
    ("more than 32 pixels", 24, |seed, count| {
        many(seed, count, "foe").with("actors.foe", [33, 16], "")
    }),
    // In these two, the defeat effect is one of the kinds.
    ("kinds of actor in a level", 127, |seed, count| {
        let keys = |n: usize| {
            vec![
                ("health", (1 + n % 90).to_string()),
                ("damage", (n / 90).to_string()),
            ]
        };
        spread(seed, count - 1, |n| ("foe".into(), keys(n))).with("actors.foe", [8, 16], "")
    }),
    ("code of their own", 48, |seed, count| {
        let keys = |n: usize| vec![("speed", (0.5 + n as f64 / 64.0).to_string())];
        spread(seed, count - 1, |n| ("foe".into(), keys(n))).with(
            "actors.foe",
            [8, 16],
            "behaviour = 'chaser'\nhealth = 3",
        )
    }),
    ("checkpoints", 32, |seed, count| {
        many(seed, count, "checkpoint")
    }),
    ("locks in a level", 64, |seed, count| {
        cells(seed, count, "&")
    }),
    ("breakable tiles", 960, |seed, count| {
        cells(seed, count, "%")
    }),
    ("cells in one lock", 32, |seed, count| {
        stage(seed, |map| map.draw(40, 2, &[&"&".repeat(count)]))
    }),
    ("that doors join", 64, rooms),
    ("pages of text", 64, |seed, count| {
        spread(seed, 1, |_| {
            (
                "sign".into(),
                vec![("text", "abcdefghijklmnopqr ".repeat(2 * count))],
            )
        })
    }),
    ("weapon reaches", 48, |_, count| {
        World::new(&Map::floor(20, 18).put("hero", 20, 136), "").with(
            "hero.weapon",
            [count - 16, 8],
            "offset = [16, 0]",
        )
    }),
    ("height of the weapon", 48, |_, count| {
        World::new(&Map::floor(20, 18).put("hero", 20, 136), "").with("hero.weapon", [8, count], "")
    }),
    ("side of the shot", 32, |_, count| {
        World::new(&Map::floor(20, 18).put("hero", 20, 136), "").with(
            "hero.special",
            [count, 8],
            "",
        )
    }),
    ("all shots together", 40, |_, count| {
        let world = World::new(&Map::floor(20, 18).put("hero", 40, 136), "").hero(64, 64);
        world.with("hero.weapon", [8 * (count - 36), 16], "").with(
            "hero.special",
            [8, 8],
            "count = 4",
        )
    }),
];

#[test]
fn a_game_at_a_limit_plays_and_one_past_it_is_refused_by_name() {
    for (&(what, limit, make), seed) in LIMITS
        .iter()
        .flat_map(|limit| (0..3).map(move |seed| (limit, seed)))
    {
        let build = make(seed, limit).build();
        let mut bench = Bench::start(build.unwrap_or_else(|errors| panic!("{what}: {errors}")));
        mashing(seed, A | B | LEFT | RIGHT)
            .take(60)
            .for_each(|buttons| bench.step(buttons));
        let refusal = make(seed, limit + 1).refusal();
        assert!(
            refusal.contains(what) && refusal.contains("over the limit"),
            "{what}: {refusal}"
        );
        assert!(!refusal.contains("assemble"), "{what}: {refusal}");
    }
}

#[test]
fn a_game_that_is_at_all_the_limits_of_ram_at_once_plays() {
    let door = |to: &str, map: Map| {
        map.object(
            r#"type="door" name="door" x="100" y="136""#,
            &[("level", to), ("to", "door")],
        )
    };
    let mut map = Map::floor(500, 40)
        .draw(12, 38, &["<>=!-"])
        .put("hero", 20, 312);
    for n in 0..1024 {
        map = map.draw(
            40 + n / 16 * 2,
            2 + n % 16 * 2,
            &[if n < 64 { "&" } else { "%" }],
        );
    }
    for n in 0..255 {
        let (class, speed) = match n {
            ..24 => ("lift", n),
            24 => ("own", 0),
            25 => ("giant", 0),
            _ => ("foe", n % 20),
        };
        let speed = if class == "own" {
            1.0
        } else {
            0.5 + f64::from(speed) / 64.0
        };
        map = map.put_with(class, 1500 + 9 * n, 312, &[("speed", &speed.to_string())]);
    }
    let room = |n: usize| {
        let next = if n < 11 {
            format!("room{}", n + 1)
        } else {
            "one".into()
        };
        door(
            &next,
            Map::floor(20, 18).draw(18, 16, &["&"]).put("hero", 20, 136),
        )
    };
    let walk = Vec::from_iter(0..32);
    let mut world = World::new(
        &door("room1", map),
        &format!("lives = 3\nsize = [24, 32]\nanimations.walk = {walk:?}"),
    )
    .file("hero.png", speckled(0, [24, 32], 32))
    .file("own.asm", " jp Fire")
    .file("tune.mml", "pulse1: cdef")
    .screen("title", 3)
    .with("hero.weapon", [8, 16], "")
    .with("hero.special", [8, 16], "count = 4\nammo = 9")
    .with(
        "actors.lift",
        [16, 8],
        "behaviour = 'platform'\ntravel = [200, -120]",
    )
    .with("actors.own", [8, 16], "behaviour = 'own.asm'\nshot = {}")
    .with("actors.giant", [40, 16], "")
    .with_sprite(
        "actors.foe",
        speckled(1, [8, 16], 2),
        "size = [8, 16]\nhealth = 2",
    );
    world.top += "music.level = 'tune.mml'";
    let world = (1..12).fold(world, |world, n| world.level(&format!("room{n}"), &room(n)));
    let mut build = world.build().unwrap_or_else(|errors| panic!("{errors}"));
    assert!(used(&build, "bytes of work RAM") > 7800);
    crate::engine::Layout::find(&build.rom)
        .unwrap()
        .start_at(&mut build.rom, 0);
    Bench::start(build).hold(60, RIGHT | B);
}

#[test]
fn when_sprite_tiles_run_out_the_error_says_what_each_sprite_takes() {
    let refusal = sprite_pieces(0, 104).refusal();
    for part in [
        "208, which is 8 over the limit of 200",
        "`actors.k3.png` takes 52",
        "`actors.k0.png` takes 50",
        "`hero.png` takes 2",
    ] {
        assert!(refusal.contains(part), "{refusal}");
    }
}

#[test]
fn when_background_tiles_run_out_the_error_says_where_the_rarest_are() {
    let common = |x: usize, y: usize| char::from_u32(64 + ((y * 40 + x) % 199) as u32).unwrap();
    let map = Map::new(40, 18, |x, y| if y == 17 { '#' } else { common(x, y) });
    let refusal = World::new(
        &map.draw(7, 3, &["1"])
            .draw(30, 9, &["22"])
            .put("hero", 80, 136),
        "",
    )
    .refusal();
    assert!(
        refusal.contains("one.tmx") && refusal.contains("202, which is 2 over"),
        "{refusal}"
    );
    assert!(
        refusal.contains(
            "used once, at the pixels (56, 24); or used 2 times, first at the pixels (248, 32), "
        ),
        "{refusal}"
    );
}

#[test]
fn a_game_too_large_for_the_cartridge_is_told_by_how_much_and_what_takes_the_room() {
    // Every chunk of these maps differs. The first game's data alone is too much, and the second is
    // found out only once it has been assembled.
    for (levels, last_rows) in [(17, 64), (16, 480)] {
        let map = |seed: u64| {
            let rows = if seed + 1 == levels { last_rows } else { 512 };
            let tile = |x, y| {
                if y < 4 {
                    ' '
                } else {
                    ['#', ' ', 'a'][noise(seed << 16, x, y) as usize % 3]
                }
            };
            Map::new(512, rows, tile).put("hero", 20, 24)
        };
        let world = (1..levels).fold(World::new(&map(0), ""), |world, n| {
            world.level(&format!("l{n}"), &map(n))
        });
        let refusal = world.refusal();
        assert!(
            refusal.contains("KiB too large for a cartridge of 4096 KiB: it takes 4"),
            "{refusal}"
        );
        assert!(
            refusal.contains("KiB for maps") && !refusal.contains("assemble"),
            "{refusal}"
        );
    }
}
