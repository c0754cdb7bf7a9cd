; The buttons of the weapons from above, and the shots that fly up and down. A swing that goes up or down
; is a thrust. A shot that does has the B_STUN_* bits of its hit in its AREA_STATE.

	hero_section "Weapons from above"

; B swings. A throws, unless it is about to use something.
; @destroy all
UseWeaponsFromAbove:
	IF HAS_WEAPON
		ldh a, [hPressed]
		bit B_B, a
		call nz, Swing
	ENDC
	IF HAS_SHOT
		ldh a, [hPressed]
		IF !HAS_WEAPON && !HAS_DASH && !HAS_RUN
			bit B_B, a
			jp nz, Throw
		ENDC
		bit B_A, a
		ret z
		ld a, [wHint]
		and a
		jp z, Throw
	ENDC
	ret

	IF HAS_SHOT
; Starts a shot from the middle of the hero's top or bottom.
; @param  hl    its state
; @param  a     AIM_UP or AIM_DOWN
; @param  b, c  the hero's position
; @destroy all
ThrowUpright:
	call UprightKnockBits
	or AREA_HITS
	ld [hl-], a
	ld d, a
	call FindUprightLook
	ld [hl-], a
	ld a, HERO_H - 1
	bit B_STUN_LEFT, d
	jr z, .placed
	ld a, SHOT_H - 1
.placed
	add b
	ld [hl-], a
	ld a, c
	add LOW(((HERO_W - SHOT_W) >> 1) + SHOT_W - 1)
	ld [hl], a
	ret

; Moves a shot up or down, as ShotRight does to the right.
; @param  hl  its area, whose look and bottom are kept up to date
; @destroy a, de, hl
MoveUprightShot:
	ASSERT AREA_BOTTOM == 1 && AREA_LOOK == 2 && AREA_STATE == 3
	REPT AREA_STATE
		inc l
	ENDR
	ld a, [hl-]
	ld d, a
	call FindUprightLook
	ld [hl-], a
	push hl
	ld a, [wLevel + LEVEL_FIRST_SOLID]
	ld l, a
	bit B_STUN_LEFT, d
	jr nz, .up
	call ShotDown
	jr .moved
.up
	call ShotUp
.moved
	pop hl
	push af
	ld a, b
	add SHOT_H - 1
	ld [hl], a
	pop af
	ret

; @param  d  a shot's state
; @return a  its look
FindUprightLook:
	push hl
	ld hl, .looks - 1
	bit B_STUN_LEFT, d
	jr nz, .chosen
	ld hl, .looks + SHOT_POSES - 1
.chosen
	ld a, [wShotPose]
	add l
	ld l, a
	adc h
	sub l
	ld h, a
	ld a, [hl]
	pop hl
	ret
.looks
	INCBIN "game/upright_shot.bin"

	define_move ShotDown, SHOT, 0, 1
	define_move ShotUp, SHOT, 0, -1
	ENDC
