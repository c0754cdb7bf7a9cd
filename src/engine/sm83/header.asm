; The start of the ROM: interrupt vectors, the entry point and the layout table.

SECTION "VBlank vector", ROM0[$40]
	jp OnVBlank

SECTION "STAT vector", ROM0[$48]
	jp OnSplit

SECTION "Header", ROM0[$100]
	di
	jp Boot
	ds $150 - @, 0 ; the packer fills in the cartridge header

; The packer fills in the layout table, which tells the host where things are.
SECTION "Layout table", ROM0[LAYOUT_TABLE]
	ds LAYOUT_START, 0
FirstLevel: ; the host puts a level's index here to start in it
	db NO_LEVEL
FirstPlace: ; and here a place in that level, for PlaceHero; zeros for its start
	ds PLACE_BYTES, 0
	ds LAYOUT_TABLE + LAYOUT_BYTES - @, 0
