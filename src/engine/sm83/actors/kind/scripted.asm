; A kind that scripts move. Its handler only lets it fall. This runs on into show.asm.

	IF SIDE == RIGHT
.startRight
		handler .startLeft
		IF KIND_ARC_LENGTH
			field MARKS
			ld a, [de]
			ASSERT B_GROUNDED == 7
			add a
			jr nc, .falls
			IF KIND_ENTERS_SLOPES
				ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
				call SetBody
				push hl
				call IsSupported
				pop hl
				jp c, .stands
			ELSE
				kind_scan_row KIND_H, THIS_FIRST_FLOOR, .stands
			ENDC
.falls
			ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
			call SetBody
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
			ld a, KIND_ARC_RISE
			call FollowArc
			load_look AIR
			jr .posed
		ENDC
.stands
		load_look GROUND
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
		inc h
		inc l
		inc l
		ld a, [hl-]
		dec l
		dec h
		rra
		jp c, .showLeft
	ENDC
