; A kind that roams goes in strides of one cell, from stop to stop. At each it chooses a way, and reads the
; cells that its leading edges will enter. ACTOR_ARC holds the way that it goes or faces.

	DEF CELLS_X = (KIND_W + 7) / 8
	DEF CELLS_Y = (KIND_H + 7) / 8

	; One that finds no way rests for so many frames before it looks again.
	DEF SHORT_REST = 8
	DEF RESTING_STAY = (KIND_REST > SHORT_REST) * (KIND_REST - SHORT_REST) / FRAMES_A_TICK + 4

	; It keeps the place that it is going to for as long as a diagonal takes, and a little longer.
	DEF MOVING_STAY = STRIDE * 256 * 256 / (KIND_SPEED * DIAGONAL_SHARE + 1) / FRAMES_A_TICK + 3
	IF MOVING_STAY > LONGEST_STAY
		DEF MOVING_STAY = LONGEST_STAY
	ENDC

; Those that move have the first claim to this frame's choices.
; @param  hl  its ACTOR_TIMER
.rested
	ld a, [wChoicesLeft]
	cp CHOICES / 2
	jr nc, .hasRested
	ld [hl], -SHORT_REST / 2 - 1
.hasRested
	dec l
	dec h
	jr nc, .atStop
	IF KIND_KEEPS_APART
		take_place RESTING_STAY
	ENDC
	jp .showAsFaced

; @param  a  the pixels by which it has passed the stop
.arrives
	IF KIND_SPEED > 256
		ld [wOvershoot], a
		ld a, c
		add 4 - STOP_X
		and $F8
		add_constant STOP_X
		ld c, a
		ld a, b
		add 4 - STOP_Y
		and $F8
		add_constant STOP_Y
		ld b, a
	ENDC
	ld a, c
	ld [hl+], a
	ld a, b
	ld [hl-], a
	IF KIND_SPEED > 256
		jr .chooses
.atStop
		xor a
		ld [wOvershoot], a
.chooses
	ELSE
.atStop
	ENDC
	ld a, [wChoicesLeft]
	sub 1
	jr nc, .hasChoice
	set_handler_by_side .start
	jp .showAsFaced
.hasChoice
	ld [wChoicesLeft], a
	IF KIND_KEEPS_APART
		take_place 0
	ENDC
	IF KIND_CHASES
		INCLUDE "actors/kind/chase.asm"
	ELSE
		INCLUDE "actors/kind/wander.asm"
	ENDC

; Rests, and faces the way in a, unless that is 0.
.stay
	and a
	call nz, .face
	ld a, -SHORT_REST
; @param  a  the frames to rest for, negated
.restFor
	inc h
	inc l
	ld [hl-], a
	dec h
	IF KIND_KEEPS_APART
		take_place RESTING_STAY
	ENDC
	set_handler_by_side .rest
	jr .showAsFaced

; Sets out the way that `.try` has found free.
.go
	ld a, [wWay]
	IF KIND_SPEED > 256
		ld e, a
		ld a, [wOvershoot]
		ld d, a
		carry_on c, RIGHT, LEFT
		ld [hl], c
		carry_on b, BELOW, ABOVE
		store_y
		ld a, e
	ENDC
	call .face
	push hl
	ld a, [wWay]
	rr d
	rla
	add a
	add LOW(.handlers - 4)
	ld l, a
	adc HIGH(.handlers - 4)
	sub l
	ld h, a
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	pop hl
	call SetHandler

.showAsFaced
	inc h
	inc l
	inc l
	ld a, [hl-]
	ld e, a
	dec l
	dec h
	load_look_of_way
	bit 0, e
	jp z, .showRight
	jp .showLeft

; @param  a  a way
; @return d  its ACTOR_KIND now
; @destroy a
.face
	ASSERT ACTOR_ARC == 0 && ACTOR_KIND == 2 && RIGHT == 0 && LEFT == 1
	inc h
	ld [hl+], a
	inc l
	ld d, [hl]
	IF !KIND_FACES_FOUR_WAYS
		and WAYS_ACROSS
		jr z, .faced
	ENDC
	srl d
	rra
	rra
	rl d
	ld [hl], d
