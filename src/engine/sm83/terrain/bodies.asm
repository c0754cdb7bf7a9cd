; The tiles under a box of any size. This is slower than the leading edge, and is for what that
; cannot do: slopes, and tiles that are touched without blocking.
;
; Throughout, b and c are the box's position, and SetBody has been given its size.

SECTION "Bodies", ROM0

; Sets the size of the box that the routines here and in creep.asm work on.
; @param  d, e  the height and width, less one
; @destroy a
SetBody:
	store_word hBodyW, d, e
	ASSERT hBodyH == hBodyW + 1
	ret

SECTION "Tiles under a body", ROM0

; Finds the cells that the box covers.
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

SECTION "Slopes under a body", ROM0

; @param  a  a tile
; @return carry set if it is a slope
; @destroy a
IsSlope:
	push hl
	ld hl, wLevel + LEVEL_FIRST_SLOPE
	cp [hl]
	ccf
	jr nc, .done
	ld hl, wLevel + LEVEL_FIRST_SOLID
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
	IF HAS_GENTLE_SLOPES
		; Two low halves make a bump on which a wide box rests with neither corner.
		push hl
		ldh a, [hBodyW]
		ld l, a
.next
		call .corner
		jr c, .looked
		ld a, l
		and a
		jr z, .looked
		ld h, 8
		cp h
		jr nc, .measured
		ld h, a
.measured
		sub h
		ld l, a
		ld a, c
		add h
		ld c, a
		jr .next
.looked
		pop hl
	ELSE
		call .corner
		jr c, .done
		ldh a, [hBodyW]
		add c
		ld c, a
		call .corner
	ENDC
.done
	pop bc
	ret
.corner
	find_cell 0, 0
	ld a, [de]
	jr IsSlope
