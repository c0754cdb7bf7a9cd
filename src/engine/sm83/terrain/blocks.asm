; Blocks: the cells that can crumble, be broken or be unlocked. Each has a bit in wOpened, which the
; cells of one lock or of one large tile share. The map in ROM never changes, so a row or column is
; patched as it is streamed.
;
; A level's blocks start with a directory like that of its map, with a word for each chunk: 0, or
; the address of 32 words for its rows and 32 for its columns. Each of those is 0, or the address of
; a list of BLOCK records, which ends in END_OF_BLOCKS. With colour, the attributes of what a block
; leaves follow its record.

DEF COLUMN_LISTS EQU 2 * CHUNK_SIDE
ASSERT BLOCK_PLACE == 0 && BLOCK_BIT == 1 && BLOCK_TILE == 3 && END_OF_BLOCKS & 1

SECTION "Cell queue", WRAM0, ALIGN[8, 128]
wCellQueue: ds 128

SECTION "Cell queue's ends", WRAM0
wQueueStart: ds 1 ; low addresses in wCellQueue
wQueueEnd: ds 1

SECTION "Blocks", ROM0

; Maps the blocks' bank, and finds a list.
; @param  d, e  the high bytes of the world y and x
; @param  a     the offset of its address in the chunk's table
; @return hl    the list, or z if there is none
; @destroy a
FindBlockList:
	push af
	ld a, [wLevel + LEVEL_BLOCK_BANK]
	switch_bank
	chunk_entry wLevel + LEVEL_BLOCK_PAGE
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	pop af
	inc h
	dec h
	ret z
	add l
	ld l, a
	adc h
	sub l
	ld h, a
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	or h
	ret

; Loads a with the high byte of the position in the ring whose low byte on axis \1 is in \2.
MACRO high_byte
	ldh a, [hRing\1]
	scf
	sbc \2
	ccf
	ldh a, [hRing\1 + 1]
	adc 0
ENDM

; Defines the routine \1, which opens the blocks of a line that has just been streamed.
; \2 the axis along the line, \3 and \4 the registers for the high and low byte on that axis,
; \5 the register for the low byte on the other, \6 the offset of the lists, \7 its attributes
; @param  the line's world position: d and b for a row, e and c for a column
; @destroy all
MACRO define_patcher
\1:
	ldh a, [hRing\2 + 1]
	ld \3, a
	call .chunk
	inc \3
	call .chunk
	jp MapLevelBank
.chunk
	ld a, \5
	rrca
	rrca
	add_constant \6
	call FindBlockList
	ret z
.next
	ld a, [hl+]
	bit 0, a
	ret nz
	ld \4, a
	ld a, [hl+]
	push de
	ld e, a
	ld d, HIGH(wOpened)
	ld a, [de]
	pop de
	and [hl]
	inc hl
	jr z, .done
	; Only a part of the chunk is in the ring.
	high_byte \2, \4
	cp \3
	jr nz, .done
	push de
	find_cell 0, 0
	ld a, [hl]
	ld [de], a
	IF HAS_COLOUR
		ld a, \4
		REPT 3
			rrca
		ENDR
		or LOW(\7)
		ld e, a
		ld d, HIGH(\7)
		inc hl
		ld a, [hl-]
		ld [de], a
	ENDC
	pop de
.done
	REPT 1 + HAS_COLOUR
		inc hl
	ENDR
	jr .next
ENDM

	define_patcher PatchRow, X, e, c, b, 0, wRowAttributes
	define_patcher PatchColumn, Y, d, b, c, COLUMN_LISTS, wColumnAttributes

; @param  de  a cell of the ring
; @return b, c  its position
; @destroy a
LocateCell:
	ld a, e
	add a
	add a
	add a
	ld c, a
	ld a, e
	xor d
	and $FC
	xor d
	rrca
	rrca
	and $F8
	ld b, a
	ret

; @param  de  a cell of the ring
; @return carry set if it holds a block; then hl and b are its byte and bit, and c what it leaves
; @destroy a, bc, hl
FindBlock:
	ld a, [de]
	IF HAS_CRUMBLING
		ld hl, wLevel + LEVEL_FIRST_CRUMBLING
	ELSE
		ld hl, wLevel + LEVEL_FIRST_BREAKABLE
	ENDC
	cp [hl]
	ccf
	ret nc
	cp WALL_TILE
	ret nc
	push de
	call LocateCell
	high_byte X, c
	ld e, a
	high_byte Y, b
	ld d, a
	ld a, b
	rrca
	rrca
	call FindBlockList
	ld de, BLOCK_BYTES + HAS_COLOUR
	ld a, c
	jr .compare
.next
	add hl, de
