; What the ground does to a hero who stands on it: ice, conveyors and crumbling tiles.

	hero_section "Surfaces"

; Sets wSurface by the cells underfoot, starts those crumbling that do, and lets a conveyor carry.
; @destroy all
RunSurface:
	xor a
	ld [wSurface], a
	ld a, [wLevel + LEVEL_FEATURES]
	bit B_HAS_SURFACES, a
	ret z
	call_if HAS_CRUMBLING, RunCrumbling
	call FeelGround
	IF HAS_CONVEYORS
		ld hl, wSurface
		IF HAS_DASH
			ldh a, [hHeroState]
			cp STATE_DASH
			jr nz, .felt
			ld [hl], 0
.felt
		ENDC
		ld a, [hl]
		and 1 << B_CARRIED_LEFT | 1 << B_CARRIED_RIGHT
		ld hl, wCarriedPart
		ld c, LEFT
		cp 1 << B_CARRIED_LEFT
		jr z, .carries
		ld c, RIGHT
		cp 1 << B_CARRIED_RIGHT
		jr z, .carries
		ld [hl], 0
		ret
.carries
		IF HAS_CROUCH
			; A crawl may be slower than the belt, which would trap the hero under a low ceiling.
			ldh a, [hHeroDuck]
			and a
			jr z, .carried
			ldh a, [hHeld]
			face_the_pad .carried
			cp c
			ret nz
.carried
		ENDC
		ld a, LOW(CONVEYOR_SPEED)
		add [hl]
		ld [hl], a
		ld a, HIGH(CONVEYOR_SPEED)
		adc 0
		ret z
		ld e, a
		ld a, c
		jp StepHero
	ELSE
		ret
	ENDC

; Goes through the cells that the hero stands on.
; @destroy all
FeelGround:
	ret_if_riding
	ldh a, [hHeroGrounded]
	and a
	ret z
	call FindHero
	ld a, b
	add HERO_H
	ld b, a
	and 7
	ret nz
	ld de, HERO_W - 1
	call SetBody
	call SpanBody
.next
	push bc
	call .cell
	pop bc
	next_column
	dec c
	jr nz, .next
	ret

.cell
	ld a, [de]
	ld hl, wLevel + LEVEL_FIRST_BREAKABLE
	cp [hl]
	ret nc
	ld l, LOW(wLevel + LEVEL_FIRST_CRUMBLING)
	IF HAS_CRUMBLING
		cp [hl]
		jp nc, StartCrumbling
	ENDC
	ASSERT LEVEL_FIRST_CONVEYOR_RIGHT == LEVEL_FIRST_CRUMBLING - 1 && B_CARRIED_RIGHT == 2
	ASSERT LEVEL_FIRST_CONVEYOR_LEFT == LEVEL_FIRST_CRUMBLING - 2 && B_CARRIED_LEFT == 1
	ASSERT LEVEL_FIRST_ICE == LEVEL_FIRST_CRUMBLING - 3 && B_ON_ICE == 0
	ld b, 1 << (B_CARRIED_RIGHT + 1)
.earlier
	srl b
	ret z
	dec l
	cp [hl]
	jr c, .earlier
	ld hl, wSurface
	ld a, [hl]
	or b
	ld [hl], a
	ret
