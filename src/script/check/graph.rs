//! Follows calls: refuses recursion and conditions with effects, and finds what can run.

use super::Checker;
use crate::script::error::Position;
use crate::script::{ChunkKind, Error};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    NotYet,
    Open,
    Done,
}

impl Checker<'_> {
    /// Lists the functions that an entry can reach, each after all that it calls.
    pub(super) fn order_functions(&mut self) -> Vec<usize> {
        let mut visits = vec![Visit::NotYet; self.functions.len()];
        let (entries, others): (Vec<_>, Vec<_>) =
            (0..visits.len()).partition(|&index| self.functions[index].name.is_none());
        let mut order = Vec::new();
        for entry in entries {
            self.visit(entry, &mut visits, &mut order);
        }
        for function in others {
            self.visit(function, &mut visits, &mut Vec::new());
        }
        self.refuse_effects_in_conditions(&order);
        order
    }

    /// Searches depth first with a stack of its own, because a chain of calls can be of any length.
    fn visit(&mut self, root: usize, visits: &mut [Visit], order: &mut Vec<usize>) {
        if visits[root] != Visit::NotYet {
            return;
        }
        visits[root] = Visit::Open;
        let mut path = vec![(root, 0)];
        while let Some((function, next)) = path.pop() {
            let Some(&(callee, at)) = self.functions[function].callees.get(next) else {
                visits[function] = Visit::Done;
                order.push(function);
                continue;
            };
            path.push((function, next + 1));
            match visits[callee] {
                Visit::NotYet => {
                    visits[callee] = Visit::Open;
                    path.push((callee, 0));
                }
                Visit::Open if !self.has_enough_errors() => {
                    self.refuse_recursion(&path, callee, at);
                }
                _ => {}
            }
        }
    }

    fn refuse_recursion(&mut self, path: &[(usize, usize)], callee: usize, at: Position) {
        let cycle = path.iter().skip_while(|step| step.0 != callee);
        let mut names = cycle.filter_map(|step| self.functions[step.0].name);
        let mut message = format!("recursion: `{}` calls itself", names.next().unwrap_or(""));
        let between: Vec<_> = names.take(8).collect();
        if !between.is_empty() {
            message += &format!(" through `{}`", between.join("`, `"));
        }
        self.report(at.error(message, "recursion is outside the subset, so use a loop"));
    }

    fn refuse_effects_in_conditions(&mut self, order: &[usize]) {
        for &index in order {
            let function = &self.functions[index];
            let inherited = function.callees.iter().find_map(|&(callee, at)| {
                let (effect, _) = self.functions[callee].effect.as_ref()?;
                Some((effect.clone(), at))
            });
            let effect = function.effect.clone().or(inherited);
            if let Some((effect, at)) = &effect
                && self.origin(*at) == ChunkKind::Condition
            {
                let message = format!("a condition may change nothing, but this {effect}");
                let help = "do that in a property such as `on_touch`, and test a variable here";
                self.report(at.error(message, help));
            }
            self.functions[index].effect = effect;
        }
    }

    /// Warns of each of the maker's functions that is not in `order`.
    pub(super) fn unused_functions(&self, order: &[usize]) -> Vec<Error> {
        let mut is_used = vec![false; self.functions.len()];
        for &index in order {
            is_used[index] = true;
        }
        let help = "call it from a property such as `on_use`, or remove it";
        (self.functions.iter().zip(is_used))
            .filter(|(function, is_used)| !is_used && self.origin(function.at) == ChunkKind::File)
            .filter_map(|(function, _)| Some((function.name?, function.at)))
            .map(|(name, at)| at.error(format!("`{name}` never runs"), help))
            .collect()
    }
}
