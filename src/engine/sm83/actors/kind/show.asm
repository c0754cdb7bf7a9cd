; The end of every handler: tests the actor against the areas, and draws it.
; @param  d  its look

.show{FACING}
	IF KIND_HOOKS & ON_TOUCH
		ASSERT B_TOUCHED == 0 && B_TOUCHED_BEFORE == 1
		inc h
		dec l
		ld a, [hl]
		add a
		xor [hl]
		and 1 << B_TOUCHED_BEFORE
		xor [hl]
		res B_TOUCHED, a
		ld [hl+], a
		dec h
	ENDC
	IF KIND_KEEPS_APART && !KIND_ROAMS
		push de
		take_place 2
		pop de
	ENDC
	IF THIS_IS_TOP_DOWN && (KIND_HOOKS & ON_USE)
		push de
		ld de, (HERO_H + KIND_H - 1) << 8 | (HERO_W + KIND_W - 1)
		call OfferIfFaced
		pop de
	ENDC
	IF KIND_ROLE != ROLE_EFFECT
		ldh a, [hBandBottom]
		sub b
		ld e, a
		ldh a, [hBandSpan]
		cp e
		call nc, .areas
	ENDC

	IF KIND_ROLE == ROLE_ENEMY && KIND_TAKES_HITS && !KIND_STUNS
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
	IF KIND_IS_LARGE
		; It may be visible from beyond its zone, so that is tested first, and each piece on its own.
		ldh a, [hFromZoneY]
		add b
		add KIND_H / 2 + LARGE_SLACK
		cp ZONE_H + 2 * LARGE_SLACK
		jp nc, .unseen
		ldh a, [hFromZoneX]
		add c
		add KIND_W / 2 + LARGE_SLACK
		cp ZONE_W + 2 * LARGE_SLACK
		jp nc, .unseen
	ELSE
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
	ENDC
	IF KIND_IS_LISTED
		draw_listed KIND, SIDE, 0, 0, wFirstSlot
	ELSE
		ld c, a
		ldh a, [hOamNext]
		cp OAM_BYTES + 1 - 4 * KIND_PIECES
		jr c, .hasRoom{FACING}
		mark
		ret
		db KIND_COLUMNS, KIND_ROWS, KIND_PALETTE | (SIDE * OAM_FLIP_X)
.hasRoom{FACING}
		ld l, a
		ld h, HIGH(wOam)
		draw_pieces KIND, SIDE, LAST_X, LAST_Y
		ld a, l
		ldh [hOamNext], a
	ENDC
	ret
