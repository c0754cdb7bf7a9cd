//! An assembler and linker for a subset of RGBDS syntax.
