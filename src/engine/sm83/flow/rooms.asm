; Keys, locks and lives, as a checkpoint remembers them, and as each level keeps them while the
; hero is in another that a door or an edge leads to. Such a level is a room.

DEF ROOM_BYTES EQU KEY_BYTES + LOCK_BYTES

; What each room keeps until the next exit. The first entry serves all levels that keep nothing.
SECTION "Rooms", WRAM0
wRooms: ds (1 + ROOMS) * ROOM_BYTES
.end

SECTION "Keys taken", WRAM0
; A bit for each of the level's actors whose key has been taken. With the keys held and the locks
; opened, it goes back to how it was at the last checkpoint, so the three always agree. A
; life that is taken sets its bit in both.
wKeysTaken: ds KEY_BYTES
.end
wCheckpoint: ds ROOM_BYTES + 1

SECTION "Keys and locks", ROM0

; Puts every room back to how it starts.
; @destroy all
ForgetRooms:
	ld hl, wRooms
	ld c, 1 + ROOMS
	xor a
.next
	ld b, ROOM_BYTES
	call Fill
	dec c
	jr nz, .next
	ret

; Makes what the level has kept, with the keys that the hero holds, the last checkpoint's.
; @destroy all
EnterRoom:
	call FindRoom
	ld de, wCheckpoint
	call Copy
	ld a, [wKeys]
	ld [de], a
	ret

; Keeps the level's keys, locks and lives for when the hero comes back to it.
; @destroy all
LeaveRoom:
	call NoteCheckpoint
	call FindRoom
	ld d, h
	ld e, l
	ld hl, wCheckpoint
	jp Copy

; @return hl  the level's part of wRooms
; @return bc  its size
; @destroy a
FindRoom:
	ld a, [wLevel + LEVEL_ROOM]
	ld hl, wRooms
	ld bc, ROOM_BYTES
.next
	sub 1
	ret c
	add hl, bc
	jr .next

; Remembers the keys and locks as they are now.
; @destroy all
NoteCheckpoint:
	ld de, wCheckpoint
	ld hl, wKeysTaken
	ld bc, KEY_BYTES
	call Copy
	ld hl, wOpened
	ld bc, LOCK_BYTES
	call Copy
	ld a, [wKeys]
	ld [de], a
	ret

; Puts the keys and locks back to how they were at the last checkpoint.
; @destroy all
RecallCheckpoint:
	ld hl, wCheckpoint
	ld de, wKeysTaken
	ld bc, KEY_BYTES
	call Copy
	ld de, wOpened
	ld bc, LOCK_BYTES
	call Copy
	ld a, [hl]
	ld [wKeys], a
	ret

; @param  a  an actor's entry in the level's list
; @return hl, a  its byte of wKeysTaken, and its bit
; @destroy d
FindKeyBit:
	ld d, a
	rrca
	rrca
	rrca
	and 31
	add LOW(wKeysTaken)
	ld l, a
	adc HIGH(wKeysTaken)
	sub l
	ld h, a
	ld a, d
	and 7
	ld d, a
	inc d
	ld a, $80
.shift
	rlca
	dec d
	jr nz, .shift
	ret
