//! Lets a test assemble calls into its game without a script.

use std::cell::RefCell;

use super::{CALLS, Presentation, Variable};
use crate::pack::emit::Program;
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Place};
use crate::script::{Argument, Type};

thread_local! {
    /// The next game that this thread packs has these calls, at `Call0` and so on, and the variables
    /// `gems` and `has_map`. The name `health_bar` stands for `ShowHealthBar`.
    pub(crate) static CUES: RefCell<Vec<(&'static str, Vec<Argument>)>> = RefCell::default();
}

pub(in crate::pack) fn emit(stage: &mut Presentation, program: &mut Program, limits: &mut Limits) {
    let cues = CUES.take();
    if cues.is_empty() {
        return;
    }
    let mut text = String::from("SECTION \"Cues' RAM\", WRAM0[$DFE0]\nwTextNumbers: ds 16\n");
    text += "wGems: ds 2\nwHasMap: ds 1\nSECTION \"Result\", HRAM\nhResult: ds 2\n";
    text += "SECTION \"Cues\", ROMX[$4000]\n";
    text += "NoteResult: store_word hResult, d, e\n\tret\n";
    for (index, (name, arguments)) in cues.iter().enumerate() {
        let place = Place::file("game.lua").line(index + 1);
        let code = match CALLS.iter().find(|call| call.name == *name) {
            Some(call) => stage.emit(call, arguments, &place, program, limits),
            None => {
                stage.use_health_bar();
                Ok("\tcall ShowHealthBar\n".into())
            }
        };
        match code {
            Ok(code) => text += &format!("Call{index}:\n{code}\tjp NoteResult\n"),
            Err(no) => limits.report(Diagnostic::error(place, no.message).help(no.help)),
        }
    }
    program.data.line(text);
    let variables = [
        ("gems", "wGems", Type::Number),
        ("has_map", "wHasMap", Type::Boolean),
    ];
    stage.show_variables(variables.map(|(name, label, kind)| Variable {
        name: name.into(),
        label: label.into(),
        kind,
    }));
}
