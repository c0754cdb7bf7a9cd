// The pad that a touch screen shows. Each finger presses whatever it is over now, so a thumb can slide.
"use strict";

/** A finger presses a button from this many pixels off, so one between A and B presses both. */
const TOUCH_REACH = 14;

class TouchPad {
  #cross = element("cross", HTMLElement);
  /** A finger that starts on the cross steers until it lifts, wherever it strays.
   * @type {Map<number, { steers: boolean, buttons: number }>} */
  #fingers = new Map();
  #tapped = 0;
  #keys = [...document.querySelectorAll(".touch i")].map((key) => ({
    key,
    button: BUTTONS[/** @type {keyof BUTTONS} */ (key.getAttribute("data-button"))],
  }));

  constructor() {
    const surface = element("console", HTMLElement);
    const show = () => document.body.classList.add("has-touch");
    if (matchMedia("(pointer: coarse)").matches) show();
    surface.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch") show();
      if (event.target instanceof Element && event.target.closest("button")) return;
      const steers = this.#distance(this.#cross, event) < TOUCH_REACH;
      this.#fingers.set(event.pointerId, { steers, buttons: 0 });
      this.#move(event);
      this.#tapped |= this.#held();
    });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
    // A long press would select text or open a menu.
    surface.addEventListener("contextmenu", (event) => {
      if (document.body.classList.contains("has-touch")) event.preventDefault();
    });
  }

  /**
   * @param {Element} part
   * @param {PointerEvent} finger
   */
  #distance(part, { clientX, clientY }) {
    const { left, top, width, height } = part.getBoundingClientRect();
    if (width === 0) return Infinity;
    // Every part is round, or a line with round ends.
    const radius = height / 2;
    const x = Math.max(left + radius, Math.min(left + width - radius, clientX));
    return Math.hypot(clientX - x, clientY - top - radius) - radius;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    finger.steers ||= this.#distance(this.#cross, event) < 0;
    if (finger.steers) {
      const { left, top, width } = this.#cross.getBoundingClientRect();
      finger.buttons = directionOf(event.clientX - left - width / 2, event.clientY - top - width / 2, width / 12);
    } else {
      const isUnder = (/** @type {Element} */ key) =>
        !this.#cross.contains(key) && this.#distance(key, event) < TOUCH_REACH;
      finger.buttons = this.#keys.filter(({ key }) => isUnder(key)).reduce((all, { button }) => all | button, 0);
    }
    this.#light();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#fingers.delete(event.pointerId);
    this.#light();
  }

  #held() {
    return [...this.#fingers.values()].reduce((all, { buttons }) => all | buttons, 0);
  }

  #light() {
    const held = this.#held();
    for (const { key, button } of this.#keys) key.classList.toggle("held", (held & button) !== 0);
  }

  read() {
    const buttons = this.#held() | this.#tapped;
    this.#tapped = 0;
    return buttons;
  }
}
