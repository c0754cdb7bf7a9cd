//! The engine's SM83 sources, and the host's view of its RAM.
