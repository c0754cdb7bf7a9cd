// Joins the page's parts, and plays.
"use strict";

/** The save is looked at once in this many frames, and whenever play stops. */
const FRAMES_BETWEEN_SAVES = 30;

async function main() {
  document.title = GAME.title;
  element("select-hint", HTMLElement).hidden = !GAME.usesSelect;
  const display = new GameScreen(GAME.title);
  const machine = await Machine.switchOn(GAME);
  const storage = new GameStorage(GAME.id);
  const saves = new Saves(machine, storage);
  const sound = new Sound(GAME.sampleRate);
  const clock = new Clock();
  const menu = new Menu(storage, saves, settle);
  const isPlaying = () => !document.hidden && !menu.isOpen();
  const keys = new Keys(isPlaying);
  const touch = new TouchPad();
  let frames = 0;

  /** Follows a change of the settings, or of whether the game is paused. */
  function settle() {
    clock.pause();
    saves.keep();
    sound.setWanted(menu.wantsSound() && isPlaying());
    machine.setPalette(menu.palette());
    display.show(machine.paint());
  }

  function playFrame() {
    const pads = readGamepads();
    if (pads && navigator.userActivation?.hasBeenActive) sound.unlock();
    const samples = machine.step(keys.read() | touch.read() | pads, menu.wantsAllSprites());
    const seconds = samples.length / 2 / GAME.sampleRate;
    sound.play(samples);
    if (++frames % FRAMES_BETWEEN_SAVES === 0) saves.keep();
    // A frame can be cut short by the LCD's being switched on, but never takes no time.
    return Math.max(seconds, 1 / GAME.sampleRate);
  }

  /** @param {number} now */
  function refresh(now) {
    const began = performance.now();
    if (isPlaying() && clock.advance(now, sound.rate(), playFrame)) {
      display.show(machine.paint());
      sound.allowForWork((performance.now() - began) / 1000);
    }
    requestAnimationFrame(refresh);
  }

  for (const type of ["keydown", "mousedown", "touchend", "click"]) addEventListener(type, () => sound.unlock());
  askForFocus();
  addEventListener("pagehide", () => saves.keep());
  document.addEventListener("visibilitychange", settle);
  offerFullscreen(isPlaying);
  settle();
  requestAnimationFrame(refresh);
}

/** An iframe gets keys only while it has the focus. */
function askForFocus() {
  const hint = element("click-hint", HTMLElement);
  const update = () => (hint.hidden = window === window.top || document.hasFocus());
  addEventListener("pointerdown", () => window.focus());
  for (const type of ["focus", "blur"]) addEventListener(type, update);
  update();
}

/** @param {() => boolean} isPlaying */
function offerFullscreen(isPlaying) {
  const button = element("toggle-fullscreen", HTMLElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    releaseFocus();
    toggleFullscreen();
  });
  addEventListener("keydown", (event) => {
    if (event.code === "KeyF" && isPlaying() && !event.repeat && !isShortcut(event)) toggleFullscreen();
  });
}

main().catch((error) => notify(`The game cannot start in this browser: ${error}`, Infinity));
