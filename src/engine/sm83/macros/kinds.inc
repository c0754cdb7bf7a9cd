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

; Adds the speed \2 to the part of a pixel at the offset \1 of what the kind shares, and stores the
; whole pixels after it.
; @destroy a, hl
MACRO count_step
	ld hl, wShared + KIND_SHARED + \1
	ld a, [hl]
	add LOW(\2)
	ld [hl+], a
	ld a, HIGH(\2)
	adc 0
	ld [hl], a
ENDM

; Makes {STEP} the pixels to move in this frame.
; @destroy a, e
MACRO load_step
	IF LOW(KIND_SPEED)
		ld a, [wShared + KIND_SHARED + SHARED_STEP]
		ld e, a
	ENDC
ENDM

; Loads e with this frame's pixels at the speed in the low 7 bits of the byte at hl, which counts in
; sixteenths. In 16 frames they add up to exactly that.
; @destroy a
MACRO load_sixteenths
	ASSERT THROW_PARTS == 16
	ld a, [wTurn]
	ld e, a
	add a
	add a
	add a
	sub e
	and 15
	add [hl]
	swap a
	and 7
	ld e, a
ENDM

; Moves the actor the way that it faces. Goes to \1 if its leading edge enters a tile, or
; else to \2, if that is given, if its trailing edge leaves one.
; @destroy a, e
MACRO step_across
	IF KIND_IS_UPRIGHT
		load_step
		IF SIDE == RIGHT
			advance_forward b, KIND_H, {STEP}, \1
		ELSE
			advance_back b, {STEP}, \1
		ENDC
	ELIF KIND_SPEED == 256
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
	IF KIND_IS_UPRIGHT
		kind_scan_row (SIDE == RIGHT) * (KIND_H - 1), THIS_FIRST_SLOPE, \1
	ELSE
		kind_scan_column (SIDE == RIGHT) * (KIND_W - 1), THIS_FIRST_SLOPE, \1
	ENDC
ENDM

; @destroy a
MACRO flush_ahead
	IF KIND_IS_UPRIGHT && SIDE == RIGHT
		flush_forward b, KIND_H
	ELIF KIND_IS_UPRIGHT
		flush_back b
	ELIF SIDE == RIGHT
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

; Tells the actor's script and its spawner that it has been defeated.
; @destroy a, de
MACRO note_defeat
	call_if KIND_HOOKS & ON_DEFEAT, NoteDefeat
	call_if KIND_IS_SENT, NoteSentIsGone
ENDM

; Loads d with the look of an actor that faces \1: GROUND for sideways, UP or DOWN.
; @destroy a
MACRO load_facing_look
	IF KIND_FACES_FOUR_WAYS
		load_look \1
	ELSE
		load_look GROUND
	ENDC
ENDM

; The same for one that goes straight the way of SIDE. If it is upright, LEFT stands for up.
MACRO load_patrol_look
	IF KIND_IS_UPRIGHT && SIDE == RIGHT
		load_facing_look DOWN
	ELIF KIND_IS_UPRIGHT
		load_facing_look UP
	ELSE
		load_look GROUND
	ENDC
ENDM

; The same for one that keeps the way that it faces in its ACTOR_ARC.
MACRO load_look_of_way
	IF KIND_FACES_FOUR_WAYS
		call .loadLook
	ELSE
		load_look GROUND
	ENDC
ENDM
