; A kind that falls, while it stands on the ground. This runs on into show.asm.

; The first frame after waking or being stunned: the footing is not known.
	handler .start{FACING}
	IF KIND_CREEPS
		call .isOnSlope
		jp c, .startCreeping{FACING}
	ENDC
	IF KIND_ARC_RISE
		inc h
		ld a, [hl]
		dec h
		cp ARC_APEX
		jr c, .startInAir{FACING}
	ENDC
	ld a, b
	add KIND_H
	and 7
	jr nz, .startInAir{FACING}
	kind_scan_row KIND_H, THIS_FIRST_FLOOR, .startOnGround{FACING}
.startInAir{FACING}
	set_handler .air{FACING}
	jp .air{FACING}
.startOnGround{FACING}
	set_field ARC, ARC_APEX
	set_handler .ground{FACING}
	IF THIS_BLOCKS
		jr .stands{FACING}
	ENDC

	handler .ground{FACING}
	IF THIS_BLOCKS
		ldh a, [hClearedY]
		sub b
		cp KIND_H
		jp z, .start{FACING}
	ENDC
.stands{FACING}
	reload
	IF KIND_FOLLOWS
		if_hero_behind .turnOnGround{FACING}
	ENDC
.turned{FACING}
	IF KIND_HOPS
		field TIMER
		ld a, [de]
		inc a
		ld [de], a
		cp KIND_PAUSE + 1
		jp nc, .hop{FACING}
	ELIF KIND_SPEED
		if_crowded .walked{FACING}
		step_across .enters{FACING}, .footing{FACING}
	ENDC
.walked{FACING}
	IF KIND_SPEED
		ld [hl], c
	ENDC
	load_look GROUND
