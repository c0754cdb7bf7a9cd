; The finer tests, for an actor whose box has met an area: several boxes, or a pixel mask.

SECTION "Box against box", ROM0

; The general test of two boxes of any size. Boxes that only touch do not hit.
; @param  hl    a BOX record
; @param  wBox  the other: its last and first column, its last and first row
; @return carry set on a hit
; @destroy a, de, hl
BoxHitsBox:
	ASSERT BOX_LEFT == 0 && BOX_RIGHT == 2 && BOX_TOP == 4 && BOX_BOTTOM == 6
	ld de, wBox
	FOR AXIS, 2
		ld a, [de]
		sub [hl]
		inc de
		inc hl
		ld a, [de]
		sbc [hl]
		ccf
		ret nc
		inc de
		inc hl
		ld a, [de]
		sbc [hl]
		inc de
		inc hl
		ld a, [de]
		sbc [hl]
		IF AXIS == 0
			ret nc
			inc de
			inc hl
		ENDC
	ENDR
	ret

SECTION "Shapes", ROM0

; Finds where an area lies as the actor sees it, so that only facing right has to be tested.
; @param  hl    the actor
; @param  b, c  its position
; @param  e     the area's low address
; @param  a     the largest distance across at which they meet
; @return b, c  the area's last row and column, from the actor's position
; @return e     the area's look, plus LEFT if it faces the other way than the actor
; @destroy a, hl
RelateArea:
	push af
	inc h
	inc l
	inc l
	ASSERT ACTOR_KIND == 2
	ld a, [hl]
	and LEFT
	ld l, e
	ld e, a
	ld h, HIGH(hHeroArea)
	ld a, [hl+]
	sub c
	ld c, a
	ld a, [hl+]
	sub b
	ld b, a
	pop af
	bit 0, e
	jr z, .across
	sub c
	ld c, a
.across
	ld a, [hl]
	xor e
	ld e, a
	ret

SECTION "Several boxes", ROM0

; Tests an area against each of an actor's boxes.
; @param  hl    the number of an actor's boxes, then each as BoxHitsBox takes it
; @param  b, c  as RelateArea gives them
; @param  d, e  the area's height and width
; @return carry set if one of them hits the area
; @destroy all
HitsBoxes:
	push hl
	ld hl, wBox
	ld a, c
	call .axis
	ld a, b
	ld e, d
	call .axis
	pop hl
	ld b, [hl]
	inc hl
.next
	push hl
	call BoxHitsBox
	pop hl
	ret c
	ld de, BOX_BYTES
	add hl, de
	dec b
	jr nz, .next
	ret
.axis
	add BOXES_BIAS
	ld [hl+], a
	ld [hl], 0
	inc hl
	sub e
	inc a
	ld [hl+], a
	xor a
	ld [hl+], a
	ret

SECTION "Masks", ROM0

; Pixel against pixel, in one read. For each pair of pictures the packer has worked out the
; combined area as a bitmap: a bit for each distance, set if they overlap, in rows of
; 1 << MASK_ROW_SHIFT bytes.
; @param  hl    for each picture of the actor: its look, and the address of a list that has,
;               for each value of e, that value and the bitmap's bank and address
; @param  d     the actor's look
; @param  b, c, e  as RelateArea gives them
; @return carry set on a hit
; @destroy all
HitsMask:
	ld a, [hl+]
	cp d
	jr z, .actorFound
	inc hl
	inc hl
	jr HitsMask
.actorFound
	ld a, [hl+]
	ld h, [hl]
	ld l, a
.nextLook
	ld a, [hl+]
	cp e
	jr z, .lookFound
	inc hl
	inc hl
	inc hl
	jr .nextLook
.lookFound
	ld a, [hl+]
	ld e, [hl]
	inc hl
	ld d, [hl]
	switch_bank
	ld l, b
	ld h, 0
	REPT MASK_ROW_SHIFT
		add hl, hl
	ENDR
	ld a, c
	rrca
	rrca
	rrca
	and (1 << MASK_ROW_SHIFT) - 1
	or l
	ld l, a
	add hl, de
	ld b, [hl]
	call MapLevelBank
	ld a, c
	and 7
	ld c, a
	inc c
.shift
	rr b
	dec c
	jr nz, .shift
	ret
