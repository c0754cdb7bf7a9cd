; An event is a touch, a use, a hit, a defeat or a level's start. Its record ends with its task.

RSRESET
DEF EVENT_HOOKS_HIGH RB 1 ; the address of its HOOKS record; 0 if the event is free
DEF EVENT_HOOKS_LOW RB 1
DEF EVENT_SCRIPT RB 1 ; the offset of its script in that record
DEF EVENT_OWNER RW 1 ; the actor that it happened to
DEF EVENT_SPENDS RB 1 ; not 0 if it has set a mark of `once`
DEF EVENT_X RW 1 ; where `self` was, for when it is gone
DEF EVENT_Y RW 1
DEF EVENT_KIND RB 1 ; these two tell whether the slot of `self` still holds that actor
DEF EVENT_SLEEPER RB 1
DEF EVENT_TASK RB TASK_BYTES
DEF EVENT_BYTES RB 0

; Calls StartEvent for the hook ON_\1.
MACRO start_event
	DEF HOOK_INDEX = (ON_\1 > ON_TOUCH) + (ON_\1 > ON_USE) + (ON_\1 > ON_HIT)
	ld bc, ON_\1 << 8 | (HOOKS_SCRIPTS + HOOK_INDEX * FAR_POINTER_BYTES)
	call StartEvent
ENDM

SECTION "Events", WRAM0
wEvents: ds EVENT_TASKS * EVENT_BYTES
wEventCount: ds 1
wEventTime: ds 2
wNewEvent: ds EVENT_X

SECTION "Running events", ROM0

; @param  de  a HOOKS record, whose bank is mapped
; @param  c   the offset of one of its scripts
; @return de  the FAR_POINTER to that script, and z if there is none
; @destroy a
FindScript:
	ld a, e
	add c
	ld e, a
	adc d
	sub e
	ld d, a
	ld a, [de]
	and a
	ret

; Has a script run once this frame has been shown, unless it is still running for this actor.
; @param  de  a HOOKS record, whose bank is mapped
; @param  hl  the actor; h is 0 for none
; @param  b   the ON_* hook
; @param  c   the offset of its script
; @destroy all; may map the home bank
StartEvent:
	ld a, h
	and a
	jr nz, .owned
	ld l, a
.owned
	store_word hSelf, h, l
	ld hl, wNewEvent
	ld a, d
	ld [hl+], a
	ld a, e
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ldh a, [hSelf]
	ld [hl+], a
	ldh a, [hSelf + 1]
	ld [hl+], a

	ld hl, HOOKS_SPENT_BY
	add hl, de
	ld a, [hl+]
	and b
	ld [wNewEvent + EVENT_SPENDS], a
	jr z, .spent
	ASSERT HOOKS_ONCE_MASK == HOOKS_SPENT_BY + 1 && HOOKS_ONCE_BYTE == HOOKS_ONCE_MASK + 1
	ld a, [hl+]
	ld b, a
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, b
	or [hl]
	ld [hl], a
.spent
	call FindScript
	ret z
	push de
	; A slot may see two defeats in the time of one script.
	ld a, c
	cp HOOKS_SCRIPTS + 3 * FAR_POINTER_BYTES
	ld a, EVENT_SPENDS
	call c, FindNewEvent
	pop de
	ret c

	ld hl, wEvents - EVENT_BYTES
	ld a, EVENT_TASKS + 1
.next
	dec a
	jr z, .full
	ld bc, EVENT_BYTES
	add hl, bc
	ld c, [hl]
	inc c
	dec c
	jr nz, .next
	push de
	push hl
	ld d, h
	ld e, l
	ld hl, wNewEvent
	ld bc, EVENT_X
	call Copy
	ld hl, wEventCount
	inc [hl]
	inc hl
	ld [hl+], a
	ld [hl], a
	pop hl
	ld bc, EVENT_TASK
	add hl, bc
	pop de
	push hl
	call FillTask
	pop hl
	jr NoteSelf
.full
	ld hl, FAULT_TOO_MANY_TASKS
	store_pointer wFault
	ret

; Looks for an event that starts as wNewEvent does.
; @param  a  how many bytes to compare
; @return carry set if there is one
; @destroy all
FindNewEvent:
	ld b, a
	ld a, [wEventCount]
	and a
	ret z
	ld hl, wEvents
	ld c, EVENT_TASKS
.next
	ld a, [hl]
	and a
	jr z, .differs
	push hl
	push bc
	ld de, wNewEvent
	call Compare
	pop bc
	pop hl
	scf
	ret z
.differs
	ld de, EVENT_BYTES
	add hl, de
	dec c
	jr nz, .next
	and a
	ret

; Notes who and where the actor in hSelf is. Where there is none, the hero's place is noted.
; @param  hl  an event's task, which DescribeSelf has filled in
; @destroy all
NoteSelf:
	ld bc, EVENT_X - EVENT_TASK
	add hl, bc
	push hl
	ldh a, [hSelf + 1]
	and a
	jr nz, .actor
	ld hl, hHeroX
	pop de
	ld c, 2
