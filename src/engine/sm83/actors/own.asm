; Runs a maker's own behaviour, and answers its calls.

	IF HAS_OWN_BEHAVIOURS

SECTION "Own behaviour's calls", ROM0[MoveAcross]
	jp OwnMoveAcross
	ASSERT @ == MoveDown
	jp OwnMoveDown
	ASSERT @ == LocateHero
	jp OwnLocateHero
	ASSERT @ == Face
	jp OwnFace
	ASSERT @ == Facing
	jp OwnFacing
	ASSERT @ == Spawn
	jp OwnSpawn
	ASSERT @ == Fire
	jp OwnFire
	ASSERT @ == PlaySound
	jp OwnPlaySound
	ASSERT @ == Random
	jp OwnRandom

SECTION "Own behaviour's variables", HRAM[hState]
	ds 3
	ASSERT hTimer == hState + 1 && hPose == hState + 2

SECTION "Own behaviour's actor", WRAM0
wOwnActor: ds 2
wOwnKind: ds 2
wOwnBank: ds 1
wOwnAcross: ds 1 ; the pixels left to move in this frame
wOwnDown: ds 1
wOwnReload: ds 1 ; where a kind's code for firing may count its frames
wRandom: ds 2

SECTION "Own behaviour", ROM0

; Runs an actor's own behaviour for one frame.
; @param  hl  the actor, with the body set
; @param  de  its kind's OWN record
; @return b, c  its position
; @return carry set if it faces left
; @destroy a, de
RunOwn:
	push hl
	ld b, h
	ld c, l
	inc h
	ASSERT ACTOR_ARC == 0 && ACTOR_TIMER == 1 && ACTOR_KIND == 2
	ld a, [hl+]
	ldh [hState], a
	ld a, [hl]
	ldh [hTimer], a
	xor a
	ldh [hPose], a
	ld hl, wOwnActor
	ld a, c
	ld [hl+], a
	ld a, b
	ld [hl+], a
	ld a, e
	ld [hl+], a
	ld a, d
	ld [hl+], a
	ASSERT OWN_BANK == 0 && OWN_ACROSS == 1 && OWN_DOWN == 2 && OWN_FIRE == 3
	REPT OWN_FIRE
		ld a, [de]
		inc de
		ld [hl+], a
	ENDR
	call BackToOwn
	call OWN_CODE
	call FindOwnActor
	inc h
	ldh a, [hState]
	ld [hl+], a
	ldh a, [hTimer]
	ld [hl+], a
	ld a, [hl]
	rra
	pop hl
	ret

; Maps the level's bank.
; @return hl    the actor whose behaviour runs
; @return b, c  its position
; @destroy a
FindOwnActor:
	call MapLevelBank
	load_pointer wOwnActor
	ld a, [hl+]
	ld c, a
	ld a, [hl-]
	ld b, a
	ret

; Takes a move out of what is left of this frame's.
; @param  a   the signed pixels asked for
; @param  hl  what is left
; @return d   1 or -1
; @return e   the pixels granted, and z if none; carry is clear
; @destroy a
GrantMove:
	call Magnitude
	sbc a
	or 1
	ld d, a
	ld a, [hl]
	sub e
	jr nc, .granted
	ld e, [hl]
	xor a
.granted
	ld [hl], a
	ld a, e
	and a
	ret

OwnMoveAcross:
	ld hl, wOwnAcross
	call GrantMove
	ret z
	call FindOwnActor
	xor a
	ldh [hBodyGrounded], a
	push hl
	call CreepAcross
	jr OwnMoveDown.store

OwnMoveDown:
	ld hl, wOwnDown
	call GrantMove
	ret z
	call FindOwnActor
	push hl
	dec d
	jr nz, .up
	call CreepDown
	jr .store
.up
	call CreepUp
.store
	pop hl
	ld a, c
	ld [hl+], a
	ld [hl], b
	; fall through

; @destroy a; keeps the flags
BackToOwn:
	ld a, [wOwnBank]
	switch_bank
	ret

; Loads \3 with the signed distance on axis \1 from the actor's centre to the hero's. \2 is the
; actor's position there, \4 its body's size less one, \5 the hero's size, \6 0 or 1 for the axis.
MACRO distance_to_hero
	ldh a, [hFromZone\1]
	add IN_ZONE_BIAS
	ld h, a
	ldh a, [\4]
	inc a
	srl a
	add \2
	add h
	ld l, a
	ldh a, [hHeroArea + AREA_RIGHT + (\6)]
	add LOW(\5 / 2 + 1 - \5)
	add h
	sub l
	call Saturate
	ld \3, a
ENDM

OwnLocateHero:
	call FindOwnActor
	distance_to_hero X, c, e, hBodyW, HERO_W, 0
	distance_to_hero Y, b, d, hBodyH, HERO_H, 1
	jr BackToOwn

; Turns the result and borrow of a subtraction into a signed byte from -127 to 127.
Saturate:
	jr c, .negative
	cp 128
	ret c
	ld a, 127
	ret
.negative
	cp -127
	ret nc
	ld a, -127
	ret

; @return hl  the ACTOR_KIND of the actor whose behaviour runs
; @destroy a
FindOwnKindField:
	load_pointer wOwnActor
	inc h
	inc l
	inc l
	ret

OwnFace:
	and a
	ret z
	ld b, a
	call FindOwnKindField
	res 0, [hl]
	bit 7, b
	ret z
	set 0, [hl]
	ret

OwnFacing:
	call FindOwnKindField
	ld a, [hl]
	rra
	sbc a
	or 1
	ret

; @param  a   an offset in the OWN record
; @return hl  that place in it
; @destroy a, de
FindOwnField:
	ld e, a
	ld d, 0
	load_pointer wOwnKind
	add hl, de
	ret

OwnSpawn:
	push af
	call FindOwnActor
	ld a, OWN_SPAWNS
	call FindOwnField
	pop af
	cp [hl]
	jp nc, BackToOwn
	ld e, a
	inc hl
	add hl, de
	ld e, [hl]
	call FindOwnKindField
	ld a, [hl]
	and LEFT
	or e
	push af
	call FindKind
	call MapHomeBank
	ld a, [de]
	ld hl, hBodyH
	scf
	adc [hl]
	add b
	ld b, a
	ldh a, [hBodyW]
	inc a
	srl a
	add c
	ld c, a
	pop af
	call RequestSpawn
	jp BackToOwn

OwnFire:
	call FindOwnActor
	call FindOwnKindField
	ld a, [hl]
	and LEFT
	add a
	add OWN_FIRE
	call FindOwnField
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	or d
	call nz, .fire
	jp BackToOwn
.fire
	push de
	load_pointer wOwnActor
	ld de, wOwnReload
	ret

OwnPlaySound:
	dec a
	cp SOUND_COUNT
	ret nc
	inc a
	jp PlayEffect

; The high byte of 5n + $3619, which takes every value of 16 bits in turn.
OwnRandom:
	load_pointer wRandom
	ld d, h
	ld e, l
	add hl, hl
	add hl, hl
	add hl, de
	ld de, $3619
	add hl, de
	store_pointer wRandom
	ret

	ENDC
