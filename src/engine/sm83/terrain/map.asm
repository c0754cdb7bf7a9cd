; Streams the map into the ring, and the ring into the background map.
;
; A map lies in ROM as chunks of 32x32 cells, each laid out like the ring and aligned like
; it. A cell's address thus has the same low ten bits in all three places. A row or column
; of the ring comes from two neighbouring chunks: its end from the first, and its
; beginning, where it wraps around, from the second.

; Points hl at a chunk's word in a directory. The byte at \1 is the page at which that starts.
; @param  d, e  the high bytes of the world y and x
; @destroy a
MACRO chunk_entry
	ASSERT DIRECTORY_ROW_BYTES == 64 && CHUNK_SIDE == 32
	ld a, d
	rrca
	rrca
	ld h, a
	and $C0
	add e
	add e
	ld l, a
	ld a, h
	and $3F
	ld h, a
	ld a, [\1]
	add h
	ld h, a
ENDM

SECTION "Map", ROM0

; Fills the ring and the background map around the camera, while the screen is off or blank.
; @destroy all
LoadMap:
	load_word h, l, hCameraX
	ld de, -RING_LEAD_X
	add hl, de
	ld a, l
	and $F8
	ld l, a
	store_word hRingX, h, l
	load_word h, l, hCameraY
	ld de, -RING_LEAD_Y
	add hl, de
	ld a, l
	and $F8
	ld l, a
	store_word hRingY, h, l
.nextRow
	push hl
	call StreamRow
	IF HAS_COLOUR
		pop bc
		push bc
		call LoadRowAttributes
	ENDC
	pop hl
	ld de, 8
	add hl, de
	ldh a, [hRingY]
	cp l
	jr nz, .nextRow
	IF HAS_WORLD && (HAS_BREAKABLES || HAS_CRUMBLING)
		call ClearWayIn
		jr c, LoadMap
	ENDC

	ld hl, wRing
	ld de, BACKGROUND_MAP
	ld bc, 32 * 32
	call_for_video Copy, CopyToVideo
	ld [wColumnDue], a
	ld [wRowDue], a
	ret

; Moves the ring by a cell along one axis if the camera asks for that.
; \1 X or Y, \2 the routine that streams the cells at world position hl
MACRO follow_camera
	ldh a, [hRing\1]
	ld l, a
	ldh a, [hCamera\1]
	sub RING_LEAD_\1
	and $F8
	sub l
	jr z, .kept\@
	add a
	ldh a, [hRing\1 + 1]
	ld h, a
	jr c, .back\@
	push hl
	ld de, 8
	add hl, de
	store_word hRing\1, h, l
	pop hl
	inc h
	jr .stream\@
.back\@
	ld de, -8
	add hl, de
	store_word hRing\1, h, l
.stream\@
	call \2
.kept\@
ENDM

; Brings the ring up to date with the camera.
; @destroy all
StreamMap:
	follow_camera X, StreamColumn
	follow_camera Y, StreamRow
	ret

; Calls Copy\1, and goes on to Patch\1, with the position in \2 and \3, if the level has blocks.
MACRO stream_line
	IF HAS_COLOUR
		push hl
		call Read\1Attributes
		pop hl
	ENDC
	IF HAS_BLOCKS
		push hl
		call Copy\1
		pop hl
		ld \2, h
		ld \3, l
		ld a, [wLevel + LEVEL_BLOCK_BANK]
		and a
		jp nz, Patch\1
	ELSE
		call Copy\1
	ENDC
ENDM

; Copies a column of the map into the ring.
; @param  hl  its world x, a multiple of 8
; @destroy all
StreamColumn:
	stream_line Column, e, c
	jp MapLevelBank

; Copies a row of the map into the ring.
; @param  hl  its world y, a multiple of 8
; @destroy all
StreamRow:
	stream_line Row, d, b
	jp MapLevelBank

