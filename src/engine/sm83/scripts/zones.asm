; Zones are triggers whose data is the address of a HOOKS record. Those with `on_hit` are also targets.

SECTION "Zones", ROM0

; Deals with a zone that the hero touches.
; @param  hl  its TRIGGER_WHEN
; @destroy all
TouchZone:
	push hl
	inc hl
	IF HAS_TOP_DOWN
		; A zone that the hero only faces can be used, and is not touched anew.
		ld a, [wIsTouched]
		inc a
		call z, NoteTriggerTouched
	ELSE
		call NoteTriggerTouched
	ENDC
	pop hl
	push af
	ld de, TRIGGER_DATA - TRIGGER_WHEN
	add hl, de
	ld e, [hl]
	inc hl
	ld d, [hl]
	call MapScripts
	pop bc
	call IsSpent
	jp nz, MapLevelBank
	ld h, 0
	call_if HAS_USE, Offer
	ld a, b
	and a
	jr nz, .done
	start_event TOUCH
.done
	jp MapLevelBank

SECTION "Targets", WRAM0
; For each target, bit 0 is set if it is struck in this frame, and bit 1 if it was in the frame before.
wStruck: ds TARGETS

SECTION "Striking targets", ROM0

; Stores the last and the first world position of the area at \1 on axis \2, whose size there is \3.
; @destroy a, de
MACRO store_area_extent
	ldh a, [hCamera\2]
	sub 40
	ld e, a
	ldh a, [hCamera\2 + 1]
	sbc 0
	ld d, a
	ldh a, [\1]
	cp e
	ld [hl+], a
	ld e, a
	ld a, d
	adc 0
	ld [hl+], a
	ld d, a
	ld a, e
	sub \3 - 1
	ld [hl+], a
	ld a, d
	sbc 0
	ld [hl+], a
ENDM

; Tests the area at \1, whose picture is \2, against the targets.
MACRO strike_with
	ldh a, [\1 + AREA_STATE]
	ASSERT AREA_HITS == 1
	rra
	jr nc, .done\@
	ld hl, wBox
	store_area_extent \1 + AREA_RIGHT, X, \2_W
	store_area_extent \1 + AREA_BOTTOM, Y, \2_H
	call StrikeTargets
.done\@
ENDM

; Starts the `on_hit` of each zone that the weapon or a shot has just entered.
; @destroy all
RunTargets:
	ld a, [wScripts + SCRIPTS_TARGET_COUNT]
	and a
	ret z
	ld hl, wStruck
.shift
	rr [hl]
	ld [hl], 0
	jr nc, .shifted
	ld [hl], 2
.shifted
	inc hl
	dec a
	jr nz, .shift
	IF HAS_WEAPON
		strike_with hWeaponArea, WEAPON
	ENDC
	IF HAS_THRUST
		strike_with hThrustArea, THRUST
	ENDC
	IF HAS_SHOT
		FOR AREA, 0, SHOT_COUNT * AREA_BYTES, AREA_BYTES
			strike_with hShotAreas + AREA, SHOT
		ENDR
	ENDC
	jp MapLevelBank

; Tests wBox against each target.
; @destroy all
StrikeTargets:
	load_pointer wScripts + SCRIPTS_TARGETS
	ld bc, wStruck
	ld a, [wScripts + SCRIPTS_TARGET_COUNT]
.next
	push af
	push bc
	push hl
	call MapScripts
	call BoxHitsBox
	call c, .strike
	pop hl
	ld de, TARGET_BYTES
	add hl, de
	pop bc
	inc bc
	pop af
	dec a
	jr nz, .next
	ret

; A hit leaves hl at the box's last byte.
.strike
	ld a, [bc]
	and a
	set 0, a
	ld [bc], a
	ret nz
	inc hl
	ASSERT TARGET_HOOKS == BOX_BYTES
	ld e, [hl]
	inc hl
	ld d, [hl]
	call IsSpent
	ret nz
	IF CONDITIONS
		ld hl, HOOKS_CONDITION
		add hl, de
		ld a, [hl]
		call DoesConditionHold
		ret z
	ENDC
	ld h, 0
	start_event HIT
	ret
