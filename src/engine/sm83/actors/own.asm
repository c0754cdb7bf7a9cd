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
	jp NextRandom

SECTION "Own behaviour's variables", HRAM[hState]
	ds 3
	ASSERT hTimer == hState + 1 && hPose == hState + 2

; These describe the actor whose behaviour runs. Its handler fills them in, and stores them afterwards.
SECTION "Own behaviour's actor", HRAM
hOwnX: ds 1
hOwnY: ds 1
hOwnKind: ds 1

SECTION "Own behaviour's state", WRAM0
wOwnIsClear: ds 1 ; not 0 if its box is in no solid cell, and the level has no slopes
wOwnAcross: ds 1 ; the pixels left to move in this frame
wOwnDown: ds 1
wOwnStack: ds 2 ; where the addresses of its kind's OWN record and of the actor lie
wOwnReload: ds 1 ; where a kind's code for firing may count its frames

SECTION "Own behaviour", ROM0

; Runs a behaviour for one frame.
; @param  a  its bank
; @destroy all
RunOwn:
	switch_bank
	call OWN_CODE
	ldh a, [hLevelBank]
	switch_bank
	ret

; Finds out whether an actor can move by its leading edge alone, which holds from then on.
; @param  hl    its ACTOR_RELOAD, which keeps the answer
; @param  b, c  its position, with the body set
; @return a     as for wOwnIsClear
; @destroy hl
CheckOwnIsClear:
	push de
	push hl
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	ld h, 0
	call FindTile
	pop hl
	pop de
	ccf
	sbc a
	ld [hl], a
	ret

; Takes a move out of what is left of this frame's, at \1, and returns with carry clear if that is none.
; @param  a     the signed pixels asked for
; @return d     the same
; @return e     the pixels granted
; @return b, c  the actor's position
MACRO grant_move
	ld d, a
	bit 7, a
	jr z, .sized\@
	cpl
	inc a
.sized\@
	ld e, a
	ld a, [\1]
	sub e
	jr nc, .granted\@
	add e
	ld e, a
	xor a
.granted\@
	ld [\1], a
	ld a, e
	and a
	ret z
	ldh a, [hOwnX]
	ld c, a
	ldh a, [hOwnY]
	ld b, a
ENDM

; As advance_forward, for the body. \2 is the address of its size less one.
MACRO advance_body
	ld a, \1
	add e
	ld \1, a
	ldh a, [\2]
	add \1
	and 7
	cp e
	jr c, \3
ENDM

OwnMoveAcross:
	grant_move wOwnAcross
	ld a, [wOwnIsClear]
	and a
	jr z, .creeps
	bit 7, d
	jr nz, .left
	advance_body c, hBodyW, .entersRight
.moved
	ld a, c
	ldh [hOwnX], a
	ret
.left
	advance_back c, e, .entersLeft
	ld a, c
	ldh [hOwnX], a
	ret
.entersLeft
	xor a
	jr .enters
.entersRight
	ldh a, [hBodyW]
.enters
	push de
	ld d, a
	ldh a, [hBodyH]
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	call ScanColumn
	pop de
	ccf
	jr nc, .moved
	ldh a, [hBodyH]
	add b
	and 7
	jr z, .mayClimb
	ldh a, [hOwnX]
	bit 7, d
	jr nz, .flushLeft
	ld hl, hBodyW
	add [hl]
	or 7
	sub [hl]
	jr .flush
.flushLeft
	and $F8
.flush
	ldh [hOwnX], a
	scf
	ret
.mayClimb
	; A wall whose top is only a pixel up is no wall.
	ldh a, [hOwnX]
	ld c, a
.creeps
	ld a, d
	add a
	sbc a
	or 1
	ld d, a
	xor a
	ldh [hBodyGrounded], a
	call CreepAcross
	ld a, b
	ldh [hOwnY], a
	jr .moved

OwnMoveDown:
	grant_move wOwnDown
	bit 7, d
	jr nz, .up
	ld a, [wOwnIsClear]
	and a
	jr z, .creeps
	advance_body b, hBodyH, .enters
.moved
	ld a, b
	ldh [hOwnY], a
	ret
.up
	call CreepUp
	jr .moved
.creeps
	call CreepDown
	jr .moved
.enters
	ldh a, [hBodyH]
	ld d, a
	ld h, a
	ldh a, [hBodyW]
	ld e, a
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
	call ScanRow
	ccf
	jr nc, .moved
	ld a, b
	add h
	and $F8
	scf
	sbc h
	ldh [hOwnY], a
	scf
	ret

; Loads \2 with the signed distance on axis \1 from the actor's centre to the hero's, from -127 to 127.
; \3 is the address of the body's size less one, \4 the hero's size, and \5 0 or 1 for the axis.
MACRO distance_to_hero
	ldh a, [hFromZone\1]
	add IN_ZONE_BIAS
	ld h, a
	ldh a, [\3]
	inc a
	srl a
	add h
	ld l, a
	ldh a, [hOwn\1]
	add l
	ld l, a
	ldh a, [hHeroArea + AREA_RIGHT + (\5)]
	add LOW(\4 / 2 + 1 - \4)
	add h
	sub l
	jr c, .negative\@
	cp 128
	jr c, .found\@
	ld a, 127
	jr .found\@
.negative\@
	cp -127
	jr nc, .found\@
	ld a, -127
.found\@
	ld \2, a
ENDM

OwnLocateHero:
	distance_to_hero X, e, hBodyW, HERO_W, 0
	distance_to_hero Y, d, hBodyH, HERO_H, 1
	ret

OwnFace:
	and a
	ret z
	ld b, a
	ldh a, [hOwnKind]
	rra
	rl b
	rla
	ldh [hOwnKind], a
	ret

OwnFacing:
	ldh a, [hOwnKind]
	rra
	sbc a
	or 1
	ret

; Calls a routine that needs the level's bank, and maps the behaviour's again. It gets the actor's
; position in b and c.
; @param  hl  the routine
CallFromOwn:
	ldh a, [hBank]
	push af
	call MapLevelBank
	ldh a, [hOwnX]
	ld c, a
	ldh a, [hOwnY]
	ld b, a
	call JumpToHl
	pop af
	switch_bank
	ret

; @param  a   an offset in the OWN record
; @return hl  that place in it
; @destroy a, de
FindOwnField:
	ld e, a
	ld d, 0
	load_pointer wOwnStack
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	add hl, de
	ret

OwnSpawn:
	ld e, a
	ld hl, .spawn
	jr CallFromOwn
.spawn
	push de
	ld a, OWN_SPAWNS
	call FindOwnField
	pop de
	ld a, e
	cp [hl]
	ret nc
	ld d, 0
	inc hl
	add hl, de
	ldh a, [hOwnKind]
	and LEFT
	or [hl]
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
	jp RequestSpawn

OwnFire:
	ld hl, .fire
	jr CallFromOwn
.fire
	ldh a, [hOwnKind]
	and LEFT
	add a
	add OWN_FIRE
	call FindOwnField
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	or d
	ret z
	push de
	load_pointer wOwnStack
	inc hl
	inc hl
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld de, wOwnReload
	ret

OwnPlaySound:
	dec a
	cp SOUND_COUNT
	ret nc
	inc a
	jp PlayEffect
	ENDC
