// Keeps the game at its true speed, whatever the screen's rate.
"use strict";

/** After a longer stall than this, in seconds, the game does not catch up. */
const LONGEST_STALL = 0.25;

/** The game's time is the length of the sound that it has made. */
class Clock {
  /** @type {number | null} */
  #last = null;
  #owed = 0;

  /** Forgets the time until the next `advance`. */
  pause() {
    this.#last = null;
  }

  /**
   * Plays as many frames as are due, and gives whether there were any.
   * @param {number} now in milliseconds
   * @param {number} rate 1 for true speed
   * @param {() => number} play plays a frame, and gives its seconds
   */
  advance(now, rate, play) {
    const passed = (now - (this.#last ?? now)) / 1000;
    this.#last = now;
    this.#owed += Math.min(passed, LONGEST_STALL) * rate;
    const isDue = this.#owed > 0;
    while (this.#owed > 0) this.#owed -= play();
    return isDue;
  }
}
