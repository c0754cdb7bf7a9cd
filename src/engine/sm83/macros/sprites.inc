; Drawing with the hardware's 8x16 sprites.
;
; The packer cuts a figure's pictures into a grid of pieces, and describes the figure NAME in
; constants: NAME_W and NAME_H (the hit box), NAME_COLUMNS and NAME_ROWS (the grid), NAME_DX and
; NAME_DY (from box to grid, facing right) and NAME_PIECES (the most that a picture draws). Facing
; left, a picture is mirrored about its box. A picture is named by an even byte, its look.
;
; There are two ways to draw. In the fast one every piece of the grid has tiles of its own, row by
; row, and the look is the first tile. If NAME_IS_LISTED, pieces share tiles and blank ones are left
; out: the look then picks a list of pieces from the table NAME_LIST.

; Does nothing, but a host can pause after it. sprites.asm says what for.
MACRO mark
	ld c, c
ENDM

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

; Draws a listed picture at hOamNext.
; \1 NAME, \2 RIGHT or LEFT, \3 and \4 what has been added to x and y already
; If NAME_ALTERNATES, bit 1 of the byte at \5 picks NAME_OTHER_LIST instead.
; @param  b, c  the box's position in the world
; @param  d     the look
; @destroy all
MACRO draw_listed
	ldh a, [hFromCameraY]
	add b
	add_constant OAM_Y_BIAS - (\4)
	ld b, a
	ldh a, [hFromCameraX]
	add c
	add_constant (\2 == RIGHT) * OAM_X_BIAS + (\2 == LEFT) * (\1_W + 1) - (\3)
	ld c, a
	ld e, d
	ld d, 0
	ld hl, {\1_LIST}
	IF \1_ALTERNATES
		ld a, [\5]
		and 2
		ld a, BANK({\1_LIST})
		jr z, .chosen\@
		ld hl, {\1_OTHER_LIST}
		ld a, BANK({\1_OTHER_LIST})
.chosen\@
	ELSE
		ld a, BANK({\1_LIST})
	ENDC
	add hl, de
	IF \2 == RIGHT
		call DrawListRight
	ELSE
		call DrawListLeft
	ENDC
ENDM

; As define_area_drawer, for a listed figure. It always takes NAME_PIECES places, so that the area
; can be drawn again later in the frame. A streamed hero shows the picture that has been loaded.
MACRO define_listed_area_drawer
\1:
	ld a, l
	ldh [hOamNext], a
	add 4 * \2_PIECES
	push af
	ld l, c
	ld h, HIGH(hHeroArea)
	ld a, [hl+]
	ld c, a
	ld a, [hl+]
	ld b, a
	IF \2_ALTERNATES
		ld a, [wHeroShown]
	ELSE
		ld a, [hl]
		and LOW(~LEFT)
	ENDC
	ld d, a
	bit 0, [hl]
	jr nz, .left
	draw_listed \2, RIGHT, \2_W - 1, \2_H - 1, wHeroBuffer
	jr .drawn
.left
	draw_listed \2, LEFT, \2_W - 1, \2_H - 1, wHeroBuffer
.drawn
	pop bc
	ldh a, [hOamNext]
	call HideSprites
	ld l, b
	ret
ENDM

; Defines the routine \1, which draws the area of the picture \2.
; @param  c   the area's low address
; @param  hl  the next free place in wOam
; @return hl  the next free place
; @destroy a, bc, de
MACRO define_area_drawer
	ASSERT AREA_RIGHT == 0 && AREA_BOTTOM == 1 && AREA_LOOK == 2
	IF \2_IS_LISTED
		define_listed_area_drawer \1, \2
	ELSE
		define_grid_area_drawer \1, \2
	ENDC
ENDM

; As define_area_drawer, for a figure that is not listed.
MACRO define_grid_area_drawer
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
