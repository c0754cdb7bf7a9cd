//! Writes projects with any number of levels, of which no two have the same map.

use std::fs;
use std::io;
use std::path::Path;

pub const MANIFEST: &str = "measured.toml";

/// The tiles of the starter's tileset that the maps draw: none, ground and scenery.
const TILES: [u32; 8] = [0, 0, 0, 2, 3, 18, 19, 34];
const BUILT_IN_LEVELS: [&str; 6] = ["meadow", "woods", "cave", "climb", "horde", "summit"];

pub fn largest(folder: &Path, levels: usize) -> io::Result<()> {
    random(folder, levels, [512, 512], 250)
}

pub fn small(folder: &Path, levels: usize) -> io::Result<()> {
    random(folder, levels, [20, 18], 4)
}

/// Four levels with 512 booleans, 256 numbers, and 1,000 characters that have `once` and 66
/// characters of dialogue each.
pub fn scripted(folder: &Path) -> io::Result<()> {
    copy("examples/recipes", folder)?;
    let flags = (0..512).map(|index| format!("flag{index} = false\n"));
    let counts = (0..256).map(|index| format!("count{index} = {index}\n"));
    fs::write(
        folder.join("large.lua"),
        String::from_iter(flags.chain(counts)),
    )?;
    let names = Vec::from_iter((0..4).map(|level| format!("levels/{level}.tmx")));
    for (level, name) in names.iter().enumerate() {
        let owl = |index: usize| {
            let number = 250 * level + index;
            let text = format!("{number:05} ").repeat(11);
            let (flag, count) = (number % 512, number % 256);
            format!(
                r#"<object id="{}" type="owl" x="{}" y="136"><properties><property name="once" value="true"/>
                <property name="on_use" value="flag{flag} = true count{count} = -1 say('{text}')"/></properties></object>"#,
                index + 2,
                20 + 16 * index
            )
        };
        let owls: String = (0..250).map(owl).collect();
        let cells = ["0,".repeat(17 * 512), "1,".repeat(511), "1".into()].concat();
        let map = format!(
            r#"<map orientation="orthogonal" width="512" height="18" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="tiles.tsx"/>
            <layer name="collision" width="512" height="18"><data encoding="csv">{cells}</data></layer>
            <objectgroup><object id="1" type="hero" x="20" y="136"/>{owls}</objectgroup></map>"#
        );
        fs::write(folder.join(name), map)?;
    }
    let manifest = format!(
        "title = 'Large'\nlevels = {names:?}\nscripts = ['large.lua']\nscreens.title = 'art/title.png'\n\
         hero.sprite = 'art/hero.png'\nactors.owl = {{ sprite = 'art/owl.png', behaviour = 'npc' }}"
    );
    fs::write(folder.join(MANIFEST), manifest)
}

/// The built-in game with its levels over and over. Each round has one more column at the left, so
/// that its maps share no chunk with those of another. All rounds share their tilesets.
pub fn like_built_in(folder: &Path, levels: usize) -> io::Result<()> {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/built-in");
    copy(&original, folder)?;
    let mut manifest: toml::Table =
        (fs::read_to_string(folder.join("game.toml"))?.parse()).map_err(io::Error::other)?;
    let mut names = Vec::new();
    for (index, level) in BUILT_IN_LEVELS.iter().cycle().take(levels).enumerate() {
        let round = index / BUILT_IN_LEVELS.len();
        let map = fs::read_to_string(original.join(format!("levels/{level}.tmx")))?;
        let name = format!("levels/{level}{}.tmx", "i".repeat(round));
        fs::write(folder.join(&name), widen(&map, round))?;
        names.push(name);
    }
    manifest.insert("levels".into(), names.into());
    fs::write(folder.join(MANIFEST), manifest.to_string())
}

/// Repeats the first column of a map whose layers are CSV, and moves its objects along.
fn widen(map: &str, columns: usize) -> String {
    let is_row = |line: &&str| line.starts_with(|first: char| first.is_ascii_digit());
    let width = map
        .lines()
        .find(is_row)
        .map_or(0, |row| row.matches(',').count());
    let [old, new] = [width, width + columns].map(|width| format!(" width=\"{width}\""));
    let widen_line = |line: &str| match line.trim_start().split([' ', ',']).next() {
        Some(first) if is_row(&line) => format!("{first},").repeat(columns) + line,
        Some("<map" | "<layer") => line.replace(&old, &new),
        _ => line.replace(
            "<objectgroup",
            &format!("<objectgroup offsetx=\"{}\"", 8 * columns),
        ),
    };
    Vec::from_iter(map.lines().map(widen_line)).join("\n")
}

/// Levels of random cells, with walkers in random places.
fn random(
    folder: &Path,
    levels: usize,
    [width, height]: [usize; 2],
    actors: usize,
) -> io::Result<()> {
    copy("content/starters/platformer", folder)?;
    let mut seed = 1_u64;
    let mut random = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % count
    };
    let names = Vec::from_iter((0..levels).map(|level| format!("levels/{level}.tmx")));
    for name in &names {
        let mut cells = "0,".repeat(4 * width);
        cells.extend(
            (4 * width..width * height).map(|_| format!("{},", TILES[random(TILES.len())])),
        );
        cells.pop();
        let beetle = |_| {
            let [x, y] = [width, height].map(|side| 32 + 8 * random(side - 8));
            format!(r#"<object type="beetle" x="{x}" y="{y}"/>"#)
        };
        let beetles: String = (0..actors).map(beetle).collect();
        let map = format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="8" tileheight="8">
            <tileset firstgid="1" source="tiles.tsx"/>
            <layer width="{width}" height="{height}"><data encoding="csv">{cells}</data></layer>
            <objectgroup><object type="hero" x="24" y="24"/>{beetles}</objectgroup></map>"#
        );
        fs::write(folder.join(name), map)?;
    }
    let manifest = format!(
        "title = 'Large'\nlevels = {names:?}\nhero.sprite = 'art/hero.png'\nactors.beetle.sprite = 'art/beetle.png'"
    );
    fs::write(folder.join(MANIFEST), manifest)
}

/// Copies a folder of this package, with all that is in it.
fn copy(from: impl AsRef<Path>, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(from))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy(entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
