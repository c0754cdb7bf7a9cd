; Moves a box of any size among slopes.
;
; A slope fills its cell below a line that rises by one pixel in each column, or in every second. A
; box never overlaps that part: it rests on the slope with a corner. So to all of a box but its
; bottom a slope is a solid tile. The fast code treats it as one, and comes here when it meets one.
;
; Throughout, b and c are the box's position, and SetBody has been given its size. The box starts
; clear of the ground, so only its last row of cells and the cells that it enters are read.

SECTION "Ground under a body", ROM0

; Finds the top of the ground under the box, within one row of cells.
; @param  b  a y in that row
; @param  l  the first tile that is ground
; @return a  the top's row in the cells, or 8 if there is none
; @destroy de, h
FindSurface:
	push bc
	find_cell 0, 0
	; From each cell's left, c is the box's first column in it, and h the box's last of all.
	ld a, c
	and 7
	ld c, a
	ldh a, [hBodyW]
	add c
	ld h, a
	ld b, 8
	ld a, [de]
	cp l
	jr nc, .ground
.next
	ld c, 0
.free
	ld a, h
	sub 8
	jr c, .done
	ld h, a
	next_column
	ld a, [de]
	cp l
	jr c, .free
.ground
	push hl
	ld hl, wLevel + LEVEL_FIRST_SLOPE
	ASSERT LEVEL_FIRST_SLOPE_DOWN == LEVEL_FIRST_SLOPE + 1 && LEVEL_FIRST_SOLID == LEVEL_FIRST_SLOPE + 2
	cp [hl]
	jr c, .level
	inc l
	cp [hl]
	jr c, .rising
	inc l
	cp [hl]
	jr nc, .level
	IF HAS_GENTLE_SLOPES
		ld l, LOW(wLevel + LEVEL_FIRST_HIGH_DOWN)
		jr .measured
.rising
		pop hl
		push hl
		ld c, 0
		ld a, 7
		sub h
		ld hl, wLevel + LEVEL_FIRST_HIGH_UP
		jr c, .measured
		ld c, a
.measured
		; Now c is how far the box is from the cell's high side.
		ASSERT LEVEL_FIRST_LOW_UP == LEVEL_FIRST_HIGH_UP + 1 && LEVEL_FIRST_LOW_DOWN == LEVEL_FIRST_HIGH_DOWN + 1
		ld a, [de]
		cp [hl]
		jr c, .graded
		srl c
		inc l
		cp [hl]
		jr c, .graded
		set 2, c
.graded
		pop hl
		ld a, c
	ELSE
		pop hl
		ld a, c
		jr .sloped
.rising
		pop hl
		ld a, 7
		sub h
		jr c, .top
	ENDC
.sloped
	cp b
	jr nc, .next
	ld b, a
	jr .next
.level
	pop hl
.top
	ld b, 0
.done
	ld a, b
	pop bc
	ret

; Measures from the box's feet down to the ground. One-way tiles count only below the feet's row.
; @param  e  how far to look, 1 to 7
; @return a  the free pixels, or at least e; negative if the feet are in the ground
; @destroy de, hl
FindGap:
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
; @param  a  the first tile that is ground below the feet's row
.to
	push bc
	ld d, a
	push de
	ldh a, [hBodyH]
	add b
	ld b, a
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	ld l, a
	call FindSurface
	pop hl
	ld d, a
	ld a, b
	cpl
	or $F8
	add d
	bit 3, d
	jr z, .done
	cp l
	jr nc, .done
	push af
	ld a, b
	add 8
	ld b, a
	ld l, h
	call FindSurface
	pop de
	add d
.done
	pop bc
	ret

; @return carry set if the box cannot move a pixel down
; @destroy a, de, hl
IsSupported:
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
; @param  a  as for FindGap.to
.by
	ld e, 1
	call FindGap.to
	dec a
	add a
	ret

SECTION "Creeping", ROM0

; Moves the box sideways a pixel at a time, up slopes and, if hBodyGrounded is set, down them.
; That is cleared if the ground ends.
; @param  d  1 or -1
; @param  e  pixels, at least 1
; @return carry set if a wall is in the way
; @destroy a, de, hl
CreepAcross:
	push de
	ld a, c
	add d
	ld c, a
	cpl
	inc d
	jr z, .leading
	ldh a, [hBodyW]
	ld d, a
	add c
.leading
	; Now d leads from the box's position to its leading edge.
	and 7
	jr z, .enters
.entered
	ld e, 2
	call FindGap
	and a
	jr z, .moved
	inc a
	jr z, .up
	bit 7, a
	jr nz, .wall
	ld e, a
	ldh a, [hBodyGrounded]
	and a
	jr z, .moved
	inc b
	ld a, e
	cp 2
	jr z, .moved
	dec b
	xor a
	ldh [hBodyGrounded], a
	jr .moved
.up
	ld e, 1
	call CreepUp
	jr c, .wall
.moved
	pop de
	dec e
	jr nz, CreepAcross
	and a
	ret
.enters
	; The edge's cells above the last row.
	ldh a, [hBodyH]
	add b
	cpl
	or $F8
	ld e, a
	ldh a, [hBodyH]
	add e
	jr nc, .entered
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call ScanColumn
	jr c, .entered
.wall
	pop de
	ld a, c
	sub d
	ld c, a
	scf
	ret

; @param  e  pixels, 1 to 7
; @return carry set if a ceiling is in the way
; @destroy a, de
CreepUp:
	advance_back b, e, .enters
	ret
.enters
	ldh a, [hBodyW]
	ld e, a
	ld d, 0
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call ScanRow
	ccf
	ret nc
	flush_back b
	scf
	ret

; @param  e  pixels, 1 to 7
; @return carry set on landing
; @destroy a, de, hl
CreepDown:
	push de
	call FindGap
	pop de
	bit 7, a
	jr nz, .buried
	cp e
	jr c, .lands
	ld a, e
	add b
	ld b, a
	and a
	ret
.lands
	add b
	ld b, a
	scf
	ret
.buried
	; What is dropped or spawned on a slope can start partly in it.
	ld e, 1
	call CreepUp
	scf
	ret
