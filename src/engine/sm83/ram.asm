; The engine's RAM, apart from what a single file uses and declares itself. Boot clears all of it.
; A section that a game never names takes no room, and the packer sizes the tables for each game.

; The 32x32 cells around the camera, laid out like the background map.
; The alignment lets `res 2, d` wrap an address around it.
SECTION "Ring", WRAM0[WORK_RAM], ALIGN[11]
wRing: ds CHUNK_SIDE * CHUNK_SIDE
.end

SECTION "Sprites and stack", WRAM0, ALIGN[8]
wOam: ds OAM_BYTES
	ds 256 - OAM_BYTES
	ds SCRIPT_STACK_BYTES
	ds 64 * HAS_DIALOGUE ; the box takes up to 90 bytes of the stack, on top of the script's
	ds 16 * (BANDS > 0) ; an edge can interrupt VBlank's handler
wStackTop:

; Each page of slots is followed by a page of their other fields.
DEF SLOT_PAGES EQU (SLOTS + SLOTS_PER_PAGE - 1) / SLOTS_PER_PAGE
DEF SLOTS_IN_LAST_PAGE EQU (SLOTS - 1) % SLOTS_PER_PAGE + 1
	IF HAS_ACTORS
SECTION "Slots", WRAM0, ALIGN[8]
wSlots: ds (SLOT_PAGES - 1) * 512 + 256 + SLOTS_IN_LAST_PAGE * SLOT_BYTES

; The level's actors while they sleep. Each field starts a page, so that the low byte of an address
; names the sleeper and `inc h` leads to its next field. Entry 0 stands for none.
	DEF SLEEPER_PAGE = wRing.end
MACRO sleeper_pages ; \1 the label, \2 the number of fields
	FOR FIELD, \2
SECTION "\1 {d:FIELD}", WRAM0[SLEEPER_PAGE]
		IF FIELD == 0
\1:
		ENDC
		ds 1 + SLEEPERS
		DEF SLEEPER_PAGE += 256
	ENDR
ENDM
	sleeper_pages wSleeperX, 2 ; the low and the high byte of its centre
	sleeper_pages wSleeperY, 2
	sleeper_pages wSleeperFields, ACTOR_SLEEPER ; the fields before that one; health 0 if it never woke
	sleeper_pages wSleeperNext, 1 ; the next in the one list that it is in
	ENDC

SECTION "Lists of sleepers", WRAM0, ALIGN[8]
wColumnLists: ds 256
wRowLists: ds 256

SECTION "Due lists", WRAM0, ALIGN[8]
wDueLists: ds SLEEPERS ; a stack of lists that have to be looked at

SECTION "Large sleepers", WRAM0
wLargeList: ds 1

SECTION "Actors", WRAM0
wFirstSlot: ds 1 ; the place in SlotOrder of the slot that runs first
wFreeSlot: ds 2
wFreeSlots: ds 1
wDueCount: ds 1
wZoneKeyX: ds 1 ; the zone's first list
wZoneKeyY: ds 1

; What all actors of a kind share, at each kind's KIND_SHARED.
SECTION "Kinds", WRAM0
wShared: ds KINDS_BYTES

; A bit for each lock, and then one for each breakable tile and conditional layer.
SECTION "Opened blocks", WRAM0, ALIGN[8]
wOpened: ds LOCK_BYTES
.end
	ds BREAKABLE_BYTES

; The header of the level in play. It lies in one page, so `inc l` leads through it.
SECTION "Level header", WRAM0, ALIGN[6]
wLevel: ds KEPT_LEVEL_BYTES
	ASSERT LEVEL_BYTES <= 1 << 6

SECTION "Game", WRAM0
	IF HAS_WORLD
wRespawnLevel: ds 1 ; the level that wRespawn lies in
	ELSE
wRespawnLevel:
	ENDC
wLevelIndex: ds 1 ; the level in play, or the next to load
wInLevel: ds 1 ; the level's index + 1 during play, otherwise 0
wRespawn: ds PLACE_BYTES
; What the hero has, in the order of the STOCK_* constants.
wStock:
wHealth: ds 1
wCoins: ds 1
wAmmo: ds 1
wKeys: ds 1
wLives: ds 1
wHint: ds 1 ; whether Up would do something, or seen from above, A
wStockEnd:
	ASSERT wHealth - wStock == STOCK_HEART && wCoins - wStock == STOCK_COIN
	ASSERT wAmmo - wStock == STOCK_AMMO && wKeys - wStock == STOCK_KEY && wLives - wStock == STOCK_LIFE

SECTION "Video state", WRAM0
; The screen is split after this line: above it is the window, or a screen's first tiles.
wSplit: ds 1
wLcdcAbove: ds 1
wStrip: ds SCREEN_COLUMNS ; bytes for VBlank to copy
wStripTarget: ds 2
wStripBytes: ds 1 ; 0 if there is nothing in wStrip
wCellTarget: ds 2 ; a byte of video memory for VBlank to write, unless the high byte is 0
wCellTile: ds 1
; The position of a column or row that VBlank must copy from the ring, with bit 0 set.
wColumnDue: ds 1
wRowDue: ds 1
wOamUsed: ds 1 ; hOamNext at the end of the last frame

