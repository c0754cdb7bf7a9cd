//! Judges a line of assembly without assembling it, whether it is the compiler's or the host's.

/// A macro of the host's is taken to be no larger than this when sections are filled.
const MACRO_BYTES: usize = 24;
const MACRO_CYCLES: usize = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct Measure {
    /// It is never too small, unless the line is opaque.
    pub bytes: usize,
    /// These are roughly the M-cycles, without those of a routine that the line calls.
    pub cycles: usize,
    /// The line is no instruction, so its size is a guess.
    pub is_opaque: bool,
    pub calls: bool,
    pub may_change_bc: bool,
}

pub(super) fn measure(line: &str) -> Measure {
    let code = line.split(';').next().unwrap_or("").trim();
    let (mnemonic, operands) = code.split_once([' ', '\t']).unwrap_or((code, ""));
    let operands = || operands.split(',').map(str::trim);
    let is_pair = |operand: &str| matches!(operand, "bc" | "de" | "hl" | "sp");
    let is_indirect = |operand: &str| {
        matches!(
            operand,
            "[hl]" | "[hl+]" | "[hl-]" | "[bc]" | "[de]" | "[c]"
        )
    };
    let is_register = |operand: &str| {
        matches!(operand, "" | "a" | "b" | "c" | "d" | "e" | "h" | "l") || is_pair(operand)
    };
    let has_number = operands().any(|operand| !is_register(operand) && !is_indirect(operand));
    let has_pair = operands().any(is_pair);
    let has_memory = operands().any(|operand| operand.starts_with('['));
    let (bytes, extra_cycles) = match mnemonic {
        "" => return Measure::default(),
        "ld" if has_number && (has_pair || has_memory && !operands().any(is_indirect)) => (3, 0),
        "ld" | "ldh" | "and" | "or" | "xor" | "cp" | "sub" | "sbc" | "adc" => {
            (1 + usize::from(has_number), 0)
        }
        "add" | "inc" | "dec" => (1 + usize::from(has_number), usize::from(has_pair)),
        "cpl" | "scf" | "ccf" | "rla" | "rra" | "rlca" | "rrca" | "daa" | "nop" => (1, 0),
        "bit" | "set" | "res" | "swap" | "sla" | "sra" | "srl" | "rl" | "rr" | "rlc" | "rrc" => {
            (2, 0)
        }
        "push" | "pop" | "ret" | "rst" => (1, 3),
        "jr" => (2, 1),
        "jp" => (3, 1),
        "call" => (3, 3),
        _ => return opaque(mnemonic, line),
    };
    let calls = matches!(mnemonic, "call" | "rst");
    Measure {
        bytes,
        cycles: bytes + extra_cycles + usize::from(has_memory),
        is_opaque: false,
        calls,
        may_change_bc: calls && !line.ends_with("; keeps bc")
            || operands().any(|operand| matches!(operand, "b" | "c" | "bc")),
    }
}

fn opaque(mnemonic: &str, line: &str) -> Measure {
    let is_data = matches!(mnemonic, "db" | "dw");
    Measure {
        bytes: if is_data { line.len() } else { MACRO_BYTES },
        cycles: MACRO_CYCLES,
        is_opaque: true,
        calls: !is_data,
        may_change_bc: true,
    }
}
