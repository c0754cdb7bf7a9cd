; The effects' part of RunSound. Pulse 1 and noise each play an effect of their own.
;
; Effects has 8 bytes for each effect, 4 for either channel: its guard, which is the lowest
; effect that may cut it off, or 0 if it leaves the channel alone; and the address of its steps.
; A step is NRx2, or 0 if the note is not struck anew; on pulse 1, NR10 and NR11; NRx3 and NRx4;
; and the frames that it lasts. The last is a silence that lasts 0.

; Starts or continues the effect on channel \2. \1 holds its guard (0 if there is none), the
; frames left of its step, and the address of the next step.
; @param  c   the effect asked for + 1, or 0
; @param  de  that effect's entry for this channel
; @destroy a, e, hl
MACRO run_effect
	ld hl, \1
	ld a, [hl+]
	cp c
	jr nc, .goOn\@
	ld a, [de]
	and a
	jr z, .leftAlone\@
	dec l
	ld [hl+], a
	ld a, 1
	ld [hl+], a
	REPT 2
		inc e
		ld a, [de]
		ld [hl+], a
	ENDR
	ld l, LOW(wBorrowed)
	ld a, $11 << \2
	or [hl]
	ld [hl], a
	jr .done\@
.ended\@
	ld [\1], a
	ld hl, wBorrowed
	res B_EFFECT_PLAYS + \2, [hl]
	jr .done\@
.leftAlone\@
	dec l
	ld a, [hl+]
.goOn\@
	and a
	jr z, .done\@
	dec [hl]
	jr nz, .done\@
	inc l
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, [hl+]
	and a
	jr z, .struck\@
	ldh [rNR12 + 5 * \2], a
.struck\@
	IF \2 == B_PULSE1
		write_registers rNR10, rNR11
	ENDC
	write_registers rNR13 + 5 * \2, rNR14 + 5 * \2
	ld a, [hl+]
	and a
	jr z, .ended\@
	ld [\1 + 1], a
	ld a, l
	ld [\1 + 2], a
	ld a, h
	ld [\1 + 3], a
.done\@
ENDM

.effects
	ld a, BANK(Effects)
	ld [rROMB], a
	ld c, 0
	; A request waits while the last one gets its first step, or one in every frame would never sound.
	ld hl, wRequestWaits
	srl [hl]
	jr c, .runEffects
	ldh a, [hEffect]
	and a
	jr z, .runEffects
	inc [hl]
	ld c, a
	inc c
	ASSERT LOW(Effects) == 0
	IF SOUND_COUNT < 256 / 8
		REPT 3
			add a
		ENDR
		ld e, a
		ld d, HIGH(Effects)
	ELSE
		ld l, a
		ld h, HIGH(Effects) / 8
		ASSERT HIGH(Effects) % 8 == 0
		REPT 3
			add hl, hl
		ENDR
		ld d, h
		ld e, l
	ENDC
	xor a
	ldh [hEffect], a
.runEffects
	ld b, e
	run_effect wPulseEffect, B_PULSE1
	ld e, b
	set 2, e
	run_effect wNoiseEffect, B_NOISE
