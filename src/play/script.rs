//! Input scripts: each line is a number of frames and the buttons held for them.

use std::path::Path;
use std::{fmt, iter};

use super::{Error, file};
use crate::machine::Buttons;
use crate::project::{Diagnostic, Place, decode, suggest};

const SIZE_LIMIT: usize = 16 << 20;

/// Reading stops after this many faults, since a file that is no script has one on every line.
const MOST_FAULTS: usize = 10;

const NAMES: [(&str, Buttons); 8] = [
    ("up", Buttons::UP),
    ("down", Buttons::DOWN),
    ("left", Buttons::LEFT),
    ("right", Buttons::RIGHT),
    ("a", Buttons::A),
    ("b", Buttons::B),
    ("start", Buttons::START),
    ("select", Buttons::SELECT),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Script {
    steps: Vec<(u32, Buttons)>,
    level: Option<String>,
}

impl Script {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let bytes = file::read(path, "an input script", SIZE_LIMIT)?;
        Self::from_bytes(&path.display().to_string(), &bytes)
    }

    /// Parses `text`, which errors will call `file`.
    pub(crate) fn parse(file: &str, text: &str) -> Result<Self, Error> {
        Self::from_bytes(file, text.as_bytes())
    }

    fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (text, malformed) = decode(file, bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let file = Place::in_text(file, &text);
        let (mut steps, mut faults) = (Vec::new(), Vec::new());
        let mut level = None;
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split_once('#').map_or(line, |(code, _)| code).trim();
            // Malformed bytes do no harm in a comment.
            if line.contains('\0')
                || malformed.is_some() && line.contains(char::REPLACEMENT_CHARACTER)
            {
                let fault = Diagnostic::error(file.line(number), "this is not UTF-8 text");
                return Err(Error::Files(fault.help("save the script as UTF-8").into()));
            }
            if steps.is_empty()
                && level.is_none()
                && let Some(name) = level_name(line)
            {
                level = Some(name.to_owned());
                continue;
            }
            match parse_line(line, &file.line(number)) {
                Ok(step) => steps.extend(step),
                Err(fault) => faults.push(fault),
            }
            if faults.len() == MOST_FAULTS {
                break;
            }
        }
        if faults.is_empty() {
            Ok(Self { steps, level })
        } else {
            Err(Error::Files(faults.into_iter().collect()))
        }
    }

    /// Returns the level in which the script asks to start.
    pub(crate) fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }

    /// Counts the frames that the lines cover.
    pub(crate) fn frames(&self) -> u64 {
        self.steps
            .iter()
            .map(|&(frames, _)| u64::from(frames))
            .sum()
    }

    /// Yields the buttons of each frame, without end: after the last line nothing is held.
    pub(crate) fn buttons(&self) -> impl Iterator<Item = Buttons> {
        (self.steps.iter())
            .flat_map(|&(frames, buttons)| iter::repeat_n(buttons, frames as usize))
            .chain(iter::repeat(Buttons::empty()))
    }
}

/// Writing a script.
impl Script {
    /// Adds frames in which buttons are held.
    pub(crate) fn hold(&mut self, frames: u32, buttons: Buttons) {
        match self.steps.last_mut() {
            Some((length, last)) if *last == buttons => *length += frames,
            _ if frames == 0 => {}
            _ => self.steps.push((frames, buttons)),
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        (other.steps.iter()).for_each(|&(frames, buttons)| self.hold(frames, buttons));
    }

    /// Returns the script's first frames.
    pub(crate) fn first(&self, mut frames: u32) -> Self {
        let cut = |&(length, buttons): &(u32, Buttons)| {
            let length = length.min(frames);
            frames -= length;
            (length > 0).then_some((length, buttons))
        };
        Self {
            steps: self.steps.iter().map_while(cut).collect(),
            level: self.level.clone(),
        }
    }

    /// Returns each line's number of frames and buttons.
    pub(crate) fn steps(&self) -> &[(u32, Buttons)] {
        &self.steps
    }

    /// Returns the line that starts a script in a level, unless no line can hold that name.
    pub(crate) fn level_line(level: &str) -> Option<String> {
        let line = format!("level {level}\n");
        let is_read_back = Self::parse("", &line).is_ok_and(|it| it.level() == Some(level));
        is_read_back.then_some(line)
    }
}

/// Writes the lines of frames and buttons.
impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.steps.iter().try_for_each(|&(frames, held)| {
            let names = NAMES.iter().filter(|(_, button)| held.contains(*button));
            let names = Vec::from_iter(names.map(|&(name, _)| name)).join("+");
            writeln!(f, "{}", format!("{frames} {names}").trim_end())
        })
    }
}

fn level_name(line: &str) -> Option<&str> {
    let (word, name) = line.split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case("level").then(|| name.trim())
}

