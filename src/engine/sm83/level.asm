; Loading a level.

SECTION "Level", ROM0

; Loads the level in wLevel and plays it. Never returns.
StartLevel:
	ld sp, wStackTop
	xor a
	ldh [hInLevel], a
	call ScreenOff

	ld a, [wLevel]
	ld e, a
	ld d, 0
	ld hl, LevelBanks
	add hl, de
	ld a, [hl]
	ldh [hLevelBank], a
	switch_bank

	ld hl, LEVEL_GRAPHICS
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	call LoadGraphics
	ld a, PALETTE_IN_ORDER
	ldh [rBGP], a
	ld a, HERO_SHADES
	ldh [rOBP0], a
	ld a, [LEVEL_PALETTE]
	ldh [rOBP1], a

	ld hl, LEVEL_START
	call PlaceHero
	call CentreCamera
	call LoadMap
	call SettleHero

	; The LCD shows nothing of its first frame, in which Play works out the second.
	ld a, HIGH(wOam)
	call hCopyOam
	ld a, LCDC_PLAY
	ldh [rLCDC], a
	jp Play

; @destroy a
MapLevelBank:
	ldh a, [hLevelBank]
	switch_bank
	ret
