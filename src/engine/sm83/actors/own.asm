; Runs a maker's own behaviour, and answers its calls.

	IF HAS_OWN_BEHAVIOURS

DEF OWN_NAMED_BEFORE EQU 4
; The restart vector at which RunOwn lies.
DEF RUN_OWN EQU $08

; Takes a move of e pixels out of what is left of this frame's, at hl. If that is less, it goes to \1
; to shorten the move, which comes back to \2.
; @destroy a
MACRO grant_move
	ld a, [hl]
	sub e
	jr c, \1
\2
	ld [hl], a
ENDM

; Shortens a move to what grant_move had left, and goes back to \1.
MACRO shorten_move
	ld e, [hl]
	xor a
	jr \1
ENDM

; Loads \2 with the signed distance on axis \1 from the actor's centre to the hero's, from -127 to 127.
; \3 is the address of the body's size less one.
; @param  hl  that axis of wOwnView, which it moves past
MACRO distance_to_hero
	ldh a, [\3]
	inc a
	srl a
	ld b, a
	ldh a, [hOwn\1]
	add b
	add [hl]
	inc l
	ld b, a
	ld a, [hl+]
	sub b
	ld \2, a
	jr nc, .ahead\@
	cp -127
	jr nc, .found\@
	ld \2, -127
	jr .found\@
.far\@
	ld \2, 127
	xor a
.ahead\@
	add a
	jr c, .far\@
.found\@
ENDM

SECTION "Own behaviour's calls", ROM0[MoveDown]
	jp OwnMoveDown
	ASSERT @ == Spawn
	jp OwnSpawn
	ASSERT @ == Fire
	jp OwnFire
	ASSERT @ == PlaySound
	jp OwnPlaySound
	ASSERT @ == Random
	jp NextRandom

OwnFacing:
	ASSERT @ == Facing
	ldh a, [hOwnKind]
	rra
	sbc a
	or 1
	ret

OwnFace:
	ASSERT @ == Face
	and a
	ret z
	ld b, a
	ldh a, [hOwnKind]
	rra
	rl b
	rla
	ldh [hOwnKind], a
	ret

; An actor that is clear reads no tile until its leading edge enters a cell.
OwnMoveAcross:
	ASSERT @ == MoveAcross && wOwnAcross == wOwnIsClear + 1
	ld hl, wOwnIsClear
	bit 0, [hl]
	jp z, CreepOwnAcross
	inc l
	ld e, a
	add a
	jr c, .left
	grant_move .isTooFarRight, .right
	ldh a, [hOwnX]
	add e
	ld c, a
	ldh a, [hBodyW]
	add c
	and 7
	cp e
	jp c, EnterOwnRight
	ld a, c
	ldh [hOwnX], a
	ret
.isTooFarRight
	shorten_move .right
.left
	xor a
	sub e
	ld e, a
	jp MoveOwnLeft

OwnLocateHero:
	ASSERT @ == LocateHero
	ld hl, wOwnView
	distance_to_hero X, e, hBodyW
	distance_to_hero Y, d, hBodyH
	ret

SECTION "Own behaviour's variables", HRAM[hState]
	ds 3
	ASSERT hTimer == hState + 1 && hPose == hState + 2

; These describe the actor whose behaviour runs. Its handler fills them in, and stores them afterwards.
SECTION "Own behaviour's actor", HRAM
hOwnX: ds 1
hOwnY: ds 1
hOwnKind: ds 1

; It lies in one page, so `inc l` leads through it.
SECTION "Own behaviour's state", WRAM0, ALIGN[3]
wOwnView: ds 4 ; for each axis, what makes a position count from the zone, and the hero's centre there
wOwnIsClear: ds 1 ; odd if its box is in no solid cell, and the level has no slopes
wOwnAcross: ds 1 ; the pixels left to move in this frame
wOwnDown: ds 1
wOwnStack: ds 2 ; the stack as RunOwn is called, with the actor's address on top
wOwnReload: ds 1 ; where a kind's code for firing may count its frames

SECTION "Running an own behaviour", ROM0[RUN_OWN]

; Runs a behaviour for one frame.
; @param  a  its bank
; @destroy all
RunOwn:
	switch_bank
	call OWN_CODE
	ldh a, [hLevelBank]
	switch_bank
	ret

SECTION "Own behaviour", ROM0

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

; Notes where the hero is for LocateHero, before the actors run.
; @destroy a, b, hl
NoteOwnView:
	ld hl, wOwnView
	FOR AXIS, 2
		ldh a, [hFromZoneX + 2 * AXIS]
		add IN_ZONE_BIAS
		ld [hl+], a
		ld b, a
		DEF SIZE = HERO_W * !AXIS + HERO_H * AXIS
		ldh a, [hHeroArea + AREA_RIGHT + AXIS]
		add LOW(SIZE / 2 + 1 - SIZE)
		add b
		ld [hl+], a
	ENDR
	ASSERT hFromZoneY == hFromZoneX + 2
	ret

	INCLUDE "actors/own_moves.asm"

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
	; The handler names the record a little before the place that RunOwn returns to.
	load_pointer wOwnStack
	dec hl
	ld a, [hl-]
	ld l, [hl]
	ld h, a
	REPT OWN_NAMED_BEFORE
		dec hl
	ENDR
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
