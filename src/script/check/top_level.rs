//! Declares what the top level of each file holds: variables, constants and functions.

use super::names::Meaning;
use super::statement::always_returns;
use super::types::Known;
use super::{Checked, Checker, Function};
use crate::script::error::Position;
use crate::script::program::Expression;
use crate::script::syntax::tree::{self, Block, ExpressionKind, Name, StatementKind};
use crate::script::{ChunkKind, Variable};

/// How a name is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Declaration {
    Global,
    Local,
    Const,
}

impl<'a> Checker<'a> {
    pub(super) fn declare_file(&mut self, block: &'a Block) {
        for statement in block {
            match &statement.kind {
                StatementKind::Function(function) => self.declare_function(function),
                StatementKind::Local(locals) => {
                    let all = locals.iter().map(|local| match local.is_const {
                        true => (&local.name, &local.value, Declaration::Const),
                        false => (&local.name, &local.value, Declaration::Local),
                    });
                    self.declare_all(all.collect());
                }
                StatementKind::Assign(pairs) => {
                    let mut all = Vec::new();
                    for (target, value) in pairs {
                        match &target.kind {
                            ExpressionKind::Name(name) => {
                                all.push((name, value, Declaration::Global));
                            }
                            _ => self.refuse_at_top_level(target.at),
                        }
                    }
                    self.declare_all(all);
                }
                _ => self.refuse_at_top_level(statement.at),
            }
        }
    }

    fn refuse_at_top_level(&mut self, at: Position) {
        let message = "a file's top level can only give variables a first value and make functions";
        let help = "move this into a function, and call that from a property such as `on_start`";
        self.report(at.error(message, help));
    }

    pub(super) fn declare_entry(&mut self, chunk: usize, block: &'a Block) {
        let function = self.new_function(Position::new(chunk, 1, 1), block);
        self.functions.push(function);
    }

    fn new_function(&mut self, at: Position, source: &'a Block) -> Function<'a> {
        Function {
            name: None,
            is_local: false,
            at,
            parameters: Vec::new(),
            result: self.types.add(Known::NoArray),
            always_returns: always_returns(source),
            source,
            sees: self.names.file_local_count,
            body: Vec::new(),
            callees: Vec::new(),
            effect: None,
        }
    }

    fn declare_function(&mut self, source: &'a tree::Function) {
        let meaning = Meaning::Function(self.functions.len());
        match source.is_local {
            true => self.names.add_file_local(&source.name, meaning),
            false => self.add_global(&source.name, meaning),
        }
        let mut function = self.new_function(source.name.at, &source.body);
        function.name = Some(&source.name.text);
        function.is_local = source.is_local;
        for name in &source.parameters {
            let type_id = self.types.add(Known::Nothing);
            let id = self.add_variable(type_id, None);
            function.parameters.push((name, id));
        }
        self.functions.push(function);
    }

    /// Declares the names of one statement, none of which its values can see.
    fn declare_all(&mut self, all: Vec<(&'a Name, &tree::Expression, Declaration)>) {
        let meanings = (all.iter()).map(|&(name, value, how)| self.first_value(name, value, how));
        for (&(name, _, how), meaning) in all.iter().zip(meanings.collect::<Vec<_>>()) {
            let meaning = meaning.unwrap_or(Meaning::Broken);
            match how {
                Declaration::Global => self.add_global(name, meaning),
                _ => self.names.add_file_local(name, meaning),
            }
        }
    }

    fn add_global(&mut self, name: &'a Name, meaning: Meaning) {
        let is_local = self.names.has_file_local(name);
        let table = match self.origin(name.at) {
            ChunkKind::Prelude => &mut self.names.prelude,
            _ => &mut self.names.globals,
        };
        if is_local || table.contains_key(name.text.as_str()) {
            let message = format!("`{}` is declared twice", name.text);
            let help = "all files share their globals; rename one of the two, or remove it";
            self.report(name.at.error(message, help));
        } else {
            table.insert(&name.text, meaning);
        }
    }

    fn first_value(
        &mut self,
        name: &Name,
        source: &tree::Expression,
        how: Declaration,
    ) -> Checked<Meaning> {
        let is_const = how == Declaration::Const;
        let (id, values) = if let ExpressionKind::Array(elements) = &source.kind {
            self.new_array(elements, source.at)?
        } else {
            let value = self.value(source)?;
            if is_const && value.is_constant() {
                return Ok(Meaning::Constant(value));
            }
            let (value, type_id) = self.lower(value, source.at)?;
            (self.add_variable(type_id, None), vec![value])
        };
        let Some(initial) = values.iter().map(Expression::constant).collect() else {
            let message = format!("the first value of `{}` is not constant", name.text);
            let help = "start with a constant, and set it in a property such as `on_start`";
            return self.fail(source.at, message, help);
        };
        let is_global = how == Declaration::Global && self.origin(name.at) == ChunkKind::File;
        let index = self.top_level.len();
        self.variables[id].top_level = Some(index);
        self.top_level.push(Variable {
            name: name.text.clone(),
            label: match is_global {
                true => format!("wLua_{}", name.text),
                false => format!("wLua{index}_{}", name.text),
            },
            kind: self.types.kind(self.variables[id].type_id),
            length: self.variables[id].length,
            initial,
            is_global,
            at: name.at.location,
        });
        Ok(Meaning::Variable { id, is_const })
    }
}
