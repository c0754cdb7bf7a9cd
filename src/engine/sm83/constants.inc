; Constants and record layouts that are the same in every game.

; Positions are the top left of a hit box, in pixels of the world: the map, with
; a margin of one chunk before it so that nothing is ever negative. The low
; byte of a position alone finds its cell in the ring.
DEF MAP_ORIGIN EQU 256

; The ring starts this far before the screen, rounded down to a cell. It thus
; reaches at least 44 pixels past both sides, and 52 past the top and bottom.
DEF RING_LEAD_X EQU 44
DEF RING_LEAD_Y EQU 52

; The camera moves at most one cell a frame, so one row and one column keep up.
DEF CAMERA_SPEED EQU 8

DEF RIGHT EQU 0
DEF LEFT EQU 1

; Each level has a bank of its own, which stays mapped during play.
DEF LEVEL_HEADER EQU $4000
; For each value of ACTOR_KIND, the address of its ABOUT record.
DEF LEVEL_KINDS EQU $4100
; A bank and a high address for each chunk, in rows of 64 bytes.
DEF LEVEL_DIRECTORY EQU $4200

RSSET LEVEL_HEADER
DEF LEVEL_GRAPHICS RW 1 ; a list for LoadGraphics
DEF LEVEL_START RB 5 ; for PlaceHero
DEF LEVEL_CAMERA_MAX_X RW 1
DEF LEVEL_CAMERA_MAX_Y RW 1
DEF LEVEL_BOTTOM RW 1
DEF LEVEL_MUSIC RB 1 ; for PlayMusic
DEF LEVEL_PALETTE RB 1 ; OBP1
; The first tile of each kind. Every kind's tiles follow those of the one before.
DEF LEVEL_FIRST_HAZARD RB 1
DEF LEVEL_FIRST_LADDER RB 1
DEF LEVEL_FIRST_FLOOR RB 1 ; the tops of ladders; from here on tiles can be stood on
DEF LEVEL_FIRST_ONE_WAY RB 1
DEF LEVEL_FIRST_SLOPE RB 1 ; rising to the right; from here on tiles block from every side
DEF LEVEL_FIRST_SLOPE_DOWN RB 1
DEF LEVEL_FIRST_SOLID RB 1
DEF LEVEL_FIRST_BREAKABLE RB 1
DEF LEVEL_FIRST_LOCK RB 1
DEF LEVEL_LAST_TILE RB 1 ; WALL_TILE, to end the locks
DEF LEVEL_FEATURES RB 1 ; the B_HAS_* bits
DEF LEVEL_BLOCK_BANK RB 1 ; 0 if it has no blocks
DEF LEVEL_ROOM RB 1 ; its place in wRooms; 0 if it has no keys, locks or lives
DEF LEVEL_EFFECT RB 1 ; the ACTOR_KIND of the defeat effect, or NO_KIND
DEF LEVEL_TRIGGERS RW 1
DEF LEVEL_TALLEST RB 1 ; the height of its tallest actor
DEF LEVEL_ACTORS RW 1 ; their number, then each one's centre and ACTOR_KIND
DEF LEVEL_TICK RB 3 ; a jump to the code that updates what each kind shares
DEF LEVEL_HEADER_END RB 0

DEF B_HAS_HAZARDS EQU 0
DEF B_HAS_LADDERS EQU 1
DEF B_HAS_BREAKABLES EQU 2
DEF B_HAS_LOCKS EQU 3
DEF B_HAS_LARGE_BLOCKS EQU 4

; What lies beside the map.
DEF WALL_TILE EQU $FF
; The first bytes of wOpened are for locks, which a checkpoint remembers.
DEF LOCK_BYTES EQU 8
DEF OPENED_BYTES EQU 128
; A bit for each of a level's actors.
DEF KEY_BYTES EQU 32
DEF ROOM_BYTES EQU KEY_BYTES + LOCK_BYTES

; The tiles that follow a level's own. The packer draws all but the text.
RSSET 200
DEF TILE_DIGITS RB 10
DEF TILE_HEART RB 1
DEF TILE_NO_HEART RB 1
DEF TILE_COIN RB 1
DEF TILE_AMMO RB 1
DEF TILE_KEY RB 1
DEF TILE_LIFE RB 1
DEF TILE_ARROW RB 1
DEF TILE_BORDER RB 1
DEF TILE_HINT RB 1
DEF TILE_BLANK RB 1
DEF TEXT_COLUMNS EQU 18
DEF TILE_TEXT RB 2 * TEXT_COLUMNS
ASSERT _RS == 256

