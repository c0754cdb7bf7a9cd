; The `if` of objects and tile layers. A level's different conditions are numbered from 1. All are
; judged when the level is loaded and when an event's script ends, and one more in each frame.

; A condition that has faulted has this value, and is not judged again.
DEF BROKEN_CONDITION EQU $80

SECTION "Conditions", WRAM0
wConditions: ds 1 + CONDITIONS ; 1 for each that holds
wNextCondition: ds 1
wJudgesAll: ds 1

SECTION "Layers", WRAM0
wStaleRow: ds 2 ; the world y of the next row that may differ from the ring's; the high byte is 0 if none

SECTION "Judging conditions", ROM0

; @param  a  a condition's number
; @return nz if it holds
; @destroy a, hl
DoesConditionHold:
	add LOW(wConditions)
	ld l, a
	adc HIGH(wConditions)
	sub l
	ld h, a
	bit 0, [hl]
	ret

; Judges the conditions of a level that is being loaded. Their bits of wOpened must be clear.
; @destroy all
ResetConditions:
	ld hl, wConditions
	ld a, 1
	ld [hl+], a
	xor a
	ld b, CONDITIONS + 1
	call Fill
	call JudgeConditions.all
	IF HAS_LAYERS
		xor a
		ld [wStaleRow + 1], a
	ENDC
	ret

; @destroy all
JudgeConditions:
	ld hl, wJudgesAll
	ld a, [hl]
	ld [hl], 0
	and a
	jr nz, .all
	ASSERT wNextCondition == wJudgesAll - 1
	dec hl
	ld a, [hl]
	and a
	jr nz, .one
	ld a, [wScripts + SCRIPTS_CONDITION_COUNT]
	and a
	ret z
.one
	ld c, a
	dec a
	ld [hl], a
	jr JudgeCondition
.all
	ld a, [wScripts + SCRIPTS_CONDITION_COUNT]
	ld c, a
	inc c
.next
	dec c
	ret z
	push bc
	call JudgeCondition
	pop bc
	jr .next

; @param  c  its number
; @destroy all
JudgeCondition:
	ld b, 0
	ld hl, wConditions
	add hl, bc
	ASSERT BROKEN_CONDITION == 1 << 7
	bit 7, [hl]
	ret nz
	push hl
	call MapScripts
	load_pointer wScripts + SCRIPTS_CONDITIONS
	dec c
	REPT CONDITION_BYTES
		add hl, bc
	ENDR
	ASSERT CONDITION_SCRIPT == 0 && CONDITION_LAYERS == FAR_POINTER_BYTES
	ld a, [hl+]
	ld e, [hl]
	inc hl
	ld d, [hl]
	inc hl
	ld c, [hl]
	inc hl
	ld b, [hl]
	switch_bank
	push bc
	call CallScript
	pop bc
	ld hl, wHasFaulted
	ld a, [hl]
	ld [hl], 0
	rla
	; Now bit 0 is the result, and bit 1 is set after a fault.
	bit 1, a
	jr z, .judged
	ld a, BROKEN_CONDITION
.judged
	pop hl
	cp [hl]
	ret z
	ld [hl], a
	ld e, a
	ld a, 1
	ldh [hJudgeAgain], a
	IF HAS_LAYERS
		ld a, b
		and a
		ret z
		ld h, HIGH(wOpened)
		ld l, c
		or [hl]
		rr e
		jr c, .shown
		xor b
.shown
		ld [hl], a
		load_pointer wScripts + SCRIPTS_LAYERS_TOP
		store_pointer wStaleRow
	ENDC
	ret

SECTION "Changing layers", ROM0

; Streams one row of the ring again after a conditional layer has come or gone.
; @destroy all
RefreshRow:
	load_pointer wStaleRow
	ld a, h
	and a
	ret z
	; Rows above the ring are streamed when they come into it.
	load_word d, e, hRingY
	ld a, l
	sub e
	ld a, h
	sbc d
	jr nc, .notAbove
	ld h, d
	ld l, e
	store_pointer wStaleRow
	xor a
.notAbove
	jr nz, .finished
	ld a, [wScripts + SCRIPTS_LAYERS_END]
	scf
	sbc l
	ld a, [wScripts + SCRIPTS_LAYERS_END + 1]
	sbc h
	jr c, .finished
	ld a, l
	ldh [hClearedY], a
	call StreamRow
	IF HAS_CAMERA_MOVES
		ld a, [wCameraMode]
		cp CAMERA_PANS
		ret nc
	ENDC
	jp RecheckFooting
.finished
	xor a
	ld [wStaleRow + 1], a
	ret

; Moves on to the next stale row, unless the camera has needed VBlank's one row for another.
; @destroy a, de, hl
AdvanceStaleRow:
	load_pointer wStaleRow
	ld a, h
	and a
	ret z
	ld a, [wRowDue]
	dec a
	cp l
	ret nz
	ld de, 8
	add hl, de
	store_pointer wStaleRow
	ret
