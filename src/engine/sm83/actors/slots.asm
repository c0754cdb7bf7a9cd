; The slots of the actors that are awake. constants.inc describes one.

DEF SLOT_PAGES EQU ACTOR_SLOTS / SLOTS_PER_PAGE
ASSERT ACTOR_SLOTS % SLOTS_PER_PAGE == 0

SECTION "Slot order", ROM0, ALIGN[8]

; Every slot, each far from the last few. Actors take slots in this order, so that they are
; spread evenly, and each frame starts at the next of them. Whichever actors come too late for
; the hardware's 40 sprites, or its 10 on a line, thus come early within a few frames.
SlotOrder:
	FOR TURN, ACTOR_SLOTS
		DEF SLOT = TURN * SLOT_STRIDE % ACTOR_SLOTS
		dw wSlots + SLOT / SLOTS_PER_PAGE * 512 + SLOT % SLOTS_PER_PAGE * SLOT_BYTES - ACTOR_OPCODE
	ENDR

; Takes the next slot of a tour of them all.
; @param  hl  the address of the place in SlotOrder
; @return hl  the slot
; @destroy a
NextInOrder:
	ld a, [hl]
	add 2
	cp 2 * ACTOR_SLOTS
	jr c, .store
	xor a
.store
	ld [hl], a
	ld l, a
	ld h, HIGH(SlotOrder)
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ret

; Writes the slots' code, and frees them all.
; @destroy all
ClearSlots:
	xor a
	ld [wFreeSlots], a
	ld [wFirstSlot], a
	ld [wSpawnCount], a
	ld de, SlotOrder + 2 * ACTOR_SLOTS
.next
	dec e
	ld a, [de]
	ld h, a
	dec e
	ld a, [de]
	ld l, a
	push de
	call FreeSlot
	ld d, h
	ld e, l
	inc l
	inc l
	ld a, OP_LD_HL
	ld [hl+], a
	ld a, e
	ld [hl+], a
	ld a, d
	ld [hl+], a
	ld [hl], OP_CALL
	pop de
	ld a, e
	and a
	jr nz, .next

	FOR PAGE, SLOT_PAGES
		ld hl, wSlots + PAGE * 512 + SLOTS_PER_PAGE * SLOT_BYTES
		IF PAGE == SLOT_PAGES - 1
			ld [hl], OP_RET
		ELSE
			ld a, OP_JP
			ld [hl+], a
			xor a
			ld [hl+], a
			ld [hl], HIGH(wSlots) + 2 * PAGE + 2
		ENDC
	ENDR

	ld hl, wShared
	xor a
	ld b, a
	call Fill
	call Fill
	ld b, wSharedEnd - wShared - 512
	jp Fill

; Moves, tests and draws every actor that is awake.
; @destroy all
RunActors:
	ld hl, wFirstSlot
	call NextInOrder
	dec l
	push hl
	call JumpToHl
	; The slots before the first one run up to a `ret` that stands in for it meanwhile.
	pop hl
	ld a, [hl]
	ld [hl], OP_RET
	push af
	push hl
	call wSlots
	pop hl
	pop af
	ld [hl], a

	; Hide the sprites that the last frame used and this one did not.
	ldh a, [hOamUsed]
	ld b, a
	ldh a, [hOamNext]
	ldh [hOamUsed], a
	ld h, HIGH(wOam)
.hide
	cp b
	ret nc
	ld l, a
	ld [hl], 0
	add 4
	jr .hide

JumpToHl:
	jp hl

; @param  hl  an actor
; @param  de  the code that runs it from the next frame on
; @destroy a
SetHandler:
	ld a, l
	add ACTOR_HANDLER
	ld l, a
	ld [hl], e
	inc l
	ld [hl], d
	sub ACTOR_HANDLER
	ld l, a
	ret

