; A script can take the controls and move the camera. Both go back to the player when it ends.

DEF CAMERA_FOLLOWS EQU 0
; It stays where it is, and the hero cannot walk off the screen.
DEF CAMERA_LOCKED EQU 1
; In these two it may be far from the hero, who then has no tiles to stand on, and so is frozen.
DEF CAMERA_PANS EQU 2
DEF CAMERA_RETURNS EQU 3
DEF PAN_SPEED EQU 4

; Where a camera that has panned comes back to, and whether it is then locked.
DEF BACK_TO_FOLLOW EQU 0
DEF BACK_TO_LOCK EQU 1 ; at the hero
DEF BACK_TO_VIEW EQU 2 ; at wLockedView

SECTION "Director", WRAM0
wDirector: ds 2 ; the TASK_IS_WAITING of the script that last took the controls or the camera

SECTION "Controls", WRAM0
wControlsAreLocked: ds 1
wForcedButtons: ds 1

SECTION "Moved camera", WRAM0
wCameraMode: ds 1
wCameraGoal: ds 4
wCameraIsMoving: ds 1
wAfterPan: ds 1
wLockedView: ds 4

SECTION "Cutscenes", ROM0

; @destroy a, bc, hl
BecomeDirector:
	task_field TASK_IS_WAITING
	store_pointer wDirector
	ret

; Gives the controls and the camera back if the script that took them has ended.
; @destroy a, hl
EndCutscene:
	load_pointer wDirector
	ld a, h
	and a
	ret z
	ld a, [hl]
	and a
	ret nz
	ld [wDirector + 1], a
	IF HAS_CONTROL_LOCK
		ld [wControlsAreLocked], a
	ENDC
	IF HAS_CAMERA_MOVES
		ld hl, wCameraMode
		ld a, [hl]
		cp CAMERA_PANS
		ret nz
		inc [hl]
	ENDC
	ret

SECTION "Unhiding the hero", ROM0

; Draws a hero who is blinking, and would else be unseen for as long as the world stands still.
; @destroy a, hl
UnhideHero:
	ldh a, [hGrace]
	and 2
	ret z
	IF HAS_CAMERA_MOVES
		ld a, [wCameraMode]
		cp CAMERA_PANS
		ret nc
	ENDC
	push bc
	push de
	ld hl, .atHome
	call CallAtHome
	pop de
	pop bc
	ret
.atHome
	ld hl, wOam
	ld c, LOW(hHeroArea)
	jp DrawHeroArea

SECTION "Locked controls", ROM0

; Takes the controls, and holds buttons in the player's stead.
; @param  e  the buttons
HoldButtons:
	ld hl, wControlsAreLocked
	ld a, 1
	ld [hl+], a
	ld [hl], e
	jp BecomeDirector

; Replaces the buttons that have just been read. A script only holds directions, so it presses nothing.
; @destroy a
ForceButtons:
	ld a, [wControlsAreLocked]
	and a
	ret z
	ld a, [wForcedButtons]
	ldh [hHeld], a
	xor a
	ldh [hPressed], a
	ret

SECTION "Moving the camera", ROM0

; @param  de, bc  the pixel of the map to bring to the screen's centre
PanTo:
	ld hl, MAP_ORIGIN - SCREEN_W / 2
	add hl, de
	call .keepPositive
	store_pointer wCameraGoal
	ld hl, MAP_ORIGIN - SCREEN_H / 2
	add hl, bc
	call .keepPositive
	store_pointer wCameraGoal + 2
	ld a, [wCameraMode]
	cp CAMERA_PANS
	jr nc, .noted
	ASSERT BACK_TO_FOLLOW == 2 * CAMERA_FOLLOWS && BACK_TO_VIEW == 2 * CAMERA_LOCKED
	add a
	ld [wAfterPan], a
	load_word h, l, hCameraX
	store_pointer wLockedView
	load_word h, l, hCameraY
	store_pointer wLockedView + 2
.noted
	ld a, CAMERA_PANS
	ld [wCameraMode], a
	ld [wCameraIsMoving], a
	jp BecomeDirector
.keepPositive
	bit 7, h
	ret z
	ld h, 0
	ret

; The camera can be locked only with the hero in view. Otherwise it first comes back.
LockCamera:
	call IsHeroInView
	ld a, CAMERA_LOCKED
	jr c, SetCameraMode
	ld a, [wAfterPan]
	and a
	jr nz, UnlockCamera.return
	ld a, BACK_TO_LOCK
	jr UnlockCamera.return

UnlockCamera:
	ld a, BACK_TO_FOLLOW
.return
	ld [wAfterPan], a
	ld a, [wCameraMode]
	cp CAMERA_PANS
	ld a, CAMERA_FOLLOWS
	jr c, SetCameraMode
	ld a, CAMERA_RETURNS
	ld [wCameraMode], a
	ld [wCameraIsMoving], a
	ret

; Lets the hero play again.
; @param  a  CAMERA_FOLLOWS or CAMERA_LOCKED
; @destroy all
SetCameraMode:
	ld [wCameraMode], a
	xor a
	ld [wCameraIsMoving], a
	jp RecheckFooting

