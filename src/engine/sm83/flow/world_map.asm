; The map that a pause shows in the world. It lies in the window, and borrows the level's tiles.
;
; The packer lays the rooms out on a grid of cells, and gives each level a MAP_ROOM record. A world
; that is larger than the view is shown around the hero.

DEF MARKER_TILE EQU TILE_TEXT
; The marker blinks, by this bit of a count of frames.
DEF B_MARKER_BLINK EQU 4

SECTION "View of the world", WRAM0
wMapColumn: ds 1 ; the first column and row of the grid that are in view
wMapRow: ds 1

SECTION "Map of the world", ROMX

; MapGraphics, MapRooms and the rooms' cells.
	INCLUDE "game/world_map.inc"

; Shows the rooms that have been visited, until Start is pressed.
; @destroy all
ShowMap:
	ld a, [wFade]
	push af
	call BlankScreen
	ld hl, MapGraphics
	call LoadGraphics
	call DrawMap
	ld a, LCDC_PANEL | LCDC_SPRITES
	ld [wLcdcAbove], a
	end_blank MAP_TIME
	xor a
	call SetFade
	ld a, BANK(PauseText)
	ld [wTextPage + FAR_POINTER_BANK], a
	ld hl, PauseText + 1
	store_pointer wTextPage + FAR_POINTER_ADDRESS
	ld a, TEXT_PAUSED
	ld [wTextState], a
	ld a, [wLevelIndex]
	inc a
	ld [wInLevel], a
	ld a, [wOam]
	ld b, a
	ld c, 0
.wait
	inc c
	ld a, b
	bit B_MARKER_BLINK, c
	jr z, .blinked
	xor a
.blinked
	ld [wOam], a
	call NextTextFrame
	ldh a, [hPressed]
	bit B_START, a
	jr z, .wait

	xor a
	ldh [hPressed], a
	ld [wTextState], a
	call BlankScreen
	load_pointer wLevel + LEVEL_GRAPHICS
	ld d, h
	ld e, l
	ld a, [wLevel + LEVEL_BANK]
	ld hl, LoadGraphicsAt
	call FarCall
	call LoadPanel
	end_blank ROOM_TIME - 4
	pop af
	jp SetFade

; Draws the heading, the marker and the rooms.
; @destroy all
DrawMap:
	IF HAS_COLOUR
		test_colour
		jr z, .coloured
		switch_video_bank 1
		ld a, [wColours + COLOURS_TEXT]
		call FillWindow
		switch_video_bank 0
.coloured
	ENDC
	ld a, TILE_BLANK
	call FillWindow
	ld hl, WINDOW_MAP + 32 + (SCREEN_COLUMNS - MAP_HEADING_CELLS) / 2
	FOR CELL, MAP_HEADING_CELLS
		ld a, CELL
		call WriteVideo
	ENDR
	call PlaceMarker
	ld hl, MapRooms
	ld de, wVisited
	ld b, LEVELS
.next
	push bc
	push de
	push hl
	ld a, [de]
	and a
	call nz, DrawRoom
	pop hl
	ld de, MAP_ROOM_BYTES
	add hl, de
	pop de
	inc de
	pop bc
	dec b
	jr nz, .next
	ret

; Writes a to every cell of the window that the screen shows.
; @destroy b, hl
FillWindow:
	ld hl, WINDOW_MAP
	REPT 3
		ld b, SCREEN_ROWS * 32 / 3
		call FillVideo
	ENDR
	ret

; Chooses the part of the grid to show, and makes the marker the only sprite.
; @destroy all
PlaceMarker:
	call ClearSprites
	ld hl, MapRooms - MAP_ROOM_BYTES
	ld bc, MAP_ROOM_BYTES
	ld a, [wLevelIndex]
.find
	add hl, bc
	sub 1
	jr nc, .find
	ASSERT MAP_ROOM_ACROSS == 0 && MAP_ROOM_DOWN == MAP_SPAN_BYTES
	load_word d, e, hHeroX
	ld bc, MAP_COLUMNS / 2 << 8 | MAP_LAST_COLUMN
	call .axis
	ld [wMapColumn], a
	ld a, e
	add OAM_X_BIAS + 8 * MAP_LEFT
	ld [wOam + 1], a
	load_word d, e, hHeroY
	ld bc, MAP_ROWS / 2 << 8 | MAP_LAST_ROW
	call .axis
	ld [wMapRow], a
	ld a, e
	add OAM_Y_BIAS + 8 * MAP_TOP
	ld [wOam], a
	ld a, MARKER_TILE
	ld [wOam + 2], a
	ret

; @param  de  the hero's position on one axis
; @param  hl  the room's MAP_SPAN record for it
; @param  b   half of the view's cells
; @param  c   the last cell at which the view can start
; @return a   the cell at which it starts
; @return e   the marker's pixel in the view
; @return hl  past the record
.axis
	ASSERT MAP_SPAN_FIRST == 0 && MAP_SPAN_CELLS == 1 && MAP_SPAN_STEP == 2 && MAP_ORIGIN == 256
	push bc
	ld a, [hl+]
	inc hl
	ld c, [hl]
	inc hl
	ld b, [hl]
	inc hl
	push hl
	ld h, d
	ld l, e
	ld d, a
	ld e, 0
	dec h
	bit 7, h
	jr nz, .divided
.divide
	inc e
	add hl, bc
	jr c, .divide
.divided
	pop hl
	pop bc
	ld a, e
	rrca
	rrca
	rrca
	and 31
	add d
	sub b
	jr nc, .notBefore
	xor a
.notBefore
	cp c
	jr nc, .placed
	ld c, a
.placed
	ld a, d
	sub c
	REPT 3
		add a
	ENDR
	add e
	ld e, a
	ld a, c
	ret

; Draws those of a room's cells that are in view.
; @param  hl  its record
; @destroy all
DrawRoom:
	ld a, [wMapColumn]
	ld c, a
	ld a, [hl+]
	sub c
	ld c, a
	ld e, [hl]
	inc e
	dec e
	ret z
	REPT MAP_SPAN_BYTES - MAP_SPAN_CELLS
		inc hl
	ENDR
	ld a, [wMapRow]
	ld b, a
	ld a, [hl+]
	sub b
	ld b, a
	ld d, [hl]
	REPT MAP_SPAN_BYTES - MAP_SPAN_CELLS
		inc hl
	ENDR
	ASSERT MAP_ROOM_TILES == 2 * MAP_SPAN_BYTES
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	; Now b and c are the row and column in the view, and d and e how many are left.
.row
	push de
	push bc
.cell
	ld d, [hl]
	inc hl
	ld a, b
	cp MAP_ROWS
	jr nc, .drawn
	ld a, c
	cp MAP_COLUMNS
	jr nc, .drawn
	push hl
	ld l, b
	ld h, 0
	REPT 5
		add hl, hl
	ENDR
	add l
	ld l, a
	push de
	ld de, WINDOW_MAP + 32 * MAP_TOP + MAP_LEFT
	add hl, de
	pop de
	ld a, d
	call WriteVideo
	pop hl
.drawn
	inc c
	dec e
	jr nz, .cell
	pop bc
	pop de
	inc b
	dec d
	jr nz, .row
	ret
