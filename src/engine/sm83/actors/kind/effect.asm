; The defeat effect: it plays once, then leaves a drop or nothing. This runs on into show.asm.

.end{FACING}
	find_feet
	jp EndEffect

.start{FACING}
	field TIMER
	ld a, [de]
	inc a
	cp KIND_FRAME_TIME
	jr c, .timed{FACING}
	inc h
	inc [hl]
	dec h
	xor a
.timed{FACING}
	ld [de], a
	dec e
	ASSERT ACTOR_ARC == ACTOR_TIMER - 1
	ld a, [de]
	add LOW({KIND_LABEL}Home.groundPoses)
	ld e, a
	adc HIGH({KIND_LABEL}Home.groundPoses)
	sub e
	ld d, a
	ld a, [de]
	cp END_OF_ANIMATION
	jr z, .end{FACING}
	ld d, a
