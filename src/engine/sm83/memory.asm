; Copying and filling.

SECTION "Memory", ROM0

; Copies bc bytes, at least one, from hl to de.
; @return hl, de  past the bytes
; @return a       zero
; @destroy bc
Copy:
	dec bc
	inc b
	inc c
.next
	ld a, [hl+]
	ld [de], a
	inc de
	dec c
	jr nz, .next
	dec b
	jr nz, .next
	xor a
	ret

; Fills b bytes at hl with a; a count of 0 is 256.
; @return hl  past the bytes
; @destroy b
Fill:
	ld [hl+], a
	dec b
	jr nz, Fill
	ret

; Compares b bytes at hl with those at de.
; @return z if they are the same
; @destroy a, b, de, hl
Compare:
	ld a, [de]
	cp [hl]
	ret nz
	inc de
	inc hl
	dec b
	jr nz, Compare
	ret
