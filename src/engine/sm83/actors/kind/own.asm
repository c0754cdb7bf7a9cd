; A kind with a maker's own behaviour. This runs on into show.asm.

	IF SIDE == RIGHT
.startRight
		handler .startLeft
		ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
		call SetBody
		ld de, .own
		call RunOwn
		jp c, .poseLeft
	ENDC

.pose{FACING}
	load_look GROUND
	ldh a, [hPose]
	and a
	jr z, .show{FACING}
	load_look AIR
