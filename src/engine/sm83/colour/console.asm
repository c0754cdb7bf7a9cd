; Tells the consoles apart, and puts a Color into double speed.

DEF COLOUR_BOOT_A EQU $11
; A change of speed takes as long as this many M-cycles at the old one.
DEF SPEED_SWITCH_CYCLES EQU $4000

SECTION "Console", WRAM0
wIsColour: ds 1 ; 1 on a Game Boy Color

SECTION "Finding the console", ROMX

; Call it with the LCD and all interrupts off.
; @param  d  the a that the boot ROM left
; @destroy a, bc
StartConsole:
	ld a, d
	cp COLOUR_BOOT_A
	jr nz, .isOriginal
	ld a, P1_READ_NONE
	ldh [rP1], a
	ld a, 1
	ld [wIsColour], a
	ldh [rKEY1], a
	stop
	ret
.isOriginal
	; A Game Boy takes as long, so that the game starts in the same frame.
	ld bc, SPEED_SWITCH_CYCLES / 7
.wait
	dec bc
	ld a, b
	or c
	jr nz, .wait
	ret
