; Loads a Color's palettes. The packer has worked them out for each step of a fade.

DEF NO_COLOURS EQU $FF
DEF PALETTE_FROM_START EQU $80 ; for BCPS and OCPS, which then count up by themselves

SECTION "Colours", WRAM0
wColours: ds COLOURS_BYTES ; each list for LoadGraphics sets this
wColourStep: ds 1 ; the table to show
wColourStepShown: ds 1
	IF HAS_PORTRAITS
wPortraitColours: ds PALETTE_BYTES
	ENDC

SECTION "Palettes", ROM0

; Loads the palettes if another table is wanted, in VBlank or while the LCD is off.
; @destroy all
ShowColours:
	return_unless_colour
	ld a, [wColourStep]
	ld d, a
	IF HAS_HELD_FADE
		; A text box shows at full strength over a level that a script has faded out.
		ld a, [wFadeIsHeld]
		and a
		jr z, .chosen
		IF HAS_LOWER_BAND
			ld a, [wLowerSplit]
			and a
			jr nz, .showsText
		ENDC
		ld a, [wSplit]
		inc a
		cp 8 * TEXT_BOX_ROWS
		jr c, .chosen
.showsText
		ld d, ONLY_TEXT_TABLE
.chosen
	ENDC
	ld hl, wColourStepShown
	ld a, d
	cp [hl]
	ret z
	ld [hl], d
	ASSERT COLOUR_TABLE_BYTES == 128
	ld e, 0
	srl d
	rr e
	load_pointer wColours + COLOURS_TABLES + FAR_POINTER_ADDRESS
	add hl, de
	ld a, [wColours + COLOURS_TABLES + FAR_POINTER_BANK]
	ld [rROMB], a
	ld c, LOW(rBCPS)
	call .loadAll
	ld c, LOW(rOCPS)
	call .loadAll
	ldh a, [hBank]
	ld [rROMB], a
	IF HAS_PORTRAITS
		; A portrait has no palette of its own where the art leaves none.
		ASSERT COLOURS_PORTRAIT == COLOURS_TEXT + 1 && PALETTE_BYTES == 8
		ld hl, wColours + COLOURS_TEXT
		ld a, [hl+]
		cp [hl]
		ret z
		ld a, [hl]
		REPT 3
			add a
		ENDR
		or PALETTE_FROM_START
		ld hl, wPortraitColours
		ld bc, 1 << 8 | LOW(rBCPS)
		jr .load
	ELSE
		ret
	ENDC

; Loads the background's or the sprites' palettes from hl. c is the register of their index.
.loadAll
	ld a, PALETTE_FROM_START
	ld b, PALETTES
.load
	ldh [c], a
	inc c
.next
	REPT PALETTE_BYTES
		ld a, [hl+]
		ldh [c], a
	ENDR
	dec b
	jr nz, .next
	ret
