; Drawing with the hardware's 8x16 sprites.
;
; The packer cuts a picture into a grid of pieces with consecutive tiles, row by row.
; It describes the picture NAME in constants: NAME_W and NAME_H (the hit box),
; NAME_COLUMNS and NAME_ROWS (the grid), NAME_DX and NAME_DY (from box to grid, facing
; right) and NAME_PALETTE. Facing left, the picture is mirrored about its box.

; Sets PIECE_X and PIECE_Y: from the box's place on the screen to a piece's place in OAM.
; \1 NAME, \2 RIGHT or LEFT, \3 the piece's index
MACRO locate_piece
	DEF PIECE_X = \1_DX + 8 * ((\3) % \1_COLUMNS)
	IF \2 == LEFT
		DEF PIECE_X = \1_W - PIECE_X - 8
	ENDC
	DEF PIECE_X += OAM_X_BIAS
	DEF PIECE_Y = OAM_Y_BIAS + \1_DY + 16 * ((\3) / \1_COLUMNS)
ENDM

; Writes a picture's pieces to OAM.
; \1 NAME, \2 RIGHT or LEFT, \3 and \4 what has been added to x and y already
; @param  c, e  the box's x and y on the screen
; @param  d     the first tile
; @param  hl    the next free place in wOam
; @return hl    the next free place
; @destroy a, d
MACRO draw_pieces
	FOR PIECE, \1_ROWS * \1_COLUMNS
		locate_piece \1, \2, PIECE
		IF PIECE
			inc d
			inc d
		ENDC
		ld a, e
		add_constant PIECE_Y - (\4)
		ld [hl+], a
		ld a, c
		add_constant PIECE_X - (\3)
		ld [hl+], a
		ld a, d
		ld [hl+], a
		ld a, \1_PALETTE | (\2 * OAM_FLIP_X)
		ld [hl+], a
	ENDR
ENDM

; Defines the routine \1, which draws the area of the picture \2.
; @param  c   the area's low address
; @param  hl  the next free place in wOam
; @return hl  the next free place
; @destroy a, c, de
MACRO define_area_drawer
\1:
	ldh a, [c]
	ld d, a
	inc c
	ldh a, [c]
	ld e, a
	inc c
	ldh a, [hFromCameraY]
	add e
	ld e, a
	ldh a, [c]
	ld c, d
	ld d, a
	ldh a, [hFromCameraX]
	add c
	ld c, a
	bit 0, d
	jp nz, .left
	draw_pieces \2, RIGHT, \2_W - 1, \2_H - 1
	ret
.left
	dec d
	draw_pieces \2, LEFT, \2_W - 1, \2_H - 1
	ret
ENDM
