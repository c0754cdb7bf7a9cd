; The hero's animation and sprite.

; Each animation starts with the frames for which a picture shows.
SECTION "Hero animations", ROM0, ALIGN[8]
HeroAnimations:
.none
	db 0
	INCLUDE "game/hero_animations.inc"
	ASSERT @ - HeroAnimations <= 256

SECTION "Hero drawing", ROM0

; Returns the animation \1 if the flags meet the condition \2.
MACRO choose_if
	ld a, LOW(HeroAnimations.\1)
	ret \2
ENDM

; @return a  the low address of the animation that suits what the hero is doing
; @destroy hl
ChooseAnimation:
	if_top_down ChooseAnimationFromAbove
	ldh a, [hHeroState]
	cp STATE_HURT
	choose_if hurt, z
	IF HAS_WEAPON && HERO_HAS_ANY_ATTACK_POSE
		ldh a, [hSwingTime]
		and a
		jr z, .moves
		IF HAS_SWING_UP && HERO_HAS_ATTACK_UP_POSE
			ld a, [wSwingAim]
			cp AIM_UP
			choose_if attack_up, z
		ENDC
		IF HAS_SWING_DOWN && HERO_HAS_ATTACK_DOWN_POSE
			ld a, [wSwingAim]
			cp AIM_DOWN
			choose_if attack_down, z
		ENDC
		IF HAS_LADDERS && HERO_HAS_CLIMB_ATTACK_POSE
			ldh a, [hHeroState]
			cp STATE_LADDER
			choose_if climb_attack, z
		ENDC
		IF HAS_CROUCH
			ldh a, [hHeroDuck]
			and a
			choose_if crouch_attack, nz
		ENDC
		IF HERO_HAS_ATTACK_POSE
			ld a, LOW(HeroAnimations.attack)
			ret
		ENDC
.moves
	ENDC
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		and a
		jr z, .stands
		ldh a, [hHeld]
		and 1 << B_RIGHT | 1 << B_LEFT
		choose_if crouch, z
		ld a, LOW(HeroAnimations.crawl)
		ret
.stands
	ENDC
	IF LAST_STATE > STATE_HURT
		ldh a, [hHeroState]
		and a
		jr nz, .ofState
	ENDC
	ldh a, [hHeroGrounded]
	and a
	jr z, .airborne
	ldh a, [hHeld]
	and 1 << B_RIGHT | 1 << B_LEFT
	choose_if idle, z
	IF HAS_RUN
		ld a, [wIsRunning]
		and a
		choose_if run, nz
	ENDC
	ld a, LOW(HeroAnimations.walk)
	ret
.airborne
	ldh a, [hHeroFall + 1]
	add a
	choose_if fall, nc
	IF HAS_DOUBLE_JUMP
		ld a, [wAirJumps]
		and a
		choose_if double_jump, nz
	ENDC
	ld a, LOW(HeroAnimations.jump)
	ret
	IF LAST_STATE > STATE_HURT
.ofState
		call FindState
		inc hl
		inc hl
		ld a, [hl]
		ret
	ENDC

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
	IF HAS_THRUST
		ld c, LOW(hThrustArea)
		ldh a, [hThrustArea + AREA_STATE]
		and a
		call nz, DrawThrustArea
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
	IF HAS_THRUST
		define_area_drawer DrawThrustArea, THRUST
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
