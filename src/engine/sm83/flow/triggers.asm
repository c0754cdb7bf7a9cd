; Exits, doors, checkpoints and signs: boxes of any size that wait for the hero.
;
; A level lists their number, then one of these for each.
RSRESET
DEF TRIGGER_LEFT RB 1 ; the low byte of its first column
DEF TRIGGER_REACH RB 1 ; its width and the hero's, less two; at most 255
DEF TRIGGER_BOX RB 8 ; for BoxHitsBox
DEF TRIGGER_WHEN RB 1
DEF TRIGGER_ACTION RW 1 ; is called with hl at what follows
DEF TRIGGER_DATA RB 8
DEF TRIGGER_BYTES RB 0

; When a trigger acts. Those that take time wait until the frame has been shown.
DEF AT_ONCE EQU 0
DEF WHEN_TOUCHED EQU 1
DEF WHEN_UP_IS_PRESSED EQU 2

SECTION "Triggers", ROM0

; Finds the triggers that the hero touches, and notes the one to act on.
; @destroy all
RunTriggers:
	xor a
	ld [wHint], a
	load_pointer LEVEL_TRIGGERS
	ld a, [hl+]
	and a
	ret z
	ld b, a
	ldh a, [hHeroArea + AREA_RIGHT]
	ld c, a
	ld de, TRIGGER_BYTES - TRIGGER_REACH
.next
	; The combined area, on the low byte of x alone, rules out most.
	ld a, c
	sub [hl]
	inc hl
	cp [hl]
	jr c, .near
	jr z, .near
	add hl, de
	dec b
	jr nz, .next
	ret
.near
	push bc
	push hl
	inc hl
	call TestTrigger
	pop hl
	pop bc
	ld de, TRIGGER_BYTES - TRIGGER_REACH
	add hl, de
	dec b
	jr nz, .next
	ret

; Stores the hero's last and first pixel on axis \1, of size \2, at hl.
MACRO store_extent
	ldh a, [hHero\1]
	ld c, a
	add \2 - 1
	ld [hl+], a
	ldh a, [hHero\1 + 1]
	ld b, a
	adc 0
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld a, b
	ld [hl+], a
ENDM

; @param  hl  a trigger's box
; @destroy all
TestTrigger:
	push hl
	ld hl, wBox
	store_extent X, HERO_W
	store_extent Y, HERO_H
	pop hl
	call BoxHitsBox
	ret nc
	; A hit leaves hl at the box's last byte.
	inc hl
	ld a, [hl+]
	ASSERT WHEN_TOUCHED == 1
	dec a
	jr z, .later
	dec a
	jr nz, ActOnTrigger.now
	inc a
	ld [wHint], a
	ldh a, [hClimbing]
	ld b, a
	ldh a, [hHeroGrounded]
	or b
	ret z
	ldh a, [hPressed]
	bit B_UP, a
	ret z
.later
	ld a, l
	ld [wTrigger], a
	ld a, h
	ld [wTrigger + 1], a
	ret

; Acts on the trigger that was noted, if any. It may not return.
; @destroy all
ActOnTrigger:
	ld hl, wTrigger + 1
	ld a, [hl]
	and a
	ret z
	ld [hl], 0
	dec hl
	ld l, [hl]
	ld h, a
.now
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	push de
	ret

; @param  hl  the place to start again from
ReachCheckpoint:
	push hl
	ld de, wRespawn
	ld b, PLACE_BYTES
	call Compare
	; The same one again counts if a key has been found or used since.
	ld hl, wCheckpoint + KEY_BYTES
	ld de, wOpened
	ld b, LOCK_BYTES
	call z, Compare
	jr nz, .changed
	ld a, [wKeys]
	cp [hl]
.changed
	pop hl
	ret z
	ld a, SOUND_CHECKPOINT
	call PlayEffect
	call SetRespawn
	jp NoteCheckpoint

; @param  hl  a level or NO_LEVEL, then the place in it
TakeExit:
	ld a, [hl+]
	jp FinishLevel

; @param  hl  its byte and bit of wOpened, with no bit if it has no lock; a level; the place in it
OpenDoor:
	ld a, [hl+]
	ld e, a
	ld d, HIGH(wOpened)
	ld a, [de]
	cpl
	and [hl]
	jr z, .open
	ld a, [wKeys]
	and a
	jr z, .locked
	ld a, [de]
	or [hl]
	ld [de], a
	call UseKey
.open
	ld a, SOUND_DOOR
	call PlayEffect
	inc hl
	ld b, [hl]
	inc hl
	ld a, [wLevel]
	cp b
	jp z, CrossLevel
	push bc
	call SetRespawn
	call ScreenOff
	call LeaveRoom
	pop af
	ld [wLevel], a
	jp EnterLevel.throughDoor
.locked
	ld a, BANK(LockedText)
	ld hl, LockedText
	jp ShowText

; @param  hl  its text's bank and address
ReadSign:
	ld a, [hl+]
	ld e, [hl]
	inc hl
	ld h, [hl]
	ld l, e
	jp ShowText
