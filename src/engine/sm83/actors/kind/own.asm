; A kind with a maker's own behaviour. This runs on into show.asm.

	IF SIDE == RIGHT
.own
		db BANK(Behaviour{d:KIND_CODE}), KIND_MOST_ACROSS, KIND_MOST_DOWN
		IF KIND_RELOAD
			dw .fireRight, .fireLeft
		ELSE
			dw 0, 0
		ENDC
		INCBIN "game/level{d:THIS_LEVEL}/spawns{d:KIND}.bin"

.startRight
.startLeft
		ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
		call SetBody
		ld de, .own
		call RunOwn
		jp c, .poseLeft
	ENDC

.pose{FACING}
	load_tile GROUND
	ldh a, [hPose]
	and a
	jr z, .show{FACING}
	load_tile AIR