.faced
	dec l
	dec l
	dec h
	ret

; For each way from 1 on, its handler if the actor faces right, and if it faces left.
.handlers
	dw {KIND_ENTRIES}.aheadRight, 0, 0, {KIND_ENTRIES}.aheadLeft, 0, 0
	dw {KIND_ENTRIES}.upRight, {KIND_ENTRIES}.upLeft
	IF KIND_CHASES
		dw {KIND_ENTRIES}.aheadAndUpRight, 0, 0, {KIND_ENTRIES}.aheadAndUpLeft, 0, 0
	ELSE
		ds 12, 0
	ENDC
	dw {KIND_ENTRIES}.downRight, {KIND_ENTRIES}.downLeft
	IF KIND_CHASES
		dw {KIND_ENTRIES}.aheadAndDownRight, 0, 0, {KIND_ENTRIES}.aheadAndDownLeft
	ENDC

; Finds out whether a stride is free, and if so takes the place at its end.
; @param  a  the way, which is kept in wWay
; @return carry set if so; if not, z for another actor and nz for a wall
; @destroy a
.try
	ld [wWay], a
	push de
	push hl
	ld l, a
	IF KIND_KEEPS_APART
		ld h, HIGH(Strides)
		ld a, [hl]
		add c
		add_constant KIND_W / 2
		swap a
		ld e, a
		set B_STRIDE_DOWN, l
		ld a, [hl]
		add b
		add_constant KIND_H / 2
		xor e
		and $F0
		xor e
		ld e, a
		ld h, a
		ld d, HIGH(wPlaces)
		test_place
		jr c, .hasRoom
		xor a
		pop hl
		pop de
		ret
.hasRoom
	ENDC

	; It does not leave the screen by more than this, so the cells that it reads are in the ring.
	DEF LEEWAY_X = 16 - (CELLS_X > 4) * 4 * (CELLS_X - 4)
	DEF LEEWAY_Y = 16 - (CELLS_Y > 4) * 4 * (CELLS_Y - 4)
	bit RIGHT, l
	jp z, .notRight
	unless_near_screen X, c, KIND_W, nc, SCREEN_W + LEEWAY_X - STRIDE + 1
	scan_column 8 * CELLS_X, 8 * CELLS_Y - 7, THIS_FIRST_SOLID, .meetsWall
	jp .triedAcross
.notRight
	bit LEFT, l
	jp z, .triedAcross
	unless_near_screen X, c, KIND_W, c, STRIDE - LEEWAY_X
	scan_column LOW(-8), 8 * CELLS_Y - 7, THIS_FIRST_SOLID, .meetsWall
.triedAcross
	bit BELOW, l
	jp z, .notDown
	unless_near_screen Y, b, KIND_H, nc, SCREEN_H + LEEWAY_Y - STRIDE + 1
	scan_row 8 * CELLS_Y, 8 * CELLS_X - 7, THIS_FIRST_SOLID, .meetsWall
	jp .triedUpright
.notDown
	bit ABOVE, l
	jp z, .isFree
	unless_near_screen Y, b, KIND_H, c, STRIDE - LEEWAY_Y
	scan_row LOW(-8), 8 * CELLS_X - 7, THIS_FIRST_SOLID, .meetsWall
.triedUpright
	IF KIND_CHASES
		; A diagonal also enters the cell at its corner.
		bit RIGHT, l
		jr z, .notRightward
		next_column
		jr .atCorner
.notRightward
		bit LEFT, l
		jr z, .isFree
		find_column LOW(-8)
.atCorner
		ld a, [de]
		cp THIS_FIRST_SOLID
		jr nc, .meetsWall
	ENDC
.isFree
	IF KIND_KEEPS_APART
		ld l, h
		ld h, HIGH(wPlaces)
		ld a, [wPlaceClock]
		add MOVING_STAY
		ld [hl], a
	ENDC
	pop hl
	pop de
	scf
	ret
.meetsWall
	or 1
	pop hl
	pop de
	ret
