//! A behaviour chooses which keys an actor takes, and their defaults.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Behaviour {
    Walker,
    Hopper,
    Flyer,
    Chaser,
    Shooter,
    Wanderer,
    Pickup,
    Platform,
    Spring,
    Npc,
    Script,
    Own,
}

pub(super) const BEHAVIOURS: &[(&str, Behaviour)] = &[
    ("walker", Behaviour::Walker),
    ("hopper", Behaviour::Hopper),
    ("flyer", Behaviour::Flyer),
    ("chaser", Behaviour::Chaser),
    ("shooter", Behaviour::Shooter),
    ("wanderer", Behaviour::Wanderer),
    ("pickup", Behaviour::Pickup),
    ("platform", Behaviour::Platform),
    ("spring", Behaviour::Spring),
    ("npc", Behaviour::Npc),
    ("script", Behaviour::Script),
];

/// Only some behaviours take these keys. Each comes with the actors that it is for.
pub(super) const PURPOSES: &[(&str, &str)] = &[
    ("health", "an enemy"),
    ("damage", "an enemy"),
    ("stompable", "an enemy"),
    ("stuns", "an enemy"),
    ("knockback", "an enemy"),
    ("drop", "an enemy"),
    ("shot", "an enemy"),
    ("defeat", "an enemy"),
    ("speed", "an enemy, an npc or a platform"),
    ("reload", "an enemy with a built-in behaviour"),
    ("follow", "an enemy with a built-in behaviour"),
    (
        "gravity",
        "a walker, hopper, chaser, shooter, npc or script",
    ),
    ("fall_speed", "an enemy that is no flyer"),
    ("turn_at_ledges", "a walker, chaser or shooter"),
    ("jump_height", "a hopper, chaser, npc or script"),
    ("pause", "a hopper or a wanderer"),
    ("range", "a flyer, or a walker that is seen from above"),
    ("keep_apart", "an enemy with a built-in behaviour"),
    ("keep_distance", "an enemy with a built-in behaviour"),
    ("wave", "a flyer"),
    ("wave_time", "a flyer"),
    ("spawns", "an own behaviour"),
    ("on_hit", "an enemy or an npc"),
    ("on_defeat", "an enemy"),
    ("on_frame", "an enemy or an npc"),
    ("gives", "a pickup"),
    ("amount", "a pickup"),
    ("travel", "a platform"),
    ("height", "a spring"),
];
