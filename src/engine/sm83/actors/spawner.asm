; Runs one spawner, as a part of its level's tick. It is assembled anew for each.
;
; A wave has entries of its own at the end of the level's list, so its enemies sleep and wake as any
; other does. The next wave uses the same ones.

{SPAWNER_LABEL}:
	; It keeps the frames to wait, how many it has sent in all and in this wave, and how many of those are gone.
	ld hl, wShared + SPAWNER_SHARED
	ld a, [hl+]
	and a
	jr z, .isReady
	dec hl
	dec [hl]
	jr .done
.isReady
	ld a, [hl+]
	ld b, a
	ld c, [hl]
	cp SPAWNER_COUNT
	jr z, .waits
	ld a, c
	cp SPAWNER_WAVE
	jr z, .waits

	ld de, SPAWNER_X
	call IsColumnInZone
	jr nc, .done
	ld de, SPAWNER_Y
	call IsRowInZone
	jr nc, .done
	IF SPAWNER_HAS_HOOKS
		ld de, {SPAWNER_HOOKS}
		call IsSpawnerOff
		jr nz, .done
	ENDC
	inc [hl]
	dec hl
	inc [hl]
	dec hl
	ld [hl], SPAWNER_INTERVAL - 1
	ld a, c
	add SPAWNER_FIRST
	ld l, a
	ld bc, SPAWNER_X
	ld de, SPAWNER_Y
	ld a, SPAWNER_KIND
	call SendActor
	jr .done

.waits
	ld d, SPAWNER_FIRST
	call EndWave
	jr nc, .done
	ld a, SPAWNER_PAUSE
	ld [wShared + SPAWNER_SHARED], a
	IF SPAWNER_HAS_HOOKS
		ld a, b
		cp SPAWNER_COUNT
		ld de, {SPAWNER_HOOKS}
		call z, FinishSpawner
	ENDC
.done
