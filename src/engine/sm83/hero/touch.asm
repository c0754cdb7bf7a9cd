; What the hero does to tiles, and they to the hero, beyond blocking.

SECTION "Hero touch", ROM0

; Lets hazards hurt the hero, and the hero open locks.
; @destroy all
TouchTiles:
	IF HAS_HAZARDS
		ld a, [wLevel + LEVEL_FEATURES]
		bit B_HAS_HAZARDS, a
		call nz, TouchHazards
	ENDC
	IF HAS_LOCKS
		ld a, [wLevel + LEVEL_FEATURES]
		bit B_HAS_LOCKS, a
		ret z
		ld de, (HERO_H + 1) << 8 | (HERO_W + 1)
		call SetBody
		call FindHero
		lower_body
		dec b
		dec c
		ld hl, wLevel + LEVEL_FIRST_LOCK
		call FindKindOfTile
		jp c, UnlockCell
	ENDC
	ret

SECTION "Hazards", ROM0

; Hurts a hero who is on a hazard. The tiles are read only after a move.
; @destroy all
TouchHazards:
	ld hl, hHeroWasX
	ldh a, [hHeroX]
	cp [hl]
	jr nz, .moved
	inc l
	ldh a, [hHeroY]
	cp [hl]
	jr z, .known
.moved
	call NoteHazard
.known
	ldh a, [hOnHazard]
	and a
	ret z
	IF HAS_TOP_DOWN
		call FindFacing
	ELSE
		ldh a, [hHeroFacing]
	ENDC
	ASSERT (ABOVE ^ BELOW) == LEFT
	xor LEFT
	ld e, a
	ld d, HERO_HAZARD_DAMAGE
	jp HurtHero

; Finds out whether the hero is on a hazard.
; @destroy all
NoteHazard:
	call FindHeroBody
	ld hl, wLevel + LEVEL_FIRST_HAZARD
	call FindKindOfTile
	sbc a
	ldh [hOnHazard], a
	ret

SECTION "Breaking", ROM0

; Breaks what is breakable above the hero's head.
; @destroy all
BumpHead:
	ld a, [wLevel + LEVEL_FEATURES]
	bit B_HAS_BREAKABLES, a
	ret z
	ld de, HERO_W - 1
	call SetBody
	call FindHero
	add_duck
	dec b
	; fall through

; Breaks every breakable cell under a box.
; @param  b, c  its position, with the body set
; @destroy all
BreakBody:
	call SpanBody
.row
	push de
	push bc
.cell
	push bc
	call StrikeCell
	pop bc
	next_column
	dec c
	jr nz, .cell
	pop bc
	pop de
	next_row
	dec b
	jr nz, .row
	ret

; Breaks a cell, unless the game's weapon is stopped by walls and one hides it.
; @param  de  the cell
; @destroy a, bc, hl
StrikeCell:
	IF HAS_WEAPON
	IF !WEAPON_PASSES_WALLS
		push de
		call LocateCell
		ld de, 7 << 8 | 7
		ld a, [wLevel + LEVEL_FIRST_BREAKABLE]
		call IsHiddenFromHero.upTo
		pop de
		ret c
	ENDC
	ENDC
	jp BreakCell

SECTION "Running blocks", ROM0

; Lets the weapon break cells, and clears one. A swing breaks all in its reach as it starts,
; and then one a frame of those that the hero carries it to.
; @destroy all
RunBlocks:
	IF HAS_WEAPON && HAS_BREAKABLES
		IF HAS_THRUST
			ldh a, [hThrustArea + AREA_STATE]
			rra
			jr nc, .weapon
			find_area_body hThrustArea, THRUST
			jr .strike
.weapon
		ENDC
		ldh a, [hWeaponArea + AREA_STATE]
		rra
		jp nc, ClearNextBlock
		find_area_body hWeaponArea, WEAPON
.strike
		ld hl, wLevel + LEVEL_FIRST_BREAKABLE
		call FindKindOfTile
		jp nc, ClearNextBlock
		call_if HAS_SWING_DOWN, BounceOffSwing
		ldh a, [hSwingTime]
		cp WEAPON_TIME
		push af
		call z, BreakBody
		pop af
		call nz, StrikeCell
	ENDC
	jp ClearNextBlock
