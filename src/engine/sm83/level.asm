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

	ld a, [LEVEL_MUSIC]
	call PlayMusic
	load_pointer LEVEL_GRAPHICS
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
	call ReviveHero
	call PlaceActors

	; The LCD shows nothing of its first frame, in which Play works out the second.
	ld hl, wOam
	ld b, OAM_BYTES
	xor a
	call Fill
	ld a, HIGH(wOam)
	call hCopyOam
	call ShowCamera
	ld a, LCDC_PLAY
	ldh [rLCDC], a
	jp Play

; @destroy a
MapLevelBank:
	ldh a, [hLevelBank]
	switch_bank
	ret
