; Fades to and from the lightest shade, which on a Color is white.

DEF FADE_STEP_TIME EQU 4
DEF FADE_TIME EQU 3 * FADE_STEP_TIME - 1
DEF PALETTE_IN_ORDER EQU %11_10_01_00

SECTION "Held fade", WRAM0
wFadeIsHeld: ds 1 ; a script keeps the picture blank

SECTION "Fades", ROM0

; Brings the picture a frame nearer to full strength.
; @destroy all
FadeIn:
	IF HAS_HELD_FADE
		ld a, [wFadeIsHeld]
		and a
		ret nz
	ENDC
	ld a, [wFade]
	sub 1
	ret c
	; fall through

; @param  a  from 0, full strength, to FADE_TIME, blank
; @destroy all
SetFade:
	ld [wFade], a
	add FADE_STEP_TIME - 1
	ASSERT FADE_STEP_TIME == 4
	rrca
	rrca
	and 3
	IF HAS_COLOUR
		ld [wColourStep], a
	ENDC
	ld c, a
	ld hl, wPalettes
	ld de, wFadedPalettes
	REPT 3
		call .lighten
	ENDR
	ret

; Copies a palette from hl to de, with each shade lighter by c.
.lighten
	ld a, [hl+]
	push hl
	ld l, a
	ld b, 4
.shade
	ld a, l
	and 3
	sub c
	jr nc, .lighter
	xor a
.lighter
	xor l
	and 3
	xor l
	rrca
	rrca
	ld l, a
	dec b
	jr nz, .shade
	ld [de], a
	inc de
	pop hl
	ret

; @destroy all
FadeOut:
	ld a, [wFade]
	cp FADE_TIME - FADE_STEP_TIME + 2
	ret nc
	inc a
	call SetFade
	call ShowFrame
	jr FadeOut

SECTION "Holding a fade", ROM0

; Fades the picture out, and keeps it so until wFadeIsHeld is cleared.
; @destroy all
HoldFade:
	call FadeOut
	ld a, 1
	ld [wFadeIsHeld], a
	ret
