; Progress in battery RAM. docs/saves.md gives the format.
;
; There are two records, and a save overwrites the older. Its first byte is cleared before
; anything else and set after everything else, so a power cut leaves the newer one to be found.

DEF SAVE_BYTES EQU 32
RSRESET
DEF SAVE_MARK RB 2 ; "TH"
DEF SAVE_VERSION RB 1
DEF SAVE_GAME RB 4 ; a hash of the game's id
DEF SAVE_NUMBER RB 1 ; one more than the last, wrapping around
DEF SAVE_LEVEL RB 4 ; a hash of the level's name
DEF SAVE_COINS RB 1
DEF SAVE_AMMO RB 1
DEF SAVE_LIVES RB 1
DEF SAVE_CHECKSUM EQU SAVE_BYTES - 2

SECTION "Save record", WRAM0
wKeepsProgress: ds 1 ; clear if the game was started in a chosen level
wSave: ds SAVE_BYTES

SECTION "Saves", ROMX

; What every record of this game starts with.
SaveHeading:
	db "TH", 1
	INCBIN "game/id.bin"
	ASSERT @ - SaveHeading == SAVE_NUMBER

; The hash of each level's name.
LevelHashes:
	INCBIN "game/levels.bin"
.end

; Copies the newest whole record to wSave.
; @return carry set if there is one
; @return hl  the other record
; @destroy all
FindSave:
	ld a, RAMG_ENABLE
	ld [rRAMG], a
	ld hl, SAVE_RAM + SAVE_BYTES
	call IsWhole
	push af
	ld hl, SAVE_RAM
	call IsWhole
	pop bc
	bit 4, c ; the second one's carry
	jr z, .chosen
	jr nc, .second
	ld a, [SAVE_RAM + SAVE_BYTES + SAVE_NUMBER]
	ld b, a
	ld a, [SAVE_RAM + SAVE_NUMBER]
	sub b
	add a
	ccf
	jr c, .chosen
.second
	ld l, LOW(SAVE_RAM + SAVE_BYTES)
	scf
.chosen
	push af
	push hl
	ld de, wSave
	ld bc, SAVE_BYTES
	call Copy
	ld [rRAMG], a
	pop hl
	ld a, l
	xor SAVE_BYTES
	ld l, a
	pop af
	ret

; @param  hl  a record
; @return carry set if it is this game's, and undamaged
; @destroy a, bc, de
IsWhole:
	push hl
	ld de, SaveHeading
	ld b, SAVE_NUMBER
	call Compare
	pop hl
	scf
	ccf
	ret nz
	push hl
	call Checksum
	ld a, [hl+]
	xor e
	ld e, a
	ld a, [hl]
	xor d
	or e
	pop hl
	ret nz
	scf
	ret

; CRC-16/CCITT-FALSE of a record.
; @param  hl  the record
; @return de  the checksum
; @return hl  where it belongs
; @destroy a, bc
Checksum:
	ld de, $FFFF
	ld b, SAVE_CHECKSUM
.byte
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
	dec b
	jr nz, .byte
	ret

; Gives the hero the stock in wSave, but no less than a new game would.
; @return a  its level, or the first if the game no longer has that
; @destroy all
UseSave:
	ld a, [wSave + SAVE_COINS]
	ld [wCoins], a
	ld a, [wSave + SAVE_AMMO]
	ld [wAmmo], a
	call ReviveHero
	ld a, [wSave + SAVE_LIVES]
	ld hl, wLives
	cp [hl]
	jr c, .findLevel
	ld [hl], a
.findLevel
	ld c, (LevelHashes.end - LevelHashes) / 4
.next
	dec c
	ld a, c
	ret z
	call FindLevelHash
	ld de, wSave + SAVE_LEVEL
	ld b, 4
	call Compare
	jr nz, .next
	ld a, c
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

; Saves the level in wLevelIndex and the hero's stock, if the game was started from its title.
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
	ld a, [wLevelIndex]
	call FindLevelHash
	ld de, wSave + SAVE_LEVEL
	ld bc, 4
	call Copy
	ld a, [wCoins]
	ld [wSave + SAVE_COINS], a
	ld a, [wAmmo]
	ld [wSave + SAVE_AMMO], a
	ld a, [wLives]
	ld [wSave + SAVE_LIVES], a
	ld hl, wSave
	call Checksum
	ld a, e
	ld [hl+], a
	ld [hl], d

	ld a, RAMG_ENABLE
	ld [rRAMG], a
	pop de
	push de
	xor a
	ld [de], a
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
