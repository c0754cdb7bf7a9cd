; Exits, doors, checkpoints, signs and zones: boxes of any size that wait for the hero.
;
; A level lists their number, then a TRIGGER record for each. Of those that would act in one frame,
; an exit comes before a door or a sign, and else the one that the hero overlaps the most. A
; checkpoint acts at once. The others take time, and wait until the frame has been shown.

SECTION "Trigger", WRAM0
; Each of these is the address of a trigger's edges. The high byte is 0 if there is none.
wTrigger: ds 2 ; the one to act on once this frame is shown
wCheckpointTouched: ds 2
; A bit for each trigger that the hero touches in this frame, and the same for the frame before. The
; zones' bits follow the first EXIT_BIT_BYTES.
wTouched: ds TRIGGER_BIT_BYTES
wTouchedBefore: ds TRIGGER_BIT_BYTES
	byte_if HAS_TOP_DOWN, wIsTouched ; 0 if the hero only faces the trigger that is being tested

SECTION "Triggers", ROM0

; Makes the hero count as touching every exit. An exit acts only when it is entered, so one that
; the hero arrives in has to be left first.
; @destroy a, b, hl
ResetTriggers:
	xor a
	ld [wHint], a
	ld [wTrigger + 1], a
	IF HAS_SAVING_CHECKPOINTS
		ld hl, wAtSavingCheckpoint
		ld [hl], 2
	ENDC
	dec a
	ld hl, wTouched
	ld b, EXIT_BIT_BYTES
	IF HAS_ZONES
		call Fill
		xor a
		ld b, TRIGGER_BIT_BYTES - EXIT_BIT_BYTES
	ENDC
	jp Fill

; Finds the triggers that the hero touches, and notes the one to act on.
; @destroy all
RunTriggers:
	FOR BYTE, TRIGGER_BIT_BYTES
		ld a, [wTouched + BYTE]
		ld [wTouchedBefore + BYTE], a
		xor a
		ld [wTouched + BYTE], a
	ENDR
	xor a
	ld [wHint], a
	ld [wCheckpointTouched + 1], a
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
.tested
	add hl, de
	dec b
	jr nz, .next
	ld hl, wCheckpointTouched + 1
	jp ActOnTrigger.at
.near
	push bc
	push hl
	inc hl
	call TestTrigger
	pop hl
	pop bc
	ld de, TRIGGER_BYTES - TRIGGER_REACH
	jr .tested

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

; Stretches the hero's extent at \3 back over any pixels that the last move has skipped.
; \1 X or Y, \2 the hero's size
MACRO cover_skipped
	ldh a, [hHero\1]
	ld c, a
	ldh a, [hHeroWas\1]
	sub c
	ld hl, \3
	bit 7, a
	jr nz, .cameFromBefore\@
	sub \2
	call nc, AddSigned
	jr .covered\@
.cameFromBefore\@
	inc hl
	inc hl
	add \2
	call nc, AddSigned
.covered\@
ENDM

; Offers a trigger to act on, if the hero touches it and it is its moment.
; @param  hl  the trigger's edges
; @destroy all
TestTrigger:
	push hl
	ld hl, wBox
	store_extent X, HERO_W
	store_extent Y, HERO_H
	IF HAS_CROUCH
		dec hl
		dec hl
		ldh a, [hHeroDuck]
		call AddSigned
	ENDC
	IF HERO_SKIPS_PIXELS
		cover_skipped X, HERO_W, wBox
		cover_skipped Y, HERO_H, wBox + 4
	ENDC
	pop bc
	ld h, b
	ld l, c
	call BoxHitsBox
	IF HAS_TOP_DOWN
		sbc a
		ld [wIsTouched], a
		jr c, .hit
		ld a, [wLevel + LEVEL_IS_TOP_DOWN]
		and a
		call nz, FacesTrigger
	ENDC
	ret nc
.hit
	; A hit leaves hl at the box's last byte.
	inc hl
	ASSERT TRIGGER_LEFT == 0 && TRIGGER_REACH == 1 && TRIGGER_EDGES == 2 && TRIGGER_WHEN == 10
	ASSERT TRIGGER_BIT == TRIGGER_WHEN + 1
	IF CONDITIONS
		push hl
		ld de, TRIGGER_CONDITION - TRIGGER_WHEN
		add hl, de
		ld a, [hl]
		call DoesConditionHold
		pop hl
		ret z
	ENDC
	IF HAS_ZONES
		ld a, [hl]
		cp IS_ZONE
		jp z, TouchZone
	ENDC
	ld a, [hl+]
	ASSERT AT_ONCE == 0 && WHEN_ENTERED == 1 && WHEN_UP_IS_PRESSED == 2
	ld de, wCheckpointTouched
	sub WHEN_ENTERED
	jr c, OfferTrigger
	jr nz, .waitsForUp
	call NoteTriggerTouched
	ret nz
	jr .later

.waitsForUp
	IF HAS_LADDERS
		; Up also climbs, so a trigger acts only once in a climb. wTrigger keeps its low byte.
		ldh a, [hHeroState]
		cp STATE_LADDER
		jr nz, .hint
		ldh a, [hStateCount]
		and a
		jr z, .hint
		ld a, [wTrigger]
		cp c
		ret z
