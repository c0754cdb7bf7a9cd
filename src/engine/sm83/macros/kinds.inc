; For the code of a kind. These macros read its KIND_* constants and SIDE.

; Starts the handler \1. With a second argument, the actor's `on_frame` rests while it runs.
MACRO handler
\1
	IF KIND_HOOKS & MAY_BE_HIDDEN
		call IsActorAbsent
		jp nz, .unseen
	ENDC
	IF KIND_HOOKS & MAY_BE_HURT
		field HEALTH
		ld a, [de]
		and a
		jp z, .defeated
	ENDC
	IF KIND_IS_HELD
		call .holdOffRing
	ENDC
	IF (KIND_HOOKS & ON_FRAME) && _NARG == 1
		inc h
		dec l
		ld a, [hl]
		and 1 << B_HAS_TASK
		jr z, .hasNoTask\@
		set B_TASK_DUE, [hl]
.hasNoTask\@
		inc l
		dec h
		and a
		call z, StartFrameTask
	ENDC
ENDM

; Makes \1 the code that runs the actor from the next frame on.
; @destroy a, de
MACRO set_handler
	IF KIND_IS_COMMON
		ld e, l
		ld a, l
		add ACTOR_HANDLER
		ld l, a
		ld a, LOW({KIND_ENTRIES}\1)
		ld [hl+], a
		ld [hl], HIGH({KIND_ENTRIES}\1)
		ld l, e
	ELSE
		ld de, {KIND_ENTRIES}\1
		call SetHandler
	ENDC
ENDM

; Loads the register \1 with the number ABOUT_\2, which is a constant unless the kinds that share
; this code differ in it.
; @destroy a
MACRO load_number
	IF KIND_\2 == VARIES
		ld a, ABOUT_\2
		call ReadAbout
		ld \1, a
	ELSE
		ld \1, KIND_\2
	ENDC
ENDM

; Gives SetBody the kind's size.
; @destroy a, de
MACRO set_body
	ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
	call SetBody
ENDM

; Ends a jump that is still rising.
; @destroy a
MACRO end_jump
	inc h
	ld a, [hl]
	cp ARC_APEX
	jr nc, .falling\@
	ld [hl], ARC_APEX
.falling\@
	dec h
ENDM

; Makes {STEP} the pixels to move in this frame.
; @destroy a, e
MACRO load_step
	IF LOW(KIND_SPEED)
		ld a, [wShared + KIND_SHARED + SHARED_STEP]
		ld e, a
	ENDC
ENDM

; Moves the actor the way that it faces. Goes to \1 if its leading edge enters a tile, or
; else to \2, if that is given, if its trailing edge leaves one.
; @destroy a, e
MACRO step_across
	IF KIND_SPEED == 256
		IF SIDE == RIGHT
			inc c
		ELSE
			dec c
		ENDC
		ld a, c
		and 7
		cp (SIDE == RIGHT) * ((1 - KIND_W) & 7) + (SIDE == LEFT) * 7
		jp z, \1
		IF _NARG > 1 && (KIND_W - 1) & 7
			cp (SIDE == LEFT) * (-KIND_W & 7)
			jp z, \2
		ENDC
	ELSE
		load_step
		IF SIDE == RIGHT
			advance_forward c, KIND_W, {STEP}, \1
		ELSE
			advance_back c, {STEP}, \1
		ENDC
		IF _NARG > 1 && (KIND_W - 1) & 7
			sub (KIND_W - 1) & 7
			and 7
			cp {STEP}
			jp c, \2
		ENDC
	ENDC
ENDM

; Sets carry if the step just taken has moved the trailing edge out of a tile.
; @destroy a, e
MACRO has_left_tile
	load_step
	ld a, c
	IF SIDE == LEFT
		add KIND_W - 1
		cpl
	ENDC
	and 7
	cp {STEP}
ENDM

; As scan_row, for the kind's width. A copy in place is the fastest, and a call a fifth the size.
; @destroy a, de
MACRO kind_scan_row
	IF KIND_IS_COMMON
		scan_row \1, KIND_W, \2, \3
	ELSE
		ld de, (\1) << 8 | (KIND_W - 1)
		ld a, \2
		call ScanRow
		jp nc, \3
	ENDC
