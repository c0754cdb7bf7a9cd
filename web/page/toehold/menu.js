// The menu, and the settings that it holds. The game is paused while it is open.
"use strict";

class Menu {
  #dialog = element("menu", HTMLDialogElement);
  #sound = element("sound", HTMLInputElement);
  #allSprites = element("all-sprites", HTMLInputElement);
  #palettes;

  /**
   * @param {GameStorage} storage
   * @param {Saves} saves
   * @param {() => void} onChange is called when it opens or closes, or a setting changes
   */
  constructor(storage, saves, onChange) {
    element("title", HTMLElement).textContent = GAME.title;
    element("all-sprites-row", HTMLElement).hidden = GAME.marks === null;
    element("palettes", HTMLElement).hidden = GAME.isInColour;
    this.#palettes = GAME.palettes.map(addPalette);
    this.#keepSettings(storage);
    offerFiles(saves);

    const open = () => {
      this.#dialog.showModal();
      onChange();
    };
    element("open-menu", HTMLElement).addEventListener("click", open);
    element("resume", HTMLElement).addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = this.#dialog.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) this.#dialog.close();
    });
    this.#dialog.addEventListener("change", onChange);
    this.#dialog.addEventListener("close", () => {
      releaseFocus();
      onChange();
    });
    addEventListener("keydown", (event) => {
      if (isShortcut(event)) return;
      const isMenuKey = ["m", "escape"].includes(event.key.toLowerCase());
      if (isMenuKey) event.preventDefault();
      if (isMenuKey && !event.repeat) {
        if (this.isOpen()) this.#dialog.close();
        else open();
      } else if (this.isOpen()) {
        this.#moveFocus(event);
      }
    });
  }

  /** @param {GameStorage} storage */
  #keepSettings(storage) {
    for (const box of [this.#sound, this.#allSprites]) {
      box.checked = storage.read(box.id) !== "false";
      box.addEventListener("change", () => storage.write(box.id, String(box.checked)));
    }
    const stored = this.#palettes.find((radio) => radio.value === storage.read("palette"));
    (stored ?? this.#palettes[0]).checked = true;
    for (const radio of this.#palettes) {
      radio.addEventListener("change", () => storage.write("palette", radio.value));
    }
  }

  /**
   * Up and Down go from one control to the next, and Enter works a switch as Space does.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const focused = document.activeElement;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.code];
    if (step) {
      event.preventDefault();
      const all = this.#dialog.querySelectorAll("button, [type=checkbox], [type=radio]:checked");
      const stops = [...all].filter((it) => it instanceof HTMLElement).filter((it) => it.offsetParent);
      const at = stops.findIndex((it) => it === focused);
      stops.at((at + step) % stops.length)?.focus();
    } else if (event.code === "Enter" && focused instanceof HTMLInputElement) {
      focused.click();
    }
  }

  isOpen() {
    return this.#dialog.open;
  }

  wantsSound() {
    return this.#sound.checked;
  }

  wantsAllSprites() {
    return this.#allSprites.checked;
  }

  palette() {
    return GAME.palettes[this.#palettes.findIndex((radio) => radio.checked)].colours;
  }
}

/** Takes the focus off a button of the page, which would else get the game's Enter. */
function releaseFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {(typeof GAME.palettes)[number]} palette */
function addPalette({ name, colours }) {
  const radio = Object.assign(document.createElement("input"), {
    type: "radio",
    name: "palette",
    value: name,
    title: name,
  });
  radio.setAttribute("aria-label", name);
  const stripes = colours.map((colour, at) => `#${colour.toString(16).padStart(6, "0")} ${25 * at}% ${25 * at + 25}%`);
  radio.style.background = `linear-gradient(135deg, ${stripes.join(", ")})`;
  element("palettes", HTMLElement).append(radio);
  return radio;
}

/** @param {Saves} saves */
function offerFiles(saves) {
  /**
   * @param {string} id
   * @param {boolean} isOffered
   * @param {() => void} act
   */
  const offer = (id, isOffered, act) => {
    const button = element(id, HTMLButtonElement);
    button.hidden = !isOffered;
    button.addEventListener("click", act);
    return button;
  };
  const chooser = element("save-file", HTMLInputElement);
  offer("download-rom", GAME.offersRom, () =>
    download(bytesOf(GAME.rom), `${GAME.id}.${GAME.isInColour ? "gbc" : "gb"}`),
  );
  offer("export-save", saves.exist(), () => saves.exportAs(`${GAME.id}.sav`));
  offer("import-save", saves.exist(), () => chooser.click());
  const undo = offer("undo-import", false, () => {
    saves.undoImport();
    undo.hidden = true;
    element("resume", HTMLElement).focus();
  });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.item(0);
    if (file && (await saves.importFrom(file))) undo.hidden = false;
    chooser.value = "";
  });
}
