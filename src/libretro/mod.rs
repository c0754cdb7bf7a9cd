//! The libretro C interface.
