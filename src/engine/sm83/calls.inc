; All that a maker's own behaviour can name, beside the SOUND_* constants. It is assembled apart
; from the engine, with this file only, so it cannot come to rely on anything else.
; docs/behaviours.md describes each. These names are kept in every release.

RSSET $50
DEF MoveAcross RB 3
DEF MoveDown RB 3
DEF LocateHero RB 3
DEF Face RB 3
DEF Facing RB 3
DEF Spawn RB 3
DEF Fire RB 3
DEF PlaySound RB 3
DEF Random RB 3

DEF hState EQU $FFFC
DEF hTimer EQU $FFFD
DEF hPose EQU $FFFE
