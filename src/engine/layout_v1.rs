//! Reads version 1 of the layout table, which the first release wrote. Its numbers are frozen.
//!
//! That engine laid out its slots, areas, stock, ring and maps as `abi.rs` does, so the host reads
//! both with the same code.

use std::ffi::CStr;

use serde::Deserialize;

use super::abi::Addresses;
use super::{FramePart, KindLayout, Layout, LevelLayout, rom_offset};

/// The bank of the names is here, and a list of words follows it.
const TABLE: usize = 0x15E;

#[derive(Deserialize)]
struct Names {
    #[serde(default)]
    id: String,
    hero: [u8; 2],
    weapon: [u8; 2],
    shot: [u8; 2],
    levels: Vec<LevelNames>,
}

#[derive(Deserialize)]
struct LevelNames {
    name: String,
    kinds: Vec<KindLayout>,
}

pub(super) fn read(rom: &[u8]) -> Option<Layout> {
    let (&names_bank, table) = rom.get(TABLE..)?.split_first()?;
    let [
        names,
        names_length,
        ready,
        in_level,
        camera,
        hero,
        stock,
        slots,
        slot_count,
        areas,
        hero_speed,
        split,
        ring,
        level_banks,
        thresholds,
        extent,
        directory,
        parts,
    ] = words(table)?;
    let json = rom.get(rom_offset(names_bank.into(), names)..)?;
    let names: Names = serde_json::from_slice(json.get(..names_length.into())?).ok()?;
    let mut layout = Layout {
        title: String::new(),
        id: names.id,
        hero: names.hero,
        weapon: names.weapon,
        thrust: [0; 2],
        uses_select: false,
        never_saves: false,
        runs_on_b: false,
        shot: names.shot,
        shots: 4,
        slots: slot_count.try_into().ok()?,
        at: Addresses {
            ready,
            in_level,
            camera_x: camera,
            camera_y: camera.checked_add(2)?,
            hero_x: hero,
            hero_y: hero.checked_add(2)?,
            hero_speed,
            hero_heading: hero_speed.checked_add(2)?,
            hero_facing: hero_speed.checked_add(3)?,
            stock,
            weapon_area: areas.checked_add(4)?,
            shot_areas: areas.checked_add(8)?,
            slots,
            split,
            ring,
            ..Addresses::default()
        },
        progress: Vec::new(),
        parts: read_parts(rom.get(parts.into()..)?)?,
        kinds: Vec::new(),
        level_names: Vec::new(),
        level_layouts: Vec::new(),
        scripts: Default::default(),
    };
    for (level, &bank) in names.levels.into_iter().zip(rom.get(level_banks.into()..)?) {
        let field = |address| rom.get(rom_offset(bank.into(), address)..);
        let &[floor, _one_way, up, down, solid] = field(thresholds)?.first_chunk()?;
        let [last_camera_x, _last_camera_y, bottom] = words(field(extent)?)?;
        let first_kind = layout.kinds.len();
        layout.kinds.extend(level.kinds);
        layout.level_names.push(level.name);
        layout.level_layouts.push(LevelLayout {
            is_top_down: false,
            kinds: (first_kind..layout.kinds.len()).collect(),
            size: [
                last_camera_x.checked_sub(256 - 160)?,
                bottom.checked_sub(256)?,
            ],
            thresholds: [floor, up, down, solid],
            gentle: None,
            neighbours: Vec::new(),
            directory: rom_offset(bank.into(), directory),
            exits: 0,
            doors: 0,
        });
    }
    Some(layout)
}

fn words<const N: usize>(bytes: &[u8]) -> Option<[u16; N]> {
    Some(bytes.as_chunks().0.first_chunk()?.map(u16::from_le_bytes))
}

/// Reads addresses, each with a name that ends in a zero, up to the address 0.
fn read_parts(mut bytes: &[u8]) -> Option<Vec<FramePart>> {
    let mut parts: Vec<FramePart> = Vec::new();
    loop {
        let (&address, rest) = bytes.split_first_chunk()?;
        if address == [0, 0] {
            return Some(parts);
        }
        let name = CStr::from_bytes_until_nul(rest).ok()?.to_str().ok()?;
        let start = u16::from_le_bytes(address);
        match parts.iter_mut().find(|part| part.name == name) {
            Some(part) => part.starts.push(start),
            None => parts.push(FramePart {
                name: name.to_owned(),
                starts: vec![start],
            }),
        }
        bytes = &rest[name.len() + 1..];
    }
}