ENDM

; The same for scan_column and the kind's height.
; @destroy a, de
MACRO kind_scan_column
	IF KIND_IS_COMMON
		scan_column \1, KIND_H, \2, \3
	ELSE
		ld de, (\1) << 8 | (KIND_H - 1)
		ld a, \2
		call ScanColumn
		jp nc, \3
	ENDC
ENDM

; Goes to \1 if the leading edge is in a wall.
; @destroy a, de
MACRO scan_ahead
	kind_scan_column (SIDE == RIGHT) * (KIND_W - 1), THIS_FIRST_SLOPE, \1
ENDM

; @destroy a
MACRO flush_ahead
	IF SIDE == RIGHT
		flush_forward c, KIND_W
	ELSE
		flush_back c
	ENDC
ENDM

; Turns the actor round, and makes \1 its handler.
; @destroy a, de
MACRO turn_to
	IF KIND_INDEX == VARIES
		field KIND
		ld a, [de]
		xor LEFT
		ld [de], a
	ELSE
		set_field KIND, KIND_INDEX | (SIDE ^ LEFT)
	ENDC
	set_handler \1
ENDM

; Goes to \1 if the hero is behind the actor. The slack keeps it from turning back and
; forth on the spot.
; @destroy a, e
MACRO if_hero_behind
	ldh a, [hFromZoneX]
	add c
	add IN_ZONE_BIAS + KIND_W / 2 + (2 * SIDE - 1) * 8
	ld e, a
	ldh a, [hHeroInZone]
	cp e
	IF SIDE == RIGHT
		jp c, \1
	ELSE
		jp nc, \1
	ENDC
ENDM

; Loads d with the look of the animation \1, GROUND or AIR.
; @destroy a
MACRO load_look
	IF KIND_\1_POSES > 1
		ld a, [wShared + KIND_SHARED + SHARED_\1 + 1]
		ld d, a
	ELSE
		ld d, KIND_\1_LOOK
	ENDC
ENDM

; Fires, if the kind does and the time has come.
; @destroy a, de
MACRO reload
	IF KIND_RELOAD
		field RELOAD
		ld a, [de]
		inc a
		ld [de], a
		cp KIND_RELOAD
		call nc, .fire{FACING}
	ENDC
ENDM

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
		ldh a, [hHeroFacing]
		rrca
		or 1 << B_STUN_PUSHED | STUN_TIME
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

; Goes to \1 if the kind walks on slopes and the tile in a is one.
; @destroy a
MACRO if_slope
	IF KIND_CREEPS
		sub THIS_FIRST_SLOPE
		cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE
		jp c, \1
	ENDC
ENDM

; Goes to \1 if the leading edge has just entered a column in which the ground does not go on.
; The slot must still hold the position before the step.
; @destroy a, de
MACRO if_past_ledge
	push bc
	ld a, [hl+]
	add_constant (SIDE == RIGHT) * (KIND_W - 1)
	ld c, a
	ld a, [hl-]
	add KIND_H
	ld b, a
	; A box rests on a slope with one corner, so its other can be as far above the ground as it is wide.
	ld de, LOW(8 - 16 * SIDE) << 8 | ((KIND_W + 6) / 8 + 1)
	call IsLedge
	pop bc
	jp c, \1
ENDM

; As FindSurface, for the row whose first cell under the box is at de. \1 is the first tile that is ground.
; @return h  the top's row in the cells, or 8 if there is none
; @destroy a, e
MACRO find_surface
	ld h, 8
	ld a, [de]
	cp \1
	jr c, .middle\@
	sub THIS_FIRST_SLOPE_DOWN
	cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE_DOWN
	jr nc, .level\@
	ld a, c
	and 7
	ld h, a
.middle\@
	next_column
	IF KIND_W > 9
		ld a, c
		and 7
		cp 17 - KIND_W
		jr c, .last\@
		ld a, [de]
		cp \1
		jr nc, .level\@
		next_column
	ENDC
