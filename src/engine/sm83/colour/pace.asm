; Keeps a game for both consoles in step, so that the same buttons in the same frames play the same
; game. Play waits for VBlank anyway. All else that takes several frames would end sooner on a Color.
;
; - While the LCD is off, both do the same work, and the timer counts its M-cycles. A Color then
;   waits until twice as many have passed.
; - While the screen is blank, both wait for a fixed number of frames.
; - Other long work is done in steps, of which a frame has a fixed number.

; The timer then overflows a little less often than a Game Boy's frames end.
DEF TIMER_TICKS EQU 69
DEF TAC_SLOWEST EQU $04

SECTION "Pace", WRAM0
wBlankTime: ds 1 ; the timer's overflows since the LCD went off, or the frames since BlankScreen
wSteps: ds 1 ; the steps of long work in this frame

SECTION "Timer vector", ROM0[$50]
	jp OnTimer

SECTION "Timing a load", ROM0

OnTimer:
	push af
	push hl
	ld hl, wBlankTime
	inc [hl]
	pop hl
	pop af
	reti

; @destroy a
StartLoadTimer:
	xor a
	ld [wBlankTime], a
	ldh [rDIV], a
	ld a, -TIMER_TICKS
	ldh [rTMA], a
	ldh [rTIMA], a
	ld a, TAC_SLOWEST
	ldh [rTAC], a
	ret

; Waits until the load has taken as many whole frames as it does on a Game Boy.
; @destroy a, b, hl
AwaitLoadTimer:
	ld hl, wBlankTime
	ld b, [hl]
	inc b
	test_colour
	ld a, b
	jr z, .wait
	add a
.wait
	cp [hl]
	jr nz, .wait
	xor a
	ldh [rTAC], a
	ret

SECTION "Timing a blank screen", ROM0

; Shows at least one frame, and more until b have passed since BlankScreen.
; @destroy a
AwaitBlankFrames:
	call ShowFrame
	ld a, [wBlankTime]
	cp b
	jr c, AwaitBlankFrames
	ret
