; Streams the attributes of the background's cells: their palettes, flips, banks and priorities.
;
; In ROM each chunk of the map is followed by its attributes. Collision never needs them, so there is
; no ring of them: only the row and the column that are due wait in RAM for VBlank.

; No cell's attributes have this bit, so it marks wCellAttributes as due.
DEF B_ATTRIBUTES_DUE EQU 4

SECTION "Streamed attributes", WRAM0, ALIGN[6]
wColumnAttributes: ds CHUNK_SIDE
wRowAttributes: ds CHUNK_SIDE

SECTION "Attributes of blocks", WRAM0
wBlockAttributes: ds 1 ; of what the block leaves that FindBlock found last
wCellAttributes: ds 1 ; for the cell at wCellTarget

SECTION "Attributes", ROM0

; Defines the routine that reads the attributes of a \1, which runs along the axis \2. It leaves a
; bank of the map mapped.
; \3 and \4 the registers for the high and low byte on that axis, \5 and \6 those for the other,
; \7 the step from one of its cells to the next
; @param  hl  the line's world position
; @destroy all
MACRO define_attribute_reader
Read\1Attributes:
	IF IS_FOR_BOTH
		test_attributes
		ret z
	ENDC
	ld \5, h
	ld \6, l
	load_word \3, \4, hRing\2
	xor a
	sub \4
	call .part
	ld a, \4
	and a
	ret z
	inc \3
	ld \4, 0
; Reads the cells of a pixels, or of 256 for 0, from one chunk.
.part
	push de
	push bc
	push af
	call MapCell
	ASSERT CHUNK_SIDE * CHUNK_SIDE == $400
	set 2, h
	ld a, \4
	REPT 3
		rrca
	ENDR
	or LOW(w\1Attributes)
	ld e, a
	ld d, HIGH(w\1Attributes)
	pop bc
.next
	ld a, [hl+]
	ld [de], a
	inc e
	IF \7 > 1
		ld a, l
		add \7 - 1
		ld l, a
		adc h
		sub l
		ld h, a
	ENDC
	ld a, b
	sub 8
	ld b, a
	jr nz, .next
	pop bc
	pop de
	ret
ENDM

	define_attribute_reader Row, X, e, c, d, b, 1
	define_attribute_reader Column, Y, d, b, e, c, CHUNK_SIDE

; Writes the attributes that are due, in VBlank and before the tiles' numbers.
; @destroy all
ShowAttributes:
	return_unless_colour
	switch_video_bank 1
	ld a, [wColumnDue]
	rrca
	jr nc, .row
	rrca
	rrca
	and 31
	ld l, a
	ld h, HIGH(BACKGROUND_MAP)
	ld de, wColumnAttributes
	ld bc, 32
.cells
	REPT 4
		ld a, [de]
		ld [hl], a
		inc e
		add hl, bc
	ENDR
	ASSERT BACKGROUND_MAP + $400 == WINDOW_MAP && WINDOW_MAP & $400
	bit 2, h
	jr z, .cells
.row
	ld a, [wRowDue]
	and a
	jr z, .cell
	call FindAttributeRow
	call CopyAcross.cells
.cell
	IF HAS_BLOCKS
		ld hl, wCellAttributes
		bit B_ATTRIBUTES_DUE, [hl]
		jr z, .done
		res B_ATTRIBUTES_DUE, [hl]
		ld b, [hl]
		load_pointer wCellTarget
		ld [hl], b
.done
	ENDC
	switch_video_bank 0
	ret

; Writes the attributes of the row that has just been streamed, while the screen is off or blank.
; @param  c  the low byte of its world y
; @destroy all
LoadRowAttributes:
	IF IS_FOR_BOTH
		test_attributes
		ret z
	ENDC
	; A VBlank that shows a frame needs the first bank.
	call_if HAS_WORLD, ShowFrame.wait
	switch_video_bank 1
	ld a, c
	call FindAttributeRow
	ld bc, CHUNK_SIDE
	call_for_video Copy, CopyToVideo
	ldh [rVBK], a
	ret

; @param  a       the low byte of a row's world y
; @return hl, de  its attributes, and its place in the background map
; @destroy a
FindAttributeRow:
	rlca
	rlca
	ld d, a
	and $E0
	ld e, a
	ld a, d
	and 3
	or HIGH(BACKGROUND_MAP)
	ld d, a
	ld hl, wRowAttributes
	ret
