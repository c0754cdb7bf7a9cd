//! Tests of the whole path: projects are packed, and the engine plays them on the machine.

mod bench;
mod frames;
mod hero;
mod packing;
mod pictures;
mod terrain;
mod world;
