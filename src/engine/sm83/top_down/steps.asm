; A hero who is seen from above, against tiles. Every step is along one axis, so none leads through
; the gap between two cells that meet at a corner.

	hero_section "Steps from above"

; On a diagonal, the axis that the hero faces along comes first.
; @param  b  a way
; @param  e  the pixels on each of its axes, 1 to 7
; @return carry set if walls are in the way on all of those
; @destroy all
StepAlongWay:
	ld c, WAYS_ACROSS
	ld a, [wHeroAim]
	and a
	jr z, .ordered
	ld c, WAYS_UPRIGHT
.ordered
	ld a, b
	and c
	push bc
	push de
	call .along
	pop de
	pop bc
	push af
	ld a, c
	cpl
	and b
	call .along
	pop bc
	ret nc
	push bc
	pop af
	ret

.along
	and a
	scf
	ret z
	call DirectionOfWay
	; fall through

; As StepHero, in any direction.
; @param  a  the direction
; @param  e  pixels, 1 to 7
; @return carry set if a wall is in the way
; @destroy all
StepFromAbove:
	ret_if_confined
	IF HAS_WORLD
		ld b, a
		ld a, [wIsCrossing]
		and a
		ret nz
		push bc
		ld a, b
		call .move
		pop bc
		ret nc
		jp PushAtEdge
.move
	ENDC
	ld d, a
	call FindHero
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	ld l, a
	ASSERT ABOVE == 2 && BELOW == 3 && LEFT == 1
	bit 1, d
	jr nz, .upright
	ld h, c
	dec d
	jr z, .left
	call HeroRight
	jr .across
.left
	call HeroLeft
.across
	push af
	ld a, c
	sub h
	ld hl, hHeroX
	call AddSigned
	pop af
	ret
.upright
	ld h, b
	bit 0, d
	jr nz, .down
	call HeroUp
	jp StoreHeroY
.down
	call HeroDown
	jp StoreHeroY

; Defines the routine \1, which finds the way round a corner that a hero is pressed against.
; \2 the register of the axis along the wall, \3 the hero's size on it, \4 the routine that scans it
; @param  h  from the hero's position to the wall
; @return d, e  how far the hero would have to go forward, and back, to get past; $FF where that fails
; @destroy a, bc
MACRO define_corner_finder
\1:
	call FindHero
	xor a
	call .isClear
	ld de, $FFFF
	; What is in the way may be no tile, but the side of a locked screen.
	ret c
	ld a, \2
	cpl
	and 7
	inc a
	ld l, a
	call .measure
	push af
	ld a, \2
	add \3 - 1
	and 7
	inc a
	ld l, a
	cpl
	inc a
	call .measure
	pop de
	ld e, a
	ret

; Gives l if it is within the hero's `nudge` and the way is clear from a pixels on, and else $FF.
.measure
	ld e, a
	ld a, HERO_NUDGE
	sub l
	sbc a
	ret c
	ld a, e
	call .isClear
	ld a, l
	ret c
	ld a, $FF
	ret

.isClear
	push bc
	add \2
	ld \2, a
	ld d, h
	ld e, \3 - 1
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	call \4
	pop bc
	ret
ENDM

; As StepAlongWay, for a way that is no diagonal. A hero who is pressed against a corner is led round it.
StepOrNudge:
	ld a, b
	call DirectionOfWay
	IF !HERO_NUDGE
		jp StepFromAbove
	ELSE
		ld d, a
		call FindHero
		push de
		push bc
		ld a, d
		call StepFromAbove
		pop hl
		pop de
		ret nc
		call FindHero
		ld a, b
		add c
		sub h
		sub l
		ret nz

		push de
		ld a, d
		cp ABOVE
		jr nc, .upright
		ld h, HERO_W
		and a
		jr z, .across
		ld h, -1
.across
		call FindCornerAcross
		ld bc, BELOW << 8 | ABOVE
		jr .found
.upright
		ld h, -1
		jr z, .aimed
		ld h, HERO_H
.aimed
		call FindCornerUpright
		ld bc, RIGHT << 8 | LEFT
.found
		pop hl
		ld a, d
		cp e
		ret z
		jr nc, .chosen
		ld c, b
		ld e, d
.chosen
		ld a, l
		cp e
		jr nc, .measured
		ld e, a
.measured
		ld a, c
		jp StepFromAbove

		define_corner_finder FindCornerAcross, b, HERO_H, ScanColumn
		define_corner_finder FindCornerUpright, c, HERO_W, ScanRow
	ENDC
