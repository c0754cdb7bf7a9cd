//! Tests of the whole path: projects are packed, and the engine plays them on the machine.

mod bench;
mod built_in;
mod collision_routines;
mod combat;
mod cycles;
mod enemy_moves;
mod frame_snapshot;
mod game_flow;
mod hero_moves;
mod host_view;
mod key_mixtures;
mod large_tiles;
mod own_behaviours;
mod packing;
mod platforms;
mod random_terrain;
mod released_paths;
mod saves;
mod sleep;
mod slope_routines;
mod sound;
mod tile_kinds;
mod tour;
mod world;
