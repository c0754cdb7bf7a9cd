//! A 160x144 picture, from a core or a PNG file.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

/// Red, green and blue, row by row.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Picture(pub Vec<[u8; 3]>);

impl Picture {
    pub fn read(path: &Path) -> Self {
        let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(
            (info.width, info.height, info.color_type),
            (160, 144, png::ColorType::Rgb)
        );
        Self(bytes.as_chunks().0.to_vec())
    }

    pub fn write(&self, path: &Path) {
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), 160, 144);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(self.0.as_flattened())
            .unwrap();
    }

    /// The shades 0 to 3, by brightness, so that cores with different palettes can be compared.
    pub fn shades(&self) -> Vec<u8> {
        let shade = |colour: &[u8; 3]| {
            let [red, green, blue] = colour.map(u32::from);
            3 - ((3 * red + 6 * green + blue) / 640) as u8
        };
        self.0.iter().map(shade).collect()
    }

    /// Writes both pictures where a developer can look at them, and returns their paths.
    pub fn keep_with(&self, other: &Self) -> [PathBuf; 2] {
        let test = std::thread::current()
            .name()
            .unwrap_or("test")
            .replace("::", "-");
        [(self, "ours"), (other, "theirs")].map(|(picture, side)| {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{side}.png"));
            picture.write(&path);
            path
        })
    }

    /// Compares five bits of each part, as a Color's green is widened one way from RGB565 and another in a PNG.
    #[track_caller]
    pub fn assert_same(&self, other: &Self) {
        assert_eq!(self.0.len(), 160 * 144);
        let bits = |it: &Self| Vec::from_iter(it.0.as_flattened().iter().map(|part| part >> 3));
        assert!(
            bits(self) == bits(other),
            "the pictures differ: {:?}",
            self.keep_with(other)
        );
    }
}
