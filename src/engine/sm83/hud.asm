; The HUD: one row of the window, at the top of the screen.

DEF HUD_LINES EQU 8 * HAS_HUD
DEF MOST_HEARTS_SHOWN EQU HINT_COLUMN

SECTION "HUD state", WRAM0
wStockShown: ds wStockEnd - wStock

SECTION "Panel", ROM0

; Draws the window's rows, and the scenery that follows the camera, while the screen is off or blank.
; @destroy all
LoadPanel:
	IF BANDS || PATTERN_TILES
		far_call LoadDepth
	ENDC
	ld hl, WINDOW_MAP
	ld a, TILE_BLANK
	ld b, 32 * (TEXT_BOX_ROWS - 1)
	call_for_video Fill, FillVideo
	ld a, TILE_BORDER
	ld b, SCREEN_COLUMNS
	call_for_video Fill, FillVideo
	IF HAS_HEALTH_BAR
		xor a
		ld [wBarRows], a
		inc a
		ld [wBarIsDue], a
	ENDC
	ld a, HUD_LINES
	IF HAS_HUD
		call SetPanel
		jp DrawHud
	ELSE
		jp SetPanel
	ENDC

	IF HAS_SPARE_TILES
SECTION "Spare tiles", WRAM0
; The first of the tiles that the level's sprites leave: the counters' icons, the health bar's, and
; then those of the dialogue box.
wSpareTiles: ds 1

SECTION "Panel for scripts", ROM0

; Finds the level's spare tiles, and forgets what scripts have set.
; @destroy all
ResetPanel:
	ld a, [wLevelIndex]
	ld l, a
	ld h, 0
	ld de, SpareTiles
	add hl, de
	ld c, BANK(SpareTiles)
	call FarRead
	ld [wSpareTiles], a
	IF HAS_DIALOGUE
		ld a, DIALOGUE_SIDE
		ld [wDialogueSide], a
	ENDC
	IF HAS_HEALTH_BAR
		xor a
		ld [wBarHealth], a
	ENDC
	ret
	ENDC

	IF HAS_HEALTH_BAR
		INCLUDE "hud/bar.asm"
	ENDC
	IF COUNTERS
		INCLUDE "hud/counters.asm"
	ENDC

SECTION "HUD", ROM0

; Draws the HUD again if anything on it has changed.
; @destroy all
UpdateHud:
	ld hl, wStock
	FOR ITEM, wStockEnd - wStock
		ld a, [wStockShown + ITEM]
		cp [hl]
		jr nz, DrawHud
		inc hl
	ENDR
	IF COUNTERS
		call NoteCounters
		jr nz, DrawHud
	ENDC
	ret

; Draws an icon and a number of \3 digits, and a gap before them, if \1 is true. \2 is the
; number's address and \4 the icon. A number of one digit takes the gap too if it needs a second.
MACRO draw_count
	IF \1
		DEF COLUMN -= \3 + 1
		ld hl, wStrip + COLUMN
		DEF COLUMN -= 1
		ld a, [\2]
		IF \3 == 1
			cp 10
			jr nc, .twoDigits\@
			ld [hl], \4
			inc hl
			add TILE_DIGITS
			ld [hl], a
			jr .drawn\@
.twoDigits\@
			dec hl
		ENDC
		ld [hl], \4
		inc hl
		call DrawNumber
.drawn\@
	ENDC
ENDM

; Has VBlank show what the hero has now.
; @destroy all
DrawHud:
	ld hl, wStock
	ld de, wStockShown
	ld bc, wStockEnd - wStock
	call Copy
	ld hl, wStrip
	ld a, TILE_BLANK
	REPT SCREEN_COLUMNS
		ld [hl+], a
	ENDR

	ld hl, wStrip
	ld a, [wHealth]
	IF HERO_HEALTH <= MOST_HEARTS_SHOWN
		ld b, a
		ASSERT TILE_NO_HEART == TILE_HEART + 1
		FOR HEART, HERO_HEALTH
			ld a, HEART
			cp b
			ld a, TILE_NO_HEART
			sbc 0
			ld [hl+], a
		ENDR
	ELSE
		ld [hl], TILE_HEART
		inc hl
		call DrawNumber
	ENDC
	DEF COLUMN = SCREEN_COLUMNS
	draw_count START_LIVES, wLives, 2, TILE_LIFE
	draw_count HAS_COINS, wCoins, 2, TILE_COIN
	draw_count COUNTS_AMMO, wAmmo, 2, TILE_AMMO
	draw_count HAS_KEYS, wKeys, 1, TILE_KEY
	call_if COUNTERS, DrawCounters
	ASSERT COLUMN + 1 >= MOST_HEARTS_SHOWN
	ld a, [wHint]
	and a
	jr z, .show
	ld a, TILE_HINT
	ld [wStrip + MOST_HEARTS_SHOWN], a
.show
	ld hl, WINDOW_MAP
	ld a, SCREEN_COLUMNS
	jp ShowStrip

; Writes a, which is less than 100, as two digits at hl.
; @destroy a, b, hl
DrawNumber:
	ld b, TILE_DIGITS - 1
.tens
	inc b
	sub 10
	jr nc, .tens
	ld [hl], b
	inc hl
	add TILE_DIGITS + 10
	ld [hl], a
	ret
