//! Runs the source line by line: files, macros, conditions and loops.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::directives::Load;
use super::error::{Error, Place, Report};
use super::expand::Arguments;
use super::lexer::{Block, Keyword, Lexer, Token};
use super::names::{Meaning, NameId};
use super::object::Object;
use super::source::Source;
use super::{Files, Step};

/// How deep includes, macro calls and loops may nest together, as in RGBDS.
const MAX_DEPTH: usize = 64;
/// The work counted for a line or a turn of a loop, besides its characters.
const LINE_WORK: usize = 32;

/// How large a program may grow before it is refused.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The bound on time and memory: a unit is a character read, or a byte written or held.
    work: usize,
    pub(super) sections: usize,
}

impl Bounds {
    /// For source that a person wrote, in which a count may be wrong.
    pub(super) const WRITTEN: Self = Self {
        work: 1 << 26,
        sections: 8192,
    };
    /// For generated source, whose size its generator has limited.
    pub(super) const GENERATED: Self = Self {
        work: usize::MAX,
        sections: usize::MAX,
    };
}

/// The number behind `\@`, which is drawn on first use.
#[derive(Clone, Copy)]
enum Unique {
    Unavailable,
    Unused,
    Drawn(u32),
}

pub(super) struct Assembler<'a> {
    files: &'a Files,
    pub(super) bounds: Bounds,
    pub(super) section_names: HashSet<String>,
    sources: HashMap<Rc<str>, Rc<Source>>,
    pub(super) object: Object,
    report: Report,
    pub(super) place: Place,
    /// The section that takes the bytes.
    pub(super) section: Option<u32>,
    pub(super) load: Option<Load>,
    pub(super) arguments: Option<Arguments>,
    unique: Unique,
    uniques_drawn: u32,
    depth: usize,
    work: usize,
    /// Set by an error after which going on is of no use.
    stopped: bool,
}

impl<'a> Assembler<'a> {
    pub(super) fn new(files: &'a Files, bounds: Bounds) -> Self {
        Assembler {
            files,
            bounds,
            section_names: HashSet::new(),
            sources: HashMap::new(),
            object: Object::default(),
            report: Report::default(),
            place: Place::default(),
            section: None,
            load: None,
            arguments: None,
            unique: Unique::Unavailable,
            uniques_drawn: 0,
            depth: 0,
            work: 0,
            stopped: false,
        }
    }

    pub(super) fn assemble(mut self, entry: &str) -> Result<(Object, Report), Vec<Error>> {
        if let Err(message) = self.set_rs(0).and_then(|()| self.include(entry)) {
            let place = self.report.enter(entry.into(), self.place);
            self.report.error(place, message);
        }
        if let Some(load) = self.load.take_if(|_| !self.stopped) {
            let place = self.object.sections[load.section as usize].place;
            self.report.error(place, "this `LOAD` has no `ENDL`".into());
        }
        self.report.check()?;
        Ok((self.object, self.report))
    }

    /// Ends the assembly once `message` is reported.
    pub(super) fn fatal(&mut self, message: String) -> String {
        self.stopped = true;
        message
    }

    pub(super) fn spend(&mut self, work: usize) -> Step {
        self.work = self.work.saturating_add(work);
        if self.work.saturating_add(self.object.footprint()) > self.bounds.work {
            return Err(self.fatal("the program expands to too much; is a count wrong?".into()));
        }
        Ok(())
    }

