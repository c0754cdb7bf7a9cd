; The music's part of RunSound. It goes on to .effects, or to ResumeNotes.
;
; A tune is an order, whose entries are the address of a run of events and their number. An entry
; with no events is a jump: to that address, in the bank that follows it. An event serves all four
; channels, so they cannot drift apart. It holds:
;   a set of channels and of the bits below
;   the frames until the next event
;   NR50 and NR51, if B_EVENT_MIX
;   the address of 16 bytes for wave RAM, if B_EVENT_WAVE
;   the address of a note for each channel in the set
;
; A note holds all of a channel's registers, so that it can be taken up after an effect or a pause:
;   before its address, the NRx2 to take it up with; the wave channel has none
;   bit 7 to write NRx1, and bit 0 to write NRx2, or on the wave channel to switch it off and on
;   NRx1 and NRx2
;   on pulse 1, NR10 and NOTE_KEEPS_PERIOD
;   NRx3 and NRx4

; Plays the note at hl on channel \1.
; @destroy a, hl
MACRO write_note
	ld a, [hl+]
	add a
	ld a, [hl+]
	jr nc, .lengthKept\@
	ldh [rNR11 + 5 * \1], a
.lengthKept\@
	ld a, [hl+]
	IF \1 == B_WAVE
		ldh [rNR32], a
		jr z, .envelopeKept\@
		; A trigger while the channel plays can damage wave RAM.
		xor a
		ldh [rNR30], a
		cpl
		ldh [rNR30], a
	ELSE
		jr z, .envelopeKept\@
		ldh [rNR12 + 5 * \1], a
	ENDC
.envelopeKept\@
	IF \1 == B_PULSE1
		write_registers rNR10
		ASSERT NOTE_KEEPS_PERIOD == $80
		add a
		jr c, .periodKept\@
	ENDC
	write_registers rNR13 + 5 * \1, rNR14 + 5 * \1
.periodKept\@
ENDM

	ld hl, wTune
	ldh a, [hTune]
	cp [hl]
	jp nz, ChangeTune
	ASSERT wTuneBank == wTune + 1 && wTuneTimer == wTune + 2
	ASSERT wRunLeft == wTune + 3 && wTuneEvent == wTune + 4
	inc l
	ld a, [hl+]
	ld [rROMB], a
	ld a, [wBorrowed]
	ld c, a
	dec [hl]
	jp nz, .giveBack
	inc l
	dec [hl]
	jr z, .readOrder
	inc l
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	jr .event

.readOrder
	ld l, LOW(wTuneOrder)
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	ld a, [hl+]
	and a
	jr nz, .startRun
	ld a, [hl]
; @param  a   a bank
; @param  de  the place in its order
; @param  c   wBorrowed
.jump
	ld [wTuneBank], a
	ld [rROMB], a
	ld a, 1
	ld [wRequestWaits], a
	ld h, d
	ld l, e
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	ld a, [hl+]
.startRun
	ld [wRunLeft], a
	ld a, l
	ld [wTuneOrder], a
	ld a, h
	ld [wTuneOrder + 1], a
	ld h, d
	ld l, e
.event
	ld a, [hl+]
	ld b, a
	ld a, [hl+]
	ld [wTuneTimer], a
	bit B_EVENT_MIX, b
	jr z, .mixed
	write_registers rNR50
	ld a, [hl+]
	ld [wTunePan], a
.mixed
	ld d, h
	ld e, l

	bit B_EVENT_WAVE, b
	jr z, .notes
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	inc de
	inc de
	xor a
	ldh [rNR30], a
	FOR PLACE, 16
		write_registers WAVE_RAM + PLACE
	ENDR

.notes
	FOR CHANNEL, 4
		bit CHANNEL, b
		jr z, .played\@
		ld a, [de]
		inc de
		ld l, a
		IF CHANNEL != B_WAVE
			ld [wTuneNotes + 2 * CHANNEL], a
		ENDC
		ld a, [de]
		inc de
		ld h, a
		IF CHANNEL != B_WAVE
			ld [wTuneNotes + 2 * CHANNEL + 1], a
		ENDC
		IF CHANNEL == B_PULSE1 || CHANNEL == B_NOISE
			bit CHANNEL, c
			jr nz, .played\@
		ENDC
		write_note CHANNEL
.played\@
	ENDR
	ld hl, wTuneEvent
	ld a, e
	ld [hl+], a
	ld [hl], d

.giveBack
	ld a, c
	swap a
	cp c
	jp nz, ResumeNotes
