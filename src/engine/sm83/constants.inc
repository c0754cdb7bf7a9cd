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
; A bank and a high address for each chunk, in rows of 64 bytes.
DEF LEVEL_DIRECTORY EQU $4100

RSSET LEVEL_HEADER
DEF LEVEL_GRAPHICS RW 1 ; a list for LoadGraphics
DEF LEVEL_START RW 2 ; the hero's x and y
DEF LEVEL_CAMERA_MAX_X RW 1
DEF LEVEL_CAMERA_MAX_Y RW 1
DEF LEVEL_BOTTOM RW 1
DEF LEVEL_PALETTE RB 1 ; OBP1
DEF LEVEL_FIRST_SOLID RB 1
DEF LEVEL_HEADER_END RB 0