; An area is something of the hero's that actors are tested against. It is kept as its far
; corner: an actor hits it if the distance from the actor's position to that corner is less
; than their two sizes together, less one, on both axes.
RSRESET
DEF AREA_RIGHT RB 1 ; its last column
DEF AREA_BOTTOM RB 1 ; its last row
DEF AREA_LOOK RB 1 ; its first tile, plus LEFT if it faces left
DEF AREA_STATE RB 1 ; 0 if it is not there
DEF AREA_BYTES RB 0

DEF AREA_HITS EQU 1
DEF AREA_ENDS EQU 2 ; this is its last frame
DEF SHOTS EQU 4

; An awake actor lives in a slot: nine bytes of code, and its other fields one page on.
;
;	ld bc, Y << 8 | X
;	ld hl, <the address of X>
;	call <its handler>
;
; So there is no loop and no dispatch: the slots are run like any other code. A free slot
; starts with a jump to the next. The offsets below count from X.
DEF SLOT_BYTES EQU 9
DEF SLOTS_PER_PAGE EQU 28
DEF ACTOR_OPCODE EQU -1
DEF ACTOR_HANDLER EQU 6 ; in a free slot, the next free one

RSRESET
DEF ACTOR_ARC RB 1 ; where it is in its table of steps up and down
DEF ACTOR_TIMER RB 1 ; its behaviour's to use
DEF ACTOR_KIND RB 1 ; twice the kind's index in the level, plus LEFT if it faces left
DEF ACTOR_HEALTH RB 1
DEF ACTOR_SLEEPER RB 1 ; its entry in the level's list; 0 if it vanishes instead of sleeping
DEF ACTOR_SWING RB 1 ; the last swing that hit it
DEF ACTOR_RELOAD RB 1 ; frames since it fired; in a defeat effect, 1 + the kind to drop
DEF ACTOR_STUN RB 1 ; frames of stun left, and the bits below
ASSERT _RS < SLOT_BYTES

DEF STUN_TIME EQU 16
DEF STUN_TIME_MASK EQU $1F
DEF B_STUN_PUSHED EQU 6
DEF B_STUN_LEFT EQU 7
DEF NO_KIND EQU $FF

; What the engine needs to know to make an actor of a kind.
RSRESET
DEF ABOUT_FEET RB 1 ; from the box's bottom to its centre
DEF ABOUT_CENTRE RB 2 ; from its centre to its position
DEF ABOUT_HANDLER RW 1
DEF ABOUT_ARC RB 1
DEF ABOUT_HEALTH RB 1 ; 0 for a kind that never sleeps

; The state that all actors of a kind share, so that each of them need not work it out.
RSRESET
DEF SHARED_PART RB 1 ; of a pixel, at a fractional speed
DEF SHARED_STEP RB 1 ; whole pixels to move in this frame
DEF SHARED_TIMER RB 1
DEF SHARED_GROUND RB 2 ; a place in an animation, and its tile
DEF SHARED_AIR RB 2
DEF SHARED_TRAVELLED RB 1 ; platforms: pixels from the start, along the longer axis
DEF SHARED_RETURNING RB 1
DEF SHARED_X RB 2 ; pixels from the start, and the signed step that led there in this frame
DEF SHARED_Y RB 2
DEF SHARED_BYTES RB 0

; What an actor is to the hero.
DEF ROLE_ENEMY EQU 0
DEF ROLE_SHOT EQU 1
DEF ROLE_PICKUP EQU 2
DEF ROLE_EFFECT EQU 3
DEF ROLE_PLATFORM EQU 4
DEF ROLE_SPRING EQU 5

; How exactly a kind is hit.
DEF SHAPE_BOX EQU 0
DEF SHAPE_BOXES EQU 1
DEF SHAPE_MASK EQU 2

; An animation lists each picture's first tile, then this. Tiles are even, so it is not one.
DEF END_OF_ANIMATION EQU 1

; How many actors can be made in one frame.
DEF SPAWNS EQU 4

DEF SAVE_BYTES EQU 32
DEF NO_LEVEL EQU $FF
