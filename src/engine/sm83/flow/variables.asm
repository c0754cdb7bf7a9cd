; The variables in a save's tail, which docs/saves.md describes. This is a part of the saves' section.
;
; The ROM has two lists, of booleans and of words. An entry is a key of three bytes, the variable's
; address and a boolean's bit. Both the ROM's lists and a save's are sorted by key, so one pass
; matches them up. Keys that are taken, locks that are open and rooms that are visited are booleans too.

DEF SAVED_ENTRY_BYTES EQU 6

	INCLUDE "game/saved.inc"

; @param  de  a tail in cartridge RAM, which is enabled
; @destroy all
WriteVariables:
	ld hl, SavedBooleans
	ld c, 0
	call .next
	inc c
.next
	call KeepShowing
	ld a, [hl+]
	ld [de], a
	inc de
	ASSERT END_OF_SAVED == $FF
	inc a
	ret z
	ld a, [hl+]
	ld [de], a
	inc de
	ld a, [hl+]
	ld b, a
	push hl
	push bc
	call FindSavedVariable
	ld a, b
	pop bc
	bit 0, c
	jr nz, .word
	and [hl]
	add $FF
	ld a, b
	adc 0
	jr .last
.word
	ld a, b
	ld [de], a
	inc de
	ld a, [hl+]
	ld [de], a
	inc de
	ld a, [hl]
.last
	ld [de], a
	inc de
	pop hl
	inc hl
	inc hl
	inc hl
	jr .next

; @param  hl     the address in an entry
; @return hl, b  the variable and its bit
; @destroy a
FindSavedVariable:
	inc hl
	inc hl
	ld b, [hl]
	dec hl
	ld a, [hl-]
	ld l, [hl]
	ld h, a
	ret

; Gives each variable that a save has the value there.
; @param  de  its tail in cartridge RAM, which is enabled
; @destroy all
ReadVariables:
	ld hl, SavedBooleans
	ld c, 3
	call .next
	inc de
	ld hl, SavedWords
	ld c, 5
; @param  c  the size of an entry in the save
.next
	ld a, [de]
	inc a
	ret z
	push hl
	push de
	call .compare
	jr z, .same
	pop de
	pop hl
	jr c, .pass
	push bc
	ld bc, SAVED_ENTRY_BYTES
	add hl, bc
	pop bc
	jr .next
.same
	inc hl
	call FindSavedVariable
	bit 2, c
	jr nz, .word
	ld a, [de]
	rra
	sbc a
	xor [hl]
	and b
	xor [hl]
	jr .store
.word
	inc de
	ld a, [de]
	ld [hl+], a
	inc de
	ld a, [de]
.store
	ld [hl], a
	pop de
	pop hl
.pass
	ld a, e
	add c
	ld e, a
	adc d
	sub e
	ld d, a
	jr .next

; Compares the key at de with that at hl. If they are the same, both are left at their last bytes.
.compare
	REPT 2
		ld a, [de]
		cp [hl]
		ret nz
		inc de
		inc hl
	ENDR
	ld a, [de]
	and $FE
	cp [hl]
	ret
