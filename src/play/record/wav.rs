//! Records the machine's sound as a WAV file.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::machine::SAMPLE_RATE;
use crate::play::Pacer;

const SPEC: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// The format counts its bytes in 32 bits, which nine hours of sound nearly fill.
const LONGEST_SECONDS: u32 = 9 * 60 * 60;

/// The recording waits in a temporary file, because its header gives its length and a pipe cannot
/// seek back to that.
pub(crate) struct WavRecorder {
    writer: WavWriter<BufWriter<File>>,
    spool: File,
    pacer: Pacer,
}

impl WavRecorder {
    pub(crate) fn new() -> io::Result<Self> {
        let spool = tempfile::tempfile()?;
        let writer = WavWriter::new(BufWriter::new(spool.try_clone()?), SPEC);
        let writer = writer.map_err(io::Error::other)?;
        Ok(Self {
            writer,
            spool,
            pacer: Pacer::default(),
        })
    }

    /// Adds a frame's samples, which are left and right in turn.
    pub(crate) fn add(&mut self, samples: &[i16]) -> io::Result<()> {
        if self.writer.duration() > LONGEST_SECONDS * SAMPLE_RATE {
            let message = "a WAV file holds at most 9 hours: play fewer frames";
            return Err(io::Error::other(message));
        }
        let write = |&sample| self.writer.write_sample(sample);
        (self.pacer.pace(samples).iter().try_for_each(write)).map_err(io::Error::other)
    }

    pub(crate) fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        self.writer.finalize().map_err(io::Error::other)?;
        self.spool.rewind()?;
        io::copy(&mut self.spool, out).map(drop)
    }
}
