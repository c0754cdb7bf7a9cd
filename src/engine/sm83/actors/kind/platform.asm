; A moving platform. It never sleeps, and its entry in the level's list keeps its starting place.
; Far from the screen its health is 0, which tells the host so. This runs on into show.asm.

.far{FACING}
	set_field HEALTH, 0
	ret

; The camera does not follow a hero above the map, so the zone and the areas do not either.
.heroInSky{FACING}
	push de
	ld a, KIND_H
	call IsUnderHeroInSky
	jr nc, .missed{FACING}
	ldh a, [hHeroX]
	add HERO_W - 1
	sub c
	cp HERO_W + KIND_W - 1
	call c, .touched
.missed{FACING}
	pop de
	jp .skyTested{FACING}

.start{FACING}
	IF KIND_HOOKS & MAY_BE_HIDDEN
		call IsActorAbsent
		ret nz
	ENDC
	field SLEEPER
	ld a, [de]
	push hl
	ld l, a
	place_platform X, c, KIND_W
	ld a, l
	pop hl
	ld b, a
	leave_if_far X, ZONE_W
	push hl
	ld l, b
	place_platform Y, b, KIND_H
	pop hl
	ld [hl], c
	store_y
	ldh a, [hHeroY + 1]
	and a
	jp z, .heroInSky{FACING}
.skyTested{FACING}
	leave_if_far Y, ZONE_H
	set_field HEALTH, 1
	load_look GROUND
