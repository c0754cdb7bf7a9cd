; The parts of RunSound that start a tune, pause it, and take up its notes again. Each goes back there.

SECTION "Music's interruptions", ROM0

; Acts on a value in hTune that is not that of wTune, which is so in every frame of a pause.
; @param  a   hTune
; @param  hl  wTune
ChangeTune:
	ld b, a
	ld a, [wBorrowed]
	ld c, a
	ld a, [hl]
	cp TUNE_IS_PAUSED
	jr nz, .playing
	ld a, [wPausedTune]
	xor b
	jp z, RunSound.effects
	ASSERT B_TUNE_PAUSED == 7
	add a
	jr z, .resume
	jr .start
.playing
	xor b
	add a
	jr nz, .start

	ld [hl], TUNE_IS_PAUSED
	ld a, b
	ld [wPausedTune], a
	; The wave channel runs on at no volume, and the others are struck silent.
	ldh a, [rNR32]
	ld [wPausedWaveLevel], a
	xor a
	ldh [rNR32], a
	ld de, SILENT_ENVELOPE << 8 | AUDIO_ON
	FOR CHANNEL, 4
		IF CHANNEL != B_WAVE
			bit B_EFFECT_PLAYS + CHANNEL, c
			jr nz, .hushed\@
			ld a, d
			ldh [rNR12 + 5 * CHANNEL], a
			ld a, e
			ldh [rNR14 + 5 * CHANNEL], a
.hushed\@
		ENDC
	ENDR
	jp RunSound.effects

.start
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
	ld d, [hl]
	jp RunSound.jump

.resume
	ld [hl], b
	ld a, [wTuneBank]
	ld [rROMB], a
	ld a, [wPausedWaveLevel]
	ldh [rNR32], a
	ld a, c
	or ALL_CHANNELS
	ld c, a
	; It falls through.

; Takes up the music's notes on the channels that it has been kept off, where no effect plays.
; @param  c  wBorrowed; the tune's bank is mapped
ResumeNotes:
	FOR CHANNEL, 4
		IF CHANNEL != B_WAVE
			ld a, c
			and $11 << CHANNEL
			cp 1 << CHANNEL
			jr nz, .resumed\@
			load_pointer wTuneNotes + 2 * CHANNEL
			dec hl
			write_registers rNR12 + 5 * CHANNEL
			inc hl
			write_registers rNR11 + 5 * CHANNEL
			inc hl
			IF CHANNEL == B_PULSE1
				write_registers rNR10
			ENDC
			write_registers rNR13 + 5 * CHANNEL
			ld a, [hl]
			or AUDIO_ON
			ldh [rNR14 + 5 * CHANNEL], a
.resumed\@
		ENDC
	ENDR
	ld a, c
	and ALL_CHANNELS << B_EFFECT_PLAYS
	ld c, a
	swap a
	or c
	ld [wBorrowed], a
	ld a, BANK(Effects)
	ld [rROMB], a
	ld c, 0
	jp RunSound.runEffects
