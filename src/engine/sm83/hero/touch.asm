; What the hero does to tiles, and they to the hero, beyond blocking.

SECTION "Hero touch", ROM0

; @destroy all
TouchTiles:
	ld a, [LEVEL_FEATURES]
	bit B_HAS_HAZARDS, a
	call nz, TouchHazards
	ld a, [LEVEL_FEATURES]
	bit B_HAS_LOCKS, a
	ret z
	ld de, (HERO_H + 1) << 8 | (HERO_W + 1)
	call SetBody
	call FindHero
	dec b
	dec c
	ld hl, LEVEL_FIRST_LOCK
	call FindKindOfTile
	ret nc
	jp UnlockCell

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
	ldh a, [hHeroFacing]
	xor LEFT
	ld e, a
	ld d, HERO_HAZARD_DAMAGE
	jp HurtHero

; @destroy all
NoteHazard:
	call FindHeroBody
	ld hl, LEVEL_FIRST_HAZARD
	call FindKindOfTile
	sbc a
	ldh [hOnHazard], a
	ret

; Breaks what is breakable above the hero's head.
; @destroy all
BumpHead:
	ld a, [LEVEL_FEATURES]
	bit B_HAS_BREAKABLES, a
	ret z
	ld de, HERO_W - 1
	call SetBody
	call FindHero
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
	call BreakCell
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

; Lets the weapon break cells, and clears one. A swing breaks all in its reach as it starts,
; and then one a frame of those that the hero carries it to.
; @destroy all
RunBlocks:
	IF HAS_WEAPON
		ldh a, [hWeaponArea + AREA_STATE]
		rra
		jp nc, ClearNextBlock
		ld de, (WEAPON_H - 1) << 8 | (WEAPON_W - 1)
		call SetBody
		ldh a, [hWeaponArea + AREA_RIGHT]
		sub e
		ld c, a
		ldh a, [hWeaponArea + AREA_BOTTOM]
		sub d
		ld b, a
		ld hl, LEVEL_FIRST_BREAKABLE
		call FindKindOfTile
		jp nc, ClearNextBlock
		ldh a, [hSwingTime]
		cp WEAPON_TIME
		push af
		call z, BreakBody
		pop af
		call nz, BreakCell
	ENDC
	jp ClearNextBlock
