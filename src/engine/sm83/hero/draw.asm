; The hero's animation and sprite.

; Each animation starts with the frames for which a picture shows.
SECTION "Hero animations", ROM0, ALIGN[8]
HeroAnimations:
.none
	db 0
	INCLUDE "game/hero_animations.inc"
	ASSERT @ - HeroAnimations <= 256

SECTION "Hero drawing", ROM0

; @return a  the low address of the animation that suits what the hero is doing
ChooseAnimation:
	ldh a, [hReeling]
	and a
	ld a, LOW(HeroAnimations.hurt)
	ret nz
	IF HAS_WEAPON && HERO_HAS_ATTACK_POSE
		ldh a, [hSwingTime]
		and a
		ld a, LOW(HeroAnimations.attack)
		ret nz
	ENDC
	IF HAS_LADDERS
		ldh a, [hClimbing]
		and a
		ld a, LOW(HeroAnimations.climb)
		ret nz
	ENDC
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

; @return d  the look of the picture to show in this frame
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

; Draws the hero and the hero's weapons in the first places of OAM, where the hardware never
; drops a sprite.
; @return a  the low address of the next free place
; @destroy all
DrawHero:
	ld hl, wOam
	ld c, LOW(hHeroArea)
	call DrawHeroArea
	ldh a, [hGrace]
	and 2
	call nz, HideHero
	IF HAS_WEAPON
		ld c, LOW(hWeaponArea)
		ldh a, [hWeaponArea + AREA_STATE]
		and a
		call nz, DrawWeaponArea
	ENDC
	IF HAS_SHOT
		FOR AREA, 0, SHOT_COUNT * AREA_BYTES, AREA_BYTES
			ld c, LOW(hShotAreas + AREA)
			ldh a, [hShotAreas + AREA + AREA_STATE]
			and a
			call nz, DrawShotArea
		ENDR
	ENDC
	ld a, l
	ret

; Moves the hero's sprites off the screen.
; @destroy a
HideHero:
	xor a
	FOR PIECE, HERO_PIECES
		ld [wOam + 4 * PIECE], a
	ENDR
	ret

	define_area_drawer DrawHeroArea, HERO
	IF HAS_WEAPON
		define_area_drawer DrawWeaponArea, WEAPON
	ENDC
	IF HAS_SHOT
		define_area_drawer DrawShotArea, SHOT
	ENDC

	IF HERO_HAS_DIE_POSE
SECTION "Hero's death", ROM0

; Plays the hero's `die` animation once, while the world stands still.
; @destroy all
ShowDeath:
	xor a
	ldh [hGrace], a
	ld hl, .looks
.picture
	ld b, HERO_FRAME_TIME
	ld a, [hl+]
	ld c, a
	ld a, [hl]
	cp END_OF_ANIMATION
	jr z, .last
	push hl
	call .hold
	pop hl
	jr .picture
.last
	call .hold
	ld b, DEFEAT_TIME / 2

; Shows the look c for b frames.
.hold
	push bc
	ldh a, [hHeroFacing]
	or c
	ldh [hHeroArea + AREA_LOOK], a
	call DrawHero
	call_if HERO_IS_STREAMED, StreamHero
	call ShowFrame
	pop bc
	dec b
	jr nz, .hold
	ret
.looks
	INCBIN "game/death.bin"
	db END_OF_ANIMATION
	ENDC

SECTION "Animation", ROM0

; Moves on to the next picture of an animation.
; @param  de  the animation
; @param  hl  the place in it, and then its look
; @return hl  past those
; @destroy a, bc, de
NextPose:
	ld a, [hl]
	add e
	ld c, a
	adc d
	sub c
	ld b, a
	ld a, [bc]
	cp END_OF_ANIMATION
	jr nz, .chosen
	ld [hl], 0
	ld a, [de]
.chosen
	inc [hl]
	inc hl
	ld [hl+], a
	ret
