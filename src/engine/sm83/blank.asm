; Writing video memory while the LCD is on. The screen is then blanked by its palettes, so that nothing
; half loaded is seen.

; In a game for both consoles a room takes this many frames to load, and the world's map to draw.
DEF ROOM_TIME EQU 16 + 2 * (BANDS > 0)
DEF MAP_TIME EQU 8

SECTION "Blank screen", ROM0

; Shows only the level's commonest shade, with no sprites and no split, from the next frame until the
; next SetFade.
; @destroy all
BlankScreen:
	call_if HAS_SHAKE, EndShake
	xor a
	ld [wInLevel], a
	IF IS_FOR_BOTH
		ld [wBlankTime], a
	ENDC
	IF HAS_COLOUR
		ld a, BLANK_TABLE
		ld [wColourStep], a
	ENDC
	IF BANDS
		far_call HideBands
	ENDC
	ld a, [wLevel + LEVEL_BLANK]
	ld hl, wFadedPalettes
	ld b, 3
	call Fill
	ld a, NO_SPLIT
	ld [wSplit], a
	ld a, LCDC_PLAIN
	ld [wLcdcAbove], a
	ld a, 1
	ldh [hReady], a
	ret

; Copies \1 bytes from hl to de after the next line, and leaves interrupts off. Only the byte at
; index \2 may be the last of a page.
MACRO copy_after_line
.awaitLine\@
	ei
	nop
	di
	ldh a, [rSTAT]
	cpl
	and STAT_MODE
	jr nz, .awaitLine\@
	; With no sprites, video memory is free for 69 M-cycles after a line. The last write takes the 66th.
	await_line_end
	FOR INDEX, \1
		ld a, [hl+]
		ld [de], a
		IF INDEX == \2
			inc de
		ELSE
			inc e
		ENDC
	ENDR
ENDM

; As Copy, to video memory while the LCD is off or BlankScreen has been called.
CopyToVideo:
	ldh a, [rLCDC]
	and LCDC_ON
	jp z, Copy
	call ShowFrame.wait
.next
	ld a, e
	and 15
	jr nz, .single
	ld a, c
	and -32
	or b
	jr nz, .twoTiles
.single
	ld a, b
	or c
	jr nz, .byte
	reti
.byte
	dec bc
	ld a, [hl+]
	push hl
	ld h, d
	ld l, e
	call WriteVideo
	pop hl
	inc de
	jr .next
.twoTiles
	ld a, c
	sub 32
	ld c, a
	jr nc, .counted
	dec b
.counted
	copy_after_line 11, -1
	copy_after_line 10, 4
	copy_after_line 11, 10
	jp .next

	define_far_copy FarCopyToVideo, CopyToVideo

; As Fill, for video memory at any time.
FillVideo:
	call WriteVideo
	dec b
	jr nz, FillVideo
	ret

; Writes a to video memory at hl as soon as that is free, and moves hl on.
WriteVideo:
	push af
	await_blank
	pop af
	ld [hl+], a
	reti
