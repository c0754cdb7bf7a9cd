; A boss's health bar: the row of the window below the HUD. Its tiles follow the counters' icons.

DEF BAR_CELLS EQU SCREEN_COLUMNS - 4
DEF BAR_LENGTH EQU BAR_CELLS * BAR_STEPS

SECTION "Health bar state", WRAM0
wBarHealth: ds 1 ; 0 for no bar
wBarFullHealth: ds 1
wBarIsDue: ds 1 ; those two differ from what is shown
wBarRows: ds 1 ; 1 while it is shown, and else 0

SECTION "Health bar", ROM0

; Shows the bar from the next frame on. It stays until it is hidden, or a level is loaded.
; @param  d  the health, or 0 to hide it
; @param  e  the health at which it is full
; @destroy a, hl
ShowHealthBar:
	ld hl, wBarHealth
	ld a, [hl+]
	cp d
	jr nz, .changed
	ld a, [hl]
	cp e
	ret z
.changed
	ld a, d
	ld [wBarHealth], a
	ld a, e
	ld [hl+], a
	ASSERT wBarIsDue == wBarFullHealth + 1
	ld [hl], 1
	ret

; Has VBlank draw the bar if it has changed. It waits for a frame in which the HUD has not.
; @destroy all
UpdateHealthBar:
	ld hl, wBarIsDue
	ld a, [hl]
	and a
	ret z
	ld a, [wStripBytes]
	and a
	ret nz
	ld [hl], a
	ld [wBarRows], a
	ld hl, wStrip
	ld a, TILE_BLANK
	ld b, SCREEN_COLUMNS
	call Fill
	ld a, [wBarHealth]
	and a
	call nz, DrawHealthBar
	ld hl, WINDOW_MAP + 32 * HAS_HUD
	ld a, SCREEN_COLUMNS
	call ShowStrip
	; fall through

; Makes the window cover the rows of the HUD and the bar.
; @destroy a, de
FitPanel:
	load_hud_rows
	REPT 3
		add a
	ENDR
	jp SetPanel

; Draws the bar in wStrip. Its length is rounded up, so that any health shows.
; @param  a  the health
; @destroy all
DrawHealthBar:
	ld hl, wBarRows
	inc [hl]
	ld hl, wBarFullHealth
	ld e, [hl]
	ld c, BAR_LENGTH
	cp e
	jr nc, .measured
	; A long division gives a bit of the length in each turn.
	ASSERT BAR_LENGTH == 1 << 6
	ld bc, 6 << 8
.divide
	sla c
	add a
	jr c, .goes
	cp e
	jr c, .divided
.goes
	sub e
	inc c
.divided
	dec b
	jr nz, .divide
	and a
	jr z, .measured
	inc c
.measured
	ld a, [wSpareTiles]
	add_constant COUNTERS
	ld d, a
	ld hl, wStrip + (SCREEN_COLUMNS - BAR_CELLS) / 2 - 1
	add BAR_STEPS + 1
	ld [hl+], a
	inc a
	ld [wStrip + (SCREEN_COLUMNS + BAR_CELLS) / 2], a
	ld b, BAR_CELLS
.cell
	ld a, c
	cp BAR_STEPS
	jr c, .filled
	ld a, BAR_STEPS
.filled
	ld e, a
	add d
	ld [hl+], a
	ld a, c
	sub e
	ld c, a
	dec b
	jr nz, .cell
	ret
