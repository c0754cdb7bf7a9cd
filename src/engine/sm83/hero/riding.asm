; The hero on a moving platform. A platform's step is known before the hero moves, so the hero
; takes the very same step: the two never differ by a pixel. The step is tested against tiles like
; any other, and a hero who cannot follow is left behind.

SECTION "Ride", WRAM0
wRide: ds 2 ; the platform that the hero rides, or has just landed on
wRideShared: ds 2 ; its kind's SHARED_X
wRideReach: ds 1 ; its width and the hero's, less one
wLandingDepth: ds 1 ; how far the hero has sunk into it in this frame

SECTION "Riding", ROM0

; Notes that the hero has landed on a platform, if the feet were above it a frame ago.
; @param  hl  the platform, whose box the hero's meets
; @param  b   its y
; @param  de  its kind's SHARED_X
; @param  a   its width and the hero's, less one
; @return carry clear
; @destroy a, de
MeetPlatform:
	push hl
	push af
	ld hl, SHARED_Y + 1 - SHARED_X
	add hl, de
	ld a, b
	sub [hl]
	ld hl, hHeroWasY
	sub [hl]
	sub HERO_H
	add a
	jr c, .passes
	IF HAS_LADDERS
		ldh a, [hHeroState]
		cp STATE_LADDER
		jr z, .passes
	ENDC
	; Of two, the higher one counts.
	ldh a, [hHeroY]
	add HERO_H - 1
	sub b
	ld hl, wLandingDepth
	cp [hl]
	jr c, .passes
	inc a
	ld [hl-], a
	pop af
	ld [hl-], a
	ld a, d
	ld [hl-], a
	ld a, e
	ld [hl-], a
	pop de
	ld a, d
	ld [hl-], a
	ld [hl], e
	ASSERT wRideShared == wRide + 2 && wRideReach == wRide + 4 && wLandingDepth == wRide + 5
	ld h, d
	ld l, e
	and a
	ret
.passes
	pop af
	pop hl
	and a
	ret

; Tells whether a hero whose top is above the map shares a row with a platform.
; @param  a   the platform's height
; @param  b   its y
; @param  de  its centre's y in the world
; @return carry set if so
; @destroy a, de
IsUnderHeroInSky:
	push hl
	add HERO_H - 1
	ld l, a
	; Their low bytes can be compared only if they are near each other.
	ldh a, [hHeroY]
	ld h, a
	ld a, e
	sub h
	ld e, a
	ld a, d
	sbc 0
	jr nz, .apart
	bit 7, e
	jr nz, .apart
	ld a, h
	add HERO_H - 1
	sub b
	cp l
	pop hl
	ret
.apart
	pop hl
	and a
	ret

; Lifts the hero on to the platform that was landed on in this frame, if any and if there is room.
; @destroy all
BoardPlatform:
	ld hl, wLandingDepth
	ld a, [hl]
	and a
	ret z
	ld [hl], 0
.lift
	push af
	ld e, 1
	call MoveHeroUp
	pop bc
	jr c, .noRoom
	ld hl, hHeroArea + AREA_BOTTOM
	dec [hl]
	IF HAS_WEAPON
		ld hl, hWeaponArea + AREA_BOTTOM
		dec [hl]
	ENDC
	IF HAS_THRUST
		ld hl, hThrustArea + AREA_BOTTOM
		dec [hl]
	ENDC
	ld a, b
	dec a
	jr nz, .lift
	call StopFalling
	dec a
	ldh [hRiding], a
	ldh [hHeroGrounded], a
	jp DrawHero
.noRoom
	call LeaveRide
	jp DrawHero

; Moves the hero as the platform is about to.
; @destroy all
Ride:
	load_pointer wRideShared
	inc hl
	ld a, [hl+]
	inc hl
	push hl
	call Magnitude
	ld a, RIGHT
	adc 0
	inc e
	dec e
	call nz, MoveHeroAcross
	pop hl
	ld a, [hl]
	call Magnitude
	jp c, MoveHeroUp
	jp nz, MoveHeroDown
	ret

; @return hl  a downward speed at which the platform cannot catch the hero again
; @destroy a
OutpacePlatform:
	load_pointer wRideShared
	REPT SHARED_Y + 1 - SHARED_X
		inc hl
	ENDR
	ld a, [hl]
	ld hl, 0
	bit 7, a
	ret nz
	inc a
	ld h, a
	ret

; Ends the ride unless the hero's feet are on the platform where it is about to be.
; @destroy all
CheckRide:
	load_pointer wRide
	ld a, [hl+]
	ld c, a
	ld b, [hl]
	load_pointer wRideShared
	inc hl
	ldh a, [hHeroX]
	add HERO_W - 1
	sub c
	sub [hl]
	ld c, a
	inc hl
	inc hl
	ldh a, [hHeroY]
	add HERO_H
	sub b
	cp [hl]
	jr nz, LeaveRide
	ld a, c
	ld hl, wRideReach
	cp [hl]
	ret c
	; fall through

; @destroy all
LeaveRide:
	xor a
	ldh [hRiding], a
	jp SettleHero

SECTION "Magnitude", ROM0

; @return e  the size of the signed byte in a; carry set if it is negative, z if it is zero
; @destroy a
Magnitude:
	ld e, a
	add a
	ret nc
	xor a
	sub e
	ld e, a
	ret
