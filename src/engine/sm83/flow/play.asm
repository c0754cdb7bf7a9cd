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
	call_if HAS_CONTROL_LOCK, ForceButtons
	IF HAS_CAMERA_MOVES
		ld a, [wCameraMode]
		cp CAMERA_PANS
		jr c, .heroMoves
		call RunPan
		jr .heroDrawn
.heroMoves
	ENDC
	enter_hero_bank
	call RunHero
	call_if HAS_HAZARDS || HAS_LOCKS, TouchTiles
.camera
	IF HAS_CAMERA_MOVES
		call FollowUnlessLocked
	ELSE
		call FollowHero
	ENDC
.weapons
	call_if HAS_WEAPON || HAS_SHOT, RunWeapons
	leave_hero_bank
	call PlaceAreas
	call_if HAS_SWING_DOWN && HAS_HAZARDS && BOUNCES_OFF_HAZARDS, BounceOffHazards
	IF HAS_BLOCKS
		ld a, [wLevel + LEVEL_BLOCK_BANK]
		and a
		call nz, RunBlocks
	ENDC
	call DrawHero
.heroDrawn
	DEF DRAWS_MORE EQU HAS_ACTORS || HAS_WEAPON || HAS_SHOT || HAS_CAMERA_MOVES
	IF DRAWS_MORE
		ldh [hOamNext], a
	ENDC
	call_if TARGETS, RunTargets
	call_if HAS_LAYERS, RefreshRow
	IF DRAWS_MORE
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
	call_if HAS_LAYERS, AdvanceStaleRow
	IF HAS_ACTORS
.waking
		call_if HAS_SPAWNS, SpawnActors
		call WakeActors
	ENDC
.rest
	call_if HAS_TRIGGERS, RunTriggers
	call_if HAS_USE, RunUse
	call_if HAS_HUD, UpdateHud
	call_if HAS_HEALTH_BAR && HAS_SCRIPTS, FollowBarActor
	call_if HAS_HEALTH_BAR, UpdateHealthBar
	call FadeIn
	ld a, [wLevelIndex]
	inc a
	ld [wInLevel], a
	IF BANDS || HAS_FRONT || ANIMATED_TILES
.depth
		IF BANDS
			IF HAS_SHAKE
				; Shake plans them again if it drops this frame.
				xor a
				ld [wShakeDrop], a
			ENDC
			far_call PlanBands
		ENDC
		IF HAS_FRONT
			call HideAllBehindScenery
		ENDC
		IF ANIMATED_TILES
			far_call AnimateTiles
		ENDC
.deepened
	ENDC
	IF HERO_IS_STREAMED
.frames
		call StreamHero
.show
	ENDC
	call_if HAS_SHAKE, Shake
	call ShowFrame
	IF BANDS || PATTERN_TILES
.scenery
		far_call MoveScenery
.sceneryMoved
	ENDC

	; What takes more than a frame starts here, with a whole frame before it.
	IF HAS_SCRIPTS
.scripts
		call RunScripts
.scriptsRun
	ENDC
	IF HAS_WORLD
		call FindCrossing
		call nc, HasHeroFallenOut
	ELSE
		call HasHeroFallenOut
	ENDC
	jp nc, DefeatHero
	ld a, [wHealth]
	and a
	jp z, DefeatHero
	call_if HAS_SAVING_CHECKPOINTS, SaveAtCheckpoint
	call_if HAS_TRIGGERS, ActOnTrigger
	IF HAS_WORLD
		ld a, [wIsCrossing]
		and a
		call nz, CrossEdge
	ENDC
	ldh a, [hPressed]
	bit B_START, a
	jp z, Play
	far_call Pause
	jp Play
