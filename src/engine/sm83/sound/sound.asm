; Music and effects. The packer has turned both into register values, so this only copies.
;
; Nothing here loops, which bounds a frame's cost whatever the data. To keep that bound low,
; effects wait for a frame when the music loads a wave, and a tune or an effect is set up in
; one frame and first heard in the next.

DEF rNR10 EQU $FF10
DEF rNR11 EQU $FF11
DEF rNR12 EQU $FF12
DEF rNR13 EQU $FF13
DEF rNR14 EQU $FF14
DEF rNR21 EQU $FF16
DEF rNR22 EQU $FF17
DEF rNR23 EQU $FF18
DEF rNR24 EQU $FF19
DEF rNR30 EQU $FF1A
DEF rNR32 EQU $FF1C
DEF rNR33 EQU $FF1D
DEF rNR34 EQU $FF1E
DEF rNR42 EQU $FF21
DEF rNR43 EQU $FF22
DEF rNR44 EQU $FF23
DEF rNR50 EQU $FF24
DEF rNR51 EQU $FF25
DEF WAVE_RAM EQU $FF30

DEF AUDIO_ON EQU $80 ; for NR52 and NR30, and the trigger of NRx4
DEF AUDIO_FULL_VOLUME EQU $77
DEF ENVELOPE_PACE EQU $07
; Volume 0 with a rising envelope that never steps is silent, without the click of a DAC going off.
DEF SILENT_ENVELOPE EQU $08

DEF ALL_CHANNELS EQU $0F

DEF B_TUNE_PAUSED EQU 7

SECTION "Tune request", HRAM
hTune: ds 1 ; the tune that should play, with B_TUNE_PAUSED

SECTION "Effect request", HRAM
hEffect: ds 1 ; the most important effect that has been asked for, or 0

SECTION "Music state", WRAM0
wTune: ds 1 ; hTune, as last acted on
wTuneBank: ds 1
wTuneTimer: ds 1 ; frames until the next event
wTuneEvent: ds 2
wTuneOrder: ds 2 ; where the next pattern is named
wTuneNotes: ds 2 * 4 ; each channel's current note, heard or not

SECTION "Sound state", WRAM0
wOwed: ds 1 ; the channels whose current note was interrupted
wTunePan: ds 1
wBorrowed: ds 1 ; the channels that effects hold, in both halves, like NR51
wEffectIsNew: ds 1
wPulseEffect: ds 4 ; see run_effect
wNoiseEffect: ds 4

; Copies bytes from hl to the registers named.
; @destroy a, hl
MACRO write_registers
	REPT _NARG
		ld a, [hl+]
		ldh [\1], a
		SHIFT
	ENDR
ENDM

; Plays the note at hl on channel \1. A note is the values of these registers, in this order.
; @destroy a, hl
MACRO write_note
	IF \1 == B_PULSE1
		write_registers rNR12, rNR10, rNR11, rNR13, rNR14
	ELIF \1 == B_PULSE2
		write_registers rNR22, rNR21, rNR23, rNR24
	ELIF \1 == B_WAVE
		write_registers rNR32, rNR33, rNR34
	ELSE
		write_registers rNR42, rNR43, rNR44
	ENDC
ENDM

SECTION "Sound", ROM0

; Switches sound on. RAM must be clear.
; @destroy a
InitSound:
	ld a, AUDIO_ON
	ldh [rNR52], a
	ld a, AUDIO_FULL_VOLUME
	ldh [rNR50], a
	IF HAS_MUSIC
		; No tune has this number, so the first RunSound starts one, if only silence.
		ld a, MOST_TUNES + 1
		ld [wTune], a
	ELSE
		; The effects' channels are switched on in silence now, so that the first effect does not click.
		ld a, $FF
		ld [wTunePan], a
		ld a, SILENT_ENVELOPE
		ldh [rNR12], a
		ldh [rNR42], a
		ld a, AUDIO_ON
		ldh [rNR14], a
		ldh [rNR44], a
	ENDC
	ld a, 1
	switch_bank
	ret

; Asks for an effect. Of those asked for in one frame, the highest number plays.
; @param  a  a SOUND_* constant
; @destroy f
PlayEffect:
	push hl
	ld hl, hEffect
	cp [hl]
	jr c, .outranked
	ld [hl], a
.outranked
	pop hl
	ret

; Plays one frame of sound. Interrupts must be off. Any bank may be mapped, and is again after.
; @destroy all
RunSound:
	IF HAS_MUSIC
		INCLUDE "sound/music.asm"
	ENDC
	INCLUDE "sound/effects.asm"
.mix
	ld hl, wTunePan
	ld a, [hl+]
	ASSERT wBorrowed == wTunePan + 1
	or [hl]
	ldh [rNR51], a
	ldh a, [hBank]
	ld [rROMB], a
	ret

SECTION "Choosing music", ROM0

; Plays a tune from its start, unless it is the current one. Ends a pause.
; @param  a  the tune, or 0 for silence
PlayMusic:
	ldh [hTune], a
	ret

; Silences the music and keeps its place. Effects go on.
; @destroy a
PauseMusic:
	ldh a, [hTune]
	set B_TUNE_PAUSED, a
	jr PlayMusic

; @destroy a
ResumeMusic:
	ldh a, [hTune]
	res B_TUNE_PAUSED, a
	jr PlayMusic

SECTION "Restarting music", ROM0

; Plays a tune from its start, even if it is the current one.
; @param  a  the tune
; @destroy a
RestartMusic:
	ldh [hTune], a
	; No tune has this number, so RunSound takes the request for a change.
	ld a, MOST_TUNES + 1
	ld [wTune], a
	ret
