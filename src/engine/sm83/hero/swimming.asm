; Water. The hero is in it from when the middle of the box is on a water cell until it is on an open
; one, so a ladder or a plank under water does not end the swim.

; The speed that is gained or lost in a frame, on either axis.
DEF WATER_DRAG EQU 32
; A fall into water slows to this at once, or it would take a hero who only floats deep down.
DEF PLUNGE_SPEED EQU 384
; A jump leads out of the water if its surface is no more than this many pixels above the middle.
DEF SURFACE_DEPTH EQU 4

	hero_section "Swimming"

; Looks at the cells in the hero's middle, or some way below it.
; @param  l  how many pixels below
; @return carry set if one is water; else z if all are open
; @destroy all
FeelWater:
	call FindHero
	ld a, b
	add l
	ld b, a
	find_cell HERO_W / 2, HERO_H / 2
	ld a, [de]
	ld h, a
	; A box of even width has two middle columns.
	find_cell (HERO_W - 1) / 2, HERO_H / 2
	ld a, [wLevel + LEVEL_FIRST_WATER]
	ld b, a
	ld a, [wLevel + LEVEL_FIRST_HAZARD]
	sub b
	ld c, a
	ld a, [de]
	sub b
	rr l
	cp c
	ret c
	ld a, h
	sub b
	rr l
	cp c
	ret c
	; The top two bits of l are set for the cells that come before water.
	ld a, l
	cpl
	and %11000000
	ret

; Starts to swim if the hero is in water. What throws the hero up has to end first.
; @return carry set if so
; @destroy all
EnterWater:
	ld a, [wLevel + LEVEL_FEATURES]
	and 1 << B_HAS_WATER
	ret z
	ldh a, [hHeroFall + 1]
	and $80
	ret nz
	ld l, a
	call FeelWater
	ret nc
	ld de, PLUNGE_SPEED
	call LimitFall
	xor a
	ldh [hHeroJumping], a
	ldh [hCoyote], a
	ldh [hJumpBuffer], a
	call_if HAS_AIR_COUNTS, RefreshAirMoves
	ld a, SOUND_SWIM
	call PlayEffect
	ld a, STATE_WATER
	ldh [hHeroState], a
	scf
	ret

; Runs STATE_WATER.
Swim:
	ld l, 0
	call FeelWater
	jr c, .wet
	jr nz, .wet
	xor a
	ldh [hHeroState], a
	jp RunFree
.wet
	climb_if_asked
	call_if HAS_CROUCH, StandUp
	call Steer
	call Walk
	call_if_riding CheckRide
	ldh a, [hPressed]
	bit B_A, a
	jr z, .drifts
	ld l, -SURFACE_DEPTH
	call FeelWater
	jr c, .strokes
	ld a, SOUND_SWIM
	ld hl, -SWIM_JUMP_SPEED
	call StartJump.with
	jp Fall
.strokes
	ld a, SOUND_SWIM
	call PlayEffect
	ld hl, -SWIM_STROKE_SPEED
	jr .moves

.drifts
	ld de, -SWIM_SPEED
	unless_allowed SWIM, .aimed
	ldh a, [hHeld]
	bit B_UP, a
	jr nz, .aimed
	ld de, SINK_SPEED
	bit B_DOWN, a
	jr z, .aimed
	IF HAS_ONE_WAY_TILES || HAS_PLATFORMS
		call DropThrough
		ld a, STATE_WATER
		ldh [hHeroState], a
	ENDC
	ld de, SWIM_SPEED
.aimed
	call DragFall
.moves
	bit 7, h
	jr nz, .rises
	ldh a, [hHeroGrounded]
	and a
	ret nz
	store_word hHeroFall, h, l
	count_fall
	jp Fall.by

.rises
	store_word hHeroFall, h, l
	xor a
	ldh [hHeroGrounded], a
	IF HAS_PLATFORMS
		ldh [hRiding], a
	ENDC
	count_fall
	; A pixel at a time, so that the hero stops at the surface.
.next
	inc e
	dec e
	ret z
	inc e
	push de
	ld l, -1
	call FeelWater
	jr c, .deep
	jr z, .stops
.deep
	ld e, 1
	call MoveHeroUp
	jr c, .stops
	pop de
	jr .next
.stops
	pop de
	jp StopFalling

; Brings the speed downward a frame nearer to de.
; @return hl  the new speed
; @destroy a, bc
DragFall:
	load_word h, l, hHeroFall
	ld a, l
	sub e
	ld c, a
	ld a, h
	sbc d
	ld b, a
	push hl
	ld hl, WATER_DRAG
	add hl, bc
	compare_hl 2 * WATER_DRAG
	pop hl
	jr c, .arrives
	bit 7, b
	ld bc, WATER_DRAG
	jr nz, .drags
	ld bc, -WATER_DRAG
.drags
	add hl, bc
	ret
.arrives
	ld h, d
	ld l, e
	ret
