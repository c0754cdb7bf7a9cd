//! The lines of one function, with jumps that become as short as they can be.

use std::fmt::{self, Display, Write};
use std::ops::Not;

use super::measure::{Measure, measure};

/// The size of a call through `ScriptFarCall`.
const FAR_CALL_BYTES: usize = 8;
const JR_REACH: usize = 127;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(usize);

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, ".l{}", self.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flag {
    Zero,
    NotZero,
    Carry,
    NoCarry,
}

impl Not for Flag {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Zero => Self::NotZero,
            Self::NotZero => Self::Zero,
            Self::Carry => Self::NoCarry,
            Self::NoCarry => Self::Carry,
        }
    }
}

impl Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Zero => "z",
            Self::NotZero => "nz",
            Self::Carry => "c",
            Self::NoCarry => "nc",
        })
    }
}

pub(super) enum Item {
    Line(String, Measure),
    Label(Label),
    /// A label that is reached by its address, not by a jump.
    Anchor(String),
    Jump(Option<Flag>, Label),
    /// The function has finished.
    Return,
    /// A call to a function's label with this suffix. It may turn out to be in another bank.
    Call(usize, &'static str),
}

impl Item {
    fn bytes(&self) -> usize {
        match self {
            Self::Line(_, measure) => measure.bytes,
            Self::Label(_) | Self::Anchor(_) => 0,
            Self::Jump(..) => 3,
            Self::Return => 2,
            Self::Call(..) => FAR_CALL_BYTES,
        }
    }
}

#[derive(Default)]
pub(super) struct Code {
    items: Vec<Item>,
    labels: usize,
    /// The code is no larger than this.
    pub bytes: usize,
    /// The M-cycles of the code so far that no budget has been charged for.
    pub cycles: usize,
}

impl Code {
    pub fn push(&mut self, item: Item) {
        self.bytes += item.bytes();
        self.cycles += match &item {
            Item::Line(_, measure) => measure.cycles,
            Item::Label(_) | Item::Anchor(_) => 0,
            Item::Jump(..) => 2,
            Item::Return => 4,
            Item::Call(..) => 6,
        };
        self.items.push(item);
    }

    pub fn line(&mut self, line: String) {
        let measure = measure(&line);
        self.push(Item::Line(line, measure));
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.push(Item::Label(label));
    }

    pub fn jump(&mut self, label: Label) {
        self.push(Item::Jump(None, label));
    }

    pub fn jump_if(&mut self, flag: Flag, label: Label) {
        self.push(Item::Jump(Some(flag), label));
    }

    /// Gives the present place, at which code can be inserted later.
    pub fn mark(&self) -> usize {
        self.items.len()
    }

    pub fn insert(&mut self, mark: usize, write: impl FnOnce(&mut Self)) {
        let rest = self.items.split_off(mark);
        write(self);
        self.items.extend(rest);
    }

    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.items.iter().filter_map(|item| match *item {
            Item::Call(function, _) => Some(function),
            _ => None,
        })
    }

    /// Drops code that is never reached, labels that nothing names, and jumps to the next line.
    pub fn tidy(&mut self) {
        let mut jumps = vec![0; self.labels];
        for item in &self.items {
            if let Item::Jump(_, label) = item {
                jumps[label.0] += 1;
            }
        }
        let mut is_reached = true;
        let mut kept = Vec::with_capacity(self.items.len());
        for item in std::mem::take(&mut self.items) {
            match item {
                Item::Label(label) => {
                    let labels = kept.iter().rev();
                    let labels = labels.take_while(|item| matches!(item, Item::Label(_)));
                    if let Some(before) = kept.len().checked_sub(labels.count() + 1)
                        && matches!(kept[before], Item::Jump(_, target) if target == label)
                    {
                        kept.remove(before);
                        jumps[label.0] -= 1;
                        is_reached = true;
                    }
                    if jumps[label.0] == 0 {
                        continue;
                    }
                    is_reached = true;
                }
                Item::Anchor(_) => is_reached = true,
                Item::Jump(_, label) if !is_reached => {
                    jumps[label.0] -= 1;
                    continue;
                }
                _ if !is_reached => continue,
                Item::Jump(None, _) | Item::Return => is_reached = false,
                _ => {}
            }
            kept.push(item);
        }
        self.items = kept;
        self.bytes = self.items.iter().map(Item::bytes).sum();
    }

    /// Writes the code. `call` gives the lines that call a function's label with a suffix.
    pub fn write(
        &self,
        out: &mut String,
        clears_carry: bool,
        call: impl Fn(usize, &str) -> String,
    ) -> fmt::Result {
        // No short jump may cross a line of unknown size.
        let reach = |item: &Item| match item {
            Item::Line(_, measure) if measure.is_opaque => JR_REACH + 1,
            _ => item.bytes(),
        };
        let mut offsets = vec![0; self.labels];
        let mut returns = vec![false; self.labels];
        let mut offset: usize = self.items.iter().map(reach).sum();
        let mut is_return = false;
        for item in self.items.iter().rev() {
            offset -= reach(item);
            match item {
                Item::Label(label) => (offsets[label.0], returns[label.0]) = (offset, is_return),
                _ => is_return = matches!(item, Item::Return),
            }
        }
        let finish = if clears_carry { "and a\n\tret" } else { "ret" };
        for item in &self.items {
            offset += reach(item);
            match *item {
                Item::Line(ref line, _) => writeln!(out, "\t{line}"),
                Item::Label(label) => writeln!(out, "{label}"),
                Item::Anchor(ref name) => writeln!(out, "{name}"),
                Item::Call(function, suffix) => writeln!(out, "\t{}", call(function, suffix)),
                Item::Return => writeln!(out, "\t{finish}"),
                Item::Jump(None, label) if returns[label.0] => writeln!(out, "\t{finish}"),
                Item::Jump(Some(flag), label)
                    if returns[label.0] && (!clears_carry || flag == Flag::NoCarry) =>
                {
                    writeln!(out, "\tret {flag}")
                }
                Item::Jump(flag, label) => {
                    let is_near = offset.abs_diff(offsets[label.0]) <= JR_REACH;
                    let jump = if is_near { "jr" } else { "jp" };
                    match flag {
                        Some(flag) => writeln!(out, "\t{jump} {flag}, {label}"),
                        None => writeln!(out, "\t{jump} {label}"),
                    }
                }
            }?;
        }
        Ok(())
    }
}
