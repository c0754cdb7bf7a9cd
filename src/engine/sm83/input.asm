; The joypad.

SECTION "Input", ROM0

; Updates hHeld and hPressed. Opposite directions cancel.
; @destroy a, b, c
ReadInput:
	ld c, LOW(rP1)
	ld a, P1_READ_PAD
	ldh [c], a
	; The lines need time to settle.
	REPT 3
		ldh a, [c]
	ENDR
	cpl
	and $0F
	ld b, a
	; Keep each direction only where its opposite, the neighbouring bit, is not held.
	rrca
	and b
	and %0101
	ld c, a
	add a
	or c
	xor b
	swap a
	ld b, a
	ld c, LOW(rP1)
	ld a, P1_READ_BUTTONS
	ldh [c], a
	REPT 6
		ldh a, [c]
	ENDR
	cpl
	and $0F
	or b
	ld b, a
	ld a, P1_READ_NONE
	ldh [c], a
	ldh a, [hHeld]
	cpl
	and b
	ldh [hPressed], a
	ld a, b
	ldh [hHeld], a
	ret
