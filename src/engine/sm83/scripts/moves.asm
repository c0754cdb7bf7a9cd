; Moves an actor as a script says, against tiles. A speed is in signed 8.8 pixels a frame.

; Works out this frame's whole pixels, and takes them from the allowance at \1. It returns, with carry set
; unless the allowance is used up, if there are none.
; @param  de  the speed, which is not negative
; @param  hl  the actor, whose address spreads the frames in which slow actors step: odd and even slots take turns
; @return e   the pixels
; @destroy a, d
MACRO grant_step
	ldh a, [hDither]
	xor l
	rrca
	add e
	ld a, d
	adc 0
	scf
	ret z
	ld e, a
	ldh a, [\1]
	sub e
	jr nc, .granted\@
	add e
	ld e, a
	xor a
.granted\@
	ldh [\1], a
ENDM

; Returns, with carry clear, if nothing is left of the allowance at \1.
MACRO return_if_spent
	ldh a, [\1]
	and a
	ret z
ENDM

; Turns the actor at hl left if \1 is `set`, and right if it is `res`.
MACRO turn_self
	ASSERT ACTOR_KIND == 2 && LEFT == 1
	inc h
	inc l
	inc l
	\1 0, [hl]
	dec l
	dec l
	dec h
ENDM

; Has an actor that is seen from above face the way \1.
; @destroy a
MACRO face_self
	IF HAS_TOP_DOWN
		push de
		ld d, \1
		call NoteSelfWay
		pop de
	ENDC
ENDM

; Notes that the actor at hl no longer stands on the ground.
MACRO leave_ground
	inc h
	dec l
	res B_GROUNDED, [hl]
	inc l
	dec h
ENDM

; Negates de.
MACRO negate_de
	xor a
	sub e
	ld e, a
	sbc a
	sub d
	ld d, a
ENDM

; Goes to \1 if the level has slopes.
; @destroy a
MACRO if_level_has_slopes
	IF HAS_SLOPES
		ld a, [wLevel + LEVEL_FIRST_SLOPE]
		ld d, a
		ld a, [wLevel + LEVEL_FIRST_SOLID]
		cp d
		jr nz, \1
	ENDC
ENDM

; Reads the upright edge of `self` that is d pixels from its position, as ScanColumn does.
MACRO scan_before_self
	ldh a, [hSelfH]
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call ScanColumn
ENDM

SECTION "Moving self", ROM0

; @param  de, bc  the speeds across and down
; @return carry set if nothing was in the way
MoveSelf:
	push bc
	call MoveSelfAcross
	pop de
	jp c, MoveSelfDown.found
	call MoveSelfDown.found
	and a
	ret

; Also turns it the way that it moves.
; @param  de  the speed
; @return carry set if nothing was in the way, and hl at `self`
MoveSelfAcross:
	load_word h, l, hSelf
	return_if_spent hSelfAcross
	ld a, d
	add a
	jr c, .left
	or e
	scf
	ret z
	turn_self res
	face_self 0
	grant_step hSelfAcross
	if_level_has_slopes .creepRight
	ld a, [hl+]
	ld b, [hl]
	dec l
	add e
	ld c, a
	ldh a, [hSelfW]
	ld d, a
	add c
	and 7
	cp e
	jr nc, .moved
	scan_before_self
	jr c, .moved
	ldh a, [hSelfW]
	ld d, a
	add c
	and $F8
	scf
	sbc d
	ld [hl], a
	and a
	ret

.left
	turn_self set
	face_self 0
	negate_de
	grant_step hSelfAcross
	if_level_has_slopes .creepLeft
	ld a, [hl+]
	ld b, [hl]
	dec l
	sub e
	ld c, a
	cpl
	and 7
	cp e
	jr nc, .moved
	ld d, 0
	scan_before_self
	jr c, .moved
	flush_back c
	ld [hl], c
	and a
	ret
.moved
	ld [hl], c
	scf
	ret

	IF HAS_SLOPES
.creepRight
		ld d, 1
		jr .creep
.creepLeft
		ld d, -1
.creep
		call FindSelfBody
		push hl
		inc h
		dec l
		ld a, [hl]
		and 1 << B_GROUNDED
		ldh [hBodyGrounded], a
		call CreepAcross
		pop hl
		ld a, c
		ld [hl+], a
		ld a, b
		ld [hl-], a
		ccf
		ret
	ENDC

