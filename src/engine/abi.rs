//! The one statement of all that Rust and the engine's assembly share.
//!
//! Each constant and record here is also written to `abi.inc`, which the engine includes. Where
//! assembly walks through a record in order, it asserts that order.

use serde::{Deserialize, Serialize};

use super::statement::{Byte, Data, Field, Padded, Word, addresses, constants, records};

/// What an actor is to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum ActorRole {
    Enemy,
    Shot,
    Pickup,
    Effect,
    Platform,
    Spring,
    Npc,
}

constants! {
    // The hardware.

    SCREEN_W: i32 = 160;
    SCREEN_H: i32 = 144;
    SCREEN_COLUMNS: usize = 20;
    SCREEN_ROWS: usize = 18;
    BANK_BYTES: usize = 0x4000;
    TILE_BYTES: usize = 16;
    /// A piece is one of the hardware's 8x16 sprites.
    PIECE_BYTES: usize = 2 * TILE_BYTES;
    /// The sprites' tiles start here. From tile 128 on, the background shares them.
    LOW_TILES: u16 = 0x8000;
    /// The background's first 128 tiles start here.
    HIGH_TILES: u16 = 0x9000;
    WINDOW_MAP: u16 = 0x9C00;
    OAM_SPRITES: usize = 40;
    OAM_BYTES: usize = 4 * OAM_SPRITES;
    OAM_SECOND_PALETTE: u8 = 0x10;
    OAM_FLIP_X: u8 = 0x20;
    OAM_FLIP_Y: u8 = 0x40;
    /// A sprite with this bit is behind the background, and a Color's cell with it is in front.
    OAM_PRIORITY: u8 = 0x80;
    /// A Color's cell has the same bits for its flips as a sprite, and this one for its tile's bank.
    SECOND_VIDEO_BANK: u8 = 0x08;
    OP_LD_BC: u8 = 0x01;
    OP_JP: u8 = 0xC3;

    // The layout table, which `layout.rs` describes.

    LAYOUT_TABLE: usize = 0x150;
    /// The offset of the level and the place to start in. Save states hold those bytes, so no
    /// version may move them.
    LAYOUT_START: usize = 8;
    LAYOUT_BYTES: usize = 22;

    // The world.

    /// A position is the top left of a hit box, in pixels of the world: the map, with this margin
    /// before it so that nothing is ever negative. The low byte alone finds a cell in the ring.
    MAP_ORIGIN: i32 = 256;
    /// The side of a chunk of a map, and of the ring, in cells.
    CHUNK_SIDE: usize = 32;
    /// A directory has two bytes for each chunk, in rows of this size.
    DIRECTORY_ROW_BYTES: usize = 64;
    RIGHT: u8 = 0;
    LEFT: u8 = 1;
    /// With the two before, these are the edges of a map.
    ABOVE: u8 = 2;
    BELOW: u8 = 3;
    NO_LEVEL: u8 = 0xFF;
    /// Seen from above, the hero can use what has a pixel this far ahead, and so lies across one cell.
    USE_REACH: u16 = 9;
    /// The bits of `LEVEL_FEATURES`.
    B_HAS_HAZARDS: u8 = 0;
    B_HAS_LADDERS: u8 = 1;
    B_HAS_BREAKABLES: u8 = 2;
    B_HAS_LOCKS: u8 = 3;
    B_HAS_LARGE_BLOCKS: u8 = 4;
    B_HAS_WATER: u8 = 5;
    /// It has ice, conveyors or crumbling tiles.
    B_HAS_SURFACES: u8 = 6;
    B_IS_IN_WORLD: u8 = 7;
    /// These are the bits of two buttons in `hHeld`.
    B_RIGHT: u8 = 4;
    B_LEFT: u8 = 5;
    /// The map of the world is shown in so many columns and rows of the screen, from these on.
    MAP_COLUMNS: i32 = 18;
    MAP_ROWS: i32 = 14;
    MAP_LEFT: i32 = 1;
    MAP_TOP: i32 = 3;
    END_OF_BLOCKS: u8 = 1;
    /// The values of `TRIGGER_WHEN`.
    AT_ONCE: u8 = 0;
    WHEN_ENTERED: u8 = 1;
    WHEN_UP_IS_PRESSED: u8 = 2;
    IS_ZONE: u8 = 3;

    // The background's tiles.

    /// The tile that lies beside the map. It is never on the screen.
    WALL_TILE: u8 = 0xFF;
    /// A level's own tiles come first. The packer draws those that follow, up to the text's.
    LEVEL_TILES: usize = 200;
    TILE_DIGITS: usize = LEVEL_TILES;
    /// These eight are the cells of the project's `icons`, in order.
    TILE_HEART: usize = TILE_DIGITS + 10;
    TILE_NO_HEART: usize = TILE_HEART + 1;
    TILE_COIN: usize = TILE_HEART + 2;
    TILE_AMMO: usize = TILE_HEART + 3;
    TILE_KEY: usize = TILE_HEART + 4;
    TILE_LIFE: usize = TILE_HEART + 5;
    TILE_ARROW: usize = TILE_HEART + 6;
    TILE_BORDER: usize = TILE_HEART + 7;
    TILE_HINT: usize = TILE_BORDER + 1;
    TILE_BLANK: usize = TILE_HINT + 1;
    TILE_TEXT: usize = TILE_BLANK + 1;
    TEXT_COLUMNS: usize = 18;
    TEXT_LINES: usize = 2;
    /// These rows of a screen take the sprites' tiles, and the others the background's own.
    UPPER_ROWS: usize = 12;
    /// The column of the title's cursor, which the words follow.
    MENU_COLUMN: usize = 4;
    MENU_ROW: usize = 13;
    SECOND_MENU_ROW: usize = 15;

    // Colour and depth.

    /// A Color has this many palettes for the background, and as many for sprites.
    PALETTES: usize = 8;
    PALETTE_BYTES: usize = 8;
    /// A table holds all of them. There is one for each step of a fade, and then these two.
    COLOUR_TABLE_BYTES: usize = 2 * PALETTES * PALETTE_BYTES;
    BLANK_TABLE: usize = 4;
    ONLY_TEXT_TABLE: usize = 5;
    /// A transfer whose length has this bit holds the Game Boy's bytes, and then the Color's.
    BY_CONSOLE: u16 = 0x8000;
    /// The bands lie in the window's map from this row on. No text box reaches it.
    FIRST_BAND_ROW: usize = 16;
    /// A band has this many columns in video memory before the screen's first.
    BAND_LEAD: i32 = 5;
    /// This many animated tiles can be redrawn in a frame.
    TILE_CHANGES: usize = 4;

    // Text.

    /// The values of `wTextState` while a box is open. It is 0 if none is.
    TEXT_TYPING: u8 = 1;
    /// The page is whole, and a button leads on.
    TEXT_WAITING: u8 = 2;
    /// The game is paused until Start is pressed.
    TEXT_PAUSED: u8 = 3;
    /// A script's picture is loaded, shown or put away, and no page is up.
    TEXT_PICTURE: u8 = 4;
    /// The cursor is on the first choice. Each further choice has the next value.
    TEXT_CHOOSING: u8 = 8;
    MOST_CHOICES: usize = 4;
    /// Every page starts with its transcript, which only the host reads: a word with its length,
    /// and its words in UTF-8. There this byte and an index stand for one of `wTextNumbers`.
    TRANSCRIPT_NUMBER: u8 = 0xFF;
    /// In a line of the dialogue box, a zero and one of these stand in place of a glyph. The index of
    /// a number is added to the last.
    CODE_END: u8 = 0;
    CODE_SPACE: u8 = 1;
    CODE_NUMBER: u8 = 2;
    /// Where the dialogue box opens.
    BOX_AWAY: u8 = 0;
    BOX_AT_TOP: u8 = 1;
    BOX_AT_BOTTOM: u8 = 2;
    BOX_ON_PICTURE: u8 = 3;
    /// A script's picture takes the background's tiles in these rows, and the sprites' in the others.
    PICTURE_UPPER_ROWS: usize = 11;
    /// The HUD's hint has this column, after the hearts.
    HINT_COLUMN: usize = 5;
    /// A cell of the health bar is empty or has up to this many steps. Its tiles are in that order,
    /// and those of its left and right ends follow.
    BAR_STEPS: usize = 4;
    /// The most pixels by which the screen shakes.
    MOST_SHAKE: i16 = 8;

    // Figures.

    /// An animation lists each picture's look, and then this. A look is always even.
    END_OF_ANIMATION: u8 = 1;
    /// This stands in place of a `LISTED_X` after a picture's last piece.
    END_OF_PIECES: u8 = 0x80;

    // The hero.

    /// What a pickup gives, which is also that count's offset in `wStock`.
    STOCK_HEART: u8 = 0;
    STOCK_COIN: u8 = 1;
    STOCK_AMMO: u8 = 2;
    STOCK_KEY: u8 = 3;
    STOCK_LIFE: u8 = 4;
    STOCK_NOTHING: u8 = 5;
    /// An area is something of the hero's that actors are tested against. It is kept as its far
    /// corner: an actor hits it if the distance from the actor's position to that corner is less
    /// than their two sizes together, less one, on both axes.
    AREA_RIGHT: u16 = 0;
    AREA_BOTTOM: u16 = 1;
    /// Its look, plus `LEFT` if it faces left.
    AREA_LOOK: u16 = 2;
    /// This is 0 if the area is not there.
    AREA_STATE: u16 = 3;
    AREA_BYTES: u16 = 4;

    // Actors.

    /// How many actors can be awake in any game.
    MOST_SLOTS: usize = 112;
    /// An awake actor lives in a slot: this many bytes of code, and its other fields one page on.
    ///
    /// ```text
    /// ld bc, Y << 8 | X
    /// ld hl, <the address of X>
    /// call <its handler>
    /// ```
    ///
    /// So there is no loop and no dispatch: the slots are run like any other code. A free slot
    /// starts with a jump to the next. An actor is named by the address of its X, and the
    /// `ACTOR_*` offsets count from there.
    SLOT_BYTES: u16 = 9;
    SLOTS_PER_PAGE: u16 = 28;
    ACTOR_OPCODE: i16 = -1;
    /// In a free slot, this is the next free one.
    ACTOR_HANDLER: u16 = 6;
    /// The fields below lie this far on.
    ACTOR_FIELDS: u16 = 0x100;
    /// Where it is in its table of steps up and down.
    ACTOR_ARC: u16 = 0;
    /// Its behaviour may use this as it likes.
    ACTOR_TIMER: u16 = 1;
    /// Twice the kind's index in the level, plus `LEFT` if it faces left.
    ACTOR_KIND: u16 = 2;
    ACTOR_HEALTH: u16 = 3;
    /// Its entry in the level's list, or 0 if it vanishes instead of sleeping.
    ACTOR_SLEEPER: u16 = 4;
    /// The last swing that hit it.
    ACTOR_SWING: u16 = 5;
    /// The frames since it fired. A defeat effect keeps its enemy's `ABOUT_DROP` here.
    ACTOR_RELOAD: u16 = 6;
    ACTOR_STUN: u16 = 7;
    /// Only a game with scripts keeps this field, which has the bits below.
    ACTOR_MARKS: i16 = -1;
    B_TOUCHED: u8 = 0;
    B_TOUCHED_BEFORE: u8 = 1;
    /// Its condition does not hold. That is known only once it has been judged.
    B_HIDDEN: u8 = 2;
    B_JUDGED: u8 = 3;
    /// It has been given a task for `on_frame`, and its handler has run since that task last did.
    B_HAS_TASK: u8 = 4;
    B_TASK_DUE: u8 = 5;
    B_GROUNDED: u8 = 7;
    NO_KIND: u8 = 0xFF;
    /// A kind's constant has this value if the kinds that share its code differ in it.
    VARIES: i32 = -1;
    /// The state that all actors of a kind share, so that each need not work it out. A kind has
    /// only as much of it as it uses. This is the part of a pixel that it has moved.
    SHARED_PART: usize = 0;
    /// The whole pixels to move in this frame.
    SHARED_STEP: usize = 1;
    SHARED_TIMER: usize = 2;
    /// Each of these is a place in an animation, and then its look.
    SHARED_GROUND: usize = 3;
    SHARED_AIR: usize = 5;
    /// How many pixels a platform is from its start, along the longer axis.
    SHARED_TRAVELLED: usize = 7;
    SHARED_RETURNING: usize = 8;
    /// Each of these is a platform's pixels from its start, and then this frame's signed step.
    SHARED_X: usize = 9;
    SHARED_Y: usize = 11;
    SHARED_BYTES: usize = 13;
    /// An enemy that is seen from above has these in place of a platform's. The first two are as
    /// `SHARED_GROUND`, and the third is as `SHARED_PART` and `SHARED_STEP` for each axis of a diagonal.
    SHARED_UP: usize = 7;
    SHARED_DOWN: usize = 9;
    SHARED_DIAGONAL: usize = 11;
    /// A spawner keeps this much of its own in `wShared`.
    SPAWNER_BYTES: usize = 4;
    /// On a path, those pixels are signed words. Each one's high byte lies this far on.
    SHARED_TO_HIGH: usize = 4;
    SHARED_BYTES_ON_PATH: usize = SHARED_Y + SHARED_TO_HIGH + 1;
    END_OF_PATH: u8 = 0xFF;
    /// How far from the screen an actor's centre is sure to be awake.
    ZONE_MARGIN: i32 = 24;
    /// How much farther out a large actor wakes.
    LARGE_MARGIN: i32 = 10;
    /// The size of the zone in which actors are awake.
    ZONE_W: i32 = SCREEN_W + 2 * ZONE_MARGIN + 2;
    ZONE_H: i32 = SCREEN_H + 2 * ZONE_MARGIN + 2;
    /// The pixels that a hit pushes an enemy in each frame.
    KNOCK_STEP: u8 = 2;
    ROLE_ENEMY: u8 = ActorRole::Enemy as u8;
    ROLE_SHOT: u8 = ActorRole::Shot as u8;
    ROLE_PICKUP: u8 = ActorRole::Pickup as u8;
    ROLE_EFFECT: u8 = ActorRole::Effect as u8;
    ROLE_PLATFORM: u8 = ActorRole::Platform as u8;
    ROLE_SPRING: u8 = ActorRole::Spring as u8;
    ROLE_NPC: u8 = ActorRole::Npc as u8;
    /// How exactly a kind is hit.
    SHAPE_BOX: u8 = 0;
    SHAPE_BOXES: u8 = 1;
    SHAPE_MASK: u8 = 2;
    /// An actor's boxes count from its position plus this, which keeps an area's edges positive.
    BOXES_BIAS: i32 = 64;
    /// An own behaviour's code starts its bank.
    OWN_CODE: u16 = 0x4000;

    // Scripts.

    /// The bits of `KIND_HOOKS`. The first five are in the order of `HOOKS_SCRIPTS`.
    ON_TOUCH: u8 = 1;
    ON_USE: u8 = 2;
    ON_HIT: u8 = 4;
    ON_DEFEAT: u8 = 8;
    ON_FRAME: u8 = 16;
    MAY_BE_HIDDEN: u8 = 32;
    /// A script may set its health.
    MAY_BE_HURT: u8 = 64;
    /// A thrown shot's speeds count in these parts of a pixel.
    THROW_PARTS: i32 = 16;
    /// A save's list of variables ends with this in place of a key's first byte.
    END_OF_SAVED: u8 = 0xFF;
    /// The room for variables in a save.
    MOST_TAIL_BYTES: usize = 0xEE0;
    /// The values of `wFault` from here on are the compiler's.
    FAULT_TOO_MANY_TASKS: u16 = 1;
    FIRST_COMPILED_FAULT: u16 = 2;

    // Sound.

    /// The channels, as the bits of a set.
    B_PULSE1: u8 = 0;
    B_PULSE2: u8 = 1;
    B_WAVE: u8 = 2;
    B_NOISE: u8 = 3;
    /// The other bits of the set that starts an event of a tune; see `sound/music.asm`.
    B_EVENT_WAVE: u8 = 4;
    B_EVENT_MIX: u8 = 5;
    /// This bit, which NR10 has no use for, says that a note leaves the period to the sweep.
    NOTE_KEEPS_PERIOD: u8 = 0x80;
    /// A tune's number has 7 bits, and the engine keeps the highest for itself.
    MOST_TUNES: usize = 126;
}

