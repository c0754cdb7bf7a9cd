//! Reads statements, and refuses those that are outside the subset.

use full_moon::ast::{self, LastStmt, Stmt};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;

use super::Reader;
use super::tree::{Block, ExpressionKind, For, Function, Local, Statement, StatementKind};
use crate::script::Error;
use crate::script::error::{Position, counted};

type Read = Result<(Position, StatementKind), Error>;

impl Reader<'_> {
    /// Reads a block. Statements with errors are reported and left out.
    pub(super) fn block(&mut self, block: &ast::Block) -> Block {
        let mut statements: Vec<_> = block.stmts().map(|each| self.statement(each)).collect();
        statements.extend(block.last_stmt().map(|last| self.last_statement(last)));
        let mut block = Block::new();
        for statement in statements {
            match statement {
                Ok((at, kind)) => block.push(Statement { kind, at }),
                Err(error) => self.errors.push(error),
            }
        }
        block
    }

    /// Finds where a node starts. It may take as long as the node is large.
    pub(super) fn start(&self, node: &impl Node) -> Position {
        self.position(node.start_position().unwrap_or_default())
    }

    fn statement(&mut self, statement: &Stmt) -> Read {
        Ok(match statement {
            Stmt::Assignment(assignment) => self.assignment(assignment)?,
            Stmt::LocalAssignment(local) => self.local(local)?,
            Stmt::If(choice) => self.choice(choice)?,
            Stmt::NumericFor(count) => self.numeric_for(count)?,
            Stmt::FunctionCall(call) => match self.suffixed(call.prefix(), call.suffixes())?.kind {
                ExpressionKind::Call(name, values) => (name.at, StatementKind::Call(name, values)),
                _ => return Err(self.other_statement(statement)),
            },
            Stmt::Do(inner) => {
                let body = self.block(inner.block());
                (self.at(inner.do_token()), StatementKind::Do(body))
            }
            Stmt::While(inner) => {
                let body = self.block(inner.block());
                let kind = StatementKind::While(self.expression(inner.condition())?, body);
                (self.at(inner.while_token()), kind)
            }
            Stmt::Repeat(inner) => {
                let body = self.block(inner.block());
                let kind = StatementKind::Repeat(body, self.expression(inner.until())?);
                (self.at(inner.repeat_token()), kind)
            }
            Stmt::LocalFunction(function) => {
                self.function(function.name(), true, function.body())?
            }
            Stmt::FunctionDeclaration(function) => {
                let mut names = function.name().names().iter();
                let (Some(name), None, None) =
                    (names.next(), names.next(), function.name().method_name())
                else {
                    let help = "give it a plain name, as in `function owl_talk()`";
                    let at = self.at(function.function_token());
                    return Err(at.outside("a function in a table", help));
                };
                self.function(name, false, function.body())?
            }
            _ => return Err(self.other_statement(statement)),
        })
    }

    fn other_statement(&self, statement: &Stmt) -> Error {
        let jump_help = "use `if`, a loop with `break`, or a function with `return`";
        let (what, help) = match statement {
            Stmt::GenericFor(_) => ("`for ... in`", "count instead: `for i = 1, #list do`"),
            Stmt::Goto(_) => ("`goto`", jump_help),
            Stmt::Label(_) => ("a label for `goto`", jump_help),
            _ => ("this statement", "docs/lua.md lists the subset"),
        };
        self.start(statement).outside(what, help)
    }

    fn last_statement(&self, statement: &LastStmt) -> Read {
        let LastStmt::Return(statement) = statement else {
            return Ok((self.start(statement), StatementKind::Break));
        };
        let at = self.at(statement.token());
        let mut values = self.expressions(statement.returns())?;
        if values.len() > 1 {
            let help = "give one value, and keep the others in variables";
            return Err(values[1].at.outside("more than one result", help));
        }
        Ok((at, StatementKind::Return(values.pop())))
    }

    fn assignment(&self, assignment: &ast::Assignment) -> Read {
        let targets = assignment.variables().iter();
        let targets = targets.map(|target| self.variable(target));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        let values = self.expressions(assignment.expressions())?;
        let equals = self.at(assignment.equal_token());
        let at = targets.first().map_or(equals, |target| target.at);
        one_value_each(at, targets.len(), values.len())?;
        let pairs = targets.into_iter().zip(values).collect();
        Ok((at, StatementKind::Assign(pairs)))
    }

    fn local(&self, local: &ast::LocalAssignment) -> Read {
        let at = self.at(local.local_token());
        let values = self.expressions(local.expressions())?;
        if values.is_empty() {
            let help = "give it a first value, such as `0` or `false`";
            return Err(at.outside("a `local` with no value", help));
        }
        one_value_each(at, local.names().len(), values.len())?;
        let mut attributes = local.attributes();
        let mut locals = Vec::new();
        for (name, value) in local.names().iter().zip(values) {
            let attribute = attributes.next().flatten().map(|each| each.name());
            if let Some(word) = attribute.map(|word| self.name(word)).transpose()?
                && word.text != "const"
            {
                let what = format!("`<{}>`", word.text);
                return Err(word.at.outside(&what, "the only attribute is `<const>`"));
            }
            locals.push(Local {
                name: self.name(name)?,
                is_const: attribute.is_some(),
                value,
            });
        }
        Ok((at, StatementKind::Local(locals)))
    }

    fn choice(&mut self, choice: &ast::If) -> Read {
        let others = choice.else_if().into_iter().flatten();
        let others = others.map(|arm| (arm.condition(), arm.block()));
        let mut arms = Vec::new();
        for (condition, body) in std::iter::once((choice.condition(), choice.block())).chain(others)
        {
            arms.push((self.expression(condition)?, self.block(body)));
        }
        let otherwise = choice.else_block().map(|block| self.block(block));
        let kind = StatementKind::If(arms, otherwise.unwrap_or_default());
        Ok((self.at(choice.if_token()), kind))
    }

    fn numeric_for(&mut self, count: &ast::NumericFor) -> Read {
        let kind = StatementKind::For(Box::new(For {
            name: self.name(count.index_variable())?,
            start: self.expression(count.start())?,
            limit: self.expression(count.end())?,
            step: count.step().map(|step| self.expression(step)).transpose()?,
            body: self.block(count.block()),
        }));
        Ok((self.at(count.for_token()), kind))
    }

    fn function(
        &mut self,
        name: &TokenReference,
        is_local: bool,
        body: &ast::FunctionBody,
    ) -> Read {
        let parameters = body.parameters().iter().map(|parameter| match parameter {
            ast::Parameter::Name(name) => self.name(name),
            _ => Err(self.start(parameter).outside("`...`", "name each argument")),
        });
        let function = Function {
            name: self.name(name)?,
            is_local,
            parameters: parameters.collect::<Result<_, _>>()?,
            body: self.block(body.block()),
        };
        Ok((function.name.at, StatementKind::Function(function)))
    }
}

fn one_value_each(at: Position, targets: usize, values: usize) -> Result<(), Error> {
    if targets == values {
        return Ok(());
    }
    let (targets, values) = (counted(targets, "variable"), counted(values, "value"));
    let message = format!("this sets {targets} to {values}");
    Err(at.error(message, "give one value for each variable"))
}
