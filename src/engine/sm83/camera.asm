; The camera keeps the hero inside a window of the screen, and itself inside the map.

; The window, for the top left of the hero's box. It is the same to the left and right.
DEF WINDOW_LEFT EQU (SCREEN_W - HERO_W) / 2 - CAMERA_SLACK
DEF WINDOW_RIGHT EQU SCREEN_W - HERO_W - WINDOW_LEFT
DEF WINDOW_BOTTOM EQU CAMERA_FEET - HERO_H
DEF WINDOW_TOP EQU WINDOW_BOTTOM - CAMERA_HEADROOM
; Seen from above, the window lies in the middle of the screen.
DEF MIDDLE_ROW EQU (SCREEN_H + 8 * HAS_HUD - HERO_H) / 2

; On the ground the camera rises until the hero is back at the bottom, this fast.
DEF SETTLE_SPEED EQU 2

SECTION "Looking ahead", WRAM0
wLookAhead: ds 1 ; from 0, all the way to the left, to 2 * LOOK_AHEAD

SECTION "Camera", ROM0

; Puts the camera where it would come to rest.
; @destroy all
CentreCamera:
	load_word h, l, hHeroX
	ld de, -((SCREEN_W - HERO_W) / 2) - LOOK_AHEAD
	add hl, de
	IF LOOK_AHEAD
		ldh a, [hHeroFacing]
		dec a
		and 2 * LOOK_AHEAD
		ld [wLookAhead], a
		ld e, a
		ld d, 0
		add hl, de
	ENDC
	call SetCameraX
	load_word h, l, hHeroY
	load_by_view de, -WINDOW_BOTTOM, -MIDDLE_ROW
	add hl, de
	jr SetCameraY

; @destroy all
FollowHero:
	call_if LOOK_AHEAD, LookAhead
	load_word h, l, hCameraX
	ldh a, [hHeroX]
	sub l
	IF LOOK_AHEAD
		add b
	ENDC
	ld bc, (WINDOW_LEFT + LOOK_AHEAD) << 8 | (WINDOW_RIGHT + LOOK_AHEAD)
	call StepToWindow
	call nz, SetCameraX
.upOrDown
	load_word h, l, hCameraY
	ldh a, [hHeroY]
	sub l
	ld e, a
	ldh a, [hHeroY + 1]
	sbc h
	jr nc, .below
	ld e, 0
.below
	IF HAS_TOP_DOWN
		ld bc, (MIDDLE_ROW - CAMERA_ROWS) << 8 | (MIDDLE_ROW + CAMERA_ROWS)
		if_top_down .step
	ENDC
	ld bc, WINDOW_TOP << 8 | WINDOW_BOTTOM
	ldh a, [hHeroGrounded]
	and a
	jr z, .step
	ld a, e
	cp WINDOW_TOP
	jr c, .step
	add SETTLE_SPEED
	ld b, a
	cp c
	jr c, .step
	ld b, c
.step
	ld a, e
	call StepToWindow
	ret z
	; fall through

; @param  hl  where the camera wants to be
; @destroy a, de, hl
SetCameraY:
	ld de, wLevel + LEVEL_CAMERA_MAX_Y
	call KeepInMap
	store_word hCameraY, h, l
	xor a
	sub l
	ldh [hFromCameraY], a
	ret

; @param  hl  where the camera wants to be
; @destroy a, de, hl
SetCameraX:
	ld de, wLevel + LEVEL_CAMERA_MAX_X
	call KeepInMap
	store_word hCameraX, h, l
	xor a
	sub l
	ldh [hFromCameraX], a
	ret

; Moves the camera along one axis.
; @param  a     the hero's place on the screen
; @param  b, c  the window's first and last place
; @param  hl    the camera
; @return hl    the camera, and z if it has not moved
; @destroy a, de
StepToWindow:
	cp b
	jr c, .back
	sub c
	ret z
	jr nc, .forward
	xor a
	ret
.forward
	cp CAMERA_SPEED
	jr c, .add
	ld a, CAMERA_SPEED
.add
	ld e, a
	ld d, 0
	add hl, de
	and a
	ret
.back
	sub b
	cp -CAMERA_SPEED
	jr nc, .subtract
	ld a, -CAMERA_SPEED
.subtract
	ld e, a
	ld d, -1
	add hl, de
	and a
	ret

; @param  hl  a camera position
; @param  de  the address of its largest value
; @return hl  the nearest position in the map
; @destroy a, de
KeepInMap:
	ASSERT MAP_ORIGIN == 256
	ld a, h
	and a
	jr nz, .notBefore
	ld hl, MAP_ORIGIN
	ret
.notBefore
	ld a, [de]
	sub l
	inc e
	ld a, [de]
	sbc h
	ret nc
	ld a, [de]
	ld h, a
	dec e
	ld a, [de]
	ld l, a
	ret

SECTION "Turning the view", ROM0

; Turns the view a pixel toward where the hero is going.
; @return b  wLookAhead
; @destroy a, hl
LookAhead:
	ld hl, hHeroSpeed
	ld a, [hl+]
	or [hl]
	ld hl, wLookAhead
	ld b, [hl]
	ret z
	ldh a, [hHeroHeading]
	dec a
	and 2 * LOOK_AHEAD
	cp b
	ret z
	inc b
	jr nc, .turned
	dec b
	dec b
.turned
	ld [hl], b
	ret

SECTION "Bottom in view", ROM0

; @return carry set if the map ends less than 32 pixels below the screen
; @destroy a, e
IsBottomInView:
	push hl
	ld hl, hCameraY
	ld a, [wLevel + LEVEL_CAMERA_MAX_Y]
	sub [hl]
	ld e, a
	inc l
	ld a, [wLevel + LEVEL_CAMERA_MAX_Y + 1]
	sbc [hl]
	pop hl
	ret nz
	ld a, e
	cp 32
	ret
