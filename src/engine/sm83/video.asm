; The screen, and what VBlank writes to video memory.

DEF LCDC_PLAIN EQU LCDC_ON | LCDC_TALL_SPRITES | LCDC_BACKGROUND
DEF LCDC_PLAY EQU LCDC_PLAIN | LCDC_SPRITES
DEF LCDC_PANEL EQU LCDC_PLAIN | LCDC_WINDOW | LCDC_WINDOW_SECOND_MAP
; The window can then show any of the sprites' tiles, among which the spare ones lie.
DEF LCDC_BOX EQU LCDC_PANEL | LCDC_LOW_TILES
DEF NO_SPLIT EQU $FF

; Copies wOam to OAM.
; @destroy a, bc
MACRO copy_oam
	ld a, HIGH(wOam)
	ld bc, (OAM_BYTES / 4) << 8 | LOW(rDMA)
	call hCopyOam
ENDM

; Gives the screen below this line to the level. \1, if it is given, has more bits for LCDC.
; @destroy a
MACRO leave_window
	await_line_end
	; The window is moved away: turning it off in mid-frame makes a DMG insert a pixel.
	ld a, SCREEN_W + WX_BIAS
	ldh [rWX], a
	ldh a, [hLcdcBelow]
	IF _NARG
		or \1
	ENDC
	ldh [rLCDC], a
	IF HAS_HELD_FADE
		ld a, [wFadeIsHeld]
		and a
		jr z, .shaded\@
		xor a
		ldh [rBGP], a
.shaded\@
	ENDC
ENDM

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
	copy_oam
	call ShowCamera
	call_if HAS_COLOUR, ShowAttributes
	call ShowStreamed
	call ShowChanges
	xor a
	ldh [hReady], a
.done
	IF BANDS
		; An edge may come before the sound is done.
		call StartEdges
		ei
	ENDC
	IF IS_FOR_BOTH && HAS_WORLD
		ld hl, wBlankTime
		inc [hl]
	ENDC
	call RunSound
	pop hl
	pop de
	pop bc
	pop af
	reti

; Sets up the part of the screen above the split.
; @destroy a
StartPicture:
	ld a, [wSplit]
	ldh [rLYC], a
	ld a, WX_BIAS
	ldh [rWX], a
	ld a, [wLcdcAbove]
	ldh [rLCDC], a
	IF HAS_BOX
		xor a
		ld [wBoxLingers], a
	ENDC
	IF HAS_LOWER_BAND
		xor a
		ldh [rWY], a
		ld a, [wLowerSplit]
		ld [wLowerSplitShown], a
		and a
		ret z
		ld a, [wSplit]
		inc a
		ret nz
		ld a, [wLowerSplit]
		ldh [rLYC], a
		ldh a, [rLCDC]
		and LCDC_WINDOW
		ret nz
		; With no HUD and no picture, the window starts at the box.
		ldh a, [rLYC]
		inc a
		ldh [rWY], a
		ld a, LCDC_PANEL | LCDC_SPRITES
		ldh [rLCDC], a
	ENDC
	ret

	IF !BANDS
; Sets up the part below it, once the last line above has been drawn. depth/edges.asm has another.
OnSplit:
	push af
	IF HAS_LOWER_BAND
		ld a, [wLowerSplitShown]
		and a
		jr z, .isUpper
		push hl
		ld hl, rLYC
		cp [hl]
		jr z, OnLowerSplit
		ld [hl], a
		pop hl
.isUpper
	ENDC
	leave_window
	pop af
	reti
	ENDC

	IF HAS_LOWER_BAND
; Gives the rest of the screen to the window, which goes on with the row that it had reached.
; OnSplit has pushed af and hl.
OnLowerSplit:
	pop hl
	await_line_end
	ld a, WX_BIAS
	ldh [rWX], a
	ld a, LCDC_BOX
	ldh [rLCDC], a
	IF HAS_HELD_FADE
		ld a, [wFadeIsHeld]
		and a
		jr z, .shaded
		ld a, PALETTE_IN_ORDER
		ldh [rBGP], a
.shaded
	ENDC
	pop af
	reti
	ENDC

; Makes the window, with no sprites on it, cover the top of a level.
; @param  a  its height in lines, which may be 0
; @destroy a, de
SetPanel:
	ld de, LCDC_BOX << 8 | LCDC_PANEL | LCDC_SPRITES
	sub 1
	jr nc, SetSplit
	ASSERT NO_SPLIT == $FF
	ld d, LCDC_PLAY
	; fall through

; @param  a     the last line above the split
; @param  d, e  LCDC above and below it
; @destroy a
SetSplit:
	ld [wSplit], a
	ld a, d
	ld [wLcdcAbove], a
	ld a, e
	ldh [hLcdcBelow], a
	ret

