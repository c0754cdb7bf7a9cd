; A kind that does not fall: a flyer, a shot, a pickup or, seen from above, one that patrols.
; This runs on into show.asm.

	IF KIND_SPEED
.enters{FACING}
	scan_ahead .wall{FACING}
	jp .entered{FACING}
.wall{FACING}
	IF KIND_ROLE == ROLE_SHOT
		jp FreeSlot
	ELSE
		flush_ahead
		IF KIND_FOLLOWS
			jp .flown{FACING}
		ENDC
	ENDC
	ENDC

	IF KIND_ROLE == ROLE_ENEMY
.turn{FACING}
	xor a
; @param  a  how far it has flown past its range, which the way back makes up for
.turnPast{FACING}
	cpl
	inc a
	inc h
	inc l
	ld [hl-], a
	dec h
	turn_to .start{BEHIND}
	jp .flown{BEHIND}
	ENDC

	IF KIND_ARC_LENGTH
.rise{FACING}
	advance_back b, e, .soars{FACING}
	jp .waved{FACING}
.soars{FACING}
	kind_scan_row 0, THIS_FIRST_SLOPE, .ceiling{FACING}
	jp .waved{FACING}
.ceiling{FACING}
	flush_back b
	jp .waved{FACING}
.sinks{FACING}
	kind_scan_row KIND_H - 1, THIS_FIRST_SLOPE, .floor{FACING}
	jp .waved{FACING}
.floor{FACING}
	flush_forward b, KIND_H
	jp .waved{FACING}
	ENDC

	handler .start{FACING}
	reload
	IF KIND_FOLLOWS
		if_hero_behind .turn{FACING}
	ENDC
	IF KIND_SPEED
		if_crowded .flown{FACING}
		step_across .enters{FACING}
.entered{FACING}
		IF KIND_RANGE
			; The timer counts the pixels flown since the last turn.
			inc h
			inc l
			load_step
			ld a, [hl]
			add {STEP}
			ld [hl-], a
			dec h
			sub KIND_RANGE
			cp 4
			jp c, .turnPast{FACING}
		ENDC
	ENDC
.flown{FACING}
	IF KIND_IS_UPRIGHT
		store_y
	ELIF KIND_SPEED
		ld [hl], c
	ENDC
	IF KIND_ARC_LENGTH
		; The arc is a wave, which repeats.
		ASSERT KIND_ARC_LENGTH == 2 * KIND_ARC_RISE && KIND_ARC_LENGTH & (KIND_ARC_LENGTH - 1) == 0
		inc h
		ld a, [hl]
		inc [hl]
		dec h
		add KIND_ARC_RISE / 2
		and KIND_ARC_LENGTH - 1
		add ARC_START
		ld e, a
		ld d, HIGH(.arc)
		cp ARC_APEX
		ld a, [de]
		ld e, a
		jp c, .rise{FACING}
		advance_forward b, KIND_H, e, .sinks{FACING}
.waved{FACING}
		store_y
	ENDC
	load_patrol_look
	IF KIND_ROLE == ROLE_SPRING
		; The timer runs from the moment that it throws the hero.
		inc h
		inc l
		ld a, [hl]
		and a
		jr z, .posed{FACING}
		dec [hl]
		load_look AIR
.posed{FACING}
		dec l
		dec h
	ENDC
