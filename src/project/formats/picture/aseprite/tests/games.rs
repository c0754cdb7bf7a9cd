//! An Aseprite file builds the ROM that its PNG does.

use std::time::{Duration, Instant};
use std::{fs, thread};

use super::*;
use crate::play::{Source, Watcher};

#[test]
fn a_sprite_builds_the_same_rom_as_its_png_with_keys() {
    const BAT: &str = r#"<objectgroup><object id="2" type="bat" x="120" y="136"/></objectgroup>"#;
    let hero = sprite(&[100, 200, 100, 100, 100, 100])
        .tag("Idle", [0, 1])
        .with(0, tag("Walk", [2, 4], 2, 0))
        .tag("Jump", [5, 5])
        .with(0, slice("hitbox", &[[0, 1, 2, 6, 14]]));
    let bat = drawn([16, 8], &[150; 3], drawing).with(0, tag("walk", [0, 2], 1, 0));
    let saved = Game::new("hero.sprite = 'hero.aseprite'\nactors.bat.sprite = 'bat.ASE'")
        .with("hero.aseprite", hero.bytes())
        .with("bat.ASE", bat.bytes())
        .map("tiles.png", BAT);
    let keys = "[hero]\nsprite = 'hero.png'\nsize = [8, 16]\nhitbox = [1, 2, 6, 14]\nframe_time = 6\n\
                animations = { idle = [0, 1, 1], walk = [2, 3, 4, 3], jump = [5] }\n\
                [actors.bat]\nsprite = 'bat.png'\nsize = [16, 8]\nframe_time = 9\n\
                animations.walk = [2, 1, 0]";
    let exported = |keys: &str| {
        let game = Game::new(keys).map("tiles.png", BAT);
        (game.with("hero.png", png([8, 16], 6, drawing))).with("bat.png", png([16, 8], 3, drawing))
    };
    let rom = saved.rom();
    assert!(rom == exported(keys).rom());
    assert!(rom != exported(&keys.replace("[2, 1, 0]", "[0, 1, 2]")).rom());
    assert_eq!(saved.warnings(), [""; 0]);
}

#[test]
fn still_pictures_build_the_same_rom_as_their_pngs() {
    let sizes = [
        ("screen", [160, 144]),
        ("icons", [64, 8]),
        ("font", [128, 48]),
        ("face", [16, 16]),
        ("tiles", [8, 8]),
        ("hill", [32, 16]),
    ];
    let game = |end: &str| {
        let keys = format!(
            "scripts = ['game.lua']\nicons = 'icons.{end}'\nfont = 'font.{end}'\n\
             screens.title = 'screen.{end}'\nportraits.owl = 'face.{end}'\n\
             pictures.map = 'screen.{end}'\nhero.sprite = 'plain.png'\n\
             [[hud.counters]]\nvariable = 'gems'\nicon = 'tiles.{end}'"
        );
        let more = format!(
            r#"<properties><property name="on_start" value="picture('map')"/></properties>
            <imagelayer><image source="hill.{end}"/></imagelayer>"#
        );
        let game = Game::new(&keys).with("game.lua", "gems = 1");
        let add = |game: Game, &(name, size): &(&str, _)| {
            (game.with(&format!("{name}.png"), png(size, 1, drawing)))
                .with(&format!("{name}.ase"), drawn(size, &[100], drawing).bytes())
        };
        sizes
            .iter()
            .fold(game, add)
            .map(&format!("tiles.{end}"), &more)
    };
    assert!(game("ase").rom() == game("png").rom());
}

#[test]
fn a_still_picture_is_the_first_frame_with_a_warning() {
    let game = |tiles| {
        let game = Game::new("hero.sprite = 'a.ase'").map(tiles, "");
        game.with("a.ase", drawn([8, 8], &[100; 3], drawing).bytes())
    };
    game("a.ase").warns_once(&["a.ase: the file has 3 frames", "only frame 1"]);
    assert!(game("a.ase").rom() == game("plain.png").rom());
}

#[test]
fn live_editing_follows_the_file() {
    let game =
        |durations| Game::new("hero.sprite = 'a.ase'").with("a.ase", sprite(durations).bytes());
    let (before, after) = (game(&[100]), game(&[100, 200]));
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in &before.0 {
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    let (first, watcher) = Watcher::open(Source::at(folder.path()).unwrap()).unwrap();
    let (watcher, wanted) = (watcher.unwrap(), after.rom());
    assert!(first.rom != wanted && first.sources.iter().any(|it| it.ends_with("a.ase")));
    fs::write(folder.path().join("a.ase"), &after.0["a.ase"]).unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while !matches!(watcher.take(), Some(Ok(image)) if image.rom == wanted) {
        assert!(Instant::now() < deadline, "it was not built again");
        thread::sleep(Duration::from_millis(20));
    }
}
