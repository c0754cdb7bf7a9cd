; The start of the ROM: interrupt vectors, the entry point and the layout table.

SECTION "VBlank vector", ROM0[$40]
	jp OnVBlank

SECTION "STAT vector", ROM0[$48]
	jp OnSplit

SECTION "Header", ROM0[$100]
	di
	jp Boot
	ds $150 - @, 0 ; the packer fills in the cartridge header

; Tells the host where things are; src/engine/layout.rs reads it.
SECTION "Layout", ROM0[$150]
	db "TOEHOLD", 1
FirstLevel: ; the host puts a level's index here to start in it
	db NO_LEVEL
FirstPlace: ; and here a place in that level, for PlaceHero; zeros for its start
	ds 5, 0
	db BANK(Names)
	dw Names, Names.end - Names
	dw hReady, hInLevel, hCameraX, hHeroX, wHealth, wSlots, ACTOR_SLOTS, hHeroArea
	dw hHeroSpeed, hSplit, wRing
	dw LevelBanks, LEVEL_FIRST_FLOOR, LEVEL_CAMERA_MAX_X, LEVEL_DIRECTORY
	dw Parts
	ASSERT hHeroHeading == hHeroSpeed + 2 && hHeroFacing == hHeroSpeed + 3
	ASSERT LEVEL_FIRST_SLOPE == LEVEL_FIRST_FLOOR + 2 && LEVEL_FIRST_SOLID == LEVEL_FIRST_FLOOR + 4
	ASSERT LEVEL_BOTTOM == LEVEL_CAMERA_MAX_X + 4
	ASSERT hCameraY == hCameraX + 2 && hHeroY == hHeroX + 2

SECTION "Names", ROMX
Names:
	INCBIN "game/names.json"
.end
