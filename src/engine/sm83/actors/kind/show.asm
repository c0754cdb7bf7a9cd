; The end of every handler: tests the actor against the areas, and draws it.
; @param  d  its first tile

.show{FACING}
	IF KIND_ROLE != ROLE_EFFECT
		ldh a, [hBandBottom]
		sub b
		ld e, a
		ldh a, [hBandSpan]
		cp e
		call nc, .areas
	ENDC

	IF KIND_ROLE == ROLE_ENEMY && KIND_HEALTH > 1 && !KIND_STUNS
		; It goes on as it was when it is hit, and only blinks.
		push de
		field STUN
		ld a, [de]
		and STUN_TIME_MASK
		jr z, .steady{FACING}
		ld a, [de]
		dec a
		ld [de], a
		and 2
.steady{FACING}
		pop de
		jp nz, .unseen
	ENDC

.draw{FACING}
	; Work with the piece that is last to leave the screen at the top and the left.
	locate_piece KIND, SIDE, KIND_ROWS * KIND_COLUMNS - 1 - SIDE * (KIND_COLUMNS - 1)
	DEF LAST_X = PIECE_X
	DEF LAST_Y = PIECE_Y
	ldh a, [hFromCameraY]
	add b
	add_constant LAST_Y
	cp SCREEN_H + 16 * KIND_ROWS
	jp nc, .unseen
	ld e, a
	ldh a, [hFromCameraX]
	add c
	add_constant LAST_X
	cp SCREEN_W + 8 * KIND_COLUMNS
	jp nc, .unseen
	ld c, a
	ldh a, [hOamNext]
	cp OAM_BYTES + 1 - 4 * KIND_ROWS * KIND_COLUMNS
	ret nc
	ld l, a
	ld h, HIGH(wOam)
	draw_pieces KIND, SIDE, LAST_X, LAST_Y
	ld a, l
	ldh [hOamNext], a
	ret
