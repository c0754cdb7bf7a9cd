; What the hero is doing. In STATE_FREE the hero walks, jumps and falls, and every other state has a
; record here. What the hero stands on, and whether the hero crouches, hold through any state.

DEF REELING_TIME EQU 14

SECTION "Hero states", ROM0

; \1 the state's name, \2 the routine that runs a frame of it, \3 its animation
MACRO hero_state
	dw \2
	db LOW(HeroAnimations.\3)
	ASSERT @ - HeroStates == STATE_\1
ENDM

HeroStates:
	hero_state HURT, Reel, hurt
	IF HAS_LADDERS
		hero_state LADDER, RunLadder, climb
	ENDC
	IF HAS_DASH
		hero_state DASH, Dash, dash
	ENDC
	IF HAS_WALL_JUMP
		hero_state WALL, RunFree, wall_slide
		hero_state KICK, Kick, jump
	ENDC
	IF HAS_GLIDE
		hero_state GLIDE, RunFree, glide
	ENDC
	IF HAS_WATER
		hero_state WATER, Swim, swim
	ENDC

; @param  a   a state other than STATE_FREE
; @return hl  its record
; @destroy a
FindState:
	add LOW(HeroStates - STATE_BYTES)
	ld l, a
	adc HIGH(HeroStates - STATE_BYTES)
	sub l
	ld h, a
	ret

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
	ld hl, hHeroMotion
	ld b, hHeroMotionEnd - hHeroMotion
	call Fill
	IF HAS_MOVES
		ld hl, wMoves
		ld b, wMovesEnd - wMoves
		call Fill
	ENDC
	pop af
	IF HAS_TOP_DOWN
		call TurnHero
	ELSE
		ldh [hHeroFacing], a
	ENDC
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
	call_if HAS_WORLD, Drift
	call_if HAS_DASH, PrepareDash
	call_if_riding Ride
	call_if HAS_SURFACES, RunSurface
	ldh a, [hGrace]
	sub 1
	adc 0
	ldh [hGrace], a
	if_top_down RunHeroFromAbove
	ldh a, [hHeroState]
	and a
	jr z, RunFree
	call FindState
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	jp hl

; A hero who has been hurt can only pause. hStateCount has the frames that are left of that.
Reel:
	ldh a, [hPressed]
	and 1 << B_START
	ldh [hPressed], a
	; fall through

; After a wall jump the hero cannot steer for the frames in hStateCount.
Kick:
	ld hl, hStateCount
	dec [hl]
	jr nz, RunFree.move
	xor a
	ldh [hHeroState], a
	jr RunFree.move

; Starts any other state that the buttons or the tiles ask for, and else walks, jumps and falls.
RunFree:
	IF HAS_AIR_COUNTS
		ldh a, [hHeroGrounded]
		and a
		call nz, RefreshAirMoves
	ENDC
	IF HAS_WATER
		call EnterWater
		jp c, Swim
	ENDC
	climb_if_asked
	IF HAS_DASH
		call StartDash
		jp c, Dash
	ENDC
	call_if HAS_CROUCH, Crouch
.steer
	call Steer
.move
	call Walk
	call_if_riding CheckRide
	call Jump
	call_if HAS_WALL_JUMP || HAS_GLIDE, SlowFall
	ldh a, [hHeroGrounded]
	and a
	ret nz
	jp Fall
