//! Tests of the reader, on the samples and on projects made in memory.

mod samples;

use std::path::PathBuf;

use super::*;

fn samples() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

/// All of a project that does not depend on how it was saved.
fn essence(project: &Project) -> String {
    let look =
        |sprite: &Sprite, hitbox| format!("{} {:?} {hitbox:?}\n", sprite.width, sprite.frames);
    let mut text = format!("{} {}\n", project.title, project.id)
        + &look(&project.hero.figure.sprite, project.hero.figure.hitbox);
    for actor in &project.actors {
        text += &(actor.name.clone() + &look(&actor.figure.sprite, actor.figure.hitbox));
    }
    for level in &project.levels {
        text += &format!(
            "{} {} {:?}\n{:?}\n",
            level.name, level.width, level.tiles, level.cells
        );
        for object in std::iter::once(&level.hero).chain(&level.objects) {
            text += &format!(
                "{:?} {} {} {}\n",
                object.class, object.x, object.y, object.flipped
            );
        }
    }
    text
}
