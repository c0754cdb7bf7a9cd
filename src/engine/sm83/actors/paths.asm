; Platforms that follow a path. A path has a byte for each step of a pixel: one more than the step
; across in its low half, and one more than the step down in its high half. After END_OF_PATH it
; starts again, so the packer lists the way back too.

SECTION "Paths", ROM0

; Moves a kind of platform along its path.
; @param  b      how many steps
; @param  c, de  the path's bank and address
; @param  hl     the kind's SHARED_TRAVELLED, which has the address of the next step, or 0
; @destroy all
FollowPath:
	ld a, c
	switch_bank
	push hl
	push de
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	or h
	jr nz, .started
	ld h, d
	ld l, e
.started
	ld de, 0
	inc b
	jr .count
.next
	ld a, [hl+]
	cp END_OF_PATH
	jr nz, .step
	pop hl
	push hl
	ld a, [hl+]
.step
	ld c, a
	and $0F
	dec a
	add e
	ld e, a
	ld a, c
	swap a
	and $0F
	dec a
	add d
	ld d, a
.count
	dec b
	jr nz, .next
	pop bc
	ld a, l
	ld b, h
	pop hl
	ld [hl+], a
	ld a, b
	ld [hl+], a
	ASSERT SHARED_X == SHARED_TRAVELLED + 2 && SHARED_Y == SHARED_X + 2 && SHARED_TO_HIGH == 4
	call .move
	ld e, d
	call .move
	jp MapLevelBank

; Adds the signed step in e to the axis at hl, and moves hl on to the next.
.move
	ld a, e
	add [hl]
	ld [hl+], a
	ld [hl], e
	ld a, 0
	bit 7, e
	jr z, .extended
	cpl
.extended
	REPT SHARED_TO_HIGH - 1
		inc hl
	ENDR
	adc [hl]
	ld [hl-], a
	dec hl
	ret
