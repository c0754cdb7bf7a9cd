; Moves an actor against tiles for its own behaviour. This is part of own.asm's section.

; Reads the column of cells beside the actor. If none is solid, it takes the move and returns.
; @param  a  the x of that column
; @param  c  the actor's new x
; @return z  if only a pixel of wall is in the way, which is no wall
; @destroy a, b, de, hl
MACRO move_unless_wall
	rrca
	rrca
	rrca
	ld l, a
	ldh a, [hOwnY]
	ld b, a
	rlca
	rlca
	ld h, a
	xor l
	and $E0
	xor l
	ld l, a
	ld a, h
	and 3
	or HIGH(wRing)
	ld h, a
	ld a, b
	or -8
	ld b, a
	ldh a, [hBodyH]
	add b
	ld b, a ; the pixels of the edge past its first cell, less one
	ld de, 32
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	jr nc, .last\@
.cell\@
	dec a
	cp [hl]
	jr c, .isWall\@
	add hl, de
	res 2, h
	ld a, b
	sub 8
	ld b, a
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	jr nc, .cell\@
.last\@
	dec a
	cp [hl]
	jr c, .isStep\@
	ld a, c
	ldh [hOwnX], a
	ret
.isStep\@
	ldh a, [hOwnY]
	ld hl, hBodyH
	add [hl]
	and 7
.isWall\@
ENDM

; These go on with OwnMoveAcross, for a move of e pixels.
MoveOwnLeft:
	grant_move .isTooFar, .granted
	ldh a, [hOwnX]
	sub e
	ld c, a
	cpl
	and 7
	cp e
	ld a, c
	jr c, .enters
	ldh [hOwnX], a
	ret
.isTooFar
	shorten_move .granted
.enters
	move_unless_wall
	ldh a, [hOwnX]
	jr z, .climbs
	and $F8
	ldh [hOwnX], a
	scf
	ret
.climbs
	sub c
	ld e, a
	ld d, -1
	jp CreepOwnAcross.granted

EnterOwnRight:
	ldh a, [hBodyW]
	add c
	move_unless_wall
	ldh a, [hOwnX]
	jr z, .climbs
	ld hl, hBodyW
	add [hl]
	or 7
	sub [hl]
	ldh [hOwnX], a
	scf
	ret
.climbs
	cpl
	scf
	adc c
	ld e, a
	ld d, 1
	jr CreepOwnAcross.granted

; As OwnMoveAcross, a pixel at a time.
CreepOwnAcross:
	inc l
	ld e, a
	ld d, 1
	add a
	jr nc, .sized
	xor a
	sub e
	ld e, a
	ld d, -1
.sized
	grant_move .isTooFar, .taken
	ld a, e
	and a
	ret z
.granted
	ldh a, [hOwnX]
	ld c, a
	ldh a, [hOwnY]
	ld b, a
	xor a
	ldh [hBodyGrounded], a
	call CreepAcross
	ld a, b
	ldh [hOwnY], a
	ld a, c
	ldh [hOwnX], a
	ret
.isTooFar
	shorten_move .taken

; Reads the row of cells above or below the actor. If none is the tile \1 or later, it takes the move.
; @param  a     the y of that row
; @param  b, c  the actor's new position
; @destroy a, c, de, hl
MACRO move_unless_row
	rlca
	rlca
	ld e, a
	and 3
	or HIGH(wRing)
	ld d, a
	find_column 0
	ld a, c
	and 7
	ld hl, hBodyW
	add [hl]
	ld c, a
	ld hl, wLevel + \1
.cell\@
	ld a, [de]
	cp [hl]
	jr nc, .isBlocked\@
	ld a, c
	sub 8
	ld c, a
	ccf
	jr nc, .moved
	next_column
	jr .cell\@
.isBlocked\@
ENDM

OwnMoveDown:
	ld hl, wOwnDown
	ld e, a
	ld d, a
	add a
	jr nc, .sized
	xor a
	sub e
	ld e, a
.sized
	grant_move .isTooFar, .granted
	ld a, e
	and a
	ret z
	ldh a, [hOwnX]
	ld c, a
	ldh a, [hOwnY]
	ld b, a
	bit 7, d
	jr nz, .up
	ld l, LOW(wOwnIsClear)
	bit 0, [hl]
	jr z, .creeps
	add e
	ld b, a
	ldh a, [hBodyH]
	add b
	and 7
	cp e
	jr c, .enters
.moved
	ld a, b
	ldh [hOwnY], a
	ret
.isTooFar
	shorten_move .granted
.up
	advance_back b, e, .entersAbove
	jr .moved
.creeps
	call CreepDown
	jr .moved
.entersAbove
	ld a, b
	move_unless_row LEVEL_FIRST_SLOPE
	flush_back b
	scf
	jr .moved
.enters
	ldh a, [hBodyH]
	add b
	move_unless_row LEVEL_FIRST_FLOOR
	ld hl, hBodyH
	ld a, b
	add [hl]
	and $F8
	scf
	sbc [hl]
	ldh [hOwnY], a
	scf
	ret
