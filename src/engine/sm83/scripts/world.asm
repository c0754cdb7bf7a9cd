; What a script can do to the level and the game: fire, spawn, go elsewhere, save, and roll dice.

SECTION "Third argument", WRAM0
wArgument: ds 1

SECTION "Firing", ROM0

; @return de  the usual speed of the shot of `self`, in sixteenths of a pixel
ShotSpeed:
	ld hl, .read
	jp CallAtHome
.read
	call FindShot
	ld de, 0
	ret z
	ld bc, ABOUT_AMOUNT
	add hl, bc
	ld e, [hl]
	ret

; Finds the thrown shot of `self`. The home bank must be mapped.
; @return a, hl  its ACTOR_KIND and its ABOUT record, and z if there is none
; @destroy bc, de
FindShot:
	ld c, ACTOR_KIND
	call FindScriptedField
	ret z
	ld a, [hl]
	call FindKind
	ld hl, ABOUT_SHOT
	add hl, de
	ld a, [hl]
	and a
	push af
	call FindKind
	ld h, d
	ld l, e
	pop af
	ret

; Fires the way that `self` faces.
FireAhead:
	call ShotSpeed
	call SelfFacesLeft
	ld bc, 0
	jr nc, ThrowShot
	xor a
	sub e
	ld e, a
	jr ThrowShot

; Fires with the speeds de and bc, and the gravity hl, all in signed 8.8.
FireWith:
	push bc
	push de
	bit 7, h
	jr z, .pulls
	ld hl, 0
.pulls
	call .toSixteenths
	cp 2 * THROW_PARTS
	jr c, .pulled
	ld a, 2 * THROW_PARTS
.pulled
	ld b, a
	pop hl
	call .toSixteenths
	ld e, a
	pop hl
	call .toSixteenths
	ld c, a
	jr ThrowShot

; Rounds hl to a, and keeps it within 4 pixels.
.toSixteenths
	ld a, h
	add 4
	cp 8
	jr c, .fits
	bit 7, h
	ld a, 4 * THROW_PARTS
	ret z
	ld a, -4 * THROW_PARTS
	ret
.fits
	REPT 4
		add hl, hl
	ENDR
	sla l
	ld a, h
	adc 0
	ret

; Fires from the centre of `self`.
; @param  e, c  the speeds across and down, in sixteenths of a pixel
; @param  b     the gravity
ThrowShot:
	ld hl, .atHome
	jp CallAtHome
.atHome
	ld a, [wFreeSlots]
	and a
	ret z
	push bc
	push de
	call FindShot
	pop de
	jr z, .none
	push de
	sla e
	adc 0
	push af
	ld de, ABOUT_GIVES
	add hl, de
	ld d, [hl]
	call FindSelfBody
	ldh a, [hSelfW]
	inc a
	srl a
	add c
	ld c, a
	ldh a, [hSelfH]
	inc a
	srl a
	add b
	add d
	ld b, a
	pop af
	ld e, 0
	call MakeActor
	pop de
	pop bc
	inc h
	ld a, e
	ld [hl+], a
	ld [hl], c
	ld de, ACTOR_RELOAD - ACTOR_TIMER
	add hl, de
	ld [hl], b
	ld a, SOUND_FIRE
	jp PlayEffect
.none
	pop bc
	ret

SECTION "Spawning by script", ROM0

; As SpawnAt, at the feet of `self`.
SpawnAtSelf:
	push af
	call SelfY
	ldh a, [hSelfH]
	call .add
	push hl
	call SelfX
	ldh a, [hSelfW]
	dec a
	sra a
	call .add
	ld d, h
	ld e, l
	pop bc
	pop af
	jr SpawnAt
.add
	inc a
	ld l, a
	ld h, 0
	add hl, de
	ret

; Makes an actor, if its place is in the zone and a slot is free.
; @param  a       the number of its name
; @param  de, bc  the pixel of the map for its feet
; @return carry set if it has been made
SpawnAt:
	push bc
	push de
	ld e, a
	ld d, 0
	ld a, [wScripts + SCRIPTS_BANK]
	ld c, a
	load_pointer wScripts + SCRIPTS_SPAWNS
	add hl, de
	call FarRead
	ld [wArgument], a
	pop de
	pop bc
	ld hl, .atHome
	jp CallAtHome
