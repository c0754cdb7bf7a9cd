; Ladders. The hero is on one while the middle of the box is, or nearly, and moves by the same code as
; ever, so a ladder cannot lead into a wall. Any way off it is always open.

DEF LADDER_SLACK EQU 3
; Half the hero's width, or a cell if that is more.
DEF LADDER_REACH EQU 8 + (HERO_W > 16) * (HERO_W - 15) / 2

	hero_section "Ladders"

; Runs STATE_LADDER. hStateCount is 0 until Up has worked a door or a sign.
RunLadder:
	call Climb
	ret c
	jp RunFree.steer

; @return carry set if the hero is still on the ladder, and has been moved for this frame
; @destroy all
Climb:
	ldh a, [hHeld]
	ld b, a
	call_if HAS_LADDER_TURNS, TurnOnLadder
	ldh a, [hPressed]
	bit B_A, a
	jr z, .noJump
	bit B_DOWN, b
	jr nz, .letGo
	call StartJump
	and a
	ret
.noJump
	ld a, b
	and 1 << B_UP | 1 << B_DOWN
	jr nz, .move
	ld a, b
	and 1 << B_LEFT | 1 << B_RIGHT
	jr nz, .letGo
	; The animation waits too.
	ld hl, hHeroPoseTimer
	inc [hl]
	scf
	ret

.move
	call CentreOnLadder
	ld hl, hHeroPartY
	ld a, [hl]
	add LOW(HERO_CLIMB_SPEED)
	ld [hl], a
	ld a, HIGH(HERO_CLIMB_SPEED)
	adc 0
.next
	sub 1
	ret c
	push af
	call ClimbPixel
	pop bc
	ld a, b
	jr c, .next
.letGo
	ld hl, 0
	call ThrowHero
	call SettleHero
	and a
	ret

; Takes hold of a ladder if Up or Down asks for that. A jump has to stop rising first.
; @return carry set if so
; @destroy all
Grab:
	ldh a, [hHeroFall + 1]
	and $80
	ret nz
	ldh a, [hHeld]
	bit B_UP, a
	jr nz, .up
	bit B_DOWN, a
	ret z
	ldh a, [hHeroGrounded]
	and a
	ret z
	call IsLadderBelow
	jr .tested
.up
	call IsOnLadder
.tested
	IF HAS_CROUCH
		call c, StandUp
	ENDC
	ret nc
	ld hl, 0
	call ThrowHero
	call_if HAS_AIR_COUNTS, RefreshAirMoves
	call StopHero
	ldh [hStateCount], a
	ld a, STATE_LADDER
	ldh [hHeroState], a
	scf
	ret

	IF HAS_LADDER_TURNS
; Lets Left and Right turn the hero. They let go only once they have been held for a while.
; @param  b  the buttons that are held
; @return b  those that count
; @destroy a, hl
TurnOnLadder:
	ret_unless_allowed LADDER
	ld hl, wLeaning
	ld a, b
	face_the_pad .rests
	ld a, b
	and 1 << B_UP | 1 << B_DOWN
	jr nz, .rests
	inc [hl]
	ld a, [hl]
	cp LADDER_LET_GO_TIME + 1
	jr nc, .rests
	res B_LEFT, b
	res B_RIGHT, b
	ret
.rests
	ld [hl], 0
	ret
	ENDC

; @return carry set if the hero is still on the ladder
; @destroy all
ClimbPixel:
	ldh a, [hHeld]
	bit B_UP, a
	jr z, .down
	ld e, 1
	call MoveHeroUp
	jr IsOnLadder
.down
	; While the ladder goes on, it leads through the one-way tiles beside it.
	call IsLadderBelow
	ld a, [wLevel + LEVEL_FIRST_SLOPE]
	jr c, .step
	ld a, [wLevel + LEVEL_FIRST_FLOOR]
.step
	ld e, 1
	call MoveHeroDown.onto
	ccf
	ret nc
	; fall through

; @return carry set if so, with de at its cell
; @destroy all
IsOnLadder:
	call FindHero
	ld d, HERO_H - 1
	jr IsLadderBelow.find

; @return carry set if so, with de at its cell
; @destroy all
IsLadderBelow:
	call FindHero
	ld a, b
	add HERO_H
	ld b, a
	ld d, 0
.find
	ld a, c
	add HERO_W / 2
	ld c, a
	ld e, 0
	call .search
	ret c
	ld a, c
	sub LADDER_SLACK
	ld c, a
	ldh a, [hBodyH]
	ld d, a
	ld e, 2 * LADDER_SLACK
.search
	call SetBody
	ld a, [wLevel + LEVEL_FIRST_ONE_WAY]
	ld h, a
	ld a, [wLevel + LEVEL_FIRST_LADDER]
	jp FindTile

; Moves the hero a pixel toward the side that has more of the ladder, counting only what is in
; reach. That is the middle of a ladder, or anywhere well inside a whole wall of them.
; @destroy all
CentreOnLadder:
	ldh a, [hHeld]
	and 1 << B_DOWN
	call nz, IsLadderBelow
	call nc, IsOnLadder
	ret nc
	call LocateCell
	ldh a, [hHeroX]
	add HERO_W / 2
	sub c
	ld b, a
	push de
	ld c, -1
	call .measure
	pop de
	push af
	ld a, 8
	sub b
	ld b, a
	ld c, 1
	call .measure
	pop bc
	sub b
	ret z
	ld a, RIGHT
	ASSERT LEFT == RIGHT + 1
	adc 0
	ld e, 1
	jp MoveHeroAcross

; @param  de  a cell of the ladder
; @param  b   the signed pixels from the hero's middle to one side of that cell
; @param  c   that side, 1 or -1
; @return a   the pixels to that side of the ladder, up to LADDER_REACH, plus 8
; @destroy de, hl
.measure
	ld h, b
.wider
	ld a, h
	add 8
	ld h, a
	cp LADDER_REACH + 8
	ld a, LADDER_REACH + 8
	ret nc
	ld a, e
	add c
	xor e
	and 31
	xor e
	ld e, a
	ld a, [de]
	ld l, a
	ld a, [wLevel + LEVEL_FIRST_LADDER]
	dec a
	cp l
	jr nc, .edge
	ld a, [wLevel + LEVEL_FIRST_ONE_WAY]
	dec a
	cp l
	jr nc, .wider
.edge
	ld a, h
	ret
