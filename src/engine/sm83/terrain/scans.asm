; The scans of macros/edges.inc as routines: slower than a copy in place, but for any size.

SECTION "Scans", ROM0

; Defines the routine \1, which reads an edge that runs along the register \2 by `next_\4`. \3 is the
; other register.
; @param  b, c  the box's position
; @param  d     from there to the edge
; @param  e     the edge's length, less one
; @param  a     the first tile that blocks
; @return carry clear if one does, with that tile in a; de at the last cell that was read
; @destroy a, de
MACRO define_scan
\1:
	push hl
	push bc
	ld l, a
	ld a, \3
	add d
	ld \3, a
	ld a, \2
	and 7
	add e
	ld h, a
	find_cell 0, 0
	pop bc
.cell
	ld a, [de]
	cp l
	jr nc, .done
	ld a, h
	sub 8
	jr c, .done
	ld h, a
	next_\4
	jr .cell
.done
	pop hl
	ret
ENDM

	define_scan ScanRow, c, b, column
	define_scan ScanColumn, b, c, row
