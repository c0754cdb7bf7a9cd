// Gamepads, by the browser's standard layout.
"use strict";

/** The bottom and top face buttons are A, and the right and left ones B. @type {[number, number][]} */
const PAD_BUTTONS = [
  [0, BUTTONS.A],
  [3, BUTTONS.A],
  [1, BUTTONS.B],
  [2, BUTTONS.B],
  [8, BUTTONS.SELECT],
  [9, BUTTONS.START],
  [12, BUTTONS.UP],
  [13, BUTTONS.DOWN],
  [14, BUTTONS.LEFT],
  [15, BUTTONS.RIGHT],
];

const STICK_DEAD_ZONE = 0.4;

/**
 * Gives which of eight directions a stick or a thumb points in, or 0 within the dead zone.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 */
function directionOf(x, y, deadZone) {
  const length = Math.hypot(x, y);
  if (length < deadZone) return 0;
  // A diagonal is a little narrower than a straight direction, so that walking does not crouch or climb.
  const least = 0.45 * length;
  const across = Math.abs(x) < least ? 0 : x > 0 ? BUTTONS.RIGHT : BUTTONS.LEFT;
  return across | (Math.abs(y) < least ? 0 : y > 0 ? BUTTONS.DOWN : BUTTONS.UP);
}

function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The site around an iframe can forbid them.
    return [];
  }
}

function readGamepads() {
  let buttons = 0;
  for (const pad of connectedGamepads()) {
    for (const [index, button] of PAD_BUTTONS) {
      if (pad.buttons.at(index)?.pressed) buttons |= button;
    }
    buttons |= directionOf(pad.axes.at(0) ?? 0, pad.axes.at(1) ?? 0, STICK_DEAD_ZONE);
  }
  return buttons;
}
