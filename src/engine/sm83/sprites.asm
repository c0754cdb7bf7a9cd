; Sprites: drawing a picture from a list of its pieces, and hiding the places that are left over.
; macros/sprites.inc explains the two ways to draw.
;
; A host can draw what OAM has no room for. For that it pauses after each `mark`, which means:
;
; - in RunActors and ClearSprites, that what has been left out so far is no longer shown;
; - in a list's drawer, that the pieces from hl on are left out;
; - before a `ret`, that a grid is left out. Its columns, rows and attributes follow the `ret`. It has
;   its first tile in d, and its bottom right piece at c and e.

; Defines the routine \1, which draws a picture that faces \2. It leaves out the pieces that are off
; the screen, and stops when OAM is full.
; @param  a, hl  the bank and address of the word that points to the picture's LISTED records
; @param  b, c   what to add to a piece's y and x for OAM; facing left, to the complement of its x
; @destroy a, de, hl
MACRO define_list_drawer
\1:
	ASSERT LISTED_X == 0 && LISTED_Y == 1 && LISTED_TILE == 2 && LISTED_ATTRIBUTES == 3
	switch_bank
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ldh a, [hOamNext]
	ld e, a
	ld d, HIGH(wOam)
.next
	cp OAM_BYTES
	jr nc, .isFull
	ld a, [hl+]
	cp END_OF_PIECES
	jr z, .done
	IF \2 == LEFT
		cpl
	ENDC
	add c
	cp SCREEN_W + OAM_X_BIAS
	jr nc, .beside
	inc e
	ld [de], a
	dec e
	ld a, [hl+]
	add b
	cp SCREEN_H + OAM_Y_BIAS
	jr nc, .aboveOrBelow
	ld [de], a
	inc e
	inc e
	ld a, [hl+]
	ld [de], a
	inc e
	ld a, [hl+]
	IF \2 == LEFT
		xor OAM_FLIP_X
	ENDC
	ld [de], a
	inc e
	ld a, e
	jr .next
.beside
	inc hl
.aboveOrBelow
	inc hl
	inc hl
	ld a, e
	jr .next
.isFull
	mark
.done
	ld a, e
	ldh [hOamNext], a
	jp MapLevelBank
ENDM

SECTION "Listed sprites", ROM0
	define_list_drawer DrawListRight, RIGHT
	define_list_drawer DrawListLeft, LEFT

SECTION "Clearing sprites", ROM0

; Hides every sprite.
; @destroy a, b, hl
ClearSprites:
	mark
.marked
	ld hl, wOam
	ld b, OAM_BYTES
	xor a
	jp Fill

SECTION "Spare sprites", ROM0

; Hides the sprites that the last frame used and this one did not.
; @destroy a, b, hl
HideSpareSprites:
	ld hl, wOamUsed
	ld b, [hl]
	ldh a, [hOamNext]
	ld [hl], a
	; fall through

; Hides the sprites from one low address in wOam up to another.
; @param  a, b  the first, and the first not to hide
; @destroy a, hl
HideSprites:
	ld h, HIGH(wOam)
.next
	cp b
	ret nc
	ld l, a
	ld [hl], 0
	add 4
	jr .next
