//! Says what a search has found: as a report, and as input scripts.

use std::fmt::{self, Display, Write};

use super::Exploration;
use super::findings::{FoundFrame, LevelFindings};
use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Model};
use crate::pack::Landmark;
use crate::play::Script;

/// An input script that shows something in a level.
pub(crate) struct Evidence<'a> {
    pub level: &'a str,
    /// The script ends with this frame.
    pub frame: u64,
    pub script: String,
}

impl Exploration {
    /// The text of the input script that plays the route.
    pub(crate) fn route(&self) -> Option<String> {
        let route = self.route.as_ref()?;
        let mut text = self.heading(format_args!("A way {}", self.goal()));
        for (level, leg) in &route.legs {
            let comment = level.map(|level| format!("\n# {}\n", self.name(level)));
            write!(text, "{}{leg}", comment.unwrap_or_default()).expect("a String takes any text");
        }
        Some(text)
    }

    /// The costliest frame of all.
    pub(crate) fn worst_frame(&self) -> Option<Evidence<'_>> {
        let (level, worst) = self.worst()?;
        Some(self.evidence("The worst frame", level, worst))
    }

    /// A lagged frame for each level that has any.
    pub(crate) fn lag(&self) -> impl Iterator<Item = Evidence<'_>> {
        (self.findings.levels.iter())
            .filter_map(|(&level, found)| Some(self.evidence("Lag", level, found.lag.as_ref()?)))
    }

    pub(super) fn landmarks_of(&self, level: usize) -> impl Iterator<Item = &Landmark> {
        (self.landmarks.iter().flatten()).filter(move |it| it.level == level)
    }

    fn worst(&self) -> Option<(usize, &FoundFrame)> {
        let levels = self.findings.levels.iter();
        let frames = levels.filter_map(|(&level, found)| Some((level, found.worst.as_ref()?)));
        frames.max_by_key(|(_, worst)| worst.cycles)
    }

    fn evidence(&self, what: &str, level: usize, frame: &FoundFrame) -> Evidence<'_> {
        let heading = self.heading(format_args!("{what} in {}", self.name(level)));
        Evidence {
            level: &self.layout.level_names[level],
            frame: frame.script.frames(),
            script: format!("{heading}{}", frame.script),
        }
    }

    fn heading(&self, what: impl Display) -> String {
        let start = self.leaves.map(|level| {
            let line = Script::level_line(&self.layout.level_names[level]);
            line.unwrap_or_else(|| "# Name the level with --level.\n".into())
        });
        let start = start.unwrap_or_default();
        format!("# {what}, as `toehold explore` found it.\n{start}")
    }

    /// A level's name, fit for a line of a terminal or a comment.
    fn name(&self, level: usize) -> String {
        let name = self.layout.level_names.get(level);
        format!("`{}`", name.map_or("", |name| name).escape_debug())
    }

    fn goal(&self) -> String {
        match self.leaves {
            Some(level) => format!("out of {}", self.name(level)),
            None => "to the ending".into(),
        }
    }

    fn write_outcome(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (goal, played) = (self.goal(), self.findings.frames);
        let Some(route) = &self.route else {
            writeln!(f, "Found no way {goal} in {played} frames of play.")?;
            return writeln!(f, "There may still be one; --seconds gives more time.");
        };
        let frames = route.script().frames();
        let seconds = frames * u64::from(CYCLES_PER_FRAME) / u64::from(CYCLES_PER_SECOND);
        writeln!(f, "Found a way {goal} in {played} frames of play.")?;
        let end = match route.end {
            Some(level) => format!("in {}", self.name(level)),
            None => "with the ending".into(),
        };
        let (minutes, seconds) = (seconds / 60, seconds % 60);
        writeln!(
            f,
            "It takes {frames} frames ({minutes}:{seconds:02}) and ends {end}."
        )
    }

    fn write_level(&self, f: &mut fmt::Formatter, level: usize, of: &LevelFindings) -> fmt::Result {
        write!(f, "\n{}:", self.name(level))?;
        match (&of.lag, &of.worst) {
            (Some(_), _) => write!(f, " it lags")?,
            (None, Some(worst)) => write!(f, " no lag, at most {} M-cycles", worst.cycles)?,
            (None, None) => write!(f, " not searched")?,
        }
        let layout = &self.layout.level_layouts[level];
        if layout.exits == 0 && layout.doors == 0 && layout.neighbours.is_empty() {
            write!(f, "; it has no exit or door")?;
        }
        writeln!(f)?;
        for missed in (self.landmarks_of(level)).filter(|it| !self.findings.has_reached(it)) {
            let [x, y] = missed.area.centre();
            let (place, what) = (&missed.place, &missed.what);
            writeln!(f, "  not reached: {place}: {what} at ({x}, {y})")?;
        }
        Ok(())
    }
}

impl Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_outcome(f)?;
        for (&level, found) in &self.findings.levels {
            self.write_level(f, level, found)?;
        }
        let levels = 0..self.layout.level_names.len();
        let unseen = levels.filter(|level| !self.findings.levels.contains_key(level));
        let unseen = Vec::from_iter(unseen.map(|level| self.name(level))).join(", ");
        if self.leaves.is_none() && !unseen.is_empty() {
            writeln!(f, "\nNot entered: {unseen}. --level searches in one.")?;
        }
        if self.landmarks.is_none() {
            writeln!(f, "\nOnly the project can name what was not reached.")?;
        }
        for fault in &self.findings.faults {
            writeln!(f, "\n{}", fault.replace(char::is_control, " "))?;
        }
        if let Some((level, worst)) = self.worst() {
            let (cycles, level, frame) = (worst.cycles, self.name(level), worst.script.frames());
            // The engine runs at double speed on any Color that its ROM knows.
            let is_double =
                [self.machine.model(), Model::best_for(self.machine.rom())] == [Model::Cgb; 2];
            let budget = CYCLES_PER_FRAME << u8::from(is_double);
            let cycles = cycles.min(budget);
            writeln!(
                f,
                "\nWorst frame: {cycles} of {budget} M-cycles, in {level} (frame {frame} of the script that --worst writes)."
            )?;
        }
        Ok(())
    }
}
