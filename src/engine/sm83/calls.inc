; All that a maker's own behaviour can name, beside the SOUND_* constants. It is assembled apart
; from the engine, with this file only, so it cannot come to rely on anything else.
; docs/behaviours.md describes each. These names are kept in every release.

; Those that a crowd calls most are the routines themselves, and the others are jumps.
RSSET $58
DEF MoveDown RB 3
DEF Spawn RB 3
DEF Fire RB 3
DEF PlaySound RB 3
DEF Random RB 3
DEF Facing RB 7
DEF Face RB 12
DEF MoveAcross RB 45
DEF LocateHero RB 0

DEF hState EQU $FFFC
DEF hTimer EQU $FFFD
DEF hPose EQU $FFFE
