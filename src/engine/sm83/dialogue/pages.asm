; Leads through the pages of a dialogue, while play waits. This is part of text.asm's section.
;
; A text is its number of pages, and that of its portrait or 0. Each page is its transcript, a PAGE
; record, and the lines that letters.asm describes. The packer has wrapped and placed them all.

; A hero whose centre is on this line of the screen, or below it, has the box at the top.
DEF LOWER_HALF EQU SCREEN_H / 2

	IF HAS_DIALOGUE
; Shows a script's text.
; @param  c, de  its bank and address
; @return de     the choice, from 1, if the text has any
; @destroy a, bc, hl
Say:
	call_if HAS_SCRIPTS, UnhideHero
	ld a, [wDialogueSide]
	ASSERT BOX_AWAY == 0
	and a
	call z, FindFarSide
	ld b, LETTER_TIME
	call RunBox
	ld b, a
	call CloseText
	ld a, 1
	ld [wBoxLingers], a
	ld d, 0
	ld e, b
	ret

; Shows a script's text over its picture, and leaves the box there.
; @param  c, de  its bank and address
; @destroy all
SayOnPicture:
	ld a, BOX_ON_PICTURE
	ld b, LETTER_TIME
	jr RunBox

; @return a  the side of the screen that is away from the hero
; @destroy hl
FindFarSide:
	push de
	load_word h, l, hCameraY
	ld de, LOWER_HALF - HERO_H / 2
	add hl, de
	pop de
	ldh a, [hHeroY]
	sub l
	ldh a, [hHeroY + 1]
	sbc h
	ld a, BOX_AT_TOP
	ret nc
	ld a, BOX_AT_BOTTOM
	ret
	ENDC

; Shows all pages of a text, and leaves the box open. It takes the same as OpenBox.
; @return a  the choice, from 1, if the text has any
; @destroy bc, de, hl
RunBox:
	call OpenBox
.page
	call TypeBoxPage
	ld a, [wBoxPage + PAGE_CHOICES]
	and a
	jp nz, Choose
	ld a, [wBoxPage + PAGE_ROWS]
	dec a
	call FindBoxRow
	ld de, SCREEN_COLUMNS - 1
	add hl, de
	ld c, TILE_ARROW
	call PutCell
	call AwaitNextPage
	xor a
	ld [wBoxHurries], a
	ld hl, wBoxPagesLeft
	dec [hl]
	jr nz, .page
	ret

; Gets ready for a text's first page. A box that the last text has left on the screen stays up.
; @param  a      where, as a BOX_* constant other than BOX_AWAY
; @param  b      the frames that a letter takes
; @param  c, de  the text's bank and address
; @destroy all
OpenBox:
	ld hl, wBoxSide
	cp [hl]
	ld [hl+], a
	ASSERT wBoxLingers == wBoxSide + 1
	jr nz, .isClosed
	ld a, [hl]
	and a
	jr nz, .read
.isClosed
	xor a
	ld [wBoxPage + PAGE_ROWS], a
	ld [wPortraitNumber], a
	call ForgetPortrait
.read
	xor a
	ld [wBoxHurries], a
	ld a, b
	ld [wBoxPace], a
	ld h, d
	ld l, e
	call FarRead
	ld [wBoxPagesLeft], a
	call FarRead
	push af
	ld a, c
	ld [wBoxText + FAR_POINTER_BANK], a
	store_pointer wBoxText + FAR_POINTER_ADDRESS
	call NotePage

	; The script may have taken most of this frame, and have changed what the HUD shows.
	call .showFrame
	IF HAS_HUD || HAS_HEALTH_BAR
		ld a, [wBoxSide]
		cp BOX_ON_PICTURE
		jr z, .updated
		call_if HAS_HUD, UpdateHud
		call_if HAS_HUD, .showStrip
		call_if HAS_HEALTH_BAR, UpdateHealthBar
		call_if HAS_HEALTH_BAR, .showStrip
.updated
	ENDC
	call LoadBorder
	pop af
	jp LoadPortrait

.showStrip
	ld a, [wStripBytes]
	and a
	ret z
.showFrame
	call PlaceBox
	jp NextBoxFrame

; Empties the box, gives it the size of the next page, and types that page. A frame must just have
; been shown, so that the box's rows are drawn ahead of the screen's.
; @destroy all
TypeBoxPage:
	call LoadBoxText
	call NotePage
	ld a, c
	ld de, wBoxPage
	ld bc, PAGE_BYTES
	call FarCopy
	store_pointer wBoxText + FAR_POINTER_ADDRESS
	call DrawBox
	call PlaceBox
	ld a, [wPortrait + PORTRAIT_COUNT]
	ld hl, wFirstTile
	add [hl]
	ld [wPenTile], a
	ld a, [wBoxPace]
	and a
	call z, .hurry
	ld a, [wBoxPage + PAGE_LINES]
	call .lines
	call .hurry
	ld a, [wBoxPage + PAGE_CHOICES]

; Types a lines.
.lines
	and a
	ret z
	push af
	call TypeLine
	pop af
	dec a
	jr .lines
.hurry
	ld a, 1
	ld [wBoxHurries], a
	ret

; @return c, hl  the bank and address of the text's next byte
; @destroy a
LoadBoxText:
	ASSERT FAR_POINTER_BANK == 0 && FAR_POINTER_ADDRESS == 1
	ld hl, wBoxText
	ld a, [hl+]
	ld c, a
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ret

; @return a  the text's next byte, and z if it is 0
; @destroy bc, hl
ReadBoxText:
	call LoadBoxText
	call FarRead
	ld b, a
	store_pointer wBoxText + FAR_POINTER_ADDRESS
	ld a, b
	and a
	ret
