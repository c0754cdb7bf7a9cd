; Uses every feature of the assembler once or more.

DEF WIDTH EQU 20
def counter = 1
DEF counter += 6
DEF counter *= 5
DEF counter -= 2
DEF counter /= 2
DEF counter %= 9
DEF counter <<= 4
DEF counter >>= 1
DEF counter |= 3
DEF counter &= $3E
DEF counter ^= 1
DEF LIMIT EQU 1
REDEF LIMIT EQU LIMIT + 1
DEF POINTER EQUS "de"
REDEF POINTER EQUS "hl"
DEF KIND EQU 2
DEF KIND{d:KIND}_NAME EQUS "Beetle"
DEF QUOTED EQUS "a\"b"

RSSET 4
DEF FIELD_X RB
DEF FIELD_Y RW 2
DEF FIELD_NAME RB 3
DEF RECORD_SIZE EQU _RS
RSRESET
DEF FIRST RW

INCLUDE "lib/macros.inc"

SECTION "Header", ROM0[$100]
Entry::
    nop
    jp Main
    ds $150 - @, 0
DEF ENTRY_ADDRESS EQU Entry

SECTION "Code", ROM0
Main:
    ld sp, wStack.end
    ld {POINTER}, {KIND{d:KIND}_NAME}Data
.loop
    ld a, [hl+]
    LD [HLI], A
    ld a, [hl-]
    ld [hld], a
    ldh [hFlag], a
    ldh a, [$FF44]
    ldh [c], a
    cp 5
    cp a, LATER
    add a
    add a, a
    add sp, -2
    ld hl, sp + 4
    ld hl, sp - 1 + 2
    bit LATER, [hl]
    rst Vector
    jr nz, .loop
    jr c, Main.done
:   dec b
    jr z, :++
:   jr :--
:
    jr @
.done: ld a, BANK(FarData)
    ld b, BANK(@)
    ld de, 2 * (FarData - BeetleData) + 1
    call nc, hCopy
    stop
Main.extra::
    ret
DEF MAIN_SIZE EQU @ - Main
DEF LATER EQU 3
    ASSERT MAIN_SIZE == Main.extra - Main + 1
    ASSERT HIGH(wPage) != 0 && LOW(wPage) == 0, "the page is aligned"

CopySource:
LOAD "Copy", HRAM
hCopy:
    ld a, HIGH(wPage)
.wait
    dec a
    jr nz, .wait
    jp .wait
    dw @
ENDL
.end
    db .end - CopySource

SECTION "Vector", ROM0[$28]
Vector: reti

SECTION "Numbers", ROM0, ALIGN[4, 3]
    db WIDTH, counter, LIMIT, FIELD_X, FIELD_Y, FIELD_NAME, RECORD_SIZE, FIRST, _RS,
    db $1f, 0x2A, %1010_0101, 0b11, &17, 0o7, 1_0, 'A', '\n', ';', -128
    dw -1, 1 + 2 << 3, 1 + 6 & 3, -7 / 2, -7 % 2, 7 % -2, -2 ** 2, 2 ** 3 ** 2
    dw -1 >>> 20, -16 >> 2, 1 << -1, ~5, !5, !0, 3 < 4, 3 >= 4, 1 | 2 ^ 7, 2 || 0, 2 && 0
    db "text; with \"escapes\"\\\t\0\{\}", "é", \ ; continued
        "{WIDTH} {d:WIDTH} {x:WIDTH} {04X:WIDTH} {b:WIDTH} {u:WIDTH} {QUOTED}"
    dw @, @, ENTRY_ADDRESS
    db DEF(WIDTH), DEF(Nowhere), DEF(Main.loop), DEF(Flow), DEF(_NARG)
    ds 2
    ds 5, 1, LOW(FarData)
    INCBIN "data.bin"
    INCBIN "data.bin", 1, 2

SECTION "Flow", ROM0
Flow:
    bytes 1, (2 + 3) * 2, "a,b", ',', LOW(Flow),
    pass_on 4, 5
    tenth 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    wait 3
.again wait 4
    countdown 3
REPT 2
.copy\@ jr .copy\@
ENDR
FOR N, 3
    FOR M, 10, N, -4
        db N, M
    ENDR
Table{d:N}: db M
ENDR
FOR N, 5, 5
    FAIL "never"
ENDR
    db N
IF DEF(Nowhere) && Nowhere > 1
    FAIL "never"
ELIF WIDTH == 20
    IF 0
        db {Nowhere}
    ELSE
        db 1
    ENDC
ELIF {Nowhere}
ELSE
    db 2
ENDC

SECTION "Beetle", ROMX
BeetleData: ds $3000, 1
SECTION "Far", ROMX
FarData: ds $2000, BANK(@)
SECTION "Fixed bank", ROMX, BANK[4], ALIGN[8]
    db BANK(@), BANK(sSave)
SECTION "Fixed address", ROMX[$4010]
    dw @, vTiles, sSave, wWord, wByte

SECTION "Page", WRAM0, ALIGN[8]
wPage: ds 160
SECTION "Stack", WRAM0
wStack: ds $1100
.end
wByte: db
wWord: dw
SECTION "Flags", HRAM
hFlag: db
SECTION "Save", SRAM, BANK[1]
sSave: ds 16
SECTION "Tiles", VRAM[$8800]
vTiles: ds 16
