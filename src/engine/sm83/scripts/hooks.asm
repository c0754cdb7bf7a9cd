; What a kind's handlers call when it has scripts. Throughout, hl is the actor, and b and c are kept.

SECTION "Finding hooks", ROM0

; Finds an actor's own scripts, or else those of its kind. A drop has the entry of its enemy, and
; not its kind.
; @return de  its HOOKS record, whose bank is then mapped, and z if it has none
; @destroy a
FindHooks:
	push hl
	push bc
	call MapScripts
	inc h
	inc l
	inc l
	ASSERT ACTOR_KIND == 2 && ACTOR_SLEEPER == 4 && HOOKS_KIND == 0
	ld a, [hl+]
	and LOW(~LEFT)
	ld c, a
	inc l
	ld e, [hl]
	call FindPlacedHooks
	jr z, .ofKind
	ld a, [de]
	cp c
	jr z, .found
.ofKind
	ld e, c
	srl e
	ld hl, wScripts + SCRIPTS_KINDS
	call FindPlacedHooks.in
.found
	pop bc
	pop hl
	ld a, d
	and a
	ret

; @param  e   an entry in the level's list; the bank of the HOOKS records must be mapped
; @return de  its record, and z if it has none
; @destroy a, hl
FindPlacedHooks:
	ld hl, wScripts + SCRIPTS_PLACED
.in
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	ld d, 0
	add hl, de
	add hl, de
	ld a, [hl+]
	ld d, [hl]
	ld e, a
	or d
	ret

; @param  de  a HOOKS record, whose bank is mapped
; @return nz if it has `once`, and that has been used up
; @destroy a
IsSpent:
	push hl
	ld hl, HOOKS_ONCE_MASK
	add hl, de
	ld a, [hl+]
	push af
	ld a, [hl+]
	ld h, [hl]
	ld l, a
	pop af
	and [hl]
	pop hl
	ret

SECTION "Spent actors", ROM0

; Sets wSleeperNext to other than 0 for each actor that is gone for good.
; @param  b  the number of entries in the level's list
; @destroy all
MarkSpent:
	call MapScripts
	load_pointer wScripts + SCRIPTS_PLACED
	inc hl
	inc hl
	ld c, 0
.next
	inc c
	ld a, [hl+]
	ld e, a
	ld a, [hl+]
	ld d, a
	or e
	call nz, IsSpent
	jr z, .marked
	ld d, HIGH(wSleeperNext)
	ld e, c
	ld [de], a
.marked
	dec b
	jr nz, .next
	jp MapLevelBank

SECTION "Actors' events", ROM0

; Defines the routine \1, which starts the event ON_\2 of an actor.
; @destroy a, de
MACRO define_notice
\1:
	push hl
	push bc
	call FindHooks
	jr z, .done
	start_event \2
.done
	pop bc
	pop hl
	jp MapLevelBank
ENDM

	define_notice NoteHit, HIT
	define_notice NoteDefeat, DEFEAT
	define_notice NoteNewTouch, TOUCH

; Starts `on_touch`, unless the hero touched the actor in the frame before too.
; @destroy a, de
NoteTouch:
	field MARKS
	ld a, [de]
	push af
	or 1 << B_TOUCHED
	ld [de], a
	pop af
	and 1 << B_TOUCHED | 1 << B_TOUCHED_BEFORE
	ret nz
	jr NoteNewTouch

SECTION "Hidden actors", ROM0

; Tells whether an actor is there. One that `once` has used up stays until its script has ended.
; @return nz if it is not
; @destroy a, de
IsActorAbsent:
	field MARKS
	ldh a, [hJudgeAgain]
	and a
	jr nz, .judge
	ld a, [de]
	bit B_JUDGED, a
	jr z, .judge
	and 1 << B_HIDDEN
	ret
.judge
	push hl
	push bc
	push de
	call FindHooks
	call nz, .isGone
	pop hl
	set B_JUDGED, [hl]
	res B_HIDDEN, [hl]
	jr z, .done
	set B_HIDDEN, [hl]
.done
	pop bc
	pop hl
	jp MapLevelBank

.isGone
	IF CONDITIONS
		ld hl, HOOKS_CONDITION
		add hl, de
		ld a, [hl]
		call DoesConditionHold
		jr z, .gone
	ENDC
	call IsSpent
	ret z
	ld hl, wNewEvent
	ld a, d
	ld [hl+], a
	ld [hl], e
	ld a, EVENT_SCRIPT
	call FindNewEvent
	ccf
	sbc a
	ret
.gone
	or 1
	ret

SECTION "Usable", WRAM0
wUsable: ds 2 ; the HOOKS record that Up would use; the high byte is 0 if there is none
wUsableActor: ds 2

SECTION "Using", ROM0

; Lets Up use an actor that the hero touches, if it has `on_use`.
; @destroy a, de
OfferActor:
	call FindHooks
	call nz, Offer
	jp MapLevelBank

; The same for a HOOKS record at de, whose bank is mapped.
; @param  hl  its actor; h is 0 for none
; @destroy a
Offer:
	push bc
	push de
	ld c, HOOKS_SCRIPTS + FAR_POINTER_BYTES
	call FindScript
	pop de
	pop bc
	ret z
	ld a, e
	ld [wUsable], a
	ld a, d
	ld [wUsable + 1], a
	store_pointer wUsableActor
	ret

; Shows the hint for what has been offered in this frame, and uses it on Up. Doors and signs come first.
; @destroy all
RunUse:
	IF !HAS_TRIGGERS
		xor a
		ld [wHint], a
	ENDC
	ld hl, wUsable + 1
	ld a, [hl]
	and a
	ret z
	ld d, a
	xor a
	ld [hl-], a
	ld e, [hl]
	inc a
	ld [wHint], a
	IF HAS_TRIGGERS
		ld a, [wTrigger + 1]
		and a
		ret nz
	ENDC
	ldh a, [hHeroGrounded]
	and a
	ret z
	test_use_button
	ret z
	call MapScripts
	load_pointer wUsableActor
	start_event USE
	jp MapLevelBank
