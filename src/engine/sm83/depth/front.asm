; Scenery in front of the actors, on a Game Boy. It has no such mark for a cell, as a Color has. So a
; sprite that lies on one goes behind the whole background, where only the lightest shade shows it.

SECTION "Scenery in front", ROM0

; Does the same as HideBehindScenery for every sprite, or in a very full frame only for the hero's.
; @destroy all
HideAllBehindScenery:
	ld c, OAM_BYTES
	test_time_left 95 * OAM_BYTES / 4 + 250 * BANDS + 35 * ANIMATED_TILES + 300
	jr nc, HideBehindScenery
	ld c, 4 * HERO_SIDE_PIECES
	; fall through

; Puts sprites behind the background if the middle of either of their tiles lies on a cell in front.
; @param  c  the bytes of wOam that they take, from its start
; @destroy all
HideBehindScenery:
	IF IS_FOR_BOTH
		test_colour
		ret nz
	ENDC
	ld a, [wDepth + DEPTH_FRONT_BANK]
	and a
	ret z
	switch_bank
	ld h, HIGH(wOam)
	ld a, c
.next
	sub 4
	jp c, MapLevelBank
	ld l, a
	ld b, [hl]
	inc b
	dec b
	jr z, .next
	ldh a, [hCameraY]
	add b
	ld b, a
	inc l
	ldh a, [hCameraX]
	add [hl]
	ld c, a
	find_cell LOW(4 - OAM_X_BIAS), LOW(4 - OAM_Y_BIAS)
	inc l
	inc l
	; The table has OAM's bit for each tile that is in front.
	ld a, [wDepth + DEPTH_FRONT_PAGE]
	ld b, a
	FOR HALF, 2
		IF HALF
			ld a, e
			add 32
			ld e, a
			jr nc, .below
			inc d
			res 2, d
.below
		ENDC
		ld a, [de]
		ld c, a
		ld a, [bc]
		or [hl]
		ld [hl], a
	ENDR
	ld a, l
	sub 3
	jr .next
