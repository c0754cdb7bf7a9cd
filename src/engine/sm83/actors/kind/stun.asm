; The handler of an enemy that has been hit and lives: it is knocked back, blinks, and does
; no harm.

	handler .stunned, rests
	field STUN
	ld a, [de]
	dec a
	ld [de], a
	ld d, a
	and STUN_TIME_MASK
	push af
	call z, ResumeActor{KIND_FROM}
	IF KIND_KNOCK_TIME
		ld a, d
		and STUN_TIME_MASK
		cp STUN_TIME - KIND_KNOCK_TIME
		jr c, .knocked
		bit B_STUN_PUSHED, d
		jr z, .knocked
		IF KIND_ENTERS_SLOPES
			push de
			call .isOnSlope
			pop de
			jr c, .knocked
		ENDC
		IF THIS_IS_TOP_DOWN
			bit B_STUN_UPRIGHT, d
			jp nz, .knockUpright
		ENDC
		bit B_STUN_LEFT, d
		jr nz, .knockLeft
		advance_forward c, KIND_W, KNOCK_STEP, .knockedRight
		jr .knocked
.knockLeft
		advance_back c, KNOCK_STEP, .knockedLeft
.knocked
		ld [hl], c
	ENDC
	pop af
	and 2
	jr nz, .blink
	IF KIND_ROAMS
		jp .showAsFaced
	ELSE
		field KIND
		ld a, [de]
		rra
		DEF SIDE = RIGHT
		load_patrol_look
		jp nc, .showRight
		IF KIND_IS_UPRIGHT
			DEF SIDE = LEFT
			load_patrol_look
		ENDC
		jp .showLeft
	ENDC
.blink
	load_look GROUND
	call .areas
	jp .unseen

	IF KIND_KNOCK_TIME
.knockedRight
		kind_scan_column KIND_W - 1, THIS_FIRST_SLOPE, .knockedAtRight
		jp .knocked
.knockedAtRight
		flush_forward c, KIND_W
		jp .knocked
.knockedLeft
		kind_scan_column 0, THIS_FIRST_SLOPE, .knockedAtLeft
		jp .knocked
.knockedAtLeft
		flush_back c
		jp .knocked
	ENDC

	IF KIND_KNOCK_TIME && THIS_IS_TOP_DOWN
.knockUpright
		bit B_STUN_LEFT, d
		jr nz, .knockUp
		advance_forward b, KIND_H, KNOCK_STEP, .knockedDown
		jr .knockedUpright
.knockUp
		advance_back b, KNOCK_STEP, .knockedUp
.knockedUpright
		store_y
		jp .knocked
.knockedDown
		kind_scan_row KIND_H - 1, THIS_FIRST_SOLID, .knockedAtBottom
		jp .knockedUpright
.knockedAtBottom
		flush_forward b, KIND_H
		jp .knockedUpright
.knockedUp
		kind_scan_row 0, THIS_FIRST_SOLID, .knockedAtTop
		jp .knockedUpright
.knockedAtTop
		flush_back b
		jp .knockedUpright
	ENDC
