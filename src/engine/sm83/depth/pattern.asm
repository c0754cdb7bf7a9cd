; The pattern behind a level. Its few tiles are redrawn whenever the camera has moved, shifted so
; that it seems to scroll at its own speed.
;
; For each pixel of its width the ROM has a page with the column of tiles that starts there. That goes
; on for a tile past the pattern's height, so a tile can start in any line.

SECTION "Pattern", WRAM0
wPattern: ds PATTERN_BYTES
wPatternTiles: ds PATTERN_TILES * PATTERN_TILE_BYTES

SECTION "Moving the pattern", ROMX, BANK[DEPTH_BANK]

; Works out how far the pattern is shifted along the axis \1, whose PATTERN_AXIS record is \2.
; @return a  the pixels
; @destroy b, de, hl
MACRO find_shift
	load_word d, e, hCamera\1
	ld a, [wPattern + \2 + PATTERN_AXIS_FACTOR]
	ld b, a
	call Scale
	ld a, l
	sub e
	ld hl, wPattern + \2 + PATTERN_AXIS_SHIFT
	add [hl]
	inc hl
	ASSERT PATTERN_AXIS_MASK == PATTERN_AXIS_SHIFT + 1 && PATTERN_AXIS_SHOWN == PATTERN_AXIS_MASK + 1
	and [hl]
	inc hl
ENDM

; @destroy all
MovePattern:
	ld a, [wDepth + DEPTH_PATTERN_TILES]
	and a
	ret z
	find_shift X, PATTERN_ACROSS
	ld c, [hl]
	ld [hl], a
	xor c
	ld c, a
	find_shift Y, PATTERN_DOWN
	ld b, [hl]
	ld [hl], a
	xor b
	or c
	ret z
	ld a, [wDepth + DEPTH_PATTERN_TILES]
	ld hl, wPatternTiles
.next
	push af
	ASSERT PATTERN_TILE_X == 0 && PATTERN_TILE_Y == 1 && PATTERN_TILE_TARGET == 2
	ld a, [wPattern + PATTERN_ACROSS + PATTERN_AXIS_SHOWN]
	add [hl]
	ld d, a
	ld a, [wPattern + PATTERN_ACROSS + PATTERN_AXIS_MASK]
	and d
	ld d, a
	ld a, [wPattern + PATTERN_PAGE]
	add d
	ld d, a
	inc hl
	ld a, [wPattern + PATTERN_DOWN + PATTERN_AXIS_SHOWN]
	add [hl]
	ld e, a
	ld a, [wPattern + PATTERN_DOWN + PATTERN_AXIS_MASK]
	and e
	add a
	ld e, a
	IF IS_FOR_BOTH
		; The Color's column lies in the second half of the page.
		ld a, [wIsColour]
		rrca
		or e
		ld e, a
	ENDC
	inc hl
	ld a, [hl+]
	push hl
	ld h, [hl]
	ld l, a
	ld a, [wPattern + PATTERN_BANK]
	call FarCopyTile
	pop hl
	inc hl
	pop af
	dec a
	jr nz, .next
	ret
