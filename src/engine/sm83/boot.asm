; From power-on to the first level.

SECTION "Boot", ROM0

Boot:
	IF HAS_COLOUR
		ld d, a
	ENDC
	; Blank what is on the screen at once, or an emulator with no boot ROM flashes it.
	xor a
	ldh [rBGP], a
	; No stack yet: it lies in the RAM that is being cleared.
	IF HAS_COLOUR
		; A Color's boot ROM ends in VBlank.
.awaitFrame
		ldh a, [rLY]
		cp SCREEN_H
		jr nc, .awaitFrame
	ENDC
.awaitVBlank
	ldh a, [rLY]
	cp SCREEN_H
	jr nz, .awaitVBlank
	xor a
	ldh [rLCDC], a
	ldh [rNR52], a

	ld c, LOW(HIGH_RAM)
	ld b, HIGH_RAM_BYTES
.clearHigh
	ldh [c], a
	inc c
	dec b
	jr nz, .clearHigh

	ld hl, WORK_RAM
.clearWork
	REPT 8
		ld [hl+], a
	ENDR
	ASSERT WORK_RAM + WORK_RAM_BYTES == $E000
	bit 5, h
	jr z, .clearWork
	ld sp, wStackTop
	IF HAS_COLOUR
		far_call StartConsole
	ENDC
	call InitSound

	ld hl, CopyOam
	ld de, hCopyOam
	ld bc, CopyOam.end - CopyOam
	call Copy

	ldh [rWY], a
	ld [rRAMB], a
	ld a, STAT_ON_LYC
	ldh [rSTAT], a
	xor a
	ldh [rIF], a
	ld a, IE_VBLANK | IE_STAT | IE_TIMER * IS_FOR_BOTH
	ldh [rIE], a
	IF BANDS
		far_call HideBands
	ENDC
	call_if IS_FOR_BOTH, StartLoadTimer
	ei
	IF HAS_COLOUR && !IS_FOR_BOTH
.refuse
		test_colour
		jp nz, StartGame
		ld c, 0
		ld de, NeedsColourScreen
		far_call RunScreen
		jr .refuse
	ELSE
		jp StartGame
	ENDC

; Runs a DMA to OAM from high RAM, the only memory that DMA leaves free. `copy_oam` calls it.
CopyOam:
	ldh [c], a
.wait
	dec b
	jr nz, .wait
	ret z ; a cycle slower than `ret`, so that the stack is read only after the DMA
.end
	ASSERT .end - CopyOam == COPY_OAM_BYTES
