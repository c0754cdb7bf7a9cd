; How a kind finds slopes and ledges. Like those of kinds.inc, these macros read its
; KIND_* constants and SIDE.

; Goes to \1 if the kind walks on slopes and the tile in a is one.
; @destroy a
MACRO if_slope
	IF KIND_CREEPS
		sub THIS_FIRST_SLOPE
		cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE
		jp c, \1
	ENDC
ENDM

; Goes to \1 if the leading edge has just entered a column in which the ground does not go on.
; The slot must still hold the position before the step.
; @destroy a, de
MACRO if_past_ledge
	push bc
	ld a, [hl+]
	add_constant (SIDE == RIGHT) * (KIND_W - 1)
	ld c, a
	ld a, [hl-]
	add KIND_H
	ld b, a
	; A box rests on a slope with one corner, so its other can be as far above the ground as it is wide.
	ld de, LOW(8 - 16 * SIDE) << 8 | ((KIND_W + 6) / 8 + 1)
	call IsLedge
	pop bc
	jp c, \1
ENDM

; As FindSurface, for the row whose first cell under the box is at de. \1 is the first tile that is ground.
; @return h  the top's row in the cells, or 8 if there is none
; @destroy a, e
MACRO find_surface
	ld h, 8
	ld a, [de]
	cp \1
	jr c, .middle\@
	sub THIS_FIRST_SLOPE_DOWN
	cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE_DOWN
	jr nc, .level\@
	ld a, c
	and 7
	ld h, a
.middle\@
	next_column
	IF KIND_W > 9
		ld a, c
		and 7
		cp 17 - KIND_W
		jr c, .last\@
		ld a, [de]
		cp \1
		jr nc, .level\@
		next_column
	ENDC
.last\@
	ld a, [de]
	cp \1
	jr c, .found\@
	sub THIS_FIRST_SLOPE
	cp THIS_FIRST_SLOPE_DOWN - THIS_FIRST_SLOPE
	jr nc, .level\@
	ld a, -KIND_W
	sub c
	and 7
	cp h
	jr nc, .found\@
	ld h, a
	jr .found\@
.level\@
	ld h, 0
.found\@
ENDM