fn parse_line(line: &str, place: &Place) -> Result<Option<(u32, Buttons)>, Diagnostic> {
    let refuse = |message: String, help: &str| Diagnostic::error(place.clone(), message).help(help);
    if line.is_empty() {
        return Ok(None);
    }
    if level_name(line).is_some() {
        return Err(refuse(
            "a script starts in one level".into(),
            "put one `level` line before all others",
        ));
    }
    let (count, held) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("`{count}` is not a whole number of frames");
        return Err(refuse(
            message,
            "write the frames and then the buttons, as in `12 right+a`",
        ));
    }
    let frames = count.parse().map_err(|_| {
        refuse(
            format!("{count} frames are too many"),
            &format!("a line may have up to {}", u32::MAX),
        )
    })?;
    if held.contains('+') && held.split('+').any(|side| side.trim().is_empty()) {
        return Err(refuse(
            "a `+` needs a button on each side".into(),
            "remove it, or add the button",
        ));
    }
    let button = |word: &str| match NAMES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        Some(&(_, button)) => Ok(button),
        None => Err(refuse(
            format!("`{word}` is not a button"),
            &suggest(word, &NAMES.map(|(name, _)| name)),
        )),
    };
    let buttons = held.split('+').flat_map(str::split_whitespace).map(button);
    Ok(Some((frames, buttons.collect::<Result<_, _>>()?)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> Result<Script, String> {
        Script::parse("walk.input", text).map_err(|error| error.to_string())
    }

    #[test]
    fn buttons_are_held_for_their_frames_and_then_released() {
        let script = parse("1 # wait\n\n2 right\n0 b\n1 right+a\n").unwrap();
        let (none, right) = (Buttons::empty(), Buttons::RIGHT);
        assert_eq!(script.frames(), 4);
        assert_eq!(
            script.buttons().take(6).collect::<Vec<_>>(),
            [none, right, right, right | Buttons::A, none, none]
        );
    }

    #[test]
    fn a_script_is_written_as_it_is_read() {
        let mut script = parse("3\n2 a+right").unwrap();
        script.append(&parse("1 right+a\n0 up\n4 b").unwrap());
        assert_eq!(script.to_string(), "3\n3 right+a\n4 b\n");
        assert_eq!(script.first(5).to_string(), "3\n2 right+a\n");
        assert_eq!(Script::level_line("a cave").unwrap(), "level a cave\n");
        for name in ["cave #2", "cave\n9 a", "cave "] {
            assert_eq!(Script::level_line(name), None);
        }
    }

    #[test]
    fn each_name_is_the_button_of_that_name() {
        for (name, button) in Buttons::all().iter_names() {
            assert_eq!(parse(&format!("1 {name}")).unwrap().steps, [(1, button)]);
        }
    }

    #[test]
    fn only_the_first_line_may_name_a_level() {
        assert_eq!(
            parse("# up\nLEVEL  the cave # dark\n5").unwrap().level(),
            Some("the cave")
        );
        for text in ["5\nlevel cave", "level one\nlevel two"] {
            assert!(
                parse(text)
                    .unwrap_err()
                    .contains(":2: a script starts in one level")
            );
        }
    }

    #[test]
    fn respellings_mean_the_same() {
        let plain = parse("30\n12 right+a\n").unwrap();
        for text in [
            "\u{feff}30\r\n12 right+a\r\n",
            "30\r12 right+a",
            "  30  \n\t12\tRight + A\t# Sprung über\n",
            "030#\n12 a right",
        ] {
            assert_eq!(parse(text).as_ref(), Ok(&plain), "{text:?}");
        }
    }

    #[test]
    fn utf_16_is_read_and_malformed_bytes_count_only_outside_comments() {
        let read = |bytes: &[u8]| {
            Script::from_bytes("walk.input", bytes).map_err(|error| error.to_string())
        };
        let expected = parse("30\n12 right");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}30\r\n12 right"
                .encode_utf16()
                .flat_map(order)
                .collect();
            assert_eq!(read(&bytes), expected);
        }
        assert_eq!(read(b"30 # \xfcber\n12 right"), expected);
        let error = read(b"# one\nlevel h\xf6hle").unwrap_err();
        assert!(error.contains("walk.input:2: this is not UTF-8"), "{error}");
    }

    #[test]
    fn every_faulty_line_is_named_with_its_cause() {
        let text = "right 45\r\n1\r\n-3 a\r\n99999999999\r\n4 Rigth\r\n4 run\r\n4 a+\r\n";
        insta::assert_snapshot!(parse(text).unwrap_err(), @r"
        error: walk.input:1: `right` is not a whole number of frames
          help: write the frames and then the buttons, as in `12 right+a`
        error: walk.input:3: `-3` is not a whole number of frames
          help: write the frames and then the buttons, as in `12 right+a`
        error: walk.input:4: 99999999999 frames are too many
          help: a line may have up to 4294967295
        error: walk.input:5: `Rigth` is not a button
          help: did you mean `right`?
        error: walk.input:6: `run` is not a button
          help: use one of `up`, `down`, `left`, `right`, `a`, `b`, `start`, `select`
        error: walk.input:7: a `+` needs a button on each side
          help: remove it, or add the button
        ");
    }

    #[test]
    fn a_file_of_another_kind_gets_a_short_error() {
        assert!(parse("3\u{0}0\u{0}").unwrap_err().contains("UTF-8"));
        assert_eq!(
            parse(&"<map>\n".repeat(500))
                .unwrap_err()
                .matches("error")
                .count(),
            MOST_FAULTS
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_damaged_script_is_a_script_or_an_error_with_a_place(
            damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
        ) {
            let mut bytes = b"level one\n30 # wait\r\n45 right\n4294967295 right+a\n".to_vec();
            for (at, byte) in damage {
                *at.get_mut(&mut bytes) = byte;
            }
            match Script::from_bytes("walk.input", &bytes).map_err(|error| error.to_string()) {
                Ok(script) => prop_assert!(script.frames() <= 1 << 33),
                Err(message) => prop_assert!(message.starts_with("error: walk.input")),
            }
        }

        #[test]
        fn any_text_is_a_script_or_an_error_with_a_place(text in "([0-9]{1,11}|right|A|level |[ +#\r\n]|.){0,20}") {
            match parse(&text) {
                Ok(script) => prop_assert_eq!(script.buttons().take(50).count(), 50),
                Err(message) => prop_assert!(message.starts_with("error: walk.input:")),
            }
        }
    }
}
