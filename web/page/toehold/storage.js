// What the browser keeps for one game. Its keys hold the game's id, so games on one site share none.
"use strict";

class GameStorage {
  #prefix;

  /** @param {string} id */
  constructor(id) {
    this.#prefix = `toehold:${id}:`;
  }

  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /**
   * Gives false if storage is blocked or full.
   * @param {string} name
   * @param {string | null} value null to remove it
   */
  write(name, value) {
    try {
      if (value === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, value);
      return true;
    } catch {
      return false;
    }
  }

  isUsable() {
    return this.write("probe", "1") && this.write("probe", null);
  }
}
