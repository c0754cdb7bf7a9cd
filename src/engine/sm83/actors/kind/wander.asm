; Chooses the way of a kind that wanders, and leaves for `.go` or rests. While it goes, ACTOR_TIMER
; counts the strides that are left, with the one under way.

	DEF MOST_STRIDES = 5

	IF KIND_SPEED
		field TIMER
		ld a, [de]
		dec a
		jr z, .stops
		cp MOST_STRIDES
		jr nc, .setsOut
		ld [de], a
		inc h
		ld a, [hl]
		dec h
		call .try
		jp c, .go
.stops
		IF KIND_REST
			ld a, LOW(-KIND_REST)
			jp .restFor
		ENDC
.setsOut
		push hl
		push de
		call NextRandom
		pop de
		pop hl
		push af
		swap a
		and 3
		add MOST_STRIDES - 3
		ld [de], a
		pop af
		rlca
		rlca
		and 3
		call WayOfDirection
		call .try
		jp c, .go
	ENDC
	xor a
