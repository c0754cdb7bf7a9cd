; Types lines into the dialogue box, at any pixel. This is part of text.asm's section.
;
; A line is its row between the box's margins, its x on the screen, and then a byte for each glyph.
; A zero and a CODE_* constant stand for anything else. Each cell that the pen enters gets the next
; free tile, so a page takes only as many as its lines are long.

; Types the text's next line.
; @destroy all
TypeLine:
	call ReadBoxText
	call FindBoxRow
	push hl
	call ReadBoxText
	pop hl
	ld b, a
	and 7
	ld [wPenX], a
	xor b
	REPT 3
		rrca
	ENDR
	add l
	ld l, a
	store_pointer wPenCell
	xor a
	call FillRow
.next
	call ReadBoxText
	jr z, .code
	call TypeLetter
	jr .next
.code
	ASSERT CODE_END == 0 && CODE_SPACE == 1 && CODE_NUMBER == 2
	call ReadBoxText
	jr z, .end
	IF HAS_TEXT_NUMBERS
		sub CODE_NUMBER
		jr c, .space
		call TypeNumber
		jr .next
.space
	ENDC
	ld hl, wStrip
	ld b, TILE_BYTES
	xor a
	call Fill
	ld a, SPACE_WIDTH
	call MovePen
	jr .next
.end
	ld a, [wPenX]
	and a
	ret z
	jr LeaveCell

; Draws a glyph at the pen, and takes a letter's time unless the page is in a hurry.
; @param  a  the glyph
; @destroy all
TypeLetter:
	ld b, a
	call KeepTime
	push bc
	ld a, b
	ld de, Glyphs - TILE_BYTES
	call FindTileBytes
	ld a, BANK(Glyphs)
	ld de, wStrip
	ld bc, TILE_BYTES
	call FarCopy
	call InkGlyph
	pop bc
	IF HAS_PROPORTIONAL_FONT
		ld l, b
		ld h, 0
		ld de, GlyphWidths - 1
		add hl, de
		ld c, BANK(GlyphWidths)
		call FarRead
	ELSE
		ld a, 8
	ENDC
	call MovePen
	ld a, [wBoxHurries]
	and a
	ret nz
	ld a, [wPenX]
	and a
	call nz, ShowPenCell
	ld hl, wLettersTyped
	inc [hl]
	ld a, [wBoxPace]
	ld b, a
	; Fast typing sounds for every fourth letter, and slow typing for each.
	cp 4
	jr nc, .sound
	ld a, [hl]
	and 3
	jr nz, .wait
.sound
	ld a, SOUND_TEXT
	call PlayEffect
.wait
	call NextBoxFrame
	ret nz
	dec b
	jr nz, .wait
	ret

; Adds the glyph in wStrip to the pen's tile, and leaves in wStrip what reaches into the next.
; @destroy all
InkGlyph:
	ld hl, wBoxBuffer
	ld de, wStrip
.row
	ld a, [wPenX]
	inc a
	ld b, a
	ld c, 0
	ld a, [de]
	jr .count
.shift
	srl a
	rr c
.count
	dec b
	jr nz, .shift
	or [hl]
	ld [hl+], a
	ld a, c
	ld [de], a
	inc de
	ld a, l
	cp LOW(wBoxBuffer + TILE_BYTES)
	jr nz, .row
	ret

; Moves the pen on.
; @param  a       the pixels, at most 8
; @param  wStrip  what the next cell starts with, if the pen reaches it
; @destroy all
MovePen:
	ld hl, wPenX
	add [hl]
	ld [hl], a
	sub 8
	ret c
	ld [hl], a
	; fall through

; Shows the pen's cell, and starts the next with what wStrip holds.
; @destroy all
LeaveCell:
	call ShowPenCell
	ld hl, wPenCell
	inc [hl]
	ld hl, wPenTile
	inc [hl]
	IF HAS_DIALOGUE
		jr nz, .hasTile
		ld a, [wSpareTiles]
		add HUD_SPARE_TILES
		ld [hl], a
.hasTile
	ENDC
	ld hl, wStrip
	ld de, wBoxBuffer
	ld bc, TILE_BYTES
	jp Copy

; @destroy all
ShowPenCell:
	ld a, [wPenTile]
	call PutTile
	ld a, [wPenTile]
	ld c, a
	load_pointer wPenCell
	jp PutCell

	IF HAS_TEXT_NUMBERS
; Types one of wTextNumbers, with a sign if it is negative.
; @param  a  its index
; @destroy all
TypeNumber:
	ld l, a
	ld h, 0
	add hl, hl
	ld de, wTextNumbers
	add hl, de
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	bit 7, h
	jr z, .digits
	xor a
	sub l
	ld l, a
	sbc a
	sub h
	ld h, a
	ld a, 10
	call .type
.digits
	; The digits wait on the stack until the first is known.
	ld c, 0
.divide
	call KeepTime
	call TakeLastDigit
	push af
	inc c
	ld a, h
	or l
	jr nz, .divide
.next
	pop af
	call .type
	dec c
	jr nz, .next
	ret

; Types the digit a, or the sign for 10, and keeps c and hl.
.type
	push hl
	push bc
	ld l, a
	ld h, 0
	ld de, NumberGlyphs
	add hl, de
	ld c, BANK(NumberGlyphs)
	call FarRead
	call TypeLetter
	pop bc
	pop hl
	ret
	ENDC
