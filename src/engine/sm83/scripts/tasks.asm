; A task is a script that is running or waiting. An actor that is awake keeps one for its `on_frame`,
; and each event has one until its script ends.

RSRESET
DEF TASK_SELF_HIGH RB 1 ; the actor that `self` is; 0 for none, and in a frame task that is free
DEF TASK_SELF_LOW RB 1
DEF TASK_WIDTH RB 1 ; the size of that actor's box, less one
DEF TASK_HEIGHT RB 1
DEF TASK_REACH RB 1 ; its ABOUT_REACH
DEF TASK_IS_WAITING RB 1
DEF TASK_SCRIPT RB FAR_POINTER_BYTES
DEF TASK_DELAY RW 1 ; the frames left to wait
DEF TASK_LOCALS RB LOCALS_BYTES ; the compiled script's own, to which wScriptFrame points
DEF TASK_BYTES RB 0

; No actor has this as the high byte of its address.
DEF END_OF_TASKS EQU 1

; A frame task is costly to start, so only this many start in a frame of play.
DEF MOST_TASKS_STARTED EQU 4

; Points hl at the field \1 of the task that is running. An event's fields have negative offsets.
; @destroy a, bc
MACRO task_field
	load_pointer wScriptFrame
	ld bc, (\1) - TASK_LOCALS
	add hl, bc
ENDM

SECTION "Tasks", WRAM0
wFrameTasks: ds FRAME_TASKS * TASK_BYTES
wFrameTasksEnd: ds 1 ; END_OF_TASKS
wTasksStarted: ds 1
wRunsFrameTasks: ds 1
wScriptStack: ds 2 ; sp as the running script found it
wHasFaulted: ds 1 ; set by a fault, until it has been dealt with
wFault: ds 2 ; the number of the last, for the host

SECTION "Self", HRAM
hSelf: ds 2 ; the high byte is 0 if `self` is no actor, or is gone
hSelfW: ds 1
hSelfH: ds 1
hSelfAcross: ds 1 ; the pixels that it may still move in this frame
hSelfDown: ds 1

; Sets up all of `self` but hSelf.
; @param  hl  a task's TASK_WIDTH
; @return hl  its TASK_SCRIPT, and nz if it is waiting
; @destroy a
MACRO enter_task
	ld a, [hl+]
	ldh [hSelfW], a
	ld a, [hl+]
	ldh [hSelfH], a
	ld a, [hl+]
	ldh [hSelfAcross], a
	ldh [hSelfDown], a
	ld a, [hl+]
	and a
ENDM

; Maps the bank of a task's script, and points wScriptFrame at its locals.
; @param  hl  its TASK_SCRIPT
; @return de  the script
; @return hl  its TASK_LOCALS
MACRO prepare_start
	ld a, [hl+]
	switch_bank
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	inc hl
	inc hl
	store_pointer wScriptFrame
ENDM

SECTION "Running tasks", ROM0

; Starts a task's script, or goes on with it if it has waited long enough.
; @param  hl  its TASK_WIDTH, with hSelf set
; @return carry set if it is waiting
; @destroy all
RunTask:
	enter_task
	jr nz, ResumeTask
	prepare_start
	jr CallScript

; The same for a task that is waiting.
; @param  hl  its TASK_SCRIPT
ResumeTask:
	ld d, h
	ld e, l
	REPT FAR_POINTER_BYTES
		inc hl
	ENDR
	ld a, [hl]
	sub 1
	ld [hl+], a
	ld a, [hl]
	sbc 0
	ld [hl+], a
	ccf
	ret c
	dec de
	xor a
	ld [de], a
	store_pointer wScriptFrame
	ld de, ScriptResume
	; fall through

; Calls compiled code, and leaves its bank mapped.
; @param  de  its address, in the bank that is mapped
; @return carry as it left it, or clear after a fault
; @destroy all
CallScript:
	ld [wScriptStack], sp
	push de
	ret

; Abandons the script that is running.
; @param  de  the compiler's number for the fault
ScriptFault:
	ld hl, FIRST_COMPILED_FAULT
	add hl, de
	store_pointer wFault
	load_pointer wScriptStack
	ld sp, hl
	ld hl, wHasFaulted
	IF FRAME_TASKS
		ld a, [wRunsFrameTasks]
		and a
		jp nz, DisableFrameScript
	ENDC
	ld [hl], 1
	; fall through

; A script that does nothing.
EmptyScript:
	and a
	ret

; Ends every script.
; @destroy all
EndAllTasks:
	call EndEvents
	; fall through

; Ends the actors' `on_frame`, and any cutscene.
; @destroy all
EndFrameTasks:
	xor a
	IF HAS_CONTROL_LOCK
		ld [wControlsAreLocked], a
	ENDC
	IF HAS_CAMERA_MOVES
		ld [wCameraMode], a
	ENDC
	IF FRAME_TASKS
		ld hl, wFrameTasks
		ld de, TASK_BYTES
		ld b, FRAME_TASKS
.next
		ld [hl], a
		add hl, de
		dec b
		jr nz, .next
		ld [wRunsFrameTasks], a
		ld [hl], END_OF_TASKS
	ENDC
	ret

SECTION "Waiting", ROM0

; Makes the running task wait, once it has returned.
; @param  de  the frames; it waits at least one
Wait:
	task_field TASK_IS_WAITING
	ld [hl], 1
	ld bc, TASK_DELAY - TASK_IS_WAITING
	add hl, bc
	bit 7, d
	jr nz, .one
	dec de
	bit 7, d
	jr z, .store
.one
	ld de, 0
.store
	ld a, e
	ld [hl+], a
	ld [hl], d
	ret

