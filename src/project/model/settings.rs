//! Describes how the ground acts and how the camera follows, in every level.

#[derive(Clone, Debug)]
pub(crate) struct Surfaces {
    /// This share of the hero's acceleration and friction holds on ice.
    pub ice_grip: f64,
    /// A conveyor carries the hero this many pixels a frame.
    pub conveyor_speed: f64,
    /// A crumbling tile holds for this many frames.
    pub crumble_time: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Camera {
    /// The view lies this many pixels ahead of a hero who moves.
    pub look_ahead: i32,
    /// The hero moves this many pixels across, and up from the ground, before the camera does.
    pub dead_zone: [i32; 2],
    /// Seen from above, the hero moves this many pixels up and down before the camera does.
    pub dead_rows: i32,
}

impl Camera {
    /// The camera comes to rest with the hero's feet this far below the screen's top.
    pub const FEET: i32 = 96;
}
