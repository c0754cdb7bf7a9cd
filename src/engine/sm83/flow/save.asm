; Progress in battery RAM. docs/saves.md gives the format.
;
; There are two records, and a save overwrites the older. Its first byte is cleared before
; anything else and set after everything else, so a power cut leaves the newer one to be found.
; Format 1 has two records of its own, which are read if there is none of format 2.

DEF SAVE_BYTES EQU 32
RSRESET
DEF SAVE_MARK RB 2 ; "TH"
DEF SAVE_FORMAT RB 1
DEF SAVE_GAME RB 4 ; a hash of the game's id
DEF SAVE_NUMBER RB 1 ; one more than the last, wrapping around
DEF SAVE_LEVEL RB 4 ; a hash of the level's name
DEF SAVE_COINS RB 1
DEF SAVE_AMMO RB 1
DEF SAVE_LIVES RB 1
DEF SAVE_DOOR RB 4 ; a hash of the name of the door or checkpoint to start at, or zeros
DEF SAVE_TAIL RW ; how many more bytes follow the record
DEF SAVE_KEYS RB 1
DEF SAVE_CHECKSUM EQU SAVE_BYTES - 2

DEF FIRST_RECORD EQU SAVE_RAM + $100
DEF SECOND_RECORD EQU FIRST_RECORD + $1000
ASSERT SECOND_RECORD + SAVE_BYTES + MOST_TAIL_BYTES <= SAVE_RAM + $2000

SECTION "Save record", WRAM0
wKeepsProgress: ds 1 ; clear if the game was started in a chosen level
wSave: ds SAVE_BYTES
	IF SAVED_BYTES
wSaveFound: ds 2 ; the record that wSave is a copy of
	ENDC

SECTION "Saves", ROMX

; What every record of this game starts with.
SaveHeading:
	db "TH", 2
	INCBIN "game/id.bin"
	ASSERT @ - SaveHeading == SAVE_NUMBER

; The hash of each level's name.
LevelHashes:
	INCBIN "game/levels.bin"
.end

; An ENTRANCE record for each door and checkpoint that a save can start at, and then NO_LEVEL.
Entrances:
	INCLUDE "game/entrances.inc"

; Copies the newest whole record to wSave.
; @return carry set if there is one
; @return hl  the record of format 2 for the next save to overwrite
; @destroy all
FindSave:
	ld a, RAMG_ENABLE
	ld [rRAMG], a
	ld hl, FIRST_RECORD
	ld de, SECOND_RECORD
	ld c, 2
	call ChooseRecord
	push de
	ld de, SAVE_RAM + SAVE_BYTES
	jr c, .chosen
	ld hl, SAVE_RAM
	ld c, 1
	call ChooseRecord
.chosen
	push af
	IF SAVED_BYTES
		store_pointer wSaveFound
	ENDC
	ld de, wSave
	ld bc, SAVE_BYTES
	call Copy
	ld [rRAMG], a
	pop af
	pop hl
	ret

; Picks the newer of two records, or the only whole one.
; @param  hl, de  the records
; @param  c       their format
; @return carry set if either is whole; then hl is the one to read
; @return de  the other
; @destroy a, b
ChooseRecord:
	call IsWhole
	sbc a
	ld b, a
	call .swap
	call IsWhole
	; Now hl is the second record, and b says whether the first is whole.
	jr nc, .first
	inc b
	ret nz
	push hl
	push de
	ld a, l
	add SAVE_NUMBER
	ld l, a
	ld a, e
	add SAVE_NUMBER
	ld e, a
	ld a, [de]
	sub [hl]
	pop de
	pop hl
	add a
	ret c
	dec b
.first
	rr b
	ret nc
.swap
	push hl
	ld h, d
	ld l, e
	pop de
	ret

; @param  hl  a record
; @param  c   the format that it should have
; @return carry set if it is this game's, and undamaged
; @destroy a
IsWhole:
	push bc
	push de
	push hl
	ld de, SaveHeading
	ld b, SAVE_FORMAT
	call Compare
	jr nz, .decided
	ld a, [hl+]
	cp c
	jr nz, .decided
	inc de
	ld b, SAVE_NUMBER - SAVE_GAME
	call Compare
	jr nz, .decided
	pop hl
	push hl
	call Checksum
	jr nz, .decided
	pop hl
	push hl
	ld bc, SAVE_CHECKSUM
	add hl, bc
	ld a, [hl+]
	cp e
	jr nz, .decided
	ld a, [hl]
	cp d
.decided
	pop hl
	pop de
	pop bc
	scf
	ret z
	ccf
	ret

; Works out the CRC-16/CCITT-FALSE of a record's bytes before its checksum, and then of its tail.
; @param  hl  the record
; @return de  the checksum, or nz if the tail is too long
; @destroy a, bc, hl
Checksum:
	push hl
	call .ofRecord
	pop hl
	ld bc, SAVE_TAIL
	add hl, bc
	ld a, [hl+]
	ld b, [hl]
	push de
	ld de, SAVE_BYTES - SAVE_TAIL - 1
	add hl, de
	pop de
	ld c, a
	sub LOW(MOST_TAIL_BYTES + 1)
	ld a, b
	sbc HIGH(MOST_TAIL_BYTES + 1)
	jr c, .add
	or 1
	ret

.ofRecord
	ld de, $FFFF
	ld bc, SAVE_CHECKSUM
; Adds bc bytes at hl to the checksum, and sets z.
.add
	ld a, b
	or c
	ret z
	call_if HAS_SCRIPTS || SAVES_ROOMS, KeepShowing
	dec bc
	push bc
	ld a, [hl+]
	xor d
	ld d, a
	ld c, 8
