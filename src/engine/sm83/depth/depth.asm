; The scenery that moves, or stands in front of the actors. A level's list for LoadGraphics loads
; all that describes it, so it starts afresh whenever the level's tiles do.
;
; Nothing here writes in VBlank's handler. It runs after that, and goes on in the horizontal blanks.

SECTION "Depth of the level", WRAM0
wDepth: ds DEPTH_BYTES

	include_if BANDS, "depth/bands.asm"
	include_if BANDS, "depth/edges.asm"
	include_if PATTERN_TILES, "depth/pattern.asm"
	include_if ANIMATED_TILES, "depth/animation.asm"
	include_if HAS_FRONT, "depth/front.asm"

SECTION "Moving scenery", ROMX, BANK[DEPTH_BANK]

; Draws the bands and the pattern, while the screen is off or blank.
; @destroy all
LoadDepth:
	call_if BANDS, LoadBands
	call_if PATTERN_TILES, MovePattern
	ret

; Brings the pattern and the bands up to date, just after a frame has been shown. What is on the screen comes first.
; @destroy all
MoveScenery:
	call_if PATTERN_TILES, MovePattern
	call_if BANDS, StreamBands
	ret

SECTION "Scaling", ROMX, BANK[DEPTH_BANK]

; @param  de  a position of the camera
; @param  b   a factor of parallax, in 128ths
; @return hl  their product
; @destroy b
Scale:
	ld hl, 0
	FOR BIT_NUMBER, 8
		srl b
		jr nc, .added\@
		add hl, de
.added\@
		IF BIT_NUMBER < 7
			srl h
			rr l
		ENDC
	ENDR
	ret

SECTION "Copying a tile", ROM0

; Copies a tile to video memory at any time.
; @param  de  its bytes, at an even address
; @param  hl  where to; bit 0 picks a Color's second bank
; @destroy all
CopyTile:
	IF HAS_COLOUR && !IS_FOR_BOTH
		ld a, l
		and 1
		ldh [rVBK], a
		res 0, l
	ENDC
	; A line of VBlank is time enough.
	di
	ldh a, [rLY]
	sub SCREEN_H
	cp 8
	jr c, .atOnce
	copy_in_blanks TILE_BYTES
	jr .done
.atOnce
	ld b, TILE_BYTES / 4
.four
	REPT 2
		ld a, [de]
		ld [hl+], a
		inc e
		ld a, [de]
		ld [hl+], a
		inc de
	ENDR
	dec b
	jr nz, .four
.done
	IF HAS_COLOUR && !IS_FOR_BOTH
		switch_video_bank 0
	ENDC
	reti

	define_far_copy FarCopyTile, CopyTile
