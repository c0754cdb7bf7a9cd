; Everything that the engine keeps in RAM. Boot clears all of it.

; The 32x32 cells around the camera, laid out like the background map.
; The alignment lets `res 2, d` wrap an address around it.
SECTION "Ring", WRAM0, ALIGN[11]
wRing: ds 32 * 32

SECTION "Sprites", WRAM0, ALIGN[8]
wOam: ds OAM_BYTES
	ds 256 - OAM_BYTES
wStackTop:

SECTION "Game", WRAM0
wLevel: ds 1 ; the index of the level in play, or the next to load

SECTION "High RAM", HRAM
hCopyOam: ds 8

hReady: ds 1 ; the next frame is complete and VBlank may show it
hInLevel: ds 1 ; the level's index + 1 during play, otherwise 0
hLevelBank: ds 1
hListPlace: ds 2
hHeld: ds 1
hPressed: ds 1 ; held now, but not in the frame before

hCameraX: ds 2
hCameraY: ds 2
hRingX: ds 2 ; the world position of the ring's first column
hRingY: ds 2
; The position of a column or row that VBlank must copy from the ring, with bit 0 set.
hColumnDue: ds 1
hRowDue: ds 1

hHeroX: ds 2
hHeroY: ds 2
hHeroState: ; cleared when the hero is placed
hHeroSpeed: ds 2 ; 8.8 pixels a frame, never negative, so that left mirrors right exactly
hHeroHeading: ds 1 ; the direction of that speed
hHeroFacing: ds 1
hHeroPartX: ds 1 ; the part of a pixel travelled
hHeroFall: ds 2 ; signed 8.8 pixels a frame, downward
hHeroPartY: ds 1
hHeroGrounded: ds 1
hHeroJumping: ds 1 ; letting go of A cuts the rise short
hCoyote: ds 1 ; frames left in which to jump after leaving the ground
hJumpBuffer: ds 1 ; frames left in which a press of A still counts
hHeroAnimation: ds 1 ; the low address of the animation that plays
hHeroPose: ds 1 ; the low address of its current tile
hHeroPoseTimer: ds 1
hHeroStateEnd:
