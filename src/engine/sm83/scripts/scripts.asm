; The runtime of a maker's scripts, which `src/script` has compiled.
;
; Scripts run between two frames of play, just after one has been handed over. So a script may show
; frames of its own, as the dialogue box does, while the world stands still. During a frame, actors
; and zones only note what is to run.
;
; A script calls the routines of `self.asm`, `moves.asm`, `world.asm` and `cutscenes.asm` with its own bank
; mapped. They take numbers in de, bc and hl, give a number in de or a boolean as the carry flag, and
; may destroy every register.

INCLUDE "scripts/tasks.asm"
INCLUDE "scripts/events.asm"
INCLUDE "scripts/hooks.asm"
INCLUDE "scripts/zones.asm"
INCLUDE "scripts/conditions.asm"
INCLUDE "scripts/self.asm"
INCLUDE "scripts/moves.asm"
INCLUDE "scripts/world.asm"
INCLUDE "scripts/cutscenes.asm"

SECTION "Scripts of the level", WRAM0
wScripts: ds SCRIPTS_BYTES
wScriptClock: ds 1

SECTION "Scripts in high RAM", HRAM
; The frames counted with the bits in reverse. Added to a fraction, that overflows as evenly as can be.
; It is kept rotated left by one, for `grant_step`.
hDither: ds 1
	IF !HAS_LARGE_ACTORS
; The least position in the map, on each axis, that an actor who is awake can have.
hFirstX: ds 2
hFirstY: ds 2
	ENDC
hJudgeAgain: ds 1 ; not 0 in the frame after a condition has changed

SECTION "Running scripts", ROM0

; Gives the variables the values that a new game starts with.
; @destroy all
ResetVariables:
	IF VARIABLE_BYTES
		ld a, BANK(FirstValues)
		ld hl, FirstValues
		ld de, wVariables
		ld bc, VARIABLE_BYTES
		jp FarCopy
	ELSE
		ret
	ENDC

; Ends all scripts, and judges the conditions of the level that is being loaded.
; @destroy all
LoadScripts:
	ld hl, ScriptsHeaders - SCRIPTS_BYTES
	ld bc, SCRIPTS_BYTES
	ld a, [wLevelIndex]
.next
	add hl, bc
	sub 1
	jr nc, .next
	ld de, wScripts
	ld a, BANK(ScriptsHeaders)
	call FarCopy
	call EndAllTasks
	call_if HAS_HEALTH_BAR, ForgetBarActor
	call_if CONDITIONS, ResetConditions
	jp MapLevelBank

; Makes the level's `on_start` run after its first frame.
; @destroy all
StartLevelScript:
	call MapScripts
	load_pointer wScripts + SCRIPTS_START
	ld d, h
	ld e, l
	ld h, 0
	start_event TOUCH
	jp MapLevelBank

; Runs every script that is due. It may take many frames, and may not return.
; @destroy all
RunScripts:
	xor a
	ldh [hJudgeAgain], a
	ld hl, wScriptClock
	inc [hl]
	ld a, [hl]
	REPT 8
		rra
		rl b
	ENDR
	ld a, b
	rlca
	ldh [hDither], a
	call_if !HAS_LARGE_ACTORS, NoteFirstPlace
	call RunEvents
	call_if FRAME_TASKS, RunFrameTasks
	call_if CONDITIONS, JudgeConditions
	call_if HAS_CONTROL_LOCK || HAS_CAMERA_MOVES, EndCutscene
	jp MapLevelBank

; Maps the bank of the level's HOOKS records.
; @destroy a; keeps the flags
MapScripts:
	ld a, [wScripts + SCRIPTS_BANK]
	switch_bank
	ret

; Calls a routine with the level's home bank mapped, and maps the caller's again. It takes bc and de,
; and gives those and the flags.
; @param  hl  the routine, in bank 0
CallAtHome:
	ld a, [wLevel + LEVEL_BANK]
	jp FarCall
