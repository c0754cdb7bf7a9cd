; A script's full-screen picture, after which the level goes on as it was.
;
; The picture lies in the window, so the background map, the camera and the sprites are left alone.
; Only tiles have to be loaded again. Like a screen, it is split to name a tile for each cell.

	IF HAS_PICTURES

; For how long a picture ignores the buttons, which the player may still be hammering.
DEF PICTURE_LEAST_TIME EQU 20

SECTION "Pictures", ROMX

; Shows a picture until A or Start is pressed, or until its text has been read. The level then fades
; in while play goes on, so that it is never seen between two pictures.
; @param  c, de  the bank and address of a FAR_POINTER to the text, whose bank is 0 if there is none,
;                and of the list for LoadGraphics that follows it
; @destroy all
ShowPicture:
	ld a, TEXT_PICTURE
	ld [wTextState], a
	IF HAS_HELD_FADE
		ld a, [wFadeIsHeld]
		push af
	ENDC
	push bc
	push de
	; Whatever VBlank has been asked to write must not land on the picture.
	call ShowFrame
	call_if HAS_SHAKE, EndShake
	call ScreenOff
	pop hl
	pop bc
	ASSERT FAR_POINTER_BANK == 0 && FAR_POINTER_ADDRESS == 1
	call FarRead
	ld b, a
	call FarRead
	ld e, a
	call FarRead
	ld d, a
	push bc
	push de
	ld a, c
	call .load
	ld a, 8 * PICTURE_UPPER_ROWS - 1
	ld [wLowerSplit], a
	ld a, NO_SPLIT
	ld de, LCDC_PANEL << 8 | LCDC_PANEL
	call SetSplit
	IF HAS_HELD_FADE
		xor a
		ld [wFadeIsHeld], a
	ENDC
	call ScreenOn.asItWas
	ld b, PICTURE_LEAST_TIME
.hold
	call NextTextFrame
	dec b
	jr nz, .hold
	pop de
	pop bc
	call .await

	call ScreenOff
	xor a
	ld [wLowerSplit], a
	ldh [hPressed], a
	IF HAS_HELD_FADE
		pop af
		ld [wFadeIsHeld], a
	ENDC
	load_pointer wLevel + LEVEL_GRAPHICS
	ld a, [wLevel + LEVEL_BANK]
	call .load
	call LoadPanel
	IF HERO_IS_STREAMED
		far_call RestartStream
	ENDC
	call ScreenOn.asItWas
	ld a, [wLevelIndex]
	inc a
	ld [wInLevel], a
	call ShowFrame
	xor a
	ld [wTextState], a
	ret

; Waits for the player, with the text at b, de if there is one.
.await
	IF HAS_DIALOGUE
		ld a, b
		and a
		jr z, .wait
		ld c, b
		far_call SayOnPicture
		ld a, TEXT_PICTURE
		ld [wTextState], a
		ret
	ENDC
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and 1 << B_A | 1 << B_START
	jr z, .wait
	ret

; Runs LoadGraphics on the list at hl in bank a.
.load
	ld d, h
	ld e, l
	ld hl, LoadGraphicsAt
	jp FarCall

	ENDC