records! {
    /// Something in any bank.
    FarPointer as FAR_POINTER {
        bank: Byte,
        address: Word,
    }

    /// Bytes for `LoadGraphics` to copy to video memory, or to what describes its contents.
    Transfer as TRANSFER {
        bank: Byte,
        target: Word,
        length: u16,
        source: Word,
    }

    /// The palettes of a level, a screen or a picture.
    ColourTables as COLOURS {
        tables: FarPointer,
        /// These palettes are the text's and the portrait's. They are one if the art leaves no other.
        text: u8,
        portrait: u8,
    }

    /// How many of each thing that moves a level's scenery has.
    DepthHeader as DEPTH {
        bands: u8,
        pattern_tiles: u8,
        animated: u8,
        /// This table has `OAM_PRIORITY` for each tile in front. The bank is 0 if there is none.
        front_bank: Byte,
        front_page: Byte,
    }

    BandEntry as BAND {
        /// This and `bottom` are the world y of its first line, and of the line after its last.
        top: u16,
        /// The camera's x is scaled by this factor and then shifted, which gives the scroll.
        factor: u8,
        shift: u16,
        scroll: u16,
        /// This is added to the camera's y.
        drop: u8,
        bottom: u16,
        /// This is the first of its columns that video memory has.
        column: u16,
        first_cell: u16,
        rows: u8,
        cells: FarPointer,
    }

    /// How a pattern scrolls along one axis.
    PatternAxis as PATTERN_AXIS {
        factor: u8,
        shift: u8,
        /// This is its size, less one.
        mask: u8,
        /// It has been drawn shifted by this many pixels.
        shown: u8,
    }

    PatternHeader as PATTERN {
        bank: Byte,
        page: Byte,
        across: PatternAxis,
        down: PatternAxis,
    }

    /// A tile that shows the pattern from a pixel on. Its target is as `CopyTile` takes it.
    PatternTile as PATTERN_TILE {
        x: u8,
        y: u8,
        target: u16,
    }

    AnimatedTile as ANIMATED {
        /// The next step is due when this is negative.
        timer: i8,
        step: FarPointer,
        target: u16,
    }

    /// Where the hero appears.
    HeroPlace as PLACE {
        x: u16,
        y: u16,
        facing: u8,
    }

    /// What the engine knows of a level. It is copied to `wLevel` when the level is loaded.
    LevelHeader as LEVEL {
        /// The level's home bank, which holds what the words here point to.
        bank: Byte,
        /// A list of transfers.
        graphics: Word,
        start: HeroPlace,
        camera_max_x: u16,
        camera_max_y: u16,
        bottom: u16,
        music: u8,
        /// The value of OBP1.
        palette: u8,
        /// The first tile of each kind. Every kind's tiles follow those of the one before.
        first_hazard: u8,
        first_ladder: u8,
        /// The tops of ladders. From here on, tiles can be stood on.
        first_floor: u8,
        first_one_way: u8,
        /// The slopes that rise to the right. From here on, tiles block from every side.
        first_slope: u8,
        first_slope_down: u8,
        first_solid: u8,
        first_breakable: u8,
        first_lock: u8,
        /// This is `WALL_TILE`, which ends the locks.
        last_tile: u8,
        features: u8,
        /// The directory has a bank and a high address for each chunk of the map.
        directory_bank: Byte,
        directory_page: Byte,
        /// The bank is 0 if the level has no blocks.
        block_bank: Byte,
        block_page: Byte,
        /// Its place in `wRooms`, or 0 if it has no keys, locks or lives.
        room: u8,
        /// The page of the first `ABOUT` record.
        kinds_page: Byte,
        /// The `ACTOR_KIND` of the defeat effect, or `NO_KIND`.
        effect: u8,
        /// The height of its tallest actor.
        tallest: u8,
        /// Each of these two lists starts with the number of its records.
        triggers: Word,
        actors: Word,
        /// This is `OP_JP`, so that the engine can call the address that follows.
        tick: u8,
        tick_address: Word,
        /// Only a game that needs the fields from here on keeps them. Water comes before the hazards.
        first_water: u8,
        /// The halves of gentle slopes follow the steep ones that go the same way.
        first_high_up: u8,
        first_low_up: u8,
        first_high_down: u8,
        first_low_down: u8,
        /// These four come between the solid tiles and the breakable ones.
        first_ice: u8,
        first_conveyor_left: u8,
        first_conveyor_right: u8,
        first_crumbling: u8,
        /// This list of `PASSAGE` records ends with `NO_LEVEL`.
        passages: Word,
        /// This palette shows only the level's commonest shade.
        blank: u8,
        is_top_down: bool,
    }

    /// A stretch of a map's edge that leads to another room.
    PassageEntry as PASSAGE {
        level: u8,
        edge: u8,
        /// The hero's `hHeroDuck` must be at least this.
        duck: u8,
        /// The hero's position along the edge must be from the first of these to the last.
        first: u16,
        last: u16,
        /// This is the hero's new position on the other axis.
        across: u16,
        /// This is added to the position along the edge, which is then kept from `least` to `most`.
        shift: u16,
        least: u16,
        most: u16,
        /// A hero who comes from below has at least this speed, downward, and holds this button.
        lift: u16,
        drift: u8,
        /// The button is let go where the low byte of the hero's x reaches this.
        goal: u8,
    }

    /// Where a room lies on the map of the world, along one axis.
    MapSpan as MAP_SPAN {
        first: u8,
        /// This is 0 for a level that is no room.
        cells: u8,
        /// This is how many pixels of the room make one of the map, negated.
        step: u16,
    }

    MapRoom as MAP_ROOM {
        across: MapSpan,
        down: MapSpan,
        /// This has a tile for each of its cells, row by row.
        tiles: Word,
    }

    /// One bit of an array.
    Bit as BIT {
        byte: Byte,
        mask: u8,
    }

    /// A cell that can be broken or unlocked, in the list of its row or column.
    BlockEntry as BLOCK {
        /// The low byte of its position along the row or column.
        place: u8,
        /// Its bit of `wOpened`.
        bit: Bit,
        /// The tile that it leaves.
        tile: u8,
    }

    /// The first and the last pixel of a box on each axis.
    Edges as BOX {
        left: u16,
        right: u16,
        top: u16,
        bottom: u16,
    }

    /// An exit, a door, a checkpoint, a sign or a zone.
    TriggerEntry as TRIGGER {
        /// These two rule most triggers out quickly. The low byte of the hero's last column must be
        /// at most `reach` past `left`.
        left: u8,
        reach: u8,
        edges: Edges,
        when: u8,
        /// Its bit in `wTouched`.
        bit: Bit,
        /// The routine to call, with hl at the data.
        action: Word,
        data: Padded<8>,
        /// Its place in `wConditions`.
        condition: u8,
    }

    /// The data of an exit.
    Exit as EXIT {
        /// This is `NO_LEVEL` for the ending.
        level: u8,
        place: HeroPlace,
    }

    /// The data of a door.
    Door as DOOR {
        /// Its bit of `wOpened`. The mask is 0 if the door has no lock.
        lock: Bit,
        level: u8,
        place: HeroPlace,
    }

    /// A door or a checkpoint at which a save can start.
    Entrance as ENTRANCE {
        level: u8,
        /// The hash of its name.
        name: [u8; 4],
        place: HeroPlace,
    }

    /// An actor that the map places, by its centre.
    PlacedActor as PLACED {
        x: u16,
        y: u16,
        kind: u8,
    }

    /// What the engine needs to know of an `ACTOR_KIND`, apart from its code.
    About as ABOUT {
        /// The step from the box's bottom to its centre.
        feet: i8,
        /// The steps from its centre to its position.
        centre_x: i8,
        centre_y: i8,
        handler: Word,
        arc: Byte,
        /// This is 0 for a kind that never sleeps.
        health: u8,
        damage: u8,
        /// One more than the `ACTOR_KIND` that it drops, or 0.
        drop: u8,
        /// The `ACTOR_KIND` of its shot, facing right.
        shot: u8,
        /// A thrown shot keeps its `offset_y` and its usual speed in these two.
        gives: u8,
        amount: u8,
        is_large: bool,
        is_effect: bool,
        /// The width of its box, less one.
        width: u8,
        /// The most pixels by which a script may move it on each axis in a frame.
        reach: u8,
    }

    /// The scripts of an actor, a kind of actor, a zone or a level.
    Hooks as HOOKS {
        /// The `ACTOR_KIND` that they are for, facing right.
        kind: u8,
        /// Its place in `wConditions`, where 0 always holds.
        condition: u8,
        /// The `ON_*` hooks that set its mark of `once`.
        spent_by: u8,
        once_mask: u8,
        once_byte: Word,
        /// The bank is 0 where there is no script.
        scripts: [FarPointer; 5],
    }

    Condition as CONDITION {
        script: FarPointer,
        /// The bit of `wOpened` that shows its layers. The mask is 0 if it has none.
        layers: Bit,
    }

    /// A zone that has `on_hit`.
    Target as TARGET {
        edges: Edges,
        hooks: Word,
    }

    /// Where a level's scripts are. It is copied to `wScripts` when the level is loaded.
    ScriptsHeader as SCRIPTS {
        /// The bank of all that the words here point to.
        bank: Byte,
        /// Each of these two has the address of a `HOOKS` record, or 0, for each `ACTOR_SLEEPER`
        /// and for each kind.
        placed: Word,
        kinds: Word,
        /// The `ACTOR_KIND` of each actor that the game's scripts spawn.
        spawns: Word,
        /// The `ACTOR_SLEEPER`, or 0, for each name of an object in the game's scripts.
        names: Word,
        /// A `HOOKS` record with `on_start` in the place of `on_touch`.
        start: Word,
        conditions: Word,
        condition_count: u8,
        targets: Word,
        target_count: u8,
        /// The world y of the first row that a conditional layer has, and of the row after its last.
        layers_top: u16,
        layers_end: u16,
    }

    /// What a kind with a maker's own behaviour tells about itself.
    Own as OWN {
        bank: Byte,
        /// Its routines for firing right and left, or zeros if it has no shot.
        fire: [Word; 2],
        /// How many kinds it can spawn. Each one's `ACTOR_KIND` follows.
        spawns: u8,
    }

    /// A piece of a listed picture that faces right. It is placed from the hit box's top left.
    ListedPiece as LISTED {
        x: i8,
        y: i8,
        tile: u8,
        attributes: u8,
    }

    /// A page of the dialogue box. Its lines follow, and then those of its choices.
    BoxPage as PAGE {
        /// The rows of cells between the box's margins.
        rows: u8,
        lines: u8,
        choices: u8,
        /// The first choice's cell, from the first of those rows, and the step to the next one's.
        cursor: u16,
        cursor_step: u8,
    }

    /// The face beside a text.
    Portrait as PORTRAIT {
        columns: u8,
        rows: u8,
        /// It has this many tiles, row by row.
        count: u8,
        tiles: FarPointer,
    }

    /// The pieces of one picture of a hero who is streamed.
    StreamedFrame as FRAME {
        bank: Byte,
        address: Word,
        pieces: u8,
    }
}

