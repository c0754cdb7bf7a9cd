//! Puts functions into sections, and writes the whole source.

use std::fmt::{self, Write};

use super::Routine;

/// A section is closed before it outgrows this, so that it can share a bank with other things.
const SECTION_BYTES: usize = 12 << 10;
/// The stack that a call takes, and a call through `ScriptFarCall`.
const CALL_STACK: usize = 2;
const FAR_CALL_STACK: usize = 6;

/// Gives the assembly, and the most stack that a call to any of the functions takes.
///
/// In `order` a function comes just before its first caller, so most calls stay in their section.
pub(super) fn lay_out(order: &[usize], routines: &[Routine]) -> (String, usize) {
    let mut sections = vec![0; routines.len()];
    let mut stacks = vec![0; routines.len()];
    let (mut section, mut bytes, mut deepest) = (0, 0, 0);
    for &index in order {
        let routine = &routines[index];
        if bytes + routine.code.bytes > SECTION_BYTES {
            (section, bytes) = (section + 1, 0);
        }
        bytes += routine.code.bytes;
        sections[index] = section;
        let calls = routine.code.callees();
        let calls = calls.map(|callee| match sections[callee] == section {
            true => CALL_STACK + stacks[callee],
            false => FAR_CALL_STACK + stacks[callee],
        });
        stacks[index] = calls.fold(routine.stack, usize::max);
        // ScriptResume pushes an address for a moment.
        let resuming = if routine.frame_end > 0 { 2 } else { 0 };
        deepest = deepest.max(CALL_STACK + stacks[index].max(resuming));
    }
    let mut out = include_str!("runtime.asm").to_owned();
    write(&mut out, order, routines, &sections).expect("writing to a string cannot fail");
    (out, deepest)
}

fn write(
    out: &mut String,
    order: &[usize],
    routines: &[Routine],
    sections: &[usize],
) -> fmt::Result {
    let locals = routines.iter().map(|routine| routine.locals_end);
    let locals = locals.max().unwrap_or(0);
    writeln!(out, "\nSECTION \"Script locals\", WRAM0\n")?;
    writeln!(out, "wScriptLocals: ds {locals}")?;
    let mut open = None;
    for &index in order {
        let (routine, section) = (&routines[index], sections[index]);
        if open.replace(section) != Some(section) {
            writeln!(out, "\nSECTION \"Script code {section}\", ROMX")?;
        }
        writeln!(out, "\n{}:", routine.label)?;
        let call = |callee: usize, suffix: &str| {
            let label = &routines[callee].label;
            match sections[callee] == section {
                true => format!("call {label}{suffix}"),
                false => {
                    format!("ld b, BANK({label})\n\tld hl, {label}{suffix}\n\tcall ScriptFarCall")
                }
            }
        };
        routine.code.write(out, routine.clears_carry, call)?;
        writeln!(out, ".end")?;
    }
    Ok(())
}
