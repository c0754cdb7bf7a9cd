; For the code of actors. Throughout it hl is the actor's slot, and b and c its position.

; Points de at the field ACTOR_\1.
; @destroy a
MACRO field
	ld d, h
	inc d
	ld a, l
	add ACTOR_\1
	ld e, a
ENDM

; Sets the field ACTOR_\1 to the constant \2.
; @destroy a, de
MACRO set_field
	IF ACTOR_\1 == 0
		inc h
		ld [hl], \2
		dec h
	ELSE
		field \1
		ld a, \2
		ld [de], a
	ENDC
ENDM

; Stores b as the actor's y.
MACRO store_y
	inc l
	ld [hl], b
	dec l
ENDM