; @param  hl  an actor, which is no more
; @destroy a, de
FreeSlot:
	dec l
	ld a, OP_JR
	ld [hl+], a
	ld [hl], SLOT_BYTES - 2
	ld a, [wFreeSlot]
	ld e, a
	ld a, [wFreeSlot + 1]
	ld d, a
	call SetHandler
	ld [wFreeSlot], a
	ld a, h
	ld [wFreeSlot + 1], a
	ld de, wFreeSlots
	ld a, [de]
	inc a
	ld [de], a
	ret

; Makes an actor. There must be a free slot, and the slots must not be running.
; @param  a     its ACTOR_KIND
; @param  b, c  its centre
; @param  e     its ACTOR_SLEEPER
; @return hl    the actor
; @destroy a, bc, de
MakeActor:
	ld d, a
	ld hl, wFreeSlots
	dec [hl]
	load_pointer wFreeSlot
	dec l
	ld [hl], OP_LD_BC
	add ACTOR_HANDLER
	ld l, a
	ld a, [hl+]
	ld [wFreeSlot], a
	ld a, [hl]
	ld [wFreeSlot + 1], a
	inc h
	ld a, l
	sub ACTOR_HANDLER + 1 - ACTOR_SLEEPER
	ld l, a
	ld [hl], e
	sub ACTOR_SLEEPER
	ld l, a
	dec h
	ld a, d
	; fall through

; Makes an actor a fresh one of another kind.
; @param  hl    the actor
; @param  a     its new ACTOR_KIND
; @param  b, c  its centre
; @destroy a, bc, de
BecomeKind:
	push hl
	push af
	call FindKind
	inc de
	ld a, [de]
	add c
	ld [hl+], a
	inc de
	ld a, [de]
	add b
	ld [hl-], a
	ld b, l
	ld a, l
	add ACTOR_HANDLER
	ld l, a
	REPT 2
		inc de
		ld a, [de]
		ld [hl+], a
	ENDR
	ld l, b
	inc h
	inc de
	ld a, [de]
	ld [hl+], a ; arc
	xor a
	ld [hl+], a ; timer
	pop af
	ld [hl+], a ; kind
	inc de
	ld a, [de]
	ld [hl+], a ; health
	inc l
	xor a
	ld [hl+], a ; swing
	ld [hl+], a ; reload
	ld [hl], a ; stun
	pop hl
	ret

; @param  a   an ACTOR_KIND
; @return de  its ABOUT record
; @destroy a
FindKind:
	push hl
	add a
	ld l, a
	ld h, HIGH(LEVEL_KINDS)
	ld e, [hl]
	inc l
	ld d, [hl]
	pop hl
	ret

; Gives an actor its kind's first handler again.
; @param  hl  the actor
; @destroy a
ResumeActor:
	push de
	field KIND
	ld a, [de]
	call FindKind
	push hl
	ld hl, ABOUT_HANDLER
	add hl, de
	ld e, [hl]
	inc hl
	ld d, [hl]
	pop hl
	call SetHandler
	pop de
	ret

; Asks for an actor to be made once the slots have run. It vanishes if it leaves the zone.
; @param  a     its ACTOR_KIND
; @param  b, c  its centre
; @return carry clear if too many have been asked for in this frame
; @destroy a
RequestSpawn:
	push hl
	push de
	ld d, a
	ld hl, wSpawnCount
	ld a, [hl]
	cp SPAWNS
	jr nc, .done
	inc [hl]
	ld e, a
	add a
	add e
	inc a
	ld e, a
	ld a, d
	ld d, 0
	add hl, de
	ASSERT wSpawns == wSpawnCount + 1
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld [hl], b
	scf
.done
	pop de
	pop hl
	ret

; Makes the actors that were asked for, as far as there are slots.
; @destroy all
SpawnActors:
	ld hl, wSpawns
.next
	ld a, [wSpawnCount]
	sub 1
	ret c
	ld [wSpawnCount], a
	ld a, [wFreeSlots]
	and a
	jr z, .next
	ld a, [hl+]
	ld c, [hl]
	inc hl
	ld b, [hl]
	inc hl
	ld e, 0
	push hl
	call MakeActor
	pop hl
	jr .next
