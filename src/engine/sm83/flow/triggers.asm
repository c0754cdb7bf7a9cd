; Exits, doors, checkpoints and signs: boxes of any size that wait for the hero.
;
; A level lists their number, then a TRIGGER record for each. Those that take time wait until the
; frame has been shown.

SECTION "Trigger", WRAM0
wTrigger: ds 2 ; the one to act on once this frame is shown; the high byte is 0 if none

SECTION "Triggers", ROM0

; Finds the triggers that the hero touches, and notes the one to act on.
; @destroy all
RunTriggers:
	xor a
	ld [wHint], a
	load_pointer wLevel + LEVEL_TRIGGERS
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
	ASSERT TRIGGER_LEFT == 0 && TRIGGER_REACH == 1 && TRIGGER_EDGES == 2 && TRIGGER_WHEN == 10
	ASSERT TRIGGER_ACTION == TRIGGER_WHEN + 1 && TRIGGER_DATA == TRIGGER_ACTION + 2
	ld a, [hl+]
	ASSERT WHEN_TOUCHED == 1 && WHEN_UP_IS_PRESSED == 2
	dec a
	jr z, .later
	dec a
	jr nz, ActOnTrigger.now
	inc a
	ld [wHint], a
	ldh a, [hHeroGrounded]
	IF HAS_LADDERS
		ld b, a
		ldh a, [hClimbing]
		or b
	ELSE
		and a
	ENDC
	ret z
	ldh a, [hPressed]
	bit B_UP, a
	ret z
.later
	store_pointer wTrigger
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

SECTION "Checkpoints", ROM0

; Makes a checkpoint the place where the hero starts again.
; @param  hl  that place
ReachCheckpoint:
	push hl
	ld de, wRespawn
	ld b, PLACE_BYTES
	call Compare
	IF HAS_ROOMS
		; The same one again counts if a key has been found or used since.
		ld hl, wCheckpoint + KEY_BYTES
		ld de, wOpened
		ld b, LOCK_BYTES
		call z, Compare
		jr nz, .changed
		ld a, [wKeys]
		cp [hl]
.changed
	ENDC
	pop hl
	ret z
	ld a, SOUND_CHECKPOINT
	call PlayEffect
	IF HAS_ROOMS
		call SetRespawn
		jp NoteCheckpoint
	ELSE
		jp SetRespawn
	ENDC

SECTION "Doors", ROM0

; Leads the hero through a door, if it is open or a key opens it.
; @param  hl  a DOOR record
OpenDoor:
	ASSERT DOOR_LOCK == 0 && DOOR_LEVEL == 2 && DOOR_PLACE == 3
	ld a, [hl+]
	IF HAS_ROOMS
		ld e, a
		ld d, HIGH(wOpened)
		ld a, [de]
		cpl
		and [hl]
		jr z, .open
		ld a, [wKeys]
		and a
		jr nz, .unlock
		ld c, BANK(LockedText)
		ld de, LockedText
		far_call ShowText
		ret
.unlock
		ld a, [de]
		or [hl]
		ld [de], a
		call UseKey
.open
	ENDC
	ld a, SOUND_DOOR
	call PlayEffect
	inc hl
	ld b, [hl]
	inc hl
	ld a, [wLevelIndex]
	cp b
	jp z, CrossLevel
	push bc
	call SetRespawn
	call ScreenOff
	call_if HAS_ROOMS, LeaveRoom
	pop af
	ld [wLevelIndex], a
	jp EnterLevel.throughDoor

SECTION "Signs", ROM0

; Shows a sign's text.
; @param  hl  a FAR_POINTER to it
ReadSign:
	ASSERT FAR_POINTER_BANK == 0 && FAR_POINTER_ADDRESS == 1
	ld a, [hl+]
	ld c, a
	ld e, [hl]
	inc hl
	ld d, [hl]
	far_call ShowText
	ret
