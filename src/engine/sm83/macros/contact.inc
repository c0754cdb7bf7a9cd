; How a kind meets the hero, the weapon and the shots. Like those of kinds.inc, these macros read its
; KIND_* constants and SIDE.

; Tests the actor's position against the area at \2, whose picture is \3, on one axis.
; \1 names the labels that join this to `near_area`. With a fourth argument, that may be far off.
; @destroy a
MACRO test_area
	ldh a, [\2 + AREA_RIGHT]
	sub c
	cp \3_W + KIND_W - 1
	IF _NARG > 3
		jp c, .near\1
	ELSE
		jr c, .near\1
	ENDC
.past\1
ENDM

DEF HERO_IS_TESTED_LAST EQU 1
DEF ThrustIsUpright EQU 1

; Goes on past the area \1, whose picture is \2, if carry is clear.
MACRO pass_if_nc
	IF DEF(\2_IS_TESTED_LAST)
		ret nc
	ELSE
		jp nc, .past\1
	ENDC
ENDM

; The other axis, and the hit. If that is the actor's end, its handler is left at once.
; If there is a fourth argument, it is a macro that deals with the commonest cases first.
MACRO near_area
.near\1
	ldh a, [\2 + AREA_BOTTOM]
	sub b
	cp \3_H + KIND_H - 1
	pass_if_nc \1, \3
	ldh a, [\2 + AREA_STATE]
	ASSERT AREA_HITS == 1
	rra
	pass_if_nc \1, \3
.in\1
	IF _NARG > 3
		\4 \1
	ENDC
	push de
	ld e, LOW(\2)
	call .hit\3
	pop de
	pass_if_nc \1, \3
	pop af
	ret
ENDM

; Points hl at the field ACTOR_\1, and keeps l in e for `leave_fields`.
; @destroy a
MACRO enter_fields
	ld e, l
	inc h
	ld a, l
	add ACTOR_\1
	ld l, a
ENDM

; Makes hl the actor again.
MACRO leave_fields
	ld l, e
	dec h
ENDM

; Returns from `.areas` if touching the hero can do nothing, which in a crowd is nearly always so.
; @destroy a
MACRO unless_spared
	ldh a, [hGrace]
	and a
	IF KIND_STOMPABLE
		jr z, .mayMeet\@
		ldh a, [hHeroDrop]
		and a
		ret z
.mayMeet\@
	ELSE
		ret nz
	ENDC
ENDM

; Deals with a swing, in the area \1, that has hit the actor already or that only stuns it.
; @destroy a, e
MACRO meet_swing
	enter_fields SWING
	ld a, [wSwing]
	cp [hl]
	jr z, .met\@
	IF KIND_SHAPE == SHAPE_BOX && WEAPON_PASSES_WALLS && KIND_STUNS && KIND_TAKES_HITS && !KIND_HOOKS
		ASSERT ACTOR_HEALTH == ACTOR_SWING - 2 && ACTOR_STUN == ACTOR_SWING + 2
		ASSERT ACTOR_STUN == ACTOR_HANDLER + 1 && B_STUN_LEFT == 7
		dec l
		dec l
		ld a, [hl]
		sub WEAPON_DAMAGE + 1
		jr c, .isMore\@
		inc a
		ld [hl+], a
		inc l
		ld a, [wSwing]
		ld [hl+], a
		inc l
		IF DEF(\1IsUpright)
			ASSERT AIM_UP == 1 && AIM_DOWN == 2
			ld a, [wSwingAim]
			rrca
			and 1 << B_STUN_LEFT
			or 1 << B_STUN_PUSHED | 1 << B_STUN_UPRIGHT | STUN_TIME
		ELSE
			ldh a, [hHeroFacing]
			rrca
			or 1 << B_STUN_PUSHED | STUN_TIME
		ENDC
		ld [hl], a
		dec h
		ld a, HIGH({KIND_ENTRIES}.stunned)
		ld [hl-], a
		ld [hl], LOW({KIND_ENTRIES}.stunned)
		ld l, e
		ldh a, [hEffect]
		cp SOUND_HIT
		jp nc, .past\1
		ld a, SOUND_HIT
		ldh [hEffect], a
		jp .past\1
	ELSE
		jr .isMore\@
	ENDC
.met\@
	leave_fields
	jp .past\1
.isMore\@
	leave_fields
ENDM

; Returns from `.areas` if the actor is stunned, and so does the hero no harm.
; @destroy a, e
MACRO unless_stunned
	enter_fields STUN
	ld a, [hl]
	leave_fields
	and STUN_TIME_MASK
	ret nz
ENDM

; Returns, with carry clear, unless the kind's finer shape meets the area e, of picture \1.
; \2 is true if the area is lower while the hero crouches.
; @param  d  the actor's look
; @destroy a
MACRO refine
	IF KIND_SHAPE != SHAPE_BOX
		push hl
		push de
		push bc
		ld a, \1_W + KIND_W - 2
		call RelateArea
		IF KIND_SHAPE == SHAPE_BOXES
			ld hl, .boxes
			ld de, \1_H << 8 | \1_W
			IF \2
				ldh a, [hHeroDuck]
				cpl
				add \1_H + 1
				ld d, a
			ENDC
			call HitsBoxes
		ELSE
			ld hl, .masks\1
			call HitsMask
		ENDC
		pop bc
		pop de
		pop hl
		ret nc
	ENDC
ENDM

; Returns, with carry clear, if the routine \1 of terrain/sight.asm finds a wall before the actor.
; @destroy a
MACRO unless_hidden
	push de
	ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
	call \1
	pop de
	ccf
	ret nc
ENDM
