; The least that a host provides, and the routines of the mock's calls.

MACRO switch_bank
	ldh [hBank], a
	ld [$2000], a
ENDM

; Destroys every register, as a host may.
MACRO scramble
	ld bc, $B1C2
	ld de, $D3E4
	ld hl, $9596
	ld a, $A7
	scf
ENDM

MACRO filler
	ds 24, 0
ENDM

SECTION "Header", ROM0[$100]
	ds $47, 0
	db $19, 0, 0 ; It has an MBC5 and no RAM.

; Calls hl in bank a.
Start:
	switch_bank
	call JumpToHl
Done:
	jr Done
JumpToHl:
	jp hl
ScriptFault:
	jr ScriptFault

SECTION "Mock calls", ROM0

; Makes wHash three times as large, and adds de.
Hash:
	ld hl, wHash
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld b, h
	ld c, l
	add hl, hl
	add hl, bc
	add hl, de
	ld a, l
	ld [wHash], a
	ld a, h
	ld [wHash + 1], a
	scramble
	ret

; Notes de, bc and hl in wSeen.
See:
	ld a, l
	ld [wSeen + 4], a
	ld a, h
	ld hl, wSeen + 5
	ld [hl-], a
	dec hl
	ld a, b
	ld [hl-], a
	ld a, c
	ld [hl-], a
	ld a, d
	ld [hl-], a
	ld [hl], e
	ret
.end

SECTION "Mock RAM", WRAM0[$C000]
wHash: dw
wSeen: ds 6
wHeroX: dw
wSelfX: dw
wHeroHurt: db

SECTION "Mock frames", WRAM0[$DC00]
wFrames: ds $300
wStack: ds $100

SECTION "Mock high RAM", HRAM
hBank: db
