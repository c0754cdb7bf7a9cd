; The hero against tiles.

; Above the map there are only its side walls, so from this height on the hero is tested as
; if here: the ring does not reach much higher.
DEF SKY EQU MAP_ORIGIN - (RING_LEAD_Y - 8)

; Returns, with carry clear, if the hero is on a platform.
; @destroy a
MACRO ret_if_riding
	IF HAS_PLATFORMS
		ldh a, [hRiding]
		and a
		ret nz
	ENDC
ENDM

; Goes to \1 if the hero is on a slope, or crouches.
; @destroy a
MACRO if_creeping
	IF HERO_CREEPS
		ldh a, [hCreeps]
		and a
		jr nz, \1
	ENDC
ENDM

SECTION "Hero terrain", ROM0

; @return b, c  the hero's position in the ring
; @destroy a
FindHero:
	ldh a, [hHeroX]
	ld c, a
	ldh a, [hHeroY]
	ld b, a
	cp SKY
	ret nc
	ldh a, [hHeroY + 1]
	and a
	ret nz
	ld b, SKY
	ret

; @return b, c  the hero's position, with the body set for terrain/bodies.asm
; @destroy a, de
FindHeroBody:
	ld de, (HERO_H - 1) << 8 | (HERO_W - 1)
	call SetBody
	IF HAS_CROUCH
		call FindHero
		lower_body
		ret
	ELSE
		jr FindHero
	ENDC

; Finds out from nothing whether the hero stands on the ground, and whether on a slope.
; @destroy all
SettleHero:
	if_top_down StandFromAbove
	call FindHeroBody
	call IsSupported
	sbc a
	ldh [hHeroGrounded], a
	IF HERO_CREEPS
	; fall through

; @param  b, c  the hero's position, with the body set
; @destroy a, de
NoteSlope:
	call IsOnSlope
	sbc a
	IF HAS_CROUCH
		ld d, a
		ldh a, [hHeroDuck]
		or d
	ENDC
	ldh [hCreeps], a
	ENDC
	ret

; As MoveHeroAcross, but a locked screen's side is a wall, and a map's side may lead to another room.
StepHero:
	ret_if_confined
	IF HAS_WORLD
		push af
		call MoveHeroAcross
		pop bc
		ret nc
		jp PushAtEdge
	ENDC

; Moves the hero sideways, and off the ground if that ends there.
; @param  a  RIGHT or LEFT
; @param  e  pixels, 1 to 7
; @return carry set if a wall is in the way
; @destroy all
MoveHeroAcross:
	add a
	cpl
	add 2
	ld d, a
	if_creeping .creep
	call FindHero
	push de
	ld h, c
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	ld l, a
	dec d
	jr nz, .left
	call HeroRight
	sbc a
	ld l, a
	ld a, c
	xor h
	jr .moved
.left
	call HeroLeft
	sbc a
	ld l, a
	push hl
	ld a, h
	add HERO_W - 1
	ld h, a
	ld a, c
	add HERO_W - 1
	xor h
	pop hl
.moved
	; Now l is set if something blocked, and a has the bits in which the trailing edge moved.
	IF HERO_CREEPS
		bit 0, l
		jr z, .footing
		push af
		ld a, [de]
		call IsSlope
		pop de
		jr c, .again
		ld a, d
.footing
	ENDC
	; The ground can end only where the trailing edge leaves a tile.
	and $F8
	call nz, CheckFooting
	IF HERO_CREEPS
		jr c, .again
	ENDC
	pop de
	push hl
	ld a, c
	sub h
	ld hl, hHeroX
	call AddSigned
	pop hl
	rr l
	ret

	IF HERO_CREEPS
.again
	pop de
.creep
	push de
	call FindHeroBody
	pop de
	IF HAS_PLATFORMS
		ldh a, [hRiding]
		cpl
		ld hl, hHeroGrounded
		and [hl]
	ELSE
		ldh a, [hHeroGrounded]
	ENDC
	ldh [hBodyGrounded], a
	push af
	push bc
	call CreepAcross
	pop hl
	call StoreCreep
	pop bc
	inc b
	dec b
	ret z
	ldh a, [hBodyGrounded]
	ldh [hHeroGrounded], a
	ret
	ENDC

