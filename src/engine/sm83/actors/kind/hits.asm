; A kind against the hero, the weapon and the shots.

	DEF KIND_STOMP_SLACK = STOMP_SLACK
	IF KIND_FASTEST_RISE > STOMP_SLACK
		DEF KIND_STOMP_SLACK = KIND_FASTEST_RISE
	ENDC
	DEF IS_STRUCK = KIND_ROLE == ROLE_ENEMY || (KIND_HOOKS & ON_HIT)
	DEF MEETS_WEAPON = HAS_WEAPON && IS_STRUCK
	DEF MEETS_THRUST = HAS_THRUST && IS_STRUCK
	DEF MEETS_SHOTS = HAS_SHOT && IS_STRUCK

	DEF IS_SPARED = KIND_ROLE == ROLE_ENEMY && !(KIND_HOOKS & (ON_TOUCH | ON_USE))

	IF IS_SPARED && KIND_IS_COMMON && KIND_STUNS && KIND_TAKES_HITS
		near_area Hero, hHeroArea, HERO, unless_stunned
	ELSE
		near_area Hero, hHeroArea, HERO
	ENDC
	IF MEETS_THRUST && THIS_IS_TOP_DOWN && KIND_IS_COMMON && KIND_ROLE == ROLE_ENEMY
		near_area Thrust, hThrustArea, THRUST, meet_swing
	ELIF MEETS_THRUST
		near_area Thrust, hThrustArea, THRUST
	ENDC
	IF MEETS_WEAPON && KIND_IS_COMMON && KIND_ROLE == ROLE_ENEMY
		near_area Weapon, hWeaponArea, WEAPON, meet_swing
	ELIF MEETS_WEAPON
		near_area Weapon, hWeaponArea, WEAPON
	ENDC

; Tests the actor's position against each combined area. The hero comes last, and is not
; hurt by what is defeated in the same frame.
; @param  d  the actor's look
; @destroy a, e
.areas
	IF MEETS_THRUST
		test_area Thrust, hThrustArea, THRUST, far
	ENDC
	IF MEETS_WEAPON
		test_area Weapon, hWeaponArea, WEAPON
	ENDC
	IF MEETS_SHOTS
		FOR SHOT, SHOT_COUNT
			test_area Shot{d:SHOT}, hShotAreas + SHOT * AREA_BYTES, SHOT
		ENDR
	ENDC
	ldh a, [hHeroArea + AREA_RIGHT]
	sub c
	cp HERO_W + KIND_W - 1
	ret nc
	IF IS_SPARED && KIND_DAMAGE
		unless_spared
	ENDC
	jp .nearHero
	IF MEETS_SHOTS
		FOR SHOT, SHOT_COUNT
			near_area Shot{d:SHOT}, hShotAreas + SHOT * AREA_BYTES, SHOT
		ENDR
	ENDC

	IF KIND_SHAPE != SHAPE_BOX
; @param  d, e  as below
; @return carry set if the finer shape meets the hero
; @destroy a
.meetsHero
	refine HERO, HAS_CROUCH
	ret
	ENDC

; The routines below are called when the actor's box meets an area.
; @param  d  the actor's look
; @param  e  the area's low address
; @return carry set if the actor is no more
; @destroy a, de; all if carry is set

.hitHERO
	IF HAS_CROUCH && KIND_ROLE != ROLE_PLATFORM
		; The area is always that of a hero who stands.
		ldh a, [hHeroDuck]
		sub b
		ld e, a
		ldh a, [hHeroArea + AREA_BOTTOM]
		add e
		cp HERO_H + KIND_H - 1
		ret nc
		ld e, LOW(hHeroArea)
	ENDC
	IF KIND_SHAPE != SHAPE_BOX
		call .meetsHero
		ret nc
	ENDC
.touched ; tests of the finer shapes stop here
	IF KIND_HOOKS & (ON_TOUCH | ON_USE)
		push de
		call_if KIND_HOOKS & ON_TOUCH, NoteTouch
		call_if KIND_HOOKS & ON_USE, OfferActor
		pop de
	ENDC
	IF KIND_ROLE == ROLE_NPC
		and a
		ret
	ELIF KIND_ROLE == ROLE_PICKUP
		load_number d, AMOUNT
		load_number e, GIVES
		jp Collect
	ELIF KIND_ROLE == ROLE_PLATFORM
		ld de, wShared + KIND_SHARED + SHARED_X
		ld a, HERO_W + KIND_W - 1
		jp MeetPlatform
	ELIF KIND_ROLE == ROLE_SPRING
		ld de, KIND_H << 8 | STOMP_SLACK
		call IsStomp
		ret nc
		set_field TIMER, SPRING_TIME
		push hl
		ld hl, -KIND_LAUNCH
		call ThrowHero
		pop hl
		call_if HAS_AIR_COUNTS, RefreshAirMoves
		ld a, SOUND_SPRING
		call PlayEffect
		and a
		ret
	ELSE
		IF KIND_ROLE == ROLE_ENEMY && KIND_TAKES_HITS
			push de
			field STUN
			ld a, [de]
			pop de
			IF !KIND_STUNS
				; Only a stomp makes it harmless, for as long as the hero needs to get clear.
				bit B_STUN_PUSHED, a
				jr nz, .dangerous
			ENDC
			and STUN_TIME_MASK
			ret nz
