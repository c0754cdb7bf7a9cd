; The variables that the HUD shows.
;
; For each of the COUNTERS, the packer gives COUNTERn_VARIABLE, its address; COUNTERn_COLUMN, where
; its icon is; and COUNTERn_DIGITS, which is 0 for a boolean. Their icons are the first spare tiles.

MACRO name_counter
	REDEF COUNTER_VARIABLE EQUS "{COUNTER{d:INDEX}_VARIABLE}"
	REDEF COUNTER_COLUMN EQU COUNTER{d:INDEX}_COLUMN
	REDEF COUNTER_DIGITS EQU COUNTER{d:INDEX}_DIGITS
ENDM

SECTION "Counters shown", WRAM0
wCountersShown: ds 2 * COUNTERS

SECTION "Counters", ROM0

; Notes the variables' values.
; @return z if they are those that were noted last
; @destroy a, bc, hl
NoteCounters:
	ld hl, wCountersShown
	ld c, 0
	FOR INDEX, COUNTERS
		name_counter
		FOR BYTE, 1 + (COUNTER_DIGITS > 0)
			ld a, [{COUNTER_VARIABLE} + BYTE]
			ld b, [hl]
			ld [hl+], a
			xor b
			or c
			ld c, a
		ENDR
	ENDR
	ret

; Draws the counters in wStrip.
; @destroy all
DrawCounters:
	call NoteCounters
	FOR INDEX, COUNTERS
		name_counter
		IF !COUNTER_DIGITS
			ld a, [{COUNTER_VARIABLE}]
			and a
			jr z, .drawn\@
		ENDC
		ld a, [wSpareTiles]
		add_constant INDEX
		ld [wStrip + COUNTER_COLUMN], a
		IF COUNTER_DIGITS
			load_pointer {COUNTER_VARIABLE}
			ld de, wStrip + COUNTER_COLUMN + COUNTER_DIGITS
			ld c, COUNTER_DIGITS
			call DrawCount
		ENDC
.drawn\@
	ENDR
	ret

; Draws a number as 0 if it is negative, and as nines if it has too many digits.
; @param  hl  the number
; @param  c   how many digits
; @param  de  the cell of the last
; @destroy all
DrawCount:
	bit 7, h
	jr z, .isPositive
	ld hl, 0
.isPositive
	push bc
.digit
	call TakeLastDigit
	add TILE_DIGITS
	ld [de], a
	dec de
	dec c
	jr nz, .digit
	pop bc
	ld a, h
	or l
	ret z
	ld a, TILE_DIGITS + 9
.nine
	inc de
	ld [de], a
	dec c
	jr nz, .nine
	ret
