; A large actor is awake while part of it lies outside the ring, where there are no tiles to read.
; Until the camera comes nearer it is held: it is drawn and can be hit, but does not move.

	DEF STEP_ROOM_X = 4
	DEF STEP_ROOM_Y = 8
	; Two boxes that are 256 pixels apart would seem to meet. So a held actor is tested only while its
	; box reaches no farther than this past the screen.
	DEF OVERHANG_X = 256 - SCREEN_W - AREAS_REACH
	IF OVERHANG_X > KIND_W
		DEF OVERHANG_X = KIND_W
	ENDC
	DEF OVERHANG_Y = RING_LEAD_Y - 4
	IF OVERHANG_Y > KIND_H
		DEF OVERHANG_Y = KIND_H
	ENDC

; Returns if the actor's next step lies in the ring. If not, it takes over from the handler.
; @destroy a, de
.holdOffRing
	ldh a, [hRingY]
	ld e, a
	ld a, b
	sub e
	sub STEP_ROOM_Y
	IF KIND_FALLS && KIND_ARC_RISE
		; A jump ends before it would be held, or the actor would hang above its ledge.
		cp 8
		jr nc, .belowRingTop
		ld e, a
		end_jump
		ld a, e
.belowRingTop
	ENDC
	cp 257 - KIND_H - 2 * STEP_ROOM_Y
	jr nc, .held
	ldh a, [hRingX]
	ld e, a
	ld a, c
	sub e
	sub STEP_ROOM_X
	cp 257 - KIND_W - 2 * STEP_ROOM_X
	ret c
.held
	pop af
	IF KIND_FALLS
		; One that has fallen out of the map goes on falling.
		ldh a, [hFromCameraY]
		add b
		add LOW(KIND_H / 2 - SCREEN_H)
		cp ZONE_MARGIN + LARGE_SLACK + 2 * CAMERA_SPEED
		call c, IsBottomInView
		jr nc, .notInPit
		ld a, b
		add 4
		ld b, a
		store_y
.notInPit
	ENDC
	field KIND
	ld a, [de]
	rra
	jr c, .heldLeft

	FOR SIDE, 2
		name_sides
.held{FACING}
		IF KIND_ROLE == ROLE_SHOT
			; A shot flies on, and so out of the zone.
			ld a, c
			add LOW((1 - 2 * SIDE) * HIGH(KIND_SPEED + 255))
			ld c, a
			ld [hl], c
		ENDC
		load_look GROUND
		ldh a, [hFromCameraX]
		add c
		add OVERHANG_X
		cp SCREEN_W + 2 * OVERHANG_X - KIND_W + 1
		jp nc, .draw{FACING}
		ldh a, [hFromCameraY]
		add b
		add OVERHANG_Y
		cp SCREEN_H + 2 * OVERHANG_Y - KIND_H + 1
		jp nc, .draw{FACING}
		jp .show{FACING}
	ENDR
