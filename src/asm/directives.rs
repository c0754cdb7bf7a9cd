//! The directives that define symbols, open sections and lay down data.

use super::Step;
use super::assembler::Assembler;
use super::instructions::Mnemonic;
use super::lexer::{Keyword, Lexer, MAX_NAME, Token};
use super::names::{Meaning, NameId};
use super::object::{Alignment, Field, Patch, Position, Purpose, Region, Section, Value};

/// An open `LOAD` block.
pub(super) struct Load {
    /// The section that takes the labels.
    pub(super) section: u32,
    outer_scope: Option<NameId>,
}

impl Assembler<'_> {
    pub(super) fn directive(&mut self, lexer: &mut Lexer) -> Step {
        type Handler<'a> = fn(&mut Assembler<'a>, &mut Lexer) -> Step;
        let handler: Handler = match lexer.token {
            Token::Keyword(Keyword::Db) => |this, lexer| this.data(lexer, Field::Byte),
            Token::Keyword(Keyword::Dw) => |this, lexer| this.data(lexer, Field::Word),
            Token::Keyword(Keyword::Ds) => Self::space,
            Token::Keyword(Keyword::Def) => |this, lexer| this.define(lexer, false),
            Token::Keyword(Keyword::Redef) => |this, lexer| this.define(lexer, true),
            Token::Keyword(Keyword::Purge) => Self::purge,
            Token::Keyword(Keyword::Rsreset) => |this, _| this.set_rs(0),
            Token::Keyword(Keyword::Rsset) => |this, lexer| {
                let value = this.count(lexer)?;
                this.set_rs(value as i32)
            },
            Token::Keyword(Keyword::Section) => Self::open_section,
            Token::Keyword(Keyword::Load) => Self::open_load,
            Token::Keyword(Keyword::Endl) => |this, _| {
                let load = this.load.take().ok_or("`ENDL` has no `LOAD`")?;
                this.object.names.scope = load.outer_scope;
                Ok(())
            },
            Token::Keyword(Keyword::Include) => |this, lexer| this.include(&lexer.string()?),
            Token::Keyword(Keyword::Incbin) => Self::include_binary,
            Token::Keyword(Keyword::Assert) => Self::assert,
            Token::Keyword(Keyword::Fail) => |this, lexer| Err(this.fatal(lexer.string()?)),
            Token::Keyword(Keyword::Shift) => |this, lexer| {
                let by = match lexer.token {
                    Token::End => 1,
                    _ => this.constant(lexer)?,
                };
                let arguments = this.arguments.as_mut();
                arguments.ok_or("`SHIFT` is outside a macro")?.shift(by)
            },
            Token::Keyword(Keyword::Align) => {
                return Err("`ALIGN` is supported only as an option of a section".into());
            }
            Token::Keyword(Keyword::Block(block)) => {
                return Err(format!(
                    "`{}` must be written first on its line",
                    block.name()
                ));
            }
            _ => return Err(lexer.unexpected("an instruction or a directive")),
        };
        lexer.advance();
        handler(self, lexer)
    }

    /// The name of a constant, variable or macro about to be defined.
    pub(super) fn new_name(&mut self, lexer: &mut Lexer) -> Step<NameId> {
        match lexer.name()? {
            name if name.contains('.') => Err(format!("`{name}`: only a label can have a dot")),
            name => self.object.names.id(name),
        }
    }

    fn define(&mut self, lexer: &mut Lexer, again: bool) -> Step {
        let id = self.new_name(lexer)?;
        let meaning = if lexer.eat(Token::Keyword(Keyword::Equ)) {
            Meaning::Constant(self.constant(lexer)?)
        } else if lexer.eat(Token::Keyword(Keyword::Equs)) {
            Meaning::Text(lexer.string()?.into())
        } else if let Token::Assign(operator) = lexer.token {
            lexer.advance();
            let mut value = self.constant(lexer)?;
            if let Some(operator) = operator {
                let old = self.value_of_id(id)?;
                value = operator.apply(self.known(old)?, value)?;
            }
            Meaning::Variable(value)
        } else if !again && lexer.eat(Token::Keyword(Keyword::Rb)) {
            self.reserve_offset(lexer, 1)?
        } else if !again && lexer.eat(Token::Keyword(Keyword::Rw)) {
            self.reserve_offset(lexer, 2)?
        } else if lexer.token == Token::Keyword(Keyword::Mnemonic(Mnemonic::RL)) {
            return Err("`RL` is not supported in a definition".into());
        } else {
            return Err(lexer.unexpected("`EQU`, `EQUS`, `=`, `RB` or `RW`"));
        };
        if again {
            return self.object.names.redefine(id, meaning);
        }
        self.object.names.define(id, meaning)
    }

    fn purge(&mut self, lexer: &mut Lexer) -> Step {
        loop {
            let id = self.new_name(lexer)?;
            self.object.names.purge(id)?;
            if !lexer.eat_comma() {
                return Ok(());
            }
        }
    }

    fn reserve_offset(&mut self, lexer: &mut Lexer, unit: i32) -> Step<Meaning> {
        let count = match lexer.token {
            Token::End => 1,
            _ => self.count(lexer)? as i32,
        };
        let offset = self.value_of("_RS")?;
        let offset = self.known(offset)?;
        self.set_rs(offset.wrapping_add(count.wrapping_mul(unit)))?;
        Ok(Meaning::Constant(offset))
    }

    pub(super) fn set_rs(&mut self, value: i32) -> Step {
        let id = self.object.names.id("_RS")?;
        self.object.names.define(id, Meaning::Variable(value))
    }

    fn assert(&mut self, lexer: &mut Lexer) -> Step {
        let value = self.expression(lexer)?;
        let mut message = "assertion failed".to_owned();
        if lexer.eat_comma() {
            message = message + ": " + &lexer.string()?;
        }
        match value {
            Value::Known(0) => return Err(message),
            Value::Known(_) => {}
            Value::Later { .. } => self.defer(value, Purpose::Assert(message)),
        }
        Ok(())
    }

    fn open_section(&mut self, lexer: &mut Lexer) -> Step {
        if self.load.take().is_some() {
            return Err(self.fatal("the `LOAD` above has no `ENDL`".into()));
        }
        // Without its section, every line that follows would be an error too.
        let section = self.new_section(lexer);
        self.section = Some(section.map_err(|message| self.fatal(message))?);
        self.object.names.scope = None;
        Ok(())
    }

    fn open_load(&mut self, lexer: &mut Lexer) -> Step {
        if self.load.is_some() {
            return Err("`LOAD` blocks do not nest".into());
        }
        self.emit(&[])?;
        let section = self.new_section(lexer)?;
        self.load = Some(Load {
            section,
            outer_scope: self.object.names.scope.take(),
        });
        if self.object.sections[section as usize].region.is_rom() {
            return Err("`LOAD` takes a RAM region".into());
        }
        Ok(())
    }

    fn new_section(&mut self, lexer: &mut Lexer) -> Step<u32> {
        let name = lexer.string()?;
        if name.len() > MAX_NAME || name.contains('\0') {
            return Err(format!(
                "a section's name has at most {MAX_NAME} characters, and no `\\0`"
            ));
        }
        lexer.expect(b',')?;
        let Token::Keyword(Keyword::Region(region)) = lexer.token else {
            return Err(lexer.unexpected("ROM0, ROMX, VRAM, SRAM, WRAM0 or HRAM"));
        };
        lexer.advance();
        let is_banked = matches!(region, Region::Romx | Region::Sram | Region::Vram);
        let mut section = Section {
            name,
            region,
            bank: (!is_banked).then_some(0),
            address: None,
            alignment: Alignment::NONE,
            size: 0,
            is_dropped: false,
            data: Vec::new(),
            place: self.place,
        };
        if lexer.eat(Token::Punctuation(b'[')) {
            let address = self.count(lexer)?;
            if !region.addresses().contains(&address) {
                return Err(format!("${address:04X} is not in {region}"));
            }
            section.address = Some(address);
            lexer.expect(b']')?;
        }
        while lexer.eat_comma() {
            if lexer.eat(Token::Keyword(Keyword::Bank)) {
                lexer.expect(b'[')?;
                let number = self.count(lexer)?;
                let bank = region.banks().find(|&bank| usize::from(bank) == number);
                section.bank = bank.filter(|_| is_banked);
                if section.bank.is_none() {
                    return Err(format!("`BANK[{number}]` is not possible in {region}"));
                }
            } else if lexer.eat(Token::Keyword(Keyword::Align)) {
                lexer.expect(b'[')?;
                section.alignment = self.alignment(lexer, region)?;
            } else {
                return Err(lexer.unexpected("`BANK` or `ALIGN`"));
            }
            lexer.expect(b']')?;
        }
        if section
            .address
            .is_some_and(|at| section.alignment.next(at) != at)
        {
            return Err("the section's address does not have its alignment".into());
        }
        let sections = &mut self.object.sections;
        if !self.section_names.insert(section.name.clone()) {
            return Err(format!("there is already a section \"{}\"", section.name));
        }
        let most = self.bounds.sections;
        if sections.len() >= most {
            return Err(format!("a program has at most {most} sections"));
        }
        sections.push(section);
        Ok(sections.len() as u32 - 1)
    }

    fn alignment(&mut self, lexer: &mut Lexer, region: Region) -> Step<Alignment> {
        let bits = self.count(lexer)?;
        if bits > region.addresses().start.trailing_zeros().min(15) as usize {
            return Err(format!("`ALIGN[{bits}]` is not possible in {region}"));
        }
        let step = 1 << bits;
        let offset = if lexer.eat_comma() {
            self.count(lexer)?
        } else {
            0
        };
        if offset >= step {
            return Err(format!(
                "the offset of `ALIGN[{bits}]` must be below {step}"
            ));
        }
        Ok(Alignment { step, offset })
    }

    fn data(&mut self, lexer: &mut Lexer, field: Field) -> Step {
        if lexer.token == Token::End {
            return self.reserve(field.size());
        }
        loop {
            if lexer.token == Token::String && field.size() == 1 {
                self.emit(lexer.string()?.as_bytes())?;
            } else {
                let value = self.expression(lexer)?;
                self.emit_value(field, value)?;
            }
            if !lexer.eat_comma() || lexer.token == Token::End {
                return Ok(());
            }
        }
    }

    fn space(&mut self, lexer: &mut Lexer) -> Step {
        let size = self.count(lexer)?;
        if !lexer.eat_comma() {
            return self.reserve(size);
        }
        let mut pattern = vec![self.expression(lexer)?];
        while lexer.eat_comma() {
            pattern.push(self.expression(lexer)?);
        }
        self.emit(&[])?;
        for &value in pattern.iter().cycle().take(size) {
            if let Value::Later { start, end } = value {
                // The linker evaluates it anew for each byte.
                self.spend((end - start) as usize)?;
            }
            self.emit_value(Field::Byte, value)?;
        }
        Ok(())
    }

    fn include_binary(&mut self, lexer: &mut Lexer) -> Step {
        let name = lexer.string()?;
        let mut bytes = self.file(&name)?;
        let too_short = || format!("\"{name}\" is too short for this range");
        if lexer.eat_comma() {
            bytes = bytes.get(self.count(lexer)?..).ok_or_else(too_short)?;
            if lexer.eat_comma() {
                bytes = bytes.get(..self.count(lexer)?).ok_or_else(too_short)?;
            }
        }
        self.emit(bytes)
    }

    fn end_of(&self, section: Option<u32>) -> Step<Position> {
        let section = section.ok_or("this needs a `SECTION` above it")?;
        let offset = self.object.sections[section as usize].size as u32;
        Ok(Position { section, offset })
    }

    /// The position that `@` and a new label stand for.
    pub(super) fn here(&self) -> Step<Position> {
        self.end_of(self.load.as_ref().map(|load| load.section).or(self.section))
    }

    /// Moves on by `size` bytes, and returns the section that they belong to.
    fn grow(&mut self, size: usize) -> Step<&mut Section> {
        let index = self.end_of(self.section)?.section as usize;
        self.spend(size)?;
        if let Some(load) = &self.load {
            self.object.sections[load.section as usize].size += size;
        }
        let section = &mut self.object.sections[index];
        section.size += size;
        Ok(section)
    }

    fn reserve(&mut self, size: usize) -> Step {
        let section = self.grow(size)?;
        if section.region.is_rom() {
            section.data.resize(section.size, 0);
        }
        Ok(())
    }

    pub(super) fn emit(&mut self, bytes: &[u8]) -> Step {
        let section = self.grow(bytes.len())?;
        if !section.region.is_rom() {
            return Err(format!("{} cannot hold code or data", section.region));
        }
        section.data.extend_from_slice(bytes);
        Ok(())
    }

    pub(super) fn emit_value(&mut self, field: Field, value: Value) -> Step {
        let bytes = match value {
            Value::Known(number) => field.encode(number)?,
            Value::Later { .. } => {
                self.defer(value, Purpose::Store(field, self.end_of(self.section)?));
                [0; 2]
            }
        };
        self.emit(&bytes[..field.size()])
    }

    fn defer(&mut self, value: Value, purpose: Purpose) {
        self.object.patches.push(Patch {
            value,
            purpose,
            place: self.place,
        });
    }
}
