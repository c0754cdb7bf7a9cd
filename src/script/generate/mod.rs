//! Writes the assembly for a checked program.
//!
//! An expression leaves its value in `de`, and a boolean there is 0 or 1. So does a function.
//! There is no recursion, so each local has a fixed address, above those of all that its function
//! calls. A caller stores arguments straight into the callee's locals. Nothing is on the stack
//! during a call but return addresses, so a function can be suspended by returning.

/// Adds lines of assembly, each a format string.
macro_rules! emit {
    ($code:expr, $($line:literal),+) => {{
        $($code.line(format!($line));)+
    }};
}

mod budget;
mod call;
mod code;
mod condition;
mod layout;
mod measure;
mod number;
mod operands;
mod statement;
mod storage;
mod suspend;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::error::MAX_ERRORS;
use super::program::{Function, Program};
use super::{ChunkKind, Compiled, Entry, Error, Host, Location};
use code::{Code, Item, Label};
use storage::Locals;
use suspend::Site;

/// A function must fit one bank.
const MAX_FUNCTION_BYTES: usize = 0x4000;
const MAX_LOCALS_BYTES: usize = 4096;

/// A function whose code is written, and what its callers need to know of it.
#[derive(Default)]
struct Routine {
    label: String,
    code: Code,
    /// Where each parameter is in `wScriptLocals`.
    parameters: Vec<usize>,
    /// Its locals, and those of all that it calls, lie below this offset.
    locals_end: usize,
    /// The same for a task's frame. It is 0 if the function never waits.
    frame_end: usize,
    /// The M-cycles of a call that the function does not charge for itself.
    cycles: usize,
    /// Whether it, or anything that it calls, charges the budget.
    is_metered: bool,
    clears_carry: bool,
    /// The most bytes that it pushes, apart from calls to Lua functions.
    stack: usize,
    uses: BTreeSet<String>,
}

/// What all functions add to.
#[derive(Default)]
struct Tables {
    faults: Vec<(Location, String)>,
    fault_indices: HashMap<(Location, &'static str), usize>,
    text_numbers: usize,
    errors: Vec<Error>,
}

/// Writes one function.
struct Writer<'a> {
    program: &'a Program,
    function: &'a Function,
    /// The functions that this one calls are complete.
    routines: &'a [Routine],
    host: &'a mut dyn Host,
    tables: &'a mut Tables,
    routine: Routine,
    code: Code,
    locals: Locals,
    /// The end of each loop around the present place, and its line if its turns are charged for.
    loops: Vec<(Label, Option<Location>)>,
    sites: Vec<Site>,
    /// The label of the code that reports each fault, by the fault's index.
    faults: BTreeMap<usize, Label>,
    /// The bytes that are on the stack at the present place.
    pushed: usize,
}

pub(super) fn generate(program: &Program, host: &mut dyn Host) -> Result<Compiled, Vec<Error>> {
    let mut tables = Tables::default();
    let mut routines = labelled_routines(program);
    for &index in &program.order {
        let function = &program.functions[index];
        let callees = function.callees.iter();
        let base = callees.map(|callee| routines[callee.0].locals_end).max();
        let writer = Writer {
            program,
            function,
            routine: std::mem::take(&mut routines[index]),
            routines: &routines,
            host,
            tables: &mut tables,
            code: Code::default(),
            locals: Locals::new(base.unwrap_or(0)),
            loops: Vec::new(),
            sites: Vec::new(),
            faults: BTreeMap::new(),
            pushed: 0,
        };
        routines[index] = writer.write();
        if tables.errors.len() >= MAX_ERRORS {
            break;
        }
    }
    if !tables.errors.is_empty() {
        return Err(tables.errors);
    }
    let (assembly, stack_bytes) = layout::lay_out(&program.order, &routines);
    let mut entries = vec![None; program.chunks];
    let mut functions = Vec::new();
    for &index in &program.order {
        let (function, routine) = (&program.functions[index], &mut routines[index]);
        let label = std::mem::take(&mut routine.label);
        if let Some(name) = &function.name {
            functions.push((name.clone(), label));
            continue;
        }
        entries[function.at.location.chunk] = Some(Entry {
            label,
            frame_bytes: routine.frame_end,
            waits: routine.frame_end > 0,
            uses: std::mem::take(&mut routine.uses),
        });
    }
    Ok(Compiled {
        assembly,
        variables: program.top_level.clone(),
        entries,
        functions,
        faults: tables.faults,
        text_numbers: tables.text_numbers,
        stack_bytes,
        warnings: program.warnings.clone(),
    })
}

