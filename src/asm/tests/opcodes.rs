//! The encoding of every instruction.

use std::process::Command;

use super::bytes_of;

/// Opcodes $00 to $3F, eight to a row. `n` is an 8-bit and `nn` a 16-bit operand.
const LOW: &str = "\
nop|ld bc,nn|ld [bc],a|inc bc|inc b|dec b|ld b,n|rlca
ld [nn],sp|add hl,bc|ld a,[bc]|dec bc|inc c|dec c|ld c,n|rrca
stop|ld de,nn|ld [de],a|inc de|inc d|dec d|ld d,n|rla
jr @+2+n|add hl,de|ld a,[de]|dec de|inc e|dec e|ld e,n|rra
jr nz,@+2+n|ld hl,nn|ld [hl+],a|inc hl|inc h|dec h|ld h,n|daa
jr z,@+2+n|add hl,hl|ld a,[hli]|dec hl|inc l|dec l|ld l,n|cpl
jr nc,@+2+n|ld sp,nn|ld [hl-],a|inc sp|inc [hl]|dec [hl]|ld [hl],n|scf
jr c,@+2+n|add hl,sp|ld a,[hld]|dec sp|inc a|dec a|ld a,n|ccf";

/// Opcodes $C0 to $FF, with gaps for the prefix and the unused ones.
const HIGH: &str = "\
ret nz|pop bc|jp nz,nn|jp nn|call nz,nn|push bc|add n|rst $00
ret z|ret|jp z,nn||call z,nn|call nn|adc a,n|rst $08
ret nc|pop de|jp nc,nn||call nc,nn|push de|sub n|rst $10
ret c|reti|jp c,nn||call c,nn||sbc a,n|rst $18
ldh [$FF00+n],a|pop hl|ldh [c],a|||push hl|and n|rst $20
add sp,n|jp hl|ld [nn],a||||xor a,n|rst $28
ldh a,[$FF00+n]|pop af|ldh a,[c]|di||push af|or n|rst $30
ld hl,sp+n|ld sp,hl|ld a,[nn]|ei|||cp n|rst $38";

/// Each of `heads` with each 8-bit operand, in the order of their opcodes.
fn with_each_operand(heads: impl IntoIterator<Item = String>) -> Vec<String> {
    let each = |head| OPERANDS.map(|operand| format!("{head} {operand}"));
    heads.into_iter().flat_map(each).collect()
}

const OPERANDS: [&str; 8] = ["b", "c", "d", "e", "h", "l", "[hl]", "a"];

#[test]
fn every_instruction_has_its_place_in_the_opcode_map() {
    let words = |text: &str| {
        text.split(['|', '\n'])
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let mut plain = words(LOW);
    plain.extend(with_each_operand(OPERANDS.map(|to| format!("ld {to},"))));
    plain.extend(with_each_operand(words("add|adc|sub|sbc|and|xor|or|cp")));
    plain.extend(words(HIGH));
    plain[0x76] = "halt".into();
    assert_eq!(plain.len(), 256);
    for (code, opcode) in plain
        .iter()
        .zip(0..=255)
        .filter(|(code, _)| !code.is_empty())
    {
        let tail: &[u8] = match code.split(|c: char| !c.is_alphabetic()) {
            words if words.clone().any(|word| word == "nn") => &[0x34, 0x12],
            words if words.clone().any(|word| word == "n") => &[0x56],
            _ if code == "stop" => &[0],
            _ => &[],
        };
        let constants = "DEF n EQU $56\nDEF nn EQU $1234";
        let expected = [&[opcode], tail].concat();
        assert_eq!(
            bytes_of(&format!("{constants}\n{code}")),
            expected,
            "{code}"
        );
        assert_eq!(
            bytes_of(&format!("{code}\n{constants}")),
            expected,
            "{code}"
        );
    }

    let mut heads = words("rlc|rrc|rl|rr|sla|sra|swap|srl");
    for name in ["bit", "res", "set"] {
        heads.extend((0..8).map(|bit| format!("{name} {bit},")));
    }
    let expected: Vec<u8> = (0..=255).flat_map(|opcode| [0xCB, opcode]).collect();
    assert_eq!(bytes_of(&with_each_operand(heads).join("\n")), expected);
}

/// GNU's spelling of an instruction, in RGBDS's.
fn respell(gnu: &str) -> String {
    let text = gnu
        .replace("jp (hl)", "jp hl")
        .replace("ldhl sp,", "ld hl,sp+");
    let text = text.replace('(', "[").replace(')', "]");
    if text.starts_with("ldh") {
        return text.replace("[0x", "[0xff");
    }
    text
}

#[test]
#[ignore = "needs z80-unknown-coff-objdump, from Debian's binutils-z80"]
fn what_gnu_objdump_reads_in_each_opcode_assembles_back_to_it() {
    // Each case fills four bytes. As opcodes, the operands $12 and $3C are one byte long.
    let plain = (0..=255).filter(|&opcode| opcode != 0xCB);
    let cases: Vec<[u8; 4]> = plain
        .map(|opcode| [opcode, if opcode == 0x10 { 0 } else { 0x12 }, 0x3C, 0])
        .chain((0..=255).map(|opcode| [0xCB, opcode, 0, 0]))
        .collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, cases.concat()).unwrap();
    let output = Command::new("z80-unknown-coff-objdump")
        .args(["-D", "-z", "-b", "binary", "-m", "gbz80"])
        .arg(file.path())
        .output()
        .expect("binutils-z80 is installed");
    let mut checked = 0;
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let [address, hex, gnu] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let address = usize::from_str_radix(address.trim_matches([' ', ':']), 16).unwrap();
        if address % 4 != 0 || gnu.starts_with("defb") {
            continue;
        }
        // GNU counts `stop` without the byte that the CPU skips.
        let length = hex.split_whitespace().count() + usize::from(gnu == "stop");
        let ours = bytes_of(&format!("ds {address}\n{}", respell(gnu)));
        assert_eq!(ours[address..], cases[address / 4][..length], "{gnu}");
        checked += 1;
    }
    assert_eq!(checked, 500);
}