; As StreamColumn, but blocks are as the level starts and a bank of the map stays mapped.
CopyColumn:
	ld a, l
	ld c, a
	inc a
	ld [wColumnDue], a
	ld e, h
	load_word d, b, hRingY
	push de
	push bc
	call MapCell
	ld a, b
	call CopyDown
	pop bc
	pop de
	ld a, b
	sub 8
	ret c
	ld b, a
	inc d
	call MapCell
	ld a, b
	xor $F8
	jp CopyUp

; The same for StreamRow.
CopyRow:
	ld a, l
	ld b, a
	inc a
	ld [wRowDue], a
	ld d, h
	load_word e, c, hRingX
	push de
	push bc
	call MapCell
	ld a, c
	call CopyAcross
	pop bc
	pop de
	xor a
	sub c
	ret z
	push af
	ld c, 0
	inc e
	call MapCell
	pop af
	jp CopyAcross

; Finds a cell of the map, and maps its bank.
; @param  d, b  world y, high and low
; @param  e, c  world x, high and low
; @return hl    the cell in ROM
; @return de    its place in the ring
; @destroy a
MapCell:
	ld a, [wLevel + LEVEL_DIRECTORY_BANK]
	switch_bank
	chunk_entry wLevel + LEVEL_DIRECTORY_PAGE
	ld a, [hl+]
	ld h, [hl]
	switch_bank
	find_cell 0, 0
	ld l, e
	ld a, d
	and 3
	or h
	ld h, a
	ret

; Copies what was streamed in the last frame to the background map, in VBlank.
; @destroy all
ShowStreamed:
	ld a, [wColumnDue]
	rrca
	jr nc, .row
	rrca
	rrca
	and 31
	ld l, a
	ld e, a
	ld h, HIGH(wRing)
	ld d, HIGH(BACKGROUND_MAP)
	xor a
	ld [wColumnDue], a
	ld bc, 32
	call CopyDown.cells
.row
	ld a, [wRowDue]
	and a
	ret z
	rlca
	rlca
	ld b, a
	and $E0
	ld l, a
	ld e, a
	ld a, b
	and 3
	ld b, a
	or HIGH(wRing)
	ld h, a
	ld a, b
	or HIGH(BACKGROUND_MAP)
	ld d, a
	xor a
	ld [wRowDue], a
	jp CopyAcross.cells

; Defines a routine that copies cells of a column from hl to de, to the column's end.
; \1 the step between cells, \2 `inc` or `dec`
; @param  a  8 times the cells to leave out of the 32
; @destroy all
MACRO column_copier
	; Each cell takes four bytes of code, and every eighth takes one more.
	rrca
	ld c, a
	rlca
	rlca
	rlca
	and 3
	add c
	add LOW(.cells)
	ld c, a
	ld b, HIGH(.cells)
	push bc
	ld bc, \1
	ret
.cells
	FOR CELL, 32
		ld a, [hl]
		ld [de], a
		add hl, bc
		ld e, l
		IF CELL % 8 == 7
			\2 d
		ENDC
	ENDR
	ASSERT HIGH(@) == HIGH(.cells)
	ret
ENDM

SECTION "Copy up", ROM0, ALIGN[8]
CopyUp:
	column_copier -32, dec

SECTION "Copy down", ROM0, ALIGN[8]
CopyDown:
	column_copier 32, inc

SECTION "Copy across", ROM0, ALIGN[8]

; Copies cells of a row from hl to de.
; @param  a  8 times the cells to leave out of the 32
; @destroy all
CopyAcross:
	rrca
	rrca
	ld c, a
	rrca
	add c
	add LOW(.cells)
	ld c, a
	ld b, HIGH(.cells)
	push bc
	ret
.cells
	REPT 31
		ld a, [hl+]
		ld [de], a
		inc e
	ENDR
	ASSERT HIGH(@) == HIGH(.cells)
	ld a, [hl]
	ld [de], a
	ret
