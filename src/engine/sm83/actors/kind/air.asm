; A kind that falls, while it is in the air.

	handler .air{FACING}
	reload
.hopped{FACING}
	IF KIND_SPEED
		if_crowded .flown{FACING}
		step_across .entersInAir{FACING}
.flown{FACING}
		ld [hl], c
.stopped{FACING}
	ENDC
	inc h
	ld e, [hl]
	inc [hl]
	dec h
	ld d, HIGH(.arc)
	IF KIND_ARC_RISE
		ld a, e
		cp ARC_APEX
	ENDC
	ld a, [de]
	ld e, a
	IF KIND_ARC_RISE
		jr c, .rise{FACING}
	ENDC
	advance_forward b, KIND_H, e, .sinks{FACING}
.arced{FACING}
	store_y
	load_look AIR
	jp .show{FACING}

	IF KIND_ARC_RISE
.rise{FACING}
	advance_back b, e, .soars{FACING}
	store_y
	load_look AIR
	jp .show{FACING}

.soars{FACING}
	kind_scan_row 0, THIS_FIRST_SLOPE, .ceiling{FACING}
	jp .arced{FACING}
.ceiling{FACING}
	flush_back b
	set_field ARC, ARC_APEX
	jp .arced{FACING}
	ENDC

.sinks{FACING}
	kind_scan_row KIND_H - 1, THIS_FIRST_FLOOR, .lands{FACING}
	; The arc ends in enough steps at top speed to reach the next tile, so only here
	; must it be kept from running out.
	inc h
	ld a, ARC_START + KIND_ARC_TOP_SPEED
	cp [hl]
	jr nc, .inArc{FACING}
	ld [hl], a
.inArc{FACING}
	dec h
	jp .arced{FACING}

.lands{FACING}
	if_slope .sinkInstead{FACING}
	flush_forward b, KIND_H
	IF KIND_HOPS && !KIND_PAUSE && !KIND_FOLLOWS
		set_field ARC, ARC_START
	ELSE
		set_field ARC, ARC_APEX
		set_handler .ground{FACING}
	ENDC
	jp .arced{FACING}

	IF KIND_SPEED
.entersInAir{FACING}
	scan_ahead .wallInAir{FACING}
	jp .flown{FACING}
.wallInAir{FACING}
	if_slope .creepInstead{FACING}
	IF KIND_FOLLOWS && KIND_SPEED <= 256
		; A crowd spends long against a wall, where a step of one pixel has only to be undone.
		ld c, [hl]
		jp .stopped{FACING}
	ELIF KIND_FOLLOWS
		flush_ahead
		jp .flown{FACING}
	ELSE
		flush_ahead
		turn_to .air{BEHIND}
		jp .flown{BEHIND}
	ENDC
	ENDC
