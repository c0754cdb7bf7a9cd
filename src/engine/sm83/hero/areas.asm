; Works out, once a frame, the areas that every actor is tested against.

; Added to rows of the screen, so that those of every area fit in a byte.
DEF BAND_BIAS EQU MAP_ORIGIN - SKY + AREAS_ABOVE_HERO

SECTION "Areas", ROM0

; Widens the band, d to e, to hold the area at \1, which is \2 high, if that is there. If not, it is
; put half the ring from the hero, where no crowd will pass the test of its first axis.
; @param  c  from the world to the band's rows
; @destroy a
MACRO widen_band
	ldh a, [\1 + AREA_STATE]
	and a
	jr nz, .isThere\@
	ldh a, [hHeroX]
	xor $80
	ldh [\1 + AREA_RIGHT], a
	jr .done\@
.isThere\@
	ldh a, [\1 + AREA_BOTTOM]
	add c
	cp e
	jr c, .top\@
	ld e, a
.top\@
	sub \2 - 1
	cp d
	jr nc, .done\@
	ld d, a
.done\@
ENDM

; Places the hero's and the weapon's areas, and the band of rows that holds all areas.
; @destroy all
PlaceAreas:
	call AnimateHero
	call FindHero
	ld hl, hHeroArea
	ld a, c
	add HERO_W - 1
	ld [hl+], a
	ld a, b
	add HERO_H - 1
	ld [hl+], a
	ldh a, [hHeroFacing]
	or d
	ld [hl+], a
	; High above the map the hero is not where the ring says, and meets nothing.
	ld e, AREA_HITS
	ldh a, [hHeroY]
	cp b
	jr z, .state
	ld e, AREA_ENDS
.state
	ld [hl], e

	IF HAS_WEAPON
		ldh a, [hSwingTime]
		and a
		jr z, .weaponState
		ld hl, SwingTiles - 1
		push de
		ld e, a
		ld d, 0
		add hl, de
		pop de
		ldh a, [hHeroFacing]
		or [hl]
		ldh [hWeaponArea + AREA_LOOK], a
		rra
		ld a, LOW(HERO_W + WEAPON_X + WEAPON_W - 1)
		jr nc, .across
		ld a, LOW(-WEAPON_X - 1)
.across
		add c
		ldh [hWeaponArea + AREA_RIGHT], a
		add_by_stance WEAPON_Y + WEAPON_H - 1, CROUCHED_WEAPON_Y + WEAPON_H - 1
		ldh [hWeaponArea + AREA_BOTTOM], a
		ld a, e
.weaponState
		ldh [hWeaponArea + AREA_STATE], a
		call_if HAS_THRUST, PlaceThrust
	ENDC

	IF HAS_ACTORS
		; One test against the band of rows that holds them all spares most actors six.
		ldh a, [hFromCameraY]
		add BAND_BIAS
		ld c, a
		add b
		ld d, a
		add HERO_H - 1
		ld e, a
		IF HAS_WEAPON
			widen_band hWeaponArea, WEAPON_H
		ENDC
		IF HAS_THRUST
			widen_band hThrustArea, THRUST_H
		ENDC
		IF HAS_SHOT
			FOR AREA, 0, SHOT_COUNT * AREA_BYTES, AREA_BYTES
				widen_band hShotAreas + AREA, SHOT_H
			ENDR
		ENDC
		ld a, e
		sub c
		ldh [hBandBottom], a
		ld a, e
		sub d
		ld hl, wLevel + LEVEL_TALLEST
		add [hl]
		jr nc, .span
		xor a
.span
		dec a
		ldh [hBandSpan], a
	ENDC
	ret

	IF HAS_WEAPON
; The weapon's look for each value of hSwingTime, from 1 on.
SwingTiles:
	INCBIN "game/swing.bin"
	ENDC