.compare
	cp [hl]
	jr nz, .next
	inc hl
	ld a, [hl+]
	ld b, [hl]
	inc hl
	ld c, [hl]
	IF HAS_COLOUR
		ld e, a
		inc hl
		ld a, [hl]
		ld [wBlockAttributes], a
		ld a, e
	ENDC
	ld l, a
	ld h, HIGH(wOpened)
	pop de
	call MapLevelBank
	scf
	ret

; Breaks a cell, if it is breakable.
; @param  de  the cell
; @destroy a, bc, hl
BreakCell:
	ld a, [de]
	ld hl, wLevel + LEVEL_FIRST_LOCK
	cp [hl]
	ret nc
	IF HAS_CRUMBLING
		ASSERT LEVEL_FIRST_BREAKABLE == LEVEL_FIRST_LOCK - 1
		dec l
		cp [hl]
		ret c
	ENDC
	call FindBlock
	ret nc
	jr OpenBlock

	IF HAS_LOCKS
; Opens a lock, for a key unless it is open already.
; @param  de  one of its cells
; @destroy a, bc, hl
UnlockCell:
	call FindBlock
	ld a, [hl]
	and b
	jr nz, OpenBlock
	ld a, [wKeys]
	and a
	ret z
	call UseKey
	; fall through
	ENDC

; A cell that is open already is on its way to being cleared, unless the queue is empty: then the
; spreading has missed it, because the queue was full or the way to it lay outside the ring.
; @param  de     a block's cell
; @param  hl, b  its byte and bit
; @destroy a, hl
OpenBlock:
	ld a, [hl]
	or b
	cp [hl]
	ld [hl], a
	jr nz, QueueCell
	ld hl, wQueueStart
	ld a, [wQueueEnd]
	cp [hl]
	ret nz
	; fall through

; Queues a cell to be cleared, if there is room. One is cleared in each frame, which bounds the work.
; @param  de  the cell
; @destroy a, hl
QueueCell:
	ld a, [wQueueEnd]
	ld l, a
	ld h, HIGH(wCellQueue)
	ld [hl], e
	inc l
	ld [hl], d
	add 2
	or LOW(wCellQueue)
	ld hl, wQueueStart
	cp [hl]
	ret z
	ld [wQueueEnd], a
	ret

; @destroy a
EmptyCellQueue:
	ASSERT LOW(wCellQueue) == $80
	ld a, LOW(wCellQueue)
	ld [wQueueStart], a
	ld [wQueueEnd], a
	ret

; Clears the next queued cell that is still a block, and is open.
; @destroy all
ClearNextBlock:
	ld a, 1
	ldh [hClearedY], a
.next
	ld hl, wQueueStart
	ld a, [wQueueEnd]
	cp [hl]
	ret z
	ld e, [hl]
	ld a, e
	add 2
	or LOW(wCellQueue)
	ld [hl], a
	ld l, e
	ld h, HIGH(wCellQueue)
	ld e, [hl]
	inc l
	ld d, [hl]
	call FindBlock
	jr nc, .next
	ld a, [hl]
	and b
	jr z, .next

	ld h, b
	push hl
	ld a, c
	ld [de], a
	ld hl, BACKGROUND_MAP - wRing
	add hl, de
	call ShowCell
	IF HAS_COLOUR
		ld a, [wBlockAttributes]
		set B_ATTRIBUTES_DUE, a
		ld [wCellAttributes], a
	ENDC
	call LocateCell
	ld a, b
	ldh [hClearedY], a
	pop hl
	ld a, [wLevel + LEVEL_FEATURES]
	bit B_HAS_LARGE_BLOCKS, a
	call nz, QueueNeighbours
	ld a, SOUND_BREAK
	call PlayEffect
	ld hl, 4 << 8 | 4
	add hl, bc
	ld b, h
	ld c, l
	ld a, [wLevel + LEVEL_EFFECT]
	call RequestSpawn
	jp RecheckFooting

; Spreads an opening to the cells that share its bit.
; @param  b, c  the position of one of them
; @param  l, h  the byte and the bit
; @destroy a, de
QueueNeighbours:
	FOR NEIGHBOUR, 4
		DEF AWAY = 8 - 16 * (NEIGHBOUR & 1)
		find_cell LOW(AWAY * (NEIGHBOUR < 2)), LOW(AWAY * (NEIGHBOUR >= 2))
		call .ifShared
	ENDR
	ret
.ifShared
	push bc
	push hl
	call FindBlock
	ld a, l
	pop hl
	jr nc, .done
	cp l
	jr nz, .done
	ld a, b
	cp h
	push hl
	call z, QueueCell
	pop hl
.done
	pop bc
	ret