; Sets carry if the hero is on the screen on axis \1, whose size is \2 and the hero's \3, or at most 16 pixels off it.
MACRO test_view
	ldh a, [hCamera\1]
	sub 16
	ld e, a
	ldh a, [hCamera\1 + 1]
	sbc 0
	ld d, a
	ldh a, [hHero\1]
	sub e
	ld e, a
	ldh a, [hHero\1 + 1]
	sbc d
	and a
	ret nz
	ld a, e
	cp \2 + 32 - \3
ENDM

; @return carry set if so
; @destroy a, de
IsHeroInView:
	call .across
	ret nc
	test_view Y, SCREEN_H, HERO_H
	ret
.across
	test_view X, SCREEN_W, HERO_W
	ret

; Stands in for FollowHero. A locked camera follows a hero who leaves the screen up or down, and is
; unlocked if a platform carries the hero out sideways.
; @destroy all
FollowUnlessLocked:
	ld a, [wCameraMode]
	and a
	jp z, FollowHero
	call IsHeroInView
	ret c
	call IsHeroInView.across
	jp c, FollowHero.upOrDown
	xor a
	ld [wCameraMode], a
	ret

; Shortens a step that would take the hero off a locked screen.
; @param  c, e  the direction and the pixels
; @return e  those allowed, and z if none
; @destroy a, d
ConfineHero:
	ld a, [wCameraMode]
	cp CAMERA_LOCKED
	ret nz
	IF HAS_TOP_DOWN
		bit 1, c
		jr z, .across
		ldh a, [hFromCameraY]
		ld d, a
		ldh a, [hHeroY]
		add d
		ASSERT ABOVE == 2 && BELOW == 3
		bit 0, c
		jr z, .room
		cpl
		add SCREEN_H - HERO_H + 1
		jr .room
.across
	ENDC
	ldh a, [hFromCameraX]
	ld d, a
	ldh a, [hHeroX]
	add d
	ld d, a
	ld a, c
	and a
	ld a, d
	jr nz, .room
	ld a, SCREEN_W - HERO_W
	sub d
.room
	; A hero who is partly off the screen has a room that is negative.
	cp -32
	jr c, .notOff
	xor a
.notOff
	cp e
	jr nc, .allowed
	ld e, a
.allowed
	ld a, e
	and a
	ret

; Moves the camera toward the word at \2 on axis \1, and counts in wCameraIsMoving whether it moved.
MACRO pan_along
	load_word d, e, hCamera\1
	load_pointer \2
	call StepToGoal
	push de
	call SetCamera\1
	pop de
	ld a, l
	sub e
	ld hl, wCameraIsMoving
	or [hl]
	ld [hl], a
ENDM

; Does the hero's and the camera's part of a frame while the camera pans.
; @return a  the low address of the next free place in wOam
; @destroy all
RunPan:
	ld a, [wCameraMode]
	cp CAMERA_RETURNS
	jr nz, .pan
	ld a, [wAfterPan]
	cp BACK_TO_VIEW
	jr nz, .toHero
	ld hl, wLockedView
	ld de, wCameraGoal
	ld bc, 4
	call Copy
	jr .pan
.toHero
	load_word h, l, hHeroX
	ld de, -((SCREEN_W - HERO_W) / 2)
	add hl, de
	store_pointer wCameraGoal
	load_word h, l, hHeroY
	load_by_view de, -WINDOW_BOTTOM, -MIDDLE_ROW
	add hl, de
	store_pointer wCameraGoal + 2
.pan
	xor a
	ld [wCameraIsMoving], a
	pan_along X, wCameraGoal
	pan_along Y, wCameraGoal + 2
	ld hl, wCameraMode
	and a
	jr nz, .moved
	ld a, [hl]
	cp CAMERA_RETURNS
	jr nz, .moved
	ld a, [wAfterPan]
	ASSERT CAMERA_FOLLOWS == BACK_TO_FOLLOW
	and a
	jr z, .back
	ld a, CAMERA_LOCKED
.back
	call SetCameraMode
.moved
	IF HAS_BLOCKS
		ld a, 1
		ldh [hClearedY], a
	ENDC
	xor a
	ldh [hHeld], a
	IF HAS_WEAPON
		ldh [hSwingTime], a
	ENDC
	clear_shots
	call PlaceAreas
	xor a
	ldh [hHeroArea + AREA_STATE], a
	call IsHeroInView
	jp c, DrawHero
	xor a
	ret

; @param  de, hl  the camera and its goal on one axis
; @return hl      the goal, or as near to it as one frame gets
; @destroy a, bc
StepToGoal:
	ld a, l
	sub e
	ld c, a
	ld a, h
	sbc d
	ld b, a
	push hl
	ld hl, PAN_SPEED
	add hl, bc
	ld a, h
	and a
	ld a, l
	pop hl
	jr nz, .far
	cp 2 * PAN_SPEED + 1
	ret c
.far
	ld hl, PAN_SPEED
	bit 7, b
	jr z, .step
	ld hl, -PAN_SPEED
.step
	add hl, de
	ret