.axis
	ld a, [hl+]
	ld [de], a
	inc de
	ld a, [hl+]
	ASSERT MAP_ORIGIN == 256 && hHeroY == hHeroX + 2
	dec a
	ld [de], a
	inc de
	dec c
	jr nz, .axis
	ASSERT EVENT_SLEEPER == EVENT_Y + 3
	inc de
	xor a
	ld [de], a
	ret
.actor
	call_if !HAS_LARGE_ACTORS, NoteFirstPlace
	call SelfX
	pop hl
	call .store
	push hl
	call SelfY
	pop hl
	call .store
	; fall through

; Stores the kind of the actor in hSelf, and its entry in the level's list.
; @param  hl  where to
; @destroy a, de
.identity
	load_word d, e, hSelf
	inc d
	inc e
	inc e
	ld a, [de]
	and LOW(~LEFT)
	ld [hl+], a
	inc e
	inc e
	ASSERT ACTOR_KIND == 2 && ACTOR_SLEEPER == 4
	ld a, [de]
	ld [hl+], a
	ret
.store
	ld a, e
	ld [hl+], a
	ld a, d
	ld [hl+], a
	ret

; Finds an actor that was noted, and forgets it if it has gone.
; @param  hl  its kind, its entry, and the high and the low byte of its address
; @return de  the actor, and z with d at 0 if it has gone
; @return hl  past those four
; @destroy a, bc
FindNotedActor:
	ld a, [hl+]
	ld b, a
	ld a, [hl+]
	ld c, a
	ld a, [hl+]
	ld d, a
	ld e, [hl]
	inc hl
	and a
	ret z
	push de
	dec e
	ld a, [de]
	cp OP_LD_BC
	jr nz, .compared
	inc d
	REPT ACTOR_KIND - ACTOR_OPCODE
		inc e
	ENDR
	ld a, [de]
	and LOW(~LEFT)
	cp b
	jr nz, .compared
	inc e
	inc e
	ld a, [de]
	cp c
.compared
	pop de
	jr nz, .gone
	or d
	ret
.gone
	dec hl
	dec hl
	xor a
	ld d, a
	ld [hl+], a
	inc hl
	ret

; Makes an actor that has just woken `self` again, in the events that lost it when it fell asleep.
; @param  hl  its ACTOR_SLEEPER; the home bank must be mapped
; @destroy all
RejoinEvents:
	ld a, [wEventCount]
	and a
	ret z
	ASSERT ACTOR_KIND == 2 && ACTOR_SLEEPER == 4
	ld a, [hl-]
	ld c, a
	dec l
	ld a, [hl-]
	and LOW(~LEFT)
	ld b, a
	dec l
	dec h
	store_word hSelf, h, l
	ld hl, wEvents
	ld d, EVENT_TASKS
.next
	push de
	push bc
	push hl
	ld a, [hl]
	and a
	call nz, .rejoin
	pop hl
	pop bc
	ld de, EVENT_BYTES
	add hl, de
	pop de
	dec d
	jr nz, .next
	ret
.rejoin
	ld de, EVENT_KIND
	add hl, de
	ld a, [hl+]
	cp b
	ret nz
	ld a, [hl+]
	cp c
	ret nz
	jp DescribeSelf

; Runs the script of each event.
; @destroy all
RunEvents:
	ld hl, wEventCount
	ld a, [hl+]
	and a
	ret z
	ASSERT wEventTime == wEventCount + 1
	inc [hl]
	jr nz, .counted
	inc hl
	inc [hl]
.counted
	ld hl, wEvents
	ld b, EVENT_TASKS
.next
	ld a, [hl]
	and a
	push bc
	push hl
	call nz, .run
	pop hl
	pop bc
	ld de, EVENT_BYTES
	add hl, de
	dec b
	jr nz, .next
	ret

.run
	push hl
	ld de, EVENT_KIND
	add hl, de
	call FindNotedActor
	jr nz, .found
	push hl
	inc hl
	inc hl
	ASSERT TASK_REACH == TASK_WIDTH + 2
	ld [hl], d
	pop hl
.found
	store_word hSelf, d, e
	call RunTask
	pop hl
	ret c
	xor a
	ld [wHasFaulted], a
	ld [hl], a
	ld de, EVENT_SPENDS
	add hl, de
	ldh a, [hJudgeAgain]
	or [hl]
	ldh [hJudgeAgain], a
	IF CONDITIONS
		ld a, 1
		ld [wJudgesAll], a
	ENDC
	ld hl, wEventCount
	dec [hl]
	ret nz
	jr EndEvents.clock

; @destroy all
EndEvents:
	ld hl, wEvents
	ld de, EVENT_BYTES
	ld b, EVENT_TASKS
	xor a
.next
	ld [hl], a
	add hl, de
	dec b
	jr nz, .next
.clock
	ld hl, wEventCount
	xor a
	REPT 3
		ld [hl+], a
	ENDR
	ret
