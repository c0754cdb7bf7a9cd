; Seen from above, A uses what the hero touches or faces.

SECTION "The button that uses", ROM0

; @return nz if it has just been pressed
; @destroy a
IsUsePressed:
	if_top_down .fromAbove
	ldh a, [hPressed]
	bit B_UP, a
	ret
.fromAbove
	ldh a, [hPressed]
	bit B_A, a
	ret

SECTION "Facing a trigger", ROM0

; Tests a trigger that the hero does not touch, with the hero's box stretched ahead.
; @param  bc    its edges
; @param  wBox  the hero's box
; @return carry set if it can be used and is within reach, with hl as BoxHitsBox leaves it
; @destroy a, de, hl
FacesTrigger:
	ld hl, TRIGGER_WHEN - TRIGGER_EDGES
	add hl, bc
	ld a, [hl]
	ASSERT IS_ZONE == WHEN_UP_IS_PRESSED + 1
	cp WHEN_UP_IS_PRESSED
	ccf
	ret nc
	call FindFacing
	; The words of wBox are the edges to the right, to the left, below and above.
	cp ABOVE
	jr c, .ordered
	xor ABOVE ^ BELOW
.ordered
	ld e, a
	ld d, 0
	ld hl, wBox
	add hl, de
	add hl, de
	rra
	ld a, USE_REACH
	jr nc, .signed
	ld a, -USE_REACH
.signed
	call AddSigned
	ld h, b
	ld l, c
	jp BoxHitsBox

SECTION "Facing an actor", ROM0

; Lets A use an actor that lies just ahead of the hero.
; @param  hl    the actor
; @param  b, c  its position
; @param  d, e  the height and the width of its combined area with the hero
; @destroy a, de
OfferIfFaced:
	ldh a, [hHeroArea + AREA_STATE]
	ASSERT AREA_HITS == 1
	rra
	ret nc
	push hl
	call FindFacing
	call WayOfDirection
	ld l, a
	ld h, HIGH(Strides)
	ldh a, [hHeroArea + AREA_RIGHT]
	call .reach
	sub c
	cp e
	jr nc, .tested
	set B_STRIDE_DOWN, l
	ldh a, [hHeroArea + AREA_BOTTOM]
	call .reach
	sub b
	cp d
.tested
	pop hl
	ret nc
	jp OfferActor

; Adds the reach to a, the way of the stride at hl.
.reach
	ASSERT USE_REACH == STRIDE + 1 && STRIDE == 1 << 3
	add [hl]
	bit 3, [hl]
	ret z
	inc a
	bit 7, [hl]
	ret z
	sub 2
	ret
