//! The machine as WebAssembly, for the page in `web/page/`. `machine.js` there is its only caller.
//!
//! It imports nothing. The page reads and writes the buffers here through the addresses that it is given.

mod player;

use std::cell::RefCell;

use crate::all_sprites::Marks;
use crate::machine::Buttons;
use player::Player;

thread_local! {
    static ROM: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

fn with_player<T>(act: impl FnOnce(&mut Player) -> T) -> T {
    PLAYER.with_borrow_mut(|player| act(player.as_mut().expect("the page has switched it on")))
}

/// Exports each function under its own name.
macro_rules! export {
    ($($function:item)*) => {
        $(#[expect(unsafe_code)] #[unsafe(no_mangle)] $function)*
    };
}

export! {
    /// Gives the place to which the page copies the ROM.
    extern "C" fn make_room_for_rom(bytes: usize) -> *mut u8 {
        ROM.with_borrow_mut(|rom| {
            rom.resize(bytes, 0);
            rom.as_mut_ptr()
        })
    }

    /// Gives whether the machine can play that ROM.
    extern "C" fn switch_on() -> bool {
        PLAYER.set(Player::new(ROM.take()));
        PLAYER.with_borrow(Option::is_some)
    }

    extern "C" fn reset() {
        with_player(|player| player.machine.reset());
    }

    extern "C" fn set_time(unix_time: u32) {
        with_player(|player| player.machine.set_time(unix_time.into()));
    }

    extern "C" fn set_marks(
        in_level: u16,
        ready: u16,
        shake_drop: u16,
        sprites_begun: u16,
        sprites_cleared: u16,
        list_cut_right: u16,
        list_cut_left: u16,
    ) {
        with_player(|player| {
            player.marks = Some(Marks {
                in_level,
                ready,
                shake_drop,
                sprites_begun,
                sprites_cleared,
                list_cut_right,
                list_cut_left,
            });
        });
    }

    /// The colour is 0xRRGGBB.
    extern "C" fn set_shade(shade: usize, colour: u32) {
        with_player(|player| player.set_shade(shade, colour));
    }

    /// Plays a frame, and gives how many samples it has made, left and right counted apart.
    extern "C" fn step(buttons: u8, shows_all_sprites: bool) -> usize {
        with_player(|player| {
            player.step(Buttons::from_bits_retain(buttons), shows_all_sprites);
            player.machine.samples().len()
        })
    }

    extern "C" fn samples() -> *const i16 {
        with_player(|player| player.machine.samples().as_ptr())
    }

    /// Gives the last frame as red, green, blue and alpha.
    extern "C" fn paint() -> *const u8 {
        with_player(|player| player.paint().as_ptr())
    }

    extern "C" fn save_ram() -> *mut u8 {
        with_player(|player| player.machine.save_ram_mut().as_mut_ptr())
    }

    extern "C" fn save_ram_bytes() -> usize {
        with_player(|player| player.machine.save_ram().len())
    }
}
