; Finds where the ground ends for a walker that turns at ledges, in a level with slopes.

SECTION "Ledges", ROM0

; Tells whether the ground ends between two columns of cells.
; @param  b  the y just below the walker's feet
; @param  c  an x in the column that its leading edge was in
; @param  d  8 if it walks right, or -8
; @param  e  in how many rows to look for the ground in that column
; @return carry set if so
; @destroy a, bc, de
IsLedge:
	push hl
	push de
	push bc
	ld l, e
	find_cell 0, 0
	ld c, l
	ld hl, wLevel + LEVEL_FIRST_FLOOR
.down
	ld a, [de]
	cp [hl]
	jr nc, .found
	next_row
	ld a, b
	add 8
	ld b, a
	dec c
	jr nz, .down
	pop bc
	pop de
	pop hl
	scf
	ret

.found
	; The ground goes on in this row or the one above, or in the one below after a slope that falls.
	pop de
	ld c, e
	pop de
	ld e, a
	ld a, c
	add d
	ld c, a
	ld l, LOW(wLevel + LEVEL_FIRST_SLOPE)
	bit 7, d
	jr nz, .chosen
	inc l
.chosen
	ASSERT LEVEL_FIRST_SLOPE_DOWN == LEVEL_FIRST_SLOPE + 1 && LEVEL_FIRST_SOLID == LEVEL_FIRST_SLOPE + 2
	ld a, e
	ld e, 15
	cp [hl]
	jr c, .scan
	inc l
	cp [hl]
	jr nc, .scan
	ld e, 23
.scan
	ld a, b
	and $F8
	sub 8
	ld b, a
	ld d, 0
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
	call ScanColumn
	pop hl
	ret

; Tells whether there is a slope anywhere under a box.
; @param  b, c  its position
; @param  d, e  as for SetBody
; @return carry set if so
; @destroy a, de
IsOverSlope:
	push hl
	push bc
	ld a, b
	scf
	adc d
	ld b, a
	ld d, 0
	call SetBody
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	ld h, a
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call FindTile
	pop bc
	pop hl
	ret
