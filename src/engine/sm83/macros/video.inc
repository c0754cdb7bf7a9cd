; Reaching video memory while the screen is being drawn.

; Waits for the horizontal blank of this line.
; @destroy a
MACRO await_line_end
.wait\@
	ldh a, [rSTAT]
	and STAT_MODE
	jr nz, .wait\@
ENDM

; Waits for any blank, and leaves interrupts off. Video memory then stays free for 20 M-cycles.
; @destroy a
MACRO await_blank
.wait\@
	ei
	nop
	di
	ldh a, [rSTAT]
	and STAT_BUSY
	jr nz, .wait\@
ENDM

; Copies \1 bytes from de to hl, four in a blank, and leaves interrupts off. de must be even, and
; hl a multiple of \1.
; @return de, hl  past the bytes
; @destroy a, bc
MACRO copy_in_blanks
.four\@
	ld a, [de]
	ld b, a
	inc e
	ld a, [de]
	ld c, a
	inc de
	await_blank
	ld a, b
	ld [hl+], a
	ld a, c
	ld [hl+], a
	ld a, [de]
	ld [hl+], a
	inc e
	ld a, [de]
	ld [hl+], a ; the 19th M-cycle
	inc de
	ld a, l
	and (\1) - 1
	jr nz, .four\@
ENDM

; Sets carry if a Game Boy's frame has no time for \1 M-cycles of work that can wait.
; @destroy a
MACRO test_time_left
	DEF LINES\@ EQU ((\1) + SHAKE_CYCLES) / CYCLES_PER_LINE
	ldh a, [rLY]
	sub SCREEN_H - LINES\@
	cp LINES\@
ENDM

; Sets z on a Game Boy, and clears it on a Color.
; @destroy a
MACRO test_colour
	ld a, [wIsColour]
	and a
ENDM

; Returns on a Game Boy, in a game that runs on one.
; @destroy a
MACRO return_unless_colour
	IF IS_FOR_BOTH
		test_colour
		ret z
	ENDC
ENDM

; Sets z if the background's attributes can be left out. While the LCD is off a Game Boy writes them
; too, so that a load is the same work on both consoles; the tiles' numbers then overwrite them.
; @destroy a
MACRO test_attributes
	ldh a, [rLCDC]
	add a
	ld a, [wIsColour]
	sbc 1 ; this gives -2 only on a Game Boy whose LCD is on
	cp -2
ENDM

; Maps bank \1 of a Color's video memory.
; @destroy a
MACRO switch_video_bank
	IF \1
		ld a, \1
	ELSE
		xor a
	ENDC
	ldh [rVBK], a
ENDM

; Counts a step of long work, in a game for both consoles. It sets carry for the first \1 of a frame.
; @destroy a
MACRO count_work
	ld a, [wSteps]
	inc a
	ld [wSteps], a
	cp (\1) + 1
ENDM

; Shows the last frame of a blank screen. In a game for both consoles, that has \1 frames.
; @destroy a, b
MACRO end_blank
	IF IS_FOR_BOTH
		ld b, \1
		call AwaitBlankFrames
	ELSE
		call ShowFrame
	ENDC
ENDM