.dangerous
		ENDC
		IF KIND_STOMPABLE
			call CanStomp
			jr nc, .hurts
			push de
			ld de, (KIND_H / 2) << 8 | KIND_STOMP_SLACK
			call IsStomp
			pop de
			IF KIND_SHAPE == SHAPE_BOX
				jr nc, .hurts
			ELSE
				; A part that is lower than the box's top is stomped if the hero was clear above it.
				jr c, .stomped
				push bc
				ldh a, [hHeroDrop]
				add KIND_STOMP_SLACK
				add b
				ld b, a
				call .meetsHero
				pop bc
				jr c, .hurts
.stomped
			ENDC
			call BounceHero
			ld de, HERO_STOMP_DAMAGE << 8
			jp .damage
		ENDC
.hurts
		IF KIND_OVERHANGS && !KIND_IS_AIMED
			; This shot is so much larger than whoever fires it that it can start across a wall.
			push hl
			push bc
			field KIND
			ld a, [de]
			rra
			ld a, c
			jr c, .aimed
			add KIND_W - 1
.aimed
			ld l, a
			ld a, b
			add KIND_H - 1
			ld h, a
			call FindHero
			ld de, (HERO_H - 1) << 8 | (HERO_W - 1)
			call IsHiddenFromPixel
			pop bc
			pop hl
			ccf
			ret nc
		ENDC
		IF KIND_DAMAGE
			; In a crowd most touches come in the grace time, and so need no more work.
			ldh a, [hGrace]
			and a
			jr nz, .harmless
			load_number d, DAMAGE
			IF KIND_DAMAGE == VARIES
				and a
				jr z, .harmless
			ENDC
			ldh a, [hHeroArea + AREA_RIGHT]
			sub c
			IF THIS_IS_TOP_DOWN
				add a
				sub HERO_W + KIND_W - 2
				ld e, a
				ldh a, [hHeroArea + AREA_BOTTOM]
				sub b
				add a
				sub HERO_H + KIND_H - 2
				call FindKnock
			ELSE
				cp (HERO_W + KIND_W - 1) / 2
				ld e, 0
				rl e
			ENDC
			call HurtHero
.harmless
		ENDC
		IF KIND_ROLE == ROLE_SHOT
			call FreeSlot
			scf
		ELSE
			and a
		ENDC
		ret
	ENDC

	IF MEETS_THRUST
.hitTHRUST
	refine THRUST, 0
	IF !WEAPON_PASSES_WALLS
		unless_hidden IsHiddenFromHero
	ENDC
	call MarkSwing
	ret z
	IF THIS_IS_TOP_DOWN
		ld a, [wSwingAim]
		call UprightKnockBits
		ld e, a
	ELSE
		call_if HAS_SWING_DOWN, BounceOffSwing
	ENDC
	ld d, WEAPON_DAMAGE
	jp .damage
	ENDC

	IF MEETS_WEAPON
.hitWEAPON
	refine WEAPON, 0
	IF !WEAPON_PASSES_WALLS
		unless_hidden IsHiddenFromHero
	ENDC
	call MarkSwing
	ret z
	ld d, WEAPON_DAMAGE
	jr .damage
	ENDC

	IF MEETS_SHOTS
.hitSHOT
	refine SHOT, 0
	IF SHOT_OVERHANGS
		ld a, e
		unless_hidden IsHiddenFromShot
	ENDC
	call SpendShot
	ld d, SHOT_DAMAGE
	ENDC

	IF KIND_ROLE == ROLE_NPC
.damage
	call_if KIND_HOOKS & ON_HIT, NoteHit
	and a
	ret
	ELIF KIND_ROLE == ROLE_ENEMY
; @param  d  the damage
; @param  e  the B_STUN_* bits
.damage
	IF KIND_HOOKS & ON_HIT
		push de
		call NoteHit
		pop de
	ENDC
	IF KIND_TAKES_HITS
		call Wound
		jr c, .defeated
		IF KIND_STUNS
			set_handler .stunned
		ENDC
		and a
		ret
	ENDC
.defeated
	note_defeat
	find_feet
	load_number d, DROP
	IF KIND_EFFECT == NO_KIND
		ld e, THIS_EFFECT
	ELSE
		; A figure of its own faces as it did.
		inc h
		ASSERT ACTOR_KIND == 2
		inc l
		inc l
		ld a, [hl-]
		dec l
		dec h
		and LEFT
		or KIND_EFFECT
		ld e, a
	ENDC
	jp DefeatActor{KIND_FROM}
	ENDC

	IF KIND_STUNS && KIND_TAKES_HITS
		INCLUDE "actors/kind/stun.asm"
	ENDC
