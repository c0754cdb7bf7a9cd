// The keyboard.
"use strict";

/** Keys go by their place on the keyboard, whatever its layout. @type {Record<string, number | undefined>} */
const KEY_PLACES = {
  ArrowUp: BUTTONS.UP,
  ArrowDown: BUTTONS.DOWN,
  ArrowLeft: BUTTONS.LEFT,
  ArrowRight: BUTTONS.RIGHT,
  KeyW: BUTTONS.UP,
  KeyS: BUTTONS.DOWN,
  KeyA: BUTTONS.LEFT,
  KeyD: BUTTONS.RIGHT,
  KeyX: BUTTONS.A,
  KeyK: BUTTONS.A,
  Space: BUTTONS.A,
  KeyZ: BUTTONS.B,
  KeyJ: BUTTONS.B,
  Enter: BUTTONS.START,
  NumpadEnter: BUTTONS.START,
  ShiftLeft: BUTTONS.SELECT,
  ShiftRight: BUTTONS.SELECT,
};

/** The letters that the page shows work too where they lie elsewhere. @type {Record<string, number | undefined>} */
const KEY_LETTERS = { x: BUTTONS.A, z: BUTTONS.B };

const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

class Keys {
  /** @type {Map<string, number>} */
  #held = new Map();
  /** A press that ends before the next frame still counts in it. */
  #tapped = 0;

  /** @param {() => boolean} isPlaying */
  constructor(isPlaying) {
    addEventListener("keydown", (event) => {
      if (isPlaying() && !isShortcut(event)) this.#press(event);
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // These work a button of the page that Tab has led to.
    const isForPage = ["Enter", "Space"].includes(event.code) && document.activeElement instanceof HTMLButtonElement;
    if (isForPage) return;
    const button = KEY_PLACES[event.code] ?? KEY_LETTERS[event.key.toLowerCase()];
    // Else the key would scroll the page around an iframe.
    if (button || SCROLLING_KEYS.includes(event.code)) event.preventDefault();
    if (button && !event.repeat) {
      this.#held.set(event.code, button);
      this.#tapped |= button;
    }
  }

  read() {
    const buttons = [...this.#held.values()].reduce((all, one) => all | one, this.#tapped);
    this.#tapped = 0;
    return buttons;
  }
}
