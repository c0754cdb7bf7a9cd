; For the code of the hero.

; Calls \1 if the hero is on a platform.
; @destroy a
MACRO call_if_riding
	IF HAS_PLATFORMS
		ldh a, [hRiding]
		and a
		call nz, \1
	ENDC
ENDM

; Takes hold of a ladder and leaves for RunLadder, if the buttons ask for that.
; @destroy all
MACRO climb_if_asked
	IF HAS_LADDERS
		ld a, [wLevel + LEVEL_FEATURES]
		and 1 << B_HAS_LADDERS
		call nz, Grab
		jp c, RunLadder
	ENDC
ENDM

; Goes to \2 unless the `if` of the move \1 holds.
; @destroy a
MACRO unless_allowed
	IF \1_CONDITION
		ld a, [wConditions + \1_CONDITION]
		rra
		jr nc, \2
	ENDC
ENDM

; Returns, with carry clear, unless the `if` of the move \1 holds.
; @destroy a
MACRO ret_unless_allowed
	IF \1_CONDITION
		ld a, [wConditions + \1_CONDITION]
		rra
		ret nc
	ENDC
ENDM

; Turns the y in b, of a hero who stands, into that of the box as it is.
; @destroy a
MACRO add_duck
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		add b
		ld b, a
	ENDC
ENDM

; The same, and takes as much off the body's height.
; @destroy a, d
MACRO lower_body
	IF HAS_CROUCH
		add_duck
		ldh a, [hHeroDuck]
		ld d, a
		ldh a, [hBodyH]
		sub d
		ldh [hBodyH], a
	ENDC
ENDM

; Loads a with b plus \1, or plus \2 while the hero crouches.
MACRO add_by_stance
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		and a
		ld a, LOW(\1)
		jr z, .chosen\@
		ld a, LOW(\2)
.chosen\@
		add b
	ELSE
		ld a, b
		add LOW(\1)
	ENDC
ENDM

; Makes the hero face the way that Left or Right is held in a. Goes to \1 if neither is.
; @return a  that way
MACRO face_the_pad
	and 1 << B_RIGHT | 1 << B_LEFT
	jr z, \1
	ASSERT B_LEFT == 5 && LEFT == 1
	swap a
	srl a
	ldh [hHeroFacing], a
ENDM

; Works out how far the speed in hl takes the hero down in this frame.
; @return e  the signed pixels
; @destroy a
MACRO count_fall
	ldh a, [hHeroPartY]
	add l
	ldh [hHeroPartY], a
	ld a, h
	adc 0
	ld e, a
	IF HAS_ACTORS
		bit 7, h
		jr nz, .rises\@
		inc a
		ldh [hHeroDrop], a
.rises\@
	ENDC
ENDM

; Sets the body to that of the area at \1, whose picture is \2.
; @return b, c  its position
; @destroy a, de
MACRO find_area_body
	ld de, (\2_H - 1) << 8 | (\2_W - 1)
	call SetBody
	ldh a, [\1 + AREA_RIGHT]
	sub e
	ld c, a
	ldh a, [\1 + AREA_BOTTOM]
	sub d
	ld b, a
ENDM

; Loads de with the top of the hero's box as it is, in pixels of the map.
; @destroy a
MACRO read_hero_y
	ldh a, [hHeroY]
	ld e, a
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		add e
		ld e, a
		ldh a, [hHeroY + 1]
		adc -HIGH(MAP_ORIGIN)
	ELSE
		ldh a, [hHeroY + 1]
		sub HIGH(MAP_ORIGIN)
	ENDC
	ld d, a
ENDM

; Starts the section \1, of code that runs only between `enter_hero_bank` and `leave_hero_bank`.
MACRO hero_section
	IF HERO_IS_FAR
SECTION \1, ROMX, BANK[HERO_BANK]
	ELSE
SECTION \1, ROM0
	ENDC
ENDM

; @destroy a
MACRO enter_hero_bank
	IF HERO_IS_FAR
		ld a, HERO_BANK
		ldh [hLevelBank], a
		switch_bank
	ENDC
ENDM

; @destroy a
MACRO leave_hero_bank
	IF HERO_IS_FAR
		ld a, [wLevel + LEVEL_BANK]
		ldh [hLevelBank], a
		switch_bank
	ENDC
ENDM

; Takes away the hero's shots.
; @param  a  zero
MACRO clear_shots
	IF HAS_SHOT
		FOR AREA, 0, SHOT_COUNT * AREA_BYTES, AREA_BYTES
			ldh [hShotAreas + AREA + AREA_STATE], a
		ENDR
	ENDC
ENDM

; Returns, with carry clear, unless the dash's button has been pressed and a dash is allowed and ready.
; @destroy a
MACRO ret_unless_dashing
	ldh a, [hPressed]
	and 1 << B_{DASH_BUTTON}
	ret z
	ret_unless_allowed DASH
	ld a, [wDashWait]
	and a
	ret nz
ENDM

; Shortens a step to the side of a locked screen, and returns with carry set if none of it is left.
; @param  a  the direction, which is kept
; @param  e  pixels
MACRO ret_if_confined
	IF HAS_CAMERA_MOVES
		ld c, a
		call ConfineHero
		scf
		ret z
		ld a, c
	ENDC
ENDM
