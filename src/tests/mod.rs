//! Tests of the whole path: projects are packed, and the engine plays them on the machine.

mod behaviours;
mod bench;
mod built_in;
mod collisions;
mod combat;
mod creeping;
mod crowd;
mod flow;
mod frames;
mod ground;
mod hero;
mod large_tiles;
mod mixtures;
mod overlay;
mod own;
mod packing;
mod pictures;
mod platforms;
mod released_paths;
mod saves;
mod sleep;
mod sound;
mod terrain;
mod world;
