; The screen. Video memory is written only in VBlank or with the LCD off.

DEF LCDC_PLAIN EQU LCDC_ON | LCDC_TALL_SPRITES | LCDC_BACKGROUND
DEF LCDC_PLAY EQU LCDC_PLAIN | LCDC_SPRITES
DEF LCDC_PANEL EQU LCDC_PLAIN | LCDC_WINDOW | LCDC_WINDOW_SECOND_MAP
DEF NO_SPLIT EQU $FF

SECTION "Video", ROM0

; Shows the next frame if it is complete. If not, the last one stays up, whole.
OnVBlank:
	push af
	push bc
	push de
	push hl
	call StartPicture
	ldh a, [hReady]
	and a
	jr z, .done
	ld a, HIGH(wOam)
	call hCopyOam
	call ShowCamera
	call ShowStreamed
	call ShowChanges
	xor a
	ldh [hReady], a
.done
	call RunSound
	pop hl
	pop de
	pop bc
	pop af
	reti

; Sets up the part of the screen above the split.
; @destroy a
StartPicture:
	ldh a, [hSplit]
	ldh [rLYC], a
	ld a, WX_BIAS
	ldh [rWX], a
	ldh a, [hLcdcAbove]
	ldh [rLCDC], a
	ret

; Sets up the part below it, once the last line above has been drawn.
OnSplit:
	push af
.wait
	ldh a, [rSTAT]
	and STAT_MODE
	jr nz, .wait
	; The window is moved away: turning it off in mid-frame makes a DMG insert a pixel.
	ld a, SCREEN_W + WX_BIAS
	ldh [rWX], a
	ldh a, [hLcdcBelow]
	ldh [rLCDC], a
	pop af
	reti

; Makes the window, with no sprites on it, cover the top of a level.
; @param  a  its height in lines, which may be 0
; @destroy a, de
SetPanel:
	ld de, LCDC_PANEL << 8 | LCDC_PANEL | LCDC_SPRITES
	sub 1
	jr nc, SetSplit
	ASSERT NO_SPLIT == $FF
	ld d, LCDC_PLAY
	; fall through

; @param  a     the last line above the split
; @param  d, e  LCDC above and below it
; @destroy a
SetSplit:
	ldh [hSplit], a
	store_word hLcdcAbove, e, d
	ASSERT hLcdcBelow == hLcdcAbove + 1
	ret

; Turns the LCD on, blank, to be faded in. It shows nothing of its first frame.
; @destroy all
ScreenOn:
	ld a, FADE_TIME
	call SetFade
	ld hl, wOam
	ld b, OAM_BYTES
	xor a
	call Fill
	ld a, HIGH(wOam)
	call hCopyOam
	call ShowCamera
	call ShowChanges
	jr StartPicture

; @destroy a, hl
ShowCamera:
	ldh a, [hCameraX]
	ldh [rSCX], a
	ldh a, [hCameraY]
	ldh [rSCY], a
	ld hl, wFadedPalettes
	FOR PALETTE, 3
		ld a, [hl+]
		ldh [rBGP + PALETTE], a
	ENDR
	ret

; Has VBlank write one byte of video memory.
; @param  hl  its address
; @param  a   the byte
; @destroy a
ShowCell:
	ldh [hCellTile], a
	store_word hCellTarget, h, l
	ret

; Has VBlank copy the start of wStrip to video memory.
; @param  hl  where to; the bytes must lie in one page
; @param  a   how many
; @destroy a
ShowStrip:
	ldh [hStripBytes], a
	ld a, l
	ld [wStripTarget], a
	ld a, h
	ld [wStripTarget + 1], a
	ret

; Does what ShowCell and ShowStrip asked for.
; @destroy all
ShowChanges:
	ldh a, [hCellTarget + 1]
	and a
	jr z, .strip
	ld h, a
	ldh a, [hCellTarget]
	ld l, a
	ldh a, [hCellTile]
	ld [hl], a
	xor a
	ldh [hCellTarget + 1], a
.strip
	ldh a, [hStripBytes]
	and a
	ret z
	ld b, a
	ld hl, wStripTarget
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	ld hl, wStrip
.next
	ld a, [hl+]
	ld [de], a
	inc e
	dec b
	jr nz, .next
	xor a
	ldh [hStripBytes], a
	ret

; Hands the frame over, and sleeps until VBlank has shown it.
; @destroy a
ShowFrame:
	ld a, 1
	ldh [hReady], a
.wait
	; Interrupts are off from the test to the halt, so that VBlank cannot slip between.
	di
	ldh a, [hReady]
	and a
	jr z, .shown
	halt
	nop ; read twice if an interrupt was already waiting
	ei
	jr .wait
.shown
	reti

; Shows a number of frames in which nothing moves.
; @param  b  how many
; @destroy a, b
HoldFrames:
	call ShowFrame
	dec b
	jr nz, HoldFrames
	ret

; Fades the picture out, and turns the LCD off in VBlank, the only time that is safe for it.
; @destroy all
ScreenOff:
	xor a
	ldh [hInLevel], a
	ldh a, [rLCDC]
	and LCDC_ON
	ret z
	call FadeOut
	di
.wait
	ldh a, [rLY]
	cp SCREEN_H
	jr nz, .wait
	xor a
	ldh [rLCDC], a
	; The VBlank that has just begun would turn it on again.
	ldh [rIF], a
	reti

; Copies blocks from ROM to video memory, with the LCD off.
; @param  hl  in bank 0 or the level's: for each block its bank, source, destination and
;             length; then a zero
; @destroy all
LoadGraphics:
	ld a, [hl+]
	and a
	ret z
	push af
	ld a, [hl+]
	ld c, a
	ld a, [hl+]
	ld b, a
	push bc
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	ld a, [hl+]
	ld c, a
	ld a, [hl+]
	ld b, a
	ld a, l
	ld [wListPlace], a
	ld a, h
	ld [wListPlace + 1], a
	pop hl
	pop af
	switch_bank
	call Copy
	call MapLevelBank
	load_pointer wListPlace
	jr LoadGraphics
