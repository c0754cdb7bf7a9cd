; The top speed and the grip of a hero who runs, crawls, swims or is on ice.

; A hero who cannot crawl, and has no room to stand, shuffles at this speed.
DEF SHUFFLE_SPEED EQU 128

	hero_section "Paces"

; Sets wTopSpeed.
; @destroy all
ChooseTopSpeed:
	IF HAS_RUN
		ld hl, wIsRunning
		ld c, [hl]
		ld [hl], 0
	ENDC
	IF HAS_WATER
		ldh a, [hHeroState]
		cp STATE_WATER
		ld hl, SWIM_SPEED
		jr z, .chosen
	ENDC
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		and a
		jr z, .stands
		IF !CRAWL_SPEED
			call HasHeadroom
			ld hl, SHUFFLE_SPEED
			jr nc, .chosen
		ENDC
		ld hl, CRAWL_SPEED
		jr .chosen
.stands
	ENDC
	ld hl, HERO_SPEED
	IF HAS_RUN
		unless_allowed RUN, .chosen
		ldh a, [hHeld]
		bit B_{RUN_BUTTON}, a
		jr z, .chosen
		ldh a, [hHeroSpeed]
		scf
		sbc l
		ldh a, [hHeroSpeed + 1]
		sbc h
		ld hl, RUN_SPEED
		jr c, .chosen
		ld a, 1
		ld [wIsRunning], a
		cp c
		jr z, .chosen
		ldh a, [hHeroGrounded]
		and a
		ld a, SOUND_RUN
		call nz, PlayEffect
	ENDC
.chosen
	store_pointer wTopSpeed
	ret

; Replaces the grip in water and on ice.
; @param  bc, de  the acceleration, and the friction negated
; @return bc, de  the same
; @destroy a
LoosenGrip:
	IF HAS_WATER
		ldh a, [hHeroState]
		cp STATE_WATER
		jr nz, .dry
		ld bc, WATER_DRAG
		ld de, -WATER_DRAG
		ret
.dry
	ENDC
	IF HAS_ICE
		ld a, [wSurface]
		bit B_ON_ICE, a
		ret z
		ld bc, ICE_ACCELERATION
		ld de, -ICE_FRICTION
	ENDC
	ret

; Speeds up to wTopSpeed, or slows down to it.
; @param  hl      the speed
; @param  bc, de  as for LoosenGrip
; @return hl      the new speed
; @destroy a
ApproachTopSpeed:
	call .compare
	jr c, .slowDown
	add hl, bc
	call .compare
	ret nc
	jr .top
.slowDown
	ld a, d
	or e
	ret z
	add hl, de
	call c, .compare
	ret c
.top
	load_pointer wTopSpeed
	ret

; Sets carry if hl is more than the top speed.
.compare
	ld a, [wTopSpeed]
	sub l
	ld a, [wTopSpeed + 1]
	sbc h
	ret
