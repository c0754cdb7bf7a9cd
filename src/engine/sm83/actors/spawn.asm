; Actors that are made during play: shots, the puffs of broken cells, and what behaviours spawn.

SECTION "Spawn requests", WRAM0
wSpawnCount: ds 1
wSpawns: ds 3 * SPAWNS ; the kind and the centre of each

SECTION "Spawning", ROM0

; Asks for an actor to be made once the slots have run. It vanishes if it leaves the zone.
; @param  a     its ACTOR_KIND
; @param  b, c  its centre
; @return carry clear if too many have been asked for in this frame
; @destroy a
RequestSpawn:
	push hl
	push de
	ld d, a
	ld hl, wSpawnCount
	ld a, [hl]
	cp SPAWNS
	jr nc, .done
	inc [hl]
	ld e, a
	add a
	add e
	inc a
	ld e, a
	ld a, d
	ld d, 0
	add hl, de
	ASSERT wSpawns == wSpawnCount + 1
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld [hl], b
	scf
.done
	pop de
	pop hl
	ret

; Makes the actors that were asked for, as far as there are slots.
; @destroy all
SpawnActors:
	ld hl, wSpawns
.next
	ld a, [wSpawnCount]
	sub 1
	ret c
	ld [wSpawnCount], a
	ld a, [wFreeSlots]
	and a
	jr z, .next
	ld a, [hl+]
	ld c, [hl]
	inc hl
	ld b, [hl]
	inc hl
	ld e, 0
	push hl
	call MakeActor
	pop hl
	jr .next
