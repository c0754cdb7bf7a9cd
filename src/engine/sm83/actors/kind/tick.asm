; Updates what a kind's actors share, once a frame. Each kind's tick runs on into the next one's.

	name_step
{KIND_LABEL}Tick:
	IF LOW(KIND_SPEED)
		count_step SHARED_PART, KIND_SPEED
	ENDC
	IF KIND_CHASES
		count_step SHARED_DIAGONAL, (KIND_SPEED * DIAGONAL_SHARE + 128) >> 8
	ENDC

	IF KIND_ROLE == ROLE_PLATFORM
		IF KIND_HAS_PATH
			load_step
			ld b, {STEP}
			ld c, BANK({KIND_PATH})
			ld de, {KIND_PATH}
			ld hl, wShared + KIND_SHARED + SHARED_TRAVELLED
			call FollowPath
		ELSE
			INCLUDE "actors/kind/travel.asm"
		ENDC
	ENDC
	IF KIND_IS_ANIMATED
		ld hl, wShared + KIND_SHARED + SHARED_TIMER
		ld a, [hl]
		dec [hl]
		and a
		jr nz, .done
		ld a, KIND_FRAME_TIME - 1
		ld [hl+], a
		ld de, {KIND_LABEL}Home.groundPoses
		call NextPose
		ld de, {KIND_LABEL}Home.airPoses
		call NextPose
		IF KIND_FACES_FOUR_WAYS
			ASSERT SHARED_UP == SHARED_AIR + 2 && SHARED_DOWN == SHARED_UP + 2
			ld de, {KIND_LABEL}Home.upPoses
			call NextPose
			ld de, {KIND_LABEL}Home.downPoses
			call NextPose
		ENDC
.done
	ENDC
