; The hero's animation and sprite.

; Each animation is the frames for which a picture shows, then each picture's first tile,
; then END_OF_ANIMATION. Tiles are even, so the end cannot be mistaken for one.
DEF END_OF_ANIMATION EQU 1

SECTION "Hero animations", ROM0, ALIGN[8]
HeroAnimations:
.none
	db 0
	INCLUDE "game/hero_animations.inc"
	ASSERT @ - HeroAnimations <= 256

SECTION "Hero drawing", ROM0

; @return a  the low address of the animation that suits what the hero is doing
ChooseAnimation:
	ldh a, [hHeroGrounded]
	and a
	jr z, .airborne
	ldh a, [hHeld]
	and 1 << B_RIGHT | 1 << B_LEFT
	ld a, LOW(HeroAnimations.idle)
	ret z
	ld a, LOW(HeroAnimations.walk)
	ret
.airborne
	ldh a, [hHeroFall + 1]
	add a
	ld a, LOW(HeroAnimations.jump)
	ret c
	ld a, LOW(HeroAnimations.fall)
	ret

; @return d  the first tile of the picture to show in this frame
; @destroy a, e, hl
AnimateHero:
	call ChooseAnimation
	ld hl, hHeroAnimation
	cp [hl]
	ld [hl+], a
	ld e, a
	ld d, HIGH(HeroAnimations)
	ASSERT hHeroPose == hHeroAnimation + 1 && hHeroPoseTimer == hHeroPose + 1
	jr nz, .restart
	inc l
	dec [hl]
	jr nz, .chosen
	ld a, [de]
	ld [hl-], a
	inc [hl]
	push de
	ld e, [hl]
	ld a, [de]
	pop de
	cp END_OF_ANIMATION
	jr nz, .chosen
.restart
	ld a, e
	inc a
	ld [hl+], a
	ld a, [de]
	ld [hl], a
.chosen
	ldh a, [hHeroPose]
	ld e, a
	ld a, [de]
	ld d, a
	ret

; Draws the hero in the first places of OAM, where the hardware never drops a sprite.
; @destroy all
DrawHero:
	call AnimateHero
	call FindHero
	to_screen
	ld hl, wOam
	ldh a, [hHeroFacing]
	and a
	jp nz, .left
	draw_pieces HERO, RIGHT
	ret
.left
	draw_pieces HERO, LEFT
	ret
