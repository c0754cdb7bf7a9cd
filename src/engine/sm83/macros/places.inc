; How a kind roams, and keeps apart by the places of actors/places.asm. Like those of kinds.inc, these macros
; read its KIND_* constants and SIDE.

DEF FRAMES_A_TICK EQU 4
DEF LONGEST_STAY EQU 64 ; in ticks

; Choosing a way takes as long as several actors' steps, so only this many do it in one frame.
DEF CHOICES EQU 10

; A roamer goes this many pixels from one choice to the next.
DEF STRIDE EQU 8
; This bit of an address in Strides leads from a way's pixels across to those down.
DEF B_STRIDE_DOWN EQU 4

; Points de at the place that is \1 pixels to the right of the actor's centre.
; @destroy a
MACRO find_place
	ld a, c
	add_constant KIND_W / 2 + (\1)
	swap a
	ld e, a
	ld a, b
	add_constant KIND_H / 2
	xor e
	and $F0
	xor e
	ld e, a
	ld d, HIGH(wPlaces)
ENDM

; Takes the actor's place for \1 ticks, or with 0 frees it.
; @destroy a, de
MACRO take_place
	find_place 0
	ld a, [wPlaceClock]
	add_constant \1
	ld [de], a
ENDM

; Sets carry if the place at de is free.
; @destroy a, d
MACRO test_place
	ld a, [de]
	ld d, a
	ld a, [wPlaceClock]
	sub d
	cp -LONGEST_STAY
ENDM

; Goes to \1 if a kind that keeps apart is in the front half of its place, and the next is taken.
; @destroy a, de
MACRO if_crowded
	IF KIND_KEEPS_APART
		ld a, c
		add KIND_W / 2
		and 8
		IF SIDE == RIGHT
			jr z, .hasRoom\@
		ELSE
			jr nz, .hasRoom\@
		ENDC
		find_place 8 - 16 * SIDE
		test_place
		jp nc, \1
.hasRoom\@
	ENDC
ENDM

; Moves a roamer along one axis, and goes to \5 once it has reached a stop, with a at the pixels past that.
; \1 b or c, \2 whether it goes back, \3 the step, \4 the position of a stop within a cell
; @destroy a
MACRO stride_along
	ld a, \1
	IF \2
		sub \3
		ld \1, a
		cpl
		add \4 + 1
	ELSE
		add \3
		ld \1, a
		add_constant -\4
	ENDC
	and STRIDE - 1
	cp \3
	jp c, \5
ENDM

; Moves a roamer a pixel toward the nearest stop on one axis. \1 b or c, \2 as for stride_along
; @param  d  the page of StepsToStop
; @return a  its position there
; @return e  in its low bits, how far it was past a stop
MACRO settle_along
	ld a, \1
	add_constant -\2
	and STRIDE - 1
	or LOW(StepsToStop)
	ld e, a
	ld a, [de]
	add \1
	ld \1, a
ENDM

; Moves a roamer on by the d pixels that its last step had left, if the way in e goes along an axis.
; \1 b or c, \2 and \3 the directions forward and back
; @destroy a
MACRO carry_on
	ld a, \1
	bit \2, e
	jr z, .notForward\@
	add d
.notForward\@
	bit \3, e
	jr z, .notBack\@
	sub d
.notBack\@
	ld \1, a
ENDM

; Goes to `.meetsWall` if the centre's place on the screen meets the condition \4 when compared with \5.
; \1 X or Y, \2 c or b, \3 the actor's size there
; @destroy a
MACRO unless_near_screen
	ldh a, [hFromZone\1]
	add \2
	add IN_ZONE_BIAS + \3 / 2
	cp IN_ZONE_BIAS + ZONE_MARGIN + \5
	jp \4, .meetsWall
ENDM

; As set_handler, with the one of \1Right and \1Left that the actor faces.
MACRO set_handler_by_side
	field KIND
	ld a, [de]
	rra
	ld de, {KIND_ENTRIES}\1Right
	jr nc, .chosen\@
	ld de, {KIND_ENTRIES}\1Left
.chosen\@
	call SetHandler
ENDM
