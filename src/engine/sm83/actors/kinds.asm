; Makes an actor one of a kind. The level's home bank has an ABOUT record for each ACTOR_KIND.

SECTION "Making actors", ROM0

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
	ASSERT ABOUT_CENTRE_X == 1 && ABOUT_CENTRE_Y == 2 && ABOUT_HANDLER == 3
	ASSERT ABOUT_ARC == 5 && ABOUT_HEALTH == 6
	ASSERT ACTOR_ARC == 0 && ACTOR_TIMER == 1 && ACTOR_KIND == 2 && ACTOR_HEALTH == 3
	ASSERT ACTOR_SWING == 5 && ACTOR_RELOAD == 6 && ACTOR_STUN == 7
	push hl
	push af
	call FindKind
	inc e
	ld a, [de]
	add c
	ld [hl+], a
	inc e
	ld a, [de]
	add b
	ld [hl-], a
	ld b, l
	ld a, l
	add ACTOR_HANDLER
	ld l, a
	REPT 2
		inc e
		ld a, [de]
		ld [hl+], a
	ENDR
	ld l, b
	inc h
	IF HAS_SCRIPTS
		ASSERT ACTOR_MARKS == -1
		dec l
		xor a
		ld [hl+], a
	ENDC
	inc e
	ld a, [de]
	ld [hl+], a ; arc
	xor a
	ld [hl+], a ; timer
	pop af
	ld [hl+], a ; kind
	inc e
	ld a, [de]
	ld [hl+], a ; health
	inc l
	xor a
	ld [hl+], a ; swing
	ld [hl+], a ; reload
	ld [hl], a ; stun
	pop hl
	ret

; Finds what the level says about a kind. The home bank must be mapped to read it.
; @param  a   an ACTOR_KIND
; @return de  its ABOUT record, which lies within a page
; @destroy a
FindKind:
	ASSERT ABOUT_BYTES == 16
	swap a
	ld d, a
	and $F0
	ld e, a
	xor d
	ld d, a
	ld a, [wLevel + LEVEL_KINDS_PAGE]
	add d
	ld d, a
	ret

SECTION "Resuming actors", ROM0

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

SECTION "Reading numbers", ROM0

; Reads one of the numbers in which kinds that share their code differ.
; @param  hl  the actor
; @param  a   the number's offset in its ABOUT record
; @return a   the number
ReadAbout:
	push de
	push af
	call MapHomeBank
	field KIND
	ld a, [de]
	call FindKind
	pop af
	or e
	ld e, a
	ld a, [de]
	ld e, a
	call MapLevelBank
	ld a, e
	pop de
	ret
