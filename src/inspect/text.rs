//! The words in the text box, read from the engine's RAM and the ROM.

use crate::engine::abi::{TEXT_PICTURE, TRANSCRIPT_NUMBER};
use crate::engine::{Layout, rom_offset};

impl Layout {
    /// The whole of the page that is up, even while it is being typed. Each choice has a line.
    pub(crate) fn text(&self, rom: &[u8], peek: impl Fn(u16) -> u8) -> Option<String> {
        if self.at.text_state == 0 || matches!(peek(self.at.text_state), 0 | TEXT_PICTURE) {
            return None;
        }
        let word =
            |start: u16, offset: u16| [0, 1].map(|byte| peek(start.wrapping_add(offset + byte)));
        let address = u16::from_le_bytes(word(self.at.text_page, 1));
        let page = rom.get(rom_offset(peek(self.at.text_page).into(), address)..)?;
        let (&length, rest) = page.split_first_chunk()?;
        let mut transcript = rest.get(..u16::from_le_bytes(length).into())?.iter();
        let mut bytes = Vec::new();
        while let Some(&byte) = transcript.next() {
            if byte == TRANSCRIPT_NUMBER {
                let number = word(self.at.text_numbers, 2 * u16::from(*transcript.next()?));
                bytes.extend(i16::from_le_bytes(number).to_string().bytes());
            } else {
                bytes.push(byte);
            }
        }
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}
