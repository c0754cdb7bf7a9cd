; Streams the hero's pictures into video memory, in a game that has no room for all of them.
;
; There are two buffers. While the screen shows one, the next picture is copied into the other, a few
; bytes in each horizontal blank. Only a whole picture is ever shown. The copying takes the time that
; a frame has left, so it never makes one late: in a full frame the last picture stays a little longer.

	IF HERO_IS_STREAMED

; A piece takes up to 8 lines to copy, and after the last one the hero is drawn again.
DEF REDRAW_CYCLES EQU (60 + 70 * HAS_FRONT) * HERO_SIDE_PIECES + 400

SECTION "Hero's stream", WRAM0
wHeroShown: ds 1 ; the look that has been loaded
wHeroBuffer: ds 1 ; bit 1 says which buffer holds it
wHeroComing: ds 1 ; the look that is being loaded
wStream: ds FRAME_BYTES ; what is left of it to copy
wStreamTarget: ds 2

SECTION "Streaming the hero", ROM0

; Loads the hero's picture after a level's graphics have been loaded, with the LCD off.
; @destroy all
RestartStream:
	xor a
	ld [wStream + FRAME_PIECES], a
	; No look is odd.
	inc a
	ld [wHeroShown], a
	; fall through

; Copies as much of the hero's picture as there is time for, and shows it once it is whole.
; @destroy all
StreamHero:
	ld a, [wStream + FRAME_PIECES]
	and a
	jr nz, .resume
	ldh a, [hHeroArea + AREA_LOOK]
	and LOW(~LEFT)
	ld hl, wHeroShown
	cp [hl]
	ret z
	ld [wHeroComing], a
	ld l, a
	ld h, 0
	ASSERT FRAME_BYTES == 4
	add hl, hl
	ld de, HeroFrames
	IF IS_FOR_BOTH
		test_colour
		jr z, .hasTable
		ld de, HeroFrames.inColour
.hasTable
	ENDC
	add hl, de
	ld de, wStream
	ld bc, FRAME_BYTES
	ld a, BANK(HeroFrames)
	call FarCopy
	ld hl, LOW_TILES
	ld a, [wHeroBuffer]
	and a
	jr nz, .aimed
	ld hl, LOW_TILES + HERO_PIECES * PIECE_BYTES
.aimed
	store_pointer wStreamTarget

.resume
	ld a, [wStream + FRAME_BANK]
	switch_bank
	load_pointer wStream + FRAME_ADDRESS
	ld d, h
	ld e, l
	load_pointer wStreamTarget
.piece
	test_time_left 10 * CYCLES_PER_LINE + REDRAW_CYCLES
	jr c, .outOfTime
	call CopyPiece
	ld a, [wStream + FRAME_PIECES]
	dec a
	ld [wStream + FRAME_PIECES], a
	jr nz, .piece

	ld a, [wHeroComing]
	ld [wHeroShown], a
	ld a, [wHeroBuffer]
	xor 2
	ld [wHeroBuffer], a
	call MapLevelBank
	IF HAS_FRONT
		call DrawHero
		ld c, 4 * HERO_SIDE_PIECES
		jp HideBehindScenery
	ELSE
		jp DrawHero
	ENDC

.outOfTime
	store_pointer wStreamTarget
	ld h, d
	ld l, e
	store_pointer wStream + FRAME_ADDRESS
	jp MapLevelBank

; Copies one piece to video memory while the screen is being drawn.
; @param  de, hl  from where and to where; de is a multiple of the size of a piece
; @return de, hl  past the piece
; @destroy a, bc
CopyPiece:
	copy_in_blanks PIECE_BYTES
	reti

	ENDC
