; A level's own bank. The packer includes this once for each level, after it has set the
; THIS_* variables.

SECTION "Level {d:THIS_LEVEL}", ROMX[LEVEL_HEADER]

Level{d:THIS_LEVEL}:
	dw .graphics
	dw THIS_START_X, THIS_START_Y
	db THIS_START_FACING
	dw MAP_ORIGIN + THIS_WIDTH - SCREEN_W, MAP_ORIGIN + THIS_HEIGHT - SCREEN_H
	dw MAP_ORIGIN + THIS_HEIGHT
	db THIS_MUSIC
	db THIS_SHADES
	db THIS_FIRST_SOLID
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
	db 0

.actors
	INCBIN "game/level{d:THIS_LEVEL}/actors.bin"

	; Sets the KIND_* variables and includes actors/kind.asm, for each kind in turn.
	INCLUDE "game/level{d:THIS_LEVEL}/kinds.inc"

; Each kind's tick goes on to that of the next.
Level{d:THIS_LEVEL}Kind{d:THIS_KINDS}:
.tick
	ret