.hint
		ld a, 1
	ENDC
	ld [wHint], a
	test_use_button
	ret z
	IF HAS_LADDERS
		ldh a, [hHeroState]
		cp STATE_LADDER
		jr nz, .offLadder
		ldh [hStateCount], a
		jr .later
.offLadder
	ENDC
	ldh a, [hHeroGrounded]
	and a
	ret z
.later
	ld de, wTrigger
	; fall through

; Notes a trigger, unless the one that has been noted is as good. The packer lists exits first, and
; orders the others so that a tie does not depend on their order in the map.
; @param  bc  its edges
; @param  de  wTrigger or wCheckpointTouched
; @destroy all
OfferTrigger:
	ld h, d
	ld l, e
	ld e, [hl]
	inc hl
	ld a, [hl-]
	and a
	jr z, .note
	ld d, a
	push hl
	push bc
	push de
	ld hl, BOX_BYTES
	add hl, de
	ld a, [hl]
	ld hl, BOX_BYTES
	add hl, bc
	cp [hl]
	pop hl
	jr c, .decided
	push bc
	call MeasureOverlap
	pop de
	push hl
	ld h, d
	ld l, e
	call MeasureOverlap
	pop de
	ld a, e
	sub l
	ld a, d
	sbc h
	ccf
.decided
	pop bc
	pop hl
	ret c
.note
	ld a, c
	ld [hl+], a
	ld [hl], b
	ret

; Notes that the hero touches a trigger.
; @param  hl  its TRIGGER_BIT
; @return a   not 0, and nz, if the hero did in the frame before too
; @destroy de, hl
NoteTriggerTouched:
	ld e, [hl]
	inc hl
	ld a, [hl]
	ld d, 0
	ld hl, wTouched
	add hl, de
	ld e, a
	or [hl]
	ld [hl], a
	ld a, e
	ld e, TRIGGER_BIT_BYTES
	add hl, de
	and [hl]
	ret

; Counts the pixels that the hero shares with a trigger.
; @param  hl    the trigger's edges
; @param  wBox  the hero's box, which hits it
; @return hl    the pixels
; @destroy a, bc, de
MeasureOverlap:
	ld de, wBox
	call .axis
	ld b, c
	call .axis
	ld e, c
	ld d, 0
	ld h, d
	ld l, d
.add
	add hl, de
	dec b
	jr nz, .add
	ret

; Puts the shared length in c, and moves hl and de on to the next axis. The shared pixels end at the
; lesser of the two last ones, and start at the greater of the two first ones.
.axis
	inc hl
	inc hl
	call .compare
	jr c, .endsWithHero
	ld a, [hl]
.endsWithHero
	ld c, a
	inc de
	inc de
	dec hl
	dec hl
	call .compare
	jr nc, .startsWithHero
	ld a, [hl]
.startsWithHero
	cpl
	add c
	add 2
	ld c, a
	inc de
	inc de
	REPT 4
		inc hl
	ENDR
	ret

; Sets carry if the word at de is less than that at hl, and loads a with its low byte.
.compare
	ld a, [de]
	sub [hl]
	inc de
	inc hl
	ld a, [de]
	sbc [hl]
	dec de
	dec hl
	ld a, [de]
	ret

; Acts on the trigger that was noted, if any. It may not return.
; @destroy all
ActOnTrigger:
	ld hl, wTrigger + 1
; @param  hl  the high byte of wTrigger or wCheckpointTouched
.at
	ld a, [hl]
	and a
	ret z
	ld [hl], 0
	dec hl
	ld l, [hl]
	ld h, a
	ld de, TRIGGER_ACTION - TRIGGER_EDGES
	add hl, de
	ASSERT TRIGGER_DATA == TRIGGER_ACTION + 2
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
	IF HAS_WORLD
		ld hl, wRespawnLevel
		ld de, wLevelIndex
		ld b, 1
		call z, Compare
		ld a, [wLevelIndex]
		ld [wRespawnLevel], a
	ENDC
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

SECTION "Saving checkpoints", WRAM0
; Bit 0 is set while the hero touches a checkpoint that saves, and bit 1 if that was so a frame ago.
wAtSavingCheckpoint: ds 1

SECTION "Saving at checkpoints", ROM0

; As ReachCheckpoint, for one that saves.
ReachSavingCheckpoint:
	ld a, [wAtSavingCheckpoint]
	or 1
	ld [wAtSavingCheckpoint], a
	jp ReachCheckpoint

; Saves if the hero has just come to such a checkpoint. That takes a few frames.
; @destroy all
SaveAtCheckpoint:
	ld hl, wAtSavingCheckpoint
	ld a, [hl]
	ld b, a
	add a
	and 2
	ld [hl], a
	dec b
	ret nz
	ld a, SOUND_CHECKPOINT
	call PlayEffect
	far_call SaveHere
	jp ShowFrame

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
	jp EnterLevel.atRespawn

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
