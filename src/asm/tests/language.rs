//! Expressions, symbols, macros and loops.

use super::{build, bytes_of, features};
use crate::asm::{assemble, rgbds};

#[test]
fn operators_have_rgbds_precedence_and_meaning() {
    for (expression, expected) in [
        ("1 + 2 << 3", 17),
        ("1 + 6 & 3", 3),
        ("1 | 2 & 2", 2),
        ("1 << 2 * 2", 16),
        ("1 || 0 && 0", 1),
        ("2 + 1 == 3", 1),
        ("8 - 2 - 1", 5),
        ("-2 ** 2", -4),
        ("2 ** 3 ** 2", 512),
        ("-7 / 2", -4),
        ("-7 % 2", 1),
        ("7 % -2", -1),
        ("$8000_0000 / -1", i32::MIN),
        ("-16 >> 2", -4),
        ("-16 >> 40", -1),
        ("-1 >>> 28", 15),
        ("4 << -1", 2),
        ("1 << 32", 0),
        ("!5 + ~5", -6),
        ("HIGH($12345) - LOW(-1)", 0x23 - 0xFF),
        ("%1_01 + 0x10 + &10 + 'A'", 94),
    ] {
        let linked = build(&format!("DEF X EQU {expression}")).unwrap();
        assert_eq!(linked.symbols.constant("X"), Some(expected), "{expression}");
    }
}

#[test]
fn operands_keep_their_order_when_the_linker_does_the_sum() {
    let code = "db 9 - X, X - 1, 20 / (X - (4 - Y)), -X + Y * 5\nDEF X EQU 3\nDEF Y EQU 2";
    assert_eq!(bytes_of(code), [6, 2, 20, 7]);
}

#[test]
fn labels_of_one_floating_section_are_a_constant_apart() {
    let code = "Start: db 1, 2\n.end\nIF .end - Start == 2\nds 4 - (@ - Start), 7\nENDC";
    assert_eq!(bytes_of(code), [1, 2, 7, 7]);
}

#[test]
fn local_labels_belong_to_the_global_one_above() {
    let code = "One: nop\n.x db .x, Two.x\nTwo::\n.x: db .x, One.x";
    assert_eq!(bytes_of(code), [0, 1, 3, 3, 1]);
}

#[test]
fn anonymous_labels_are_counted_from_the_reference() {
    assert_eq!(
        bytes_of(": nop\n: db :-, :--, :+, :++\n: nop\n:"),
        [0, 1, 0, 5, 6, 0]
    );
}

#[test]
fn offsets_follow_the_rs_counter() {
    let code = "RSSET 2\nDEF X RB\nDEF Y RW 2\nDEF SIZE EQU _RS\nRSRESET\ndb X, Y, SIZE, _RS";
    assert_eq!(bytes_of(code), [2, 3, 7, 0]);
}

#[test]
fn interpolation_nests_and_builds_names() {
    let code = "DEF K = 10\nDEF KIND{d:K}_NAME EQUS \"Bat\"\n{KIND{d:K}_NAME}Data: db BatData\n\
                db \"{K} {02x:K} {KIND10_NAME}\" ; {not expanded}";
    assert_eq!(bytes_of(code), b"\0$A 0a Bat");
}

#[test]
fn text_pasted_into_a_string_stays_text() {
    let code = r#"DEF T EQUS "\", 1 ; \\\{x\}"
                  db "{T}""#;
    assert_eq!(bytes_of(code), br#"", 1 ; \{x}"#);
}

#[test]
fn macro_arguments_split_outside_quotes_and_parentheses() {
    let code = "MACRO inner\ndb _NARG, \\<_NARG>\nSHIFT\ndb \\1\nENDM\n\
                MACRO outer\ninner \\#, 9\ndb \\1\nENDM\n\
                outer HIGH($100), \\\n \"a,;\"";
    assert_eq!(bytes_of(code), b"\x03\x09a,;\x01");
}

#[test]
fn each_macro_call_and_loop_turn_has_its_own_unique_suffix() {
    let code = "MACRO m\nAt\\@:\nREPT 2\nAt\\@: db At\\@\nENDR\ndb At\\@\nENDM\nm\nm";
    assert_eq!(bytes_of(code), [0, 1, 0, 3, 4, 3]);
}

#[test]
fn a_for_variable_ends_on_the_first_value_out_of_range() {
    assert_eq!(bytes_of("FOR N, 9, 2, -3\ndb N\nENDR\ndb N"), [9, 6, 3, 0]);
    assert_eq!(bytes_of("FOR N, 5, 2\ndb 0\nENDR\ndb N"), [5]);
}

#[test]
fn only_the_first_true_branch_is_read() {
    let code = "IF DEF(X) && X\nFAIL \"no\"\nELIF 1\ndb 1\nELIF {X}\nnonsense\nELSE\ndb 3\nENDC";
    assert_eq!(bytes_of(code), [1]);
}

#[test]
fn windows_line_ends_change_nothing() {
    let mut files = features();
    let expected = assemble("main.asm", &files).unwrap().rom;
    let source = files.get_mut("main.asm").unwrap();
    *source = String::from_utf8_lossy(source)
        .replace('\n', "\r\n")
        .into_bytes()
        .into();
    assert!(assemble("main.asm", &files).unwrap().rom == expected);
}

#[test]
#[ignore = "needs RGBDS in $TOEHOLD_RGBDS"]
fn by_hand_rgbds_builds_every_feature_to_the_same_rom() {
    let files = features();
    let ours = assemble("main.asm", &files).unwrap().rom;
    let theirs = rgbds::build("main.asm", &files);
    assert_eq!(ours.iter().zip(&theirs).position(|(a, b)| a != b), None);
    assert_eq!(ours.len(), theirs.len());
}

#[test]
fn a_purged_name_is_unknown_until_it_is_defined_again() {
    let source =
        "DEF N EQU 1\nDEF S EQUS \"2\"\n db N, {S}\nPURGE N, S\nDEF N EQU 3\n db N, DEF(S)";
    assert_eq!(bytes_of(source), [1, 2, 3, 0]);
    let errors = super::build("DEF N EQU 1\nPURGE N\nIF N\nENDC").unwrap_err();
    assert_eq!(errors[0].line, 3);
}
