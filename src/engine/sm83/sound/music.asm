; The music's part of RunSound. It goes on to .effects, or to .mix if it has loaded a wave.
;
; A tune is an order: the addresses of its patterns, then a zero word and the place in the
; order to go on from. A pattern is a run of events. An event serves all four channels, so
; they cannot drift apart. It holds:
;   a set of channels and of the bits below
;   the frames until the next event
;   the address of 16 bytes for wave RAM, if B_EVENT_SHAPE
;   the address of a note for each channel in the set
;   NR51, if B_EVENT_PAN

; Goes to \2 if channel \1 is in the set c of borrowed ones.
MACRO skip_if_borrowed
	IF \1 == B_PULSE1 || \1 == B_NOISE
		bit \1, c
		jr nz, \2
	ENDC
ENDM

	ld hl, wTune
	ldh a, [hTune]
	cp [hl]
	jr z, .sameTune
	ld b, a
	xor [hl]
	ASSERT B_TUNE_PAUSED == 7
	add a
	jr nz, .startTune
	ld [hl], b
	ld a, ALL_CHANNELS
	ld [wOwed], a
	bit B_TUNE_PAUSED, b
	jp z, .effects

	ld a, [wBorrowed]
	ld c, a
	xor a
	ldh [rNR32], a
	ld de, SILENT_ENVELOPE << 8 | AUDIO_ON
	FOR CHANNEL, 4
		IF CHANNEL != B_WAVE
			skip_if_borrowed CHANNEL, .hushed\@
			ld a, d
			ldh [rNR12 + 5 * CHANNEL], a
			ld a, e
			ldh [rNR14 + 5 * CHANNEL], a
.hushed\@
		ENDC
	ENDR
	jp .effects

.startTune
	res B_TUNE_PAUSED, b
	ld [hl], b
	ld a, BANK(Tunes)
	ld [rROMB], a
	ld e, b
	ld d, 0
	ld hl, Tunes
	REPT 3
		add hl, de
	ENDR
	ld a, [hl+]
	ld e, [hl]
	inc hl
	ld h, [hl]
	ld l, e
	ld [wTuneBank], a
	ld [rROMB], a
	ld a, 1
	ld [wTuneTimer], a
	ld b, d
	jp .readOrder

.sameTune
	add a
	jp c, .effects
	ASSERT wTuneBank == wTune + 1 && wTuneTimer == wTune + 2 && wTuneEvent == wTune + 3
	inc hl
	ld a, [hl+]
	ld [rROMB], a
	ld a, [wBorrowed]
	ld c, a
	dec [hl]
	jr z, .event

	; A frame with no event has time to take up interrupted notes. One that fades or swells is
	; left out, as it could only be struck anew.
	ld hl, wOwed
	ld a, [hl]
	and a
	jp z, .effects
	ld b, a
	ld [hl], 0
	FOR CHANNEL, 4
		bit CHANNEL, b
		jr z, .repaid\@
		skip_if_borrowed CHANNEL, .repaid\@
		load_pointer wTuneNotes + 2 * CHANNEL
		ld a, [hl]
		and ENVELOPE_PACE
		jr nz, .repaid\@
		write_note CHANNEL
.repaid\@
	ENDR
	jp .effects

.event
	inc hl
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, [hl+]
	ld b, a
	ld a, [hl+]
	ld [wTuneTimer], a
	ld d, h
	ld e, l
	ld hl, wOwed
	ld a, b
	cpl
	and [hl]
	ld [hl], a

	bit B_EVENT_SHAPE, b
	jr z, .notes
	ld a, [de]
	inc de
	ld l, a
	ld a, [de]
	inc de
	ld h, a
	; The channel is triggered only here, while it is off: a trigger as it plays can damage wave RAM.
	xor a
	ldh [rNR30], a
	FOR PLACE, 16
		write_registers WAVE_RAM + PLACE
	ENDR
	ld a, AUDIO_ON
	ldh [rNR30], a
	ldh [rNR34], a

.notes
	FOR CHANNEL, 4
		bit CHANNEL, b
		jr z, .played\@
		ld a, [de]
		inc de
		ld l, a
		ld [wTuneNotes + 2 * CHANNEL], a
		ld a, [de]
		inc de
		ld h, a
		ld [wTuneNotes + 2 * CHANNEL + 1], a
		skip_if_borrowed CHANNEL, .played\@
		write_note CHANNEL
.played\@
	ENDR

	bit B_EVENT_PAN, b
	jr z, .panned
	ld a, [de]
	inc de
	ld [wTunePan], a
.panned
	bit B_EVENT_LAST, b
	jr z, .keepPlace
	load_pointer wTuneOrder
.readOrder
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	and a
	jr nz, .ordered
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
.ordered
	ld d, a
	ld a, l
	ld [wTuneOrder], a
	ld a, h
	ld [wTuneOrder + 1], a
.keepPlace
	ld hl, wTuneEvent
	ld a, e
	ld [hl+], a
	ld [hl], d
	bit B_EVENT_SHAPE, b
	jp nz, .mix
