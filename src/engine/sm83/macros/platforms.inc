; How a kind of platform finds its place. Like those of kinds.inc, these macros read its
; KIND_* constants and SIDE.

; Updates a platform's SHARED_\1 at hl, and moves hl past it.
; @param  bc  the pixels travelled along the longer axis
; @destroy a, de
MACRO travel_along
	IF KIND_TRAVEL_\1 == 0
		inc hl
		inc hl
	ELSE
		IF KIND_TRAVEL_\1 == KIND_TRAVEL || KIND_TRAVEL_\1 == -KIND_TRAVEL
			ld a, c
		ELSE
			push hl
			ld hl, {KIND_LABEL}Home.shorterAxis
			add hl, bc
			ld a, [hl]
			pop hl
		ENDC
		ld e, [hl]
		ld [hl+], a
		sub e
		IF KIND_TRAVEL_\1 < 0
			cpl
			inc a
		ENDC
		ld [hl+], a
	ENDC
ENDM

; Works out a platform's position on axis \1 into \2. Its size there is \3.
; @param  l   its entry in the level's list
; @return de  its centre in the world
; @destroy a, h
MACRO place_platform
	ld a, [wShared + KIND_SHARED + SHARED_\1]
	ld h, HIGH(wSleeper\1)
	IF KIND_HAS_PATH
		add [hl]
		ld e, a
		inc h
		ld a, [wShared + KIND_SHARED + SHARED_\1 + SHARED_TO_HIGH]
		adc [hl]
	ELIF KIND_TRAVEL_\1 < 0
		ld e, a
		ld a, [hl]
		sub e
		ld e, a
		inc h
		ld a, [hl]
		sbc 0
	ELSE
		add [hl]
		ld e, a
		inc h
		ld a, [hl]
		adc 0
	ENDC
	ld d, a
	ld a, e
	sub \3 / 2
	ld \2, a
ENDM

; Goes to .far unless the centre in de is in the zone on axis \1. The zone's size there is \2.
; @destroy a, de
MACRO leave_if_far
	IF KIND_IS_LARGE
		ld a, e
		add LARGE_MARGIN
		ld e, a
		adc d
		sub e
		ld d, a
	ENDC
	ldh a, [hFromZone\1]
	add e
	ld e, a
	ldh a, [hFromZone\1 + 1]
	adc d
	jp nz, .far{FACING}
	ld a, e
	cp \2 + KIND_IS_LARGE * 2 * LARGE_MARGIN
	jp nc, .far{FACING}
ENDM
