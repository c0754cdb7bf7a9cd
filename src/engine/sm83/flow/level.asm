; Loading a level, and moving the hero across one.

DEF PLACE_BYTES EQU 5

SECTION "Level", ROM0

; Plays a level from its start. Never returns.
; @param  a  the level
EnterLevel:
	ld [wLevel], a
	call SelectLevel
	ld hl, LEVEL_START
	call SetRespawn
; The same, for the level in wLevel and the place in wRespawn.
.atRespawn
	ld hl, wRooms
	ld c, 1 + ROOMS
	xor a
.forget
	ld b, ROOM_BYTES
	call Fill
	dec c
	jr nz, .forget
; The same, with its keys, locks and lives as they were when a door last led out of it.
.throughDoor
	call SelectLevel
	call FindRoom
	ld de, wCheckpoint
	call Copy
	ld a, [wKeys]
	ld [de], a
	; fall through

; Plays the level afresh from the last checkpoint. Never returns.
RestartLevel:
	ld sp, wStackTop
	call ScreenOff
	call SelectLevel
	ld a, [LEVEL_MUSIC]
	call PlayMusic
	load_pointer LEVEL_GRAPHICS
	call LoadGraphics
	ld hl, wPalettes
	ld a, PALETTE_IN_ORDER
	ld [hl+], a
	ld a, HERO_SHADES
	ld [hl+], a
	ld a, [LEVEL_PALETTE]
	ld [hl], a
	ld hl, wOpened + LOCK_BYTES
	ld b, OPENED_BYTES - LOCK_BYTES
	xor a
	call Fill

	call RecallCheckpoint
	ld hl, wRespawn
	call Arrive
	call PlaceActors
	call ScreenOn
	jp Play

; Takes the hero to another place in this level, which stays as it is. Never returns.
; @param  hl  the place, for PlaceHero
CrossLevel:
	push hl
	call ScreenOff
	call SleepAll
	pop hl
	ldh a, [hGrace]
	push af
	call Arrive
	pop af
	ldh [hGrace], a
	call WakeAfterJump
	call ScreenOn
	ld sp, wStackTop
	jp Play

; Sets up all that depends on where the hero is, but for the actors, with the LCD off.
; @param  hl  the place, for PlaceHero
; @destroy all
Arrive:
	call PlaceHero
	call CentreCamera
	call LoadMap
	call SettleHero
	call NoteHazard
	call EmptyCellQueue
	xor a
	ld [wHint], a
	ld [wTrigger + 1], a
	jp LoadPanel

; @param  hl  a place, for PlaceHero
; @destroy all
SetRespawn:
	ld de, wRespawn
	ld bc, PLACE_BYTES
	jp Copy

; Keeps the level's keys, locks and lives for when a door leads back to it.
; @destroy all
LeaveRoom:
	call NoteCheckpoint
	call FindRoom
	ld d, h
	ld e, l
	ld hl, wCheckpoint
	jp Copy

; @return hl  the level's part of wRooms
; @return bc  its size
; @destroy a
FindRoom:
	ld a, [LEVEL_ROOM]
	ld hl, wRooms
	ld bc, ROOM_BYTES
.next
	sub 1
	ret c
	add hl, bc
	jr .next

; @destroy all
NoteCheckpoint:
	ld de, wCheckpoint
	ld hl, wKeysTaken
	ld bc, KEY_BYTES
	call Copy
	ld hl, wOpened
	ld bc, LOCK_BYTES
	call Copy
	ld a, [wKeys]
	ld [de], a
	ret

; @destroy all
RecallCheckpoint:
	ld hl, wCheckpoint
	ld de, wKeysTaken
	ld bc, KEY_BYTES
	call Copy
	ld de, wOpened
	ld bc, LOCK_BYTES
	call Copy
	ld a, [hl]
	ld [wKeys], a
	ret

; @param  a  an actor's entry in the level's list
; @return hl, a  its byte of wKeysTaken, and its bit
; @destroy d
FindKeyBit:
	ld d, a
	rrca
	rrca
	rrca
	and 31
	add LOW(wKeysTaken)
	ld l, a
	adc HIGH(wKeysTaken)
	sub l
	ld h, a
	ld a, d
	and 7
	ld d, a
	inc d
	ld a, $80
.shift
	rlca
	dec d
	jr nz, .shift
	ret

; Maps the bank of the level in wLevel.
; @destroy a, de, hl
SelectLevel:
	ld a, [wLevel]
	ld e, a
	ld d, 0
	ld hl, LevelBanks
	add hl, de
	ld a, [hl]
	ldh [hLevelBank], a
	switch_bank
	ld a, [LEVEL_BLOCK_BANK]
	ldh [hBlockBank], a
	ret

; @destroy a
MapLevelBank:
	ldh a, [hLevelBank]
	switch_bank
	ret
