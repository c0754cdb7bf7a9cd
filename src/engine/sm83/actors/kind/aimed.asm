; An enemy's shot, seen from above. ACTOR_ARC and ACTOR_TIMER hold its speeds across and down, in
; sixteenths of a pixel, and bit 7 of the second is set if it goes up. This runs on into show.asm.

	IF SIDE == RIGHT
.startRight
		handler .startLeft
		push hl
		IF KIND_OVERHANGS
			; It is larger than whoever has fired it, and may have started in a wall.
			set_body
			ld a, THIS_FIRST_SOLID
			ld h, 0
			call FindTile
			pop hl
			jp c, FreeSlot
			push hl
		ENDC
		ld de, (IN_ZONE_BIAS + KIND_H / 2) << 8 | (IN_ZONE_BIAS + KIND_W / 2)
		call MeasureToHero
		ld a, d
		or e
		ld [wWay], a
		ld de, .aims
		call Aim
		pop hl
		inc h
		ld a, e
		ld [hl+], a
		ld a, [wWay]
		bit ABOVE, a
		jr z, .aimed
		set 7, d
.aimed
		ld [hl], d
		inc l
		ASSERT ACTOR_KIND == 2
		res 0, [hl]
		bit LEFT, a
		jr nz, .aimedLeft
		dec l
		dec l
		dec h
		set_handler .flyRight
		jp .flyRight
.aimedLeft
		set 0, [hl]
		dec l
		dec l
		dec h
		set_handler .flyLeft
		jp .flyLeft
	ENDC

.enters{FACING}
	scan_ahead FreeSlot
	jp .flown{FACING}
.sinks{FACING}
	kind_scan_row KIND_H - 1, THIS_FIRST_SOLID, FreeSlot
	jp .moved{FACING}
.rise{FACING}
	advance_back b, e, .soars{FACING}
	jp .moved{FACING}
.soars{FACING}
	kind_scan_row 0, THIS_FIRST_SOLID, FreeSlot
	jp .moved{FACING}

	handler .fly{FACING}
	inc h
	load_sixteenths
	dec h
	IF SIDE == RIGHT
		advance_forward c, KIND_W, e, .enters{FACING}
	ELSE
		advance_back c, e, .enters{FACING}
	ENDC
.flown{FACING}
	ld [hl], c
	inc h
	inc l
	load_sixteenths
	ld a, [hl-]
	dec h
	add a
	jp c, .rise{FACING}
	advance_forward b, KIND_H, e, .sinks{FACING}
.moved{FACING}
	store_y
	load_look GROUND
