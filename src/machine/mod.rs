//! The Game Boy (DMG). It does no I/O and knows no game.
