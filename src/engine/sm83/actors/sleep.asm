; Actors sleep where they are when their centre leaves the zone around the screen, and wake
; when the zone comes back over it.
;
; No list is searched for that. A sleeper waits in the list of its column if that is outside
; the zone, and otherwise in the list of its row. When the zone gains a column or row, just
; that list is due: each sleeper in it wakes, or goes to the list of its other axis. A list
; serves a strip of 2 pixels, and the same strip every 512 pixels on.
;
; A large actor would show before its centre reached the zone, so it has a wider one. Large sleepers
; are few, and wait in one list that is due in every frame.

; The zone starts at an even pixel, at least this far before the screen.
ASSERT ZONE_W == SCREEN_W + 2 * ZONE_MARGIN + 2 && ZONE_H == SCREEN_H + 2 * ZONE_MARGIN + 2

; How far outside the zone an actor may stay awake.
DEF MOST_SLACK EQU 8
; The same for a large actor.
DEF LARGE_SLACK EQU LARGE_MARGIN + 2

; Keeps the x of whatever is awake, counted from the zone, from being negative.
DEF IN_ZONE_BIAS EQU 20

; The work on due lists in one frame is bounded by the free slots, since those are time to
; spare. Passing a sleeper on counts 1.
DEF LEAST_WAKING EQU 9
DEF COST_OF_WAKING EQU 4

SECTION "Sleep", ROM0

; Moves the zone along one axis.
; \1 X or Y, \2 its size, \3 its lists
MACRO move_zone
	load_word h, l, hCamera\1
	ld de, -ZONE_MARGIN
	add hl, de
	res 0, l
	xor a
	sub l
	ldh [hFromZone\1], a
	sbc a
	sub h
	ldh [hFromZone\1 + 1], a
	rr h
	ld a, l
	rra
	ld hl, wZoneKey\1
	ld bc, HIGH(\3) << 8 | \2 / 2
	cp [hl]
	call nz, GainStrips
ENDM

; Brings the zone up to date with the camera.
; @destroy all
MoveZone:
	move_zone X, ZONE_W, wColumnLists
	move_zone Y, ZONE_H, wRowLists
	ldh a, [hFromZoneX]
	ld hl, hHeroX
	add [hl]
	add HERO_W / 2 + IN_ZONE_BIAS
	ldh [hHeroInZone], a
	call_if HAS_OWN_BEHAVIOURS, NoteOwnView
	IF HAS_LARGE_ACTORS
		ld hl, wLargeList
		ld a, [hl]
		ld [hl], 0
		and a
		jp nz, MakeDue
	ENDC
	ret

; Makes the lists of the strips that the zone has gained due.
; @param  a   the zone's first strip now
; @param  hl  the address of its first strip until now
; @param  b   the lists' page
; @param  c   the strips in the zone
; @destroy all
GainStrips:
	ld e, [hl]
	ld [hl], a
	ld h, b
	ld l, a
	sub e
	bit 7, a
	jr nz, .back
	ld b, a
	ld a, e
	add c
	ld l, a
	jr .next
.back
	cpl
	inc a
	ld b, a
.next
	ld a, [hl]
	and a
	jr z, .empty
	ld [hl], 0
	call MakeDue
.empty
	inc l
	dec b
	jr nz, .next
	ret

; Makes a sleeper a due list of its own.
; @param  l  the sleeper
; @destroy a, c, de, h
KeepDue:
	ld h, HIGH(wSleeperNext)
	ld [hl], 0
	ld a, l
	; fall through

; @param  a  the first sleeper of a list
; @destroy a, c, de
MakeDue:
	ld c, a
	ld a, [wDueCount]
	ld e, a
	inc a
	ld [wDueCount], a
	ld d, HIGH(wDueLists)
	ld a, c
	ld [de], a
	ret

; Works through the due lists. A sleeper that finds no slot stays first in line.
; @return carry set if it stopped for lack of time
; @destroy all
WakeActors:
	ld a, [wFreeSlots]
	IF HAS_DEPTH
		; The scenery has taken some of that time.
		add MOST_SLOTS - SLOTS
		srl a
		add LEAST_WAKING
	ELSE
		add LEAST_WAKING + MOST_SLOTS - SLOTS
	ENDC
	ld b, a
.next
	ld a, [wDueCount]
	and a
	ret z
	dec a
	ld e, a
	ld d, HIGH(wDueLists)
	ld a, [de]
	ld l, a
	ld h, HIGH(wSleeperNext)
	ld c, [hl]
	push de
	call FileSleeper
	jr nc, .filed
	ld a, [wFreeSlots]
	and a
	jr z, .wait
	push bc
	call WakeSleeper
	pop bc
	ld a, b
	sub COST_OF_WAKING - 1
	jr nc, .paid
	xor a
.paid
	ld b, a
.filed
	pop de
	ld a, c
	ld [de], a
	and a
	jr nz, .listGoesOn
	ld a, e
	ld [wDueCount], a
.listGoesOn
	ld a, b
	sub 1
	ld b, a
	jr nc, .next
	ret
.wait
	pop de
	ret

