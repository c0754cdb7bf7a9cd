; The dash: a fixed number of pixels straight ahead, with no gravity. Nothing carries a hero who
; dashes, so that no frame takes the hero farther than the longest step.

	hero_section "Dashing"

; Counts down the wait for the next dash, or takes a hero who dashes off a platform.
; @destroy all
PrepareDash:
	ldh a, [hHeroState]
	cp STATE_DASH
	jr z, .dashes
	ld hl, wDashWait
	ld a, [hl]
	and a
	ret z
	dec [hl]
	ret
.dashes
	call_if_riding LeaveRide
	ret

; Starts a dash if its button asks for one, and one is to be had.
; @return carry set if so
; @destroy all
StartDash:
	ret_unless_dashing
	IF HAS_CROUCH
		call StandUp
		ret nc
	ENDC
	ldh a, [hHeroGrounded]
	and a
	jr nz, .starts
	ld hl, wAirDashes
	ld a, [hl]
	cp DASH_AIR_COUNT
	ret nc
	inc [hl]
.starts
	ldh a, [hHeld]
	face_the_pad .faced
.faced
	IF HAS_WALL_JUMP
		ldh a, [hHeroState]
		cp STATE_WALL
		jr nz, .aimed
		ldh a, [hHeroHeading]
		xor LEFT
		ldh [hHeroFacing], a
.aimed
	ENDC
	ldh a, [hHeroFacing]
	ldh [hHeroHeading], a
	call StopFalling
	call StopHero
	; The hero goes on at this speed after the dash, or after a jump out of it.
	ld hl, HERO_SPEED
	store_word hHeroSpeed, h, l
	ld a, DASH_DISTANCE
; @param  a  the pixels to go
.by
	ldh [hStateCount], a
	ld a, STATE_DASH
	ldh [hHeroState], a
	ld a, DASH_COOLDOWN
	ld [wDashWait], a
	ld a, SOUND_DASH
	call PlayEffect
	scf
	ret

; Runs STATE_DASH. hStateCount has the pixels that are left.
Dash:
	; In the first frame, a platform or a conveyor may have moved the hero already.
	IF HAS_PLATFORMS
		ldh a, [hRiding]
		and a
		jp nz, CheckRide
	ENDC
	IF HAS_CONVEYORS
		ld a, [wSurface]
		and 1 << B_CARRIED_LEFT | 1 << B_CARRIED_RIGHT
		ret nz
	ENDC
	ld hl, hHeroPartX
	ld a, LOW(DASH_SPEED)
	add [hl]
	ld [hl], a
	ld a, HIGH(DASH_SPEED)
	adc 0
	ld hl, hStateCount
	cp [hl]
	jr c, .measured
	ld a, [hl]
.measured
	ld e, a
	ld a, [hl]
	sub e
	ld [hl], a
	ldh a, [hHeroHeading]
	call StepHero
	jr c, .stops
	ldh a, [hStateCount]
	and a
	jp nz, Jump
	ldh a, [hHeld]
	and 1 << B_RIGHT | 1 << B_LEFT
	jr nz, .ends
.stops
	call StopHero
.ends
	xor a
	ldh [hHeroState], a
	jp Jump
