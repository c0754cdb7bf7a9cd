; The handlers of a kind that roams: one for each way that it can go, and one for resting. They only
; move it, and read no tile; stride.asm says why that is safe. This runs on into show.asm.

	; Its box lies in the middle of the fewest cells that hold it.
	DEF STOP_X = (-KIND_W & 7) / 2
	DEF STOP_Y = (-KIND_H & 7) / 2

; After waking or being stunned it may be between stops. It goes to the nearest, whose cells are among
; those that its box is in already. There it waits for a choice.
	handler .start{FACING}
	reload
	IF KIND_SPEED
		IF KIND_SPEED < 256
			ld a, [wShared + KIND_SHARED + SHARED_STEP]
			and a
			jr z, .rests{FACING}
		ENDC
		ld d, HIGH(StepsToStop)
		settle_along c, STOP_X
		ld [hl+], a
		settle_along b, STOP_Y
		ld [hl-], a
		add_constant STOP_X - STOP_Y
		xor c
		and STRIDE - 1
		jr nz, .rests{FACING}
		ld a, e
		and STRIDE - 1
		jr nz, .rests{FACING}
	ENDC
	ld a, [wChoicesLeft]
	and a
	jp nz, .atStop
	jr .rests{FACING}

	handler .rest{FACING}
	reload
	; ACTOR_TIMER counts up to 0.
	inc h
	inc l
	inc [hl]
	jp z, .rested
	dec l
	dec h
.rests{FACING}
	load_look_of_way
	jp .show{FACING}

	FOR GOES_UP, 2
		IF GOES_UP
			REDEF VERTICAL EQUS "Up"
			handler .up{FACING}
		ELSE
			REDEF VERTICAL EQUS "Down"
			handler .down{FACING}
		ENDC
		reload
		load_step
		stride_along b, GOES_UP, {STEP}, STOP_Y, .arrives
		store_y
		IF GOES_UP
			load_facing_look UP
		ELSE
			load_facing_look DOWN
		ENDC
		jp .show{FACING}

		IF KIND_CHASES
			handler .aheadAnd{VERTICAL}{FACING}
			reload
			ld a, [wShared + KIND_SHARED + SHARED_DIAGONAL + 1]
			ld e, a
			IF GOES_UP
				ld a, b
				sub e
			ELSE
				add b
			ENDC
			ld b, a
			stride_along c, SIDE, e, STOP_X, .arrives
			ld a, c
			ld [hl+], a
			ld a, b
			ld [hl-], a
			load_look GROUND
			jp .show{FACING}
		ENDC
	ENDR

	handler .ahead{FACING}
	reload
	load_step
	stride_along c, SIDE, {STEP}, STOP_X, .arrives
	ld [hl], c
	load_look GROUND
