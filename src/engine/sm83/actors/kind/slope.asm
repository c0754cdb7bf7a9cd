; A kind that walks, while a corner of its box is on a slope or about to be.

DEF CREEP_FALL_SPEED = 2

; The fast code has met a slope, so its move is made again.
.sinkInstead{FACING}
	inc l
	ld b, [hl]
	dec l
	IF !HAS_QUICK_SLOPES
		set_body
	ENDC
	call .takeToSlope{FACING}
	jp .sink{FACING}
.creepInstead{FACING}
	ld c, [hl]
.startCreeping{FACING}
	call .takeToSlope{FACING}
	jr .creepOn{FACING}

	handler .creep{FACING}
	reload
	IF KIND_FOLLOWS
		if_hero_behind .turnOnSlope{FACING}
	ENDC
.creepOn{FACING}
	IF !HAS_QUICK_SLOPES
		set_body
	ENDC
	IF KIND_SPEED
		if_crowded .sink{FACING}
		IF LOW(KIND_SPEED)
			load_step
			and a
			jp z, .sink{FACING}
		ELSE
			ld e, {STEP}
		ENDC
		ld a, 1
		ldh [hBodyGrounded], a
		IF HAS_QUICK_SLOPES
			call .creepAcross{FACING}
		ELSE
			ld d, 1 - 2 * SIDE
			push hl
			call CreepAcross
			pop hl
		ENDC
		jr c, .blockedOnSlope{FACING}
		ldh a, [hBodyGrounded]
		and a
		IF KIND_TURNS_AT_LEDGES
			jr z, .atLedge{FACING}
			ld a, [hl]
			add_constant (SIDE == RIGHT) * (KIND_W - 1)
			ld e, a
			ld a, c
			add_constant (SIDE == RIGHT) * (KIND_W - 1)
			xor e
			and 8
			jp z, .crept{FACING}
			if_past_ledge .atLedge{FACING}
			jp .crept{FACING}
.atLedge{FACING}
			ld a, [hl+]
			ld c, a
			ld a, [hl-]
			ld b, a
		ELSE
			jr nz, .crept{FACING}
			jr .sink{FACING}
		ENDC
.blockedOnSlope{FACING}
		IF !KIND_FOLLOWS
			turn_to .creep{BEHIND}
			jp .sink{BEHIND}
		ENDC
	ENDC
	IF KIND_SPEED && KIND_FOLLOWS && KIND_JUMP_HEIGHT >= 8
		; It jumps at a wall only if it can get clear of the slope's cell, as the air's code needs.
		ldh a, [hBodyGrounded]
		and a
		jr z, .sink{FACING}
		IF HAS_QUICK_SLOPES
			ld e, 1
			call .findGap
			dec a
			add a
		ELSE
			push hl
			call IsSupported
			pop hl
		ENDC
		jr nc, .sink{FACING}
		ld de, LOW(-8) << 8 | (KIND_W - 1)
		ld a, THIS_FIRST_SLOPE
		call ScanRow
		jr nc, .sink{FACING}
		set_field ARC, ARC_START
		set_handler .air{FACING}
		jr .rested{FACING}
	ENDC
.sink{FACING}
	ld e, CREEP_FALL_SPEED
	IF HAS_QUICK_SLOPES
		call .creepDown
	ELSE
		push hl
		call CreepDown
		pop hl
	ENDC
	jr nc, .sunk{FACING}
	IF !KIND_SPEED
		set_handler .ground{FACING}
		jr .rested{FACING}
	ENDC
.crept{FACING}
	; Only a slope holds a box up between two rows of cells.
	ld a, b
	add KIND_H
	and 7
	jr nz, .rested{FACING}
.sunk{FACING}
	call .isOnSlope
	jr c, .rested{FACING}
	set_handler .start{FACING}
.rested{FACING}
	store_y
	ld [hl], c
	load_look GROUND
	jp .show{FACING}

.takeToSlope{FACING}
	set_field ARC, ARC_APEX
	set_handler .creep{FACING}
	ret

	IF KIND_FOLLOWS
.turnOnSlope{FACING}
	turn_to .creep{BEHIND}
	jp .creepOn{BEHIND}
	ENDC
