; Animated tiles. Each one's picture is replaced in video memory, so all of its cells change at once.
;
; A step of an animation is a word with its frames, and then its tile: in a game for both consoles,
; the Game Boy's and then the Color's. After the last come a word of 0 and the address of the first.

; What is left of a frame after a tile: the other tiles' timers, and the end of Play.
DEF COUNTING_CYCLES EQU 35 * ANIMATED_TILES + 300

SECTION "Animated tiles", WRAM0
wAnimated: ds ANIMATED_TILES * ANIMATED_BYTES

SECTION "Animating tiles", ROMX, BANK[DEPTH_BANK]

; Counts a frame for each tile, and draws the first few that are due, if the frame has time left. One
; that has to wait makes up for it in its next step.
; @destroy all
AnimateTiles:
	ld a, [wDepth + DEPTH_ANIMATED]
	and a
	ret z
	ld b, a
	ld c, TILE_CHANGES + 1
	ld hl, wAnimated
	ld de, ANIMATED_BYTES
.next
	ASSERT ANIMATED_TIMER == 0
	dec [hl]
	bit 7, [hl]
	call nz, .draw
	add hl, de
	dec b
	jr nz, .next
	ret

.draw
	test_time_left 8 * CYCLES_PER_LINE + COUNTING_CYCLES
	ret c
	dec c
	jr nz, .hasTime
	inc c
	ret
.hasTime
	push bc
	push de
	push hl
	ASSERT ANIMATED_STEP == 1 && ANIMATED_TARGET == 1 + FAR_POINTER_BYTES
	ld d, h
	ld e, l
	inc hl
	ld c, [hl]
	inc hl
	ld a, [hl+]
	ld h, [hl]
	ld l, a
.read
	call FarRead
	inc hl
	and a
	jr nz, .isStep
	call FarRead
	ld b, a
	call FarRead
	ld h, a
	ld l, b
	jr .read
.isStep
	push hl
	ld h, d
	ld l, e
	add [hl]
	ld [hl+], a
	inc hl
	pop de
	ld a, e
	add TILE_BYTES << IS_FOR_BOTH
	ld [hl+], a
	ld a, 0
	adc d
	ld [hl+], a
	IF IS_FOR_BOTH
		test_colour
		jr z, .found
		ld a, e
		add TILE_BYTES
		ld e, a
		adc d
		sub e
		ld d, a
.found
	ENDC
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, c
	call FarCopyTile
	pop hl
	pop de
	pop bc
	ret
