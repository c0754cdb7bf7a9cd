; How the buttons move the hero.

; Calls \1 if the hero is on a platform.
; @destroy a
MACRO call_if_riding
	IF HAS_PLATFORMS
		ldh a, [hRiding]
		and a
		call nz, \1
	ENDC
ENDM

SECTION "Hero control", ROM0

; Stands the hero still at a place.
; @param  hl  a PLACE record
; @destroy all
PlaceHero:
	ASSERT PLACE_X == 0 && PLACE_Y == 2 && PLACE_FACING == 4
	ld de, hHeroX
	ASSERT hHeroY == hHeroX + 2
	ld bc, 4
	call Copy
	ld b, [hl]
	push bc
	ld hl, hHeroState
	ld b, hHeroStateEnd - hHeroState
	call Fill
	pop af
	ldh [hHeroFacing], a
	ld a, LOW(HeroAnimations.none)
	ldh [hHeroAnimation], a
	ret

; Moves the hero for one frame, by the buttons and by what the hero stands or hangs on.
; @destroy all
RunHero:
	IF HAS_ACTORS
		xor a
		ldh [hHeroDrop], a
	ENDC
	IF KEEPS_HERO_X
		ldh a, [hHeroX]
		ldh [hHeroWasX], a
	ENDC
	IF KEEPS_HERO_Y
		ldh a, [hHeroY]
		ldh [hHeroWasY], a
	ENDC
	call_if_riding Ride
	call RecoverHero
	jr nz, .move
	IF HAS_LADDERS
		ld a, [wLevel + LEVEL_FEATURES]
		and 1 << B_HAS_LADDERS
		call nz, Climb
		ret c
	ENDC
	call Steer
.move
	call Walk
	call_if_riding CheckRide
	call Jump
	ldh a, [hHeroGrounded]
	and a
	ret nz
	jp Fall

; Changes the hero's speed along the ground.
; @destroy all
Steer:
	ld bc, HERO_ACCELERATION
	ld de, -HERO_FRICTION
	ldh a, [hHeroGrounded]
	and a
	jr nz, .gripChosen
	ld bc, HERO_AIR_ACCELERATION
	ld de, -HERO_AIR_FRICTION
.gripChosen
	load_word h, l, hHeroSpeed
	ldh a, [hHeld]
	and 1 << B_RIGHT | 1 << B_LEFT
	jr z, .slowDown
	ASSERT B_LEFT == 5 && LEFT == 1
	swap a
	srl a
	ldh [hHeroFacing], a
	ld a, h
	or l
	ldh a, [hHeroFacing]
	jr nz, .moving
	ldh [hHeroHeading], a
	jr .speedUp
.moving
	push hl
	ld hl, hHeroHeading
	cp [hl]
	pop hl
	jr z, .speedUp
	; Pushing against the heading brakes on top of the friction.
	ld a, e
	sub c
	ld e, a
	ld a, d
	sbc b
	ld d, a
.slowDown
	ld a, d
	or e
	ret z
	add hl, de
	jr nc, StopHero
	jr .store
.speedUp
	add hl, bc
	compare_hl HERO_SPEED
	jr c, .store
	ld hl, HERO_SPEED
.store
	store_word hHeroSpeed, h, l
	ret

; @destroy a
StopHero:
	xor a
	ldh [hHeroSpeed], a
	ldh [hHeroSpeed + 1], a
	ldh [hHeroPartX], a
	ret

; Moves the hero by that speed.
; @destroy all
Walk:
	ld hl, hHeroPartX
	ldh a, [hHeroSpeed]
	add [hl]
	ld [hl], a
	ldh a, [hHeroSpeed + 1]
	adc 0
	ret z
	ld e, a
	IF HAS_CAMERA_MOVES
		call ConfineHero
		jr z, StopHero
	ENDC
	ldh a, [hHeroHeading]
	call MoveHeroAcross
	jr c, StopHero
	ret

; Starts a jump if A was pressed just now, or a moment ago, and there is ground, or was.
; @destroy all
Jump:
	ld hl, hCoyote
	ldh a, [hHeroGrounded]
	and a
	jr z, .airborne
	ld [hl], HERO_COYOTE_TIME + 1
	jr .buffer
.airborne
	or [hl]
	jr z, .buffer
	dec [hl]
.buffer
	ldh a, [hPressed]
	bit B_A, a
	ld a, HERO_JUMP_BUFFER + 1
	jr nz, .wanted
	ldh a, [hJumpBuffer]
	and a
	ret z
.wanted
	dec a
	ldh [hJumpBuffer], a
	ld a, [hl]
	and a
	ret z
	IF HAS_ONE_WAY_TILES || HAS_LADDERS || HAS_PLATFORMS
		ldh a, [hHeld]
		and 1 << B_DOWN
		call nz, DropThrough
		ret c
	ENDC
	; fall through

; @destroy a, hl
StartJump:
	ld a, SOUND_JUMP
	call PlayEffect
	ld a, 1
	ldh [hHeroJumping], a
	ld hl, -HERO_JUMP_SPEED
	; fall through

; Throws the hero into the air.
; @param  hl  the speed, downward
; @destroy a
LaunchHero:
	store_word hHeroFall, h, l
	xor a
	ldh [hHeroPartY], a
	ldh [hHeroGrounded], a
	IF HAS_LADDERS
		ldh [hClimbing], a
	ENDC
	IF HAS_PLATFORMS
		ldh [hRiding], a
	ENDC
	ldh [hCoyote], a
	ldh [hJumpBuffer], a
	ret

; Moves the hero through the air.
; @destroy all
Fall:
	load_word h, l, hHeroFall
	ldh a, [hHeroJumping]
	and a
	jr z, .move
	ldh a, [hHeld]
	bit B_A, a
	jr nz, .move
	xor a
	ldh [hHeroJumping], a
	bit 7, h
	jr z, .move
	compare_hl -HERO_HOP_SPEED
	jr nc, .move
	ld hl, -HERO_HOP_SPEED
.move
	ldh a, [hHeroPartY]
	add l
	ldh [hHeroPartY], a
	ld a, h
	adc 0
	ld e, a
	IF HAS_ACTORS
		bit 7, h
		jr nz, .pull
		inc a
		ldh [hHeroDrop], a
.pull
	ENDC
	ld bc, HERO_GRAVITY
	add hl, bc
	bit 7, h
	jr nz, .store
	compare_hl HERO_FALL_SPEED
	jr c, .store
	ld hl, HERO_FALL_SPEED
.store
	store_word hHeroFall, h, l

	ld a, e
	and a
	ret z
	add a
	jr c, .rise
	call MoveHeroDown
	ret nc
	ld a, 1
	ldh [hHeroGrounded], a
	jr StopFalling
.rise
	xor a
	sub e
	ld e, a
	call MoveHeroUp
	ret nc
	call_if HAS_BREAKABLES, BumpHead
	; fall through

; @destroy a
StopFalling:
	xor a
	ldh [hHeroFall], a
	ldh [hHeroFall + 1], a
	ldh [hHeroPartY], a
	ldh [hHeroJumping], a
	ret

; @return carry clear if the hero is wholly below the map
; @destroy a, hl
HasHeroFallenOut:
	ld hl, wLevel + LEVEL_BOTTOM
	ldh a, [hHeroY]
	sub [hl]
	inc l
	ldh a, [hHeroY + 1]
	sbc [hl]
	ret
