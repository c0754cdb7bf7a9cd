; Wakes the right actors when the camera is put somewhere: at a level's start, or through a door.

SECTION "Arrival", ROM0

; Puts the level's actors to sleep in their places, and wakes those near the camera.
; @destroy all
PlaceActors:
	call ClearSlots
	ld hl, wColumnLists
	xor a
	ld b, a
	call Fill
	ASSERT wRowLists == wColumnLists + 256
	call Fill
	ld [wDueCount], a
	call MoveZone

	load_pointer LEVEL_ACTORS
	ld a, [hl+]
	and a
	ret z
	ld b, a
	ld e, 1
.next
	ld d, HIGH(wSleeperX)
	REPT 4
		ld a, [hl+]
		ld [de], a
		inc d
	ENDR
	ld d, HIGH(wSleeperFields) + ACTOR_KIND
	ld a, [hl+]
	ld [de], a
	ld d, HIGH(wSleeperFields) + ACTOR_HEALTH
	xor a
	ld [de], a
	push hl
	push bc
	push de
	call .admit
	pop de
	pop bc
	pop hl
	inc e
	dec b
	jr nz, .next
	jr WakeAll

; @param  e  the entry
.admit
	ld a, e
	call FindKeyBit
	and [hl]
	ret nz
	ld l, e
	ld h, HIGH(wSleeperFields) + ACTOR_KIND
	ld a, [hl]
	call IsSleepless
	jp z, WakeSleeper
	jp KeepDue

; @destroy all
WakeAll:
	call WakeActors
	jr c, WakeAll
	ret

; @param  a  an ACTOR_KIND
; @return z if it never sleeps
; @destroy a, de
IsSleepless:
	call FindKind
	REPT ABOUT_HEALTH
		inc de
	ENDR
	ld a, [de]
	and a
	ret

; Puts every actor to sleep, so that the camera can jump.
; @destroy all
SleepAll:
	ld b, ACTOR_SLOTS
.next
	push bc
	ld hl, wFirstSlot
	call NextInOrder
	call .finishEffect
	call .isAwake
	call z, .sleep
	pop bc
	dec b
	jr nz, .next
	ret

.isAwake
	dec l
	ld a, [hl+]
	cp OP_LD_BC
	ret

; A defeat effect cannot sleep with its drop, so it ends now.
.finishEffect
	call .isAwake
	ret nz
	call .centre
	ld e, a
	ld a, [LEVEL_EFFECT]
	cp e
	ret nz
	call FindKind
	ld a, [de]
	cpl
	inc a
	add b
	ld b, a
	jp EndEffect

.sleep
	call .centre
	call IsSleepless
	ret z
	ldh a, [hFromZoneX]
	add c
	ld c, a
	ldh a, [hFromZoneY]
	add b
	ld b, a
	jp SleepActor

; @return b, c  the actor's centre
; @return a     its kind
.centre
	field KIND
	ld a, [de]
	push af
	call FindKind
	inc de
	ld a, [de]
	ld c, a
	ld a, [hl+]
	sub c
	ld c, a
	inc de
	ld a, [de]
	ld b, a
	ld a, [hl-]
	sub b
	ld b, a
	pop af
	ret

; Wakes those near the camera after it has jumped.
; @destroy all
WakeAfterJump:
	call MoveZone
	ASSERT wRowLists == wColumnLists + 256
	FOR LISTS, 2
		ld hl, wColumnLists + 256 * LISTS
		ld b, 0
		call GainStrips.next
	ENDR
	jp WakeAll
