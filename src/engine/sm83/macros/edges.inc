; Boxes against tiles, by the leading edge. The box's top left is in b (y) and c (x).
;
; A move has three parts. `advance_*` moves the box and branches only if the edge has
; entered a new tile. `scan_*` then reads just the tiles that the edge spans, and
; branches if one blocks. `flush_*` takes the box back to touch that tile.
;
; A step is at most 7 pixels. Steps and thresholds may be numbers or registers.

; Moves along an axis toward larger coordinates.
; \1 b or c, \2 the box's size on that axis, \3 step, \4 where to go on entering a tile
; @destroy a
MACRO advance_forward
	ld a, \1
	add \3
	ld \1, a
	IF (\2 - 1) & 7
		add (\2 - 1) & 7
	ENDC
	and 7
	cp \3
	jp c, \4
ENDM

; Moves along an axis toward smaller coordinates.
; \1 b or c, \2 step, \3 where to go on entering a tile
; @destroy a
MACRO advance_back
	ld a, \1
	sub \2
	ld \1, a
	cpl
	and 7
	cp \2
	jp c, \3
ENDM

; \1 b or c, \2 the box's size on that axis
; @destroy a
MACRO flush_forward
	ld a, \1
	add \2 - 1
	and $F8
	sub \2
	ld \1, a
ENDM

; \1 b or c
; @destroy a
MACRO flush_back
	ld a, \1
	or 7
	inc a
	ld \1, a
ENDM

; Points de at the ring's cell under the pixel (c + \1, b + \2).
; @destroy a
MACRO find_cell
	ld a, b
	IF \2
		add \2
	ENDC
	rlca
	rlca
	ld e, a
	and 3
	or HIGH(wRing)
	ld d, a
	find_column \1
ENDM

; Moves de along its row, to the cell under the x at c + \1.
; @destroy a
MACRO find_column
	ld a, c
	IF \1
		add \1
	ENDC
	rrca
	rrca
	rrca
	xor e
	and 31
	xor e
	ld e, a
ENDM

; Moves de one cell to the right, around the ring.
; @destroy a
MACRO next_column
	ld a, e
	inc a
	xor e
	and 31
	xor e
	ld e, a
ENDM

; Moves de one cell down, around the ring.
; @destroy a
MACRO next_row
	ld a, e
	add 32
	ld e, a
	jr nc, .samePage\@
	inc d
	res 2, d
.samePage\@
ENDM

; Reads the cells of an edge, from the one at de on.
; \1 `row` or `column`: what to go on to, \2 b or c, \3 the edge's length,
; \4 the first tile that blocks, \5 where to go, with the tile in a, if one does
; @destroy a, de
MACRO scan_edge
	REPT (\3 - 1) >> 3
		ld a, [de]
		cp \4
		jp nc, \5
		next_\1
	ENDR
	ld a, [de]
	cp \4
	jp nc, \5
	IF (\3 - 1) & 7
		ld a, \2
		and 7
		cp 8 - ((\3 - 1) & 7)
		jr c, .clear\@
		next_\1
		ld a, [de]
		cp \4
		jp nc, \5
.clear\@
	ENDC
ENDM

; Reads the upright edge at x = c + \1, which is \2 high. \3 and \4 as in scan_edge.
MACRO scan_column
	find_cell \1, 0
	scan_edge row, b, \2, \3, \4
ENDM

; Reads the level edge at y = b + \1, which is \2 wide. \3 and \4 as in scan_edge.
MACRO scan_row
	find_cell 0, \1
	scan_edge column, c, \2, \3, \4
ENDM

; Defines the routine \1, which moves a box one way and stops it flush with a tile.
; \2 the box's NAME, as in NAME_W, \3 the direction on x, \4 on y; one is 0, the other 1 or -1
; @param  b, c  the box's position
; @param  e     pixels, 0 to 7
; @param  l     the first tile that blocks
; @return b, c  the new position
; @return carry set if a tile is in the way, with de at its cell
; @destroy a, de
MACRO define_move
\1:
	IF \3 > 0
		advance_forward c, \2_W, e, .entered
	ELIF \3 < 0
		advance_back c, e, .entered
	ELIF \4 > 0
		advance_forward b, \2_H, e, .entered
	ELSE
		advance_back b, e, .entered
	ENDC
	ret
.entered
	IF \3
		scan_column (\3 > 0) * (\2_W - 1), \2_H, l, .blocked
	ELSE
		scan_row (\4 > 0) * (\2_H - 1), \2_W, l, .blocked
	ENDC
	and a
	ret
.blocked
	IF \3 > 0
		flush_forward c, \2_W
	ELIF \3 < 0
		flush_back c
	ELIF \4 > 0
		flush_forward b, \2_H
	ELSE
		flush_back b
	ENDC
	scf
	ret
ENDM
