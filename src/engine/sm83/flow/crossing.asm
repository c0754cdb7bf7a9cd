; Takes the hero through a passage into the next room.
;
; The LCD stays on while that is loaded, so that VBlank goes on playing the music.

SECTION "Visits", WRAM0
wVisited: ds LEVELS ; 1 for each level that the hero has been in

SECTION "Crossing", ROM0

; Takes the hero through wPassage, at the same speed and in the same state.
; @destroy all
CrossEdge:
	xor a
	ld [wIsCrossing], a
	ld [wInLevel], a
	IF HAS_HELD_FADE
		ld [wFadeIsHeld], a
	ENDC
	ld a, [wPassage + PASSAGE_LEVEL]
	call ChangeRoom
	; What needs no video memory comes first, and is done while the last picture is still shown.
	call BlankScreen
	call LoadLevel.state
	far_call CarryOver
	ldh a, [hHeroGrounded]
	push af
	call Arrive.placed
	; A hero who is in the air lands in the usual way, even if the ground is right there.
	pop af
	ld hl, hHeroGrounded
	and a
	jr nz, .settled
	ld [hl], a
.settled
	far_call LiftIntoRoom
	load_pointer wLevel + LEVEL_GRAPHICS
	call LoadGraphics
	call LoadPanel
	call_if HAS_ACTORS, PlaceActors
	call_if HAS_SCRIPTS, StartLevelScript
	; Play starts with a whole frame before it.
	end_blank ROOM_TIME
	xor a
	jp SetFade

	IF HAS_BREAKABLES || HAS_CRUMBLING
; Opens the breakable and crumbling cells in which the hero has arrived.
; @return carry set if there were any; the ring must then be filled again, for the rest of large tiles
; @destroy all
ClearWayIn:
	call .find
	ret nc
.next
	call FindBlock
	ld a, [hl]
	or b
	ld [hl], a
	ld a, c
	ld [de], a
	call .find
	jr c, .next
	scf
	ret
.find
	call FindHeroBody
	ld a, [wLevel + LEVEL_FIRST_LOCK]
	ld h, a
	IF HAS_CRUMBLING
		ld a, [wLevel + LEVEL_FIRST_CRUMBLING]
	ELSE
		ld a, [wLevel + LEVEL_FIRST_BREAKABLE]
	ENDC
	jp FindTile
	ENDC

; Goes back to the room of the last checkpoint after a death in the world. Keys and locks stay as
; they are, since they may lie in any room.
; @destroy all
ReturnToRespawn:
	ld a, [wLevel + LEVEL_FEATURES]
	bit B_IS_IN_WORLD, a
	ret z
	ld a, [wRespawnLevel]
	; fall through

; Makes another level the one in play, and keeps the keys and locks of both.
; @param  a  the level
; @destroy all
ChangeRoom:
	ld [wLevelIndex], a
	IF HAS_ROOMS
		call LeaveRoom
		call SelectLevel
		jp EnterRoom
	ELSE
		jp SelectLevel
	ENDC

; @destroy all
ForgetVisits:
	ld hl, wVisited
	ld b, LEVELS
	xor a
	jp Fill

; Puts the level in play on the map.
; @destroy a, de, hl
NoteVisit:
	ld a, [wLevelIndex]
	ld e, a
	ld d, 0
	ld hl, wVisited
	add hl, de
	ld [hl], 1
	ret

; Steers a hero who has jumped up into a room until over its ledge, unless the player steers or the
; hero has a hold first.
; @destroy a, b, hl
Drift:
	ld hl, wDrift
	ld a, [hl]
	and a
	ret z
	ldh a, [hHeroState]
	IF HAS_GLIDE
		cp STATE_GLIDE
		jr z, .inAir
	ENDC
	and a
	jr nz, .ends
.inAir
	ldh a, [hHeld]
	and 1 << B_RIGHT | 1 << B_LEFT
	jr nz, .ends
	ldh a, [hHeroGrounded]
	and a
	jr nz, .stops
	ld a, [wPassage + PASSAGE_GOAL]
	ld b, a
	ldh a, [hHeroX]
	sub b
	jr z, .stops
	bit B_LEFT, [hl]
	jr z, .signed
	cpl
.signed
	add a
	jr nc, .stops
	ldh a, [hHeld]
	or [hl]
	ldh [hHeld], a
	ret
.stops
	xor a
	ldh [hHeroSpeed], a
	ldh [hHeroSpeed + 1], a
.ends
	ld [hl], 0
	ret

; This calls the code of ladders and water, and so lies with it.
	hero_section "Carrying over"

; Moves the hero to the far end of wPassage, and leaves behind what belongs to the last room.
; @destroy all
CarryOver:
	ld bc, hHeroX
	ld de, hHeroY
	ld a, [wPassage + PASSAGE_EDGE]
	bit 1, a
	jr z, .axesChosen
	ld c, e
	ld e, LOW(hHeroX)
.axesChosen
	ld hl, wPassage + PASSAGE_ACROSS
	ld a, [hl+]
	ld [bc], a
	inc c
	ld a, [hl+]
	ld [bc], a
	ASSERT PASSAGE_SHIFT == PASSAGE_ACROSS + 2
	ASSERT PASSAGE_LEAST == PASSAGE_SHIFT + 2 && PASSAGE_MOST == PASSAGE_LEAST + 2
	ld a, [de]
	add [hl]
	ld c, a
	inc hl
	inc e
	ld a, [de]
	adc [hl]
	ld b, a
	inc hl
	call .compare
	call c, .take
	call .compare
	call nc, .take
	ld a, b
	ld [de], a
	dec e
	ld a, c
	ld [de], a

	IF HAS_CROUCH
		ld a, [wPassage + PASSAGE_DUCK]
		ld hl, hHeroDuck
		or [hl]
		ld [hl], a
	ENDC
	xor a
	ld [wDrift], a
	IF HAS_PLATFORMS
		ldh [hRiding], a
	ENDC
	clear_shots
	ret

; Sets carry if bc, which may be negative, is less than the word at hl. It moves hl past that.
.compare
	ld a, c
	sub [hl]
	inc hl
	ld a, b
	sbc [hl]
	inc hl
	add a
	ret

; Loads bc from the word before hl.
.take
	dec hl
	ld b, [hl]
	dec hl
	ld c, [hl]
	inc hl
	inc hl
	ret

; Takes the hero off a ladder that does not go on, and throws one who has come from below high enough
; to reach a ledge.
; @destroy all
LiftIntoRoom:
	IF HAS_TOP_DOWN
		if_top_down .fromAbove
		xor a
		ld [wHeroAim], a
	ENDC
	IF HAS_LADDERS
		ldh a, [hHeroState]
		cp STATE_LADDER
		jr nz, .offLadder
		call IsOnLadder
		ret c
		xor a
		ldh [hHeroState], a
.offLadder
	ENDC
	ld a, [wPassage + PASSAGE_EDGE]
	cp ABOVE
	ret nz
	IF HAS_WATER
		ld l, 0
		call FeelWater
		ret c
	ENDC
	ld a, [wPassage + PASSAGE_DRIFT]
	ld [wDrift], a
	load_word d, e, hHeroFall
	load_pointer wPassage + PASSAGE_LIFT
	ld a, e
	sub l
	ld a, d
	sbc h
	add a
	jp nc, ThrowHero
	ld h, d
	ld l, e
	jp ThrowHero
	IF HAS_TOP_DOWN
.fromAbove
		; The last room may have been seen from the side, whose states do not go on here.
		xor a
		ldh [hHeroState], a
		ret
	ENDC
