; Numbers that look random, and are the same in every run from power-on.

SECTION "Last random number", WRAM0
wRandom: ds 2

SECTION "Random numbers", ROM0

; @return a  the high byte of 5n + $3619, which takes every value of 16 bits in turn
; @destroy de, hl
NextRandom:
	load_pointer wRandom
	ld d, h
	ld e, l
	add hl, hl
	add hl, hl
	add hl, de
	ld de, $3619
	add hl, de
	store_pointer wRandom
	ret

