; The routines of terrain/creep.asm for one kind, whose sizes and thresholds are immediates. They take
; about half the time. The box spans two or three columns, and all slopes are of 45 degrees.

; As FindGap, but it keeps hl.
.findGap
	push hl
	ld l, e
	find_cell 0, KIND_H - 1
	push de
	find_surface THIS_FIRST_SLOPE
	pop de
	ld a, b
	add KIND_H - 1
	cpl
	or $F8
	add h
	bit 3, h
	jr z, .gapFound
	cp l
	jr nc, .gapFound
	ld l, a
	next_row
	find_surface THIS_FIRST_FLOOR
	ld a, h
	add l
.gapFound
	pop hl
	ret

; As CreepDown, by CREEP_FALL_SPEED.
.creepDown
	call .findGap
	bit 7, a
	jr nz, .buried
	cp CREEP_FALL_SPEED
	jr c, .lands
	ld a, CREEP_FALL_SPEED
	add b
	ld b, a
	and a
	ret
.buried
	call .creepUp
	xor a
.lands
	add b
	ld b, a
	scf
	ret

; As CreepUp, by one pixel.
.creepUp
	ld a, b
	dec b
	and 7
	ret nz
	scan_row 0, KIND_W, THIS_FIRST_SLOPE, .underCeiling
	and a
	ret
.underCeiling
	inc b
	scf
	ret

	FOR SIDE, 2
		name_sides
; As CreepAcross, the way that it faces.
.creepAcross{FACING}
		push de
		IF SIDE == RIGHT
			inc c
			ld a, c
			add KIND_W - 1
		ELSE
			ld a, c
			dec c
		ENDC
		and 7
		jr z, .creepsIn{FACING}
.creptIn{FACING}
		ld e, 2
		call .findGap
		and a
		jr z, .creptOn{FACING}
		inc a
		jr z, .climbs{FACING}
		bit 7, a
		jr nz, .creptToWall{FACING}
		ld e, a
		ldh a, [hBodyGrounded]
		and a
		jr z, .creptOn{FACING}
		inc b
		ld a, e
		cp 2
		jr z, .creptOn{FACING}
		dec b
		xor a
		ldh [hBodyGrounded], a
		jr .creptOn{FACING}
.climbs{FACING}
		call .creepUp
		jr c, .creptToWall{FACING}
.creptOn{FACING}
		pop de
		IF KIND_SPEED > 256
			dec e
			jr nz, .creepAcross{FACING}
		ENDC
		and a
		ret
.creepsIn{FACING}
		ld a, b
		add KIND_H - 1
		cpl
		or $F8
		add KIND_H - 1
		jr nc, .creptIn{FACING}
		ld e, a
		ld d, (SIDE == RIGHT) * (KIND_W - 1)
		ld a, THIS_FIRST_SLOPE
		call ScanColumn
		jr c, .creptIn{FACING}
.creptToWall{FACING}
		pop de
		IF SIDE == RIGHT
			dec c
		ELSE
			inc c
		ENDC
		scf
		ret
	ENDR
