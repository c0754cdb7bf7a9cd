; Decimal digits of a script's numbers.

SECTION "Digits", ROM0

; Divides hl, unsigned, by 10.
; @return hl  the quotient
; @return a   the remainder
; @destroy b
TakeLastDigit:
	xor a
	ld b, 16
.next
	add hl, hl
	rla
	cp 10
	jr c, .shifted
	sub 10
	inc l
.shifted
	dec b
	jr nz, .next
	ret
