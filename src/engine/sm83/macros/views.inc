; For code that differs between the view from the side and that from above. In a game that has only
; the first, these macros cost nothing.

; Goes to \1 if the level is seen from above.
; @destroy a
MACRO if_top_down
	IF HAS_TOP_DOWN && HAS_SIDE_VIEW
		ld a, [wLevel + LEVEL_IS_TOP_DOWN]
		and a
		jp nz, \1
	ELIF HAS_TOP_DOWN
		jp \1
	ENDC
ENDM

; Loads the registers \1 with \2, or seen from above with \3.
; @destroy a
MACRO load_by_view
	IF HAS_TOP_DOWN
		ld \1, \3
		if_top_down .chosen\@
	ENDC
	ld \1, \2
	IF HAS_TOP_DOWN
.chosen\@
	ENDC
ENDM

; Sets z unless the button that uses things has just been pressed.
; @destroy a
MACRO test_use_button
	IF HAS_TOP_DOWN
		call IsUsePressed
	ELSE
		ldh a, [hPressed]
		bit B_UP, a
	ENDC
ENDM

; These four are the code of the fields `hero.faces_*`. They read into carry, and write from e.

MACRO read_hero_faces_left
	IF HAS_TOP_DOWN
		call FindFacing
		xor LEFT
		sub 1
	ELSE
		ldh a, [hHeroFacing]
		rra
	ENDC
ENDM

MACRO write_hero_faces_left
	ld a, e
	IF HAS_TOP_DOWN
		call TurnHero
	ELSE
		ldh [hHeroFacing], a
	ENDC
ENDM

; \1 AIM_UP or AIM_DOWN
MACRO read_hero_aim
	IF HAS_TOP_DOWN
		ld a, [wHeroAim]
		xor \1
		sub 1
	ELSE
		and a
	ENDC
ENDM

MACRO write_hero_aim
	IF HAS_TOP_DOWN
		ld d, \1
		call SetHeroAim
	ENDC
ENDM
