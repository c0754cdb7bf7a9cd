; The text box of signs and the pause, which extends the HUD downward. Play waits while it is open.
;
; A text is its number of pages, then for each page its transcript and a byte for each place of its
; two lines: 0 for a space, or else the number of a glyph. A glyph is copied to that place's own
; tile, so the font takes no room in video memory.
;
; A proportional font has no such places. Its texts are those of the dialogue box, which shows them.

DEF FIRST_LINE EQU WINDOW_MAP + 2 * 32
DEF SECOND_LINE EQU WINDOW_MAP + 4 * 32
DEF NEXT_PAGE_BUTTONS EQU 1 << B_A | 1 << B_B | 1 << B_START | 1 << B_DOWN

SECTION "Page in the box", WRAM0
wTextState: ds 1 ; 0, or a TEXT_* state
wTextPage: ds FAR_POINTER_BYTES

SECTION "Text", ROMX

; Stops play until Start is pressed again.
; @destroy all
Pause:
	call_if HAS_MUSIC, PauseMusic
	ld a, SOUND_PAUSE
	call PlayEffect
	IF HAS_WORLD
		ld a, [wLevel + LEVEL_FEATURES]
		bit B_IS_IN_WORLD, a
		jr z, .inBox
		far_call ShowMap
		call_if HAS_MUSIC, ResumeMusic
		ret
.inBox
	ENDC
	IF HAS_PROPORTIONAL_FONT
		ld b, 0
		ld c, BANK(PauseText)
		ld de, PauseText
		ld a, BOX_AT_TOP
		call OpenBox
		call TypeBoxPage
	ELSE
		call_if HAS_DIALOGUE, DrawSignBox
		ld c, BANK(PauseText)
		ld hl, PauseText + 1
		call TypePage
	ENDC
	ld a, TEXT_PAUSED
	ld [wTextState], a
.wait
	ldh a, [hPressed]
	bit B_START, a
	jr nz, .resume
	call NextTextFrame
	jr .wait
.resume
	call_if HAS_MUSIC, ResumeMusic
	jr CloseText

; Shows a sign's text, page by page.
; @param  c, de  its bank and address
; @destroy all
ShowText:
	IF HAS_PROPORTIONAL_FONT
		ld a, BOX_AT_TOP
		ld b, 1
		call RunBox
	ELSE
		push de
		push bc
		call_if HAS_DIALOGUE, DrawSignBox
		pop bc
		pop hl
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
		call AwaitNextPage
		pop bc
		dec b
		jr nz, .page
	ENDC
	; fall through

; Closes the box in the next frame.
; @destroy a, de
CloseText:
	; The press that closed it means nothing more.
	xor a
	ldh [hPressed], a
	ld [wTextState], a
	IF HAS_LOWER_BAND
		ld [wLowerSplit], a
	ENDC
	IF HAS_HEALTH_BAR
		jp FitPanel
	ELSE
		ld a, HUD_LINES
		jp SetPanel
	ENDC

; Waits for a button that leads on.
; @destroy a
AwaitNextPage:
	ld a, TEXT_WAITING
	ld [wTextState], a
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and NEXT_PAGE_BUTTONS
	jr z, .wait
	ld a, SOUND_SELECT
	jp PlayEffect

; Tells the host which page is being typed.
; @param  c, hl  its bank and address
; @return hl     past its transcript
; @destroy a, de
NotePage:
	ld a, c
	ld [wTextPage + FAR_POINTER_BANK], a
	store_pointer wTextPage + FAR_POINTER_ADDRESS
	ld a, TEXT_TYPING
	ld [wTextState], a
	call FarRead
	ld e, a
	call FarRead
	ld d, a
	add hl, de
	ret

	IF !HAS_PROPORTIONAL_FONT
; Opens the box, empty, and types a page into it.
; @param  c, hl  the page's bank and address
; @return hl     the next page
; @return hPressed  all that was pressed meanwhile
; @destroy a, bc, de
TypePage:
	call NotePage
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
	ENDC

; @return hl  the address of tile a of those at de
FindTileBytes:
	ld l, a
	ld h, 0
	REPT 4
		add hl, hl
	ENDR
	add hl, de
	ret

	IF HAS_BOX
		INCLUDE "dialogue/pages.asm"
		INCLUDE "dialogue/box.asm"
		INCLUDE "dialogue/letters.asm"
		INCLUDE "dialogue/choices.asm"

SECTION "Dialogue box", WRAM0
wBoxText: ds FAR_POINTER_BYTES ; the next byte of the text
wBoxPagesLeft: ds 1
wBoxPage: ds PAGE_BYTES ; its rows are 0 until the box is on the screen
wBoxSide: ds 1 ; a BOX_* constant other than BOX_AWAY
wBoxLingers: ds 1 ; the box has closed, but is still on the screen
wBoxOrigin: ds 2 ; the first cell of the first row between its margins
wBoxPace: ds 1 ; the frames that a letter takes
wBoxHurries: ds 1 ; the rest of the page appears at once
wPortraitNumber: ds 1
wPortrait: ds PORTRAIT_BYTES
wFirstTile: ds 1 ; the portrait's tiles start here, and the text's follow
wPenTile: ds 1
wPenCell: ds 2
wPenX: ds 1 ; the pixels of that cell that are taken
wLettersTyped: ds 1
wBoxBuffer: ds SCREEN_COLUMNS ; the pen's tile, or a row of cells

SECTION "Dialogue's side", WRAM0
wDialogueSide: ds 1 ; a BOX_* constant
	ENDC

SECTION "Waiting frames", ROM0

; Shows a frame and reads the buttons.
; @destroy a
NextTextFrame:
	push hl
	push de
	push bc
	call FadeIn
	call_if HAS_SHAKE, ShakeAgain
	call ShowFrame
	call ReadInput
	pop bc
	pop de
	pop hl
	ret