/// Gives each function a label. Where names clash, the maker's global keeps the plain one.
fn labelled_routines(program: &Program) -> Vec<Routine> {
    let is_global = |function: &Function| function.origin == ChunkKind::File && !function.is_local;
    let globals = program.functions.iter().filter(|each| is_global(each));
    let mut taken: HashSet<_> = globals.filter_map(|each| each.name.as_ref()).collect();
    let functions = program.functions.iter().enumerate();
    let labels = functions.map(|(index, function)| match &function.name {
        Some(name) if is_global(function) || taken.insert(name) => format!("Lua_{name}"),
        Some(name) => format!("Lua{index}_{name}"),
        None => format!("LuaChunk{}", function.at.location.chunk),
    });
    let routine = |label| Routine {
        label,
        ..Routine::default()
    };
    labels.map(routine).collect()
}

impl Writer<'_> {
    fn write(mut self) -> Routine {
        self.declare_parameters();
        self.block(&self.function.body);
        self.code.push(Item::Return);
        self.routine.cycles = self.code.cycles;
        if self.resets_budget() {
            self.code.insert(0, budget::reset);
        }
        self.write_suspensions();
        for (index, label) in std::mem::take(&mut self.faults) {
            self.code.place(label);
            emit!(self.code, "ld de, {index}", "jp ScriptFault");
        }
        self.check_size();
        self.code.tidy();
        let waits = self.routine.frame_end > 0;
        Routine {
            code: self.code,
            locals_end: self.locals.end,
            clears_carry: waits || self.function.origin == ChunkKind::Statements,
            ..self.routine
        }
    }

    fn is_entry(&self) -> bool {
        self.function.name.is_none()
    }

    /// Whether writing has to stop, because the function cannot fit a bank.
    fn is_too_long(&self) -> bool {
        self.code.bytes > MAX_FUNCTION_BYTES
    }

    fn check_size(&mut self) {
        let name = self.function.name.as_ref();
        let name = name.map_or("the script".to_owned(), |name| format!("`{name}`"));
        let at = self.function.at;
        if self.is_too_long() {
            let message = format!("{name} makes more code than fits a bank of 16 KB");
            let error = at.error(message, "split it into several functions");
            self.tables.errors.push(error);
        } else if self.locals.base <= MAX_LOCALS_BYTES && self.locals.end > MAX_LOCALS_BYTES {
            let message = format!("the locals of {name} and of what it calls take over 4 KB");
            let error = at.error(
                message,
                "use shorter arrays, or share one between functions",
            );
            self.tables.errors.push(error);
        }
    }

    /// Gives the label to jump to if the script must stop for this cause.
    fn fault(&mut self, at: Location, cause: &'static str) -> Label {
        let faults = &mut self.tables.faults;
        let index = self.tables.fault_indices.entry((at, cause));
        let index = *index.or_insert_with(|| {
            faults.push((at, cause.to_owned()));
            faults.len() - 1
        });
        let label = self.faults.entry(index);
        *label.or_insert_with(|| self.code.new_label())
    }

    fn push_de(&mut self) {
        emit!(self.code, "push de");
        self.pushed += 2;
        self.routine.stack = self.routine.stack.max(self.pushed);
    }

    fn pop(&mut self, pair: &str) {
        emit!(self.code, "pop {pair}");
        self.pushed -= 2;
    }

    fn call_runtime(&mut self, routine: Runtime) {
        let Runtime(label, stack, cycles) = routine;
        emit!(self.code, "call {label}");
        self.routine.stack = self.routine.stack.max(self.pushed + stack);
        self.code.cycles += cycles;
    }
}

/// A routine of `runtime.asm`: its label, the bytes of stack that a call takes, and its usual cycles.
struct Runtime(&'static str, usize, usize);

impl Runtime {
    const MULTIPLY: Self = Self("ScriptMultiply", 2, 180);
    const DIVIDE: Self = Self("ScriptDivide", 8, 440);
    const SHIFT_LEFT: Self = Self("ScriptShiftLeft", 2, 70);
    const SHIFT_RIGHT: Self = Self("ScriptShiftRight", 2, 70);
    const SPEED: Self = Self("ScriptSpeed", 2, 15);
    const SAVE_ARRAY: Self = Self("ScriptSaveArray", 2, 0);
    const RESTORE_ARRAY: Self = Self("ScriptRestoreArray", 2, 0);
}
