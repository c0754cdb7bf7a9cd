; Keeps weapons and shots from hitting what lies behind a wall.

SECTION "Sight", WRAM0
; For x and then y: the first and last pixel of where a hit comes from, and a spare byte.
wSight: ds 6
wSightEnd: ds 1 ; the first tile, after the solid ones, that does not block; 0 for none

SECTION "Lines of sight", ROM0

; Each of the routines here tells whether a wall hides a box, the victim.
; @param  b, c  the victim's position
; @param  d, e  its height and width, less one
; @return carry set if it is hidden
; @destroy a, de

; Looks from the hero's box.
IsHiddenFromHero:
	xor a
; @param  a  the value for wSightEnd
.upTo
	ld [wSightEnd], a
	push hl
	ld hl, wSight
	ldh a, [hHeroArea + AREA_RIGHT]
	sub HERO_W - 1
	ld [hl+], a
	add HERO_W - 1
	ld [hl+], a
	inc hl
	ldh a, [hHeroArea + AREA_BOTTOM]
	sub HERO_H - 1
	IF HAS_CROUCH
		ld [hl], a
		ldh a, [hHeroDuck]
		add [hl]
		ld [hl+], a
		ldh a, [hHeroArea + AREA_BOTTOM]
	ELSE
		ld [hl+], a
		add HERO_H - 1
	ENDC
	ld [hl], a
	pop hl
	jr IsHidden

	IF HAS_SHOT
; Looks from one of the hero's shots. Its front's lowest pixel starts within the hero, and so is
; never behind a wall, as the rest of a large shot can be at first.
; @param  a  the shot's low address
IsHiddenFromShot:
	push hl
	ld l, a
	ld h, HIGH(hShotAreas)
	ASSERT AREA_RIGHT == 0 && AREA_BOTTOM == 1 && AREA_LOOK == 2
	inc l
	inc l
	bit 0, [hl]
	dec hl
	ld a, [hl-]
	ld l, [hl]
	ld h, a
	jr z, .aimed
	ld a, l
	sub SHOT_W - 1
	ld l, a
.aimed
	call IsHiddenFromPixel
	pop hl
	ret
	ENDC

; Looks from the pixel (l, h).
IsHiddenFromPixel:
	xor a
	ld [wSightEnd], a
	ld a, l
	ld [wSight], a
	ld [wSight + 1], a
	ld a, h
	ld [wSight + 3], a
	ld [wSight + 4], a
	; fall through

; Looks from the box in wSight, along two lines: by the first and by the last row or column that the
; two boxes share. The victim is hidden if there is a wall on both.
IsHidden:
	push hl
	push bc
	push de
	ld hl, wSight
	ld a, c
	call .axis
	pop de
	ld e, d
	ld a, b
	call .axis
	ld a, [wSight + 2]
	ld e, a
	ld a, [wSight + 5]
	ld d, a
	call SetBody
	ld hl, wSight
	call .line
	ld hl, wSight + 1
	call c, .line
	pop bc
	pop hl
	ret

; Turns one axis of wSight into the start of each line and their length less one, and moves hl on.
; @param  a, e  the victim's first pixel, and its size less one
; @destroy a, c, de
.axis
	ld d, a
	add e
	ld e, a
	; Make d the later of the two starts, and e the earlier of the two ends.
	ld a, [hl+]
	ld c, a
	sub d
	add a
	jr c, .started
	ld d, c
.started
	ld a, [hl-]
	ld c, a
	sub e
	add a
	jr nc, .ended
	ld e, c
.ended
	ld a, e
	sub d
	add a
	jr c, .gap
	ld a, d
	ld [hl+], a
	ld a, e
	ld [hl+], a
	xor a
	ld [hl+], a
	ret
.gap
	ld a, e
	inc a
	ld [hl+], a
	ld [hl+], a
	sub d
	cpl
	bit 7, a
	jr z, .measured
	xor a
.measured
	ld [hl+], a
	ret

; @param  hl  the line's x in wSight
; @return carry set if a wall is on it
.line
	ld c, [hl]
	inc hl
	inc hl
	inc hl
	ld b, [hl]
	ld a, [wSightEnd]
	ld h, a
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	jp FindTile
