//! Draws the sprites that the hardware leaves out, from the marks that `sprites.asm` describes.

use crate::machine::{Buttons, ColourFrame, Frame, Machine, Registers};

/// These two are as in the engine's `abi.rs`, which the web page's build leaves out.
pub(crate) const END_OF_PIECES: u8 = 0x80;
pub(crate) const OAM_FLIP_X: u8 = 0x20;

/// Where a game keeps what is read here. Each is as in the engine's `Addresses`.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    pub in_level: u16,
    pub ready: u16,
    pub shake_drop: u16,
    pub sprites_begun: u16,
    pub sprites_cleared: u16,
    pub list_cut_right: u16,
    pub list_cut_left: u16,
}

/// A sprite is as in OAM: its y, x, tile and attributes.
type Sprite = [u8; 4];

/// This is the opcode of `ret`.
const RET: u8 = 0xC9;
/// No picture has more pieces than this, whatever a damaged ROM says.
const MOST_PIECES: u16 = 64;
/// Nor has any frame more sprites than this.
const MOST_SPRITES: usize = 4096;

#[cfg(not(target_family = "wasm"))]
impl Marks {
    /// Gives them in the order in which the web page hands them to its machine.
    pub(crate) fn addresses(self) -> [u16; 7] {
        [
            self.in_level,
            self.ready,
            self.shake_drop,
            self.sprites_begun,
            self.sprites_cleared,
            self.list_cut_right,
            self.list_cut_left,
        ]
    }
}

pub(crate) struct AllSprites {
    /// OAM had no room for these in the frame that the engine is working out, or worked out last.
    next: Vec<Sprite>,
    /// The same, for the frame that is being shown.
    shown: Vec<Sprite>,
    /// The machine's clock after the last step. If it has jumped since, both lists are stale.
    clock: Option<u64>,
    picture: Box<Frame>,
    colours: Box<ColourFrame>,
}

impl Default for AllSprites {
    fn default() -> Self {
        Self {
            next: Vec::new(),
            shown: Vec::new(),
            clock: None,
            picture: Box::new([0; _]),
            colours: Box::new([0; _]),
        }
    }
}

impl AllSprites {
    /// Gives the picture of the frame that was played last.
    pub(crate) fn picture<'a>(&'a self, machine: &'a Machine) -> &'a Frame {
        match self.clock == Some(machine.cycles()) {
            true => &self.picture,
            false => machine.frame(),
        }
    }

    /// Does the same if the console is a Color.
    pub(crate) fn colours<'a>(&'a self, machine: &'a Machine) -> Option<&'a ColourFrame> {
        let own = machine.colour_frame()?;
        Some(if self.clock == Some(machine.cycles()) {
            &self.colours
        } else {
            own
        })
    }

    /// Plays one frame. With no marks it keeps the hardware's picture.
    pub(crate) fn step(&mut self, machine: &mut Machine, buttons: Buttons, marks: Option<Marks>) {
        machine.set_buttons(buttons);
        let Some(at) = marks else {
            self.clock = None;
            return machine.run_frame();
        };
        if self.clock != Some(machine.cycles()) {
            self.next.clear();
            self.shown.clear();
        }
        let has_lagged = machine.peek(at.in_level) != 0 && machine.peek(at.ready) == 0;
        if !has_lagged {
            let shake = (at.shake_drop != 0).then(|| machine.peek(at.shake_drop));
            let dropped = |&[y, x, tile, attributes]: &Sprite| {
                [y.wrapping_add(shake.unwrap_or(0)), x, tile, attributes]
            };
            self.shown.clear();
            self.shown.extend(self.next.iter().map(dropped));
        }
        machine.run_frame_past_marks(|machine| note(machine, &at, &mut self.next));
        self.clock = Some(machine.cycles());
        match machine.colour_frame() {
            Some(colours) => {
                *self.colours = *colours;
                machine.draw_every_object(&self.shown, &mut self.colours);
            }
            None => {
                *self.picture = *machine.frame();
                machine.draw_every_object(&self.shown, &mut self.picture);
            }
        }
    }
}

/// Acts on the mark that the machine has just passed.
fn note(machine: &Machine, at: &Marks, sprites: &mut Vec<Sprite>) {
    let pc = machine.registers().pc;
    if pc == at.sprites_begun || pc == at.sprites_cleared {
        sprites.clear();
    } else if pc == at.list_cut_right || pc == at.list_cut_left {
        sprites.extend(rest_of_list(machine, pc == at.list_cut_left));
    } else if machine.peek(pc) == RET {
        sprites.extend(grid(machine));
    }
    sprites.truncate(MOST_SPRITES);
}

/// Gives the pieces that `draw_pieces` would have drawn.
fn grid(machine: &Machine) -> impl Iterator<Item = Sprite> {
    let Registers { c, d, e, pc, .. } = machine.registers();
    let [columns, rows, attributes] = [1, 2, 3].map(|at| machine.peek(pc.wrapping_add(at)));
    let back = |from: u8, steps: u8, size: u8| from.wrapping_sub(steps.wrapping_mul(size));
    let count = (u16::from(columns) * u16::from(rows)).min(MOST_PIECES) as u8;
    (0..count).map(move |piece| {
        let (column, row) = (piece % columns, piece / columns);
        let from_right = match attributes & OAM_FLIP_X {
            0 => columns - 1 - column,
            _ => column,
        };
        let (y, x) = (back(e, rows - 1 - row, 16), back(c, from_right, 8));
        [y, x, d.wrapping_add(2 * piece), attributes]
    })
}

/// Gives the pieces that `DrawListRight` or `DrawListLeft` had yet to draw.
fn rest_of_list(machine: &Machine, faces_left: bool) -> impl Iterator<Item = Sprite> {
    let Registers { b, c, h, l, .. } = machine.registers();
    let piece = move |index: u16| {
        let start = u16::from_be_bytes([h, l]).wrapping_add(index * size_of::<Sprite>() as u16);
        let [x, y, tile, attributes] = [0, 1, 2, 3].map(|at| machine.peek(start.wrapping_add(at)));
        let (across, attributes) = match faces_left {
            true => (!x, attributes ^ OAM_FLIP_X),
            false => (x, attributes),
        };
        let sprite = [y.wrapping_add(b), across.wrapping_add(c), tile, attributes];
        (x != END_OF_PIECES).then_some(sprite)
    };
    (0..MOST_PIECES).map_while(piece)
}
