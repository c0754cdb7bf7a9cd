; Shakes the picture, and leaves the camera alone, so that play is the same as without it.
;
; The picture only drops. That brings the row above the screen into view, which the ring always
; holds, and which is air above the map. So a map of a single screen shakes too.

	ASSERT MOST_SHAKE + CAMERA_SPEED < RING_LEAD_Y

SECTION "Shake state", WRAM0
wShakeTime: ds 2 ; the frames that are left
wShakePixels: ds 1
wShakeDrop: ds 1 ; how far the background and the sprites in wOam have been moved down

SECTION "Shaking", ROM0

; Starts a shake, in place of any other.
; @param  de  its frames; none ends it
; @param  bc  its pixels, which are kept from 1 to MOST_SHAKE
; @destroy all
StartShake:
	bit 7, d
	jr z, .timed
	ld de, 0
.timed
	ld hl, wShakeTime
	ld a, e
	ld [hl+], a
	ld a, d
	ld [hl+], a
	ld [hl], 1
	dec bc
	bit 7, b
	ret nz
	ld [hl], MOST_SHAKE
	ld a, c
	and -MOST_SHAKE
	or b
	ret nz
	inc c
	ld [hl], c
	ret

; Puts the picture back in its place for good.
; @destroy a, bc, hl
EndShake:
	xor a
	ld [wShakeTime], a
	ld [wShakeTime + 1], a
	jr ShakeAgain

; Runs a frame of the shake, after all sprites have been drawn anew.
; @destroy a, bc, hl
Shake:
	xor a
	ld [wShakeDrop], a
	; fall through

; The same, for a frame that keeps the last one's sprites.
ShakeAgain:
	ld hl, wShakeTime
	ld a, [hl+]
	ld c, a
	or [hl]
	jr z, .drop
	ld b, [hl]
	dec bc
	ld a, b
	ld [hl-], a
	ld [hl], c
	; It is down for two frames, and up for two.
	xor a
	bit 1, c
	jr nz, .drop
	ld a, [wShakePixels]
.drop
	ld hl, wShakeDrop
	ld c, [hl]
	ld [hl], a
	sub c
	ret z
	ld c, a
	ld hl, wOam
	ld b, OAM_SPRITES
.next
	; A sprite that is hidden stays so.
	ld a, [hl]
	and a
	jr z, .moved
	add c
	ld [hl], a
.moved
	ld a, l
	add 4
	ld l, a
	dec b
	jr nz, .next
	IF BANDS
		push de
		far_call PlanBands
		pop de
	ENDC
	ret