.atHome
	ld a, [wFreeSlots]
	and a
	ret z
	load_word h, l, hFromZoneX
	add hl, de
	ld a, ZONE_W
	call .isInZone
	ret nc
	push de
	ld a, [wArgument]
	call FindKind
	ASSERT ABOUT_FEET == 0
	ld a, [de]
	ld l, a
	ld h, -1
	add hl, bc
	pop bc
	ld b, l
	load_word d, e, hFromZoneY
	add hl, de
	ld a, ZONE_H
	call .isInZone
	ret nc
	ld a, [wArgument]
	ld e, 0
	call MakeActor
	scf
	ret

; Sets carry if hl, which counts from the zone as if the map began the world, is less than a.
.isInZone
	ASSERT MAP_ORIGIN == 256
	inc h
	jr nz, .outside
	ld h, a
	ld a, l
	cp h
	ret
.outside
	and a
	ret

SECTION "Way of a script", WRAM0
wScriptedWay: ds TRIGGER_BYTES

SECTION "Going", ROM0

; Ends all scripts, and takes the hero elsewhere as a trigger would. Never returns.
; @param  c, hl  the bank and address of an EXIT record
GoTo:
	ld sp, wStackTop
	ld a, c
	ld de, wScriptedWay + TRIGGER_DATA + DOOR_LEVEL
	ld bc, EXIT_BYTES
	call FarCopy
	call EndAllTasks
	call MapLevelBank
	ld hl, wScriptedWay + TRIGGER_DATA
	xor a
	ld [hl+], a
	ld [hl+], a
	; Within the level it is a door with no lock.
	ld a, [wLevelIndex]
	cp [hl]
	ld de, OpenDoor
	jr z, .act
	ld de, wScriptedWay + TRIGGER_DATA
	ld bc, EXIT_BYTES
	call Copy
	ld de, LeaveLevel
.act
	ld hl, wScriptedWay + TRIGGER_ACTION
	ld a, e
	ld [hl+], a
	ld [hl], d
	ld a, WHEN_ENTERED
	ld [wScriptedWay + TRIGGER_WHEN], a
	ld hl, wScriptedWay + TRIGGER_EDGES
	store_pointer wTrigger
	; The host sees where it leads in this frame, as with any trigger.
	call ShowFrame
	jp ActOnTrigger

; As TakeExit, with no fanfare.
LeaveLevel:
	ld a, [hl+]
	push af
	call SetRespawn
	xor a
	ld [wKeys], a
	jp TakeExit.leave

SECTION "Dice", WRAM0
wDice: ds 2

SECTION "Rolling dice", ROM0

; @param  de, bc  the least and the greatest number
; @return de      one from the first to the second, or the first if that is greater
RollDice:
	ld a, c
	sub e
	ld c, a
	ld a, b
	sbc d
	ld b, a
	add a
	ret c
	inc bc
	push de
	; The next number is 5n + $3619, with the clock stirred in so that it depends on the play.
	load_pointer wDice
	ld d, h
	ld e, l
	add hl, hl
	add hl, hl
	add hl, de
	ld de, $3619
	add hl, de
	store_pointer wDice
	ldh a, [hDither]
	xor h
	ld d, a
	ld e, l
	; The high word of its product with the count of numbers.
	ld hl, 0
	ld a, 16
.bit
	srl d
	rr e
	jr nc, .added
	add hl, bc
.added
	rr h
	rr l
	dec a
	jr nz, .bit
	pop de
	add hl, de
	ld d, h
	ld e, l
	ret

; Defines the routine \1, which gives the pixels from the centre of `self` to the hero's on axis \2.
; \3 is the size of `self` there, and \4 the hero's.
MACRO define_distance
\1:
	call Self\2
	ldh a, [\3]
	srl a
	cpl
	ld l, a
	ld h, -1
	ld a, l
	sub e
	ld e, a
	ld a, h
	sbc d
	ld d, a
	load_word h, l, hHero\2
	add hl, de
	ld de, (\4 - 1) / 2 + 1 - MAP_ORIGIN
	add hl, de
	ld d, h
	ld e, l
	ret
ENDM

SECTION "Distances to the hero", ROM0
	define_distance DistanceAcross, X, hSelfW, HERO_W
	define_distance DistanceDown, Y, hSelfH, HERO_H
