; Reaching code and data in other ROM banks.
;
; Bank 0 holds only what runs during play. Cold code, such as the screens, text and saves, lies in
; any bank behind `far_call`.
;
; During play the level's home bank is mapped, which holds its tables and the code of its kinds.
; The hero's moves may lie in a bank of their own, which then stands in for it while they run.
; If the home bank is full, the handlers of some kinds lie in other banks: those are far kinds.

SECTION "Banks", ROM0

; Maps the bank of the level's code that is running: the hero's or a far kind's, or else the home bank.
; @destroy a; keeps the flags
MapLevelBank:
	ldh a, [hLevelBank]
	switch_bank
	ret

; Calls a routine in another bank, and maps the caller's again. `far_call` sets it up.
; @param  a, hl  the routine's bank and address
; @destroy hl
FarCall:
	push hl
	ld hl, hBank
	ld h, [hl]
	switch_bank
	ld a, h
	pop hl
	push af
	call JumpToHl
	pop hl
	push af
	ld a, h
	switch_bank
	pop af
	ret

JumpToHl:
	jp hl

; Defines the routine \1, which is as \2 but copies from bank a. It maps the caller's bank again.
; @destroy a, bc
MACRO define_far_copy
\1:
	push hl
	ld hl, hBank
	ld h, [hl]
	switch_bank
	ld a, h
	pop hl
	push af
	call \2
	pop af
	switch_bank
	ret
ENDM

	define_far_copy FarCopy, Copy

; Reads a byte of another bank, and maps the caller's again.
; @param  c, hl  its bank and address
; @return a      the byte
; @return hl     the next address
FarRead:
	push de
	ldh a, [hBank]
	ld d, a
	ld a, c
	switch_bank
	ld e, [hl]
	inc hl
	ld a, d
	switch_bank
	ld a, e
	pop de
	ret

SECTION "Home bank", ROM0

; Maps the level's home bank for a moment, until MapLevelBank.
; @destroy a
MapHomeBank:
	ld a, [wLevel + LEVEL_BANK]
	switch_bank
	ret

SECTION "Far kinds", ROM0

; Runs a far kind's handler, which keeps hl, b and c as its parameters.
; @param  a, de  its bank and address
; @destroy all
RunFarHandler:
	ldh [hLevelBank], a
	switch_bank
	call .handler
	ld a, [wLevel + LEVEL_BANK]
	ldh [hLevelBank], a
	switch_bank
	ret
.handler
	push de
	ret

; These read the level's tables, so a far kind calls them with the home bank mapped.
MACRO define_from_afar
\1FromAfar:
	call MapHomeBank
	call \1
	jp MapLevelBank
ENDM
	define_from_afar ResumeActor
	define_from_afar DefeatActor
	define_from_afar SleepActor
