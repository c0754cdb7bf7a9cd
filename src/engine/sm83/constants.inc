; Constants that only the assembly needs. Those that Rust needs too are in src/engine/abi.rs.

ASSERT ACTOR_FIELDS == 256 ; so `inc h` leads from an actor to its fields

; The ring starts this far before the screen, rounded down to a cell. It thus
; reaches at least 44 pixels past both sides, and 52 past the top and bottom.
DEF RING_LEAD_X EQU 44
DEF RING_LEAD_Y EQU 52

; The camera moves at most one cell a frame, so one row and one column keep up.
DEF CAMERA_SPEED EQU 8

; An area's state is 0 if it is not there, and otherwise has one or both of these bits.
DEF AREA_HITS EQU 1
DEF AREA_ENDS EQU 2 ; this is its last frame

; An actor's ACTOR_STUN holds the frames of stun that are left, and three flags. A push that is
; upright goes up in place of left, and down in place of right.
DEF STUN_TIME EQU 16
DEF STUN_TIME_MASK EQU $1F
DEF B_STUN_UPRIGHT EQU 5
DEF B_STUN_PUSHED EQU 6
DEF B_STUN_LEFT EQU 7

; How many actors can be made in one frame.
DEF SPAWNS EQU 4

; A hero who is smaller than the longest move in a frame could step over a thin trigger. That move
; is a dash, a run on a platform or a conveyor, or a jump from a slope.
DEF HERO_SKIPS_PIXELS EQU HAS_TRIGGERS && (HERO_W < 7 || HERO_H < 11)
; Whether the hero's position at the start of the frame is needed.
DEF KEEPS_HERO_X EQU HAS_HAZARDS || HERO_SKIPS_PIXELS
DEF KEEPS_HERO_Y EQU KEEPS_HERO_X || HAS_PLATFORMS

DEF COPY_OAM_BYTES EQU 5

; The dialogue box also shows signs and the pause, if the font is proportional.
DEF HAS_BOX EQU HAS_DIALOGUE || HAS_PROPORTIONAL_FONT
DEF HAS_LOWER_BAND EQU HAS_DIALOGUE || HAS_PICTURES
; The HUD's counters and health bar, and a dialogue's larger pages, need tiles that the sprites lose.
DEF HAS_SPARE_TILES EQU HAS_DIALOGUE || COUNTERS || HAS_HEALTH_BAR
DEF TEXT_BOX_ROWS EQU 6

DEF HAS_DEPTH EQU BANDS || PATTERN_TILES || ANIMATED_TILES || HAS_FRONT
; What Shake takes at most, as the last work of a frame.
DEF SHAKE_CYCLES EQU (800 + 300 * BANDS) * HAS_SHAKE
DEF DEPTH_BANK EQU 1

; A crouching hero has a lower box, and moves by the same code as one on a slope.
DEF HERO_CREEPS EQU HAS_SLOPES || HAS_CROUCH
; Whether the top speed or the grip can be another than that of walking or jumping.
DEF HAS_PACES EQU HAS_RUN || HAS_CROUCH || HAS_WATER || HAS_ICE || HAS_WALL_JUMP
DEF HAS_SURFACES EQU HAS_ICE || HAS_CONVEYORS || HAS_CRUMBLING
DEF HAS_AIR_COUNTS EQU HAS_DOUBLE_JUMP || HAS_DASH
DEF HAS_THRUST EQU HAS_SWING_UP || HAS_SWING_DOWN || (HAS_TOP_DOWN && HAS_WEAPON)
DEF HAS_MOVES EQU HAS_PACES || HAS_SURFACES || HAS_AIR_COUNTS || HAS_THRUST || HAS_LADDER_TURNS || HAS_WORLD || HAS_TOP_DOWN
; Bank 0 cannot hold those beside all else, so in such a game the hero's moves lie in a bank of their own.
DEF HERO_IS_FAR EQU HAS_MOVES
DEF HERO_BANK EQU 1

; Only a game that needs the header's last fields keeps them in RAM.
DEF NEEDS_WHOLE_HEADER EQU HAS_WATER || HAS_GENTLE_SLOPES || HAS_SURFACES || HAS_WORLD || HAS_TOP_DOWN
DEF KEPT_LEVEL_BYTES EQU LEVEL_BYTES - !NEEDS_WHOLE_HEADER * (LEVEL_BYTES - LEVEL_FIRST_WATER)

; The hero's states. Each but the first is the end of its record in HeroStates, in hero/states.asm.
DEF STATE_BYTES EQU 3
DEF STATE_FREE EQU 0
DEF LAST_STATE = STATE_FREE
MACRO number_state ; \1 its name, \2 whether the game has it
	IF \2
		DEF LAST_STATE += STATE_BYTES
		DEF STATE_\1 EQU LAST_STATE
	ENDC
ENDM
	number_state HURT, 1
	number_state LADDER, HAS_LADDERS
	number_state DASH, HAS_DASH
	number_state WALL, HAS_WALL_JUMP
	number_state KICK, HAS_WALL_JUMP
	number_state GLIDE, HAS_GLIDE
	number_state WATER, HAS_WATER

; The values of wSwingAim and wHeroAim.
DEF AIM_AHEAD EQU 0
DEF AIM_UP EQU 1
DEF AIM_DOWN EQU 2

; The bits of wSurface.
DEF B_ON_ICE EQU 0
DEF B_CARRIED_LEFT EQU 1
DEF B_CARRIED_RIGHT EQU 2

; A way is one of these bits, or two for a diagonal. They are those of the pad, shifted down.
DEF WAY_RIGHT EQU 1 << RIGHT
DEF WAY_LEFT EQU 1 << LEFT
DEF WAY_UP EQU 1 << ABOVE
DEF WAY_DOWN EQU 1 << BELOW
DEF WAYS_ACROSS EQU WAY_RIGHT | WAY_LEFT
DEF WAYS_UPRIGHT EQU WAY_UP | WAY_DOWN
ASSERT B_RIGHT == 4 + RIGHT && B_LEFT == 4 + LEFT && B_UP == 4 + ABOVE && B_DOWN == 4 + BELOW

; Each axis of a diagonal has this many 256ths of the speed.
DEF DIAGONAL_SHARE EQU 181
