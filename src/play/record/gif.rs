//! Records frames as a looping GIF file.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, HEIGHT, WIDTH};
use crate::play::Colour;

/// A GIF counts its delays in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

type Picture = [Colour; WIDTH * HEIGHT];

/// Shows every second frame: browsers slow down a picture that lasts under 20 ms, a frame is
/// 16.7 ms, and five frames in six would judder. Its memory does not grow with the run.
pub(crate) struct GifRecorder {
    /// The encoder's bytes are passed on with each frame.
    encoder: Encoder<Vec<u8>>,
    frames: u64,
    shown: Option<Box<Picture>>,
    /// The first frame of a pair is shown only if the run ends with it.
    unpaired: Option<Box<Picture>>,
    /// The latest change waits here with its frame number, until the next one tells its delay.
    waiting: Option<(Frame<'static>, u64)>,
}

impl GifRecorder {
    pub(crate) fn new() -> io::Result<Self> {
        let mut encoder =
            Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[]).map_err(io::Error::other)?;
        (encoder.set_repeat(Repeat::Infinite)).map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            frames: 0,
            shown: None,
            unpaired: None,
            waiting: None,
        })
    }

    /// Adds a frame of up to 255 colours.
    pub(crate) fn add(&mut self, picture: &Picture, out: &mut impl Write) -> io::Result<()> {
        if self.unpaired.take().is_none() {
            self.unpaired = Some(Box::new(*picture));
            return Ok(());
        }
        self.show(picture, 2)?;
        out.write_all(&std::mem::take(self.encoder.get_mut()))
    }

    fn show(&mut self, picture: &Picture, frames: u64) -> io::Result<()> {
        if let Some(change) = change(self.shown.as_deref(), picture)? {
            self.write_waiting()?;
            self.waiting = Some((change, self.frames));
            self.shown = Some(Box::new(*picture));
        }
        self.frames += frames;
        Ok(())
    }

    pub(crate) fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        if let Some(last) = self.unpaired.take() {
            self.show(&last, 1)?;
        }
        self.write_waiting()?;
        out.write_all(&self.encoder.into_inner().map_err(io::Error::other)?)
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        let Some((mut frame, since)) = self.waiting.take() else {
            return Ok(());
        };
        // Times are rounded, not delays, so that the error does not add up.
        let mut left = (hundredths(self.frames) - hundredths(since)).max(SHORTEST_DELAY);
        while left > 0 {
            let delay = u16::try_from(left).unwrap_or(u16::MAX / 2);
            frame.delay = delay;
            (self.encoder.write_lzw_pre_encoded_frame(&frame)).map_err(io::Error::other)?;
            left -= u64::from(delay);
        }
        Ok(())
    }
}

fn hundredths(frames: u64) -> u64 {
    let second = u64::from(CYCLES_PER_SECOND);
    (frames * u64::from(CYCLES_PER_FRAME) * 100 + second / 2) / second
}

/// Compresses the rectangle in which `new` differs from `old`.
fn change(old: Option<&Picture>, new: &Picture) -> io::Result<Option<Frame<'static>>> {
    let differs = |at: usize| old.is_none_or(|old| old[at] != new[at]);
    let bounds = (0..WIDTH * HEIGHT)
        .filter(|&at| differs(at))
        .map(|at| [at % WIDTH, at / WIDTH, at % WIDTH, at / WIDTH])
        .reduce(|[left, top, right, _], [x, y, ..]| [left.min(x), top, right.max(x), y]);
    let Some([left, top, right, bottom]) = bounds else {
        return Ok(None);
    };
    let pixels = || (top..=bottom).flat_map(|y| y * WIDTH + left..=y * WIDTH + right);
    // Unchanged pixels are best left out while the camera rests, and drawn again while it moves.
    let drawn = indexed(pixels().map(|at| Some(new[at])))?;
    let left_out = indexed(pixels().map(|at| differs(at).then_some(new[at])))?;
    let smaller = std::cmp::min_by_key(drawn, left_out, |frame| frame.buffer.len());
    Ok(Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        ..smaller
    }))
}

/// Compresses pixels with a palette of their own. `None` is transparent.
fn indexed(pixels: impl Iterator<Item = Option<Colour>>) -> io::Result<Frame<'static>> {
    let mut colours = Vec::new();
    let indices = pixels.map(|pixel| {
        let known = colours.iter().position(|&colour| colour == pixel);
        let index = known.unwrap_or_else(|| {
            colours.push(pixel);
            colours.len() - 1
        });
        u8::try_from(index).map_err(|_| io::Error::other("too many colours for a GIF"))
    });
    let buffer = indices.collect::<io::Result<_>>()?;
    let palette = colours.iter().flat_map(|colour| colour.unwrap_or_default());
    let mut frame = Frame {
        buffer,
        palette: Some(palette.collect()),
        transparent: (colours.iter().position(Option::is_none)).map(|index| index as u8),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    Ok(frame)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::PALETTE;

    /// Draws stripes that scroll for 40 frames, and a dot that moves for 80.
    fn picture(frame: usize) -> Picture {
        let mut picture = std::array::from_fn(|at| PALETTE[(at + frame.min(40)) / 3 % 4]);
        picture[frame.min(80) * (WIDTH + 1)] = [255, 0, 255];
        picture
    }

    /// Returns each picture as a viewer shows it, and its delay.
    fn played(frames: usize) -> Vec<(Picture, u64)> {
        let (mut recorder, mut file) = (GifRecorder::new().unwrap(), Vec::new());
        let pictures: Vec<_> = (0..=80).map(picture).collect();
        for frame in 0..frames {
            recorder.add(&pictures[frame.min(80)], &mut file).unwrap();
        }
        recorder.finish(&mut file).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = [[0; 3]; WIDTH * HEIGHT];
        let show = |frame: Frame| {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &[colour @ .., alpha]) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
                if alpha > 0 {
                    screen[(top + at / width) * WIDTH + left + at % width] = colour;
                }
            }
            (screen, u64::from(frame.delay))
        };
        let frames = options.read_info(&file[..]).unwrap().into_iter();
        frames.map(Result::unwrap).map(show).collect()
    }

    #[test]
    fn every_second_frame_is_shown_at_its_time_and_a_still_one_once() {
        let pictures = played(597);
        assert_eq!(pictures.len(), 41);
        let mut time = 0;
        for (index, (shown, delay)) in pictures.iter().enumerate() {
            assert!(
                *shown == picture((2 * index + 1).min(80)),
                "picture {index}"
            );
            assert!((time as f64 - 200.0 * index as f64 / 59.7275).abs() <= 0.5);
            time += delay;
        }
        assert_eq!(time, 1000);
    }

    #[test]
    fn no_delay_is_too_short_for_a_browser_or_too_long_for_the_format() {
        for frames in 1..12 {
            let pictures = played(frames);
            assert!(pictures.iter().all(|&(_, delay)| delay >= 2));
            assert!(pictures.last().unwrap().0 == picture(frames - 1));
        }
        let long = played(41_809);
        assert_eq!(long.iter().map(|(_, delay)| delay).sum::<u64>(), 70_000);
    }
}
