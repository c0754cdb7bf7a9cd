; The weapon that B swings, and the shots that the hero throws.

DEF SWING_BUFFER EQU 6

SECTION "Shots", WRAM0
wShotPart: ds 1
wShotTimer: ds 1
wShotPose: ds 2

	hero_section "Hero weapons"

; Moves the shots and the swing on, and starts one of them if B was pressed.
; @destroy all
RunWeapons:
	IF HAS_SHOT
		call MoveShots
	ENDC
	IF HAS_WEAPON
		ldh a, [hSwingTime]
		sub 1
		adc 0
		ldh [hSwingTime], a
		ldh a, [hSwingWanted]
		and a
		call nz, Swing
	ENDC
	if_top_down UseWeaponsFromAbove
	ldh a, [hPressed]
	IF THROWS_ON_SELECT
		bit B_SELECT, a
		jp nz, Throw
	ENDC
	bit B_B, a
	ret z
	IF HAS_SHOT && !THROWS_ON_SELECT
		IF HAS_WEAPON
			ldh a, [hHeld]
			bit B_{THROW_DIRECTION}, a
			jr z, Swing
			IF HAS_SWING_DOWN && B_{THROW_DIRECTION} == B_DOWN
				call WouldSwingDown
				jr c, Swing
			ENDC
		ENDC
		jp Throw
	ELIF !HAS_WEAPON
		ret
	ENDC

	IF HAS_WEAPON
; Starts a swing. If one is near its end, the next follows it.
; @destroy all
Swing:
	ldh a, [hSwingTime]
	cp SWING_BUFFER + 1
	ret nc
	ldh [hSwingWanted], a
	and a
	ret nz
	ld a, SOUND_SWING
	call PlayEffect
	ld a, WEAPON_TIME
	ldh [hSwingTime], a
	call_if HAS_THRUST, AimSwing
	IF HAS_ACTORS
		ld hl, wSwing
		inc [hl]
		jp nz, ForgetOneSwing
		inc [hl]
		jp ForgetOneSwing
	ELSE
		ret
	ENDC
	ENDC

	IF HAS_SHOT
; Throws a shot from the front of the hero's box, if one is to be had.
; @destroy all
Throw:
	ld hl, hShotAreas + AREA_STATE
	ld de, AREA_BYTES
	ld b, SHOT_COUNT
.find
	ld a, [hl]
	and a
	jr z, .found
	add hl, de
	dec b
	jr nz, .find
	ret
.found
	IF COUNTS_AMMO
		ld a, [wAmmo]
		sub 1
		ret c
		ld [wAmmo], a
	ENDC
	ld a, SOUND_THROW
	call PlayEffect
	call FindHero
	IF HAS_TOP_DOWN
		ld a, [wHeroAim]
		and a
		jp nz, ThrowUpright
	ENDC
	ld a, AREA_HITS
	ld [hl-], a
	ldh a, [hHeroFacing]
	ld e, a
	ld a, [wShotPose + 1]
	or e
	ld [hl-], a
	add_by_stance SHOT_Y + SHOT_H - 1, CROUCHED_SHOT_Y + SHOT_H - 1
	ld [hl-], a
	ld a, HERO_W - 1
	dec e
	jr nz, .placed
	ld a, SHOT_W - 1
.placed
	add c
	ld [hl], a
	ret

; @destroy all
MoveShots:
	ld hl, wShotTimer
	ld a, [hl]
	and a
	jr nz, .posed
	ld [hl], SHOT_FRAME_TIME
	push hl
	inc hl
	ld de, ShotAnimation
	call NextPose
	pop hl
.posed
	dec [hl]
	dec hl
	ASSERT wShotPart == wShotTimer - 1 && wShotPose == wShotTimer + 1
	ld a, [hl]
	add LOW(SHOT_SPEED)
	ld [hl], a
	ld a, HIGH(SHOT_SPEED)
	adc 0
	ld e, a
	FOR AREA, 0, SHOT_COUNT * AREA_BYTES, AREA_BYTES
		ld hl, hShotAreas + AREA + AREA_STATE
		ld a, [hl]
		and a
		call nz, MoveShot
	ENDR
	ret

; A shot that meets a wall stops flush with it, and can still hit in that frame.
; @param  hl  its state, which is in a too
; @param  e   pixels
; @destroy a, bc, d, hl
MoveShot:
	and AREA_ENDS
	jr nz, .gone
	push hl
	push de
	dec l
	ld a, [wShotPose + 1]
	rr [hl]
	adc 0
	ld [hl-], a
	ld d, a
	ld a, [hl-]
	sub SHOT_H - 1
	ld b, a
	ld a, [hl]
	sub SHOT_W - 1
	ld c, a
	push hl
	IF HAS_TOP_DOWN
		ld a, l
		add AREA_STATE
		ld l, a
		bit B_STUN_UPRIGHT, [hl]
		jr z, .level
		pop hl
		push hl
		call MoveUprightShot
		jr .moved
.level
	ENDC
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	ld l, a
	bit 0, d
	jr nz, .left
	call ShotRight
	jr .moved
.left
	call ShotLeft
.moved
	IF HAS_BREAKABLES
		push af
		push bc
		call c, BreakCell
		pop bc
		pop af
	ENDC
	pop hl
	sbc a
	ld d, a
	ld a, c
	add SHOT_W - 1
	ld [hl], a
	ld a, d
	pop de
	pop hl
	and AREA_ENDS
	or [hl]
	ld [hl], a

	ldh a, [hFromCameraX]
	add c
	add SHOT_W - 1
	cp SCREEN_W + SHOT_W - 1
	jr nc, .gone
	ldh a, [hFromCameraY]
	add b
	add SHOT_H - 1
	cp SCREEN_H + SHOT_H - 1
	ret c
.gone
	ld [hl], 0
	ret

	define_move ShotRight, SHOT, 1, 0
	define_move ShotLeft, SHOT, -1, 0

ShotAnimation:
	INCBIN "game/shot.bin"
	db END_OF_ANIMATION
	ENDC
