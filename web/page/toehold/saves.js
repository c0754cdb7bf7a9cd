// Keeps the battery save in the browser, and carries it to and from an emulator's file.
"use strict";

const CANNOT_SAVE = "This browser cannot save the game here. To keep your progress, export the save from the menu.";
/** Some emulators put a clock of up to this many bytes after the save. */
const CLOCK_BYTES = 48;

/** @param {Uint8Array} bytes */
function base64Of(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} name
 */
function download(bytes, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Gives whether a battery's RAM holds a save of this game, as far as can be told.
 * @param {Uint8Array} ram
 */
function holdsSave(ram) {
  const [t, h] = new TextEncoder().encode("TH");
  const { idHash } = GAME;
  if (idHash === null) return ram.some((byte) => byte !== 0xff);
  // A record begins with those letters, its format and the hash.
  return ram.some((byte, at) => byte === t && ram[at + 1] === h && idHash.every((it, n) => ram[at + 3 + n] === it));
}

class Saves {
  #machine;
  #storage;
  /** Only what the game changes is stored, so a second tab that is left open overwrites nothing. */
  #seen;
  /** @type {Uint8Array | null} */
  #beforeImport = null;

  /**
   * @param {Machine} machine
   * @param {GameStorage} storage
   */
  constructor(machine, storage) {
    this.#machine = machine;
    this.#storage = storage;
    const ram = machine.saveRam();
    try {
      ram.set(bytesOf(storage.read("save") ?? "").subarray(0, ram.length));
    } catch {
      storage.write("damaged-save", storage.read("save"));
      notify("The stored save is damaged, so the game starts without it.");
    }
    machine.setTime();
    this.#seen = ram.slice();
    if (this.exist() && !storage.isUsable()) notify(CANNOT_SAVE);
  }

  exist() {
    return GAME.saves && this.#seen.length > 0;
  }

  /** Stores the save if the game has changed it. */
  keep() {
    const ram = this.#machine.saveRam();
    if (ram.every((byte, at) => byte === this.#seen[at])) return;
    this.#seen = ram.slice();
    if (!this.#storage.write("save", base64Of(ram))) notify(CANNOT_SAVE);
  }

  /** @param {string} name */
  exportAs(name) {
    const ram = this.#machine.saveRam().slice();
    if (holdsSave(ram)) download(ram, name);
    else notify("The game has not saved yet.");
  }

  /**
   * Restarts the game with the save in a file. Gives false if it is none.
   * @param {File} file
   */
  async importFrom(file) {
    const wanted = this.#seen.length;
    if (file.size < wanted || file.size > wanted + CLOCK_BYTES) {
      notify(`${file.name} is no save of this game: it has ${file.size} bytes, and a save has ${wanted}.`);
      return false;
    }
    const bytes = new Uint8Array(await file.arrayBuffer(), 0, wanted);
    if (!holdsSave(bytes)) {
      notify(`${file.name} holds no save of this game.`);
      return false;
    }
    this.#beforeImport ??= this.#machine.saveRam().slice();
    notify("The game has restarted with the imported save.");
    this.#restartWith(bytes);
    return true;
  }

  undoImport() {
    if (!this.#beforeImport) return;
    notify("The game has restarted with the save from before.");
    this.#restartWith(this.#beforeImport);
    this.#beforeImport = null;
  }

  /** @param {Uint8Array} bytes */
  #restartWith(bytes) {
    this.#machine.reset();
    this.#machine.saveRam().set(bytes);
    this.#machine.setTime();
    this.keep();
  }
}
