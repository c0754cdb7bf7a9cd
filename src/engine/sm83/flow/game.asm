; The way from screen to level to screen. None of these routines returns.

DEF DEFEAT_TIME EQU 48
DEF EXIT_TIME EQU 40

SECTION "Game flow", ROM0

StartGame:
	ld a, [FirstLevel]
	cp NO_LEVEL
	jr z, Title
	ld [wLevelIndex], a
	call StockHero
	call_if HAS_SCRIPTS, ResetVariables
.stocked
	ld a, [FirstPlace + 1]
	and a
	ld a, [wLevelIndex]
	jp z, EnterLevel
	ld hl, FirstPlace
	call SetRespawn
	jp EnterLevel.atRespawn

Title:
	ld sp, wStackTop
	call StockHero
	call_if HAS_SCRIPTS, ResetVariables
	call_if HAS_ROOMS, ForgetRooms
	call_if HAS_WORLD, ForgetVisits
	IF HAS_TITLE
		ld a, 1
		ld [wKeepsProgress], a
		far_call RunTitle
		jp c, EnterLevel.atRespawn
		ld a, [wLevelIndex]
	ELSE
		xor a
	ENDC
	jp EnterLevel

SECTION "Exits", ROM0

; Leaves a level by an exit.
; @param  hl  an EXIT record
TakeExit:
	ASSERT EXIT_LEVEL == 0 && EXIT_PLACE == 1
	ld a, [hl+]
	push af
	call SetRespawn
	ld a, SOUND_EXIT
	call PlayEffect
	xor a
	ld [wKeys], a
	call_if HAS_MUSIC, PlayMusic
	ld b, EXIT_TIME
	call HoldFrames
.leave
	call ScreenOff
	call ReviveHero
	pop af
	cp NO_LEVEL
	jr z, Ending
	ld [wLevelIndex], a
	IF HAS_WORLD
		ld [wRespawnLevel], a
	ENDC
	call_if HAS_ROOMS, ForgetRooms
	IF HAS_TITLE
		far_call SaveProgress
	ENDC
	jp EnterLevel.atRespawn

Ending:
	IF HAS_ENDING
		ld c, MUSIC_ENDING
		ld de, EndingScreen
		far_call RunScreen
	ENDC
	jp Title

SECTION "Defeat", ROM0

; Holds the world still while the hero blinks or plays `die`, then starts again for a life.
DefeatHero:
	ld a, SOUND_LOSE
	call PlayEffect
	call_if HAS_MUSIC, PauseMusic
	call_if HAS_SHAKE, EndShake
	IF HERO_HAS_DIE_POSE
		call ShowDeath
	ELSE
		ld a, STATE_HURT
		ldh [hHeroState], a
		ld a, DEFEAT_TIME
.blink
		ldh [hGrace], a
		call PlaceAreas
		call DrawHero
		call_if HERO_IS_STREAMED, StreamHero
		call ShowFrame
		ldh a, [hGrace]
		dec a
		jr nz, .blink
	ENDC
	call ScreenOff
	call ReviveHero
	IF START_LIVES
		ld hl, wLives
		dec [hl]
		jr z, GameOver
	ENDC
	call_if HAS_MUSIC, ResumeMusic
	call_if HAS_WORLD, ReturnToRespawn
	; FirstPlace is no checkpoint: it may hang over a pit.
	ld hl, wRespawn
	ld de, FirstPlace
	ld b, 4
	call Compare
	jp nz, RestartLevel
	ld hl, wLevel + LEVEL_START
	call SetRespawn
	jp RestartLevel

	IF START_LIVES
GameOver:
	xor a
	call_if HAS_MUSIC, PlayMusic
	call_if HAS_MUSIC, ResumeMusic
	ld c, MUSIC_GAME_OVER
	ld de, GameOverScreen
	far_call RunScreen
	jp Title
	ENDC
