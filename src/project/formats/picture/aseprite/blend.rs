//! Lays one pixel over another in 8 bits a channel, rounding where Aseprite does.

use super::document::Rgba;
use super::fault::Fault;

const FULL: i32 = 255;

/// A blend mode other than Normal mixes each channel of what is below with that of what is above.
#[derive(Clone, Copy)]
pub(super) struct Blend(Option<fn(i32, i32) -> i32>);

impl Blend {
    pub fn of_mode(mode: u16) -> Result<Self, Fault> {
        Ok(Self(Some(match mode {
            0 => return Ok(Self(None)),
            1 => scale,
            2 => screen,
            3 => |below, above| hard_light(above, below),
            4 => i32::min,
            5 => i32::max,
            6 => |below, above| ratio(below, FULL - above),
            7 => |below, above| FULL - ratio(FULL - below, above),
            8 => hard_light,
            9 => soft_light,
            10 => |below, above| (below - above).abs(),
            11 => |below, above| below + above - 2 * scale(below, above),
            12..=15 => {
                let name = ["Hue", "Saturation", "Color", "Luminosity"][usize::from(mode - 12)];
                return Err(Fault::new(
                    format!("Toehold does not read the blend mode {name}"),
                    "merge the layer down, or choose another mode",
                ));
            }
            16 => |below, above| FULL.min(below + above),
            17 => |below, above| 0.max(below - above),
            18 => ratio,
            _ => return Err(Fault::unknown("the blend mode", mode)),
        })))
    }

    pub fn lay(self, below: Rgba, above: Rgba, opacity: u8) -> Rgba {
        let (cover, alpha) = (i32::from(below[3]), scale(above[3].into(), opacity.into()));
        if alpha == 0 {
            return below;
        }
        let [below, above] = [below, above].map(|pixel| pixel.map(i32::from));
        let total = cover + alpha - scale(cover, alpha);
        let channel = |at: usize| {
            let over = |value: i32| below[at] + (value - below[at]) * alpha / total;
            let plain = over(above[at]);
            let Some(mix) = self.0 else { return plain };
            // The mode counts for as much as there is something below to mix with.
            let mixed = over(mix(below[at], above[at]));
            let toward_mixed = |from: i32, share: i32| from + scale(mixed - from, share);
            toward_mixed(toward_mixed(plain, cover), scale(cover, alpha))
        };
        [channel(0), channel(1), channel(2), total].map(|it| it as u8)
    }
}

/// Multiplies a value by a share of 255.
pub(super) fn scale(value: i32, share: i32) -> i32 {
    let product = value * share + 128;
    (product + (product >> 8)) >> 8
}

/// Returns the share of 255 that `part` is of `whole`, or all if it is more.
fn ratio(part: i32, whole: i32) -> i32 {
    match part {
        0 => 0,
        _ if part >= whole => FULL,
        _ => (part * FULL + whole / 2) / whole,
    }
}

fn screen(below: i32, above: i32) -> i32 {
    below + above - scale(below, above)
}

fn hard_light(below: i32, above: i32) -> i32 {
    match 2 * above {
        twice @ ..FULL => scale(below, twice),
        twice => screen(below, twice - FULL),
    }
}

fn soft_light(below: i32, above: i32) -> i32 {
    let [below, above] = [below, above].map(|it| f64::from(it) / 255.0);
    let reach = match (above <= 0.5, below <= 0.25) {
        (true, _) => below * (1.0 - below),
        (false, true) => ((16.0 * below - 12.0) * below + 3.0) * below,
        (false, false) => below.sqrt() - below,
    };
    ((below + (2.0 * above - 1.0) * reach) * 255.0).round() as i32
}
