; One frame of play, part by part.

SECTION "Play", ROM0

Play:
	call ReadInput
	call RunHero
	call FollowHero
	call StreamMap
	call DrawHero
	call HasHeroFallenOut
	jp nc, StartLevel
	ld a, [wLevel]
	inc a
	ldh [hInLevel], a
	call ShowFrame
	jr Play
