; The code of one kind of actor in one level. It is assembled anew for each, so that sizes,
; speeds, tiles and thresholds are immediates and what the kind does not do costs nothing.
;
; A handler runs an actor for one frame. There is one for each direction and footing.
; @param  hl    the actor's slot
; @param  b, c  its position
; @destroy all

	IF LOW(KIND_SPEED)
		REDEF STEP EQUS "e"
	ELSE
		DEF WHOLE_STEP = HIGH(KIND_SPEED)
		REDEF STEP EQUS "{d:WHOLE_STEP}"
	ENDC
	DEF NEXT_KIND = KIND + 1
	; To any other kind a slope is a solid tile.
	DEF KIND_CREEPS = KIND_FALLS && !KIND_HOPS && THIS_FIRST_SLOPE != THIS_FIRST_SOLID

	; The arc comes first, and within one page, so that one byte can point into it.
	IF LOW(@ - Level{d:THIS_LEVEL}) + KIND_ARC_LENGTH > 256
		ds 256 - LOW(@ - Level{d:THIS_LEVEL}), 0
	ENDC

Level{d:THIS_LEVEL}Kind{d:KIND}:
; The pixels to move in each frame: upward before .apex, and downward from there.
.arc
	DEF ARC_START = LOW(@ - Level{d:THIS_LEVEL})
	DEF ARC_APEX = ARC_START + KIND_ARC_RISE
	INCLUDE "game/level{d:THIS_LEVEL}/kind{d:KIND}.inc"

; Updates what the kind's actors share, once a frame.
.tick
	IF LOW(KIND_SPEED)
		ld hl, wShared + KIND * SHARED_BYTES + SHARED_PART
		ld a, [hl]
		add LOW(KIND_SPEED)
		ld [hl+], a
		ld a, HIGH(KIND_SPEED)
		adc 0
		ld [hl], a
	ENDC
	IF KIND_ROLE == ROLE_PLATFORM
		INCLUDE "actors/kind/travel.asm"
	ENDC
	IF KIND_ROLE != ROLE_EFFECT && (KIND_GROUND_POSES > 1 || KIND_AIR_POSES > 1)
		ld hl, wShared + KIND * SHARED_BYTES + SHARED_TIMER
		ld a, [hl]
		dec [hl]
		and a
		jp nz, Level{d:THIS_LEVEL}Kind{d:NEXT_KIND}.tick
		ld a, KIND_FRAME_TIME - 1
		ld [hl+], a
		ld de, .groundPoses
		call NextPose
		ld de, .airPoses
		call NextPose
	ENDC
	jp Level{d:THIS_LEVEL}Kind{d:NEXT_KIND}.tick

	FOR SIDE, 2
		IF SIDE == RIGHT
			REDEF FACING EQUS "Right"
			REDEF BEHIND EQUS "Left"
		ELSE
			REDEF FACING EQUS "Left"
			REDEF BEHIND EQUS "Right"
		ENDC
.about{FACING}
		db LOW(KIND_H / 2 - KIND_H), LOW(-(KIND_W / 2)), LOW(-(KIND_H / 2))
		dw .start{FACING}
		db KIND_FALLS * ARC_APEX, KIND_HEALTH

		IF KIND_ROLE == ROLE_EFFECT
			INCLUDE "actors/kind/effect.asm"
		ELIF KIND_ROLE == ROLE_PLATFORM
			INCLUDE "actors/kind/platform.asm"
		ELIF KIND_IS_OWN
			INCLUDE "actors/kind/own.asm"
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

	IF KIND_CREEPS
; @return carry set if a bottom corner is in or on a slope's cell
; @destroy a, de
.isOnSlope
	ld de, (KIND_H - 1) << 8 | (KIND_W - 1)
	call SetBody
	jp IsOnSlope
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
		inc h
		ld a, [hl]
		cp ARC_APEX
		jr nc, .falling
		ld [hl], ARC_APEX
.falling
		dec h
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
		jp SleepActor
		INCLUDE "actors/kind/hits.asm"
	ENDC
