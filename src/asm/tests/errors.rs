//! What is refused, and how the message points at it.

use super::{build, one_file};
use crate::asm::assemble;

/// Checks that `code`, after a `SECTION` line, is refused with `words` in the first message.
fn refused(code: &str, words: &str) {
    let Err(errors) = build(&format!("SECTION \"Code\", ROM0\n{code}")) else {
        panic!("accepted: {code}");
    };
    assert!(errors[0].message.contains(words), "{code}\n{}", errors[0]);
}

#[test]
fn faults_are_named() {
    for (code, words) in [
        ("ld [hl], [hl]", "no instruction `ld [hl], [hl]`"),
        ("ld a, [c]", "no instruction"),
        ("push sp", "no instruction"),
        ("ld a, 256", "256 does not fit in 8 bits"),
        ("dw Later << 16\nLater:", "16 bits"),
        ("add sp, 128", "-128 to 127"),
        ("ldh a, [$44]", "`ldh` reaches"),
        ("jr :+\nds 128\n:", "not 128"),
        (": ds 127\njr :-", "not -129"),
        ("rst 1", "`rst` takes"),
        ("bit 8, a", "0 to 7"),
        ("jp Nowhere", "`Nowhere` is not defined"),
        ("jr :+", "no such anonymous label"),
        ("db 1 / 0", "division by zero"),
        ("db 4294967296", "32 bits"),
        ("Same:\nSame:", "already defined as a label"),
        ("DEF X EQU 1\nDEF X = 2", "already defined as a constant"),
        (".local", "no global label"),
        ("Low: nop", "`Low` is a keyword"),
        ("Main nop", "a label needs `:`"),
        ("IF Later\nENDC", "`Later` is not defined yet"),
        ("Here: ds Here", "only known after linking"),
        (
            "ASSERT @ == 1, \"misplaced\"",
            "assertion failed: misplaced",
        ),
        ("FAIL \"stop\"", "stop"),
        ("MACRO m\ndb \\2\nENDM\nm 1", "no argument 2"),
        ("IF 1\nREPT 2\nENDC", "`REPT` on line 3"),
        ("IF 1", "never closed"),
        ("INCLUDE \"gone.inc\"", "no file \"gone.inc\""),
        ("SECTION \"Code\", ROMX", "already a section"),
        ("SECTION \"Ram\", WRAM0\nnop", "WRAM0 cannot hold code"),
        ("SECTION \"Far\", ROMX, BANK[512]", "`BANK[512]`"),
        ("LOAD \"Ram\", HRAM", "no `ENDL`"),
    ] {
        refused(code, words);
    }
}

#[test]
fn the_rest_of_rgbds_is_refused_by_name() {
    for (code, words) in [
        ("UNION", "`UNION` is an RGBDS keyword that is not supported"),
        ("db STRLEN(\"a\")", "`STRLEN` is an RGBDS keyword"),
        ("SECTION \"Ram\", WRAMX", "`WRAMX` is an RGBDS keyword"),
        ("ALIGN 8", "`ALIGN` is supported only"),
        ("db __RGBDS_MAJOR__", "predefined symbols"),
        ("dw 1.5", "`1.5`"),
        ("/* note */", "`/* */`"),
        ("DEF X EQUS \"1\"\ndb X", "write `{X}`"),
        ("dw Later\ndb DEF(Later)\nLater:", "`DEF(Later)`"),
    ] {
        refused(code, words);
    }
}

#[test]
fn runaway_sources_are_stopped() {
    let deep = |open: &str| format!("db {}1", open.repeat(20_000));
    for (code, words) in [
        ("INCLUDE \"main.asm\"", "already a section"),
        ("MACRO m\nm\nm\nENDM\nm", "more than 64 deep"),
        ("REPT $7FFFFFFF\nENDR", "expands to too much"),
        (
            "REPT 1000000\nREPT 1000000\nENDR\nENDR",
            "expands to too much",
        ),
        ("ds $7FFFFFFF", "expands to too much"),
        ("ds $7FFFFFFF, Later", "expands to too much"),
        ("MACRO m\nm \\1\\1\nENDM\nm x", "grows past"),
        (&deep("("), "nest at most"),
        (&deep("-"), "nest at most"),
        (&deep("2**"), "nest at most"),
        (&deep("{"), "nest at most"),
    ] {
        refused(code, words);
    }
}

#[test]
fn errors_come_together_each_with_its_call_chain() {
    let mut files = one_file("SECTION \"Code\", ROM0\n\nINCLUDE \"a.inc\"\nouter 300\nld q\n");
    let macros = b"MACRO inner\ndb \\1\nENDM\nMACRO outer\ninner \\1\nENDM\nfrob";
    files.insert("a.inc".into(), macros.into());
    let errors = assemble("main.asm", &files).unwrap_err();
    let places: Vec<_> = errors.iter().map(|at| (&*at.file, at.line)).collect();
    assert_eq!(places, [("a.inc", 7), ("a.inc", 2), ("main.asm", 5)]);
    assert_eq!(
        errors[1].to_string(),
        "a.inc:2: 300 does not fit in 8 bits\n    from a.inc:5\n    from main.asm:4"
    );
}

#[test]
fn the_linkers_errors_keep_the_call_chain_too() {
    let errors = build("MACRO m\njp \\1\nENDM\nSECTION \"Code\", ROM0\nm Gone").unwrap_err();
    let expected = "main.asm:2: `Gone` is not defined\n    from main.asm:5";
    assert_eq!(errors[0].to_string(), expected);
}

#[test]
fn a_missing_entry_is_an_error() {
    let errors = assemble("other.asm", &one_file("")).unwrap_err();
    assert_eq!(
        errors[0].to_string(),
        "other.asm: there is no file \"other.asm\""
    );
}
