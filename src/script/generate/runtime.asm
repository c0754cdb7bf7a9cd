; What compiled scripts share. The linker drops each section that nothing names.

SECTION "Script frame", WRAM0

; The address of the running task's frame, which starts with the bank and address to resume at.
wScriptFrame: dw

SECTION "Script budget", WRAM0

; The work done since the script started or last waited. It faults when this overflows.
wScriptBudget: dw

SECTION "Script resume", ROM0

; Goes on with the suspended task whose frame is at [wScriptFrame], and leaves its bank mapped.
; The script's code starts with hl just after the frame's bank and address.
; @return carry  set if it is suspended again
; @destroy all
ScriptResume:
	ld hl, wScriptFrame
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, [hl+]
	switch_bank
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	push de
	ret

SECTION "Script far call", ROM0

; Calls a Lua function in another section, and maps the caller's bank again.
; @param  b, hl      the function's bank and address
; @return de, carry  as the function left them
; @destroy all
ScriptFarCall:
	ldh a, [hBank]
	push af
	ld a, b
	switch_bank
	call .function
	pop bc
	ld a, b
	switch_bank
	ret
.function
	jp hl

SECTION "Script arrays", ROM0

; Copies bc bytes from de to a frame at hl.
; @return hl  the next address
; @destroy a, bc, de
ScriptSaveArray:
	ld a, [de]
	ld [hl+], a
	inc de
	dec bc
	ld a, b
	or c
	jr nz, ScriptSaveArray
	ret

; Copies bc bytes from a frame at hl to de.
; @return hl  the next address
; @destroy a, bc, de
ScriptRestoreArray:
	ld a, [hl+]
	ld [de], a
	inc de
	dec bc
	ld a, b
	or c
	jr nz, ScriptRestoreArray
	ret

SECTION "Script multiply", ROM0

; Multiplies de by bc.
; @destroy a, bc, hl
ScriptMultiply:
	ld hl, 0
.bit
	srl b
	rr c
	jr nc, .added
	add hl, de
.added
	sla e
	rl d
	ld a, b
	or c
	jr nz, .bit
	ld d, h
	ld e, l
	ret

SECTION "Script divide", ROM0

; Divides de by bc, which is not zero, and rounds down.
; @return de  the quotient
; @return hl  the remainder, which has the divisor's sign
; @destroy a, bc
ScriptDivide:
	ld a, d
	bit 7, b
	jr z, .byPositive
	; Negating both keeps the quotient. Negated, -32768 is positive though its top bit is set.
	xor a
	sub c
	ld c, a
	sbc a
	sub b
	ld b, a
	ld h, d
	dec de
	call .complement
	ld a, h
	cpl
	and d
	call .byPositive
	xor a
	sub l
	ld l, a
	sbc a
	sub h
	ld h, a
	ret

; Bit 7 of a says whether de is negative. If so, de // bc is ~(~de // bc).
.byPositive
	rla
	jr nc, .unsigned
	call .complement
	call .unsigned
	ld a, l
	cpl
	ld l, a
	ld a, h
	cpl
	ld h, a
	add hl, bc
.complement
	ld a, e
	cpl
	ld e, a
	ld a, d
	cpl
	ld d, a
	ret

.unsigned
	ld hl, 0
	ld a, d
	and a
	ld a, 16
	jr nz, .bit
	ld d, e
	ld e, h
	rra
.bit
	push af
	sla e
	rl d
	rl l
	rl h
	ld a, l
	sub c
	ld a, h
	sbc b
	jr c, .next
	ld h, a
	ld a, l
	sub c
	ld l, a
	inc e
.next
	pop af
	dec a
	jr nz, .bit
	ret

SECTION "Script shift left", ROM0

; Shifts de left by c bits.
; @destroy c
ScriptShiftLeft:
	inc c
.bit
	dec c
	ret z
	sla e
	rl d
	jr .bit

SECTION "Script shift right", ROM0

; Shifts de right by c bits, and keeps its sign.
; @destroy c
ScriptShiftRight:
	inc c
.bit
	dec c
	ret z
	sra d
	rr e
	jr .bit

SECTION "Script speed", ROM0

; Turns de into 8.8 fixed point, after limiting it to the range from -128 to 127.
; @destroy a
ScriptSpeed:
	ld a, e
	rla
	sbc a
	cp d
	ld a, e
	jr z, .fits
	rl d
	ld a, 127
	adc 0
.fits
	ld d, a
	ld e, 0
	ret