addresses! {
    ready = "hReady",
    in_level = "wInLevel",
    camera_x = "hCameraX",
    camera_y = "hCameraY",
    hero_x = "hHeroX",
    hero_y = "hHeroY",
    hero_speed = "hHeroSpeed",
    hero_heading = "hHeroHeading",
    hero_facing = "hHeroFacing",
    hero_fall = "hHeroFall",
    hero_grounded = "hHeroGrounded",
    /// The box of a hero who crouches starts this far below `hero_y`.
    hero_duck = "hHeroDuck",
    air_jumps = "wAirJumps",
    air_dashes = "wAirDashes",
    stock = "wStock",
    /// This word counts the enemies of spawners that have been defeated in the level.
    spawned_defeats = "wSpawnedDefeats",
    hint = "wHint",
    trigger = "wTrigger",
    open_door = "OpenDoor",
    weapon_area = "hWeaponArea",
    thrust_area = "hThrustArea",
    shot_areas = "hShotAreas",
    slots = "wSlots",
    bank = "hBank",
    /// This word is the number of the last fault of a script, or 0.
    fault = "wFault",
    /// This word counts the frames since the last event, while any event's script is waiting.
    event_time = "wEventTime",
    /// A game that starts in a chosen level has its variables' first values when it gets here.
    stocked = "StartGame.stocked",
    split = "wSplit",
    ring = "wRing",
    /// This is 0, or else one of the `TEXT_*` states.
    text_state = "wTextState",
    /// This is a `FarPointer` to the page that is up, or that was up last.
    text_page = "wTextPage",
    text_numbers = "wTextNumbers",
    /// This is the last line above a box at the bottom, or 0 if there is none.
    lower_split = "wLowerSplit",
    /// A mark lies before each of these four. `sprites.asm` says what it means.
    sprites_begun = "RunActors.marked",
    sprites_cleared = "ClearSprites.marked",
    list_cut_right = "DrawListRight.done",
    list_cut_left = "DrawListLeft.done",
    shake_drop = "wShakeDrop",
}

