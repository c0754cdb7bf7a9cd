; What the code of all spawners calls. spawner.asm has that code.

SECTION "Spawners' counts", WRAM0
wPlacedCount: ds 1 ; the entries of the level's list that its map places
wSpawnedDefeats: ds 2

SECTION "Spawners", ROM0

; @param  a  the number of actors that the map places
ResetSpawners:
	push hl
	ld hl, wPlacedCount
	ld [hl+], a
	ld [hl], 0
	inc hl
	ld [hl], 0
	pop hl
	ret

; Defines the routine \1, which sets carry if the position de on axis \2 is in the zone, whose size is \3.
; @destroy a, e
MACRO define_zone_test
\1:
	ldh a, [hFromZone\2]
	add e
	ld e, a
	ldh a, [hFromZone\2 + 1]
	adc d
	and a
	ret nz
	ld a, e
	cp \3
	ret
ENDM

	define_zone_test IsColumnInZone, X, ZONE_W
	define_zone_test IsRowInZone, Y, ZONE_H

; Makes a sleeper that has never woken, and has it wake in this frame.
; @param  l       its entry
; @param  a       its ACTOR_KIND
; @param  bc, de  its centre's x and y in the world
; @destroy all
SendActor:
	ld h, HIGH(wSleeperFields) + ACTOR_KIND
	ld [hl], a
	ld h, HIGH(wSleeperFields) + ACTOR_HEALTH
	ld [hl], 0
	ld h, HIGH(wSleeperX)
	ld [hl], c
	inc h
	ld [hl], b
	ld h, HIGH(wSleeperY)
	ld [hl], e
	inc h
	ld [hl], d
	jp KeepDue

; Frees the entry of an actor that a spawner has sent, and that is about to end. What it drops has none.
; @param  hl  an actor
; @destroy a, de
NoteSentIsGone:
	field SLEEPER
	push hl
	ld h, d
	ld l, e
	ld a, [wPlacedCount]
	ld e, [hl]
	cp e
	jr nc, .done
	ld [hl], 0
	ld d, HIGH(wSleeperFields) + ACTOR_KIND
	ld a, NO_KIND
	ld [de], a
	load_pointer wSpawnedDefeats
	inc hl
	store_pointer wSpawnedDefeats
.done
	pop hl
	ret

; Counts on through those of a wave that are gone, and forgets the wave if that is all of them.
; @param  hl  the spawner's counts of those that it has sent in this wave, and of those that are gone
; @param  d   its first entry
; @return carry set if so
; @destroy a, de, hl
EndWave:
	ld a, [hl+]
	and a
	ret z
	ld a, d
	add [hl]
	ld e, a
	ld d, HIGH(wSleeperFields) + ACTOR_KIND
.next
	ld a, [de]
	xor NO_KIND
	ret nz
	inc e
	inc [hl]
	ld a, [hl-]
	sub [hl]
	inc hl
	jr nz, .next
	ld [hl-], a
	ld [hl], a
	scf
	ret

	IF HAS_SCRIPTS
; @param  de  a spawner's HOOKS record
; @return nz if its `if` does not hold, or its `once` is used up
; @destroy a
IsSpawnerOff:
	push hl
	call MapScripts
	call IsSpent
	IF CONDITIONS
		jr nz, .known
		ld hl, HOOKS_CONDITION
		add hl, de
		ld a, [hl]
		call DoesConditionHold
		ld a, [hl]
		cpl
		and 1
.known
	ENDC
	pop hl
	jp MapLevelBank

; Starts a spawner's `on_defeat`.
; @param  de  its HOOKS record
; @destroy all
FinishSpawner:
	call MapScripts
	ld h, 0
	start_event DEFEAT
	jp MapLevelBank
	ENDC
