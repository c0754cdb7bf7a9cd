; What the hero has, and what actors do to the hero.

DEF MOST_OF_ANYTHING EQU 99
DEF COINS_FOR_A_LIFE EQU 100

SECTION "Hero health", ROM0

; Gives the hero what a new game starts with.
; @destroy a
StockHero:
	xor a
	ld [wCoins], a
	ld [wKeys], a
	ld [wAmmo], a
	ld a, START_LIVES
	ld [wLives], a
	; fall through

; Fills up the hero's health, and the ammunition to at least what a game starts with.
; @destroy a
ReviveHero:
	ld a, HERO_HEALTH
	ld [wHealth], a
	ld a, [wAmmo]
	cp START_AMMO
	ret nc
	ld a, START_AMMO
	ld [wAmmo], a
	ret

SECTION "Hurting the hero", ROM0

; Hurts the hero and knocks the hero back, unless the grace time is running.
; @param  d  the damage
; @param  e  the direction of the knock
; @return carry clear
; @destroy a, de
HurtHero:
	ldh a, [hGrace]
	and a
	ret nz
	ld a, [wHealth]
	sub d
	jr nc, .store
	xor a
.store
	ld [wHealth], a
	ld a, SOUND_HURT
	call PlayEffect
	ld a, HERO_GRACE_TIME
	ldh [hGrace], a
	IF HERO_KNOCK_SPEED
		ld a, STATE_HURT
		ldh [hHeroState], a
		ld a, REELING_TIME
		ldh [hStateCount], a
		if_top_down .fromAbove
		ld a, e
		ldh [hHeroHeading], a
		ld de, HERO_KNOCK_SPEED
		store_word hHeroSpeed, d, e
		push hl
		ld hl, -HERO_KNOCK_LIFT
		call ThrowHero
		pop hl
	ENDC
	and a
	ret
	IF HERO_KNOCK_SPEED && HAS_TOP_DOWN
.fromAbove
		ld a, e
		call WayOfDirection
		ld [wHeroWay], a
		jp StopHero
	ENDC

SECTION "Bouncing the hero", ROM0

; Bounces the hero off what was stomped on: a whole jump if A is held.
; @destroy a
BounceHero:
	push hl
	ld hl, -HERO_BOUNCE_SPEED
	call ThrowHero
	call_if HAS_AIR_COUNTS, RefreshAirMoves
	IF HERO_JUMP_SPEED > HERO_BOUNCE_SPEED
		ldh a, [hHeld]
		bit B_A, a
		call nz, StartJump
	ENDC
	ld a, SOUND_STOMP
	call PlayEffect
	pop hl
	ret

SECTION "Throwing the hero", ROM0

; Launches the hero in a way that letting go of A does not cut short.
; @param  hl  the speed, downward
; @destroy a
ThrowHero:
	xor a
	ldh [hHeroJumping], a
	jp LaunchHero

SECTION "Collecting", ROM0

; Gives the hero what a pickup holds, and frees its slot. Keys stay until there is room for them all,
; since a lost one could make the game impossible.
; @param  hl  the pickup
; @param  d   the amount
; @param  e   what it gives, a STOCK_* constant
; @return carry set if it has been taken
; @destroy a, de; all if carry is set
Collect:
	IF HAS_KEYS
		ld a, e
		cp STOCK_KEY
		jr nz, .hasRoom
		ld a, [wKeys]
		add d
		cp MOST_OF_ANYTHING + 1
		ret nc
.hasRoom
	ENDC
	push de
	call FreeSlot
	pop bc
	IF HAS_EMPTY_PICKUPS
		ld a, c
		cp STOCK_NOTHING
		jr nz, .holdsSomething
		ld a, SOUND_COIN
		call PlayEffect
		scf
		ret
.holdsSomething
	ENDC
	IF HAS_ROOMS
	ld a, c
	ASSERT STOCK_LIFE == STOCK_KEY + 1
	cp STOCK_KEY
	jr c, .taken
	IF !START_LIVES
		jr nz, .taken
	ENDC
	field SLEEPER
	ld a, [de]
	call FindKeyBit
	ld e, a
	or [hl]
	ld [hl], a
	IF START_LIVES
		; A life that came back after a death would pay for that death for ever.
		ld a, c
		cp STOCK_LIFE
		jr nz, .taken
		ld a, e
		ld de, wCheckpoint - wKeysTaken
		add hl, de
		or [hl]
		ld [hl], a
	ENDC
.taken
	ENDC
	ld d, b
	ld e, c
.gain
	ASSERT SOUND_COIN - SOUND_HEART == STOCK_COIN && SOUND_AMMO - SOUND_HEART == STOCK_AMMO
	ASSERT SOUND_KEY - SOUND_HEART == STOCK_KEY && SOUND_LIFE - SOUND_HEART == STOCK_LIFE
	ld a, SOUND_HEART
	add e
	call PlayEffect
	ld c, e
	ld b, 0
	ld hl, StockLimits
	add hl, bc
	ld e, [hl]
	ld hl, wStock
	add hl, bc
	ld a, [hl]
	add d
	cp e
	jr c, .store
	ld a, e
.store
	ld [hl], a
	IF START_LIVES
		ld hl, wCoins
		ld a, [hl]
		sub COINS_FOR_A_LIFE
		ret c
		ld [hl], a
		ld de, 1 << 8 | STOCK_LIFE
		jr .gain
	ELSE
		scf
		ret
	ENDC

StockLimits:
	db HERO_HEALTH
	IF START_LIVES
		db $FF
	ELSE
		db MOST_OF_ANYTHING
	ENDC
	db MOST_OF_ANYTHING, MOST_OF_ANYTHING, (START_LIVES > 0) * MOST_OF_ANYTHING

SECTION "Using a key", ROM0

; Spends one of the hero's keys.
; @destroy a
UseKey:
	ld a, [wKeys]
	dec a
	ld [wKeys], a
	ld a, SOUND_UNLOCK
	jp PlayEffect
