; The slots of the actors that are awake. SLOT_BYTES in src/engine/abi.rs describes one.

SECTION "Slot order", ROM0, ALIGN[8]

; A tour of MOST_SLOTS slots, each far from the last few. Actors take slots in this order, so that
; they are spread evenly, and each frame starts at the next of them. Whichever actors come too late
; for the hardware's 40 sprites, or its 10 on a line, thus come early within a few frames.
;
; A game has only the first SLOTS of them, if it can never fill more. Each later entry then names the
; slot that would have run next, so the actors run in the same order however many there are.
SlotOrder:
	INCLUDE "game/slot_order.inc"

; Takes the next slot of a tour of them all.
; @param  hl  the address of the place in SlotOrder
; @return hl  the slot
; @destroy a
NextInOrder:
	ld a, [hl]
	add 2
	cp 2 * MOST_SLOTS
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
	ld de, SlotOrder + 2 * SLOTS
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
		IF PAGE == SLOT_PAGES - 1
			ld hl, wSlots + PAGE * 512 + SLOTS_IN_LAST_PAGE * SLOT_BYTES
			ld [hl], OP_RET
		ELSE
			ld hl, wSlots + PAGE * 512 + SLOTS_PER_PAGE * SLOT_BYTES
			ld a, OP_JP
			ld [hl+], a
			xor a
			ld [hl+], a
			ld [hl], HIGH(wSlots) + 2 * PAGE + 2
		ENDC
	ENDR

	DEF LEFT_TO_CLEAR = KINDS_BYTES
	IF LEFT_TO_CLEAR
		ld hl, wShared
		xor a
	ENDC
	REPT (KINDS_BYTES + 255) / 256
		ld b, LOW(LEFT_TO_CLEAR) * (LEFT_TO_CLEAR < 256)
		call Fill
		DEF LEFT_TO_CLEAR -= 256
	ENDR
	ret

; Moves, tests and draws every actor that is awake.
; @destroy all
RunActors:
	mark
.marked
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
	ret

; Chooses the code that runs an actor.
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

; Frees an actor's slot.
; @param  hl  the actor, which is no more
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
