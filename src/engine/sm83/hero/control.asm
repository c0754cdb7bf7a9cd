; How the hero walks, jumps and falls.

SECTION "Hero control", ROM0

; Changes the hero's speed along the ground.
; @destroy all
Steer:
	call_if HAS_PACES, ChooseTopSpeed
	ld bc, HERO_ACCELERATION
	ld de, -HERO_FRICTION
	ldh a, [hHeroGrounded]
	and a
	jr nz, .gripChosen
	ld bc, HERO_AIR_ACCELERATION
	ld de, -HERO_AIR_FRICTION
.gripChosen
	call_if HAS_ICE || HAS_WATER, LoosenGrip
	load_word h, l, hHeroSpeed
	ldh a, [hHeld]
	face_the_pad .slowDown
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
	IF HAS_PACES
		call ApproachTopSpeed
	ELSE
		add hl, bc
		compare_hl HERO_SPEED
		jr c, .store
		ld hl, HERO_SPEED
	ENDC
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
	ldh a, [hHeroHeading]
	call StepHero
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
	IF HAS_DOUBLE_JUMP || HAS_WALL_JUMP
		jp z, JumpInAir
	ELSE
		ret z
	ENDC
	IF HAS_ONE_WAY_TILES || HAS_LADDERS || HAS_PLATFORMS
		ldh a, [hHeld]
		and 1 << B_DOWN
		call nz, DropThrough
		ret c
	ENDC
	IF HAS_CROUCH
		call StandUp
		ret nc
	ENDC
	; fall through

; @destroy a, hl
StartJump:
	ld a, SOUND_JUMP
	ld hl, -HERO_JUMP_SPEED
; Starts a jump that letting go of A cuts short.
; @param  a, hl  its sound, and its speed downward
.with
	call PlayEffect
	ld a, 1
	ldh [hHeroJumping], a
	; fall through

; Throws the hero into the air, which ends any state but that of being hurt.
; @param  hl  the speed, downward
; @destroy a
LaunchHero:
	store_word hHeroFall, h, l
	IF LAST_STATE > STATE_HURT
		ldh a, [hHeroState]
		cp STATE_HURT
		jr z, .stateKept
		xor a
		ldh [hHeroState], a
.stateKept
	ENDC
	xor a
	ldh [hHeroPartY], a
	ldh [hHeroGrounded], a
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
	count_fall
	ld bc, HERO_GRAVITY
	add hl, bc
	bit 7, h
	jr nz, .store
	compare_hl HERO_FALL_SPEED
	jr c, .store
	ld hl, HERO_FALL_SPEED
.store
	store_word hHeroFall, h, l

; @param  e  the signed pixels to move down
.by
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
