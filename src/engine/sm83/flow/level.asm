; Loading a level, and moving the hero across one.

SECTION "Level", ROM0

; Plays a level from its start. Never returns.
; @param  a  the level
EnterLevel:
	ld [wLevelIndex], a
	call SelectLevel
	ld hl, wLevel + LEVEL_START
	call SetRespawn
; The same, for the level in wLevelIndex and the place in wRespawn.
.atRespawn
	IF HAS_WORLD
		ld a, [wLevelIndex]
		ld [wRespawnLevel], a
	ENDC
	call SelectLevel
	call_if HAS_ROOMS, EnterRoom
	; fall through

; Plays the level afresh from the last checkpoint. Never returns.
RestartLevel:
	ld sp, wStackTop
	call ScreenOff
	call LoadLevel
	ld hl, wRespawn
	call Arrive
	call_if HAS_ACTORS, PlaceActors
	call_if HAS_SCRIPTS, StartLevelScript
	call_if HERO_IS_STREAMED, RestartStream
	call ScreenOn
	jp Play

; Sets up all of the level that does not depend on where the hero is, while the screen is off or blank.
; @destroy all
LoadLevel:
	load_pointer wLevel + LEVEL_GRAPHICS
	call LoadGraphics
; The same, but for its tiles.
.state
	IF HAS_MUSIC
		ld a, [wLevel + LEVEL_MUSIC]
		call PlayMusic
	ENDC
	call_if HAS_SPARE_TILES, ResetPanel
	ld hl, wPalettes
	ld a, PALETTE_IN_ORDER
	ld [hl+], a
	ld a, HERO_SHADES
	ld [hl+], a
	ld a, [wLevel + LEVEL_PALETTE]
	ld [hl], a
	IF BREAKABLE_BYTES
		ld hl, wOpened + LOCK_BYTES
		ld b, BREAKABLE_BYTES
		xor a
		call Fill
	ENDC
	call_if HAS_CRUMBLING, ResetCrumbling
	call_if HAS_WORLD, NoteVisit
	call_if HAS_ROOMS, RecallCheckpoint
	call_if HAS_SCRIPTS, LoadScripts
	ret

; Sets up all that depends on where the hero is, but for the actors, while the screen is off or blank.
; @param  hl  the place, for PlaceHero
; @destroy all
Arrive:
	call PlaceHero
	call .placed
	jp LoadPanel
; The same but for the panel, for a hero who has been placed.
.placed
	call CentreCamera
	call LoadMap
	call SettleHero
	call_if HAS_HAZARDS, NoteHazard
	call_if HAS_BLOCKS, EmptyCellQueue
	call_if HAS_TRIGGERS, ResetTriggers
	ret

; @param  hl  a place, for PlaceHero
; @destroy all
SetRespawn:
	ld de, wRespawn
	ld bc, PLACE_BYTES
	jp Copy

; Loads the header of the level in wLevelIndex, and maps its home bank.
; @destroy all
SelectLevel:
	ld hl, LevelHeaders - LEVEL_BYTES
	ld bc, LEVEL_BYTES
	ld a, [wLevelIndex]
.next
	add hl, bc
	sub 1
	jr nc, .next
	ld de, wLevel
	IF KEPT_LEVEL_BYTES < LEVEL_BYTES
		ld c, KEPT_LEVEL_BYTES
	ENDC
	ld a, BANK(LevelHeaders)
	call FarCopy
	ld a, [wLevel + LEVEL_BANK]
	ldh [hLevelBank], a
	jp MapLevelBank

SECTION "Crossing a level", ROM0

; Takes the hero to another place in this level, which stays as it is. Never returns.
; @param  hl  the place, for PlaceHero
CrossLevel:
	push hl
	call ScreenOff
	call_if HAS_SCRIPTS, EndFrameTasks
	call_if HAS_ACTORS, SleepAll
	pop hl
	ldh a, [hGrace]
	push af
	call Arrive
	pop af
	ldh [hGrace], a
	call_if HAS_ACTORS, WakeAfterJump
	call ScreenOn
	ld sp, wStackTop
	jp Play
