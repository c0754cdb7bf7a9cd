//! Tests of the assembler, through `assemble` alone.

mod errors;
mod language;
mod linking;
mod opcodes;
mod random;

use super::{Error, Files, Linked, assemble};

/// A program that uses every feature, with its entry in `main.asm`.
fn features() -> Files {
    let files: [(&str, &[u8]); 3] = [
        ("main.asm", include_bytes!("features.asm")),
        ("lib/macros.inc", include_bytes!("macros.inc")),
        ("data.bin", &[9, 8, 7, 6]),
    ];
    Files::from(files.map(|(name, bytes)| (name.to_owned(), bytes.into())))
}

fn one_file(source: &str) -> Files {
    Files::from([("main.asm".to_owned(), source.as_bytes().to_vec().into())])
}

fn build(source: &str) -> Result<Linked, Vec<Error>> {
    assemble("main.asm", &one_file(source))
}

/// The bytes of `code`, in a section of its own at address 0.
fn bytes_of(code: &str) -> Vec<u8> {
    let linked = build(&format!("SECTION \"Code\", ROM0\n{code}"))
        .unwrap_or_else(|errors| panic!("{code}\n{}", errors[0]));
    linked.rom[..linked.sections[0].size].to_vec()
}
