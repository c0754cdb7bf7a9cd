; The moves of a hero in the air: jumping again, sliding down a wall and jumping off it, and gliding.

; A wall jump works this many pixels from the wall, since a player often lets go of it first.
DEF WALL_REACH EQU 3

	IF HAS_AIR_COUNTS
SECTION "Refreshing air moves", ROM0

; Gives back the jumps and dashes that have been made in the air.
; @destroy a
RefreshAirMoves:
	xor a
	ld [wAirJumps], a
	ld [wAirDashes], a
	ret
	ENDC

	IF HAS_DOUBLE_JUMP || HAS_WALL_JUMP
	hero_section "Jumping in the air"

; Deals with a jump that is wanted while there is no ground.
; @destroy all
JumpInAir:
	ldh a, [hHeroState]
	cp STATE_HURT
	ret z
	IF HAS_WALL_JUMP
		call JumpOffWall
		ret c
	ENDC
	IF HAS_DOUBLE_JUMP
		ldh a, [hPressed]
		bit B_A, a
		ret z
		ret_unless_allowed DOUBLE_JUMP
		ld hl, wAirJumps
		ld a, [hl]
		cp DOUBLE_JUMP_COUNT
		ret nc
		inc [hl]
		ld a, SOUND_DOUBLE_JUMP
		ld hl, -DOUBLE_JUMP_SPEED
		jp StartJump.with
	ELSE
		ret
	ENDC
	ENDC

	IF HAS_WALL_JUMP
	hero_section "Walls"

; Jumps away from a wall, if there is one on either side.
; @return carry set if so
; @destroy all
JumpOffWall:
	ret_unless_allowed WALL_JUMP
	ldh a, [hHeroFacing]
	call .try
	ret c
	ldh a, [hHeroFacing]
	xor LEFT
.try
	push af
	ld e, WALL_REACH
	call FeelWall
	pop bc
	ret nc
	ld a, b
	xor LEFT
	ldh [hHeroFacing], a
	ldh [hHeroHeading], a
	call StopHero
	ld hl, WALL_JUMP_PUSH
	store_word hHeroSpeed, h, l
	call_if HAS_AIR_COUNTS, RefreshAirMoves
	ld a, SOUND_WALL_JUMP
	ld hl, -WALL_JUMP_SPEED
	call StartJump.with
	ld a, STATE_KICK
	ldh [hHeroState], a
	ld a, WALL_JUMP_PUSH_TIME
	ldh [hStateCount], a
	scf
	ret

; Looks for a wall beside the hero. The map's side is none above the map, or where it leads on.
; @param  a, e  the side, and how many pixels away to look
; @return carry set if there is one
; @destroy all
FeelWall:
	ld l, a
	ldh a, [hHeroY + 1]
	and a
	ret z
	call FindHero
	add_duck
	ld a, e
	add HERO_W - 1
	bit 0, l
	jr z, .aimed
	xor a
	sub e
.aimed
	ld d, a
	ld e, HERO_H - 1
	IF HAS_CROUCH
		ldh a, [hHeroDuck]
		cpl
		add HERO_H
		ld e, a
	ENDC
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	call ScanColumn
	ccf
	IF HAS_WORLD
		ret nc
		ASSERT WALL_TILE == $FF
		inc a
		ret nz
		ld b, l
		call IsPassage
		ccf
	ENDC
	ret
	ENDC

	IF HAS_WALL_JUMP || HAS_GLIDE
	hero_section "Slow falls"

; Chooses among falling, sliding down a wall and gliding, and holds the fall to that speed.
; @destroy all
SlowFall:
	ldh a, [hHeroState]
	cp STATE_HURT
	ret z
	IF HAS_WALL_JUMP
		cp STATE_KICK
		ret z
	ENDC
	ldh a, [hHeroGrounded]
	and a
	jr nz, .free
	ldh a, [hHeroFall + 1]
	add a
	jr c, .free
	IF HAS_WALL_JUMP
		unless_allowed WALL_JUMP, .noWall
		ldh a, [hHeld]
		face_the_pad .noWall
		ld e, 1
		call FeelWall
		ld bc, STATE_WALL << 8 | SOUND_SCRAPE
		ld de, WALL_SLIDE_SPEED
		jr c, .hold
.noWall
	ENDC
	IF HAS_GLIDE
		unless_allowed GLIDE, .free
		ldh a, [hHeld]
		bit B_A, a
		ld bc, STATE_GLIDE << 8 | SOUND_GLIDE
		ld de, GLIDE_SPEED
		jr nz, .hold
	ENDC
.free
	xor a
	ldh [hHeroState], a
	ret

; @param  b, c  the state and its sound
; @param  de    its speed
.hold
	ld hl, hHeroState
	ld a, b
	cp [hl]
	ld [hl], a
	ld a, c
	call nz, PlayEffect
	jp LimitFall
	ENDC

	hero_section "Limiting a fall"

; Slows a hero who falls faster than de. The hero must not be rising.
; @destroy a
LimitFall:
	ldh a, [hHeroFall]
	sub e
	ldh a, [hHeroFall + 1]
	sbc d
	ret c
	store_word hHeroFall, d, e
	ret
