; The macros of features.asm.

MACRO bytes
    db _NARG
    REPT _NARG
        db \1
        SHIFT
    ENDR
ENDM

MACRO pass_on
    bytes \#, \1 + \2
    db "\#"
ENDM

MACRO tenth
    db \<10>, \<_NARG>, \9
    SHIFT 2
    db \1
    SHIFT -1
    db \1
ENDM

MACRO wait
    ld b, \1
.wait\@
    dec b
    jr nz, .wait\@
ENDM

MACRO countdown
    IF \1 > 0
        db \1
        countdown \1 - 1
    ENDC
ENDM