.bit
	sla e
	rl d
	jr nc, .shifted
	ld a, d
	xor $10
	ld d, a
	ld a, e
	xor $21
	ld e, a
.shifted
	dec c
	jr nz, .bit
	pop bc
	jr .add

; Finds an entrance of the level in wRespawnLevel.
; @param  c   the offset of the field to look by
; @param  de  its value, of b bytes
; @return carry set if there is one, with hl at its record
; @destroy a
FindEntrance:
	ld hl, Entrances
.next
	ASSERT ENTRANCE_LEVEL == 0
	ld a, [hl]
	cp NO_LEVEL
	ret z
	push bc
	push de
	push hl
	ld a, [wRespawnLevel]
	cp [hl]
	ld a, b
	ld b, 0
	add hl, bc
	ld b, a
	call z, Compare
	pop hl
	jr z, .found
	ld de, ENTRANCE_BYTES
	add hl, de
	pop de
	pop bc
	jr .next
.found
	pop de
	pop bc
	scf
	ret

; Gives the hero the stock in wSave, but no less than a new game would. Sets wLevelIndex to its level,
; or to the first if the game no longer has that.
; @return carry set if it starts at a door, whose place is then in wRespawn
; @destroy all
UseSave:
	IF SAVED_BYTES
		load_pointer wSave + SAVE_TAIL
		or h
		jr z, .variablesRead
		load_pointer wSaveFound
		ld de, SAVE_BYTES
		add hl, de
		ld d, h
		ld e, l
		ld a, RAMG_ENABLE
		ld [rRAMG], a
		call ReadVariables
		xor a
		ld [rRAMG], a
.variablesRead
	ENDC
	ld a, [wSave + SAVE_COINS]
	ld [wCoins], a
	ld a, [wSave + SAVE_AMMO]
	ld [wAmmo], a
	IF SAVES_ROOMS
		ld a, [wSave + SAVE_KEYS]
		ld [wKeys], a
	ENDC
	call ReviveHero
	ld a, [wSave + SAVE_LIVES]
	ld hl, wLives
	cp [hl]
	jr c, .findLevel
	ld [hl], a
.findLevel
	ld c, (LevelHashes.end - LevelHashes) / 4
.next
	ld a, c
	and a
	ret z
	dec c
	ld a, c
	ld [wLevelIndex], a
	IF HAS_WORLD
		ld [wRespawnLevel], a
	ENDC
	call FindLevelHash
	ld de, wSave + SAVE_LEVEL
	ld b, 4
	call Compare
	jr nz, .next
	ld de, wSave + SAVE_DOOR
	ld bc, 4 << 8 | ENTRANCE_NAME
	call FindEntrance
	ret nc
	ld de, ENTRANCE_PLACE
	add hl, de
	call SetRespawn
	scf
	ret

; @param  a   a level
; @return hl  its hash
; @destroy de
FindLevelHash:
	ld l, a
	ld h, 0
	add hl, hl
	add hl, hl
	ld de, LevelHashes
	add hl, de
	ret

; As SaveProgress, in the middle of a level.
SaveHere:
	call_if SAVES_ROOMS && HAS_ROOMS, LeaveRoom
	; fall through

; Saves the level in wRespawnLevel, the entrance in wRespawn, the hero's stock and the variables, if
; the game was started from its title.
; @destroy all
SaveProgress:
	ld a, [wKeepsProgress]
	and a
	ret z
	call FindSave
	push hl
	ld hl, wSave + SAVE_NUMBER
	inc [hl]
	inc hl
	xor a
	ld b, SAVE_BYTES - SAVE_LEVEL
	call Fill
	ld hl, SaveHeading
	ld de, wSave
	ld bc, SAVE_NUMBER
	call Copy
	ld a, [wRespawnLevel]
	call FindLevelHash
	ld de, wSave + SAVE_LEVEL
	ld bc, 4
	call Copy
	ld de, wRespawn
	ld bc, PLACE_BYTES << 8 | ENTRANCE_PLACE
	call FindEntrance
	ASSERT ENTRANCE_NAME == 1
	inc hl
	ld de, wSave + SAVE_DOOR
	ld bc, 4
	call c, Copy
	ld a, [wCoins]
	ld [wSave + SAVE_COINS], a
	ld a, [wAmmo]
	ld [wSave + SAVE_AMMO], a
	ld a, [wLives]
	ld [wSave + SAVE_LIVES], a
	IF SAVES_ROOMS
		ld a, [wKeys]
		ld [wSave + SAVE_KEYS], a
	ENDC

	ld a, RAMG_ENABLE
	ld [rRAMG], a
	pop hl
	push hl
	ld [hl], 0
	ld de, SAVE_BYTES
	add hl, de
	push hl
	IF SAVED_BYTES
		ld d, h
		ld e, l
		call WriteVariables
		ld hl, SAVED_BYTES
		store_pointer wSave + SAVE_TAIL
	ENDC
	ld hl, wSave
	call Checksum.ofRecord
	pop hl
	ld bc, SAVED_BYTES
	call Checksum.add
	ld hl, wSave + SAVE_CHECKSUM
	ld a, e
	ld [hl+], a
	ld [hl], d
	pop de
	push de
	inc de
	ld hl, wSave + 1
	ld bc, SAVE_BYTES - 1
	call Copy
	pop de
	ld a, [wSave]
	ld [de], a
	xor a
	ld [rRAMG], a
	ret

	IF SAVED_BYTES
		INCLUDE "flow/variables.asm"
	ENDC
