; Crouching. hHeroY stays where the top of a hero who stands would be, so the feet never move.

	hero_section "Crouching"

; Crouches while Down is held on the ground, and else stands up where there is room.
; @destroy all
Crouch:
	ldh a, [hHeroGrounded]
	and a
	jr z, StandUp
	ldh a, [hHeld]
	bit B_DOWN, a
	jr z, StandUp
	unless_allowed CROUCH, StandUp
	ldh a, [hHeroDuck]
	and a
	ret nz
	ld a, SOUND_CROUCH
	call PlayEffect
	ld a, CROUCH_DUCK
	jr SetStance

; Makes the hero stand, if there is room.
; @return carry set if the hero stands now
; @destroy all
StandUp:
	ldh a, [hHeroDuck]
	and a
	scf
	ret z
	call HasHeadroom
	ret nc
	xor a
	; fall through

; @param  a  the value for hHeroDuck
; @return carry set
; @destroy all
SetStance:
	ldh [hHeroDuck], a
	call FindHeroBody
	call NoteSlope
	call_if HAS_HAZARDS, NoteHazard
	scf
	ret

; @return carry set if a hero who crouches has room to stand
; @destroy all
HasHeadroom:
	call FindHeroBody
	ld l, CROUCH_DUCK
.next
	ld e, 7
	ld a, l
	cp e
	jr nc, .measured
	ld e, a
.measured
	sub e
	ld l, a
	call CreepUp
	ccf
	ret nc
	inc l
	dec l
	jr nz, .next
	ret
