; One frame of play, part by part.

SECTION "Play", ROM0

; The profiler counts cycles by the local labels here, which PARTS in src/engine/abi.rs names.
Play:
	IF HAS_ACTORS
.tick
		call wLevel + LEVEL_TICK
	ENDC
.hero
	call ReadInput
	call RunHero
	call_if HAS_HAZARDS || HAS_LOCKS, TouchTiles
.camera
	call FollowHero
.weapons
	call_if HAS_WEAPON || HAS_SHOT, RunWeapons
	call PlaceAreas
	IF HAS_BLOCKS
		ld a, [wLevel + LEVEL_BLOCK_BANK]
		and a
		call nz, RunBlocks
	ENDC
	call DrawHero
	IF HAS_ACTORS || HAS_WEAPON || HAS_SHOT
		ldh [hOamNext], a
		IF HAS_ACTORS
.actors
			; The actors move against the ring as it was, which is sure to hold them, and are drawn
			; or put to sleep by where the camera is now.
			call MoveZone
			call RunActors
		ENDC
		call HideSpareSprites
	ENDC
	call_if HAS_PLATFORMS, BoardPlatform
.map
	call StreamMap
	IF HAS_ACTORS
.waking
		call_if HAS_SPAWNS, SpawnActors
		call WakeActors
	ENDC
.rest
	call_if HAS_TRIGGERS, RunTriggers
	call_if HAS_HUD, UpdateHud
	call_if HAS_HEALTH_BAR, UpdateHealthBar
	call FadeIn
	ld a, [wLevelIndex]
	inc a
	ld [wInLevel], a
	IF HERO_IS_STREAMED
.frames
		call StreamHero
.show
	ENDC
	call_if HAS_SHAKE, Shake
	call ShowFrame

	; What takes more than a frame starts here, with a whole frame before it.
	call HasHeroFallenOut
	jp nc, DefeatHero
	ld a, [wHealth]
	and a
	jp z, DefeatHero
	call_if HAS_TRIGGERS, ActOnTrigger
	ldh a, [hPressed]
	bit B_START, a
	jp z, Play
	far_call Pause
	jp Play
