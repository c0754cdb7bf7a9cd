; One frame of play, part by part.

SECTION "Play", ROM0

Play:
.tick
	call LEVEL_TICK
.hero
	call ReadInput
	call RunHero
	call TouchTiles
.camera
	call FollowHero
.weapons
	call RunWeapons
	call PlaceAreas
	ldh a, [hBlockBank]
	and a
	call nz, RunBlocks
	call DrawHero
	ldh [hOamNext], a
.actors
	; The actors move against the ring as it was, which is sure to hold them, and are drawn
	; or put to sleep by where the camera is now.
	call MoveZone
	call RunActors
	call BoardPlatform
.map
	call StreamMap
.waking
	call SpawnActors
	call WakeActors
.rest
	call RunTriggers
	call UpdateHud
	call FadeIn
	ld a, [wLevel]
	inc a
	ldh [hInLevel], a
	call ShowFrame

	; What takes more than a frame starts here, with a whole frame before it.
	call HasHeroFallenOut
	jp nc, DefeatHero
	ld a, [wHealth]
	and a
	jp z, DefeatHero
	call ActOnTrigger
	ldh a, [hPressed]
	bit B_START, a
	call nz, Pause
	jp Play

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
	dw Play.tick
	db "actors", 0
	dw Play.map
	db "map", 0
	dw Play.waking
	db "waking", 0
	dw Play.rest
	db "other", 0
	dw OnVBlank
	db "video", 0
	dw OnSplit
	db "video", 0
	dw RunSound
	db "sound", 0
	dw 0
