; The hero against tiles.

; Above the map there are only its side walls, so from this height on the hero is tested as
; if here: the ring does not reach much higher.
DEF SKY EQU MAP_ORIGIN - (RING_LEAD_Y - 8)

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

; Moves the hero sideways, and off the ground if that ends there.
; @param  a  RIGHT or LEFT
; @param  e  pixels, 1 to 7
; @return carry set if a wall is in the way
; @destroy all
MoveHeroAcross:
	ld d, a
	call FindHero
	ld h, c
	ld a, [LEVEL_FIRST_SOLID]
	ld l, a
	dec d
	jr z, .left
	call HeroRight
	push af
	ld a, c
	xor h
	jr .moved
.left
	call HeroLeft
	push af
	ld a, h
	add HERO_W - 1
	ld d, a
	ld a, c
	add HERO_W - 1
	xor d
.moved
	; The ground can end only where the trailing edge leaves a tile.
	and $F8
	call nz, CheckFooting
	ld a, c
	sub h
	ld hl, hHeroX
	call AddSigned
	pop af
	ret

; Lets a hero on the ground fall if nothing is underfoot.
; @param  b, c  the hero's position
; @destroy a, de, l
CheckFooting:
	ldh a, [hHeroGrounded]
	and a
	ret z
	ld a, [LEVEL_FIRST_SOLID]
	ld l, a
	scan_row HERO_H, HERO_W, l, .supported
	xor a
	ldh [hHeroGrounded], a
.supported
	ret

; @param  e  pixels, 1 to 7
; @return carry set on landing
; @destroy all
MoveHeroDown:
	call FindHero
	ld h, b
	ld a, [LEVEL_FIRST_SOLID]
	ld l, a
	call HeroDown
	jr StoreHeroY

; @param  e  pixels, 1 to 7
; @return carry set if a ceiling is in the way
; @destroy all
MoveHeroUp:
	call FindHero
	ld h, b
	ld a, [LEVEL_FIRST_SOLID]
	ld l, a
	call HeroUp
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
