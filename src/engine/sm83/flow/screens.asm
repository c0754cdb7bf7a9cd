; The title, game-over and ending screens.
;
; A screen has a tile for each cell, so any picture fits. That is more than the 256 that the
; background can name, so the screen is split, and each part names other tiles.

; The one spare tile of the lower part.
DEF TILE_CURSOR EQU (SCREEN_ROWS - UPPER_ROWS) * SCREEN_COLUMNS
DEF CONFIRM_BUTTONS EQU 1 << B_A | 1 << B_START
; For how long a screen ignores the buttons, which the player may still be hammering.
DEF SCREEN_LEAST_TIME EQU 45

SECTION "Screens", ROMX

; The lists for LoadGraphics that this game's screens need.
	INCLUDE "game/screens.inc"

; Shows a screen until A or Start is pressed.
; @param  c   its music
; @param  de  its list for LoadGraphics
; @destroy all
RunScreen:
	call LoadScreen
	call ScreenOn
	ld b, SCREEN_LEAST_TIME
.hold
	call NextTextFrame
	dec b
	jr nz, .hold
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and CONFIRM_BUTTONS
	jr z, .wait
	ret

; Takes the same as RunScreen, and leaves the LCD off.
LoadScreen:
	push de
	push bc
	call ScreenOff
	pop bc
	ld a, c
	call_if HAS_MUSIC, PlayMusic
	pop hl
	call LoadGraphics
	ld hl, BACKGROUND_MAP
	ld de, 32 - SCREEN_COLUMNS
	ld c, UPPER_ROWS
	call .number
	ld c, SCREEN_ROWS - UPPER_ROWS
	call .number
	xor a
	ldh [hCameraX], a
	ldh [hCameraY], a
	ld a, PALETTE_IN_ORDER
	ld [wPalettes], a
	ld a, 8 * UPPER_ROWS - 1
	ld de, (LCDC_PLAIN | LCDC_LOW_TILES) << 8 | LCDC_PLAIN
	jp SetSplit

; Numbers c rows of cells at hl from 0.
.number
	xor a
.row
	ld b, SCREEN_COLUMNS
.cell
	ld [hl+], a
	inc a
	dec b
	jr nz, .cell
	add hl, de
	dec c
	jr nz, .row
	ret

	IF HAS_TITLE
; Shows the title, with a choice of Continue and New game if there is a save.
; For Continue, the hero's stock is the saved one.
; @return wLevelIndex  the level to start in
; @return carry set to start at the place in wRespawn
; @destroy all
RunTitle:
	ld c, MUSIC_TITLE
	ld de, TitleScreen
	call LoadScreen
	far_call FindSave
	jr c, .choose
	ld hl, StartWords
	call LoadGraphics
	call ScreenOn
	call RunScreen.wait
	jr .newGame

.choose
	ld hl, MenuWords
	call LoadGraphics
	call ScreenOn
	ld b, MENU_ROW
.point
	call FindMenuCell
	ld a, TILE_CURSOR
	call ShowCell
.wait
	call NextTextFrame
	ldh a, [hPressed]
	and CONFIRM_BUTTONS
	jr nz, .chosen
	ldh a, [hPressed]
	and 1 << B_UP | 1 << B_DOWN | 1 << B_SELECT
	jr z, .wait
	call FindMenuCell
	call ShowCell
	call ShowFrame
	ld a, SOUND_SELECT
	call PlayEffect
	ld a, b
	xor MENU_ROW ^ SECOND_MENU_ROW
	ld b, a
	jr .point
.chosen
	ld a, b
	cp MENU_ROW
	jr nz, .newGame
	ld a, SOUND_SELECT
	call PlayEffect
	far_call UseSave
	ret
.newGame
	ld a, SOUND_SELECT
	call PlayEffect
	xor a
	ld [wLevelIndex], a
	ret

; @param  b   the row of an entry of the menu
; @return hl  the cursor's cell there
; @return a   the picture's tile for that cell
FindMenuCell:
	ld a, b
	cp MENU_ROW
	ld hl, BACKGROUND_MAP + 32 * MENU_ROW + MENU_COLUMN
	ld a, (MENU_ROW - UPPER_ROWS) * SCREEN_COLUMNS + MENU_COLUMN
	ret z
	ld hl, BACKGROUND_MAP + 32 * SECOND_MENU_ROW + MENU_COLUMN
	add (SECOND_MENU_ROW - MENU_ROW) * SCREEN_COLUMNS
	ret
	ENDC
