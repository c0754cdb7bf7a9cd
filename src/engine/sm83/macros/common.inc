; Small idioms that the whole engine uses.

; Maps ROM bank a. It is noted first, so that an interrupt puts back the right one.
MACRO switch_bank
	ldh [hBank], a
	ld [rROMB], a
ENDM

; Loads registers \1 (high) and \2 (low) from the word at \3 in high RAM.
; @destroy a
MACRO load_word
	ldh a, [\3]
	ld \2, a
	ldh a, [\3 + 1]
	ld \1, a
ENDM

; Stores registers \2 (high) and \3 (low) in the word at \1 in high RAM.
; @destroy a
MACRO store_word
	ld a, \3
	ldh [\1], a
	ld a, \2
	ldh [\1 + 1], a
ENDM

; Sets carry if hl is less than the constant \1, unsigned.
; @destroy a
MACRO compare_hl
	ld a, l
	sub LOW(\1)
	ld a, h
	sbc HIGH(\1)
ENDM

; Adds a constant to a, at no cost if it is zero.
MACRO add_constant
	IF LOW(\1)
		add LOW(\1)
	ENDC
ENDM

; Loads hl from the word at \1.
; @destroy a
MACRO load_pointer
	ld hl, \1
	ld a, [hl+]
	ld h, [hl]
	ld l, a
ENDM

; Calls \2 if the game has the feature \1.
MACRO call_if
	IF \1
		call \2
	ENDC
ENDM

; Calls the routine \1 in whatever bank it lies. It takes bc and de, and gives those, a and the flags.
; @destroy hl
MACRO far_call
	ld a, BANK(\1)
	ld hl, \1
	call FarCall
ENDM

; Stores hl in the word at \1.
; @destroy a
MACRO store_pointer
	ld a, l
	ld [\1], a
	ld a, h
	ld [\1 + 1], a
ENDM

; Loads a with the rows of the window that the HUD and the health bar take.
MACRO load_hud_rows
	IF HAS_HEALTH_BAR
		ld a, [wBarRows]
		add_constant HAS_HUD
	ELSE
		ld a, HAS_HUD
	ENDC
ENDM

; Calls \2 in a game that loads rooms while the LCD is on, and else \1, which is faster.
MACRO call_for_video
	IF HAS_WORLD
		call \2
	ELSE
		call \1
	ENDC
ENDM

; Includes the file \2 if the game has the feature \1.
MACRO include_if
	IF \1
		INCLUDE \2
	ENDC
ENDM