.last\@
	ld a, [de]
	cp \1
	jr c, .found\@
	sub THIS_FIRST_SLOPE
	cp THIS_FIRST_SLOPE_DOWN - THIS_FIRST_SLOPE
	jr nc, .level\@
	ld a, -KIND_W
	sub c
	and 7
	cp h
	jr nc, .found\@
	ld h, a
	jr .found\@
.level\@
	ld h, 0
.found\@
ENDM

; Updates a platform's SHARED_\1 at hl, and moves hl past it.
; @param  bc  the pixels travelled along the longer axis
; @destroy a, de
MACRO travel_along
	IF KIND_TRAVEL_\1 == 0
		inc hl
		inc hl
	ELSE
		IF KIND_TRAVEL_\1 == KIND_TRAVEL || KIND_TRAVEL_\1 == -KIND_TRAVEL
			ld a, c
		ELSE
			push hl
			ld hl, {KIND_LABEL}Home.shorterAxis
			add hl, bc
			ld a, [hl]
			pop hl
		ENDC
		ld e, [hl]
		ld [hl+], a
		sub e
		IF KIND_TRAVEL_\1 < 0
			cpl
			inc a
		ENDC
		ld [hl+], a
	ENDC
ENDM

; Works out a platform's position on axis \1 into \2. Its size there is \3.
; @param  l   its entry in the level's list
; @return de  its centre in the world
; @destroy a, h
MACRO place_platform
	ld a, [wShared + KIND_SHARED + SHARED_\1]
	ld h, HIGH(wSleeper\1)
	IF KIND_HAS_PATH
		add [hl]
		ld e, a
		inc h
		ld a, [wShared + KIND_SHARED + SHARED_\1 + SHARED_TO_HIGH]
		adc [hl]
	ELIF KIND_TRAVEL_\1 < 0
		ld e, a
		ld a, [hl]
		sub e
		ld e, a
		inc h
		ld a, [hl]
		sbc 0
	ELSE
		add [hl]
		ld e, a
		inc h
		ld a, [hl]
		adc 0
	ENDC
	ld d, a
	ld a, e
	sub \3 / 2
	ld \2, a
ENDM

; Goes to .far unless the centre in de is in the zone on axis \1. The zone's size there is \2.
; @destroy a, de
MACRO leave_if_far
	IF KIND_IS_LARGE
		ld a, e
		add LARGE_MARGIN
		ld e, a
		adc d
		sub e
		ld d, a
	ENDC
	ldh a, [hFromZone\1]
	add e
	ld e, a
	ldh a, [hFromZone\1 + 1]
	adc d
	jp nz, .far{FACING}
	ld a, e
	cp \2 + KIND_IS_LARGE * 2 * LARGE_MARGIN
	jp nc, .far{FACING}
ENDM

; Turns the position in b and c into the bottom centre of the box.
; @destroy a
MACRO find_feet
	ld a, c
	add KIND_W / 2
	ld c, a
	ld a, b
	add KIND_H
	ld b, a
ENDM

; Makes {STEP} stand for the pixels to move in a frame: a constant, or the register of `load_step`.
MACRO name_step
	IF LOW(KIND_SPEED)
		REDEF STEP EQUS "e"
	ELSE
		DEF WHOLE_STEP = HIGH(KIND_SPEED)
		REDEF STEP EQUS "{d:WHOLE_STEP}"
	ENDC
ENDM

; Makes {FACING} and {BEHIND} the ends of the labels for SIDE and for the other side.
MACRO name_sides
	IF SIDE == RIGHT
		REDEF FACING EQUS "Right"
		REDEF BEHIND EQUS "Left"
	ELSE
		REDEF FACING EQUS "Left"
		REDEF BEHIND EQUS "Right"
	ENDC
ENDM

; Defines the entry in the home bank for the handler \1 of a far kind.
MACRO far_entry
\1
	ld de, {KIND_LABEL}\1
	ld a, BANK({KIND_LABEL})
	jp RunFarHandler
ENDM
