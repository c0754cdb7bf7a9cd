//! Records the machine's sound as a WAV file.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use crate::machine::SAMPLE_RATE;

const HEADER_BYTES: u32 = 44;
const PCM: u16 = 1;
const CHANNELS: u16 = 2;
const SAMPLE_BITS: u16 = 16;
const PAIR_BYTES: u16 = CHANNELS * SAMPLE_BITS / 8;

/// The samples wait in a temporary file: the header gives their number, and a pipe cannot go back
/// to it.
pub(crate) struct Recording {
    samples: BufWriter<File>,
    file_bytes: u32,
}

impl Recording {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self {
            samples: BufWriter::new(tempfile::tempfile()?),
            file_bytes: HEADER_BYTES,
        })
    }

    /// Adds samples, left and right in turn.
    pub(crate) fn add(&mut self, samples: &[i16]) -> io::Result<()> {
        self.file_bytes =
            (self.file_bytes.checked_add(size_of_val(samples) as u32)).ok_or_else(|| {
                io::Error::other("a WAV file holds at most 9 hours: play fewer frames")
            })?;
        (samples.iter()).try_for_each(|sample| self.samples.write_all(&sample.to_le_bytes()))
    }

    pub(crate) fn write(self, file: &mut impl Write) -> io::Result<()> {
        let header: [&[u8]; 12] = [
            b"RIFF",
            &(self.file_bytes - 8).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &PCM.to_le_bytes(),
            &CHANNELS.to_le_bytes(),
            &SAMPLE_RATE.to_le_bytes(),
            &(SAMPLE_RATE * u32::from(PAIR_BYTES)).to_le_bytes(),
            &PAIR_BYTES.to_le_bytes(),
            &SAMPLE_BITS.to_le_bytes(),
            b"data",
            &(self.file_bytes - HEADER_BYTES).to_le_bytes(),
        ];
        file.write_all(&header.concat())?;
        let mut samples = self.samples.into_inner()?;
        samples.rewind()?;
        io::copy(&mut samples, file).map(drop)
    }
}