/// The parts of a frame's work as the profile lists them, with the labels at which each starts.
pub(crate) const PARTS: [(&str, &[&str]); 12] = [
    ("hero", &["Play.hero"]),
    ("camera", &["Play.camera"]),
    ("weapons", &["Play.weapons"]),
    ("actors", &["Play.actors", "Play.tick"]),
    ("map", &["Play.map"]),
    ("waking", &["Play.waking"]),
    ("frames", &["Play.frames"]),
    ("scenery", &["Play.depth", "Play.scenery"]),
    (
        "other",
        &[
            "Play.rest",
            "Play.deepened",
            "Play.show",
            "Play.sceneryMoved",
            "Play.scriptsRun",
        ],
    ),
    ("scripts", &["Play.scripts"]),
    ("video", &["OnVBlank", "OnSplit"]),
    ("sound", &["RunSound"]),
];

/// The RAM that holds what the hero has achieved, beside the stock. Each part lasts from its label
/// to that label's `.end`, in a game that has it.
pub(crate) const PROGRESS: [&str; 3] = ["wKeysTaken", "wOpened", "wRooms"];

impl Bit {
    pub(crate) fn none() -> Self {
        Self {
            byte: Byte("0".into()),
            mask: 0,
        }
    }

    /// The bit with an index, counted from a byte that the assembler works out.
    pub(crate) fn at(first_byte: &str, index: usize) -> Self {
        Self {
            byte: Byte(format!("{first_byte} + {}", index / 8)),
            mask: 1 << (index % 8),
        }
    }
}

