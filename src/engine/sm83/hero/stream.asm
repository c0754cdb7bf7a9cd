; Streams the hero's pictures into video memory, in a game that has no room for all of them.
;
; There are two buffers. While the screen shows one, the next picture is copied into the other, a few
; bytes in each horizontal blank. Only a whole picture is ever shown. The copying takes the time that
; a frame has left, so it never makes one late: in a full frame the last picture stays a little longer.

	IF HERO_IS_STREAMED

; A piece takes up to 8 lines to copy, and after the last one the hero is drawn again.
DEF REDRAW_CYCLES EQU 60 * HERO_SIDE_PIECES + 400
DEF SHAKE_CYCLES EQU 800 * HAS_SHAKE
DEF LAST_STREAMING_LINE EQU SCREEN_H - 10 - (REDRAW_CYCLES + SHAKE_CYCLES) / CYCLES_PER_LINE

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
	ldh a, [rLY]
	sub LAST_STREAMING_LINE
	cp SCREEN_H - LAST_STREAMING_LINE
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
	jp DrawHero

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
	ld a, [de]
	ld b, a
	inc e
	ld a, [de]
	ld c, a
	inc e
.wait
	ei
	nop
	; When STAT shows a blank, video memory stays free for 20 M-cycles. The last write takes the 19th.
	di
	ldh a, [rSTAT]
	and STAT_BUSY
	jr nz, .wait
	ld a, b
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld a, [de]
	ld [hl+], a
	inc e
	ld a, [de]
	ld [hl+], a
	inc de
	ld a, e
	and PIECE_BYTES - 1
	jr nz, CopyPiece
	reti

	ENDC
