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

; An actor's ACTOR_STUN holds the frames of stun that are left, and two flags.
DEF STUN_TIME EQU 16
DEF STUN_TIME_MASK EQU $1F
DEF B_STUN_PUSHED EQU 6
DEF B_STUN_LEFT EQU 7

; How many actors can be made in one frame.
DEF SPAWNS EQU 4

; A hero who is smaller than the longest move in a frame could step over a thin trigger. That move
; is a run on a platform, or a jump from a slope.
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
