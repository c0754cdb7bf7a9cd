; Fires a shot from the front of the actor's box, or seen from above from its centre, if the actor is on
; the screen.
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
	DEF MUZZLE_X = (SIDE == RIGHT) * (KIND_W - KIND_SHOT_W)
	DEF MUZZLE_Y = KIND_SHOT_Y
	IF THIS_IS_TOP_DOWN
		DEF MUZZLE_X = (KIND_W - KIND_SHOT_W) / 2
		DEF MUZZLE_Y = (KIND_H - KIND_SHOT_H) / 2
	ENDC
	ld a, b
	add LOW(MUZZLE_Y + KIND_SHOT_H / 2)
	ld b, a
	ld a, c
	add LOW(MUZZLE_X + KIND_SHOT_W / 2)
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
