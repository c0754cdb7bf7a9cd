//! The `toehold` command.