    pub(super) fn file(&mut self, name: &str) -> Step<&'a [u8]> {
        match self.files.get(name) {
            Some(bytes) => Ok(bytes),
            None => Err(self.fatal(format!("there is no file \"{name}\""))),
        }
    }

    pub(super) fn unique_number(&mut self) -> Step<u32> {
        match self.unique {
            Unique::Unavailable => Err("`\\@` is used outside a macro or loop".into()),
            Unique::Drawn(number) => Ok(number),
            Unique::Unused => {
                self.uniques_drawn += 1;
                self.unique = Unique::Drawn(self.uniques_drawn);
                Ok(self.uniques_drawn)
            }
        }
    }

    pub(super) fn include(&mut self, name: &str) -> Step {
        let source = match self.sources.get(name) {
            Some(source) => source.clone(),
            None => match Source::parse(name, self.file(name)?) {
                Ok(source) => {
                    let source = Rc::new(source);
                    self.sources.insert(source.name.clone(), source.clone());
                    source
                }
                Err((line, message)) => {
                    let mut place = self.report.enter(name.into(), self.place);
                    place.line = line;
                    let message = self.fatal(message);
                    self.report.error(place, message);
                    return Ok(());
                }
            },
        };
        self.call(&source, 0..source.lines.len())
    }

    /// Runs lines as a new link in the call chain.
    fn call(&mut self, source: &Rc<Source>, lines: Range<usize>) -> Step {
        let caller = self.place;
        self.place = self.report.enter(source.name.clone(), caller);
        let result = self.run(source, lines);
        self.place = caller;
        result
    }

    /// Runs lines and reports their errors. It fails itself only if it cannot start.
    fn run(&mut self, source: &Rc<Source>, lines: Range<usize>) -> Step {
        if self.depth >= MAX_DEPTH {
            let message = format!("macros, loops and includes nest more than {MAX_DEPTH} deep");
            return Err(self.fatal(message));
        }
        self.depth += 1;
        let mut index = lines.start;
        while index < lines.end && !self.stopped && !self.report.is_full() {
            index = self.line(source, index).unwrap_or_else(|message| {
                self.report.error(self.place, message);
                after(source, index)
            });
        }
        self.depth -= 1;
        Ok(())
    }

    /// Runs one line, and returns the index of the line to run next.
    fn line(&mut self, source: &Rc<Source>, index: usize) -> Step<usize> {
        let line = &source.lines[index];
        let body = index + 1..line.end;
        match line.block {
            None => self.read(source, index, Self::statement)?,
            Some(Block::If) => return self.choose_branch(source, index),
            Some(Block::Macro) => {
                let id = self.read(source, index, Self::new_name)?;
                let meaning = Meaning::Macro(source.clone(), body);
                self.object.names.define(id, meaning)?;
            }
            Some(Block::Rept) => {
                let count = self.read(source, index, Self::count)?;
                self.repeat(source, body, count, |_, _| Ok(()))?;
            }
            Some(Block::For) => {
                let (id, start, step, count) = self.read(source, index, Self::for_header)?;
                let set = |this: &mut Self, turn: usize| {
                    let value = start.wrapping_add(step.wrapping_mul(turn as i32));
                    this.object.names.define(id, Meaning::Variable(value))
                };
                self.repeat(source, body, count, set)?;
                set(self, count)?;
            }
            // The end of a branch that was taken: the remaining ones are passed over.
            Some(_) => {
                let next = after(source, index);
                self.spend(next - index)?;
                return Ok(next);
            }
        }
        Ok(after(source, index))
    }

    /// Expands a line and has `parse` read all of it, but for a block keyword at its start.
    fn read<T>(
        &mut self,
        source: &Source,
        index: usize,
        parse: impl FnOnce(&mut Self, &mut Lexer) -> Step<T>,
    ) -> Step<T> {
        let line = &source.lines[index];
        self.place.line = line.number;
        let mut text = source.text(line);
        self.spend(LINE_WORK + text.len())?;
        let expanded;
        if line.expands {
            expanded = self.expand(text)?;
            self.spend(expanded.len().saturating_sub(text.len()))?;
            text = &expanded;
        }
        let mut lexer = Lexer::new(text);
        if line.block.is_some() {
            lexer.advance();
        }
        let result = parse(self, &mut lexer)?;
        lexer.expect_end()?;
        Ok(result)
    }

    /// The first line of the branch to take, or the line after the `ENDC`.
    fn choose_branch(&mut self, source: &Source, mut index: usize) -> Step<usize> {
        while matches!(source.lines[index].block, Some(Block::If | Block::Elif))
            && self.read(source, index, Self::constant)? == 0
        {
            index = source.lines[index].end;
        }
        Ok(index + 1)
    }

    /// The variable, its first value, its step and the number of turns.
    fn for_header(&mut self, lexer: &mut Lexer) -> Step<(NameId, i32, i32, usize)> {
        let id = self.new_name(lexer)?;
        lexer.expect(b',')?;
        let (mut start, mut stop, mut step) = (0, self.constant(lexer)?, 1);
        if lexer.eat_comma() {
            (start, stop) = (stop, self.constant(lexer)?);
            if lexer.eat_comma() {
                step = self.constant(lexer)?;
            }
        }
        if step == 0 {
            return Err("the step of a `FOR` cannot be 0".into());
        }
        let span = (i64::from(stop) - i64::from(start)) * i64::from(step.signum());
        let count = (span.max(0) as u32).div_ceil(step.unsigned_abs());
        Ok((id, start, step, count as usize))
    }

    fn repeat(
        &mut self,
        source: &Rc<Source>,
        body: Range<usize>,
        count: usize,
        before_turn: impl Fn(&mut Self, usize) -> Step,
    ) -> Step {
        self.spend(count.saturating_mul(LINE_WORK))?;
        let (place, unique) = (self.place, self.unique);
        for turn in 0..count {
            if self.stopped || self.report.is_full() {
                break;
            }
            before_turn(self, turn)?;
            self.unique = Unique::Unused;
            self.run(source, body.clone())?;
            (self.place, self.unique) = (place, unique);
        }
        Ok(())
    }

    /// A label, then an instruction, a directive or a macro call; each may be absent.
    fn statement(&mut self, lexer: &mut Lexer) -> Step {
        self.label(lexer)?;
        match lexer.token {
            Token::End => Ok(()),
            Token::Name => self.call_macro(lexer),
            Token::Keyword(Keyword::Mnemonic(mnemonic)) => self.instruction(mnemonic, lexer),
            _ => self.directive(lexer),
        }
    }

    fn label(&mut self, lexer: &mut Lexer) -> Step {
        let (name, rest) = (lexer.text(), lexer.rest());
        if lexer.eat(Token::Punctuation(b':')) {
            let here = self.here()?;
            return self.object.names.define_anonymous(here);
        }
        if matches!(lexer.token, Token::Keyword(_)) && rest.starts_with(':') {
            return Err(format!("`{name}` is a keyword, and cannot be a label"));
        }
        let is_local = lexer.token == Token::Name && name.contains('.');
        if !is_local && (lexer.token != Token::Name || !rest.starts_with(':')) {
            return Ok(());
        }
        lexer.advance();
        for _ in rest.bytes().take(2).take_while(|&byte| byte == b':') {
            lexer.expect(b':')?;
        }
        let here = self.here()?;
        let names = &mut self.object.names;
        let id = names.id(name)?;
        if !is_local {
            names.scope = Some(id);
        }
        names.define(id, Meaning::Label(here))
    }

    fn call_macro(&mut self, lexer: &mut Lexer) -> Step {
        let name = lexer.text();
        let id = self.object.names.id(name)?;
        let Meaning::Macro(source, body) = self.object.names.meaning(id) else {
            return Err(format!(
                "`{name}` is not an instruction or a macro; a label needs `:`, a constant `DEF`"
            ));
        };
        let (source, body) = (source.clone(), body.clone());
        let arguments = Arguments::parse(lexer.rest())?;
        lexer.skip_rest();
        let outer_arguments = self.arguments.replace(arguments);
        let outer_unique = std::mem::replace(&mut self.unique, Unique::Unused);
        let result = self.call(&source, body);
        (self.arguments, self.unique) = (outer_arguments, outer_unique);
        result
    }
}

/// The line after this one, or after the whole block if it opens a block or a branch.
fn after(source: &Source, mut index: usize) -> usize {
    while source.lines[index].end > index {
        index = source.lines[index].end;
    }
    index + 1
}
