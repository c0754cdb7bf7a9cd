; A kind with a maker's own behaviour. This runs on into show.asm.

	IF SIDE == RIGHT
.startRight
		handler .startLeft
		push hl
		ld [wOwnStack], sp
		ld a, KIND_W - 1
		ldh [hBodyW], a
		IF KIND_H != KIND_W
			ld a, KIND_H - 1
		ENDC
		ldh [hBodyH], a
		ld a, c
		ldh [hOwnX], a
		ld a, b
		ldh [hOwnY], a
		ASSERT ACTOR_ARC == 0 && ACTOR_TIMER == 1 && ACTOR_KIND == 2
		inc h
		ld a, [hl+]
		ldh [hState], a
		ld a, [hl+]
		ldh [hTimer], a
		ld a, [hl+]
		ldh [hOwnKind], a
		xor a
		ldh [hPose], a
		IF !KIND_ENTERS_SLOPES
			REPT ACTOR_RELOAD - ACTOR_HEALTH
				inc l
			ENDR
			IF HAS_LAYERS && THIS_BLOCKS
				; A layer may have appeared around it.
				ldh a, [hClearedY]
				rra
				sbc a
				and [hl]
			ELSE
				or [hl]
			ENDC
			call z, CheckOwnIsClear
		ENDC
		ld hl, wOwnIsClear
		ld [hl+], a
		ld [hl], HIGH(KIND_SPEED)
		inc l
		ld [hl], KIND_FASTEST_RISE
		ASSERT wOwnDown == wOwnIsClear + 2 && OWN_BANK == 0
.namesOwn
		ld de, .own
		ld a, [de]
		rst RUN_OWN
		ASSERT RunOwn == RUN_OWN && @ - (.namesOwn + 1) == OWN_NAMED_BEFORE
		pop hl
		ldh a, [hOwnX]
		ld c, a
		ld [hl+], a
		ldh a, [hOwnY]
		ld b, a
		ld [hl-], a
		inc h
		ldh a, [hState]
		ld [hl+], a
		ldh a, [hTimer]
		ld [hl+], a
		ldh a, [hOwnKind]
		ld [hl-], a
		dec l
		dec h
		rra
		jp c, .poseLeft
	ENDC

.pose{FACING}
	load_look GROUND
	IF KIND_HAS_AIR_LOOK
		ldh a, [hPose]
		and a
		jr z, .show{FACING}
		load_look AIR
	ENDC
