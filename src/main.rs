//! The `toehold` command, whose code is in the library's `cli` module.

fn main() -> std::process::ExitCode {
    toehold_libretro::command_line()
}
