; Crumbling tiles are blocks that open by themselves, a while after the hero has stood on them.

; CRUMBLES cells can be on their way at once, which is as many as the hero can step on in that time.
RSRESET
DEF CRUMBLE_TIMER RB 1 ; the frames that it has left, or 0 if the entry is free
DEF CRUMBLE_CELL RW ; in the ring
DEF CRUMBLE_BIT RB BIT_BYTES ; of wOpened
DEF CRUMBLE_BYTES RB 0

SECTION "Crumbling cells", WRAM0
wCrumbles: ds CRUMBLES * CRUMBLE_BYTES

SECTION "Forgetting crumbling cells", ROM0

; @destroy all
ResetCrumbling:
	ld hl, wCrumbles
	ld de, CRUMBLE_BYTES
	ld c, CRUMBLES
.next
	ld [hl], 0
	add hl, de
	dec c
	jr nz, .next
	ret

	hero_section "Crumbling"

; Starts a cell crumbling, unless it is already.
; @param  de  the cell
; @destroy a, bc, hl
StartCrumbling:
	ld hl, wCrumbles
	ld a, CRUMBLES
.search
	ld b, a
	ld a, [hl+]
	and a
	jr z, .other
	ld a, [hl+]
	cp e
	ld a, [hl-]
	jr nz, .other
	cp d
	ret z
.other
	ld a, b
	ld bc, CRUMBLE_BYTES - 1
	add hl, bc
	dec a
	jr nz, .search

	call FindBlock
	ld a, [hl]
	and b
	jp nz, OpenBlock
	ld c, l
	ld hl, wCrumbles
	push de
	ld d, CRUMBLES
.findRoom
	ld a, [hl]
	and a
	jr z, .free
	REPT CRUMBLE_BYTES
		inc hl
	ENDR
	dec d
	jr nz, .findRoom
	pop de
	ret
.free
	pop de
	ld a, CRUMBLE_TIME
	ld [hl+], a
	ld a, e
	ld [hl+], a
	ld a, d
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld [hl], b
	ld a, SOUND_SCRAPE
	jp PlayEffect

; Counts down for each cell, and opens those whose time is up. The ring may have moved on from one,
; which is then open when it is next streamed.
; @destroy all
RunCrumbling:
	ld hl, wCrumbles
	ld de, CRUMBLE_BYTES
	ld c, CRUMBLES
.next
	ld a, [hl]
	and a
	jr z, .done
	dec [hl]
	call z, .open
.done
	add hl, de
	dec c
	jr nz, .next
	ret
.open
	push de
	push hl
	inc hl
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	ld a, [hl+]
	ld b, [hl]
	ld l, a
	ld h, HIGH(wOpened)
	call OpenBlock
	pop hl
	pop de
	ret
