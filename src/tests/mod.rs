//! Tests of the whole path: projects are packed, and the engine plays them on the machine.

mod behaviours;
mod bench;
mod collisions;
mod combat;
mod crowd;
mod frames;
mod hero;
mod packing;
mod pictures;
mod sleep;
mod sound;
mod terrain;
mod world;
