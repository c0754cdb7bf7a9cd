; The animations of a hero who is seen from above.

; Lists the animation \1 for each value of wHeroAim.
MACRO aimed_animations
.\1
	db LOW(HeroAnimations.\1), LOW(HeroAnimations.\1_up), LOW(HeroAnimations.\1_down)
ENDM

SECTION "Looks from above", ROM0

; As ChooseAnimation.
ChooseAnimationFromAbove:
	ldh a, [hHeroState]
	cp STATE_HURT
	ld hl, .hurt
	jr z, .chosen
	IF HAS_WEAPON && HERO_HAS_ANY_ATTACK_POSE
		; A hero who has pictures for facing up or down does not turn sideways to swing.
		DEF SHOWN_SWINGS = HERO_HAS_ATTACK_POSE << AIM_AHEAD
		DEF SHOWN_SWINGS |= (HERO_HAS_ATTACK_UP_POSE || (HERO_HAS_ATTACK_POSE && !HERO_HAS_UP_POSE)) << AIM_UP
		DEF SHOWN_SWINGS |= (HERO_HAS_ATTACK_DOWN_POSE || (HERO_HAS_ATTACK_POSE && !HERO_HAS_DOWN_POSE)) << AIM_DOWN
		ldh a, [hSwingTime]
		and a
		jr z, .moves
		ld a, [wHeroAim]
		call WayOfDirection
		and SHOWN_SWINGS
		ld hl, .attack
		jr nz, .chosen
.moves
	ENDC
	IF HAS_DASH
		ldh a, [hHeroState]
		and a
		ld hl, .dash
		jr nz, .chosen
	ENDC
	IF HAS_RUN
		ld a, [wIsRunning]
		and a
		ld hl, .run
		jr nz, .chosen
	ENDC
	ldh a, [hHeld]
	and (WAYS_ACROSS | WAYS_UPRIGHT) << B_RIGHT
	ld hl, .walk
	jr nz, .chosen
	ld hl, .idle
.chosen
	ld a, [wHeroAim]
	add l
	ld l, a
	adc h
	sub l
	ld h, a
	ld a, [hl]
	ret

	aimed_animations idle
	aimed_animations walk
	aimed_animations run
	aimed_animations dash
	aimed_animations attack
	aimed_animations hurt
