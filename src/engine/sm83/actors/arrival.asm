; Wakes the right actors when the camera is put somewhere: at a level's start, or through a door.

DEF HAS_GONE_ACTORS EQU HAS_ONCE || HAS_ROOMS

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
	IF HAS_LARGE_ACTORS
		ld [wLargeList], a
	ENDC
	call MoveZone

	load_pointer wLevel + LEVEL_ACTORS
	ld a, [hl+]
	call_if HAS_SPAWNERS, ResetSpawners
	and a
	ret z
	ld b, a
	call_if HAS_GONE_ACTORS, MarkGone
	ld e, 1
.next
	ASSERT PLACED_X == 0 && PLACED_Y == 2 && PLACED_KIND == 4 && PLACED_BYTES == 5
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
	ld l, e
	IF HAS_GONE_ACTORS
		ld h, HIGH(wSleeperNext)
		ld a, [hl]
		and a
		ret nz
	ENDC
	ld h, HIGH(wSleeperFields) + ACTOR_KIND
	ld a, [hl]
	call IsSleepless
	jp z, WakeSleeper
	jp KeepDue

	IF HAS_GONE_ACTORS
; Sets wSleeperNext to 0 for each entry of the level's list, but for keys that have been taken and
; actors whose `once` is used up.
; @param  b  the number of entries
; @destroy a, c, de
MarkGone:
	push hl
	push bc
	ld de, wSleeperNext
	inc b
	IF HAS_ROOMS
		ld hl, wKeysTaken
.nextKey
		ld a, e
		and 7
		jr nz, .loaded
		ld c, [hl]
		inc hl
.loaded
		rr c
		sbc a
		ld [de], a
		inc e
		dec b
		jr nz, .nextKey
	ELSE
		ld h, d
		ld l, e
		xor a
		call Fill
	ENDC
	IF HAS_ONCE
		pop bc
		push bc
		call MarkSpent
	ENDC
	pop bc
	pop hl
	ret
	ENDC

; Works through every due list, however long that takes.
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
	ld a, e
	or ABOUT_HEALTH
	ld e, a
	ld a, [de]
	and a
	ret

SECTION "Arrival by a door", ROM0

; Puts every actor to sleep, so that the camera can jump.
; @destroy all
SleepAll:
	ld b, MOST_SLOTS
.next
	push bc
	ld hl, wFirstSlot
	call NextInOrder
	ld a, [wFirstSlot]
	cp 2 * SLOTS
	jr nc, .done
	call .finishEffect
	call .isAwake
	call z, .sleep
.done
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
	IF HAS_OWN_DEFEATS
		call FindKind
		push de
		ld a, e
		or ABOUT_IS_EFFECT
		ld e, a
		ld a, [de]
		pop de
		and a
		ret z
	ELSE
		ld e, a
		ld a, [wLevel + LEVEL_EFFECT]
		cp e
		ret nz
		call FindKind
	ENDC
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