; Turns the LCD on, blank, to be faded in. It shows nothing of its first frame.
; @destroy all
ScreenOn:
	call ClearSprites
	IF HAS_HELD_FADE
		ld [wFadeIsHeld], a
	ENDC
	call_if HAS_SHAKE, EndShake
; The same, with the sprites as they were.
.asItWas
	call_if IS_FOR_BOTH, AwaitLoadTimer
	ld a, FADE_TIME
	call SetFade
	copy_oam
	call ShowCamera
	call_if HAS_COLOUR && HAS_BLOCKS, ShowAttributes
	call ShowChanges
	IF BANDS
		call StartPicture
		jp StartEdges
	ELIF HAS_LOWER_BAND || HAS_HELD_FADE || HAS_COLOUR
		jp StartPicture
	ELSE
		jr StartPicture
	ENDC

; Shows the scroll and the palettes of the next frame.
; @destroy all
ShowCamera:
	call_if HAS_COLOUR, ShowColours
	IF BANDS
		ld a, [wEdgesPlanned]
		ld [wEdgesShown], a
	ENDC
	ldh a, [hCameraX]
	ldh [rSCX], a
	ldh a, [hCameraY]
	IF HAS_SHAKE
		ld hl, wShakeDrop
		sub [hl]
	ENDC
	ldh [rSCY], a
	ld hl, wFadedPalettes
	FOR PALETTE, 3
		ld a, [hl+]
		ldh [rBGP + PALETTE], a
	ENDR
	IF HAS_HELD_FADE
		; A text box shows at full strength over a level that a script has faded out.
		ld a, [wSplit]
		inc a
		cp 8 * TEXT_BOX_ROWS
		ret c
		ld a, [wFadeIsHeld]
		and a
		ret z
		ld a, PALETTE_IN_ORDER
		ldh [rBGP], a
	ENDC
	ret

; Has VBlank write one byte of video memory.
; @param  hl  its address
; @param  a   the byte
; @destroy a
ShowCell:
	ld [wCellTile], a
	store_pointer wCellTarget
	ret

; Has VBlank copy the start of wStrip to video memory.
; @param  hl  where to; the bytes must lie in one page
; @param  a   how many
; @destroy a
ShowStrip:
	ld [wStripBytes], a
	store_pointer wStripTarget
	ret

; Does what ShowCell and ShowStrip asked for.
; @destroy all
ShowChanges:
	ld a, [wCellTarget + 1]
	and a
	jr z, .strip
	ld h, a
	ld a, [wCellTarget]
	ld l, a
	ld a, [wCellTile]
	ld [hl], a
	xor a
	ld [wCellTarget + 1], a
.strip
	ld a, [wStripBytes]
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
	ld [wStripBytes], a
	ret

; Hands the frame over, and sleeps until VBlank has shown it.
; @destroy a
ShowFrame:
	IF IS_FOR_BOTH
		xor a
		ld [wSteps], a
	ENDC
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
	ld [wInLevel], a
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
	IF BANDS
		far_call HideBands
	ENDC
	call_if IS_FOR_BOTH, StartLoadTimer
	reti

; Copies blocks from ROM to video memory, while the screen is off or blank.
; @param  hl  a list of TRANSFER records in the bank that is mapped, which ends in a zero
; @destroy all
LoadGraphics:
	ASSERT TRANSFER_BANK == 0 && TRANSFER_TARGET == 1 && TRANSFER_LENGTH == 3 && TRANSFER_SOURCE == 5
	ld a, [hl+]
	and a
	ret z
	ld e, [hl]
	inc hl
	ld d, [hl]
	inc hl
	ld c, [hl]
	inc hl
	ld b, [hl]
	inc hl
	push hl
	push af
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	IF IS_FOR_BOTH
		; The Color's bytes may follow the Game Boy's.
		ASSERT BY_CONSOLE == $8000
		ld a, [wIsColour]
		rrca
		and b
		res 7, b
		jr z, .found
		add hl, bc
.found
	ENDC
	pop af
	call_for_video FarCopy, FarCopyToVideo
	pop hl
	inc hl
	inc hl
	jr LoadGraphics

SECTION "Far graphics", ROM0

; As LoadGraphics, for the list at de.
LoadGraphicsAt:
	ld h, d
	ld l, e
	jp LoadGraphics

SECTION "Slow work", ROM0

; Keeps long work from counting as lag. Call it at least every 1,500 M-cycles.
; @destroy a
KeepShowing:
	IF IS_FOR_BOTH
		ldh a, [rLCDC]
		add a
		ret nc
		count_work 9
		jp nc, ShowFrame
	ENDC
	ldh a, [rLY]
	sub SCREEN_H - 16
	cp 16
	ret nc
	jp ShowFrame
