; Everything that the engine keeps in RAM. Boot clears all of it.

; The 32x32 cells around the camera, laid out like the background map.
; The alignment lets `res 2, d` wrap an address around it.
SECTION "Ring", WRAM0[WORK_RAM], ALIGN[11]
wRing: ds 32 * 32

SECTION "Sprites", WRAM0, ALIGN[8]
wOam: ds OAM_BYTES
	ds 256 - OAM_BYTES
wStackTop:

; Each page of slots is followed by a page of their other fields.
SECTION "Slots", WRAM0, ALIGN[8]
wSlots: ds ACTOR_SLOTS / SLOTS_PER_PAGE * 512

; The level's actors while they sleep, a page for each field. Entry 0 stands for none.
SECTION "Sleepers", WRAM0, ALIGN[8]
wSleeperX: ds 512 ; of the centre; a page of low bytes and one of high bytes
wSleeperY: ds 512
wSleeperFields: ds 256 * ACTOR_SLEEPER ; the fields before that one; health 0 if it never woke
wSleeperNext: ds 256 ; in the one list that it is in
wColumnLists: ds 256
wRowLists: ds 256
wDueLists: ds 256 ; a stack of lists that have to be looked at

SECTION "Opened blocks", WRAM0, ALIGN[8]
wOpened: ds OPENED_BYTES
wCellQueue: ds 128

; The keys and lives taken and locks opened in each level that doors join, until the next exit.
SECTION "Rooms", WRAM0
wRooms: ds (1 + ROOMS) * ROOM_BYTES

SECTION "Kinds", WRAM0
wShared: ds KINDS_PER_LEVEL * SHARED_BYTES
wSharedEnd:

SECTION "Game", WRAM0
wRespawn: ds 5 ; for PlaceHero
; A bit for each of the level's actors whose key has been taken. With the keys held and the locks
; opened, it goes back to how it was at the last checkpoint, so the three always agree. A
; life that is taken sets its bit in both.
wKeysTaken: ds KEY_BYTES
wCheckpoint: ds ROOM_BYTES + 1
wKeepsProgress: ds 1 ; clear if the game was started in a chosen level
wListPlace: ds 2
wTrigger: ds 2 ; the one to act on once this frame is shown; the high byte is 0 if none
wQueueStart: ds 1 ; low addresses in wCellQueue
wQueueEnd: ds 1
wRide: ds 2 ; the platform that the hero rides, or has just landed on
wRideShared: ds 2 ; its kind's SHARED_X
wRideReach: ds 1 ; its width and the hero's, less one
wLandingDepth: ds 1 ; how far the hero has sunk into it in this frame
wFade: ds 1 ; frames until the picture is at full strength
wPalettes: ds 3 ; BGP, OBP0 and OBP1 at full strength
wFadedPalettes: ds 3
wStrip: ds SCREEN_COLUMNS ; bytes for VBlank to copy
wStripTarget: ds 2
wSave: ds SAVE_BYTES
wBox: ds 8 ; for BoxHitsBox: right, left, bottom, top
wFirstSlot: ds 1 ; the place in SlotOrder of the slot that runs first
wFreeSlot: ds 2
wFreeSlots: ds 1
wDueCount: ds 1
wZoneKeyX: ds 1 ; the zone's first list
wZoneKeyY: ds 1
wSpawnCount: ds 1
wSpawns: ds 3 * SPAWNS ; kind, and centre
wSwing: ds 1 ; numbers the swings; never 0
wSweptSlot: ds 1 ; the place in SlotOrder of the next slot to forget its last swing
wShotPart: ds 1
wShotTimer: ds 1
wShotPose: ds 2

; What the hero has, in the order in which pickups name it.
wStock:
wHealth: ds 1
wCoins: ds 1
wAmmo: ds 1
wKeys: ds 1
wLives: ds 1
wHint: ds 1 ; whether Up would do something
wStockEnd:
wStockShown: ds wStockEnd - wStock

wLevel: ds 1 ; the index of the level in play, or the next to load

SECTION "High RAM", HRAM
hCopyOam: ds 8

hReady: ds 1 ; the next frame is complete and VBlank may show it
hInLevel: ds 1 ; the level's index + 1 during play, otherwise 0
hBank: ds 1 ; the ROM bank that is mapped
hLevelBank: ds 1
hBlockBank: ds 1
; The screen is split after a line: above it is the window, or a screen's first tiles.
hSplit: ds 1
hLcdcAbove: ds 1
hLcdcBelow: ds 1
hStripBytes: ds 1 ; 0 if there is nothing in wStrip
hCellTarget: ds 2 ; a byte of video memory for VBlank to write, unless the high byte is 0
hCellTile: ds 1
hClearedY: ds 1 ; of the block that was cleared in this frame; odd if none was
hBodyW: ds 1
hBodyH: ds 1
hBodyGrounded: ds 1
hHeld: ds 1
hPressed: ds 1 ; held now, but not in the frame before

hCameraX: ds 2
hCameraY: ds 2
; Adding one of these to a position makes it count from there.
hFromCameraX: ds 1
hFromCameraY: ds 1
hFromZoneX: ds 2
hFromZoneY: ds 2
hOamNext: ds 1 ; the low address of the first free place in wOam
hOamUsed: ds 1 ; the same, at the end of the last frame
; The rows that hold all areas, widened by the tallest actor: the last, and their number less one.
hBandBottom: ds 1
hBandSpan: ds 1
hHeroInZone: ds 1 ; the hero's centre, from the zone's left, plus IN_ZONE_BIAS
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
hHeroWasX: ds 1 ; the low bytes at the start of the frame
hHeroWasY: ds 1
hOnSlope: ds 1
hOnHazard: ds 1
hClimbing: ds 1
hRiding: ds 1
hHeroDrop: ds 1 ; if the hero is coming down, the pixels fallen in this frame + 1
hGrace: ds 1 ; frames left in which nothing hurts
hReeling: ds 1 ; frames left in which the buttons do nothing
hSwingTime: ds 1 ; frames left of the swing
hSwingWanted: ds 1
hHeroArea: ds AREA_BYTES
hWeaponArea: ds AREA_BYTES
hShotAreas: ds SHOTS * AREA_BYTES
hHeroStateEnd:
