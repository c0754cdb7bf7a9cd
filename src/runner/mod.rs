//! A loaded game, as both the core and the commands play it.
