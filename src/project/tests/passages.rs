//! Ladders and gaps that the hero does not fit through are named.

use super::*;

/// Returns a map with these rows at its top, and a hero of that size who stands on the fifth. In a
/// row, `#` is solid and `H` is a ladder.
fn stage([width, height]: [u32; 2], rows: [&str; 5], objects: &str) -> Draft {
    let row = |(index, row): (usize, &str)| {
        let gids = row.chars().map(|cell| match cell {
            '#' => 2,
            'H' => 5,
            '-' => 4,
            _ => 0,
        });
        layer(&format!("offsety='{}'", 8 * index), &Vec::from_iter(gids))
    };
    let layers: String = rows.into_iter().enumerate().map(row).collect();
    Draft::new(8, &format!("{layers}<objectgroup>{objects}</objectgroup>"))
        .with("hero.png", png(width, height, |_, _| Some(0)))
        .edit("game.toml", "[hero]", &format!("[actors.coin]\nbehaviour = 'pickup'\nsprite = 'coin.png'\n[hero]\nsize = [{width}, {height}]"))
        .edit("game.toml", "[actors.bat]\nsprite = \"hero.png\"", "")
        .with("coin.png", png(8, 8, |_, _| Some(0)))
        .edit("one.tmx", "x=\"80\" y=\"8\"", "x='8' y='32'")
}

const FLOOR: &str = "####################";

#[test]
fn a_ladder_through_a_narrow_hole_is_named_at_the_hole() {
    let sample = || Draft::fault("ladder-hole");
    sample().warned_once(&["cell (10, 8)", "does not fit", "10 pixels wide", "gap is 8"]);
    assert_eq!(
        sample().edit("game.toml", "3,0,10", "4,0,8").warnings(),
        NONE
    );
}

#[test]
fn a_climber_needs_room_on_both_sides_of_the_ladders_middle() {
    let with = |ceiling, wall| stage([10, 16], ["", ceiling, wall, wall, FLOOR], "");
    with("####H ##", "    H").warned_once(&["cell (4, 1)", "ladder's middle"]);
    for (ceiling, wall) in [
        ("### H ##", "    H"),
        ("###-H-##", "    H"),
        ("### H###", "    H#"),
        ("####HH##", "    HH"),
    ] {
        assert_eq!(with(ceiling, wall).warnings(), NONE, "{ceiling}");
    }
}

#[test]
fn a_low_gap_is_named_if_it_is_the_only_way_to_something() {
    let tunnel = [FLOOR, "     #", "     #", "", FLOOR];
    for class in ["exit", "coin"] {
        let goal = format!("<object id='7' type='{class}' x='100' y='32'/>");
        stage([8, 9], tunnel, &goal).warned_once(&["cell (5, 3)", "8x9", "object 7"]);
        assert_eq!(stage([8, 8], tunnel, &goal).warnings(), NONE);
        // With no roof, the hero may get over the wall.
        assert_eq!(
            stage([8, 9], ["     #", "     #", "     #", "", FLOOR], &goal).warnings(),
            NONE
        );
    }
    assert_eq!(stage([8, 9], tunnel, "").warnings(), NONE);
}

#[test]
fn a_door_is_a_way_past_a_gap() {
    let doors = "<object type='door' x='24' y='32'><properties><property name='to' value='b'/></properties></object>
        <object type='door' name='b' x='80' y='32'/><object type='coin' x='120' y='32'/>";
    assert_eq!(
        stage([8, 9], [FLOOR, "     #", "     #", "", FLOOR], doors).warnings(),
        NONE
    );
}

#[test]
fn a_cell_is_named_as_the_editor_counts_it() {
    let chunk = "<layer><data encoding='csv'><chunk x='-3' y='-2' width='1' height='1'>1</chunk>
        <chunk x='20' y='20' width='1' height='1'>1</chunk></data></layer>";
    let level = Draft::new(16, chunk)
        .edit("one.tmx", "<map", "<map infinite='1'")
        .level();
    assert_eq!(level.place_of(1, 5).to_string(), "one.tmx, cell (-3, 0)");
}
