//! Describes each of a level's spawners to `actors/spawner.asm`, which is assembled for it.

use super::cast::Cast;
use crate::engine::Word;
use crate::engine::abi::SPAWNER_BYTES;
use crate::pack::emit::Constants;
use crate::project::Object;

/// Their labels start with `prefix`, and they keep their state in `wShared`, from `shared` on. `hooks_of` gives the address of the `HOOKS`
/// record of one that has scripts.
pub(super) fn describe(
    cast: &Cast,
    prefix: &str,
    shared: usize,
    hooks_of: impl Fn(&Object) -> Word,
) -> Vec<Constants> {
    let (mut all, mut first) = (Vec::new(), cast.on_map().len());
    for (index, spawner) in cast.level.spawners.iter().enumerate() {
        let (object, sent) = (&cast.level.objects[spawner.object], &cast.placed[first]);
        let mut constants = Constants::default();
        constants.set_text("SPAWNER_LABEL", format_args!("{prefix}Spawner{index}"));
        constants.set("SPAWNER_SHARED", shared + index * SPAWNER_BYTES);
        constants.set("SPAWNER_X", sent.x);
        constants.set("SPAWNER_Y", sent.y);
        constants.set("SPAWNER_KIND", sent.kind);
        constants.set("SPAWNER_FIRST", first + 1);
        constants.set("SPAWNER_COUNT", spawner.count);
        constants.set("SPAWNER_WAVE", spawner.wave);
        constants.set("SPAWNER_INTERVAL", spawner.interval);
        constants.set("SPAWNER_PAUSE", spawner.pause);
        constants.set("SPAWNER_HAS_HOOKS", !object.scripting.is_empty());
        constants.set_text("SPAWNER_HOOKS", hooks_of(object).0);
        all.push(constants);
        first += usize::from(spawner.wave);
    }
    all
}
