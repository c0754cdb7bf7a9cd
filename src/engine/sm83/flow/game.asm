; The way from screen to level to screen. None of these routines returns.

DEF DEFEAT_TIME EQU 48
DEF EXIT_TIME EQU 40

SECTION "Game flow", ROM0

StartGame:
	ld a, [FirstLevel]
	cp NO_LEVEL
	jr z, Title
	ld [wLevel], a
	call StockHero
	ld a, [FirstPlace + 1]
	and a
	ld a, [wLevel]
	jp z, EnterLevel
	ld hl, FirstPlace
	call SetRespawn
	jp EnterLevel.atRespawn

Title:
	ld sp, wStackTop
	call StockHero
	IF HAS_TITLE
		ld a, 1
		ld [wKeepsProgress], a
		call RunTitle
	ELSE
		xor a
	ENDC
	jp EnterLevel

; Leaves a level by an exit.
; @param  a   the next level, or NO_LEVEL for the ending
; @param  hl  where to arrive in it, for PlaceHero
FinishLevel:
	push af
	call SetRespawn
	ld a, SOUND_EXIT
	call PlayEffect
	xor a
	ld [wKeys], a
	call PlayMusic
	ld b, EXIT_TIME
	call HoldFrames
	call ScreenOff
	call ReviveHero
	pop af
	cp NO_LEVEL
	jr z, Ending
	ld [wLevel], a
	call SaveProgress
	jp EnterLevel.atRespawn

Ending:
	IF HAS_ENDING
		ld a, MUSIC_ENDING
		ld hl, EndingScreen
		call RunScreen
	ENDC
	jr Title

; Holds the world still while the hero blinks, then starts again for a life.
DefeatHero:
	ld a, SOUND_LOSE
	call PlayEffect
	call PauseMusic
	ld a, DEFEAT_TIME
	ldh [hReeling], a
.blink
	ldh [hGrace], a
	call PlaceAreas
	call DrawHero
	call ShowFrame
	ldh a, [hGrace]
	dec a
	jr nz, .blink
	call ScreenOff
	call ReviveHero
	IF START_LIVES
		ld hl, wLives
		dec [hl]
		jr z, GameOver
	ENDC
	call ResumeMusic
	; FirstPlace is no checkpoint: it may hang over a pit.
	ld hl, wRespawn
	ld de, FirstPlace
	ld b, 4
	call Compare
	jp nz, RestartLevel
	call SelectLevel
	ld hl, LEVEL_START
	call SetRespawn
	jp RestartLevel

GameOver:
	xor a
	call PlayMusic
	call ResumeMusic
	IF HAS_GAME_OVER
		ld a, MUSIC_GAME_OVER
		ld hl, GameOverScreen
		call RunScreen
	ENDC
	jp Title
