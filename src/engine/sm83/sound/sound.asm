; Music and effects. The packer has turned both into register values, so this only copies.
;
; Nothing here loops, which bounds a frame's cost whatever the data. To keep that bound low, an
; effect is set up in one frame and first heard in the next, and gives its channel back in the
; frame after its last. None is set up in such a frame, or in one in which the tune jumps.

DEF rNR10 EQU $FF10
DEF rNR11 EQU $FF11
DEF rNR12 EQU $FF12
DEF rNR13 EQU $FF13
DEF rNR14 EQU $FF14
DEF rNR30 EQU $FF1A
DEF rNR32 EQU $FF1C
DEF rNR42 EQU $FF21
DEF rNR43 EQU $FF22
DEF rNR44 EQU $FF23
DEF rNR50 EQU $FF24
DEF rNR51 EQU $FF25
DEF WAVE_RAM EQU $FF30

DEF AUDIO_ON EQU $80 ; for NR52 and NR30, and the trigger of NRx4
DEF AUDIO_FULL_VOLUME EQU $77
; Volume 0 with a rising envelope that never steps is silent, without the click of a DAC going off.
DEF SILENT_ENVELOPE EQU $08

DEF ALL_CHANNELS EQU $0F
DEF B_EFFECT_PLAYS EQU 4 ; added to a channel; see wBorrowed

DEF B_TUNE_PAUSED EQU 7
DEF TUNE_IS_PAUSED EQU $FF ; for wTune; hTune never has this value

SECTION "Tune request", HRAM
hTune: ds 1 ; the tune that should play, with B_TUNE_PAUSED

SECTION "Effect request", HRAM
hEffect: ds 1 ; the most important effect that has been asked for, or 0

SECTION "Music state", WRAM0, ALIGN[3]
wTune: ds 1 ; the tune that plays, or TUNE_IS_PAUSED
wTuneBank: ds 1
wTuneTimer: ds 1 ; frames until the next event
wRunLeft: ds 1 ; events until the next run
wTuneEvent: ds 2
wTuneOrder: ds 2 ; where the next run is named
wTuneNotes: ds 2 * 2 ; each channel's current note, heard or not
; These two lie in the wave channel's place, as its note is never needed again.
wPausedTune: ds 1 ; hTune
wPausedWaveLevel: ds 1 ; NR32
	ds 2

SECTION "Sound state", WRAM0, ALIGN[4]
wTunePan: ds 1
wBorrowed: ds 1 ; in the low half, the channels that music is kept off; in the high half, those that play effects
wRequestWaits: ds 1 ; 1 if hEffect is left for the frame after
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
	ld hl, wTunePan
	ld a, [hl+]
	ASSERT wBorrowed == wTunePan + 1
	or [hl]
	ldh [rNR51], a
	ldh a, [hBank]
	ld [rROMB], a
	ret

IF HAS_MUSIC
	INCLUDE "sound/interruptions.asm"
ENDC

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
