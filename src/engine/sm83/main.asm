; The engine. The packer writes the two files under game/: what this game's
; constants are, and where its data lies.

INCLUDE "hardware.inc"
INCLUDE "constants.inc"
INCLUDE "game/constants.inc"
INCLUDE "macros/common.inc"
INCLUDE "macros/edges.inc"
INCLUDE "macros/sprites.inc"

INCLUDE "ram.asm"
INCLUDE "header.asm"
INCLUDE "boot.asm"
INCLUDE "memory.asm"
INCLUDE "video.asm"
INCLUDE "input.asm"
INCLUDE "play.asm"
INCLUDE "level.asm"
INCLUDE "map.asm"
INCLUDE "camera.asm"
INCLUDE "hero/control.asm"
INCLUDE "hero/terrain.asm"
INCLUDE "hero/draw.asm"

INCLUDE "game/data.inc"
