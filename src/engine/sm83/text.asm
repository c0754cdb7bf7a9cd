; The text box, which extends the HUD downward. Play waits while it is open.
;
; A text is its number of pages, then for each page a byte for each place of its two lines:
; 0 for a space, or else the number of a glyph. A glyph is copied to that place's own tile, so
; the font takes no room in video memory.

DEF TEXT_BOX_ROWS EQU 6
DEF FIRST_LINE EQU WINDOW_MAP + 2 * 32
DEF SECOND_LINE EQU WINDOW_MAP + 4 * 32
DEF NEXT_PAGE_BUTTONS EQU 1 << B_A | 1 << B_B | 1 << B_START | 1 << B_DOWN

SECTION "Text", ROMX

; Stops play until Start is pressed again.
; @destroy all
Pause:
	call_if HAS_MUSIC, PauseMusic
	ld a, SOUND_PAUSE
	call PlayEffect
	ld c, BANK(PauseText)
	ld hl, PauseText + 1
	call TypePage
.wait
	ldh a, [hPressed]
	bit B_START, a
	jr nz, .resume
	call NextTextFrame
	jr .wait
.resume
	call_if HAS_MUSIC, ResumeMusic
	jr CloseText

; Shows a text, page by page.
; @param  c, de  its bank and address
; @destroy all
ShowText:
	ld h, d
	ld l, e
	call FarRead
	ld b, a
.page
	push bc
	call TypePage
	push hl
	ld hl, SECOND_LINE + SCREEN_COLUMNS - 1
	ld a, TILE_ARROW
	call ShowCell
	pop hl
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and NEXT_PAGE_BUTTONS
	jr z, .wait
	ld a, SOUND_SELECT
	call PlayEffect
	pop bc
	dec b
	jr nz, .page
	; fall through

; @destroy all
CloseText:
	; The press that closed it means nothing more.
	xor a
	ldh [hPressed], a
	ld a, HUD_LINES
	jp SetPanel

; Opens the box, empty, and types a page into it.
; @param  c, hl  the page's bank and address
; @return hl     the next page
; @return hPressed  all that was pressed meanwhile
; @destroy a, bc, de
TypePage:
	push hl
	ld hl, wStrip
	ld a, TILE_BLANK
	ld b, SCREEN_COLUMNS
	call Fill
	ld hl, FIRST_LINE
	call .clear
	ld hl, SECOND_LINE
	call .clear
	ld a, 8 * TEXT_BOX_ROWS
	call SetPanel
	xor a
	ldh [hPressed], a
	pop hl
	ld b, TILE_TEXT
.next
	ASSERT TILE_TEXT + TEXT_LINES * TEXT_COLUMNS == 256 && TEXT_LINES == 2
	call FarRead
	and a
	call nz, TypeGlyph
	inc b
	jr nz, .next
	ret
.clear
	ld a, SCREEN_COLUMNS
	call ShowStrip
	jp ShowFrame

; @param  a  the glyph
; @param  b  the tile of its place
; @destroy a, de
TypeGlyph:
	push hl
	push bc
	ld de, Glyphs - TILE_BYTES
	call FindTileBytes
	ld a, BANK(Glyphs)
	ld de, wStrip
	ld bc, TILE_BYTES
	call FarCopy
	pop bc
	ld a, b
	ld de, LOW_TILES
	call FindTileBytes
	ld a, TILE_BYTES
	call ShowStrip
	ld hl, FIRST_LINE + 1
	ld a, b
	sub TILE_TEXT
	cp TEXT_COLUMNS
	jr c, .placed
	add SECOND_LINE - FIRST_LINE - TEXT_COLUMNS
.placed
	add l
	ld l, a
	ld a, b
	call ShowCell
	ld a, b
	and 3
	ld a, SOUND_TEXT
	call z, PlayEffect
	ldh a, [hPressed]
	ld e, a
	call NextTextFrame
	ldh a, [hPressed]
	or e
	ldh [hPressed], a
	pop hl
	ret

; @return hl  the address of tile a of those at de
FindTileBytes:
	ld l, a
	ld h, 0
	REPT 4
		add hl, hl
	ENDR
	add hl, de
	ret

SECTION "Waiting frames", ROM0

; Shows a frame and reads the buttons.
; @destroy a
NextTextFrame:
	push hl
	push de
	push bc
	call FadeIn
	call ShowFrame
	call ReadInput
	pop bc
	pop de
	pop hl
	ret
