; Part of a platform's tick. All platforms of a kind move as one, from the level's start, whether
; near or far: so they keep time with each other, and none can be left at its far end.

	load_step
	ld hl, wShared + KIND_SHARED + SHARED_RETURNING
	ld a, [hl-]
	and a
	ld a, [hl]
	jr nz, .returning
	add {STEP}
	cp KIND_TRAVEL
	jr c, .travelled
	ld a, KIND_TRAVEL
	jr .atEnd
.returning
	sub {STEP}
	jr z, .atEnd
	jr nc, .travelled
	xor a
.atEnd
	inc hl
	ld [hl], a
	dec hl
.travelled
	ld [hl+], a
	ld c, a
	ld b, 0
	inc hl
	travel_along X
	travel_along Y
