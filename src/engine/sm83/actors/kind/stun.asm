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
	field KIND
	ld a, [de]
	rra
	load_look GROUND
	jp nc, .showRight
	jp .showLeft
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
