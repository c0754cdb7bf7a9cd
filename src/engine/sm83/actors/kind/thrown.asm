; A shot that a script has fired. This runs on into show.asm.

	handler .start{FACING}
	ld de, (KIND_H / 2) << 8 | (KIND_W / 2)
	call FlyThrown
	jp nc, FreeSlot
	load_look GROUND
