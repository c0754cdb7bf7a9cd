//! Packs a project and the engine into a cartridge image.
