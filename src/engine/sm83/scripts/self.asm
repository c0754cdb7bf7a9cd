; What a script can read and set of `self`.

; A slot has only the low byte of a position. The centre of an actor that is awake is at most 48 pixels off
; the screen, and the position of one that is not large at most 56.

; Loads de with the camera's position in the map on axis \1, less the pixels in \2.
; @destroy a
MACRO load_before_camera
	ldh a, [hCamera\1]
	sub \2
	ld e, a
	ldh a, [hCamera\1 + 1]
	sbc HIGH(MAP_ORIGIN)
	ld d, a
ENDM

	IF !HAS_LARGE_ACTORS
SECTION "First place", ROM0

; Brings hFirstX and hFirstY up to date with the camera.
; @destroy a, de
NoteFirstPlace:
	load_before_camera X, 56
	store_word hFirstX, d, e
	load_before_camera Y, 56
	store_word hFirstY, d, e
	ret
	ENDC

; Defines the routine \1, which gives the position of `self` on axis \2, as traces do. \3 is its size there,
; and \4 is 0 or 1 for the axis. It keeps bc.
MACRO define_position
SECTION "\1", ROM0
\1:
	ldh a, [hSelf + 1]
	and a
	jr z, .gone
	ld h, a
	ldh a, [hSelf]
	IF \4
		inc a
	ENDC
	ld l, a
	IF HAS_LARGE_ACTORS
		ldh a, [\3]
		rra
		add 48
		ld e, a
		load_before_camera \2, e
		ld a, [hl]
		cp e
		ld e, a
		ret nc
		inc d
	ELSE
		ld e, [hl]
		ldh a, [hFirst\2]
		scf
		sbc e
		ldh a, [hFirst\2 + 1]
		ld d, a
		ret c
		inc d
	ENDC
	ret
.gone
	push bc
	task_field EVENT_\2 - EVENT_TASK
	pop bc
	ld a, [hl+]
	ld e, a
	ld d, [hl]
	ret
ENDM

	define_position SelfX, X, hSelfW, 0
	define_position SelfY, Y, hSelfH, 1

SECTION "Fields of self", ROM0

; @param  c   an ACTOR_* field
; @return hl  that field of `self`, and z if there is no such actor
; @destroy a
FindSelfField:
	ldh a, [hSelf]
	add c
	ld l, a
	ldh a, [hSelf + 1]
	ld h, a
	inc h
	and a
	ret

; The same, with z too if scripts do not move that actor.
; @destroy a, b
FindScriptedField:
	push bc
	task_field TASK_REACH
	pop bc
	ld a, [hl]
	and a
	ret z
	jr FindSelfField

SECTION "Health of self", ROM0

SelfHealth:
	ld de, 0
	ld c, ACTOR_HEALTH
	call FindSelfField
	ret z
	ld e, [hl]
	ret

; Its handler finds out that it has been defeated.
SetSelfHealth:
	ld bc, MOST_OF_ANYTHING
	call Clamp
	ld c, ACTOR_HEALTH
	call FindSelfField
	ret z
	ld [hl], e
	ret

SECTION "Clamping", ROM0

; @param  de    a number
; @param  b, c  the least and the most, which are not negative
; @return e     the nearest byte between them
; @destroy a
Clamp:
	bit 7, d
	jr nz, .least
	ld a, d
	and a
	jr nz, .most
	ld a, e
	cp b
	jr c, .least
	cp c
	ret c
.most
	ld e, c
	ret
.least
	ld e, b
	ret

SECTION "Facing of self", ROM0

SelfFacesLeft:
	ld c, ACTOR_KIND
	call FindSelfField
	ret z
	ld a, [hl]
	rra
	ret

TurnSelf:
	ld c, ACTOR_KIND
	call FindScriptedField
	ret z
	ld a, [hl]
	and LOW(~LEFT)
	or e
	ld [hl], a
	IF HAS_TOP_DOWN
		ld d, 0
		jp NoteSelfWay
	ELSE
		ret
	ENDC

SECTION "Way of self", ROM0

; Seen from above, ACTOR_ARC holds WAY_UP or WAY_DOWN while an actor faces that way.
; @param  d  one of those two
; @return carry set if `self` faces it
HasSelfWay:
	IF HAS_TOP_DOWN
		ld a, [wLevel + LEVEL_IS_TOP_DOWN]
		and a
		ret z
		ld c, ACTOR_ARC
		call FindSelfField
		ret z
		ld a, [hl]
		xor d
		sub 1
	ELSE
		and a
	ENDC
	ret

; @param  d  the same
; @param  e  1 to face that way, and 0 not to
SetSelfWay:
	IF HAS_TOP_DOWN
		ld c, ACTOR_ARC
		call FindScriptedField
		ret z
		dec e
		jp z, NoteSelfWay
		ld a, [hl]
		sub d
		ret nz
		ld d, a
		jp NoteSelfWay
	ELSE
		ret
	ENDC

SECTION "Noting the way of self", ROM0

; @param  d  WAY_UP, WAY_DOWN, or 0 for sideways; `self` must be there
; @destroy a
NoteSelfWay:
	IF HAS_TOP_DOWN
		ld a, [wLevel + LEVEL_IS_TOP_DOWN]
		and a
		ret z
		push hl
		load_word h, l, hSelf
		inc h
		ld [hl], d
		pop hl
	ENDC
	ret

