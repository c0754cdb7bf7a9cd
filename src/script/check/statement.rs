//! Checks the bodies of functions and entries.

use super::names::Meaning;
use super::{Checked, Checker};
use crate::script::ChunkKind;
use crate::script::error::Position;
use crate::script::program::{Expression, Statement};
use crate::script::syntax::tree::{self, Block, ExpressionKind, StatementKind};

impl<'a> Checker<'a> {
    pub(super) fn function_body(&mut self, index: usize) {
        self.current = Some(index);
        self.names.locals.clear();
        let is_const = false;
        let mut parameters = self.functions[index].parameters.clone().into_iter();
        let added = parameters
            .try_for_each(|(name, id)| self.add_local(name, Meaning::Variable { id, is_const }));
        if added.is_ok() {
            self.functions[index].body = self.block(self.functions[index].source);
        }
    }

    pub(super) fn block(&mut self, block: &'a Block) -> Vec<Statement> {
        let outer = self.names.locals.len();
        let statements = self.open_block(block);
        self.names.locals.truncate(outer);
        statements
    }

    /// Checks a block, and leaves its locals in scope.
    pub(super) fn open_block(&mut self, block: &'a Block) -> Vec<Statement> {
        let mut out = Vec::new();
        for statement in block {
            if self.has_enough_errors() {
                break;
            }
            // An error is in the list by now, and the next statement may have one of its own.
            self.statement(statement, &mut out).ok();
        }
        out
    }

    fn statement(
        &mut self,
        statement: &'a tree::Statement,
        out: &mut Vec<Statement>,
    ) -> Checked<()> {
        let at = statement.at;
        out.push(match &statement.kind {
            StatementKind::Local(locals) => return self.locals(locals, out),
            StatementKind::Assign(pairs) => self.assignment(pairs, at)?,
            StatementKind::Call(name, arguments) => Statement::Call(self.call(name, arguments)?.0),
            StatementKind::Do(body) => Statement::Block(self.block(body)),
            StatementKind::If(arms, otherwise) => {
                let mut arm = |(condition, body): &'a (_, _)| {
                    let condition = self.condition(condition);
                    let condition = condition.unwrap_or(Expression::Boolean(false));
                    (condition, self.block(body))
                };
                Statement::If(arms.iter().map(&mut arm).collect(), self.block(otherwise))
            }
            StatementKind::While(condition, body) => self.while_loop(condition, body, at)?,
            StatementKind::Repeat(body, condition) => self.repeat_loop(body, condition, at)?,
            StatementKind::For(count) => self.for_loop(count, at)?,
            StatementKind::Break if self.loops > 0 => Statement::Break,
            StatementKind::Break => {
                return self.fail(at, "`break` is not in a loop", "`return` ends a function");
            }
            StatementKind::Return(value) => Statement::Return(self.result(value.as_ref(), at)?),
            StatementKind::Function(function) => {
                self.add_local(&function.name, Meaning::Broken)?;
                let what = "a function inside other code, or closure,";
                return Err(self.report(at.outside(what, "move it to the top level of a file")));
            }
        });
        Ok(())
    }

    fn result(
        &mut self,
        value: Option<&tree::Expression>,
        at: Position,
    ) -> Checked<Option<Expression>> {
        match (self.origin(at), value.zip(self.current)) {
            (ChunkKind::Condition, Some((value, _))) => self.condition(value).map(Some),
            (ChunkKind::Condition, None) => {
                let help = "write one expression, such as `gems >= 3`";
                self.fail(at, "the condition is empty", help)
            }
            (ChunkKind::Statements, Some((value, _))) => {
                self.fail(value.at, "nothing takes this result", "write only `return`")
            }
            (_, Some((value, current))) => {
                self.typed(value, self.functions[current].result).map(Some)
            }
            (_, None) => Ok(None),
        }
    }
}

/// Whether a function with this body can end only by returning a value.
pub(super) fn always_returns(body: &Block) -> bool {
    let is_bare = |kind: &StatementKind| matches!(kind, StatementKind::Return(None));
    !can_finish(body) && !contains(body, true, &is_bare)
}

/// Whether a function with this body has a `return` with a value.
pub(super) fn ever_returns(body: &Block) -> bool {
    let has_value = |kind: &StatementKind| matches!(kind, StatementKind::Return(Some(_)));
    contains(body, true, &has_value)
}

/// Whether the statement after this block can be reached.
fn can_finish(block: &Block) -> bool {
    let breaks = |body| contains(body, false, &|kind| matches!(kind, StatementKind::Break));
    block.iter().all(|statement| match &statement.kind {
        StatementKind::Return(_) => false,
        StatementKind::Do(body) => can_finish(body),
        StatementKind::If(arms, otherwise) => {
            can_finish(otherwise) || arms.iter().any(|(_, body)| can_finish(body))
        }
        StatementKind::While(condition, body) => {
            !matches!(condition.kind, ExpressionKind::Boolean(true)) || breaks(body)
        }
        StatementKind::Repeat(body, condition) => {
            let is_endless = matches!(condition.kind, ExpressionKind::Boolean(false));
            (!is_endless && can_finish(body)) || breaks(body)
        }
        _ => true,
    })
}

fn contains(block: &Block, enters_loops: bool, test: &impl Fn(&StatementKind) -> bool) -> bool {
    let within = |body| contains(body, enters_loops, test);
    block.iter().any(|statement| match &statement.kind {
        StatementKind::Do(body) => within(body),
        StatementKind::If(arms, otherwise) => {
            within(otherwise) || arms.iter().any(|(_, body)| within(body))
        }
        StatementKind::While(_, body) | StatementKind::Repeat(body, _) => {
            enters_loops && within(body)
        }
        StatementKind::For(count) => enters_loops && within(&count.body),
        kind => test(kind),
    })
}
