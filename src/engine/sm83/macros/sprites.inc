; Drawing with the hardware's 8x16 sprites.
;
; The packer cuts a picture into a grid of pieces with consecutive tiles, row by row.
; It describes the picture NAME in constants: NAME_W and NAME_H (the hit box),
; NAME_COLUMNS and NAME_ROWS (the grid), NAME_DX and NAME_DY (from box to grid, facing
; right) and NAME_PALETTE. Facing left, the picture is mirrored about its box.

; Writes a picture's pieces to OAM.
; \1 NAME, \2 RIGHT or LEFT
; @param  b, c  the box's place on the screen
; @param  d     the first tile
; @param  hl    the next free place in wOam
; @return hl    the next free place
; @destroy a, d
MACRO draw_pieces
	FOR PIECE, \1_ROWS * \1_COLUMNS
		DEF PIECE_X = \1_DX + 8 * (PIECE % \1_COLUMNS)
		IF \2 == LEFT
			DEF PIECE_X = \1_W - PIECE_X - 8
		ENDC
		IF PIECE
			inc d
			inc d
		ENDC
		ld a, b
		add LOW(OAM_Y_BIAS + \1_DY + 16 * (PIECE / \1_COLUMNS))
		ld [hl+], a
		ld a, c
		add LOW(OAM_X_BIAS + PIECE_X)
		ld [hl+], a
		ld a, d
		ld [hl+], a
		ld a, \1_PALETTE | (\2 * OAM_FLIP_X)
		ld [hl+], a
	ENDR
ENDM

; Turns the position in b and c into a place on the screen.
; @destroy a, e
MACRO to_screen
	ldh a, [hCameraY]
	ld e, a
	ld a, b
	sub e
	ld b, a
	ldh a, [hCameraX]
	ld e, a
	ld a, c
	sub e
	ld c, a
ENDM