SECTION "Footing of self", ROM0

IsSelfGrounded:
	call FindSelfBody
	ret z
	jp IsSupported

SECTION "Body of self", ROM0

; Sets the body to that of `self`.
; @return hl    the actor, and z with carry clear if there is none
; @return b, c  its position
; @destroy a
FindSelfBody:
	ldh a, [hSelfW]
	ldh [hBodyW], a
	ldh a, [hSelfH]
	ldh [hBodyH], a
	load_word h, l, hSelf
	and a
	ld a, [hl+]
	ld c, a
	ld a, [hl-]
	ld b, a
	ret

SECTION "Animating self", ROM0

; @param  e  the number of an animation's name, or 0 for the kind's usual looks
AnimateSelf:
	ld c, ACTOR_TIMER
	call FindScriptedField
	ret z
	ld a, e
	cp [hl]
	ret z
	ld [hl], a
	ld bc, ACTOR_RELOAD - ACTOR_TIMER
	add hl, bc
	ld [hl], b
	ret

SECTION "Named animations", ROM0

; Finds the look of the animation that a script has chosen. ACTOR_TIMER holds the number of its name,
; and ACTOR_RELOAD its step.
; @param  hl  an actor
; @param  de  its kind's table: for each number the offset from here of its looks, or 0
; @param  a   0 if it is time for the next picture
; @return d   the look, if carry is set
; @destroy a, e
ChooseNamedLook:
	push hl
	push bc
	push af
	inc h
	inc l
	ld c, [hl]
	ld a, l
	add ACTOR_RELOAD - ACTOR_TIMER
	ld l, a
	push hl
	ld h, d
	ld l, e
	ld b, 0
	add hl, bc
	ld l, [hl]
	ld h, b
	ld c, l
	add hl, de
	pop de
	pop af
	inc c
	dec c
	jr z, .none
	sub 1
	ld a, [de]
	adc b
	ld c, a
	push hl
	add hl, bc
	ld a, [hl]
	pop hl
	cp END_OF_ANIMATION
	jr nz, .found
	ld c, b
	ld a, [hl]
.found
	ld b, a
	ld a, c
	ld [de], a
	ld d, b
	scf
	jr .done
.none
	and a
.done
	pop bc
	pop hl
	ret

SECTION "Removing self", ROM0

; The slot is freed when it next runs, so the script can go on using it.
RemoveSelf:
	load_word h, l, hSelf
	and a
	ret z
	call_if HAS_SPAWNERS, NoteSentIsGone
	ld de, FreeSlot
	jp SetHandler

SECTION "Acting as another", ROM0

; Makes another actor `self`, in an event's script.
; @param  e  the number of its object's name
; @return carry set if it is awake
ActAs:
	ld a, [wScripts + SCRIPTS_BANK]
	ld c, a
	load_pointer wScripts + SCRIPTS_NAMES
	ld d, 0
	add hl, de
	call FarRead
	ld c, a
	and a
	jr z, .none
	ld de, SlotOrder
	ld b, SLOTS
.next
	ld a, [de]
	inc e
	ld l, a
	ld a, [de]
	inc e
	ld h, a
	dec l
	ld a, [hl+]
	cp OP_LD_BC
	jr nz, .other
	push de
	field SLEEPER
	ld a, [de]
	pop de
	cp c
	jr z, .found
.other
	dec b
	jr nz, .next
.none
	ld h, 0
.found
	store_word hSelf, h, l
	ld hl, .describe
	call CallAtHome
	ldh a, [hSelf + 1]
	add $FF
	ret
.describe
	task_field 0
	push hl
	call DescribeSelf
	pop hl
	jp NoteSelf

SECTION "Actor of the health bar", WRAM0
wBarActor: ds 4 ; for FindNotedActor
wBarFull: ds 1

SECTION "Following an actor's health", ROM0

; @param  e  0 to hide the bar
ShowSelfHealth:
	dec e
	jr nz, ForgetBarActor
	ld c, ACTOR_KIND
	call FindSelfField
	ret z
	ld hl, wBarActor
	call NoteSelf.identity
	ldh a, [hSelf + 1]
	ld [hl+], a
	ldh a, [hSelf]
	ld [hl], a
	ld hl, .readFull
	jp CallAtHome
.readFull
	ld a, [wBarActor]
	call FindKind
	ld hl, ABOUT_HEALTH
	add hl, de
	ld a, [hl]
	ld [wBarFull], a
	ret

; @destroy a
ForgetBarActor:
	xor a
	ld [wBarActor + 2], a
	ret

; Shows the health of the bar's actor, and hides the bar once that has gone.
; @destroy all
FollowBarActor:
	ld hl, wBarActor
	call FindNotedActor
	ld a, [hl]
	ASSERT wBarFull == wBarActor + 4
	jr z, .show
	ld hl, ACTOR_FIELDS + ACTOR_HEALTH
	add hl, de
	ld d, [hl]
	cp d
	jr nc, .show
	ld a, d
.show
	ld e, a
	jp ShowHealthBar
