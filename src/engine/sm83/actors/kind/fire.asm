; Fires a shot from the front of the actor's box, if the actor is on the screen.
; @param  de  the frames since it last fired
; @destroy a, de

.fire{FACING}
	; Until it can fire, it stays ready to.
	ld a, KIND_RELOAD - 1
	ld [de], a
	ldh a, [hFromCameraX]
	add c
	add KIND_W / 2
	cp SCREEN_W
	ret nc
	ldh a, [hFromCameraY]
	add b
	add KIND_H / 2
	cp SCREEN_H
	ret nc
	push bc
	ld a, b
	add LOW(KIND_SHOT_Y + KIND_SHOT_H / 2)
	ld b, a
	ld a, c
	add LOW((SIDE == RIGHT) * (KIND_W - KIND_SHOT_W) + KIND_SHOT_W / 2)
	ld c, a
	load_number a, SHOT
	IF SIDE == LEFT
		inc a
	ENDC
	call RequestSpawn
	pop bc
	ret nc
	xor a
	ld [de], a
	ld a, SOUND_FIRE
	jp PlayEffect
