; The handlers of a kind of actor in one level. They are assembled anew for each, so that sizes,
; speeds, looks and thresholds are immediates and what the kind does not do costs nothing. Kinds that
; differ only in the numbers of their ABOUT records share one copy.
;
; A handler runs an actor for one frame. There is one for each direction and footing.
; @param  hl    the actor's slot
; @param  b, c  its position
; @destroy all

	name_step
	DEF HAS_QUICK_SLOPES = KIND_CREEPS && KIND_IS_COMMON && !HAS_GENTLE_SLOPES && KIND_W > 8 && KIND_W <= 16

	; The arc comes first, and within one page, so that one byte can point into it.
	IF LOW(@ - {KIND_PAGE_LABEL}) + KIND_ARC_LENGTH > 256
		ds 256 - LOW(@ - {KIND_PAGE_LABEL}), 0
	ENDC

{KIND_LABEL}:
; The pixels to move in each frame: upward before ARC_APEX, and downward from there.
.arc
	DEF ARC_START = LOW(@ - {KIND_PAGE_LABEL})
	DEF ARC_APEX = ARC_START + KIND_ARC_RISE
	DEF {KIND_LABEL}Apex EQU ARC_APEX - KIND_IS_SCRIPTED * ARC_START
	INCLUDE "{KIND_DATA}"

	FOR SIDE, 2
		name_sides
		IF KIND_ROLE == ROLE_EFFECT
			INCLUDE "actors/kind/effect.asm"
		ELIF KIND_ROLE == ROLE_PLATFORM
			INCLUDE "actors/kind/platform.asm"
		ELIF KIND_IS_OWN
			INCLUDE "actors/kind/own.asm"
		ELIF KIND_IS_SCRIPTED
			INCLUDE "actors/kind/scripted.asm"
		ELIF KIND_IS_THROWN
			INCLUDE "actors/kind/thrown.asm"
		ELIF KIND_IS_AIMED
			INCLUDE "actors/kind/aimed.asm"
		ELIF KIND_ROAMS
			INCLUDE "actors/kind/roam.asm"
		ELIF KIND_FALLS
			INCLUDE "actors/kind/ground.asm"
		ELSE
			INCLUDE "actors/kind/flight.asm"
		ENDC
		INCLUDE "actors/kind/show.asm"
		IF KIND_FALLS
			INCLUDE "actors/kind/footing.asm"
			INCLUDE "actors/kind/air.asm"
		ENDC
		IF KIND_CREEPS
			INCLUDE "actors/kind/slope.asm"
		ENDC
		IF KIND_RELOAD
			INCLUDE "actors/kind/fire.asm"
		ENDC
	ENDR

	IF KIND_ENTERS_SLOPES
; @return carry set if a bottom corner is in or on a slope's cell
; @destroy a, de
.isOnSlope
		IF HAS_GENTLE_SLOPES
			set_body
			jp IsOnSlope
		ELSE
			find_cell 0, KIND_H
			ld a, [de]
			sub THIS_FIRST_SLOPE
			cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE
			ret c
			find_column KIND_W - 1
			ld a, [de]
			sub THIS_FIRST_SLOPE
			cp THIS_FIRST_SOLID - THIS_FIRST_SLOPE
			ret
		ENDC
	ENDC

	IF KIND_ROAMS
		INCLUDE "actors/kind/stride.asm"
	ENDC

	IF KIND_FACES_FOUR_WAYS && (KIND_ROAMS || KIND_IS_SCRIPTED)
; @return d  the look for the way that it faces
; @destroy a
.loadLook
		inc h
		ld a, [hl]
		dec h
		cp WAY_UP
		jr z, .looksUp
		cp WAY_DOWN
		jr z, .looksDown
		load_look GROUND
		ret
.looksUp
		load_look UP
		ret
.looksDown
		load_look DOWN
		ret
	ENDC

	IF HAS_QUICK_SLOPES
		INCLUDE "actors/kind/quick_slope.asm"
	ENDC

	IF KIND_IS_HELD
		INCLUDE "actors/kind/held.asm"
	ENDC

; An actor that is off the screen sleeps once its centre has left the zone by some slack, so
; that one at the zone's edge does not wake and sleep by turns. The slack is what the ring
; can spare, which for the largest and fastest is nothing.
	DEF SLACK_X = RING_LEAD_X - ZONE_MARGIN - (KIND_W + 1) / 2 - 4
	DEF SLACK_Y = RING_LEAD_Y - ZONE_MARGIN - (KIND_H + 1) / 2 - 8
	IF SLACK_X > MOST_SLACK
		DEF SLACK_X = MOST_SLACK
	ENDC
	IF SLACK_Y > MOST_SLACK
		DEF SLACK_Y = MOST_SLACK
	ENDC
	IF KIND_IS_LARGE
		DEF SLACK_X = LARGE_SLACK
		DEF SLACK_Y = LARGE_SLACK
	ENDC
.unseen
	IF KIND_ROLE == ROLE_PLATFORM
		ret
	ENDC
	ldh a, [hFromZoneX]
	add c
	add KIND_W / 2 + SLACK_X
	ld c, a
	ldh a, [hFromZoneY]
	add b
	add KIND_H / 2 + SLACK_Y
	ld b, a
	IF KIND_FALLS && KIND_ARC_RISE
		; A jump ends before it leaves the zone, or the actor would hang asleep above its ledge.
		cp 8
		jr nc, .belowTop
		end_jump
		ld a, b
.belowTop
	ENDC
	cp ZONE_H + 2 * SLACK_Y
	jr nc, .away
	ld a, c
	cp ZONE_W + 2 * SLACK_X
	ret c
.away
	IF KIND_ROLE == ROLE_EFFECT
		ld a, [hl+]
		ld c, a
		ld a, [hl-]
		ld b, a
		jp .endRight
	ELSE
		ld a, b
		sub SLACK_Y
		ld b, a
		ld a, c
		sub SLACK_X
		ld c, a
		IF !THIS_IS_TOP_DOWN && ((KIND_HOOKS & ON_DEFEAT) || KIND_IS_SENT)
			call HasFallenOut
			jp c, SleepActor{KIND_FROM}
			note_defeat
			jp FreeSlot
		ELSE
			jp SleepActor{KIND_FROM}
		ENDC
		INCLUDE "actors/kind/hits.asm"
	ENDC