; Leaves the routine for .outside, with h at the high byte, unless the word at hl is in the zone.
; \1 X or Y, \2 the zone's size
MACRO leave_unless_in_zone
	ldh a, [hFromZone\1]
	add [hl]
	ld e, a
	inc h
	ldh a, [hFromZone\1 + 1]
	adc [hl]
	jr nz, .outside
	ld a, e
	cp \2
ENDM

; Puts a sleeper in the list that it has to wait in.
; @param  l  the sleeper
; @return carry set if it is in the zone, and so in no list
; @destroy a, de, h
FileSleeper:
	IF HAS_LARGE_ACTORS
		ld h, HIGH(wSleeperFields) + ACTOR_KIND
		ld a, [hl]
		call FindKind
		ld a, e
		or ABOUT_IS_LARGE
		ld e, a
		ld a, [de]
		and a
		jr nz, FileLargeSleeper
	ENDC
	ld h, HIGH(wSleeperX)
	ld d, HIGH(wColumnLists)
	leave_unless_in_zone X, ZONE_W
	jr nc, .outside
	inc h
	inc d
	leave_unless_in_zone Y, ZONE_H
	ret c
.outside
	ld a, [hl]
	rra
	dec h
	ld a, [hl]
	rra
	ld e, a
.join
	ld a, [de]
	ld h, HIGH(wSleeperNext)
	ld [hl], a
	ld a, l
	ld [de], a
	and a
	ret

	IF HAS_LARGE_ACTORS
; As leave_unless_in_zone, for the wider zone. It leaves h at the next field.
; \1 X or Y, \2 the zone's size
MACRO leave_unless_in_wider_zone
	ld a, [hl]
	add LARGE_MARGIN
	ld e, a
	inc h
	ld a, [hl]
	adc 0
	ld d, a
	inc h
	ldh a, [hFromZone\1]
	add e
	ld e, a
	ldh a, [hFromZone\1 + 1]
	adc d
	jr nz, .outside
	ld a, e
	cp \2 + 2 * LARGE_MARGIN
ENDM

; As FileSleeper, for a large one.
FileLargeSleeper:
	ld h, HIGH(wSleeperX)
	leave_unless_in_wider_zone X, ZONE_W
	jr nc, .outside
	leave_unless_in_wider_zone Y, ZONE_H
	ret c
.outside
	ld de, wLargeList
	jr FileSleeper.join
	ENDC

; Gives a sleeper a slot, with the fields that it had when it fell asleep.
; @param  l  the sleeper; a slot must be free
; @destroy all
WakeSleeper:
	ld h, HIGH(wSleeperX)
	ld c, [hl]
	ld h, HIGH(wSleeperY)
	ld b, [hl]
	ld h, HIGH(wSleeperFields) + ACTOR_KIND
	ld a, [hl]
	ld e, l
	inc h
	push hl
	call MakeActor
	pop de
	ld a, [de]
	and a
	ret z
	inc h
	ld d, HIGH(wSleeperFields)
	REPT ACTOR_SLEEPER
		ld a, [de]
		ld [hl+], a
		inc d
	ENDR
	IF HAS_SCRIPTS
		jp RejoinEvents
	ELSE
		ret
	ENDC

; Stores one axis of a sleeper's centre, and moves d past it.
; \1 X or Y, \2 the register that counts it from the zone's start, \3 the zone's size
MACRO store_centre
	; What lies nearer to 256 than to the zone's end is before the zone.
	ld a, \2
	cp (256 + \3) / 2
	ccf
	sbc a
	ld h, a
	ldh a, [hFromZone\1]
	ld l, a
	ld a, \2
	sub l
	ld [de], a
	inc d
	ldh a, [hFromZone\1 + 1]
	ld l, a
	ld a, h
	sbc l
	ld [de], a
	inc d
ENDM

; Puts an actor to sleep, or ends it if it has no entry in the level's list.
; @param  hl    an actor in or near the zone
; @param  b, c  its centre, counted from the zone's top left
; @destroy all
SleepActor:
	call FreeSlot
	field SLEEPER
	ld a, [de]
	and a
	ret z
	ld e, a
	ld d, HIGH(wSleeperFields)
	inc h
	REPT ACTOR_SLEEPER
		ld a, [hl+]
		ld [de], a
		inc d
	ENDR
	ld d, HIGH(wSleeperX)
	store_centre X, c, ZONE_W
	store_centre Y, b, ZONE_H
	ld l, e
	call FileSleeper
	ret nc
	jp KeepDue

SECTION "Fallen actors", ROM0

; Tells whether an actor that is leaving the zone has fallen out of the map.
; @param  b  its centre, counted from the zone's top
; @return carry clear if so
; @destroy a, de
HasFallenOut:
	ld a, b
	cp ZONE_H
	ret c
	cp (256 + ZONE_H) / 2
	ccf
	ret c
	load_word d, e, hFromZoneY
	ld a, b
	sub e
	ld e, a
	sbc a
	sub d
	ld d, a
	push hl
	ld hl, wLevel + LEVEL_BOTTOM
	ld a, e
	sub [hl]
	inc l
	ld a, d
	sbc [hl]
	pop hl
	ret
