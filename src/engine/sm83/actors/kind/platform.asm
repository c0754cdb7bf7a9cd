; A moving platform. It never sleeps, and its entry in the level's list keeps its starting place.
; Far from the screen its health is 0, which tells the host so. This runs on into show.asm.

.far{FACING}
	pop hl
	set_field HEALTH, 0
	ret

.start{FACING}
	field SLEEPER
	ld a, [de]
	push hl
	ld l, a
	place_platform X, c, KIND_W, ZONE_W
	place_platform Y, b, KIND_H, ZONE_H
	pop hl
	ld [hl], c
	store_y
	set_field HEALTH, 1
	load_look GROUND
