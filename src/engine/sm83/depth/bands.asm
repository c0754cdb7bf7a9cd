; Parallax bands: rows of a level that scroll across at their own speed.
;
; A band lies in the rows of the window's map that the text box leaves, so the ring knows nothing of
; it. It has 32 columns there, around those on the screen. In ROM each of its columns is the cells'
; attributes, in a game with colour, and then their tiles.

SECTION "Bands", WRAM0
wBandsShown: ds 1 ; how many; none while the level is not on the screen
wViewTop: ds 2 ; the world y of the screen's first line
wBands: ds BANDS * BAND_BYTES

SECTION "Parallax bands", ROMX, BANK[DEPTH_BANK]

; Takes the bands off the screen, from the next frame on.
; @destroy all
HideBands:
	xor a
	ld [wBandsShown], a
	; fall through

; Works out how far each band has scrolled, and lists the edges for the next frame.
; @destroy all
PlanBands:
	ld a, [wEdgesShown]
	xor EDGE_LIST_BYTES
	ld [wEdgesPlanned], a
	ld e, a
	ld d, HIGH(wEdges)
	ld a, [wBandsShown]
	and a
	jr z, .end
	push af
	load_word h, l, hCameraY
	IF HAS_SHAKE
		ld a, [wShakeDrop]
		cpl
		ld c, a
		ld b, -1
		add hl, bc
		inc hl
	ENDC
	store_pointer wViewTop
	xor a
	ld [de], a
	call .ofLevel
	pop af
	ld hl, wBands
.next
	push af
	ASSERT BAND_TOP == 0 && BAND_FACTOR == 2 && BAND_SHIFT == 3 && BAND_SCROLL == 5
	ASSERT BAND_DROP == 7 && BAND_BOTTOM == 8
	call .startAt
	ld b, [hl]
	inc hl
	push de
	push hl
	load_word d, e, hCameraX
	call Scale
	ld d, h
	ld e, l
	pop hl
	ld a, [hl+]
	add e
	ld b, a
	ld a, [hl+]
	adc d
	ld [hl], b
	inc hl
	ld [hl+], a
	pop de
	ld a, [wViewTop]
	add [hl]
	inc hl
	ld c, a
	ld a, LCDC_SECOND_MAP
	call .fill
	call .startAt
	call .ofLevel
	ld bc, BAND_BYTES - BAND_BOTTOM - 2
	add hl, bc
	pop af
	dec a
	jr nz, .next
	ld b, SCREEN_H
	call .start
.end
	ld a, END_OF_EDGES
	ld [de], a
	ret

; Starts an edge at the world y at hl, or at the nearest line of the screen, and moves hl on.
.startAt
	ld a, [wViewTop]
	ld b, a
	ld a, [hl+]
	sub b
	ld b, a
	ld a, [wViewTop + 1]
	ld c, a
	ld a, [hl+]
	sbc c
	jr c, .above
	jr nz, .below
	ld a, b
	cp SCREEN_H
	jr c, .start
.below
	ld b, SCREEN_H
	jr .start
.above
	ld b, 0
; Starts an edge at the line b. It follows the one at de, or takes its place if that has this line.
.start
	ld a, [de]
	cp b
	ret z
	ld a, e
	add EDGE_BYTES
	ld e, a
	ld a, b
	ld [de], a
	ret

; Makes the edge at de show the level.
.ofLevel
	ldh a, [hCameraX]
	ld b, a
	ld a, [wViewTop]
	ld c, a
	xor a
; Gives the edge at de the scroll b, c and the map a.
.fill
	ASSERT EDGE_X == 1 && EDGE_Y == 2 && EDGE_MAP == 3
	REPT 3
		inc e
	ENDR
	ld [de], a
	dec e
	ld a, c
	ld [de], a
	dec e
	ld a, b
	ld [de], a
	dec e
	ret

; Shows the level's bands, and draws all their columns, while the screen is off or blank.
; @destroy all
LoadBands:
	ld a, [wDepth + DEPTH_BANDS]
	ld [wBandsShown], a
	call PlanBands
	ld de, FillBand
	jr ForEachBand

; Draws the columns that the bands have scrolled toward. They are still off the screen.
; @destroy all
StreamBands:
	ld de, StreamBand
	; fall through

; Calls de with hl at each band.
ForEachBand:
	ld a, [wBandsShown]
	ld hl, wBands
.next
	sub 1
	ret c
	push af
	push de
	push hl
	call .run
	pop hl
	ld de, BAND_BYTES
	add hl, de
	pop de
	pop af
	jr .next
.run
	push de
	ret

; @param  hl  a band
; @return de  the first column that it should have
; @return hl  its BAND_COLUMN
; @destroy a, bc
FindBandColumn:
	ld bc, BAND_SCROLL
	add hl, bc
	ld a, [hl+]
	ld d, [hl]
	REPT 3
		srl d
		rra
	ENDR
	sub BAND_LEAD
	ld e, a
	jr nc, .found
	dec d
.found
	ld c, BAND_COLUMN - BAND_SCROLL - 1
	add hl, bc
	ret

; @param  hl  a band
; @destroy all
FillBand:
	call FindBandColumn
	ld a, e
	sub 32
	ld [hl+], a
	ld a, d
	sbc 0
	ld [hl-], a
	jr StreamBand.next

; @param  hl  a band
; @destroy all
StreamBand:
	call FindBandColumn
.next
	ld a, e
	sub [hl]
	ret z
	push de
	push hl
	ld e, [hl]
	inc hl
	ld d, [hl]
	add a
	jr c, .back
	inc de
	call .note
	ld a, e
	add 31
	ld e, a
	jr nc, .draw
	inc d
	jr .draw
.back
	dec de
	call .note
.draw
	inc hl
	call DrawBandColumn
	pop hl
	pop de
	jr .next
.note
	ld [hl], d
	dec hl
	ld [hl], e
	inc hl
	ret

; @param  hl  a band's BAND_FIRST_CELL
; @param  de  one of its columns
; @destroy all
DrawBandColumn:
	ASSERT BAND_FIRST_CELL == BAND_COLUMN + 2 && BAND_ROWS == BAND_FIRST_CELL + 2 && BAND_CELLS == BAND_ROWS + 1
	ld a, e
	and 31
	or [hl]
	inc hl
	ld c, a
	ld b, [hl]
	inc hl
	push bc
	ld b, [hl]
	inc hl
	ld c, [hl]
	inc hl
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, b
.find
	REPT 1 + HAS_COLOUR
		add hl, de
	ENDR
	dec a
	jr nz, .find
	ld d, h
	ld e, l
	pop hl
	ld a, c
	jp FarCopyBandColumn

SECTION "Copying a band's column", ROM0

; @param  de  its cells
; @param  hl  the first in video memory
; @param  b   how many
; @destroy all
CopyBandColumn:
	IF HAS_COLOUR
		IF IS_FOR_BOTH
			test_attributes
			jr nz, .hasAttributes
			ld a, e
			add b
			ld e, a
			jr nc, .cells
			inc d
			jr .cells
.hasAttributes
		ENDC
		switch_video_bank 1
		push bc
		push hl
		call .cells
		pop hl
		pop bc
		switch_video_bank 0
	ENDC
.cells
	ld a, [de]
	inc de
	ld c, a
	await_blank
	ld [hl], c
	ei
	ld a, l
	add 32
	ld l, a
	adc h
	sub l
	ld h, a
	dec b
	jr nz, .cells
	ret

	define_far_copy FarCopyBandColumn, CopyBandColumn
