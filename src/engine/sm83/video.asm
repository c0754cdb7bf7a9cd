; The screen. Video memory is written only in VBlank or with the LCD off.

DEF LCDC_PLAY EQU LCDC_ON | LCDC_TALL_SPRITES | LCDC_SPRITES | LCDC_BACKGROUND
DEF PALETTE_IN_ORDER EQU %11_10_01_00

SECTION "Video", ROM0

; Shows the next frame if it is complete. If not, the last one stays up, whole.
OnVBlank:
	push af
	push bc
	push de
	push hl
	ldh a, [hReady]
	and a
	jr z, .done
	ld a, HIGH(wOam)
	call hCopyOam
	call ShowCamera
	call ShowStreamed
	xor a
	ldh [hReady], a
.done
	call RunSound
	pop hl
	pop de
	pop bc
	pop af
	reti

; @destroy a
ShowCamera:
	ldh a, [hCameraX]
	ldh [rSCX], a
	ldh a, [hCameraY]
	ldh [rSCY], a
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

; Turns the LCD off at the next VBlank, the only time at which that is safe for it.
; @destroy a
ScreenOff:
	ldh a, [rLCDC]
	and LCDC_ON
	ret z
	di
.wait
	ldh a, [rLY]
	cp SCREEN_H
	jr nz, .wait
	xor a
	ldh [rLCDC], a
	reti

; Copies blocks from ROM to video memory, with the LCD off.
; @param  hl  in the level's bank: for each block its bank, source, destination and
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
