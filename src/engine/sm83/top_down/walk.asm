; How a hero who is seen from above walks, runs, dashes and reels. There is no acceleration.

; Loads hl with the speed \1, and de with each axis's share of it on a diagonal.
MACRO load_speeds
	ld hl, \1
	ld de, (\1 * DIAGONAL_SHARE + 128) >> 8
ENDM

; Sets nz if the way in b is a diagonal.
; @destroy a
MACRO test_diagonal
	ld a, b
	dec a
	and b
ENDM

; Loads a and b with the way that the pad is held, and sets z if there is none.
MACRO read_pad
	ldh a, [hHeld]
	swap a
	and WAYS_ACROSS | WAYS_UPRIGHT
	ld b, a
ENDM

	hero_section "Walking from above"

; Takes the place of the hero's states.
; @destroy all
RunHeroFromAbove:
	ld a, 1
	ldh [hHeroGrounded], a
	ldh a, [hHeroState]
	cp STATE_HURT
	jp z, ReelFromAbove
	IF HAS_DASH
		and a
		jp nz, DashFromAbove
		call StartDashFromAbove
		jp c, DashFromAbove
	ENDC
	IF HAS_RUN
		xor a
		ld [wIsRunning], a
	ENDC
	read_pad
	jp z, StopHero
	call TurnToWay
	load_speeds HERO_SPEED
	IF HAS_RUN
		unless_allowed RUN, .chosen
		ldh a, [hHeld]
		and 1 << B_{RUN_BUTTON}
		jr z, .chosen
		ld [wIsRunning], a
		load_speeds RUN_SPEED
.chosen
	ENDC
	call CountPixels
	ret z
	test_diagonal
	jp z, StepOrNudge
	jp StepAlongWay

; Turns the hero the way in b, unless a swing goes on. On a diagonal the hero keeps to the same axis.
; @destroy a
TurnToWay:
	IF HAS_WEAPON
		ldh a, [hSwingTime]
		cp 2
		ret nc
	ENDC
	ld a, [wHeroAim]
	and a
	ld a, WAYS_ACROSS
	jr z, .onAxis
	ld a, WAYS_UPRIGHT
.onAxis
	and b
	jr nz, .turn
	ld a, b
.turn
	call DirectionOfWay
	jp TurnHero

; Works out this frame's step, and notes the speed across for the camera.
; @param  b       the way
; @param  hl, de  as `load_speeds` gives them
; @return e       the pixels on each axis, and z if none
; @destroy a, c, hl
CountPixels:
	test_diagonal
	jr z, .chosen
	ld h, d
	ld l, e
.chosen
	ld a, b
	and WAYS_ACROSS
	jr z, .noted
	dec a
	ldh [hHeroHeading], a
	ld a, $FF
.noted
	ld c, a
	and l
	ldh [hHeroSpeed], a
	ld a, c
	and h
	ldh [hHeroSpeed + 1], a
	ldh a, [hHeroPartX]
	add l
	ldh [hHeroPartX], a
	ld a, h
	adc 0
	ld e, a
	ret

; As Reel. The hero is thrown along wHeroWay.
ReelFromAbove:
	ldh a, [hPressed]
	and 1 << B_START
	ldh [hPressed], a
	ld hl, hStateCount
	dec [hl]
	jr nz, .reels
	xor a
	ldh [hHeroState], a
.reels
	ld a, [wHeroWay]
	ld b, a
	ld hl, HERO_KNOCK_SPEED
	call CountPixels
	ret z
	jp StepAlongWay

	IF HAS_DASH
; Starts a dash the way that the pad is held, or else the way that the hero faces.
; @return carry set if so
; @destroy all
StartDashFromAbove:
	ret_unless_dashing
	read_pad
	jr nz, .aimed
	call FindFacing
	call WayOfDirection
	ld b, a
.aimed
	ld [wHeroWay], a
	call TurnToWay
	call StopHero
	test_diagonal
	ld a, DASH_DISTANCE
	jr z, .measured
	ld a, (DASH_DISTANCE * DIAGONAL_SHARE + 128) >> 8
.measured
	jp StartDash.by

; As Dash, along wHeroWay.
DashFromAbove:
	ld a, [wHeroWay]
	ld b, a
	load_speeds DASH_SPEED
	call CountPixels
	ret z
	ld hl, hStateCount
	ld a, [hl]
	sub e
	jr nc, .measured
	ld e, [hl]
	xor a
.measured
	ld [hl], a
	call StepAlongWay
	jr c, .ends
	ldh a, [hStateCount]
	and a
	ret nz
.ends
	xor a
	ldh [hHeroState], a
	ret
	ENDC