SECTION "Frame tasks", ROM0

; Runs the `on_frame` of each actor whose handler ran in the last frame.
; @destroy all
RunFrameTasks:
	xor a
	ld [wTasksStarted], a
	inc a
	ld [wRunsFrameTasks], a
	; Every script below is called at the same depth, so this does CallScript's work once for all.
	ld hl, sp - 4
	store_pointer wScriptStack
	ld hl, wFrameTasks + TASK_LOCALS - TASK_BYTES
.ran
	ld de, TASK_BYTES - TASK_LOCALS
.step
	add hl, de
	ld a, [hl+]
	cp END_OF_TASKS + 1
	jr c, .unused
	ldh [hSelf + 1], a
	ld d, a
	ld a, [hl+]
	ldh [hSelf], a
	ld e, a
	ASSERT ACTOR_OPCODE == -1 && ACTOR_MARKS == -1 && OP_LD_BC == 1
	dec e
	ld a, [de]
	dec a
	jr nz, .free
	inc d
	ld a, [de]
	; Only a task that its actor has can be due.
	bit B_TASK_DUE, a
	jr z, .notDue
	res B_TASK_DUE, a
	ld [de], a
	enter_task
	jr nz, .isWaiting
	prepare_start
	push hl
	ld h, d
	ld l, e
	call JumpToHl
	pop hl
	jr .ran

.isWaiting
	push hl
	call ResumeTask
	pop hl
	ld de, TASK_BYTES - TASK_SCRIPT
	jr .step
.notDue
	bit B_HAS_TASK, a
	jr nz, .passed
.free
	xor a
	push hl
	dec hl
	dec hl
	ld [hl], a
	ld de, TASK_IS_WAITING
	add hl, de
	ld [hl], a
	pop hl
.passed
	ld de, TASK_BYTES - TASK_WIDTH
	jr .step
.unused
	ld de, TASK_BYTES - 1
	and a
	jr z, .step
	xor a
	ld [wRunsFrameTasks], a
	ret

; Stops the script that has faulted, for every actor that runs it, or it would do so in every frame.
; @destroy all
DisableFrameScript:
	task_field TASK_SCRIPT
	ld de, wNewEvent
	ld bc, FAR_POINTER_BYTES
	call Copy
	ld hl, wFrameTasks + TASK_SCRIPT
	ld c, FRAME_TASKS
.next
	push hl
	ld de, wNewEvent
	ld b, FAR_POINTER_BYTES
	call Compare
	jr nz, .done
	dec hl
	ld a, HIGH(EmptyScript)
	ld [hl-], a
	ld [hl], LOW(EmptyScript)
.done
	pop hl
	ld de, TASK_BYTES
	add hl, de
	dec c
	jr nz, .next
	ret

; Gives an actor a task for its `on_frame`, unless it has to wait for one.
; @param  hl  the actor
; @destroy a, de
StartFrameTask:
	ld a, [wInLevel]
	and a
	ld a, [wTasksStarted]
	jr z, .search
	cp MOST_TASKS_STARTED
	ret nc
.search
	inc a
	ld [wTasksStarted], a
	push hl
	push bc
	store_word hSelf, h, l
	call FindHooks
	ld c, HOOKS_SCRIPTS + 4 * FAR_POINTER_BYTES
	call nz, FindScript
	jr z, .started
	ld hl, wFrameTasks - TASK_BYTES
	ld a, FRAME_TASKS + 1
.next
	dec a
	jr z, .done
	ld bc, TASK_BYTES
	add hl, bc
	ld c, [hl]
	inc c
	dec c
	jr nz, .next
	call FillTask
.started
	load_word h, l, hSelf
	inc h
	dec l
	ld a, 1 << B_HAS_TASK | 1 << B_TASK_DUE
	or [hl]
	ld [hl], a
.done
	pop bc
	pop hl
	jp MapLevelBank

SECTION "Filling tasks", ROM0

; Makes a task ready to start, with the actor in hSelf.
; @param  hl  the task
; @param  de  the FAR_POINTER to its script, in the bank that is mapped
; @destroy all; maps the home bank
FillTask:
	push hl
	ld bc, TASK_IS_WAITING
	add hl, bc
	xor a
	ld [hl+], a
	REPT FAR_POINTER_BYTES
		ld a, [de]
		inc de
		ld [hl+], a
	ENDR
	pop hl
	call MapHomeBank
	; fall through

; Notes the actor in hSelf in a task, and sets hSelfW and hSelfH. The home bank must be mapped.
; @param  hl  the task
; @destroy all
DescribeSelf:
	ldh a, [hSelf + 1]
	ld [hl+], a
	ld d, a
	ldh a, [hSelf]
	ld [hl+], a
	ld bc, (HERO_H - 1) << 8 | (HERO_W - 1)
	ld e, a
	ld a, d
	and a
	jr z, .store
	inc d
	inc e
	inc e
	ld a, [de]
	call FindKind
	ASSERT ABOUT_FEET == 0 && ABOUT_CENTRE_Y == 2 && ABOUT_REACH == ABOUT_WIDTH + 1
	; These two steps add up to the height, negated.
	ld a, [de]
	ld b, a
	inc e
	inc e
	ld a, [de]
	add b
	cpl
	ld b, a
	ld a, e
	add ABOUT_WIDTH - ABOUT_CENTRE_Y
	ld e, a
	ld a, [de]
	ld c, a
	inc e
	ld a, [de]
.store
	ld [hl], c
	inc hl
	ld [hl], b
	inc hl
	ld [hl], a
	ldh [hSelfAcross], a
	ldh [hSelfDown], a
	store_word hSelfW, b, c
	ret
