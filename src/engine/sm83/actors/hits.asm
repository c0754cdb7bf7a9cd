; What a hit does to an actor, whatever its kind. Throughout, hl is the actor.

; How far the hero's feet may have been below an enemy's top, in the frame before, to stomp it.
; For one that rises faster than this, it is that speed.
DEF STOMP_SLACK EQU 4
; For how many frames a spring shows that it has thrown the hero.
DEF SPRING_TIME EQU 12

SECTION "Stomps", ROM0

; Tells whether the hero is falling, other than from being hurt.
; @return carry set if so
; @destroy a
CanStomp:
	IF HERO_KNOCK_SPEED
		DEF KNOCK_TIME EQU 2 * HERO_KNOCK_LIFT / HERO_GRAVITY + 2
		ldh a, [hGrace]
		cp 1 + (HERO_GRACE_TIME > KNOCK_TIME) * (HERO_GRACE_TIME - KNOCK_TIME)
		ret nc
	ENDC
	ldh a, [hHeroDrop]
	add $FF
	ret

; Tells whether the hero, who touches the actor, has come down on it.
; @param  b  the actor's y
; @param  d  how far below its top the feet may be in any case
; @param  e  how far below it they may have been in the frame before
; @return carry set if so
; @destroy a, e
IsStomp:
	ldh a, [hHeroDrop]
	and a
	ret z
	add e
	ld e, a
	ldh a, [hHeroArea + AREA_BOTTOM]
	sub b
	cp e
	ret c
	cp d
	ret

SECTION "Swings that hit", ROM0

; Notes that the swing under way has hit the actor.
; @return z, and carry clear, if it had already
; @return e  the B_STUN_* bits for the hit
; @destroy a, d
MarkSwing:
	field SWING
	ld a, [wSwing]
	push hl
	ld h, d
	ld l, e
	ld d, [hl]
	ld [hl], a
	pop hl
	cp d
	ret z
	ldh a, [hHeroFacing]
	; fall through

; @param  a  a direction, in bit 0
; @return e  the B_STUN_* bits that knock an actor that way, and nz
; @destroy a
KnockBits:
	rrca
	and 1 << B_STUN_LEFT
	or 1 << B_STUN_PUSHED
	ld e, a
	ret

; Makes one slot forget the last swing that hit it. Done at each swing, this reaches every
; slot before a swing's number comes round again.
; @destroy a, de, hl
ForgetOneSwing:
	ASSERT MOST_SLOTS < 255
	ld hl, wSweptSlot
	call NextInOrder
	set_field SWING, 0
	ret

SECTION "Shots that hit", ROM0

; Ends a shot.
; @param  e  the low address of a shot that has hit
; @return e  the B_STUN_* bits for the hit
; @destroy a, d
SpendShot:
	ld d, HIGH(hShotAreas)
	REPT AREA_STATE
		inc e
	ENDR
	IF HAS_TOP_DOWN
		ld a, [de]
		bit B_STUN_UPRIGHT, a
		jr z, .level
		and 1 << B_STUN_LEFT | 1 << B_STUN_PUSHED | 1 << B_STUN_UPRIGHT
		push af
		call .level
		pop af
		ld e, a
		ret
.level
	ENDC
	ld a, AREA_ENDS
	ld [de], a
	dec e
	ld a, [de]
	jp KnockBits

SECTION "Wounds", ROM0

; Takes health from the actor, and starts its stun.
; @param  d  the damage
; @param  e  the B_STUN_* bits
; @return carry set if that defeats it
; @destroy a
Wound:
	ld a, SOUND_HIT
	call PlayEffect
	push hl
	inc h
	ld a, l
	add ACTOR_STUN
	ld l, a
	ld a, e
	or STUN_TIME
	ld [hl], a
	ld a, l
	sub ACTOR_STUN - ACTOR_HEALTH
	ld l, a
	ld a, [hl]
	sub d
	ld [hl], a
	pop hl
	ret nz
	scf
	ret

SECTION "Defeats", ROM0

; Turns the actor into the defeat effect.
; @param  b, c  the bottom centre of its box
; @param  d     1 + the ACTOR_KIND that it drops, or 0
; @param  e     the ACTOR_KIND of the effect
; @return carry set
; @destroy a, bc, de
DefeatActor:
	ld a, SOUND_DEFEAT
	call PlayEffect
	push de
	ld a, e
	call StandAsKind
	pop bc
	field RELOAD
	ld a, b
	ld [de], a
	scf
	ret

; Turns a defeat effect into its drop, or frees its slot.
; @param  b, c  the bottom centre of its box
; @destroy a, bc, de
EndEffect:
	field RELOAD
	ld a, [de]
	sub 1
	jp c, FreeSlot
	; fall through

; As BecomeKind, but b is the box's bottom, so that the new actor stands where the old did.
StandAsKind:
	ASSERT ABOUT_FEET == 0
	push af
	call FindKind
	ld a, [de]
	add b
	ld b, a
	pop af
	jp BecomeKind
