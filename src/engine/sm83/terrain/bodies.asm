; A box of any size against tiles. This is slower than the leading edge, and is for what that
; cannot do: slopes, and tiles that are touched without blocking.
;
; A slope fills the half of its cell below the diagonal, and a box never overlaps that half:
; it rests on the slope with a corner. So to all of a box but its two bottom corners a slope is
; a solid tile. The fast code treats it as one, and comes here when it meets one.
;
; Throughout, b and c are the box's position, and SetBody has been given its size.

SECTION "Bodies", ROM0

; @param  d, e  the height and width, less one
; @destroy a
SetBody:
	store_word hBodyW, d, e
	ASSERT hBodyH == hBodyW + 1
	ret

; @return de    the box's first cell
; @return b, c  how many rows and columns it spans
; @destroy a
SpanBody:
	find_cell 0, 0
	ld a, c
	and 7
	ld c, a
	ldh a, [hBodyW]
	add c
	rrca
	rrca
	rrca
	and 31
	inc a
	ld c, a
	ld a, b
	and 7
	ld b, a
	ldh a, [hBodyH]
	add b
	rrca
	rrca
	rrca
	and 31
	inc a
	ld b, a
	ret

; Looks for a kind of tile under the box.
; @param  hl  the address of the kind's threshold, which that of the next kind follows
; @return carry set if there is one, with de at its cell
; @destroy a, de, hl
FindKindOfTile:
	ld a, [hl+]
	ld h, [hl]
	; fall through

; @param  a, h  the first tile to look for, and the first not to
FindTile:
	ld l, a
	ld a, h
	sub l
	ld h, a
	push bc
	call SpanBody
.row
	push de
	push bc
.cell
	ld a, [de]
	sub l
	cp h
	jr c, .found
	next_column
	dec c
	jr nz, .cell
	pop bc
	pop de
	next_row
	dec b
	jr nz, .row
	pop bc
	and a
	ret
.found
	pop bc
	pop bc
	pop bc
	ret

; @param  a  a tile
; @return carry set if it is a slope
; @destroy a
IsSlope:
	push hl
	ld hl, LEVEL_FIRST_SLOPE
	cp [hl]
	ccf
	jr nc, .done
	ld hl, LEVEL_FIRST_SOLID
	cp [hl]
.done
	pop hl
	ret

; @return carry set if a bottom corner is in or on a slope's cell, where the fast code fails
; @destroy a, de
IsOnSlope:
	push bc
	ldh a, [hBodyH]
	scf
	adc b
	ld b, a
	call .corner
	jr c, .done
	ldh a, [hBodyW]
	add c
	ld c, a
	call .corner
.done
	pop bc
	ret
.corner
	find_cell 0, 0
	ld a, [de]
	jr IsSlope

; @param  d, e  as for SetBody
; @return carry set if there is a slope anywhere under the box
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
	ld a, [LEVEL_FIRST_SOLID]
	ld h, a
	ld a, [LEVEL_FIRST_SLOPE]
	call FindTile
	pop bc
	pop hl
	ret

; @return carry set if the box cannot move a pixel down
; @destroy a, de, hl
IsSupported:
	inc b
	; One-way tiles count only for feet that are just entering them.
	ldh a, [hBodyH]
	add b
	and 7
	ld a, [LEVEL_FIRST_SLOPE]
	jr nz, .test
	ld a, [LEVEL_FIRST_FLOOR]
.test
	call IsBlocked.by
	dec b
	ret

; @return carry set if the box overlaps a solid pixel
; @destroy a, de, hl
IsBlocked:
	ld a, [LEVEL_FIRST_SLOPE]
; @param  a  the first tile that counts in the box's last row
.by
	ld h, a
	ld a, [LEVEL_FIRST_SLOPE]
	ld l, a
	push bc
	call SpanBody
	jr .nextRow
.row
	push de
	push bc
.cell
	ld a, [de]
	cp l
	jr nc, .blockedAbove
	next_column
	dec c
	jr nz, .cell
	pop bc
	pop de
	next_row
.nextRow
	dec b
	jr nz, .row

	ld b, c
.lastRow
	ld a, [de]
	cp h
	jr nc, .examine
.clear
	next_column
	dec c
	jr nz, .lastRow
	pop bc
	and a
	ret

.examine
	cp l
	jr c, .blocked
	push hl
	ld hl, LEVEL_FIRST_SOLID
	cp [hl]
	jr nc, .blockedInCell
	ld hl, sp + 2 ; the box's position
	push hl
	ld hl, LEVEL_FIRST_SLOPE_DOWN
	cp [hl]
	pop hl
	jr nc, .down
	ld a, c
	dec a
	jr nz, .blockedInCell
	ldh a, [hBodyW]
	add [hl]
	cpl
	jr .corner
.down
	ld a, c
	cp b
	jr nz, .blockedInCell
	ld a, [hl]
.corner
	; The corner is clear if its row in the cell is less than its distance from the high side.
	and 7
	ld b, a
	inc hl
	ldh a, [hBodyH]
	add [hl]
	and 7
	cp b
	ld b, 0
	pop hl
	jr c, .clear
	jr .blocked
.blockedAbove
	pop bc
.blockedInCell
	pop hl
.blocked
	pop bc
	scf
	ret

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
	call IsBlocked
	jr c, .up
	ldh a, [hBodyGrounded]
	and a
	jr z, .moved
	call IsSupported
	jr c, .moved
	inc b
	call IsSupported
	jr c, .moved
	dec b
	xor a
	ldh [hBodyGrounded], a
	jr .moved
.up
	dec b
	call IsBlocked
	jr c, .wall
.moved
	pop de
	dec e
	jr nz, CreepAcross
	and a
	ret
.wall
	inc b
	pop de
	ld a, c
	sub d
	ld c, a
	scf
	ret

; @param  e  pixels, at least 1
; @return carry set on landing
; @destroy a, de, hl
CreepDown:
	push de
	call IsSupported
	pop de
	ret c
	inc b
	dec e
	jr nz, CreepDown
	ret