impl HeroPlace {
    /// From the top left of the hero's box, in pixels of the map, and the edge that the hero faces.
    pub(crate) fn new([x, y]: [i32; 2], facing: u8) -> Self {
        Self {
            x: (MAP_ORIGIN + x) as u16,
            y: (MAP_ORIGIN + y) as u16,
            facing,
        }
    }
}

impl BoxPage {
    /// The record as it lies within a text, which is a binary file.
    pub(crate) fn to_bytes(&self) -> [u8; <Self as Field>::BYTES] {
        let [low, high] = self.cursor.to_le_bytes();
        [
            self.rows,
            self.lines,
            self.choices,
            low,
            high,
            self.cursor_step,
        ]
    }
}

impl FarPointer {
    pub(crate) fn none() -> Self {
        Self {
            bank: Byte("0".into()),
            address: Word("0".into()),
        }
    }

    pub(crate) fn to(label: &str) -> Self {
        Self {
            bank: Byte::bank_of(label),
            address: Word(label.into()),
        }
    }
}

/// The address of a slot's first byte, from `wSlots`.
pub(crate) fn slot_offset(slot: u16) -> u16 {
    slot / SLOTS_PER_PAGE * 2 * ACTOR_FIELDS + slot % SLOTS_PER_PAGE * SLOT_BYTES
}

/// The offset of a record's field, by its name in `abi.inc`.
pub(crate) fn offset(name: &str) -> u16 {
    let found = offsets().into_iter().find(|(known, _)| known == name);
    found.expect("a record has this field").1 as u16
}

/// The text of `abi.inc`.
pub(super) fn include_file() -> String {
    let define = |(name, value)| format!("DEF {name} EQU {value}\n");
    constants()
        .into_iter()
        .chain(offsets())
        .map(define)
        .collect()
}