; @param  de  the speed
; @return carry set if nothing was in the way
MoveSelfDown:
	load_word h, l, hSelf
.found
	return_if_spent hSelfDown
	bit 7, d
	jr nz, .up
	IF HAS_TOP_DOWN
		ld a, d
		or e
		scf
		ret z
		face_self WAY_DOWN
	ENDC
	grant_step hSelfDown
	leave_ground
	if_level_has_slopes .creepDown
	ld a, [hl+]
	ld c, a
	ld a, [hl]
	add e
	ld b, a
	ldh a, [hSelfH]
	ld d, a
	add b
	and 7
	cp e
	jr nc, .moved
	ldh a, [hSelfW]
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
	call ScanRow
	jr c, .moved
	ldh a, [hSelfH]
	ld d, a
	add b
	and $F8
	scf
	sbc d
	ld [hl], a
	and a
	ret
.moved
	ld [hl], b
	scf
	ret

.up
	face_self WAY_UP
	negate_de
	grant_step hSelfDown
	leave_ground
	ld a, [hl+]
	ld c, a
	ld a, [hl]
	sub e
	ld b, a
	cpl
	and 7
	cp e
	jr nc, .moved
	ldh a, [hSelfW]
	ld e, a
	ld d, 0
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	call ScanRow
	jr c, .moved
	flush_back b
	ld [hl], b
	and a
	ret

	IF HAS_SLOPES
.creepDown
		call FindSelfBody
		push hl
		call CreepDown
		pop hl
		inc l
		ld [hl], b
		ccf
		ret
	ENDC

SECTION "Jumping self", ROM0

; @return carry set if it stood on the ground, and so has jumped
JumpSelf:
	ld c, LOW(ACTOR_MARKS)
	call FindScriptedField
	ret z
	bit B_GROUNDED, [hl]
	ret z
	res B_GROUNDED, [hl]
	ASSERT ACTOR_ARC == ACTOR_MARKS + 1
	inc l
	ld [hl], 0
	scf
	ret

SECTION "Scripted falls", ROM0

; Moves an actor that scripts move by one step of its arc, among slopes. Its ACTOR_ARC counts from the arc's start.
; @param  hl    the actor, with the body set
; @param  b, c  its position, which is kept up to date
; @param  e     the pixels, upward if carry is set
; @param  a     the place of the arc's apex
; @destroy a, de
FollowArc:
	push af
	inc e
	dec e
	jr z, .done
	push hl
	jr c, .rise
	call CreepDown
	ld e, 1 << B_GROUNDED
	jr .moved
.rise
	call CreepUp
	ld e, 0
.moved
	pop hl
	store_y
	jr nc, .done
	pop af
	inc h
	ld [hl-], a
	ld a, e
	or [hl]
	ld [hl+], a
	dec h
	ret
.done
	pop af
	ret

SECTION "Thrown shots", ROM0

; Moves a thrown shot. ACTOR_ARC and ACTOR_TIMER hold its speeds across and down, and ACTOR_RELOAD
; its gravity, in sixteenths of a pixel.
; @param  hl    the shot
; @param  b, c  its position, which is kept up to date
; @param  d, e  from there to its centre
; @return carry clear if that is in a wall
; @destroy a, de
FlyThrown:
	ASSERT THROW_PARTS == 16
	push de
	push hl
	ldh a, [hDither]
	rrca
	swap a
	and $0F
	ld e, a
	inc h
	ld a, [hl+]
	call .step
	add c
	ld c, a
	ld a, [hl]
	call .step
	add b
	ld b, a
	ld d, h
	ld a, l
	add ACTOR_RELOAD - ACTOR_TIMER
	ld e, a
	ld a, [de]
	add [hl]
	bit 7, a
	jr nz, .pulled
	cp 4 * THROW_PARTS
	jr c, .pulled
	ld a, 4 * THROW_PARTS
.pulled
	ld [hl], a
	pop hl
	ld [hl], c
	store_y
	pop de
	push bc
	ld a, b
	add d
	ld b, a
	ld a, c
	add e
	ld c, a
	find_cell 0, 0
	pop bc
	ld a, [de]
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	ld d, a
	ld a, e
	cp d
	ret
.step
	add e
	REPT 4
		sra a
	ENDR
	ret
