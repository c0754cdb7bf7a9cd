//! A layer that does not act as it seems to gets a warning.

use super::*;

#[test]
fn a_layer_that_is_nearly_the_collision_layer_is_named() {
    let draft = |attributes, gid| Draft::new(8, &layer(attributes, &[gid]));
    for attributes in [
        "name='Collisions' visible='0'",
        "name='colision' opacity='0'",
        "name='Collision Layer' visible='0'",
        "name='walls' class='collision' visible='0'",
        "name='walls' class='collision'",
    ] {
        draft(attributes, 1).warned_once(&["one.tmx", "did you mean `collision`?"]);
    }
    let group = format!(
        "<group name='collision' visible='0'>{}</group>",
        layer("", &[1])
    );
    Draft::new(8, &group).warned_once(&["group `collision` is hidden"]);
    draft("name='Collisions'", 1).warned_once(&["only drawn"]);
    assert_eq!(draft("name='Collisions'", 2).warnings(), NONE);
    assert_eq!(draft("name='sketch' visible='0'", 2).warnings(), NONE);
    let spare = layer("name='collision'", &[1]) + &layer("name='old collision' visible='0'", &[1]);
    assert_eq!(Draft::new(8, &spare).warnings(), NONE);
}

#[test]
fn a_ladder_that_a_higher_layer_cuts_is_named() {
    const SOLID: u32 = 2;
    const ONE_WAY: u32 = 4;
    const LADDER: u32 = 5;
    let at = |row: u32, gid| layer(&format!("offsety='{}'", 8 * row), &[gid]);
    let ladder = at(4, LADDER) + &at(5, LADDER) + &at(6, LADDER);
    let behind = |front: String| Draft::new(8, &format!("{ladder}{front}"));
    behind(at(4, ONE_WAY)).warned_once(&["cell (0, 4)", "ladder behind it"]);
    behind(at(5, SOLID)).warned_once(&["cell (0, 5)"]);
    assert_eq!(behind(at(6, SOLID)).warnings(), NONE);
    assert_eq!(behind(at(3, SOLID) + &at(4, SOLID)).warnings(), NONE);
    assert_eq!(Draft::new(8, &(at(4, ONE_WAY) + &ladder)).warnings(), NONE);
}
