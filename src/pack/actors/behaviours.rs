//! Assembles makers' own behaviours, each apart from the engine and against `calls.inc` alone.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Cast;
use crate::asm::{self, Region};
use crate::engine::{self, abi::BANK_BYTES};
use crate::pack::emit::{Constants, Program};
use crate::pack::limits::Limits;
use crate::pack::sound;
use crate::project::{Diagnostic, Gait, Place, Project, Routine};

const FRAME: &str = "<behaviour>";
/// The maker's file goes by this name, so that its own never becomes assembly.
const SOURCE: &str = "behaviour.asm";

/// A routine's label has the number of the first actor that has it.
pub(super) fn label(project: &Project, routine: &Routine) -> String {
    let lacks_it = |gait: &&Gait| !runs(gait, routine);
    let gaits = project.actors.iter().map(|actor| &actor.motion.gait);
    format!("Behaviour{}", gaits.take_while(lacks_it).count())
}

fn runs(gait: &Gait, routine: &Routine) -> bool {
    matches!(gait, Gait::Own(own) if own.place == routine.place)
}

/// Checks every routine, and packs those that a level has.
pub(in crate::pack) fn pack(
    project: &Project,
    casts: &[Cast],
    program: &mut Program,
    limits: &mut Limits,
) {
    let mut seen = HashSet::new();
    for actor in &project.actors {
        let Gait::Own(routine) = &actor.motion.gait else {
            continue;
        };
        let label = label(project, routine);
        if !seen.insert(label.clone()) {
            continue;
        }
        let mut kinds = casts.iter().flat_map(|cast| &cast.kinds);
        match assemble(routine) {
            Ok(code) if kinds.any(|kind| runs(&kind.motion.gait, routine)) => {
                program.data.line(format_args!(
                    "SECTION \"{label}\", ROMX[OWN_CODE]\n{label}: INCBIN \"game/{label}.bin\""
                ));
                program.file(format_args!("{label}.bin"), code);
            }
            Ok(_) => {}
            Err(errors) => errors.into_iter().for_each(|error| limits.report(error)),
        }
    }
}

fn assemble(routine: &Routine) -> Result<Vec<u8>, Vec<Diagnostic>> {
    let mut sounds = Constants::default();
    sound::name_effects(&mut sounds);
    let mut frame = sounds.definitions();
    frame.line("INCLUDE \"calls.inc\"\nSECTION \"Behaviour\", ROMX[$4000], BANK[1]");
    // Local labels need one above them, and a routine that runs off its end returns.
    frame.line(format_args!(
        "ToeholdBehaviour:\nINCLUDE \"{SOURCE}\"\n\tret"
    ));
    let mut files: asm::Files = engine::sources()
        .filter(|(name, _)| name == "calls.inc")
        .collect();
    files.insert(FRAME.into(), Cow::Owned(frame.into()));
    files.insert(
        SOURCE.into(),
        Cow::Owned(routine.source.as_bytes().to_vec()),
    );

    let explain = |error: asm::Error| {
        let mut lines = [(error.file, error.line)].into_iter().chain(error.callers);
        let line = lines.find_map(|(file, line)| (file == SOURCE && line > 0).then_some(line));
        let place: Place = line.map_or(routine.place.clone(), |line| {
            routine.place.line(line as usize)
        });
        Diagnostic::error(place, error.message).help(
            "docs/behaviours.md lists what a behaviour can name, and docs/assembler.md the syntax",
        )
    };
    let linked = asm::assemble(FRAME, &files)
        .map_err(|errors| Vec::from_iter(errors.into_iter().map(explain)))?;
    match &linked.sections[..] {
        [only] if only.region == Region::Romx => Ok(linked.rom[BANK_BYTES..][..only.size].to_vec()),
        _ => {
            let error = Diagnostic::error(
                routine.place.clone(),
                "a behaviour cannot have a `SECTION` or a `LOAD`",
            );
            Err(vec![error.help(
                "remove it; `hState` and `hTimer` are the actor's memory",
            )])
        }
    }
}
