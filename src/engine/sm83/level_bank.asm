; A level's own bank. The packer includes this once for each level, after it has set the
; THIS_* variables.

SECTION "Level {d:THIS_LEVEL}", ROMX[LEVEL_HEADER]

Level{d:THIS_LEVEL}:
	dw .graphics
	dw THIS_START_X, THIS_START_Y
	dw MAP_ORIGIN + THIS_WIDTH - SCREEN_W, MAP_ORIGIN + THIS_HEIGHT - SCREEN_H
	dw MAP_ORIGIN + THIS_HEIGHT
	db THIS_SHADES
	db THIS_FIRST_SOLID
	ASSERT @ == LEVEL_HEADER_END

	ds LEVEL_DIRECTORY - @, 0
	INCBIN "game/level{d:THIS_LEVEL}/directory.bin"

.graphics
	INCLUDE "game/level{d:THIS_LEVEL}/graphics.inc"
	db 0
