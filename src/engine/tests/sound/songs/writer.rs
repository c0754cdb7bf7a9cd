//! Writes `.uge` files of each version, from rows as the tracker shows them.

const NO_NOTE: u32 = 90;

/// The numbers are those of the file, which has the fields of all three kinds for every instrument.
#[derive(Clone, Default)]
pub struct Instrument {
    pub length: Option<u32>,
    pub volume: u8,
    /// It fades by a step in so many 64ths of a second.
    pub fade: u8,
    /// The time and the shift of a sweep downward.
    pub sweep: [u32; 2],
    pub duty: u8,
    pub level: u32,
    pub wave: u32,
    pub is_short: bool,
    pub noise_macro: [i8; 6],
    /// Rows such as `+12 .. ...` and `... 03 C08`, between commas.
    pub subpattern: &'static str,
}

#[derive(Clone)]
pub struct Song {
    pub version: u32,
    pub ticks: u32,
    pub timer: Option<u32>,
    /// Each has its bank, and they are numbered in turn through all banks.
    pub instruments: Vec<(usize, Instrument)>,
    /// Each is rows such as `C-5 01 047` between commas, where an empty row may be left blank.
    pub patterns: Vec<String>,
    pub orders: Vec<[u32; 4]>,
}

struct Out(Vec<u8>, u32);

impl Out {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.0
            .extend(numbers.into_iter().flat_map(u32::to_le_bytes));
    }

    fn rows(&mut self, text: &str, is_subpattern: bool) {
        for row in text.split(',').chain(std::iter::repeat("")).take(64) {
            let mut words = row.split_whitespace().chain(std::iter::repeat("..."));
            let [note, number, effect] = std::array::from_fn(|_| words.next().unwrap());
            let note = match "C-C#D-D#E-F-F#G-G#A-A#B-".find(&note[..2]) {
                Some(at) => at as u32 / 2 + 12 * (note[2..].parse::<u32>().unwrap() - 3),
                None => note
                    .parse::<i32>()
                    .map_or(NO_NOTE, |offset| (36 + offset) as u32),
            };
            let number = number.parse().unwrap_or(0);
            let effect = u32::from_str_radix(effect, 16).unwrap_or(0);
            self.numbers([note, if is_subpattern { 0 } else { number }]);
            self.numbers((self.1 >= 6).then_some(if is_subpattern { number } else { 0 }));
            self.numbers([effect >> 8]);
            self.0.push(effect as u8);
        }
    }

    fn instrument(&mut self, bank: usize, it: &Instrument) {
        self.numbers([bank as u32]);
        self.0.extend([0; 256]);
        self.numbers([it.length.unwrap_or(0)]);
        self.0.extend([it.length.is_some().into(), it.volume]);
        self.numbers([1]);
        self.0.push(it.fade);
        self.numbers([it.sweep[0], 1, it.sweep[1]]);
        self.0.push(it.duty);
        self.numbers([it.level, it.wave]);
        if self.1 >= 6 {
            self.numbers([it.is_short.into()]);
            self.0.push((!it.subpattern.is_empty()).into());
            return self.rows(it.subpattern, true);
        }
        self.numbers([0, it.is_short.into(), 0]);
        if self.1 >= 4 {
            self.0.extend(it.noise_macro.map(i8::cast_unsigned));
        }
    }
}

impl Song {
    /// Makes a song of one order, whose patterns are those of the four channels.
    pub fn new(ticks: u32, instruments: &[(usize, Instrument)], patterns: [&str; 4]) -> Self {
        Self {
            version: 6,
            ticks,
            timer: None,
            instruments: instruments.into(),
            patterns: patterns.map(String::from).into(),
            orders: vec![[0, 1, 2, 3]],
        }
    }

    /// Wave n is a ramp that starts at level n.
    pub fn bytes(&self) -> Vec<u8> {
        let version = self.version;
        let mut out = Out(version.to_le_bytes().into(), version);
        out.0.extend([0; 3 * 256]);
        for at in 0..if version < 3 { 15 } else { 45 } {
            match (self.instruments.get(at % 15)).filter(|it| version < 3 || it.0 == at / 15) {
                Some((bank, instrument)) => out.instrument(*bank, instrument),
                None => out.instrument(at / 15, &Instrument::default()),
            }
        }
        for wave in 0..16 {
            out.0
                .extend((0..if version < 3 { 33 } else { 32 }).map(|at| (wave + at / 2) % 16));
        }
        out.numbers([self.ticks]);
        if version >= 6 {
            out.0.push(self.timer.is_some().into());
            out.numbers([self.timer.unwrap_or(0)]);
        }
        out.numbers([self.patterns.len() as u32]);
        for (number, pattern) in self.patterns.iter().enumerate() {
            out.numbers((version >= 5).then_some(number as u32));
            out.rows(pattern, false);
        }
        for channel in 0..4 {
            out.numbers([self.orders.len() as u32 + 1]);
            out.numbers(self.orders.iter().map(|order| order[channel]).chain([0]));
        }
        out.numbers(vec![0; if version < 2 { 0 } else { 16 }]);
        out.0
    }
}
