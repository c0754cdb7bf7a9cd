; A kind that scripts move. Its handler only lets it fall. This runs on into show.asm.

	IF SIDE == RIGHT
.startRight
		handler .startLeft
		IF KIND_ARC_LENGTH
			inc h
			dec l
			ld a, [hl+]
			dec h
			ASSERT B_GROUNDED == 7
			add a
			jr nc, .falls
			IF KIND_ENTERS_SLOPES
				set_body
				push hl
				call IsSupported
				pop hl
				jp c, .stands
			ELSE
				kind_scan_row KIND_H, THIS_FIRST_FLOOR, .stands
			ENDC
			leave_ground
.falls
			IF KIND_ENTERS_SLOPES
				set_body
			ENDC
			inc h
			ld a, [hl]
			cp KIND_ARC_TOP_SPEED
			jr nc, .stepped
			inc [hl]
.stepped
			dec h
			add ARC_START
			ld e, a
			ld d, HIGH(.arc)
			cp ARC_APEX
			ld a, [de]
			ld e, a
			IF KIND_ENTERS_SLOPES
				ld a, KIND_ARC_RISE
				call FollowArc
			ELSE
				jr c, .rises
				advance_forward b, KIND_H, e, .sinks
				jp .arced
.rises
				advance_back b, e, .soars
				jp .arced
.soars
				kind_scan_row 0, THIS_FIRST_SLOPE, .ceiling
				jp .arced
.sinks
				kind_scan_row KIND_H - 1, THIS_FIRST_FLOOR, .lands
				jr .arced
.ceiling
				flush_back b
				jr .stopped
.lands
				flush_forward b, KIND_H
				inc h
				dec l
				set B_GROUNDED, [hl]
				inc l
				dec h
.stopped
				set_field ARC, KIND_ARC_RISE
.arced
				store_y
			ENDC
			load_look AIR
			jr .posed
		ENDC
.stands
		load_look_of_way
.posed
		IF KIND_HAS_NAMED_LOOKS
			push de
			IF KIND_IS_ANIMATED
				ld a, [wShared + KIND_SHARED + SHARED_TIMER]
				sub KIND_FRAME_TIME - 1
			ELSE
				ld a, 1
			ENDC
			ld de, .namedLooks
			call ChooseNamedLook
			ld a, d
			pop de
			jr nc, .looked
			ld d, a
.looked
		ENDC
		IF KIND_FACES_FOUR_WAYS
			; Those pictures are never mirrored.
			inc h
			ld a, [hl]
			dec h
			and a
			jr nz, .showRight
		ENDC
		inc h
		inc l
		inc l
		ld a, [hl-]
		dec l
		dec h
		rra
		jp c, .showLeft
	ENDC
