//! A spawner sends enemies in waves. Its place and its scripts are those of its object.

#[derive(Clone, Debug)]
pub(crate) struct Spawner {
    /// This is an index into the level's objects.
    pub object: usize,
    /// This is an index into the project's actors.
    pub actor: usize,
    /// It sends this many in all.
    pub count: u8,
    /// A wave has this many, and the next comes once all of those have been defeated.
    pub wave: u8,
    /// These are the frames between two enemies of a wave, and between two waves.
    pub interval: u8,
    pub pause: u8,
}
