; Finds where the hero leaves a map of the world by its edge.
;
; A map's sides are walls, and its top and bottom are walls wherever the next map leaves no room. The
; packer lists the rest as PASSAGE records, each with a place in the next map that is sure to be free.
; So the hero is never partly in two maps, and no other actor leaves by a side.
; Seen from above, the top and the bottom are walls as the sides are.

SECTION "Passage", WRAM0
wPassage: ds PASSAGE_BYTES

SECTION "Edges", ROM0

; As FindPassage, but it maps the caller's bank again.
IsPassage:
	call FindPassage
	jp MapLevelBank

; Maps the home bank, and looks for a passage where the hero is along one edge.
; @param  b  the edge: RIGHT, LEFT, ABOVE or BELOW
; @return carry set if there is one, with hl at its record
; @destroy a, de
FindPassage:
	call MapHomeBank
	ld hl, hHeroY
	ASSERT ABOVE & BELOW & 2 && !((RIGHT | LEFT) & 2)
	bit 1, b
	jr z, .along
	ld l, LOW(hHeroX)
.along
	ld a, [hl+]
	ld e, a
	ld d, [hl]
	load_pointer wLevel + LEVEL_PASSAGES
.next
	ASSERT PASSAGE_LEVEL == 0 && PASSAGE_EDGE == 1 && PASSAGE_DUCK == 2
	ASSERT PASSAGE_FIRST == 3 && PASSAGE_LAST == 5
	ld a, [hl]
	cp NO_LEVEL
	ret z
	push hl
	call .test
	pop hl
	ret c
	ld a, l
	add PASSAGE_BYTES
	ld l, a
	jr nc, .next
	inc h
	jr .next

.test
	inc hl
	ld a, [hl+]
	xor b
	ret nz
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		cp [hl]
		ccf
		ret nc
	ENDC
	inc hl
	ld a, e
	sub [hl]
	inc hl
	ld a, d
	sbc [hl]
	ccf
	ret nc
	inc hl
	ld a, [hl+]
	sub e
	ld a, [hl]
	sbc d
	ccf
	ret

; Lets a hero who has met a wall leave the map, if the wall is its edge and a passage is there.
; @param  b  RIGHT or LEFT; seen from above, also ABOVE or BELOW
; @return carry set if it is only a wall
; @destroy all
PushAtEdge:
	ld hl, MAP_ORIGIN
	ld c, LOW(hHeroX)
	IF HAS_TOP_DOWN
		bit 1, b
		jr z, .side
		ld c, LOW(hHeroY)
		bit 0, b
		jr z, .measured
		load_pointer wLevel + LEVEL_BOTTOM
		ld de, -HERO_H
		add hl, de
		jr .measured
.side
	ENDC
	bit 0, b
	jr nz, .measured
	load_pointer wLevel + LEVEL_CAMERA_MAX_X
	ld de, SCREEN_W - HERO_W
	add hl, de
.measured
	ldh a, [c]
	sub l
	ld l, a
	inc c
	ldh a, [c]
	sub h
	or l
	call z, TakePassage
	ccf
	ret

; Notes a passage if the hero has passed the map's top or bottom at one.
; @return carry set if the hero leaves the map, by whatever edge
; @destroy all
FindCrossing:
	ld a, [wIsCrossing]
	rra
	ret c
	ld b, ABOVE
	ASSERT MAP_ORIGIN == 256
	ldh a, [hHeroY + 1]
	and a
	jr z, TakePassage
	load_word h, l, hHeroY
	ld de, HERO_H - 1
	add hl, de
	ld a, [wLevel + LEVEL_BOTTOM]
	scf
	sbc l
	ld a, [wLevel + LEVEL_BOTTOM + 1]
	sbc h
	ret nc
	ld b, BELOW
	; fall through

; As IsPassage, and has the hero leave by it after this frame.
; @destroy all
TakePassage:
	call FindPassage
	jp nc, MapLevelBank
	ld de, wPassage
	ld bc, PASSAGE_BYTES
	call Copy
	inc a
	ld [wIsCrossing], a
	scf
	jp MapLevelBank
