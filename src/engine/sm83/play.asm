; One frame of play, part by part.

SECTION "Play", ROM0

Play:
.hero
	call ReadInput
	call RunHero
.camera
	call FollowHero
.weapons
	call RunWeapons
	call PlaceAreas
	call DrawHero
	ldh [hOamNext], a
.actors
	; The actors move against the ring as it was, which is sure to hold them, and are drawn
	; or put to sleep by where the camera is now.
	call MoveZone
	call RunActors
.map
	call StreamMap
.waking
	call SpawnActors
	call WakeActors
.rest
	call HasHeroFallenOut
	jp nc, StartLevel
	ld a, [wLevel]
	inc a
	ldh [hInLevel], a
	call ShowFrame
	ld a, [wHealth]
	and a
	jr nz, Play
	jp DefeatHero

; Where each part starts, and its name, for the profiler.
Parts:
	dw Play.hero
	db "hero", 0
	dw Play.camera
	db "camera", 0
	dw Play.weapons
	db "weapons", 0
	dw Play.actors
	db "actors", 0
	dw Play.map
	db "map", 0
	dw Play.waking
	db "waking", 0
	dw Play.rest
	db "other", 0
	dw OnVBlank
	db "video", 0
	dw RunSound
	db "sound", 0
	dw 0