SECTION "Lower band", WRAM0
; The window covers the screen again below this line, unless it is 0. VBlank copies it to the next.
wLowerSplit: ds 1
wLowerSplitShown: ds 1

SECTION "Fade state", WRAM0
wFade: ds 1 ; frames until the picture is at full strength
wPalettes: ds 3 ; BGP, OBP0 and OBP1 at full strength
wFadedPalettes: ds 3

SECTION "Box", WRAM0
wBox: ds 8 ; for BoxHitsBox: right, left, bottom, top

SECTION "Swings", WRAM0
wSwing: ds 1 ; numbers the swings; never 0
wSweptSlot: ds 1 ; the place in SlotOrder of the next slot to forget its last swing

SECTION "High RAM", HRAM
hCopyOam: ds COPY_OAM_BYTES
hReady: ds 1 ; the next frame is complete and VBlank may show it
hBank: ds 1 ; the ROM bank that is mapped
hLevelBank: ds 1 ; the bank of the level's code that is running; see banks.asm
hLcdcBelow: ds 1
hHeld: ds 1
hPressed: ds 1 ; held now, but not in the frame before
hBodyW: ds 1
hBodyH: ds 1
hCameraX: ds 2
hCameraY: ds 2
; Adding one of these to a position makes it count from the camera.
hFromCameraX: ds 1
hFromCameraY: ds 1
hRingX: ds 2 ; the world position of the ring's first column
hRingY: ds 2

SECTION "Next sprite", HRAM
hOamNext: ds 1 ; the low address of the first free place in wOam

SECTION "Creeping body", HRAM
hBodyGrounded: ds 1

SECTION "Cleared block", HRAM
hClearedY: ds 1 ; the y of the block that was cleared in this frame; odd if none was

SECTION "Zone and band", HRAM
; Adding one of these to a position makes it count from the zone.
hFromZoneX: ds 2
hFromZoneY: ds 2
hHeroInZone: ds 1 ; the hero's centre, from the zone's left, plus IN_ZONE_BIAS
; The rows that hold all areas, widened by the tallest actor: the last, and their number less one.
hBandBottom: ds 1
hBandSpan: ds 1

; Declares the byte \2 if the game has the feature \1.
MACRO byte_if
	IF \1
\2: ds 1
	ENDC
ENDM

SECTION "Hero", HRAM
hHeroX: ds 2
hHeroY: ds 2
hHeroMotion: ; cleared when the hero is placed
hHeroState: ds 1 ; a STATE_* constant
hStateCount: ds 1 ; each state says what it counts here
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
hHeroPose: ds 1 ; the low address of its current picture
hHeroPoseTimer: ds 1
hGrace: ds 1 ; frames left in which nothing hurts
	byte_if KEEPS_HERO_X, hHeroWasX ; the low bytes of the position at the start of the frame
	byte_if KEEPS_HERO_Y, hHeroWasY
	byte_if HAS_HAZARDS, hOnHazard
	byte_if HERO_CREEPS, hCreeps ; the hero is on a slope, or crouches
	byte_if HAS_CROUCH, hHeroDuck ; the box starts this far below hHeroY
	byte_if HAS_PLATFORMS, hRiding
	byte_if HAS_ACTORS, hHeroDrop ; if the hero is coming down, the pixels fallen in this frame + 1
	byte_if HAS_WEAPON, hSwingTime ; frames left of the swing
	byte_if HAS_WEAPON, hSwingWanted
hHeroArea: ds AREA_BYTES
	IF HAS_WEAPON
hWeaponArea: ds AREA_BYTES
	ENDC
	IF HAS_THRUST
hThrustArea: ds AREA_BYTES
	ENDC
	IF HAS_SHOT
hShotAreas: ds SHOT_COUNT * AREA_BYTES
	ENDC
hHeroMotionEnd:

SECTION "Moves", WRAM0
wMoves: ; cleared when the hero is placed
	byte_if HAS_AIR_COUNTS, wAirJumps ; those made since the hero last had a hold
	byte_if HAS_AIR_COUNTS, wAirDashes
	byte_if HAS_DASH, wDashWait ; frames until the next dash
	byte_if HAS_RUN, wIsRunning
	byte_if HAS_LADDER_TURNS, wLeaning ; for how many frames Left or Right has been held on a ladder
	byte_if HAS_THRUST, wSwingAim
	byte_if HAS_TOP_DOWN, wHeroAim ; seen from above, the hero faces this way, or else as hHeroFacing says
	byte_if HAS_TOP_DOWN, wHeroWay ; the way of a dash or a knock, seen from above
	byte_if HAS_SURFACES, wSurface
	byte_if HAS_CONVEYORS, wCarriedPart ; the part of a pixel that a conveyor has moved the hero
	byte_if HAS_WORLD, wIsCrossing ; the hero leaves by wPassage after this frame
	byte_if HAS_WORLD, wDrift ; the button that is held for a hero who has jumped up into a room
	IF HAS_PACES
wTopSpeed: ds 2
	ENDC
wMovesEnd:
