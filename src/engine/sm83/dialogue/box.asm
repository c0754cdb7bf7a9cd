; Draws the dialogue box in the window. This is part of text.asm's section.
;
; At the top it is a sign's box, with as many rows as its page needs. At the bottom it is that box
; upside down, in the rows of the window that follow the HUD's. It is drawn while the screen is, in
; the horizontal blanks, and what does not fit in one frame goes on in the next.

; No step of drawing takes more lines than are left after this one.
DEF LAST_DRAWING_LINE EQU SCREEN_H - 24
; A Game Boy takes this many steps before that line, which a Color must not outrun.
DEF STEPS_IN_A_FRAME EQU 10
; The cells of a portrait, and those of a picture under the box, have other palettes than the text.
DEF COLOURS_THE_BOX EQU HAS_COLOUR && (HAS_PORTRAITS || HAS_PICTURES)
; A box at the bottom gives the first of the text's tiles to its border.
DEF TILE_TOP_BORDER EQU TILE_TEXT
DEF SIGN_ROWS EQU TEXT_BOX_ROWS - 3

; Chooses the box's tiles, and loads the border of one at the bottom.
; @destroy all
LoadBorder:
	ld hl, wFirstTile
	ld [hl], TILE_TEXT
	IF HAS_DIALOGUE
		ld a, [wBoxSide]
		cp BOX_AT_BOTTOM
		ret c
		ld [hl], TILE_TOP_BORDER + 1
		jr z, .load
		; The cells of a picture that the box covers have the first tiles.
		ld [hl], 0
.load
		ld b, TILE_TOP_BORDER
		ld c, BANK(TopBorder)
		ld hl, TopBorder
		jp LoadTile
	ELSE
		ret
	ENDC

; Loads a portrait's tiles, unless the box shows it already. It ends just after a frame.
; @param  a  its number, or 0 for none
; @destroy all
LoadPortrait:
	IF HAS_PORTRAITS
		ld hl, wPortraitNumber
		cp [hl]
		jr z, .loaded
		ld [hl], a
		; Its tiles are those of the text or the face that the box still shows.
		call ForgetPortrait
		ld a, [wBoxPage + PAGE_ROWS]
		and a
		call nz, DrawBox
		ld a, [wPortraitNumber]
		and a
		jr z, .loaded
		ld hl, Portraits - PORTRAIT_BYTES
		ld bc, PORTRAIT_BYTES
.find
		add hl, bc
		dec a
		jr nz, .find
		ld a, BANK(Portraits)
		ld de, wPortrait
		call FarCopy
		ld a, [wFirstTile]
		ld b, a
		ld a, [wPortrait + PORTRAIT_TILES + FAR_POINTER_BANK]
		ld c, a
		load_pointer wPortrait + PORTRAIT_TILES + FAR_POINTER_ADDRESS
		ld a, [wPortrait + PORTRAIT_COUNT]
.tile
		push af
		call LoadTile
		pop af
		inc b
		dec a
		jr nz, .tile
		IF HAS_COLOUR
			; Its palette follows its tiles.
			ld a, c
			ld de, wPortraitColours
			ld bc, PALETTE_BYTES
			call FarCopy
			ld a, NO_COLOURS
			ld [wColourStepShown], a
		ENDC
.loaded
	ENDC
	jp NextBoxFrame

; @destroy a
ForgetPortrait:
	xor a
	ld [wPortrait + PORTRAIT_ROWS], a
	ld [wPortrait + PORTRAIT_COUNT], a
	ret

; Copies a tile from ROM to video memory.
; @param  b      its number
; @param  c, hl  the bank and address of its bytes
; @return hl     past the bytes
; @destroy a, de
LoadTile:
	push bc
	ld a, c
	ld de, wBoxBuffer
	ld bc, TILE_BYTES
	call FarCopy
	pop bc
	push hl
	push bc
	ld a, b
	call PutTile
	pop bc
	pop hl
	ret

	IF HAS_DIALOGUE && !HAS_PROPORTIONAL_FONT
; Draws the rows that a sign expects, since a dialogue may have left others.
; @destroy all
DrawSignBox:
	ld a, BOX_AT_TOP
	ld [wBoxSide], a
	ld a, SIGN_ROWS
	ld [wBoxPage + PAGE_ROWS], a
	call ForgetPortrait
	; fall through
	ENDC

; Draws the box's rows, empty but for the portrait.
; @destroy all
DrawBox:
	call FindFirstRow
	ld b, a
	ld hl, WINDOW_MAP
	call AddRows
	ld a, [wBoxSide]
	cp BOX_AT_TOP
	ld a, TILE_TOP_BORDER
	jr nz, .lastAbove
	; The rows of the HUD and of the health bar count as the margin.
	ld a, b
	cp 1
	ld a, TILE_BLANK
	jr z, .lastAbove
	jr nc, .inside
	call PutPlainRow
	ld a, TILE_BLANK
.lastAbove
	call PutPlainRow
.inside
	store_pointer wBoxOrigin
	ld a, [wFirstTile]
	ld b, a
	ld c, 0
.row
	ld a, TILE_BLANK
	call FillRow
	IF HAS_PORTRAITS
		ld a, [wPortrait + PORTRAIT_ROWS]
		scf
		sbc c
		call nc, .portrait
	ENDC
	push bc
	call PutRow
	pop bc
	inc c
	ld a, [wBoxPage + PAGE_ROWS]
	cp c
	jr nz, .row
	ld a, [wBoxSide]
	cp BOX_AT_TOP
	ld a, TILE_BORDER
	jr z, PutPlainRow
	ld a, TILE_BLANK
	jr PutPlainRow

	IF HAS_PORTRAITS
; Puts a row of the portrait in the buffer, from the tile b on, and moves b past it.
.portrait
	push hl
	ld hl, wBoxBuffer + 1
	ld a, [wPortrait + PORTRAIT_COLUMNS]
.cell
	ld [hl], b
	inc hl
	inc b
	dec a
	jr nz, .cell
	pop hl
	ret
	ENDC

; @return a  the first row of the window that the box may draw in
FindFirstRow:
	IF HAS_PICTURES
		ld a, [wBoxSide]
		cp BOX_ON_PICTURE
		ld a, SCREEN_ROWS - SIGN_ROWS - 2
		ret z
	ENDC
	load_hud_rows
	ret

; @param  a   a row between the box's margins
; @return hl  its first cell
; @destroy a, de
FindBoxRow:
	ld e, a
	load_pointer wBoxOrigin
	ld a, e
	; fall through

; Moves hl down by a rows of the window.
; @destroy a, de
AddRows:
	ld de, 32
	inc a
.next
	dec a
	ret z
	add hl, de
	jr .next

; Fills the buffer with a row of the tile a.
FillRow:
	push hl
	push bc
	ld hl, wBoxBuffer
	ld b, SCREEN_COLUMNS
	call Fill
	pop bc
	pop hl
	ret

; As PutRow, for a row of the tile a.
PutPlainRow:
	call FillRow
	; fall through

; Writes the buffer to a row of the window.
; @param  hl  the row
; @return hl  the next row
; @destroy a, bc, de
PutRow:
	push hl
	ld b, SCREEN_COLUMNS / 2
	call PutBuffer
	pop hl
	call_if COLOURS_THE_BOX, ColourRow
	ld de, 32
	add hl, de
	ret

	IF COLOURS_THE_BOX
; Gives the cells of a row their palettes. Those of the portrait are known by their tiles, which the
; buffer still holds.
; @param  hl  the row
; @destroy a, bc, de
ColourRow:
	return_unless_colour
	push hl
	ld hl, wBoxBuffer
	ld a, [wFirstTile]
	ld d, a
	ld a, [wPortrait + PORTRAIT_COUNT]
	ld e, a
	ld b, SCREEN_COLUMNS
.cell
	ld a, [hl]
	sub d
	cp e
	ld a, [wColours + COLOURS_TEXT]
	jr nc, .chosen
	ld a, [wColours + COLOURS_PORTRAIT]
.chosen
	ld [hl+], a
	dec b
	jr nz, .cell
	pop hl
	push hl
	switch_video_bank 1
	ld b, SCREEN_COLUMNS / 2
	call PutBuffer.atOnce
	switch_video_bank 0
	pop hl
	ret
	ENDC

; Writes the buffer to the tile a.
; @destroy all
PutTile:
	ld de, LOW_TILES
	call FindTileBytes
	ld b, TILE_BYTES / 2
	; fall through

; Writes the start of the buffer to video memory.
; @param  b   how many pairs of bytes
; @param  hl  where to
; @return hl  past the bytes
; @destroy a, bc, de
PutBuffer:
	call KeepTime
.atOnce
	ld de, wBoxBuffer
.next
	ld a, [de]
	ld c, a
	inc de
	await_blank
	ld a, c
	ld [hl+], a
	ld a, [de]
	ld [hl+], a
	inc de
	dec b
	jr nz, .next
	reti

; Writes the tile c to the cell at hl.
; @destroy a
PutCell:
	await_blank
	ld [hl], c
	reti

; Splits the screen for the box from the next frame on, if it has any rows.
; @destroy a, de
PlaceBox:
	ld a, [wBoxPage + PAGE_ROWS]
	REPT 3
		add a
	ENDR
	ret z
	ld e, a
	IF HAS_DIALOGUE
		ld a, [wBoxSide]
		cp BOX_AT_BOTTOM
		jr c, .atTop
		; A picture has split the screen already.
		ret nz
		ld a, SCREEN_H - 2 * 8 - 1
		sub e
		ld [wLowerSplit], a
		ret
.atTop
	ENDC
	ld a, 3 * 8
	add e
	jp SetPanel

; Shows a frame if this one has no time left for another step of drawing.
; @destroy a
KeepTime:
	IF IS_FOR_BOTH
		count_work STEPS_IN_A_FRAME
		jr nc, NextBoxFrame
	ENDC
	ldh a, [rLY]
	sub LAST_DRAWING_LINE
	cp SCREEN_H - LAST_DRAWING_LINE
	ret nc
	; fall through

; Shows a frame. A button that is pressed in it finishes the page.
; @return nz if one was
; @destroy a
NextBoxFrame:
	call NextTextFrame
	ldh a, [hPressed]
	and NEXT_PAGE_BUTTONS
	ret z
	ld [wBoxHurries], a
	ret