; Lets a hero on level ground fall if nothing is underfoot.
; @param  b, c  the hero's position
; @return carry set, and nothing done, if a slope is
; @destroy a, de
CheckFooting:
	ret_if_riding
	ldh a, [hHeroGrounded]
	and a
	ret z
	push hl
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
	ld l, a
	scan_row HERO_H, HERO_W, l, .supported
	pop hl
	xor a
	ldh [hHeroGrounded], a
	ret
.supported
	pop hl
	IF HERO_CREEPS
		jp IsSlope
	ELSE
		ret
	ENDC

; @param  e  pixels, 1 to 7
; @return carry set on landing
; @destroy all
MoveHeroDown:
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
; @param  a  the first tile that blocks
.onto
	ld l, a
	if_creeping .creep
	call FindHero
	ld h, b
	IF !HERO_CREEPS
		call HeroDown
		jr StoreHeroY
	ELSE
	push de
	call HeroDown
	jr nc, .clear
	ld a, [de]
.clear
	pop de
	jr nc, StoreHeroY
	call IsSlope
	ccf
	jr c, StoreHeroY
.creep
	push de
	call FindHeroBody
	pop de
	push bc
	call CreepDown
	pop hl
	; fall through

; @param  hl, bc  the hero's position before and after a move, with the body set
; @destroy a, de, hl; keeps the flags
StoreCreep:
	push af
	push hl
	ld a, c
	sub l
	ld hl, hHeroX
	call AddSigned
	call NoteSlope
	pop hl
	pop af
	jr StoreHeroY
	ENDC

; @param  e  pixels, 1 to 7
; @return carry set if a ceiling is in the way
; @destroy all
MoveHeroUp:
	call FindHero
	add_duck
	ld h, b
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	ld l, a
	call HeroUp
	IF HERO_H > MAP_ORIGIN - SKY
		; This hero's feet would still be in the map at that height, so the sky is a ceiling.
		jr c, StoreHeroY
		ldh a, [hHeroY + 1]
		and a
		jr nz, StoreHeroY
		ld a, b
		cp SKY
		jr nc, StoreHeroY
		ld b, SKY
	ELIF HAS_ACTORS || HAS_MOVES
		; Platforms, springs and jumps in the air could take the hero past the top of the world, which is a ceiling.
		jr c, StoreHeroY
		ldh a, [hHeroY + 1]
		and a
		jr nz, StoreHeroY
		ldh a, [hHeroY]
		cp 8
		ret c
	ENDC
	; fall through

; @param  h, b  y before and after a move
; @destroy a, d, hl; keeps the flags
StoreHeroY:
	push af
	ld a, b
	sub h
	ld hl, hHeroY
	call AddSigned
	pop af
	ret

; Adds the signed byte in a to the word at hl.
; @destroy a, d, hl
AddSigned:
	ld d, a
	add [hl]
	ld [hl+], a
	bit 7, d
	jr nz, .negative
	ret nc
	inc [hl]
	ret
.negative
	ret c
	dec [hl]
	ret

	define_move HeroRight, HERO, 1, 0
	define_move HeroLeft, HERO, -1, 0
	define_move HeroDown, HERO, 0, 1
	define_move HeroUp, HERO, 0, -1

SECTION "Dropping through", ROM0

; Drops the hero through the ground, if all of it underfoot is one-way.
; @return carry set if so
; @destroy all
DropThrough:
	ldh a, [hHeroGrounded]
	and a
	ret z
	call FindHeroBody
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call IsSupported.by
	ccf
	ret nc
	inc b
	ld a, 1
	ld hl, hHeroY
	call AddSigned
	IF KEEPS_HERO_Y
		ldh a, [hHeroY]
		ldh [hHeroWasY], a
	ENDC
	call_if HERO_CREEPS, NoteSlope
	ld hl, 0
	call_if_riding OutpacePlatform
	call ThrowHero
	scf
	ret

SECTION "Ground that goes", ROM0

; Lets a hero who stands on the ground fall, if it has gone.
; @destroy all
RecheckFooting:
	ret_if_riding
	ldh a, [hHeroGrounded]
	and a
	ret z
	jp SettleHero
