//! Games with scripts.

mod conditions;
mod cutscenes;
mod errors;
mod events;
mod moves;
mod recipes;
mod saves;
mod scale;

use serde_json::Value;

use super::bench::{A, Bench, NONE};
use super::world::{Map, World};

fn room() -> Map {
    Map::floor(20, 18).put("hero", 20, 136)
}

/// A game with a file of Lua. `toml` follows the hero's `sprite`.
fn scripted(map: &Map, toml: &str, lua: &str) -> World {
    let mut world = World::new(map, toml).file("game.lua", lua);
    world.top += "scripts = ['game.lua']\n";
    world
}

impl Map {
    /// Adds a zone that stands on the floor of [`room`], and is 16 pixels wide from `x`.
    fn zone(self, x: i32, properties: &[(&str, &str)]) -> Self {
        self.object(
            &format!(r#"type="zone" x="{x}" y="104" width="16" height="32""#),
            properties,
        )
    }
}

impl Bench {
    fn var(&self, name: &str) -> Value {
        self.layout.variables(|address| self.machine.peek(address))[name].clone()
    }

    fn words(&self) -> Option<String> {
        (self.layout).text(self.machine.rom(), |address| self.machine.peek(address))
    }

    fn fault(&self) -> Option<&str> {
        self.layout.last_fault(|address| self.machine.peek(address))
    }

    /// Waits for a text and for all of its page, and gives that.
    fn await_words(&mut self) -> String {
        assert!(
            (0..300).any(|_| self.hold(1, NONE).words().is_some()),
            "no text"
        );
        self.hold(60, NONE).words().unwrap()
    }

    /// Reads a page, and goes on.
    fn read_on(&mut self) -> String {
        let words = self.await_words();
        self.tap(A).hold(4, NONE);
        words
    }

    /// Plays frames that may lag.
    fn run_freely(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.machine.run_frame());
    }
}
