; A thrust is a swing upward or downward. It has an area and pictures of its own, since its box lies
; the other way round.

SECTION "Thrusts", ROM0

; Sets wSwingAim for a swing that starts.
; @destroy a, hl
AimSwing:
	ld hl, wSwingAim
	if_top_down .asFaced
	ld [hl], AIM_AHEAD
	IF HAS_SWING_UP
		ldh a, [hHeld]
		bit B_UP, a
		jr z, .notUp
		ret_unless_allowed SWING_UP
		ld [hl], AIM_UP
		ret
.notUp
	ENDC
	IF HAS_SWING_DOWN
		call WouldSwingDown
		ret nc
		ld [hl], AIM_DOWN
	ENDC
	ret
	IF HAS_TOP_DOWN
.asFaced
		ld a, [wHeroAim]
		ld [hl], a
		ret
	ENDC

; Places the thrust's area in the weapon's stead, if the swing under way is one.
; @param  b, c  the hero's position
; @destroy a, hl
PlaceThrust:
	xor a
	ldh [hThrustArea + AREA_STATE], a
	ld a, [wSwingAim]
	ASSERT AIM_AHEAD == 0
	and a
	ret z
	ld h, a
	ldh a, [hWeaponArea + AREA_STATE]
	and a
	ret z
	ldh [hThrustArea + AREA_STATE], a
	xor a
	ldh [hWeaponArea + AREA_STATE], a
	push de
	ASSERT AIM_UP == 1
	dec h
	jr nz, .down
	add_by_stance -THRUST_GAP - 1, CROUCH_DUCK - THRUST_GAP - 1
	ld hl, ThrustLooks - 1
	jr .aimed
.down
	ld a, b
	add LOW(HERO_H + THRUST_GAP + THRUST_H - 1)
	ld hl, ThrustLooks + WEAPON_TIME - 1
.aimed
	ldh [hThrustArea + AREA_BOTTOM], a
	ldh a, [hSwingTime]
	ld e, a
	ld d, 0
	add hl, de
	pop de
	ldh a, [hHeroFacing]
	or [hl]
	ldh [hThrustArea + AREA_LOOK], a
	rra
	ld a, LOW(THRUST_X + THRUST_W - 1)
	jr nc, .across
	ld a, LOW(HERO_W - THRUST_X - 1)
.across
	add c
	ldh [hThrustArea + AREA_RIGHT], a
	ret

; The look for each value of hSwingTime, from 1 on: first upward, and then downward.
ThrustLooks:
	INCBIN "game/thrust.bin"

	IF HAS_SWING_DOWN
; @return carry set if a swing that started now would go downward
; @destroy a
WouldSwingDown:
	ldh a, [hHeld]
	and 1 << B_DOWN
	ret z
	ldh a, [hHeroGrounded]
	and a
	ret nz
	IF HAS_LADDERS
		ldh a, [hHeroState]
		cp STATE_LADDER
		ret z
	ENDC
	ret_unless_allowed SWING_DOWN
	scf
	ret

; Bounces the hero if a downward swing has met a hazard.
; @destroy all
BounceOffHazards:
	ldh a, [hThrustArea + AREA_STATE]
	ASSERT AREA_HITS == 1
	rra
	ret nc
	find_area_body hThrustArea, THRUST
	ld hl, wLevel + LEVEL_FIRST_HAZARD
	call FindKindOfTile
	ret nc
	; fall through

; Bounces the hero off what the swing has hit, if it goes downward and the hero is not rising.
; @destroy a
BounceOffSwing:
	IF HAS_TOP_DOWN
		ld a, [wLevel + LEVEL_IS_TOP_DOWN]
		and a
		ret nz
	ENDC
	ld a, [wSwingAim]
	cp AIM_DOWN
	ret nz
	ldh a, [hHeroFall + 1]
	add a
	ret c
	push hl
	ld hl, -SWING_BOUNCE_SPEED
	call ThrowHero
	pop hl
	call_if HAS_AIR_COUNTS, RefreshAirMoves
	ld a, SOUND_STOMP
	jp PlayEffect
	ENDC
