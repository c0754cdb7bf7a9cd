// The Game Boy, which is WebAssembly.
"use strict";

/** The bit of each button. */
const BUTTONS = Object.freeze({ A: 1, B: 2, SELECT: 4, START: 8, RIGHT: 16, LEFT: 32, UP: 64, DOWN: 128 });

const SCREEN_WIDTH = 160;
const SCREEN_HEIGHT = 144;

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** What its methods give are views of its memory, which hold until the next call. */
class Machine {
  #wasm;

  /** @param {MachineExports} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /** @param {typeof GAME} game */
  static async switchOn(game) {
    const { instance } = await WebAssembly.instantiate(bytesOf(game.wasm));
    const wasm = /** @type {MachineExports} */ (/** @type {unknown} */ (instance.exports));
    const rom = bytesOf(game.rom);
    const place = wasm.make_room_for_rom(rom.length);
    new Uint8Array(wasm.memory.buffer).set(rom, place);
    if (!wasm.switch_on()) throw new Error("the ROM is damaged");
    if (game.marks) wasm.set_marks(...game.marks);
    return new Machine(wasm);
  }

  reset() {
    this.#wasm.reset();
  }

  /** A cartridge's clock makes up the time since its save. */
  setTime() {
    this.#wasm.set_time(Date.now() / 1000);
  }

  /** @param {number[]} colours */
  setPalette(colours) {
    colours.forEach((colour, shade) => this.#wasm.set_shade(shade, colour));
  }

  /**
   * Plays a frame, and gives its sound: left and right in turn.
   * @param {number} buttons
   * @param {boolean} showsAllSprites
   */
  step(buttons, showsAllSprites) {
    const count = this.#wasm.step(buttons, Number(showsAllSprites));
    return new Int16Array(this.#wasm.memory.buffer, this.#wasm.samples(), count);
  }

  /** Gives the last frame, for an `ImageData`. */
  paint() {
    const place = this.#wasm.paint();
    return new Uint8ClampedArray(this.#wasm.memory.buffer, place, 4 * SCREEN_WIDTH * SCREEN_HEIGHT);
  }

  /** This is empty if the cartridge has no battery. */
  saveRam() {
    return new Uint8Array(this.#wasm.memory.buffer, this.#wasm.save_ram(), this.#wasm.save_ram_bytes());
  }
}
