; What a kind that falls seldom has to do on the ground.

	IF KIND_SPEED && !KIND_HOPS
.enters{FACING}
	scan_ahead .wall{FACING}
	IF KIND_TURNS_AT_LEDGES
		; The scan has stopped at the edge's lowest cell.
		next_row
		ld a, [de]
		cp THIS_FIRST_FLOOR
		IF KIND_CREEPS
			jr nc, .goesOn{FACING}
			; A wide box is far out over a slope before its trailing corner is on it.
			ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
			call IsOverSlope
			jp nc, .ledge{FACING}
			if_past_ledge .ledge{FACING}
.goesOn{FACING}
		ELSE
			jp c, .ledge{FACING}
		ENDC
	ENDC
	has_left_tile
	jp nc, .walked{FACING}

; The ground can end only where the trailing edge leaves a tile.
.footing{FACING}
	IF KIND_CREEPS
		kind_scan_row KIND_H, THIS_FIRST_FLOOR, .supported{FACING}
	ELSE
		kind_scan_row KIND_H, THIS_FIRST_FLOOR, .walked{FACING}
	ENDC
	set_handler .air{FACING}
	jp .walked{FACING}

	IF KIND_CREEPS
.supported{FACING}
	if_slope .creepInstead{FACING}
	jp .walked{FACING}
	ENDC

.wall{FACING}
	if_slope .creepInstead{FACING}
	IF KIND_FOLLOWS && KIND_ARC_RISE
		flush_ahead
		set_field ARC, ARC_START
		set_handler .air{FACING}
		jp .walked{FACING}
	ENDC
.ledge{FACING}
	flush_ahead
	IF KIND_FOLLOWS
		jp .footing{FACING}
	ELSE
		turn_to .ground{BEHIND}
		jp .footing{BEHIND}
	ENDC
	ENDC

	IF KIND_FOLLOWS
.turnOnGround{FACING}
	turn_to .ground{BEHIND}
	jp .turned{BEHIND}
	ENDC

	IF KIND_HOPS
; @param  de  the timer
.hop{FACING}
	xor a
	ld [de], a
	set_field ARC, ARC_START
	set_handler .air{FACING}
	jp .hopped{FACING}
	ENDC
