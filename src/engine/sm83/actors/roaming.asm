; What the kinds that are seen from above share: the geometry of ways, and where the hero lies.

; An actor that follows a wall keeps these bits in its ACTOR_TIMER. The lowest two are the direction in
; which it was stopped, and the next two count its turns away from that.
DEF DETOUR_TURN EQU 4
DEF DETOUR_TURNS EQU 3 * DETOUR_TURN
DEF B_DETOUR_GOES_BACK EQU 4 ; its first turn was to the left or upward
DEF B_DETOUR_HAS_TURNED_ROUND EQU 5

SECTION "Choosing a way", WRAM0
wWay: ds 1 ; the way that was tried last
wBearing: ds 1 ; the diagonal that is nearest to the hero's direction
wOvershoot: ds 1 ; the pixels by which a step has passed a stop

SECTION "Ways", ROM0, ALIGN[8]

; The signed pixels of a stride for each way, across and then down.
Strides:
	FOR AXIS, 2
		FOR WAY, 1 << B_STRIDE_DOWN
			IF AXIS == 0
				db LOW(STRIDE * ((WAY >> RIGHT & 1) - (WAY >> LEFT & 1)))
			ELSE
				db LOW(STRIDE * ((WAY >> BELOW & 1) - (WAY >> ABOVE & 1)))
			ENDC
		ENDR
	ENDR

; The way to go for each state of a detour.
DetourWays:
	db WAY_RIGHT, WAY_LEFT, WAY_UP, WAY_DOWN
	db WAY_DOWN, WAY_DOWN, WAY_RIGHT, WAY_RIGHT
	db WAY_LEFT, WAY_RIGHT, WAY_DOWN, WAY_UP
	db WAY_UP, WAY_UP, WAY_LEFT, WAY_LEFT

	db WAY_RIGHT, WAY_LEFT, WAY_UP, WAY_DOWN
	db WAY_UP, WAY_UP, WAY_LEFT, WAY_LEFT
	db WAY_LEFT, WAY_RIGHT, WAY_DOWN, WAY_UP
	db WAY_DOWN, WAY_DOWN, WAY_RIGHT, WAY_RIGHT

; The step toward the nearest stop, for each number of pixels past one.
StepsToStop:
	ASSERT (@ - Strides) % STRIDE == 0
	db 0, -1, -1, -1, -1, 1, 1, 1

; Finds the way that a detour tries next. Each such try uses up one of the frame's choices.
; @param  a  the state of the detour
; @return a  the way
TakeDetourWay:
	push hl
	ld hl, wChoicesLeft
	dec [hl]
	bit 7, [hl]
	jr z, .paid
	inc [hl]
.paid
	and (1 << B_DETOUR_HAS_TURNED_ROUND) - 1
	add LOW(DetourWays)
	ld l, a
	ld h, HIGH(DetourWays)
	ld a, [hl]
	pop hl
	ret

SECTION "Measuring to the hero", ROM0

; @param  b, c  an actor's position
; @param  d, e  from there to its centre, plus IN_ZONE_BIAS
; @return h, l  the pixels from its centre to the hero's, up or down and across
; @return d, e  the ways in which those lie
; @destroy a
MeasureToHero:
	ldh a, [hFromZoneY]
	ld l, a
	add b
	add d
	ld h, a
	ldh a, [hHeroY]
	add l
	add HERO_H / 2 + IN_ZONE_BIAS
	sub h
	ld d, WAY_DOWN
	jr nc, .measuredDown
	ld d, WAY_UP
	cpl
	inc a
.measuredDown
	ld h, a
	ldh a, [hFromZoneX]
	add c
	add e
	ld l, a
	ldh a, [hHeroInZone]
	sub l
	ld l, a
	ld e, WAY_RIGHT
	ret nc
	inc e
	cpl
	inc a
	ld l, a
	ret

SECTION "Aiming", ROM0

; Finds the speeds at which a shot flies to the hero.
; @param  h, l  as MeasureToHero gives them
; @param  de    the shot's table of speeds
; @return d, e  the speeds up or down and across
; @destroy a, hl
Aim:
	ld a, l
	cp h
	jr nc, .alongLonger
	ld l, h
	ld h, a
	call .alongLonger
	ld a, d
	ld d, e
	ld e, a
	ret
.halve
	srl h
	srl l
.alongLonger
	ld a, l
	cp 30
	jr nc, .halve
	and a
	jr z, .found
	; The slope, to the nearest eighth.
	rra
	REPT 3
		sla h
	ENDR
	add h
.divide
	sub l
	jr c, .found
	inc de
	inc de
	jr .divide
.found
	ld h, d
	ld l, e
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	ret
