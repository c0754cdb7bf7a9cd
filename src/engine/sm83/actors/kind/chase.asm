; Chooses the way of a kind that chases, and leaves for `.go` or `.stay`.
;
; It takes the straightest free way to the hero. Where there is none it makes a detour by Pledge's rule:
; it follows the obstacle and counts its turns, until it can go on as it was going.

	; Within these pixels the hero counts as in line, even when pressed against a wall.
	DEF IN_LINE_X = (8 * CELLS_X - HERO_W + 1) / 2
	DEF IN_LINE_Y = (8 * CELLS_Y - HERO_H + 1) / 2
	IF IN_LINE_X < STRIDE / 2
		DEF IN_LINE_X = STRIDE / 2
	ENDC
	IF IN_LINE_Y < STRIDE / 2
		DEF IN_LINE_Y = STRIDE / 2
	ENDC

	push hl
	ld de, (IN_ZONE_BIAS + KIND_H / 2) << 8 | (IN_ZONE_BIAS + KIND_W / 2)
	call MeasureToHero
	ld a, d
	or e
	ld [wBearing], a
	ld a, l
	cp IN_LINE_X + 1
	jr nc, .isAside
	xor a
	ld e, a
	ld l, a
.isAside
	ld a, h
	cp IN_LINE_Y + 1
	jr nc, .isAboveOrBelow
	xor a
	ld d, a
	ld h, a
.isAboveOrBelow
	; Make e and l the way and the pixels on the axis where they are more.
	cp l
	jr c, .ordered
	jr z, .ordered
	ld h, l
	ld l, a
	ld a, d
	ld d, e
	ld e, a
.ordered
	IF !KIND_SPEED
		pop hl
		ld a, e
		jp .stay
	ELSE

	IF KIND_DISTANCE
		; This is the distance, to within 12%.
		ld a, h
		srl a
		add l
		jr c, .isFar
		cp KIND_DISTANCE + STRIDE + 1
		jr nc, .isFar
		pop hl
		cp KIND_DISTANCE - (KIND_DISTANCE > STRIDE / 2) * STRIDE / 2
		ld a, e
		jp nc, .stay
		call .reverse
		and a
		call nz, .try
		jp c, .go
		ld a, [wBearing]
		call .reverse
		ld d, a
		and WAYS_ACROSS
		call .try
		jp c, .go
		ld a, d
		and WAYS_UPRIGHT
		call .try
		jp c, .go
		ld a, e
		jp .stay
; Gives the way that is opposite to a.
.reverse
		push de
		ld e, a
		and WAY_RIGHT | WAY_UP
		add a
		ld d, a
		ld a, e
		and WAY_LEFT | WAY_DOWN
		rra
		or d
		pop de
		ret
.isFar
	ENDC

	; A diagonal is the straightest way if the lesser distance is over half the greater.
	srl l
	ld a, l
	cp h
	pop hl
	push af
	inc h
	inc l
	ld a, [hl-]
	dec h
	; A rest that a hit has cut short leaves a negative number there.
	add a
	jr c, .goesStraight
	and 2 * DETOUR_TURNS
	jr nz, .isOnDetour
.goesStraight
	pop af
	jr nc, .triedDiagonal
	ld a, d
	or e
	call .try
	jp c, .go
.triedDiagonal
	ld a, e
	and a
	jp z, .stay
	call .try
	jp c, .go
	push af
	ld a, d
	and a
	call nz, .try
	jr c, .goesAside
	pop af
	jr nz, .startsDetour
	; Behind another actor it mostly waits, and now and then goes round.
	ld a, [wTurn]
	add b
	add c
	and %00111000
	ld a, e
	jp nz, .stay

.startsDetour
	; It goes on the way that it was going, or else to the side on which the hero is.
	ld a, e
	and WAYS_ACROSS
	ld d, WAYS_UPRIGHT
	jr nz, .knowsSides
	ld d, WAYS_ACROSS
.knowsSides
	inc h
	ld a, [hl]
	dec h
	and d
	jr nz, .knowsSide
	ld a, [wBearing]
	and d
.knowsSide
	and WAY_LEFT | WAY_UP
	ld d, DETOUR_TURN
	jr z, .sided
	set B_DETOUR_GOES_BACK, d
.sided
	ld a, e
	call DirectionOfWay
	or d
	jr .follows
.goesAside
	pop af
	jp .go

.isOnDetour
	; The detour is over once the hero no longer lies beyond the obstacle.
	inc h
	inc l
	ld a, [hl]
	ld [hl], 0
	dec l
	dec h
	push hl
	ld h, a
	and DETOUR_TURN - 1
	call WayOfDirection
	ld l, a
	ld a, d
	or e
	and l
	ld a, h
	pop hl
	jr z, .goesStraight
	sub DETOUR_TURN
	add sp, 2

; @param  a  the state of the detour to try first
.follows
	ld d, a
	call TakeDetourWay
	call .try
	jr c, .followed
	ld a, d
	and DETOUR_TURNS
	cp DETOUR_TURN
	jr nz, .turns
	; At the first dead end it tries the other side.
	bit B_DETOUR_HAS_TURNED_ROUND, d
	ld a, d
	jr nz, .turns
	xor 1 << B_DETOUR_HAS_TURNED_ROUND | 1 << B_DETOUR_GOES_BACK
	jr .follows
.turns
	ld a, d
	and DETOUR_TURNS
	cp DETOUR_TURNS
	ld a, e
	jp z, .stay
	ld a, d
	add DETOUR_TURN
	jr .follows
.followed
	inc h
	inc l
	ld [hl], d
	dec l
	dec h
	jp .go
	ENDC
