; Lets the player choose among a page's choices. This is part of text.asm's section.

; Moves a cursor with Up and Down, round and round, until A is pressed.
; @return a  the choice, from 1
; @destroy bc, de, hl
Choose:
	ld b, 0
.point
	ld c, TILE_ARROW
	call .mark
	ld a, TEXT_CHOOSING
	add b
	ld [wTextState], a
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and 1 << B_A | 1 << B_UP | 1 << B_DOWN
	jr z, .wait
	ld a, SOUND_SELECT
	call PlayEffect
	ldh a, [hPressed]
	bit B_A, a
	jr nz, .chosen
	ld c, TILE_BLANK
	call .mark
	ld hl, wBoxPage + PAGE_CHOICES
	ldh a, [hPressed]
	bit B_UP, a
	ld a, b
	jr z, .down
	add [hl]
	sub 2
.down
	inc a
	ld b, a
	sub [hl]
	jr c, .point
	ld b, a
	jr .point
.chosen
	ld a, b
	inc a
	ret

; Writes the tile c before the choice b.
.mark
	load_pointer wBoxPage + PAGE_CURSOR
	ld d, h
	ld e, l
	load_pointer wBoxOrigin
	add hl, de
	ld a, [wBoxPage + PAGE_CURSOR_STEP]
	ld e, a
	ld d, 0
	ld a, b
.step
	sub 1
	jp c, PutCell
	add hl, de
	jr .step
