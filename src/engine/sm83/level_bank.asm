; A level's own bank. The packer includes this once for each level, after it has set the
; THIS_* variables.

	DEF THIS_BLOCKS = THIS_BREAKABLES || THIS_LOCKS
	IF THIS_BLOCKS
SECTION "Blocks {d:THIS_LEVEL}", ROMX[BLOCK_DIRECTORY]
Blocks{d:THIS_LEVEL}:
	INCBIN "game/level{d:THIS_LEVEL}/blocks.bin"
	ENDC

SECTION "Level {d:THIS_LEVEL}", ROMX[LEVEL_HEADER]

Level{d:THIS_LEVEL}:
	dw .graphics
	dw THIS_START_X, THIS_START_Y
	db THIS_START_FACING
	dw MAP_ORIGIN + THIS_WIDTH - SCREEN_W, MAP_ORIGIN + THIS_HEIGHT - SCREEN_H
	dw MAP_ORIGIN + THIS_HEIGHT
	db THIS_MUSIC
	db THIS_SHADES
	db THIS_FIRST_HAZARD, THIS_FIRST_LADDER, THIS_FIRST_FLOOR, THIS_FIRST_ONE_WAY
	db THIS_FIRST_SLOPE, THIS_FIRST_SLOPE_DOWN
	db THIS_FIRST_SOLID, THIS_FIRST_BREAKABLE, THIS_FIRST_LOCK, WALL_TILE
	db THIS_HAZARDS << B_HAS_HAZARDS | THIS_LADDERS << B_HAS_LADDERS \
		| THIS_BREAKABLES << B_HAS_BREAKABLES | THIS_LOCKS << B_HAS_LOCKS \
		| THIS_LARGE_BLOCKS << B_HAS_LARGE_BLOCKS
	IF THIS_BLOCKS
		db BANK(Blocks{d:THIS_LEVEL})
	ELSE
		db 0
	ENDC
	db THIS_ROOM, THIS_EFFECT
	dw .triggers
	db THIS_TALLEST
	dw .actors
	jp Level{d:THIS_LEVEL}Kind0.tick
	ASSERT @ == LEVEL_HEADER_END

	ds LEVEL_KINDS - @, 0
	FOR LISTED, THIS_KINDS
		dw Level{d:THIS_LEVEL}Kind{d:LISTED}.aboutRight, Level{d:THIS_LEVEL}Kind{d:LISTED}.aboutLeft
	ENDR

	ds LEVEL_DIRECTORY - @, 0
	INCBIN "game/level{d:THIS_LEVEL}/directory.bin"

.graphics
	INCLUDE "game/level{d:THIS_LEVEL}/graphics.inc"

.triggers
	INCLUDE "game/level{d:THIS_LEVEL}/triggers.inc"

.actors
	INCBIN "game/level{d:THIS_LEVEL}/actors.bin"

	; Sets the KIND_* variables and includes actors/kind.asm, for each kind in turn.
	INCLUDE "game/level{d:THIS_LEVEL}/kinds.inc"

; Each kind's tick goes on to that of the next.
Level{d:THIS_LEVEL}Kind{d:THIS_KINDS}:
.tick
	ret
