; Changes the scroll at the edges of the bands, while the screen is drawn.
;
; A frame has a list of its edges, from the top down. There are two lists, so that one can be planned
; while the other is shown. The edges that the HUD or a text box covers take no interrupt.

RSRESET
DEF EDGE_LINE RB ; the first line that it is for
DEF EDGE_X RB
DEF EDGE_Y RB
DEF EDGE_MAP RB ; 0, or LCDC_SECOND_MAP
DEF EDGE_BYTES RB 0
DEF END_OF_EDGES EQU $FF
DEF EDGE_LIST_BYTES EQU 64
	ASSERT (2 * BANDS + 2) * EDGE_BYTES <= EDGE_LIST_BYTES

SECTION "Edges of bands", WRAM0, ALIGN[8]
wEdges: ds 2 * EDGE_LIST_BYTES
wEdgesPlanned: ds 1 ; these three are low addresses in wEdges
wEdgesShown: ds 1
wNextEdge: ds 1
wMapBelow: ds 1 ; the EDGE_MAP that holds just below the split

SECTION "Changing the scroll", ROM0

; Sets the scroll for the first line that the window leaves, in VBlank.
; @destroy a, bc, hl
StartEdges:
	ld a, [wEdgesShown]
	ld l, a
	ld h, HIGH(wEdges)
	ASSERT NO_SPLIT == $FF
	ld a, [wSplit]
	inc a
	ld b, a
	ld c, 0
.next
	ld a, b
	cp [hl]
	jr c, .started
	inc l
	ld a, [hl+]
	ldh [rSCX], a
	ld a, [hl+]
	ldh [rSCY], a
	ld c, [hl]
	inc l
	jr .next
.started
	ld a, c
	ld [wMapBelow], a
	ld a, l
	ld [wNextEdge], a
	ld a, b
	and a
	ret nz
	ldh a, [rLCDC]
	or c
	ldh [rLCDC], a
	; fall through

; Asks for an interrupt before the edge at hl, or at the lower split if that comes first.
; @destroy a, b
AimAtEdge:
	ld b, [hl]
	dec b
	IF HAS_LOWER_BAND
		ld a, [wLowerSplitShown]
		and a
		jr z, .edge
		cp b
		jr c, .aim
.edge
	ENDC
	ld a, b
.aim
	ldh [rLYC], a
	ret

; Acts at the end of this line, which is the last above the split, an edge or the lower split.
OnSplit:
	push af
	push hl
	push bc
	ldh a, [rLYC]
	ld c, a
	IF HAS_LOWER_BAND
		ld a, [wLowerSplitShown]
		and a
		jr z, .isHigher
		cp c
		jr nz, .isHigher
		pop bc
		jp OnLowerSplit
.isHigher
	ENDC
	ld a, [wNextEdge]
	ld l, a
	ld h, HIGH(wEdges)
	ld a, [hl]
	dec a
	cp c
	jr z, .isEdge
	ld a, [wMapBelow]
	ld b, a
	leave_window b
	jr .done

.isEdge
	; The interrupt for line 0 comes in VBlank, which ends with a moment that looks like a line's end.
	and a
	jr nz, .isDrawn
.awaitLine
	ldh a, [rSTAT]
	and STAT_BUSY
	jr z, .awaitLine
.isDrawn
	inc l
	ld b, [hl]
	inc l
	ld c, [hl]
	inc l
	ldh a, [rLCDC]
	and LOW(~LCDC_SECOND_MAP)
	or [hl]
	ld h, a
	await_line_end
	ld a, b
	ldh [rSCX], a
	ld a, c
	ldh [rSCY], a
	ld a, h
	ldh [rLCDC], a
	inc l
	ld a, l
	ld [wNextEdge], a
	ld h, HIGH(wEdges)
.done
	call AimAtEdge
	pop bc
	pop hl
	pop af
	reti
