; How a hero who is seen from above stands, and faces one of four directions.
; A direction is RIGHT, LEFT, ABOVE or BELOW.

ASSERT RIGHT == 0 && LEFT == 1 && ABOVE == AIM_UP + 1 && BELOW == AIM_DOWN + 1 && AIM_AHEAD == 0

SECTION "Facing four ways", ROM0

; @return a  the direction
FindFacing:
	ld a, [wHeroAim]
	and a
	jr z, .ahead
	inc a
	ret
.ahead
	ldh a, [hHeroFacing]
	ret

; @param  a  a direction
; @destroy a
TurnHero:
	cp ABOVE
	jr nc, .upright
	ldh [hHeroFacing], a
	xor a
	ld [wHeroAim], a
	ret
.upright
	dec a
	ld [wHeroAim], a
	IF HERO_HAS_UP_POSE && HERO_HAS_DOWN_POSE
		; Those pictures are never mirrored.
		xor a
		ldh [hHeroFacing], a
	ENDC
	ret

; @param  a  a direction
; @return a  its way
WayOfDirection:
	inc a
	cp ABOVE + 1
	ret c
	sub 2
	add a
	add a
	ret

; @param  a  a way that is no diagonal
; @return a  its direction
DirectionOfWay:
	srl a
	cp BELOW
	ret c
	dec a
	ret

; @param  a  AIM_UP or AIM_DOWN
; @return a  the B_STUN_* bits that knock an actor that way
UprightKnockBits:
	ASSERT AIM_UP == 1 && B_STUN_LEFT == 7
	rrca
	and 1 << B_STUN_LEFT
	or 1 << B_STUN_PUSHED | 1 << B_STUN_UPRIGHT
	ret

SECTION "Setting the aim", ROM0

; Has a hero who is seen from above face up or down, or no longer that way.
; @param  d  AIM_UP or AIM_DOWN
; @param  e  1 to face that way, and 0 not to
SetHeroAim:
	ld a, [wLevel + LEVEL_IS_TOP_DOWN]
	and e
	ld a, d
	jr z, .notThatWay
	inc a
	jp TurnHero
.notThatWay
	ld hl, wHeroAim
	sub [hl]
	ret nz
	ld [hl], a
	ret

SECTION "Direction of a knock", ROM0

; @param  a, e  how far the hero is below an actor, and to its right, both signed
; @return e     the direction in which that is farther
; @destroy a
FindKnock:
	push hl
	ld h, BELOW
	bit 7, a
	jr z, .measuredDown
	dec h
	cpl
	inc a
.measuredDown
	ld l, a
	ld a, e
	ld e, RIGHT
	bit 7, a
	jr z, .measuredAcross
	inc e
	cpl
	inc a
.measuredAcross
	cp l
	jr nc, .found
	ld e, h
.found
	pop hl
	ret

SECTION "Standing from above", ROM0

; Takes the place of SettleHero. There is always ground, and nothing to crouch under.
; @destroy a
StandFromAbove:
	xor a
	ldh [hHeroFall], a
	ldh [hHeroFall + 1], a
	IF HERO_CREEPS
		ldh [hCreeps], a
	ENDC
	IF HAS_CROUCH
		ldh [hHeroDuck], a
	ENDC
	inc a
	ldh [hHeroGrounded], a
	ret
