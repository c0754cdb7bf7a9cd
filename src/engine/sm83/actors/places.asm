; Keeps a crowd apart with no test of pairs. The ring is divided into places of 16x16 pixels. An actor
; takes the place that its centre is in, and does not enter one that is taken.
;
; A place holds the time on wPlaceClock until which it is taken. So it becomes free by itself when its
; actor is defeated, is knocked away or falls asleep.

SECTION "Places", WRAM0, ALIGN[8]
wPlaces: ds 256

SECTION "Roamers' clocks", WRAM0
wTurn: ds 1 ; counts the frames
wPlaceClock: ds 1
wChoicesLeft: ds 1 ; how many more actors can choose a way in this frame

SECTION "Roamers' tick", ROM0

; Ends the tick of a level whose actors roam, aim or keep apart.
; @destroy a, de, hl
TickRoamers:
	ld hl, wTurn
	inc [hl]
	ld a, [hl+]
	ld e, a
	and FRAMES_A_TICK - 1
	jr nz, .timed
	inc [hl]
.timed
	ld a, [hl+]
	ld [hl], CHOICES
	; One free place in each frame is brought up to date, before the clock comes round to it again.
	ld h, HIGH(wPlaces)
	ld l, e
	ld d, a
	sub [hl]
	cp -LONGEST_STAY
	ret nc
	ld [hl], d
	ret
